#include "support/Fixtures.h"
#include "support/Tests.h"
#include "terrain/Tile.h"

namespace ww::test {

class ScatterTest : public QObject
{
    Q_OBJECT

    static World worldOf(const QByteArray& rule, const QByteArray& ground = "[const.n]\n",
                         const QByteArray& output = {})
    {
        return {registry(), *parse("[terrain_output.out]\nground = 'n'\n" + output + '\n' + ground
                                   + "[scatter.s]\nper_hectare = 100\n" + rule + '\n')};
    }

    static std::vector<Plant> plantsIn(const World& world, const Box& area = {Vec3(0.0), Vec3(500, 500, 0)},
                                       double sight = 50.0, double nearest = 0.0)
    {
        std::vector<Plant> all;
        for (const Stand& stand : world.ground()->scatter().standsIn(*world.ground(), area, sight, nearest))
            all.insert(all.end(), stand.plants.begin(), stand.plants.end());
        return all;
    }

    static inline const QByteArray spruces = "models = [{ id = 'a' }]\n";
    /// They rise and fall by 250 m, at 45°.
    static inline const QByteArray stripes = "[cylinders.n]\nheight = 250\nfeature_size = 1000\n";

private Q_SLOTS:
    void densityAndSharesAreAsAsked()
    {
        const World world = worldOf("models = [{ id = 'a', share = 3 }, { id = 'b', model = 'boulder' }]");
        const std::vector<Stand> stands =
            world.ground()->scatter().standsIn(*world.ground(), {Vec3(0.0), Vec3(1000, 1000, 0)}, 50.0);
        VERIFY_NEAR(double(stands.at(0).plants.size()), 7500.0, 200.0);
        VERIFY_NEAR(double(stands.at(1).plants.size()), 2500.0, 200.0);
    }

    void eachRangeHasItsFalloff()
    {
        const auto share = [](const QByteArray& range, const QByteArray& ground = "[const.n]\nheight = 0\n") {
            return double(plantsIn(worldOf(spruces + range, ground)).size()) / 2500.0;
        };
        VERIFY_NEAR(share("height_to = 0"), 1.0, 0.03);
        VERIFY_NEAR(share("height_from = 5"), 0.5, 0.03);
        QCOMPARE(share("height_from = 11"), 0.0);
        VERIFY_NEAR(share("moisture_to_percent = 60"), 0.5, 0.03);
        // At height 0 it is 16 °C, as the tree line is at 900 m.
        VERIFY_NEAR(share("temperature_from_c = 17\ntemperature_falloff_c = 2"), 0.5, 0.03);
        QVERIFY(share("slope_to_deg = 30", stripes) < 0.02);
        QVERIFY(share("slope_from_deg = 44", stripes) > 0.9);
    }

    void placesDependOnNeitherAreaNorSight()
    {
        const World world = worldOf(spruces + "slope_to_deg = 3\ncoverage_percent = 60", "[perlin.n]\n");
        const std::vector<Plant> all = plantsIn(world);
        const std::vector<Plant> few = plantsIn(world, {Vec3(100, 100, 0), Vec3(400, 400, 0)}, 20.0, 400.0);
        QVERIFY(few.size() > 10 && few.size() < all.size() / 4);
        for (const Plant& plant : few)
            QCOMPARE(std::ranges::count(all, plant.xy, &Plant::xy), 1);
    }

    /// A grid of any spacing would make the places add up in phase at its frequency.
    void thereIsNoGrid()
    {
        const std::vector<Plant> all = plantsIn(worldOf(spruces));
        for (int waves = 5; waves < 150; ++waves) {
            Vec2 sum(0.0);
            for (const Plant& plant : all)
                sum += turnedClockwise({1.0, 0.0}, 2.0 * pi * waves * plant.xy.x / 500.0);
            QVERIFY(glm::length(sum) < 3.5 * std::sqrt(all.size()));
        }
    }

    void nothingFloats()
    {
        const World world = worldOf("models = [{ id = 'a', model = 'boulder' }]\nsize_percent = 300", stripes);
        const TilePtr tile = buildTile(*world.ground(), {1, 1, 1}, {.sight = 100.0});
        QVERIFY(tile->stands.at(0).copies.size() > 10);
        for (const TileStand::Copy& copy : tile->stands[0].copies) {
            const Vec3 foot = tile->origin + Vec3(copy.foot);
            const double radius = tile->stands[0].forms.footRadius() * glm::dot(copy.turn, copy.turn);
            QVERIFY(foot.z < world.ground()->heightAt(Vec2(foot) + glm::normalize(Vec2(foot)) * radius) + 0.05);
        }
    }

    void linesWaterAndPlacedModelsAreKeptClear()
    {
        const QByteArray line = "[track.t]\npoints = [{ id = 'a', y = 100 }, { id = 'b', x = 600, y = 100 }]\n";
        const std::vector<Plant> all = plantsIn(
            worldOf(spruces, "[const.n]\n[prop.p]\nmodel = 'boulder'\nsize_percent = 4000\nx = 300\ny = 300\n" + line));
        QVERIFY(all.size() > 2000);
        for (const Plant& plant : all)
            QVERIFY(std::abs(plant.xy.y - 100.0) > 9.0 && glm::distance(plant.xy, Vec2(300.0)) > 35.0);
        QVERIFY(plantsIn(worldOf(spruces, "[const.n]\n", "sea_level = 9000")).empty());
    }

    void aRuleThatCanDoNothingSaysSo()
    {
        VERIFY_CONTAINS(messagesOf(worldOf({}).problems()), "no model");
        VERIFY_CONTAINS(messagesOf(worldOf(spruces + "height_from = 5\nheight_to = 1").problems()), "Swap");
        VERIFY_CONTAINS(messagesOf(worldOf("models = [{ id = 'a', model = 'oak' }]").problems()),
                        "“oak”, which is not");
    }

    void aRowFollowsItsLineAndLeavesOutTunnels()
    {
        const World world(
            registry(),
            straightLine(
                "[row.r]\nline = 'line'\nat = 100\nlength = 400\nspacing = 50\nto_the_right = 8\n[tunnel.t]\nline = 'line'\nat = 300\nlength = 120\n"));
        QList<double> places;
        for (const Instance& instance : world.scene().instances) {
            if (instance.objectId != "r" || instance.nearest > 0.0)
                continue;
            VERIFY_NEAR(instance.pose.position.y, -8.0, 1e-6);
            places << std::round(instance.pose.position.x);
        }
        QCOMPARE(places, (QList<double>{100, 150, 200, 400, 450, 500}));
    }
};

WAYWRIGHT_TEST(ScatterTest)

} // namespace ww::test

#include "ScatterTest.moc"
