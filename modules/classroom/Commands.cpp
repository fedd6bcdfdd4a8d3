#include "classroom/Commands.h"

#include "classroom/Protocol.h"

#include <QDataStream>

namespace ww::classroom {

Command seatCommand(const Simulation& simulation, int seat, const QString& control, double value)
{
    return {simulation.board().tick(), seat == simulation.studentSeat() ? seat : Command::instructor,
            simulation.seats().at(seat).target, control, value};
}

Command handCommand(const Simulation& simulation, const QString& control, double value)
{
    return {simulation.board().tick(), Command::instructor, Document::scenarioId, control, value};
}

QList<Command> aimedCommands(const Simulation& simulation, const Vec2& xy, quint32 serial, const QString& control,
                             double value)
{
    return {handCommand(simulation, hand::aimX, xy.x), handCommand(simulation, hand::aimY, xy.y),
            handCommand(simulation, hand::aimAgent, serial), handCommand(simulation, control, value)};
}

QByteArray packCommands(const QList<Command>& commands)
{
    QByteArray plain;
    QDataStream out(&plain, QIODevice::WriteOnly);
    for (const Command& command : commands)
        out << command.tick << qint32(command.seat) << command.target.toUtf8() << command.control.toUtf8()
            << command.value;
    return commands.isEmpty() ? QByteArray() : deflated(plain);
}

QList<Command> unpackCommands(const QByteArray& packed)
{
    QList<Command> commands;
    for (QDataStream in(inflated(packed)); !in.atEnd();) {
        Command command;
        QByteArray target;
        QByteArray control;
        if ((in >> command.tick >> command.seat >> target >> control >> command.value).status() != QDataStream::Ok)
            break;
        command.target = QString::fromUtf8(target);
        command.control = QString::fromUtf8(control);
        commands << command;
    }
    return commands;
}

} // namespace ww::classroom
