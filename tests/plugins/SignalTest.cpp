#include "plugins/RailRun.h"
#include "rail/RailTypes.h"
#include "support/Tests.h"

namespace ww::test {

class SignalTest : public QObject
{
    Q_OBJECT

    static rail::Clearance aspect(const RailRun& run, const QString& id)
    {
        return static_cast<rail::Clearance>(static_cast<int>(run.value("aspect", id)));
    }
    static QByteArray withDistant(const QByteArray& main)
    {
        return signalAt("d", 1000, "kind = 'no.distant'") + signalAt("m", 2000, main);
    }

    /// The lamps that are lit near a place along the line, from the top, with a star for those that flash.
    static QString pictureAt(const RailRun& run, double east)
    {
        const auto litNow = [&] {
            std::vector<Lamp> lit;
            std::ranges::copy_if(run.simulation->describe().lamps, std::back_inserter(lit),
                                 [east](const Lamp& lamp) { return std::abs(lamp.position.x - east) < 1.5; });
            std::ranges::sort(lit, std::greater(), [](const Lamp& lamp) { return lamp.position.z; });
            return lit;
        };
        const std::vector<Lamp> lit = litNow();
        run.wait(0.8);
        const bool flashes = litNow().empty();
        QStringList words;
        for (const Lamp& lamp : lit) {
            const QChar letter =
                lamp.colour.r < 0.5F ? u'G' : (lamp.colour.b > 0.6F ? u'W' : (lamp.colour.g > 0.5F ? u'Y' : u'R'));
            words << letter + QString(flashes ? "*" : "");
        }
        if (words == QStringList{"W", "W"}) {
            // The driver looks east, so north is to the left.
            const Vec3 up = lit[0].position - lit[1].position;
            words << (up.z < 0.01             ? "level"
                      : std::abs(up.y) < 0.01 ? "upright"
                      : up.y < 0.0            ? "rising to the right"
                                              : "rising to the left");
        }
        return words.join(' ');
    }

private Q_SLOTS:
    void everyAspectOfEverySystem_data()
    {
        QTest::addColumn<QByteArray>("objects");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& kind, const QByteArray& more, const char* expected) {
            QTest::newRow(name) << signalAt("s", 700, "kind = '" + kind + "'\n" + more) << expected;
        };
        const QByteArray stop = "aspect = 'stop'\n";
        const QByteArray slow = "aspect = 'slow'\n";
        const auto next = [](const QByteArray& more, int metres = 1600) {
            return signalAt("n" + QByteArray::number(metres), metres, more);
        };
        row("20A", "no.entry", stop, "R*");
        row("20B", "no.main", stop, "R");
        row("21", "no.entry", slow, "G");
        row("22", "no.entry", "", "G G");
        row("22 with a lamp out", "no.main", "fault = 'lamp-out'", "G");
        row("stuck", "no.main", "fault = 'stuck'", "R");
        row("23", "no.distant", next(stop), "Y*");
        row("24", "no.distant", next(slow), "Y* G*");
        row("25", "no.distant", next(""), "G*");
        row("dark on a mast at stop", "no.distant", next(stop, 700) + next(""), "R");
        row("43", "no.dwarf", stop, "W W level");
        row("44", "no.dwarf", next("kind = 'no.dwarf'\n" + stop), "W W rising to the right");
        row("45", "no.dwarf", next(""), "W W upright");
        row("46", "no.dwarf", "released = true", "W W rising to the left");
        row("Hp0", "de.main", stop, "R");
        row("Hp1", "de.main", "", "G");
        row("Hp2", "de.main", slow, "G Y");
        row("Vr0", "de.distant", next(stop), "Y Y");
        row("Vr1", "de.distant", next(""), "G G");
        row("Vr2", "de.distant", next(slow), "G Y");
        row("red", "gb.four", stop, "R");
        row("yellow", "gb.four", next(stop), "Y");
        row("double yellow", "gb.four", next("") + next(stop, 2500), "Y Y");
        row("green", "gb.four", next("") + next("", 2500), "G");
    }

    void everyAspectOfEverySystem()
    {
        QFETCH(QByteArray, objects);
        const RailRun run(objects);
        QTEST(pictureAt(run, 700.0), "expected");
    }

    void aConditionClearsIt()
    {
        const RailRun run(
            withDistant("aspect = 'stop'\nchanges = 'condition'\nwatches = 't'\ntest = 'speed'\nat_least = 36"));
        run.set(1, 1, 0);
        run.until([&] { return aspect(run, "m") == rail::Clearance::Proceed; });
        VERIFY_NEAR(run.value("speed"), 10.0, 0.2);
    }

    void aTimerChangesTheMainSignalAndItsDistant()
    {
        const RailRun run(withDistant("aspect = 'stop'\nchanges = 'timer'\ntrigger_time = 12"));
        QCOMPARE(run.until([&] { return aspect(run, "d") == rail::Clearance::Proceed; }), 12.0);
        QCOMPARE(aspect(run, "m"), rail::Clearance::Proceed);
    }

    void aTrainThatComesNearClearsItAndOneThatPassesPutsItBack()
    {
        const RailRun run(withDistant("aspect = 'stop'\nchanges = 'train-near'\ntrigger_distance = 400"));
        run.drive(DriverStyle::Careful);
        run.until([&] { return aspect(run, "m") == rail::Clearance::Proceed; });
        VERIFY_NEAR(run.value("position"), 1602.5, 2.5);
        run.until([&] { return aspect(run, "m") == rail::Clearance::Stop; });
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
};

WAYWRIGHT_TEST(SignalTest)

} // namespace ww::test

#include "SignalTest.moc"
