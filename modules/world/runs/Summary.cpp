#include "world/runs/Summary.h"

#include "sim/Playground.h"

namespace ww {

void runFor(Simulation& simulation, double seconds)
{
    while (!simulation.isOver() && simulation.board().tick() < toTicks(seconds))
        simulation.step();
}

RunSummary RunSummary::of(const Simulation& simulation)
{
    const Blackboard& board = simulation.board();
    RunSummary summary{board.outcome() == Outcome::Failed, toSeconds(board.tick()), board.odometer(), board.events()};
    summary.account = simulation.account();
    summary.results = simulation.results();
    if (const auto* playground = simulation.system<Playground>())
        summary.charts = playground->charts();
    // What ended the run counts, whoever caused it.
    summary.faults.removeIf([&, student = simulation.student()](const Event& event) {
        return event.rule.isEmpty()
               || (event.objectId != student && !(summary.hasFailed && event.tick == board.tick()));
    });
    if (const auto* director = simulation.system<Director>())
        summary.verdict = director->verdict();
    return summary;
}

Grade RunSummary::grade() const
{
    if (verdict)
        return verdict->grade;
    return hasFailed ? Grade::Failed : Grade::Unfinished;
}

QString RunSummary::outcomeKey() const
{
    return QStringList{"ended", "passed", "failed"}.at(static_cast<int>(grade()));
}

QString RunSummary::outcomeLabel() const
{
    return QStringList{verdict ? Tr::tr("Not finished") : Tr::tr("Ended"), Tr::tr("Passed"), Tr::tr("Failed")}.at(
        static_cast<int>(grade()));
}

QString RunSummary::headline() const
{
    if (!verdict && !account.isEmpty())
        return Tr::tr("The run is over");
    if (!verdict)
        return hasFailed ? Tr::tr("The drive ended in an accident") : Tr::tr("The drive is over");
    if (grade() == Grade::Unfinished)
        return Tr::tr("%1, with a score of %2 so far").arg(outcomeLabel(), displayText(verdict->score, Unit::None, 1));
    return Tr::tr("%1, with a score of %2").arg(outcomeLabel(), displayText(verdict->score, Unit::None, 1));
}

QString RunSummary::text() const
{
    if (!account.isEmpty())
        return account;
    const QString driven = displayText(distance, Unit::Metre, 0);
    if (faults.isEmpty())
        return Tr::tr("%1 in %2, with no faults.").arg(driven, clockText(time));
    return Tr::tr("%1 in %2, with %n fault(s).", nullptr, static_cast<int>(faults.size())).arg(driven, clockText(time));
}

} // namespace ww
