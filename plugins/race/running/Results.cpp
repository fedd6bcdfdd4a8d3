#include "race/running/Results.h"

namespace ww::race {
namespace {

std::vector<std::size_t> finalOrder(const Contest& contest)
{
    return contest.standings(contest.overFor > 0 && contest.fixture.mode == RaceMode::Cup);
}

QString gapText(double seconds)
{
    return seconds == 0.0 ? QString() : (seconds > 0.0 ? u'+' : u'−') + raceTime(std::abs(seconds));
}

Sheet fieldOf(const Contest& contest)
{
    const bool isCup = contest.fixture.mode == RaceMode::Cup;
    Sheet sheet{Tr::tr("Results"),
                {Tr::tr("Position"), Tr::tr("Craft"), isCup ? Tr::tr("Last race") : Tr::tr("Time"), Tr::tr("Behind"),
                 Tr::tr("Best lap")}};
    if (isCup)
        sheet.headings << Tr::tr("Points");
    const Racer& winner = contest.racers[contest.standings().front()];
    for (const std::size_t index : finalOrder(contest)) {
        const Racer& racer = contest.racers[index];
        const bool isHome = racer.finish > 0.0;
        sheet.rows << QStringList{QString::number(sheet.rows.size() + 1), contest.fixture.entries[index].name,
                                  isHome ? raceTime(racer.finish) : Tr::tr("Still racing"),
                                  isHome ? gapText(racer.finish - winner.finish) : standingOf(contest, racer, winner),
                                  racer.bestLap > 0.0 ? raceTime(racer.bestLap) : QString()};
        if (isCup)
            sheet.rows.last() << QString::number(racer.points);
    }
    return sheet;
}

Sheet lapsOf(const Contest& contest, int player)
{
    const Fixture& fixture = contest.fixture;
    Sheet sheet{fixture.players > 1 ? Tr::tr("Laps of %1").arg(fixture.entries[player].name) : Tr::tr("Laps"),
                {Tr::tr("Lap"), Tr::tr("Time"), Tr::tr("Against the best")}};
    for (const double time : contest.lapTimes(player))
        sheet.rows << QStringList{QString::number(sheet.rows.size() + 1), raceTime(time),
                                  time == contest.racers[player].bestLap
                                      ? Tr::tr("Best lap")
                                      : gapText(time - contest.racers[player].bestLap)};
    return sheet;
}

} // namespace

QString standingOf(const Contest& contest, const Racer& racer, const Racer& leader)
{
    if (racer.finish > 0.0)
        return raceTime(racer.finish);
    const Course& course = contest.course();
    const double front =
        leader.finish > 0.0 ? double(contest.fixture.laps) * course.length : leader.progress.earned(course);
    const double behind = roundTo(front - racer.progress.earned(course), 10.0);
    return behind > 0.0 && contest.clock > 0 ? displayText(behind, Unit::Metre) : QString();
}

QString accountOf(const Contest& contest)
{
    const Fixture& fixture = contest.fixture;
    QStringList lines;
    const std::vector<std::size_t> order = finalOrder(contest);
    for (std::size_t place = 0; place < order.size(); ++place) {
        const Racer& racer = contest.racers[order[place]];
        const bool isPlayer = int(order[place]) < fixture.players;
        if (!isPlayer && place > 0)
            continue;
        const QString& name = fixture.entries[order[place]].name;
        QString line =
            order.size() > 1 ? Tr::tr("%1: place %2 of %3").arg(name).arg(place + 1).arg(order.size()) : name;
        line += ", "
                + (racer.finish > 0.0 ? raceTime(racer.total + racer.finish)
                                      : Tr::tr("%n lap(s)", nullptr, int(racer.progress.laps(contest.course()))));
        lines << line + (isPlayer && racer.bestLap > 0.0 ? Tr::tr(", best lap %1.").arg(raceTime(racer.bestLap)) : ".");
    }
    if (const std::optional<double> goal = fixture.race.get(types().race.time); goal && fixture.laps > 0)
        lines << Tr::tr("The time to beat was %1.").arg(raceTime(*goal));
    if (fixture.entries.back().isGhost && contest.racers.back().bestLap > 0.0)
        lines << Tr::tr("An expert’s best lap was %1.").arg(raceTime(contest.racers.back().bestLap));
    return lines.join(' ');
}

QList<Sheet> resultsOf(const Contest& contest)
{
    QList<Sheet> sheets;
    for (int player = 0; player < contest.fixture.players; ++player) {
        if (!contest.lapTimes(player).empty())
            sheets << lapsOf(contest, player);
    }
    if (contest.standings().size() > 1)
        sheets << fieldOf(contest);
    return sheets;
}

} // namespace ww::race
