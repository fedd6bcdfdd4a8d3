#include "plugins/RoadRun.h"
#include "support/Tests.h"

namespace ww::test {

class CarTest : public QObject
{
    Q_OBJECT

    static double brakingDistance(const RoadRun& run, double kmPerHour)
    {
        run.cruise(kmPerHour + 5.0, [&] { return run.value("speed") * 3.6 >= kmPerHour; });
        const double from = run.value("distance");
        run.set("throttle", 0.0);
        run.set("brake", 1.0);
        run.until([&] { return run.value("speed") == 0.0; });
        return run.value("distance") - from;
    }

private Q_SLOTS:
    void itGoesAndStopsLikeAFamilyCar()
    {
        const RoadRun run(crossroads());
        run.set("throttle", 1.0);
        VERIFY_NEAR(run.until([&] { return run.value("speed") > 100 / 3.6; }), 11.5, 2.0);
        QVERIFY(run.simulation->readings(0)["engaged_gear"].toInt() >= 2);
        // v²/2µg is 43.7 m, and the pedal takes a moment.
        VERIFY_NEAR(brakingDistance(run, 100.0), 46.0, 3.0);
        VERIFY_NEAR(run.value("lane_offset"), 0.0, 0.01);
    }

    void snowAndWeakBrakesLengthenTheStop()
    {
        const double dry = brakingDistance(RoadRun(crossroads()), 50.0);
        const RoadRun snowy(crossroads());
        snowy.simulation->board().setWeather(Weather::Snow);
        VERIFY_NEAR(brakingDistance(snowy, 50.0) / dry, 2.0, 0.25);
        const RoadRun broken(crossroads());
        broken.instruct("t", "fault", 1.0);
        QVERIFY(brakingDistance(broken, 50.0) > 3.0 * dry);
    }

    void atFullLockItTurnsInTheCircleOfItsWheelbase()
    {
        const RoadRun run(crossroads());
        run.set("wheel", -1.0);
        run.wait(1.0);
        double furthest = 0.0;
        const Vec2 start(run.value("x"), run.value("y"));
        run.cruise(5.0, [&] {
            furthest = std::max(furthest, glm::distance(start, Vec2(run.value("x"), run.value("y"))));
            return run.time() > 40.0;
        });
        VERIFY_NEAR(furthest, 2.0 * 2.55 / std::sin(road::Chassis::fullLock), 0.1);
    }

    void tyresLoseTheirGripInTooSharpATurn()
    {
        const RoadRun run(crossroads());
        run.cruise(85.0, [&] { return run.value("speed") > 80 / 3.6; });
        QCOMPARE(run.value("sliding"), 0.0);
        run.set("wheel", -0.6);
        run.wait(0.5);
        QCOMPARE(run.value("sliding"), 1.0);
        const road::Chassis& chassis = run.traffic().cars[0].chassis;
        QVERIFY(chassis.yaw > 0.2 && chassis.yaw * chassis.speed < 14.0);
    }

    void gearsAreChosenByHandOrByTheCar()
    {
        const RoadRun manual(crossroads({}, "manual = true"));
        manual.set("throttle", 1.0);
        manual.wait(15.0);
        VERIFY_NEAR(manual.value("rpm"), 6400.0, 100.0);
        VERIFY_NEAR(manual.value("speed") * 3.6, 52.0, 2.0);
        manual.press("gear", 3.0);
        VERIFY_NEAR(manual.value("rpm"), 2500.0, 150.0);

        const RoadRun automatic(crossroads());
        automatic.press("gear", 5.0);
        QCOMPARE(automatic.value("gear"), 1.0);
        automatic.set("gear", 0.0);
        automatic.press("throttle");
        automatic.wait(2.0);
        QCOMPARE(automatic.value("speed"), 0.0);
        automatic.press("gear", -1.0);
        automatic.wait(2.0);
        QVERIFY(automatic.value("speed") < -2.0 && automatic.value("x") < 98.0);
    }

    void anIndicatorIsCancelledByTheWheel()
    {
        const RoadRun run(crossroads());
        run.press("left");
        run.wait(1.0);
        QCOMPARE(run.value("indicator"), 1.0);
        run.press("wheel", -0.6);
        run.wait(1.0);
        QCOMPARE(run.value("indicator"), 1.0);
        run.press("wheel", 0.0);
        run.wait(1.0);
        QCOMPARE(run.value("indicator"), 0.0);
    }

    void itFollowsTheStreetOverAHill()
    {
        const RoadRun run(onFlatGround(
            "[street.s]\nclass = 'rural'\npoints = [{ id = 'a', height = 0 }, { id = 'b', x = 300, y = 60, height = 14 }, { id = 'c', x = 600, height = 0 }]\n"
            "[car.t]\nstreet = 's'\nat = 30\n"));
        run.drive(DriverStyle::Careful);
        double highest = 0.0;
        run.until([&] {
            highest = std::max(highest, run.simulation->viewpoint(0).eye.position.z);
            return run.value("x") > 550.0;
        });
        VERIFY_NEAR(highest, 14.0 + 1.3, 1.5);
        QCOMPARE(run.faults(), QStringList());
    }
};

WAYWRIGHT_TEST(CarTest)

} // namespace ww::test

#include "CarTest.moc"
