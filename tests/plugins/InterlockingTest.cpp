#include "headless/Properties.h"
#include "path/LineEdits.h"
#include "plugins/RailRun.h"
#include "rail/layout/Building.h"
#include "support/Tests.h"
#include "world/Edits.h"

namespace ww::test {

class InterlockingTest : public QObject
{
    Q_OBJECT

    static Document withLoop(const QByteArray& more)
    {
        Document document =
            straightLine("[train.t]\ntrack = 'line'\nat = 200\nstudent = true\nprotection = false\n" + more);
        std::ignore = rail::addPassingLoop(document, "line", 2500.0, "Loop");
        return document;
    }

    /// No track is locked twice, and no signal lets a train onto track where another is.
    static bool isSafe(const rail::Traffic& traffic)
    {
        QSet<int> edges;
        for (const rail::Lock& lock : traffic.interlocking.locks()) {
            const int signal = traffic.railway.masts[lock.from].main;
            const bool isCleared = signal != rail::none && !lock.isEntered && traffic.signalling[signal].allows;
            for (const rail::Way way : lock.ways) {
                const auto isThere = [way](const rail::Train& train) {
                    return train.footprint.covers(way) || train.footprint.covers(rail::reversed(way));
                };
                if (edges.contains(rail::edgeOf(way)) || (isCleared && std::ranges::any_of(traffic.trains, isThere)))
                    return false;
                edges << rail::edgeOf(way);
            }
        }
        return true;
    }

private Q_SLOTS:
    void twoTrainsCrossAtALoop()
    {
        const RailRun run(withLoop("[train.other]\ntrack = 'line'\nat = 4800\ndirection = 'backward'\n"));
        run.drive(DriverStyle::Careful);
        run.wait(900.0);
        QCOMPARE(run.faults(), QStringList());
        QVERIFY(run.value("position") > 4900.0);
        QCOMPARE(run.simulation->board().outcome(), Outcome::Ended);
    }

    void aRouteLocksItsSwitchesUntilTheTrainHasPassed()
    {
        const Document document = withLoop({});
        const QString first = named(document, "Switch 1").id();
        const RailRun run(document);
        run.wait(1.0);
        run.instruct(first, "throw", 1.0);
        QCOMPARE(run.value("diverging", first), 0.0);
        VERIFY_CONTAINS(run.said(), "does not move");
        run.instruct(named(document, "Loop, entry B").id(), "route", 0.0);
        VERIFY_CONTAINS(run.said(), "is refused");

        run.drive(DriverStyle::Careful);
        run.until([&] { return run.value("position") > 3300.0; });
        run.instruct(first, "throw", 1.0);
        QCOMPARE(run.value("diverging", first), 1.0);
    }

    void aTrainIsToldToKeepItsSpeedDownThroughTheSwitches()
    {
        const RailRun run(withLoop("[train.other]\ntrack = 'line'\nat = 2550\ndepart = 3000\n"));
        QVERIFY(run.reasonsUpTo(3300).contains("Keep to 40 km/h until the whole train is through the switches."));
    }

    void aCrossingHasAsManyWaysAsItsKindSays()
    {
        for (const auto& [kind, ways] : {std::pair("diamond", 2), {"single-slip", 3}, {"switch", 4}}) {
            const RailRun run(
                "[track.across]\npoints = [{ id = 'a', x = 1500, y = -60 }, { id = 'b', x = 2500, y = 60 }]\n[switch.x]\ntrack = 'line'\nat = 2000\nkind = '"
                + QByteArray(kind) + "'\n");
            QCOMPARE(std::ssize(std::ranges::find(run.traffic().network.nodes(), "x", &rail::Node::id)->passages),
                     ways);
        }
    }

    void noTwoTrainsAreEverClearedOntoTheSameTrack()
    {
        VERIFY_PROPERTY([] {
            const auto number = [](int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high)); };
            Document document = straightLine();
            const rail::Types& types = rail::types();
            const auto place = [&](const ObjectType& type, int metres) {
                std::ignore = *addObject(document, type,
                                         {"track=line", QString("at=%1").arg(metres),
                                          number(0, 2) == 0 ? "direction=forward" : "direction=backward"});
            };
            for (const int middle : {1200, 2500, 3800}) {
                if (number(0, 4) > 0)
                    std::ignore = rail::addPassingLoop(document, "line", middle + number(-80, 80),
                                                       document.unusedName("Loop"), number(400, 600));
            }
            for (int extra = number(0, 5); extra > 0; --extra)
                place(types.signal, number(100, 4900));
            for (const Object& signal : document.ofType(types.signal)) {
                if (number(0, 8) == 0)
                    document.remove({signal.id()});
            }
            for (const int metres : {250, 1850, 3150, 4750})
                place(types.train, metres + number(-40, 40));
            const RailRun run(document);
            run.drive(DriverStyle::Careful);
            const Objects junctions = document.ofType(types.junction);
            for (int second = 0; second < 240; ++second) {
                if (second % 10 == 0 && !junctions.isEmpty())
                    run.instruct(junctions[number(0, int(junctions.size()))].id(), "throw", 1.0);
                run.wait(1.0);
                RC_ASSERT(isSafe(run.traffic()));
            }
            RC_ASSERT(run.simulation->board().outcome() != Outcome::Failed);
        });
    }

    void theExamplesRunToTheirEndsAlsoFromASavedState_data()
    {
        QTest::addColumn<QString>("train");
        QTest::addColumn<double>("stops");
        QTest::newRow("fjord-line") << "regional_5m2x" << 3.0;
        QTest::newRow("station-shunting") << "shunter_2d8q" << 4.0;
    }

    void theExamplesRunToTheirEndsAlsoFromASavedState()
    {
        const RailRun run(example(QTest::currentDataTag()));
        const RailRun resumed(example(QTest::currentDataTag()));
        run.drive(DriverStyle::Careful);
        resumed.drive(DriverStyle::Careful);
        run.wait(150.0);
        resumed.simulation->restore(run.simulation->save());
        run.wait(1500.0);
        resumed.wait(1500.0);
        const QFETCH(QString, train);
        QTEST(run.value("stops", train), "stops");
        QCOMPARE(run.faults(), QStringList());
        QCOMPARE(resumed.simulation->stateHash(), run.simulation->stateHash());
    }
};

WAYWRIGHT_TEST(InterlockingTest)

} // namespace ww::test

#include "InterlockingTest.moc"
