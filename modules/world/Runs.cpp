#include "world/Runs.h"

#include "core/Tr.h"
#include "core/Units.h"

namespace ww {
namespace {

QByteArray csvHeading(QString name)
{
    // An id is the user's text, which a spreadsheet must not take for a formula.
    if (QStringView(u"=+-@\t\r").contains(name.front()))
        name.prepend('\'');
    const bool needsQuotes = std::ranges::any_of(name, [](QChar c) { return QStringView(u",;\"\r\n").contains(c); });
    return (needsQuotes ? '"' + name.replace('"', "\"\"") + '"' : name).toUtf8();
}

} // namespace

void ValueLog::record(const Blackboard& board)
{
    if (m_csv.isEmpty()) {
        m_csv = "time";
        for (const QString& name : board.names())
            m_csv += ',' + csvHeading(name);
        m_csv += '\n';
    }
    m_csv += exactText(toSeconds(board.tick())).toLatin1();
    for (std::size_t slot = 0; slot < static_cast<std::size_t>(board.names().size()); ++slot)
        m_csv += ',' + exactText(board[{slot}]).toLatin1();
    m_csv += '\n';
}

void runFor(Simulation& simulation, double seconds, ValueLog* log)
{
    const Blackboard& board = simulation.board();
    const Tick last = std::llround(seconds * ticksPerSecond);
    while (!simulation.isOver() && board.tick() < last) {
        if (log && board.tick() % ticksPerSecond == 0)
            log->record(board);
        simulation.step();
    }
    if (log)
        log->record(board);
}

RunSummary RunSummary::of(const Simulation& simulation)
{
    const Blackboard& board = simulation.board();
    RunSummary summary{board.outcome() == Outcome::Failed, toSeconds(board.tick())};
    const std::optional<int> seat = simulation.studentSeat();
    if (!seat)
        return summary;
    const QString& target = simulation.seats()[*seat].target;
    if (const std::optional<Blackboard::Slot> distance = board.find(target, "distance"))
        summary.distance = board[*distance];
    summary.faults = board.events();
    // What ended the run counts, whoever caused it.
    summary.faults.removeIf([&](const Event& event) {
        return event.rule.isEmpty() || (event.objectId != target && !(summary.hasFailed && event.tick == board.tick()));
    });
    return summary;
}

QString RunSummary::text() const
{
    const QString driven = displayText(distance, Unit::Metre, 0);
    if (faults.isEmpty())
        return Tr::tr("%1 in %2, with no faults.").arg(driven, clockText(time));
    return Tr::tr("%1 in %2, with %n fault(s).", nullptr, static_cast<int>(faults.size())).arg(driven, clockText(time));
}

QString clockText(double seconds)
{
    const auto whole = static_cast<int>(seconds);
    return QString("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QChar('0'));
}

} // namespace ww
