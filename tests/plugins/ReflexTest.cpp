#include "sim/Simulation.h"
#include "support/Fixtures.h"
#include "support/Tests.h"

namespace ww::test {

/// A browser guesses by a vehicle's reflexes what a control is about to do, so they have to be near the truth.
class ReflexTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void itMovesAsItSays_data()
    {
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<double>("runUp");
        QTest::addColumn<QString>("control");
        QTest::addColumn<double>("value");
        for (const auto& [control, value] : {std::pair("steer", 1.0), {"wheel", -0.15}, {"brake", 1.0}})
            QTest::addRow("car %s", control) << "town-drive" << 3.0 << control << value;
        for (const auto& [control, value] : {std::pair("steer", 0.5), {"strafeLeft", 1.0}, {"strafeRight", 1.0}})
            QTest::addRow("craft %s", control) << "sky-circuit" << 4.5 << control << value;
        for (const char* control : {"turn_x", "turn_y", "move_x", "move_y"})
            QTest::addRow("explorer %s", control) << "blue-planet" << 0.1 << control << 1.0;
    }

    void itMovesAsItSays()
    {
        constexpr double seconds = 0.24;
        QFETCH(QString, scenario);
        QFETCH(double, runUp);
        QFETCH(QString, control);
        QFETCH(double, value);
        const World world(registry(), example(scenario));
        Reflex reflex;
        const auto bodyAfter = [&](double amount) {
            const std::unique_ptr<Simulation> simulation = world.simulate(1);
            const int seat = simulation->studentSeat().value_or(0);
            simulation->setDriver(seat, std::nullopt);
            simulation->setControl(seat, "throttle", 1.0);
            while (simulation->board().tick() < toTicks(runUp))
                simulation->step();
            for (const Reflex& each : simulation->viewpoint(seat).reflexes)
                reflex = each.control == control ? each : reflex;
            simulation->setControl(seat, control, amount);
            while (simulation->board().tick() <= toTicks(runUp + seconds))
                simulation->step();
            return simulation->viewpoint(seat).body;
        };
        const Pose change = bodyAfter(0.0).inverse() * bodyAfter(value);
        const bool isTurn = glm::length(reflex.spin) > 0.0;
        const Vec3 real = isTurn ? glm::axis(change.rotation) * glm::angle(change.rotation) : change.position;
        const Vec3 said = (isTurn ? reflex.spin : reflex.velocity) * value
                          * (seconds - reflex.lag * (1.0 - std::exp(-seconds / reflex.lag)));
        QVERIFY2(glm::distance(said, real) < 0.35 * glm::length(real), qPrintable(QString("%1 for %2, off by %3")
                                                                                      .arg(glm::length(said))
                                                                                      .arg(glm::length(real))
                                                                                      .arg(glm::distance(said, real))));
    }
};

WAYWRIGHT_TEST(ReflexTest)

} // namespace ww::test

#include "ReflexTest.moc"
