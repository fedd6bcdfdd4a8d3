#include "plugins/RoadRun.h"
#include "support/Tests.h"
#include "world/runs/Run.h"

#include <QRegularExpression>

namespace ww::test {

class ExaminerTest : public QObject
{
    Q_OBJECT

    static constexpr auto redForHigh =
        "control = 'lights'\nphases = [{ id = 'a', street = 'Cross', green = 60 }, { id = 'b', street = 'High' }]";
    static constexpr auto stopForHigh = "control = 'stop'\npriority = 'Cross'";
    static constexpr auto northwards =
        "route = [{ id = 'a', place = 'm' }]\n[marker.m]\nname = 'School'\nx = 300\ny = 150\n";

    /// Steers to a line that runs east, so far north.
    static void driveAlong(const RoadRun& run, double y, double seconds)
    {
        const double end = run.time() + seconds;
        run.cruise(30.0, [&] {
            run.set("wheel", 0.1 * std::clamp(run.value("y") - y, -2.0, 2.0) + run.traffic().cars[0].chassis.heading);
            return run.time() > end;
        });
    }

private Q_SLOTS:
    void speedingIsOneFaultUntilItEnds()
    {
        const RoadRun run(crossroads());
        run.cruiseTo(54.0, 500.0);
        QCOMPARE(run.faults(), QStringList());
        run.cruiseTo(65.0, 800.0);
        run.cruiseTo(54.0, 900.0);
        run.cruiseTo(65.0, 1000.0);
        QCOMPARE(run.faults(), {"speeding"});
        QVERIFY(run.said().contains(QRegularExpression("too fast: (5[6-9]|6[0-5]) km/h, where the limit is 50 km/h")));
        run.cruiseTo(45.0, 1200.0);
        run.cruiseTo(65.0, 1400.0);
        QCOMPARE(run.faults().size(), 2);
    }

    void aRedLightCountsAndAGreenOneDoesNot()
    {
        const RoadRun red(crossroads(redForHigh));
        red.cruiseTo(40.0, 340.0);
        QCOMPARE(red.faults(), {"red-light"});

        const RoadRun green(crossroads(redForHigh));
        green.instruct("j", "favour", 1.0);
        green.cruiseTo(40.0, 340.0);
        QCOMPARE(green.faults(), QStringList());
        QCOMPARE(green.value("phase", "j"), 2.0);
    }

    void aStopSignNeedsAStopAtItsLine()
    {
        for (const auto& [stopAt, isFault] : {std::pair(0.0, true), {200.0, true}, {283.0, false}}) {
            const RoadRun run(crossroads(stopForHigh));
            run.cruiseTo(10.0, stopAt);
            run.cruise(0.0, [&] { return run.value("speed") == 0.0; });
            run.wait(1.0);
            run.cruiseTo(10.0, 320.0);
            QCOMPARE(run.faults(), isFault ? QStringList{"stop-sign"} : QStringList());
        }
    }

    void theOtherSideMayBeUsedBrieflyIfTheLineIsDashed()
    {
        for (const auto& [markings, seconds, isFault] :
             {std::tuple("dashed", 8.0, false), {"dashed", 16.0, true}, {"solid", 8.0, true}}) {
            const RoadRun run(crossroads({}, {}, "markings = '" + QByteArray(markings) + "'"));
            run.cruiseTo(30.0, 340.0);
            driveAlong(run, 1.6, seconds);
            driveAlong(run, -1.6, 6.0);
            QCOMPARE(run.faults(), isFault ? QStringList{"wrong-way"} : QStringList());
        }
    }

    void straddlingALineAndLeavingTheStreetAreFaults()
    {
        const RoadRun run(crossroads());
        driveAlong(run, -2.2, 8.0);
        VERIFY_NEAR(run.value("lane_offset"), -0.575, 0.05);
        QCOMPARE(run.faults(), QStringList());
        driveAlong(run, -0.3, 6.0);
        QCOMPARE(run.faults(), {"lane-keeping"});

        const RoadRun off(crossroads());
        off.press("right");
        driveAlong(off, -15.0, 15.0);
        VERIFY_CONTAINS(off.said(), "has left the carriageway");
    }

    void followingCloselyAndThenTouchingAreFaults()
    {
        const RoadRun run(crossroads({}, "tolerance_kmh = 30\n[car.u]\nstreet = 'High'\nat = 330\n"));
        run.cruise(60.0, [&] { return run.value("headway") < 1.1; });
        QCOMPARE(run.faults(), QStringList());
        run.cruise(54.0, [&] { return run.faults().size() > 1; });
        QCOMPARE(run.faults(), QStringList({"following-distance", "collision"}));
        QCOMPARE(run.value("speed"), 0.0);
    }

    void aCarCannotBeDrivenThroughAnotherButCanBackAway()
    {
        const RoadRun run(crossroads({}, "[car.u]\nstreet = 'High'\nat = 120\nwaits = true\n"));
        run.set("throttle", 1.0);
        run.wait(15.0);
        QCOMPARE(run.faults(), {"collision"});
        QVERIFY(run.value("x") < 116.3);
        run.press("gear", -1.0);
        run.wait(3.0);
        QVERIFY(run.value("x") < 110.0);
    }

    void navigationNamesTheStreetsAndTheJourneyEndsWithAStop()
    {
        const RoadRun run(crossroads({}, northwards));
        const QVariantList told = run.simulation->readings(0)["instructions"].toList();
        QCOMPARE(told.size(), 2);
        QCOMPARE(told[0].toMap()["text"], "Turn left into Cross");
        VERIFY_NEAR(told[0].toMap()["gap"].toDouble(), 187.0, 4.0);
        QCOMPARE(told[1].toMap()["text"], "Stop at School");

        // One who misses the turn is led there by another way.
        run.cruiseTo(40.0, 400.0);
        QCOMPARE(run.simulation->readings(0)["instructions"].toList()[0].toMap()["text"],
                 "Turn round at the end of High");
        run.drive(DriverStyle::Careful);
        run.until([] { return false; });
        QCOMPARE(run.simulation->board().outcome(), Outcome::Ended);
        VERIFY_NEAR(run.value("y"), 150.0, 1.0);
        QCOMPARE(run.faults(), QStringList());
    }

    void aTurnNeedsItsIndicator()
    {
        for (const QString indicator : {"left", "right", "horn"}) {
            const RoadRun run(crossroads());
            run.press(indicator);
            run.cruiseTo(10.0, 294.5);
            run.set("wheel", -0.6);
            run.cruise(10.0, [&] { return run.traffic().cars[0].chassis.heading > 1.5; });
            run.set("wheel", 0.0);
            run.cruise(10.0, [&] { return run.value("y") > 16.0; });
            QCOMPARE(run.faults(), indicator == "left" ? QStringList() : QStringList{"indicating"});
        }
    }

    void eachAutomaticDriverMakesItsOwnFaults()
    {
        const QList<std::tuple<const char*, DriverStyle, QStringList>> cases{
            {redForHigh, DriverStyle::Careful, {}},
            {stopForHigh, DriverStyle::Careful, {}},
            {redForHigh, DriverStyle::Speeding, {"speeding"}},
            {redForHigh, DriverStyle::IgnoresSignals, {"red-light"}},
            {stopForHigh, DriverStyle::IgnoresSignals, {"stop-sign"}}};
        for (const auto& [junction, style, expected] : cases) {
            const RoadRun run(crossroads(junction, northwards));
            run.drive(style);
            QVERIFY(run.until([] { return false; }) < 120.0);
            QStringList faults = run.faults();
            faults.removeDuplicates();
            QCOMPARE(faults, expected);
        }
        const RoadRun idle(crossroads({}, northwards));
        idle.drive(DriverStyle::Idle);
        idle.wait(20.0);
        QCOMPARE(idle.value("distance"), 0.0);
    }

    void aPedestrianStepsOutOnAnOrder()
    {
        for (const bool isCareful : {true, false}) {
            const RoadRun run(crossroads({}, "[pedestrian.p]\nstreet = 'High'\nat = 500\n"));
            run.cruiseTo(50.0, 475.0);
            QCOMPARE(run.value("crossing", "p"), 0.0);
            run.instruct("p", "cross", 1.0);
            QCOMPARE(run.value("crossing", "p"), 1.0);
            if (isCareful)
                run.drive(DriverStyle::Careful);
            run.until([&] { return run.value("x") > 520.0; });
            QCOMPARE(run.said().contains("hit a pedestrian"), !isCareful);
            QCOMPARE(run.simulation->isOver(), !isCareful);
        }
    }

    void brakingForAPedestrianIsTimed()
    {
        const auto world = std::make_shared<const World>(
            registry(),
            crossroads({},
                       "[pedestrian.p]\nname = 'Child'\nstreet = 'High'\nat = 200\n"
                       "[exercise.x]\nrules = [{ rule = 'reaction', event = 'a', control = 'brake', limit = 1.5 }]\n"
                       "[trigger.a]\nexercise = 'x'\nwhen = 'place'\nplace = 'p'\nwithin = 60\n"
                       "then = [{ do = 'order', object = 'p', order = 'cross' }]\n"));
        for (const double seconds : {0.8, 1.8}) {
            Run run(world, {"x"});
            Simulation& simulation = run.simulation();
            const Blackboard& board = simulation.board();
            simulation.setDriver(*simulation.studentSeat(), std::nullopt);
            simulation.setControl(*simulation.studentSeat(), "throttle", 0.2);
            while (board[board.find("p", "crossing").value()] == 0.0 && board.tick() < toTicks(120.0))
                run.advanceTo(board.tick() + 1);
            run.advanceTo(board.tick() + toTicks(seconds));
            simulation.setControl(*simulation.studentSeat(), "brake", 1.0);
            run.advanceTo(board.tick() + toTicks(0.5));
            static const QRegularExpression timed("Reacted to .* in ([0-9.]+) s");
            const auto told =
                std::ranges::find_if(board.events(), [](const Event& e) { return e.text.contains(timed); });
            QVERIFY(told != board.events().end());
            VERIFY_NEAR(timed.match(told->text).captured(1).toDouble(), seconds, 0.15);
            QCOMPARE(std::ranges::count(board.events(), "reaction", &Event::rule), seconds > 1.5 ? 1 : 0);
        }
    }

    void buildingsAreClutterAndCannotBeDrivenThrough()
    {
        const RoadRun run(crossroads({}, "[building.b]\nx = 180\ny = -22\nstyle = 'office'\nwidth = 40\ndepth = 24\n"));
        run.wait(0.2);
        const double far = run.value("clutter");
        QVERIFY(far > 0.0);
        run.cruiseTo(30.0, 140.0);
        QVERIFY(run.value("clutter") > 1.4 * far);
        run.cruiseTo(30.0, 230.0);
        QVERIFY(run.value("clutter") < 0.2 * far);

        const RoadRun off(run.world.document());
        driveAlong(off, -22.0, 40.0);
        VERIFY_CONTAINS(off.said(), "crashed");
        QVERIFY(off.value("x") < 200.0);
    }
};

WAYWRIGHT_TEST(ExaminerTest)

} // namespace ww::test

#include "ExaminerTest.moc"
