#include "plugins/Circuits.h"
#include "race/running/Handling.h"
#include "support/Tests.h"

namespace ww::test {

class CraftTest : public QObject
{
    Q_OBJECT

    using Craft = race::Craft;
    using Spec = race::Spec;
    using Held = race::Controls;

    static Spec usual() { return Spec::of(race::shippedCraft().first()); }
    static Spec with(double Spec::* number, double value)
    {
        Spec spec = usual();
        spec.*number = value;
        return spec;
    }

    /// On an endless plane, heading north at first.
    static Craft handled(const Spec& spec, double speed, double seconds, const Held& held, Craft craft = {})
    {
        craft.velocity = speed < 0.0 ? craft.velocity : craft.forward * speed;
        for (Tick tick = 0; tick < toTicks(seconds); ++tick)
            race::handleOnRoad(craft, spec, held);
        return craft;
    }
    static double turnOf(const Craft& craft) { return std::atan2(craft.forward.x, craft.forward.y); }
    static double slipOf(const Craft& craft) { return turnOf(craft) - std::atan2(craft.velocity.x, craft.velocity.y); }

    static constexpr auto leap = "[jump.j]\ncircuit = 'c'\nat = 500\n";
    static constexpr Held thrust{.throttle = 1.0};

private Q_SLOTS:
    void itsSheetGivesItsSpeeds()
    {
        for (const Object& kind : race::shippedCraft()) {
            const Spec spec = Spec::of(kind);
            QVERIFY(spec.topSpeed * 3.6 > 1000.0);
            VERIFY_NEAR(handled(spec, 0.0, 30.0, thrust).speed(), spec.topSpeed, 0.1);
            VERIFY_NEAR(handled(spec, 0.0, 0.2, thrust).speed(), 0.2 * spec.acceleration, 0.1);
            VERIFY_NEAR(handled(spec, 200.0, 1.0, {}).speed(), 200.0 - spec.deceleration, 1e-6);
        }
    }

    void itHoversSquareToWallsCylindersAndCeilings()
    {
        for (const auto& [shape, last] :
             QList<std::pair<QByteArray, Vec3>>{{"roll_deg = 90", {0, -1, 0}},
                                                {"roll_deg = 180", {0, 0, -1}},
                                                {"section = 'tube', width = 80", {0, 0, 0}},
                                                {"section = 'cylinder', width = 80", {0, 0, 0}}}) {
            Flight flight(oval({}, shape), {100.0}, 200.0);
            const bool isRound = last == Vec3(0.0);
            double lowest = 1.0;
            for (int tick = 0; tick < 200; ++tick) {
                const Craft before = flight.craft;
                const Craft& now = flight.fly(tickSeconds, {.throttle = 1.0, .right = double(isRound)}).craft;
                const race::Footing under = flight.course->footing(now.spot);
                VERIFY_NEAR(glm::dot(now.position - under.point, under.normal), flight.spec.hover, 1e-6);
                QVERIFY(glm::dot(now.attitude * Vec3(0, 0, 1), under.normal) > 0.997);
                // A facet of the tube is 15 degrees.
                QVERIFY(glm::dot(before.normal, now.normal) > std::cos(glm::radians(3.0)));
                lowest = std::min(lowest, now.normal.z);
            }
            QVERIFY2(isRound ? lowest < -0.99 : glm::distance(flight.craft.normal, last) < 1e-3, shape);
            QCOMPARE(flight.incidents.impact, 0.0);
        }
    }

    void turningRisesWithHandlingAndFallsWithSpeedAndWeight()
    {
        const auto turn = [](const Spec& spec, double speed) {
            return turnOf(handled(spec, speed, 0.5, {.throttle = 1.0, .steer = 0.3}));
        };
        QVERIFY(turn(usual(), 200.0) > 0.05);
        QVERIFY(turn(with(&Spec::handling, 1.5), 200.0) > 1.4 * turn(usual(), 200.0));
        QVERIFY(turn(usual(), 290.0) < 0.9 * turn(usual(), 200.0));
        QVERIFY(turn(with(&Spec::weight, 4.0), 200.0) < 0.8 * turn(usual(), 200.0));
    }

    void turningCostsByItsAngleAndItsLength()
    {
        const auto speedAfter = [](double start, double steer, double seconds) {
            return handled(usual(), start, seconds, {.throttle = 1.0, .steer = steer}).speed();
        };
        const double top = usual().topSpeed;
        QVERIFY(speedAfter(top, 0.3, 1.0) < top - 0.5);
        QVERIFY(speedAfter(top, 0.6, 1.0) < speedAfter(top, 0.3, 1.0));
        QVERIFY(speedAfter(top, 0.3, 3.0) < speedAfter(top, 0.3, 1.0) - 2.0);
        QVERIFY(speedAfter(0.0, 0.6, 1.5) < speedAfter(0.0, 0.0, 1.5) - 5.0);
    }

    void pastItsGripItOversteers()
    {
        const auto steered = [](const Spec& spec, double speed, double steer) {
            return handled(spec, speed, 0.4, {.throttle = 1.0, .steer = steer});
        };
        QCOMPARE(steered(usual(), 300.0, 0.7).oversteer, 0.0);
        QVERIFY(steered(usual(), 300.0, 0.9).oversteer > 0.0);
        QVERIFY(slipOf(steered(usual(), 300.0, 1.0)) > 1.2 * slipOf(steered(usual(), 300.0, 0.9)));
        QVERIFY(slipOf(steered(usual(), 300.0, 1.0)) > 2.0 * slipOf(steered(usual(), 300.0, 0.7)));
        QCOMPARE(steered(usual(), 100.0, 1.0).oversteer, 0.0);
        QCOMPARE(steered(with(&Spec::grip, 1.4), 300.0, 1.0).oversteer, 0.0);
        QCOMPARE(steered(with(&Spec::weight, 5.0), 300.0, 1.0).oversteer, 0.0);
    }

    void strafingShiftsAndTiltsAtAGrowingCost()
    {
        Flight flight(oval({}, "width = 100"), {100.0}, 200.0);
        const Craft& craft = flight.fly(1.0, {.throttle = 1.0, .right = 1.0}).craft;
        VERIFY_NEAR(craft.position.y, -24.0, 2.0);
        VERIFY_NEAR(craft.forward.y, 0.0, 1e-3);
        QVERIFY(craft.pose().right().z < -0.3);

        Spec coasting = with(&Spec::deceleration, 0.0);
        const auto kept = [&](double seconds) {
            return handled(coasting, 200.0, seconds, {.left = 1.0}).speed() / 200.0;
        };
        QVERIFY(kept(1.0) < 1.0 && kept(1.0) > 0.97);
        QVERIFY(kept(2.0) / kept(1.0) < kept(1.0) - 0.01);

        QCOMPARE(handled(usual(), 0.0, 1.0, {.right = 1.0}).strafe, 0.0);
        QCOMPARE(handled(usual(), 200.0, 1.0, {.left = 1.0, .right = 1.0}).strafe, 0.0);
        const Craft leaning = handled(usual(), 200.0, 0.5, {.left = 1.0});
        QVERIFY(handled(usual(), -1.0, 0.1, {.right = 1.0}, leaning).strafe < 0.0);
        QCOMPARE(handled(usual(), -1.0, 0.1, {.right = 1.0}, leaning).strafeTime, 0.0);
    }

    void aQuickTurnMultipliesTheTurnAndSlides()
    {
        const Craft plain = handled(usual(), 250.0, 0.6, {.throttle = 1.0, .steer = 0.6});
        const Craft quick = handled(usual(), 250.0, 0.6, {.throttle = 1.0, .steer = 0.6, .left = 1.0, .right = 1.0});
        VERIFY_NEAR(turnOf(quick) / turnOf(plain), race::quickTurnFactor, 0.1);
        QVERIFY(slipOf(quick) > 4.0 * slipOf(plain));
        QVERIFY(quick.speed() < plain.speed() - 3.0);
    }

    void aBoostSpendsEnergyOnceWhileItLasts()
    {
        const Held boosting{.throttle = 1.0, .boost = 1.0};
        const Spec spec = usual();
        VERIFY_NEAR(handled(spec, 0.0, 0.2, boosting).speed(), 0.4 * spec.acceleration, 0.1);
        const Craft during = handled(spec, spec.topSpeed, spec.boostTime - 0.1, boosting);
        QVERIFY(during.speed() > 1.15 * spec.topSpeed);
        QCOMPARE(during.energy, 1.0 - spec.boostCost);
        VERIFY_NEAR(handled(spec, -1.0, 15.0, thrust, during).speed(), spec.topSpeed, 0.1);
        QVERIFY(!handled(spec, 100.0, 0.1, boosting, {.energy = 0.1}).isBoosted());
    }

    void padsAndStripsWorkWhereTheyLie()
    {
        const Document document = oval(
            "[boost_pad.b]\ncircuit = 'c'\nat = 200\nlength = 10\n[recharge_strip.s]\ncircuit = 'c'\nat = 100\nacross_percent = 100\n");
        Flight middle(document, {100.0}, 550.0);
        Flight side(document, {100.0, 0.9}, 200.0);
        middle.craft.energy = side.craft.energy = 0.5;
        QVERIFY(middle.fly(0.6, thrust).craft.isBoosted());
        QVERIFY(!side.fly(0.6, thrust).craft.isBoosted());
        QCOMPARE(middle.craft.energy, 0.5);
        QVERIFY(side.craft.energy > 0.7);
    }

    void wallsAndOtherCraftCostEnergy()
    {
        Flight flight(oval(), {100.0}, 280.0);
        flight.fly(1.0, {.throttle = 1.0, .steer = 1.0});
        QVERIFY(flight.incidents.impact > 30.0 && flight.craft.energy < 0.95);
        QVERIFY(flight.craft.speed() > 150.0);

        Craft light{.velocity = {0, 260, 0}};
        Craft heavy{.position = {0, 5, 0}, .velocity = {0, 200, 0}};
        race::collide(light, usual(), heavy, with(&Spec::weight, 3.9));
        QVERIFY(light.velocity.y < heavy.velocity.y);
        VERIFY_NEAR(light.velocity.y + 3.0 * heavy.velocity.y, 860.0, 1e-9);
        QVERIFY(light.energy < heavy.energy && heavy.energy < 1.0);
    }

    void itLiftsOffOnlyWhereThatIsAllowed()
    {
        const auto fliesOver = [](const QByteArray& more, double speed) {
            Flight flight(withPoint(oval(more), 1, [](Object& point) { point.set(race::types().point.height, 330.0); }),
                          {800.0}, speed);
            flight.spec.topSpeed = speed;
            return flight.fly(4.0, thrust, [&] { return flight.craft.isFlying(); }).craft.isFlying();
        };
        const QByteArray crest = "[crest.k]\ncircuit = 'c'\nat = 850\nlength = 400\n";
        QVERIFY(fliesOver(crest, 400.0));
        QVERIFY(!fliesOver(crest, 150.0));
        QVERIFY(!fliesOver({}, 400.0));
    }

    void inTheAirItCanOnlyTurnAndPitch()
    {
        Flight start(oval(leap), {400.0}, 250.0);
        start.fly(2.0, thrust, [&] { return start.craft.isFlying(); });
        const auto after = [&](const Held& held) { return Flight(start).fly(0.4, held).craft; };
        QVERIFY(after({}).isFlying());
        QCOMPARE(after({.throttle = 1.0, .right = 1.0, .boost = 1.0}).position, after({}).position);
        QVERIFY(after({.steer = 1.0}).position.y < -2.0);
        QCOMPARE(after({.steer = 1.0, .left = 1.0, .right = 1.0}).forward, after({.steer = 1.0}).forward);
        QVERIFY(after({.pitch = 1.0}).velocity.z > after({}).velocity.z + 3.0);
        QVERIFY(after({.pitch = -1.0}).velocity.z < after({}).velocity.z - 3.0);
        QCOMPARE(after({.pitch = 1.0}).pitch, race::mostPitch);
        Flight landing = start;
        landing.fly(3.0, thrust, [&] { return !landing.craft.isFlying(); });
        QVERIFY(!landing.incidents.isLost && landing.craft.spot.along > 600.0 && landing.craft.speed() > 230.0);
    }

    void itLevelsAndFallsAsItsTakeOffSays()
    {
        const auto falling = [](double speed) {
            Document document = oval({}, "edges = 'open', roll_deg = 120");
            for (int point = 0; point < 14; ++point)
                document =
                    withPoint(document, point, [](Object& each) { each.set(race::types().point.height, 900.0); });
            Flight flight(document, {100.0, 0.98}, speed);
            flight.fly(0.3, {.right = 1.0}, [&] { return flight.craft.isFlying(); });
            const double early = flight.fly(0.5, {}).craft.velocity.z;
            return std::pair(early, flight.fly(5.0, {}).craft);
        };
        const auto [early, fast] = falling(300.0);
        VERIFY_NEAR(fast.normal.z, 1.0, 1e-3);
        VERIFY_NEAR(fast.velocity.z, -fast.fallSpeed, 3.0);
        QVERIFY(early < 0.0 && early > 0.6 * fast.velocity.z);
        QVERIFY(falling(100.0).second.velocity.z > 0.7 * fast.velocity.z);
    }
};

WAYWRIGHT_TEST(CraftTest)

} // namespace ww::test

#include "CraftTest.moc"
