#include "world/runs/Script.h"

#include "core/Files.h"
#include "document/text/Encoding.h"
#include "sim/exercise/CueTypes.h"

#include <QRegularExpression>

namespace ww {
namespace {

Result<Command> commandInRow(const QStringList& headings, const QStringList& cells, const Place& place)
{
    const auto cell = [&](const QString& heading) { return cells.value(headings.indexOf(heading)); };
    const Result<double> time = parseQuantity(cell("time").replace(',', '.'), Unit::Second);
    const Result<double> value = parseQuantity(cell("value").replace(',', '.'), Unit::None);
    if (!time || !value)
        return Problem{(time ? value : time).problem().cause, (time ? value : time).problem().mend, place};
    if (*time < 0.0 || *time > 6.0 * longestRun || cell("control").isEmpty()
        || !cells.mid(headings.size()).join(QString()).isEmpty())
        return Problem{Tr::tr("This is not a time, an object, a control and a value."),
                       Tr::tr("Write the line as in: 12.5,,brake,3"), place};
    return Command{toTicks(*time), cell("object").isEmpty() ? 0 : Command::instructor, cell("object"), cell("control"),
                   *value};
}

} // namespace

QByteArray scriptText(const QList<Command>& commands)
{
    QString text = "time,object,control,value\n";
    for (const Command& command : commands)
        text += QStringList{exactText(toSeconds(command.tick)),
                            command.seat == Command::instructor ? command.target : QString(), command.control,
                            exactText(command.value)}
                    .join(',')
                + '\n';
    return text.toUtf8();
}

Result<QList<Command>> readScript(const QString& path, const QString& name)
{
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    static const QRegularExpression padding(R"(^[\s"]+|[\s"]+$)");
    const Result<QByteArray> bytes = readFile(path, 32 << 20);
    const Result<DecodedFile> source =
        bytes ? decodeSource(name, QByteArray(*bytes).replace("\r\r", "\r")) : bytes.problem();
    if (!source)
        return source.problem();

    const QStringList lines = source->text.split(lineEnd);
    const QStringList wanted{"time", "object", "control", "value"};
    QStringList headings;
    QChar separator;
    QList<Command> commands;
    for (int line = 1; line <= lines.size(); ++line) {
        const QString& text = lines[line - 1];
        if (headings.isEmpty())
            separator = text.contains(';') ? ';' : (text.contains('\t') ? '\t' : ',');
        QStringList cells = text.split(separator).replaceInStrings(padding, QString());
        if (cells.join(QString()).isEmpty() || text.startsWith('#') || text.startsWith("sep="))
            continue;
        if (headings.isEmpty()) {
            std::ranges::transform(cells, std::back_inserter(headings),
                                   [](const QString& cell) { return cell.toLower(); });
            if (!std::ranges::all_of(wanted, [&](const QString& each) { return headings.count(each) == 1; }))
                return Problem{
                    Tr::tr("The first line does not name each of the columns %1 once.").arg(wanted.join(", ")),
                    Tr::tr("Put that line back, or keep the run as a test again."),
                    {name, line}};
            continue;
        }
        const Result<Command> command = commandInRow(headings, cells, {name, line});
        if (!command)
            return command.problem();
        commands << *command;
    }
    if (headings.isEmpty())
        return Problem{Tr::tr("The recorded run is empty."), Tr::tr("Keep the run as a test again."), {name}};
    std::ranges::stable_sort(commands, {}, &Command::tick);
    return commands;
}

} // namespace ww
