#include "plugins/RailRun.h"
#include "support/Tests.h"
#include "world/Edits.h"

namespace ww::test {

class TrainTest : public QObject
{
    Q_OBJECT

    static double stoppingDistance(double brake)
    {
        const RailRun run;
        run.set(1, 1, 0);
        run.until([&] { return run.value("speed") >= 20.0; });
        const double from = run.value("position");
        run.set(1, 0, brake);
        run.until([&] { return run.value("speed") == 0.0; });
        return run.value("position") - from;
    }

private Q_SLOTS:
    void theBrakeKeepsToThePressuresAndTimesOfPassengerMode()
    {
        const RailRun run;
        QCOMPARE(run.value("cylinder_pressure"), 3.8e5);
        run.set(0, 0, 0);
        VERIFY_NEAR(run.until([&] { return run.value("cylinder_pressure") < 0.05 * 3.8e5; }), 17.5, 2.5);
        run.wait(60.0);
        VERIFY_NEAR(run.value("pipe_pressure"), 5e5, 100.0);
        run.set(0, 0, 7);
        VERIFY_NEAR(run.until([&] { return run.value("cylinder_pressure") > 0.95 * 3.8e5; }), 4.0, 1.0);
        QCOMPARE(run.value("pipe_pressure"), 3.5e5);
        run.set(0, 0, 8);
        run.wait(2.0);
        QCOMPARE(run.value("pipe_pressure"), 0.0);
    }

    void goodsModeIsSlower()
    {
        const RailRun run("brake_mode = 'G'\n");
        run.set(0, 0, 0);
        VERIFY_NEAR(run.until([&] { return run.value("cylinder_pressure") < 0.05 * 3.8e5; }), 52.5, 7.5);
        run.wait(120.0);
        run.set(0, 0, 7);
        VERIFY_NEAR(run.until([&] { return run.value("cylinder_pressure") > 0.95 * 3.8e5; }), 24.0, 6.0);
    }

    void theFallInThePipeRunsAlongTheTrain()
    {
        const RailRun run(straightLine(
            "[train.t]\ntrack = 'line'\nat = 2000\nvehicles = [{ id = 'a', vehicle = 'locomotive' }, { id = 'b', vehicle = 'wagon', count = 40 }]\n"));
        run.set(0, 0, 0);
        run.wait(25.0);
        run.set(0, 0, 1);
        run.wait(20.0);
        VERIFY_NEAR(run.value("rear_pipe_pressure"), 4.55e5, 0.05e5);
        run.set(0, 0, 8);
        run.until([&] { return run.value("pipe_pressure") < 2.2e5; });
        const double length = run.traffic().trains[0].consist.length;
        VERIFY_NEAR(length / run.until([&] { return run.value("rear_pipe_pressure") < 2.2e5; }), 280.0, 30.0);
    }

    void theDynamicBrakeNeedsNoAir()
    {
        const RailRun run;
        run.set(1, 1, 0);
        run.until([&] { return run.value("speed") >= 20.0; });
        run.set(1, 0, 0);
        run.press("dynamic");
        run.wait(10.0);
        QVERIFY(run.value("speed") < 15.0 && run.value("cylinder_pressure") < 0.05 * 3.8e5);
    }

    void snowTakesAwayGrip()
    {
        Document document = straightLine("[train.t]\ntrack = 'line'\nat = 200\n");
        VERIFY_OK(assign(document, Document::scenarioId, {"weather=snow"}));
        const RailRun run(document);
        run.set(0, 0, 0);
        run.wait(40.0);
        run.set(1, 1, 0);
        run.wait(4.0);
        QCOMPARE(run.value("slipping"), 1.0);
        VERIFY_NEAR(run.value("speed"), 4.0 * (0.15 * 9.80665 * 100.0 / (206.2 * 1.06) - 0.016), 0.03);
    }

    void openDoorsHoldIt()
    {
        const RailRun run;
        run.press("doors");
        run.set(1, 1, 0);
        run.wait(30.0);
        QCOMPARE(run.value("distance"), 0.0);
        run.press("doors");
        run.wait(5.0);
        QVERIFY(run.value("speed") > 1.0);
    }

    void tooFastInACurveItDerails()
    {
        const RailRun run(*parse(
            "[track.line]\npoints = [{ id = 'a' }, { id = 'b', x = 2000, handles = 'free', in_x = -99, out_x = 99 }, { id = 'c', x = 2180, y = 180, handles = 'free', in_y = -99 }]\n[train.t]\ntrack = 'line'\nat = 200\nprotection = false\n"));
        run.set(1, 1, 0);
        run.wait(200.0);
        QCOMPARE(run.faults().last(), "derailment");
        QVERIFY(run.simulation->isOver());
    }

    void moreBrakeStopsItSooner()
    {
        // 20 m/s at 1 m/s² is 200 m, and the brake takes about two seconds to bite.
        VERIFY_NEAR(stoppingDistance(7), 235.0, 15.0);
        QVERIFY(stoppingDistance(8) < 195.0);
        QVERIFY(stoppingDistance(1) > 550.0);
    }

    void itNeedsTheReverserAndAReleasedBrake()
    {
        const RailRun run;
        run.set(1, 1, 1);
        run.wait(30.0);
        run.set(0, 1, 0);
        run.wait(30.0);
        QCOMPARE(run.value("distance"), 0.0);
        run.set(-1, 1, 0);
        run.wait(5.0);
        VERIFY_NEAR(run.value("speed"), -5.0 * 240.0 / (206.2 * 1.06), 0.15);
    }

    void powerLimitsThePullAtSpeed()
    {
        const RailRun run;
        run.set(1, 1, 0);
        run.until([&] { return run.value("speed") >= 40.0; });
        run.wait(1.0);
        VERIFY_NEAR(run.value("speed") - 40.0, 4500.0 / 40.0 / (206.2 * 1.06) - 0.066, 0.02);
    }

    void onASlopeItStandsBrakedAndRollsReleased()
    {
        const RailRun run(*parse(
            "[track.line]\npoints = [{ id = 'a', height = 0 }, { id = 'b', x = 4000, height = 100 }]\n[train.t]\ntrack = 'line'\nat = 2000\nprotection = false\n"));
        run.wait(60.0);
        QCOMPARE(run.value("distance"), 0.0);
        run.set(0, 0, 0);
        run.wait(40.0);
        const double before = run.value("speed");
        run.wait(1.0);
        VERIFY_NEAR(run.value("speed") - before, -9.80665 * (0.025 - 0.002) / 1.06, 0.01);
    }

    void aBufferStopOrAnotherTrainEndsTheRun()
    {
        const RailRun alone;
        alone.set(-1, 1, 0);
        alone.wait(120.0);
        QCOMPARE(alone.faults(), QStringList{"buffer-stop"});
        QCOMPARE(alone.simulation->board().outcome(), Outcome::Failed);
        QCOMPARE(alone.value("position"), 105.5);

        const RailRun behind("[train.other]\ntrack = 'line'\nat = 400\n" + signalAt("s", 430, "aspect = 'stop'"));
        behind.set(1, 1, 0);
        behind.wait(120.0);
        QCOMPARE(behind.faults(), QStringList{"collision"});
    }
};

WAYWRIGHT_TEST(TrainTest)

} // namespace ww::test

#include "TrainTest.moc"
