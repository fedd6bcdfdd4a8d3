#include "plugins/RailRun.h"
#include "support/Tests.h"

namespace ww::test {

class ProtectionTest : public QObject
{
    Q_OBJECT

    static void stayAwakeUntil(const RailRun& run, const std::function<bool()>& isSo)
    {
        run.until([&] {
            if (run.value("vigilance_alarm") > 0.0)
                run.press("vigilance");
            return isSo();
        });
    }

private Q_SLOTS:
    void itWarnsAndThenBrakesATrainThatIsTooFast()
    {
        const RailRun run("protection = true\n");
        run.set(1, 0.5, 0);
        stayAwakeUntil(run, [&] { return run.value("supervision") == 1.0; });
        VERIFY_NEAR(run.value("speed") * 3.6, 85.0, 0.7);
        stayAwakeUntil(run, [&] { return run.value("supervision") == 2.0; });
        VERIFY_NEAR(run.value("speed") * 3.6, 90.0, 0.7);
        run.wait(8.0);
        QVERIFY(run.value("speed") * 3.6 < 88.0);
        QVERIFY(run.faults().contains("intervention"));
    }

    void itSlowsATrainTowardsASignalAtStopAndStopsItJustBeyond()
    {
        const RailRun run("protection = true\n" + signalAt("m", 2000, "aspect = 'stop'"));
        run.set(1, 0.3, 0);
        stayAwakeUntil(run, [&] { return run.value("position") > 2000.0; });
        QVERIFY(run.value("speed") * 3.6 < 26.0);
        stayAwakeUntil(run, [&] { return run.value("speed") == 0.0; });
        QVERIFY(run.value("position") < 2040.0);
    }

    void theDeskSaysWhyTheLimitIsLowerThanTheBoards()
    {
        QCOMPARE(RailRun("protection = true\n" + signalAt("m", 600)).reasonsUpTo(800),
                 (QStringList{"Keep to 40 km/h until the next main signal.", ""}));
        QCOMPARE(RailRun("[speed_limit.l]\ntrack = 'line'\nat = 500\nlength = 200\nspeed_limit_kmh = 30\n")
                     .reasonsUpTo(1200),
                 (QStringList{"", "Keep to 30 km/h until the whole train has left the lower limit.", ""}));
        QCOMPARE(RailRun("shunting = true\n").reasonsUpTo(300), QStringList{"Keep to 40 km/h while shunting."});
    }

    void theVigilanceDeviceSoundsAndThenBrakes()
    {
        const RailRun run("protection = true\n");
        run.set(1, 0.3, 0);
        run.until([&] { return run.value("speed") > 5.0; });
        run.press("vigilance");
        VERIFY_NEAR(run.until([&] { return run.value("vigilance_alarm") > 0.0; }), 30.0, 0.5);
        run.until([&] { return run.value("speed") == 0.0; });
        QVERIFY(run.faults().contains("vigilance"));
    }

    void aStuckSignalIsPassedWithoutAFaultOnlyWithPermission()
    {
        for (const bool asks : {true, false}) {
            const RailRun run("protection = true\n" + signalAt("m", 230, "fault = 'stuck'"));
            if (asks) {
                run.press("call");
                run.wait(8.0);
                VERIFY_CONTAINS(run.said(), "You may pass");
            }
            run.press("override");
            run.set(1, 0.2, 0);
            stayAwakeUntil(run, [&] { return run.value("position") > 240.0; });
            QCOMPARE(run.faults(), asks ? QStringList() : QStringList{"signal-passed-at-stop"});
        }
    }

    void theDispatcherGivesNoPermissionOntoOccupiedTrack()
    {
        const RailRun run(signalAt("m", 230)
                          + "[train.w]\ntrack = 'line'\nat = 900\nvehicles = [{ id = 'a', vehicle = 'wagon' }]\n");
        run.press("call");
        run.wait(8.0);
        VERIFY_CONTAINS(run.said(), "not free");
        QCOMPARE(run.value("permit"), 0.0);
    }
};

WAYWRIGHT_TEST(ProtectionTest)

} // namespace ww::test

#include "ProtectionTest.moc"
