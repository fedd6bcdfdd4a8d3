#include "rail/layout/RouteSheet.h"

#include "rail/layout/RunningTime.h"

#include <QLocale>

namespace ww::rail {
namespace {

QString kilometreText(double metres)
{
    return QLocale().toString(metres / 1000.0, 'f', 2);
}

/// Adds what a driver meets on one journey, which starts `before` metres into the run.
void listJourney(const Railway& railway, const Journey& journey, double before, double& limit, QList<QStringList>& rows)
{
    const Network& network = railway.network;
    double start = -journey.start.front;
    for (const Way way : journey.ways) {
        const Range& own = network.edge(way).distances;
        std::vector<SpeedZone> zones = network.track(way).zones();
        if (signOf(way) < 0.0)
            std::ranges::reverse(zones);
        for (const auto& [distances, speed, isTemporary] : zones) {
            const double from =
                start + std::max(signOf(way) > 0.0 ? distances.low - own.low : own.high - distances.high, 0.0);
            const double to = start
                              + std::min(signOf(way) > 0.0 ? distances.high - own.low : own.high - distances.low,
                                         network.length(way));
            if (to > std::max(from, 0.0) && from < journey.length && std::exchange(limit, speed) != speed)
                rows << QStringList{kilometreText(before + std::max(from, 0.0)),
                                    isTemporary ? Tr::tr("Temporary limit") : Tr::tr("Speed limit"),
                                    displayText(fromSi(speed, Unit::KmPerHour), Unit::KmPerHour, 0)};
        }
        start += network.length(way);
        const Mast& mast = railway.masts[way];
        for (const auto& [signal, what] : {std::pair(mast.main, Tr::tr("Main signal")),
                                           {mast.distant, Tr::tr("Distant signal")},
                                           {mast.shunting, Tr::tr("Shunting signal")}}) {
            if (signal != none && start <= journey.length)
                rows << QStringList{kilometreText(before + start), what, railway.signalList[signal].object.title()};
        }
    }
}

void noteCautiousStart(const Railway& railway, const Journey& journey, QList<QStringList>& rows)
{
    double ahead = -journey.start.front;
    for (const Way way : journey.ways) {
        ahead += railway.network.length(way);
        if (ahead >= cautiousStartWithin)
            return;
        if (const int main = railway.masts[way].main; main != none) {
            rows.insert(1, {kilometreText(0.0), Tr::tr("After starting"),
                            Tr::tr("At most %1 until %2")
                                .arg(displayText(fromSi(cautiousSpeed, Unit::KmPerHour), Unit::KmPerHour, 0),
                                     railway.signalList[main].object.title())});
            return;
        }
    }
}

} // namespace

QList<Sheet> sheetsOf(const Railway& railway, const TrainSpec& train)
{
    Sheet timetable{Tr::tr("Timetable of %1").arg(train.object.title()),
                    {Tr::tr("km"), Tr::tr("Stop"), Tr::tr("Arrive"), Tr::tr("Depart")}};
    Sheet route{Tr::tr("Route sheet"), {Tr::tr("km"), Tr::tr("What"), Tr::tr("Name or speed")}};
    const auto timeText = [](double seconds) { return seconds > 0.0 ? clockText(seconds) : QString(); };
    double run = 0.0;
    double limit = 0.0;
    for (const Journey& journey : planJourneys(railway, train)) {
        listJourney(railway, journey, run, limit, route.rows);
        if (run == 0.0 && train.isProtected && limit > 0.0)
            noteCautiousStart(railway, journey, route.rows);
        run += journey.length;
        if (train.calls.empty()) {
            route.rows << QStringList{kilometreText(run), Tr::tr("End of the line"), {}};
            break;
        }
        const Call& call = train.calls[timetable.rows.size()];
        QString title =
            call.station->wagons == none ? call.station->title : Tr::tr("Couple to %1").arg(call.station->title);
        title = call.leave > 0 ? Tr::tr("%1, uncouple %2").arg(title, QString::number(call.leave)) : title;
        timetable.rows << QStringList{kilometreText(run), title, timeText(call.arrival), timeText(call.departure)};
        route.rows << QStringList{kilometreText(run), Tr::tr("Stop"), title};
    }
    return timetable.rows.isEmpty() ? QList{route} : QList{timetable, route};
}

} // namespace ww::rail
