#pragma once

#include "plugins/SeatRun.h"
#include "road/running/RoadSystem.h"
#include "support/Towns.h"

namespace ww::test {

/// A run on streets. The student's car `t` is the test's to drive.
class RoadRun : public SeatRun
{
public:
    using SeatRun::SeatRun;

    [[nodiscard]] const road::Traffic& traffic() const { return simulation->system<road::RoadSystem>()->traffic(); }

    void set(const QString& control, double position) const
    {
        simulation->setControl(*simulation->studentSeat(), control, position);
    }

    /// Works only the pedals, and gives the seconds that it took.
    double cruise(double kmPerHour, const std::function<bool()>& isDone) const
    {
        return until([&] {
            const double lacking = kmPerHour / 3.6 - value("speed");
            set("throttle", lacking);
            set("brake", kmPerHour == 0.0 ? 0.7 : -lacking - 0.3);
            return isDone();
        });
    }
    double cruiseTo(double kmPerHour, double x) const
    {
        return cruise(kmPerHour, [&] { return value("x") > x; });
    }

    [[nodiscard]] TrafficWatch watch(double seconds) const
    {
        TrafficWatch seen;
        for (const double end = time() + seconds; time() < end && !simulation->isOver();) {
            for (int i = 0; i < road::ticksPerThought; ++i)
                simulation->step();
            seen.look(traffic());
        }
        return seen;
    }
};

/// `High`, with a limit of 50 km/h, runs east for 3 km. `Cross` crosses it 300 m along. The car `t` starts 100 m along,
/// and `car` are more of its lines, or whole objects after those.
inline Document crossroads(const QByteArray& junction = {}, const QByteArray& car = {}, const QByteArray& high = {})
{
    return onFlatGround(streetText("High", {{0, 0}, {300, 0}, {3000, 0}}, "speed_limit_kmh = 50\n" + high)
                        + streetText("Cross", {{300, -300}, {300, 0}, {300, 300}})
                        + "[junction.j]\nstreet = 'High'\nat = 300\n" + junction
                        + "\n[car.t]\nstreet = 'High'\nat = 100\nstudent = true\n" + car);
}

} // namespace ww::test
