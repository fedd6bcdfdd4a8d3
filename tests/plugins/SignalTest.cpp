#include "plugins/RailRun.h"
#include "rail/RailTypes.h"
#include "support/Tests.h"

namespace ww::test {

class SignalTest : public QObject
{
    Q_OBJECT

    static rail::Aspect aspect(const RailRun& run, const QString& id)
    {
        return static_cast<rail::Aspect>(static_cast<int>(run.value("aspect", id)));
    }
    static QByteArray withDistant(const QByteArray& main)
    {
        return signalAt("d", 1000, "kind = 'no.distant'") + signalAt("m", 2000, main);
    }

    /// From the top: R, Y or G for each lamp that is lit near a place along the line.
    static QString lampsAt(const RailRun& run, double east)
    {
        QString lit;
        for (const Lamp& lamp : run.simulation->describe().lamps) {
            if (std::abs(lamp.position.x - east) < 1.0)
                lit += lamp.colour.r < 0.5F ? 'G' : (lamp.colour.g > 0.5F ? 'Y' : 'R');
        }
        return lit;
    }

private Q_SLOTS:
    void lampsShowTheNorwegianAspects()
    {
        for (const auto& [key, main, distant] :
             {std::tuple("stop", "R", "Y"), {"slow", "G", "YG"}, {"proceed", "GG", "G"}}) {
            const RailRun run(withDistant("aspect = '" + QByteArray(key) + "'"));
            QCOMPARE(lampsAt(run, 2000.0), main);
            QCOMPARE(lampsAt(run, 1000.0), distant);
            run.wait(0.8);
            QCOMPARE(lampsAt(run, 1000.0), "");
        }
    }

    void aTimerChangesTheMainSignalAndItsDistant()
    {
        const RailRun run(withDistant("aspect = 'stop'\nchanges = 'timer'\ntrigger_time = 12"));
        QCOMPARE(run.until([&] { return aspect(run, "d") == rail::Aspect::Proceed; }), 12.0);
        QCOMPARE(aspect(run, "m"), rail::Aspect::Proceed);
    }

    void aTrainThatComesNearClearsItAndOneThatPassesPutsItBack()
    {
        const RailRun run(withDistant("aspect = 'stop'\nchanges = 'train-near'\ntrigger_distance = 400"));
        run.drive(DriverStyle::Careful);
        run.until([&] { return aspect(run, "m") == rail::Aspect::Proceed; });
        VERIFY_NEAR(run.value("position"), 1600.0, 0.5);
        run.until([&] { return aspect(run, "m") == rail::Aspect::Stop; });
        VERIFY_NEAR(run.value("position"), 2000.0, 0.5);
        QCOMPARE(run.faults(), QStringList());
    }

    void onlySignalsThatFaceTheTrainCount()
    {
        const RailRun run(signalAt("back", 600, "aspect = 'stop'\ndirection = 'backward'")
                          + signalAt("m", 1200, "aspect = 'stop'"));
        run.drive(DriverStyle::IgnoresSignals);
        run.until([&] { return !run.faults().isEmpty(); });
        QCOMPARE(run.faults(), QStringList{"signal-passed-at-stop"});
        VERIFY_NEAR(run.value("position"), 1200.0, 0.5);
    }

    void layoutsThatCannotWorkAreReported_data()
    {
        QTest::addColumn<QByteArray>("objects");
        QTest::newRow("only 300 m before") << signalAt("d", 1700, "kind = 'no.distant'") + signalAt("m", 2000);
        QTest::newRow("no main signal") << signalAt("d", 1000, "kind = 'no.distant'")
                                               + signalAt("m", 2000, "direction = 'backward'");
        QTest::newRow("already shows") << signalAt("m", 2000, "changes = 'timer'");
        QTest::newRow("sticks out") << QByteArray("[train.t]\ntrack = 'line'\nat = 20\n");
        QTest::newRow("stands inside") << QByteArray(
            "[train.a]\ntrack = 'line'\nat = 200\n[train.b]\ntrack = 'line'\nat = 250\n");
        QTest::newRow("which train") << QByteArray(
            "[train.a]\ntrack = 'line'\nat = 200\n[train.b]\ntrack = 'line'\nat = 900\n");
        QTest::newRow("too sharply") << QByteArray(
            "[track.t]\npoints = [{ id = 'a' }, { id = 'b', x = 900, handles = 'free', in_x = -99, out_y = 99 }, { id = 'c', x = 900, y = 900 }]\n");
        const QByteArray bend =
            "[track.t]\npoints = [{ id = 'a', x = 300, y = 900, height = -20, handles = 'free', out_y = 166 }, { id = 'b', y = 1200, height = -20, handles = 'free', in_x = 166 }]\n";
        QTest::newRow("lower the limit to 80 km/h") << bend + "speed_limit_kmh = 100\n";
        QTest::newRow("ground hides") << bend + "speed_limit_kmh = 150\n[signal.m]\ntrack = 't'\nat = 450\n";
        QTest::newRow("does not have") << QByteArray("[signal.m]\ntrack = 'line'\nat = { point = 'gone' }\n");
    }

    void layoutsThatCannotWorkAreReported()
    {
        QFETCH(QByteArray, objects);
        VERIFY_CONTAINS(messagesOf(World(registry(), straightLine(objects)).problems()), QTest::currentDataTag());
    }
};

WAYWRIGHT_TEST(SignalTest)

} // namespace ww::test

#include "SignalTest.moc"
