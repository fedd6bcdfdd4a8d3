#include "planet/ExplorerSystem.h"
#include "support/Fixtures.h"
#include "support/Tests.h"
#include "world/runs/ScenarioTests.h"

namespace ww::test {

class ExplorerTest : public QObject
{
    Q_OBJECT

    struct Trip {
        World world{registry(), example("blue-planet")};
        std::unique_ptr<Simulation> simulation = world.simulate();
        int seat = simulation->studentSeat().value_or(0);
        const planet::Flight& flight = simulation->system<planet::ExplorerSystem>()->flight();

        Trip() { simulation->setDriver(seat, std::nullopt); }

        void set(const QString& control, double value = 1.0, int ticks = 1) const
        {
            simulation->setControl(seat, control, value);
            for (int tick = 0; tick < ticks; ++tick)
                simulation->step();
        }
        /// Gives whether it was done within two minutes, and never under the ground.
        [[nodiscard]] bool finish(const QString& errand) const
        {
            set(errand);
            for (int tick = 0;
                 tick < 120 * ticksPerSecond && flight.errand != planet::Errand::None && flight.altitude > 1.6; ++tick)
                simulation->step();
            return flight.errand == planet::Errand::None;
        }
    };

    /// On a planet so small that the ground leans by a degree for each 350 m.
    static Document onSmallPlanet(const QString& name)
    {
        Document document = example(name);
        document.put(
            document.scenario().set(scenarioType().shape, WorldShape::Sphere).set(scenarioType().radius, 20.0));
        return document;
    }

private Q_SLOTS:
    void speedFollowsAltitude()
    {
        const Trip trip;
        trip.set("move_y", 1.0, 100);
        for (int each = 0; each < 4; ++each) {
            VERIFY_NEAR(trip.flight.speed / trip.flight.altitude, 0.9, 0.1);
            trip.set("move_y", 1.0, 130);
        }
        QVERIFY(trip.flight.altitude < 1000.0);
        trip.set("move_y", 1.0, 1000);
        VERIFY_NEAR(trip.flight.altitude, planet::Flight::eyeHeight, 0.01);
    }

    void itLandsWalksAndTakesOff()
    {
        const Trip trip;
        QVERIFY(trip.finish("land"));
        QVERIFY(trip.flight.isWalking);
        const Vec3 start = trip.flight.pose.position;
        trip.set("move_y", 1.0, 500);
        VERIFY_NEAR(glm::distance(start, trip.flight.pose.position), 30.0, 3.0);
        VERIFY_NEAR(trip.world.ground()->altitudeOf(trip.flight.pose.position), planet::Flight::eyeHeight, 0.001);
        trip.set("rise", 1.0, 200);
        QVERIFY(trip.flight.altitude > 20.0);
    }

    void everyBodyCanBeFlownTo()
    {
        const Trip trip;
        const auto count = int(trip.world.cosmos()->system(0)->bodies.size());
        QVERIFY(count >= 5);
        for (int body = count - 1; body >= 0; --body) {
            trip.set("choose", body);
            QVERIFY2(trip.finish("travel"), qPrintable(QString::number(body)));
            QCOMPARE(trip.flight.body.index, body);
        }
    }

    void itSaysWhereItIsAndWhyItCannotLand()
    {
        const Trip trip;
        const std::vector<Body> bodies = trip.world.cosmos()->system(0)->bodies;
        trip.set("choose", double(std::ranges::find_if(bodies, [](const Body& body) { return body.aspect.isGas; })
                                  - bodies.begin()));
        trip.set("travel", 1.0, 400);
        QCOMPARE(trip.simulation->readings(trip.seat)["name"], "In open space");
        trip.set("travel");
        QVERIFY(trip.finish("travel") && trip.finish("land"));
        QCOMPARE(trip.simulation->readings(trip.seat)["target_distance"], "You are here");
        VERIFY_CONTAINS(trip.simulation->board().events().last().text, "no ground to land on");
    }

    void nothingJittersOnAFarPlanet()
    {
        const Trip trip;
        trip.set("nextSystem");
        const auto system = trip.world.cosmos()->system(1);
        const auto far = std::ranges::max_element(system->bodies, {}, [](const Body& body) {
            return body.aspect.isGas ? 0.0 : glm::length(body.pose.position);
        });
        QVERIFY(glm::length(far->pose.position) > 1.5e11);
        trip.set("choose", double(far - system->bodies.begin()));
        QVERIFY(trip.finish("travel") && trip.finish("land"));
        trip.set("time", 1.0, 300);
        const Vec3 standing = trip.simulation->viewpoint(trip.seat).eye.position;
        for (int tick = 0; tick < 100; ++tick) {
            trip.simulation->step();
            QVERIFY(glm::distance(trip.simulation->viewpoint(trip.seat, 0.007).eye.position, standing) < 1e-6);
        }
    }

    void aFlightIsSavedWhole()
    {
        const Trip trip;
        trip.set("travel", 1.0, 200);
        const Trip other;
        other.simulation->restore(trip.simulation->save());
        for (const Trip* each : {&trip, &other})
            each->set("time", 0.5, 300);
        QCOMPARE(other.simulation->stateHash(), trip.simulation->stateHash());
    }

    void railwaysRacesAndAgentsWorkOnAPlanet_data()
    {
        QTest::addColumn<double>("leastUpright");
        QTest::newRow("first-drive") << 0.999;
        QTest::newRow("pond") << 0.99999;
        QTest::newRow("sky-circuit") << -1.0;
    }
    void railwaysRacesAndAgentsWorkOnAPlanet()
    {
        QFETCH(double, leastUpright);
        const auto world = std::make_shared<const World>(registry(), onSmallPlanet(QTest::currentDataTag()));
        const std::unique_ptr<Simulation> simulation = world->simulate();
        runFor(*simulation, 60.0);
        // The levers in a cab lean.
        std::vector<Instance> large = simulation->describe().instances;
        std::erase_if(large, [](const Instance& each) { return each.worldBounds().radius() < 0.5; });
        QVERIFY(!large.empty());
        for (const Instance& each : large)
            QVERIFY(glm::dot(each.pose.up(), world->surface().upAt(each.pose.position)) >= leastUpright);
        const QList<TestResult> results = runTests(world);
        QVERIFY(!results.isEmpty());
        for (const TestResult& result : results)
            QVERIFY2(result.hasPassed(), qPrintable(result.test.title() + ": " + result.failures.join(' ')));
    }

    void aStrokeRaisesTheGroundAwayFromTheCentre()
    {
        const World world(registry(), *parse("shape = 'sphere'\nradius_km = 2\n[terrain_output.out]\n"
                                             "[stroke.s]\nradius = 100\nby = 30\npoints = [{ id = 'p', x = 1500 }]\n"));
        const Vec3 centre = world.surface().sphere()->body().position;
        VERIFY_NEAR(glm::distance(world.ground()->pointAt({1500.0, 0.0}), centre), 2030.0, 0.01);
        VERIFY_NEAR(glm::distance(world.ground()->pointAt({1200.0, 0.0}), centre), 2000.0, 0.01);
    }
};

WAYWRIGHT_TEST(ExplorerTest)

} // namespace ww::test

#include "ExplorerTest.moc"
