#include "benchmarks/Figures.h"
#include "road/running/RoadSystem.h"
#include "support/Towns.h"
#include "world/runs/Summary.h"

namespace ww::test {
namespace {

/// 68 km of lanes, with 1,000 cars and 500 pedestrians.
World busyTown()
{
    return {registry(), mixedTown(13, 1000, 500)};
}

double trafficFactor()
{
    constexpr double seconds = 300.0;
    const World world = busyTown();
    return medianOf(3, [&](int run) {
        const std::unique_ptr<Simulation> simulation = world.simulate(run);
        return 1000.0 * seconds / millisecondsOf([&] { runFor(*simulation, seconds); });
    });
}

const TrafficWatch& anHourOfTraffic()
{
    static const TrafficWatch seen = [] {
        const World world = busyTown();
        const std::unique_ptr<Simulation> simulation = world.simulate(1);
        TrafficWatch watch;
        while (simulation->board().tick() < toTicks(3600.0)) {
            simulation->step();
            if (simulation->board().tick() % road::ticksPerThought == 0)
                watch.look(simulation->system<road::RoadSystem>()->traffic());
        }
        for (const QString& collision : std::as_const(watch.collisions))
            qWarning("%s", qPrintable(collision));
        return watch;
    }();
    return seen;
}

} // namespace

QList<Figure> trafficFigures()
{
    return {{"traffic_realtime_factor", "x", trafficFactor},
            {"traffic_hour_collisions", "", [] { return double(anHourOfTraffic().collisions.size()); }},
            {"traffic_hour_longest_stand_s", "s", [] { return anHourOfTraffic().longestStand; }},
            {"traffic_hour_mean_kmh", "km/h", [] { return 3.6 * anHourOfTraffic().meanSpeed; }}};
}

} // namespace ww::test
