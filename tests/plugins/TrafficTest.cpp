#include "plugins/RoadRun.h"
#include "support/Tests.h"

namespace ww::test {

class TrafficTest : public QObject
{
    Q_OBJECT

    static constexpr auto tour =
        "[car.t]\nstreet = 'h0'\nat = 60\nroute = [{ id = 'a', place = 'a' }, { id = 'b', place = 'b' }, { id = 'c', place = 'c' }]\n"
        "[marker.a]\nx = 420\ny = 480\n[marker.b]\nx = 60\ny = 360\n[marker.c]\nx = 420\ny = 120\n";

    /// A train comes from the south to a level crossing 600 m along High.
    static Document railAcross(const QByteArray& more = {})
    {
        return crossroads({},
                          "[track.line]\npoints = [{ id = 'a', x = 600, y = -900 }, { id = 'b', x = 600, y = 2000 }]\n"
                          "[train.n]\ntrack = 'line'\nat = 200\n[level_crossing.x]\nstreet = 'High'\nat = 600\n"
                              + more);
    }

private Q_SLOTS:
    void aBusyTownNeitherCrashesNorLocks_data()
    {
        QTest::addColumn<QByteArray>("side");
        QTest::addColumn<int>("seed");
        QTest::newRow("right") << QByteArray("right") << 1;
        QTest::newRow("left") << QByteArray("left") << 2;
    }
    void aBusyTownNeitherCrashesNorLocks()
    {
        QFETCH(QByteArray, side);
        QFETCH(int, seed);
        const RoadRun run(mixedTown(5, 110, 80, "drives_on = '" + side + "'"), seed);
        QCOMPARE(messagesOf(run.world.problems()), "");
        const TrafficWatch seen = run.watch(400.0);
        QCOMPARE(seen.collisions.join('\n'), "");
        QCOMPARE(seen.redsRun, 0);
        QVERIFY2(seen.longestStand < 120.0, qPrintable(QString::number(seen.longestStand)));
        QVERIFY2(seen.meanSpeed > 2.5, qPrintable(QString::number(seen.meanSpeed)));
        QVERIFY(seen.laneChanges > 0);
    }

    void theCarefulDriverCrossesABusyTownWithoutAFault()
    {
        for (int seed = 0; seed < 4; ++seed) {
            const RoadRun run(mixedTown(5, 60, 60, (seed % 2 == 0 ? "" : "drives_on = 'left'\n") + QByteArray(tour)),
                              seed);
            run.drive(DriverStyle::Careful);
            QCOMPARE(run.watch(900.0).collisions.join('\n'), "");
            QVERIFY2(run.faults().isEmpty(), qPrintable(run.said()));
            QCOMPARE(run.simulation->board().outcome(), Outcome::Ended);
        }
    }

    void theLesserStreetGivesWay()
    {
        for (const auto& [priority, first] : {std::pair("High", "t"), {"Cross", "u"}}) {
            const RoadRun run(onFlatGround(
                streetText("High", {{0, 0}, {600, 0}}) + streetText("Cross", {{300, -300}, {300, 300}})
                + "[junction.j]\nstreet = 'High'\nat = 300\ncontrol = 'give-way'\npriority = '" + priority
                + "'\n"
                  "[car.t]\nstreet = 'High'\nat = 200\nroute = [{ id = 'a', place = 'e' }]\n[marker.e]\nx = 500\n"
                  "[car.u]\nstreet = 'Cross'\nat = 200\nroute = [{ id = 'a', place = 'n' }]\n[marker.n]\nx = 300\ny = 200\n"));
            run.drive(DriverStyle::Careful);
            run.until([&] { return run.value("x") > 305.0 || run.value("y", "u") > 5.0; });
            QCOMPARE(run.value("x") > 305.0 ? "t" : "u", first);
            QVERIFY(run.value("speed", first) > 7.0);
        }
    }

    void peopleWaitAtTheKerbAndThenCross()
    {
        const RoadRun run(mixedTown(3, 20, 40));
        QSet<int> waited;
        QSet<int> crossed;
        run.until([&] {
            for (int i = 0; i < std::ssize(run.traffic().walkers); ++i) {
                const road::Walker& walker = run.traffic().walkers[i];
                if (walker.isWaiting())
                    waited << i;
                else if (walker.gate != road::none && walker.walked > 5.0 && waited.contains(i))
                    crossed << i;
            }
            return run.time() > 240.0;
        });
        QVERIFY2(crossed.size() >= 10, QByteArray::number(crossed.size()));
    }

    void trafficQueuesBehindAStudentWhoStands()
    {
        const RoadRun run(mixedTown(3, 30, 0, "[car.t]\nstreet = 'h0'\nat = 80\n"));
        QCOMPARE(run.watch(300.0).collisions.join('\n'), "");
        QVERIFY(run.traffic().marksOn(run.traffic().agents[0].way).size() > 1);
    }

    void aLevelCrossingClosesInTimeAndCarsWait()
    {
        const RoadRun run(railAcross());
        QCOMPARE(messagesOf(run.world.problems()), "");
        run.drive(DriverStyle::Careful);
        run.until([&] { return run.value("closed", "x") == 1.0; });
        QVERIFY(run.until([&] { return run.value("y", "n") > 0.0; }) >= 30.0);
        QCOMPARE(run.traffic().gates.back().boom, 1.0);
        QVERIFY(run.value("speed") == 0.0 && run.value("x") > 588.0 && run.value("x") < 592.0);
        QVERIFY(run.until([&] { return run.value("x") > 620.0; }) < 40.0);
        QCOMPARE(run.faults(), QStringList());
    }

    void ignoringItIsAFaultAndStandingOnItIsTheEnd()
    {
        const RoadRun run(railAcross());
        run.cruiseTo(50.0, 560.0);
        run.cruiseTo(10.0, 600.0);
        run.cruise(0.0, [] { return false; });
        QCOMPARE(run.faults(), QStringList({"red-light", "collision"}));
        QCOMPARE(run.simulation->board().outcome(), Outcome::Failed);
    }

    void aRunGoesOnTheSameFromItsSavedState()
    {
        const RoadRun run(mixedTown(5, 60, 40, tour), 7);
        const RoadRun other(run.world.document(), 8);
        run.drive(DriverStyle::Careful);
        other.drive(DriverStyle::Careful);
        for (const double seconds : {31.0, 17.06, 22.02}) {
            run.wait(seconds);
            other.simulation->restore(run.simulation->save());
            run.wait(20.0);
            other.wait(20.0);
            QCOMPARE(other.simulation->stateHash(), run.simulation->stateHash());
        }
    }
};

WAYWRIGHT_TEST(TrafficTest)

} // namespace ww::test

#include "TrafficTest.moc"
