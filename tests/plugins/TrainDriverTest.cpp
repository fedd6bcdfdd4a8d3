#include "headless/Properties.h"
#include "plugins/RailRun.h"
#include "support/Tests.h"

namespace ww::test {

class TrainDriverTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void itWaitsCloseToASignalAtStop()
    {
        const RailRun run(signalAt("m", 2000, "aspect = 'stop'"));
        run.drive(DriverStyle::Careful);
        run.wait(600.0);
        VERIFY_NEAR(run.value("position"), 1970.0, 20.0);
        QCOMPARE(run.value("speed"), 0.0);
        QVERIFY(run.value("brake") > 0.0);
    }

    void itBreaksNoRuleAndArrivesOnAnyLine()
    {
        VERIFY_PROPERTY([] {
            const auto number = [](int low, int high) {
                return QByteArray::number(*rc::gen::resize(100, rc::gen::inRange(low, high)));
            };
            const bool isBackward = *rc::gen::arbitrary<bool>();
            const QByteArray direction = isBackward ? "direction = 'backward'\n" : "";
            QByteArray text = "[terrain_output.out]\nground = 'n'\n[perlin.n]\nheight = " + number(0, 200)
                              + "\nseed = " + number(0, 99);
            text +=
                "\n[track.line]\npoints = [{ id = 'a' }, { id = 'b', x = 5000 }]\nspeed_limit_kmh = " + number(20, 200);
            text += "\nmax_gradient_permille = " + number(0, 40);
            text += "\n[train.t]\ntrack = 'line'\nat = " + QByteArray(isBackward ? "4800\n" : "200\n") + direction
                    + "brake_mode = '" + (*rc::gen::arbitrary<bool>() ? "P" : "G");
            text += "'\nvehicles = [{ id = 'a', vehicle = 'locomotive' }, { id = 'b', vehicle = 'wagon', count = "
                    + number(1, 10) + " }]\n";
            text += signalAt("slow", 1700, direction + "aspect = 'slow'");
            text +=
                signalAt("late", 3100,
                         direction + "aspect = 'stop'\nchanges = 'train-near'\ntrigger_distance = " + number(60, 900));
            const RailRun run(*parse(text));
            run.drive(DriverStyle::Careful);
            run.wait(2400.0);
            RC_ASSERT(run.faults().join(' ').toStdString() == "");
            RC_ASSERT(run.simulation->board().outcome() == Outcome::Ended);
        });
    }

    void trainsThatFaceEachOtherStopShort()
    {
        const RailRun run("[train.other]\ntrack = 'line'\nat = 3000\ndirection = 'backward'\n");
        run.drive(DriverStyle::Careful);
        run.wait(600.0);
        QCOMPARE(run.faults(), QStringList());
        VERIFY_NEAR(run.value("position", "other") - run.value("position"), 60.0, 45.0);
    }

    void theOtherStylesDoWhatTheyAreNamedFor()
    {
        const RailRun idle;
        idle.drive(DriverStyle::Idle);
        idle.wait(60.0);
        QCOMPARE(idle.value("distance"), 0.0);
        const RailRun fast;
        fast.drive(DriverStyle::Speeding);
        fast.wait(600.0);
        QCOMPARE(fast.faults(), QStringList{"speeding"});
    }
};

WAYWRIGHT_TEST(TrainDriverTest)

} // namespace ww::test

#include "TrainDriverTest.moc"
