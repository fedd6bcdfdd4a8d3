#include "rail/layout/Building.h"
#include "support/Fixtures.h"
#include "support/Tests.h"
#include "terrain/Erosion.h"
#include "terrain/Tile.h"
#include "world/Landscapes.h"

namespace ww::test {

class GroundLayersTest : public QObject
{
    Q_OBJECT

    static GroundPtr groundOf(const QByteArray& text, const QByteArray& output = {})
    {
        return World(registry(), *parse("[terrain_output.out]\nground = 'n'\n" + output + '\n' + text)).ground();
    }
    static QByteArray stroke(const QByteArray& id, const QByteArray& values)
    {
        return "[stroke." + id + "]\npoints = [{ id = 'a' }, { id = 'b', x = 1000 }]\n" + values + '\n';
    }
    /// Level ground with a hill, or a hollow, 2500 m east.
    static QByteArray bump(int height)
    {
        return "[region_mask.m]\nx = 2500\nradius = 150\nfalloff = 60\n[scale_bias.n]\nground = 'm'\nscale = "
               + QByteArray::number(height) + '\n';
    }
    static inline const QByteArray line = "[track.line]\npoints = [{ id = 'a' }, { id = 'b', x = 5000 }]\n";

private Q_SLOTS:
    void masksFollowHeightSlopeAndPlace()
    {
        // Stripes of this size rise and fall by 45°.
        const QByteArray stripes = "[cylinders.g]\nheight = 250\nfeature_size = 1000\n";
        const auto at = [&](const QByteArray& mask, double x) { return groundOf(stripes + mask)->heightAt({x, 0.0}); };
        QCOMPARE(at("[height_mask.n]\nground = 'g'\nlow = 100\n", 100.0), 1.0);
        QCOMPARE(at("[height_mask.n]\nground = 'g'\nlow = 100\n", 160.0), 0.5);
        QCOMPARE(at("[slope_mask.n]\nground = 'g'\nlow_deg = 44\nhigh_deg = 46\n", 100.0), 1.0);
        QCOMPARE(at("[slope_mask.n]\nground = 'g'\nlow_deg = 51\n", 100.0), 0.0);
        QCOMPARE(at("[region_mask.n]\nlength = 2000\n", 1900.0), 0.5);
    }

    void aGraphThatWouldTakeForEverIsRefused()
    {
        QByteArray text = "[terrain_output.out]\nground = 'n30'\n[perlin.n0]\n";
        for (int i = 1; i <= 30; ++i)
            text += "[slope_mask.n" + QByteArray::number(i) + "]\nground = 'n" + QByteArray::number(i - 1) + "'\n";
        VERIFY_CONTAINS(messagesOf(World(registry(), *parse(text)).problems()), "too long");
    }

    void frostLosesNothingAndRainOnlyTakes()
    {
        Grid spike(41, 41);
        spike.at(20, 20) = 100.0F;
        erodeByFrost(spike, 5.0, 1.0);
        VERIFY_NEAR(std::accumulate(spike.values.begin(), spike.values.end(), 0.0), 100.0, 0.01);
        QVERIFY(spike.at(20, 20) < 15.0F);

        const QByteArray hills = "\nheight = 200\n";
        const GroundPtr fresh = groundOf("[perlin.n]" + hills);
        const GroundPtr worn = groundOf("[hydraulic_erosion.n]\nground = 'g'\ncells = 64\n[perlin.g]" + hills);
        double taken = 0.0;
        for (int i = -100; i < 100; ++i)
            taken += (fresh->heightAt({i * 20.0, 50.0}) - worn->heightAt({i * 20.0, 50.0})) / 200.0;
        QVERIFY(taken > 5.0);
        QCOMPARE(worn->heightAt({4100.0, 0.0}), fresh->heightAt({4100.0, 0.0}));
    }

    void strokesApplyInTheirOrderAndSurviveNewNoise()
    {
        const QByteArray strokes =
            stroke("z", "order = 1\nbrush = 'ramp'\nheight = 10\nend_height = 30") + stroke("a", "order = 2\nby = 7");
        for (const QByteArray seed : {"1", "2"}) {
            const QByteArray noise = "[perlin.n]\nseed = " + seed + '\n';
            VERIFY_NEAR(groundOf(noise + strokes)->heightAt({250.0, 0.0}), 22.0, 1e-9);
            QCOMPARE(groundOf(noise + strokes)->heightAt({250.0, 151.0}), groundOf(noise)->heightAt({250.0, 151.0}));
        }
    }

    void smoothingTakesAwayBumpsButNotHills()
    {
        const GroundPtr ground =
            groundOf("[cylinders.b]\nheight = 5\nfeature_size = 110\n[scale_bias.n]\nground = 'b'\nbias = 300\n"
                     + stroke("s", "brush = 'smooth'"));
        for (const double x : {440.0, 495.0})
            VERIFY_NEAR(ground->heightAt({x, 0.0}), 300.0, 1.0);
    }

    void treesFollowPaintMoistureAndWater()
    {
        const auto hasTrees = [](const QByteArray& output, const QByteArray& more = {}) {
            const QByteArray rule = "[scatter.trees]\nmodels = [{ id = 'a' }]\nper_hectare = 150\nwhere = 'woods'\n";
            return !buildTile(*groundOf("[const.n]\n" + rule + more, output), {1, 3, 0}, {.sight = 50.0})
                        ->stands.empty();
        };
        QVERIFY(hasTrees("forest_percent = 100"));
        QVERIFY(!hasTrees("forest_percent = 100", stroke("s", "brush = 'paint'")));
        QVERIFY(hasTrees("forest_percent = 0", stroke("s", "brush = 'paint'\nmaterial = 'forest'")));
        QVERIFY(!hasTrees("forest_percent = 100\nsea_level = 1"));
        QVERIFY(!hasTrees("forest_percent = 100\nmoisture = 'dry'", "[const.dry]\nheight = -1\n"));
        QVERIFY(!hasTrees("forest_percent = 100\ntemperature = 'cold'", "[const.cold]\nheight = -10\n"));
    }

    void aLakeFillsItsHollowAndSaysIfItRunsOver()
    {
        const QByteArray lake = "[lake.l]\nx = 2500\ndepth = ";
        const GroundPtr ground = groundOf(bump(-20) + lake + "15\n");
        QCOMPARE(ground->topAt({2600.0, 0.0}), -5.0);
        QCOMPARE(ground->heightAt({2600.0, 0.0}), -20.0);
        QCOMPARE(ground->waters().levelAt({3000.0, 0.0}), -infinity);
        VERIFY_CONTAINS(messagesOf(groundOf(bump(-20) + lake + "25\n")->waters().problems()), "runs over");
        QCOMPARE(groundOf(bump(-20) + lake + "25\n")->topAt({3000.0, 0.0}), 0.0);
    }

    void aBeachFadesOutWithoutSteps()
    {
        const GroundPtr ground = groundOf(bump(-20) + "[lake.l]\nx = 2500\nreach = 500\ndepth = 19\n");
        const auto depthAt = [&](double x) {
            return std::max(ground->waters().levelAt({x, 30.0}) - ground->heightAt({x, 30.0}), -5.0);
        };
        QCOMPARE(depthAt(2500.0), 19.0);
        QCOMPARE(depthAt(2990.0), -5.0);
        for (int x = 2500; x < 2990; ++x)
            QVERIFY2(std::abs(depthAt(x + 1.0) - depthAt(x)) < 1.0, QByteArray::number(x));
    }

    void aBridgeLeavesItsValleyAndALineKeepsOutOfTheSea()
    {
        const QByteArray bridge = "[bridge.b]\nline = 'line'\nat = 2500\nlength = 500\n";
        QVERIFY(groundOf(bump(-60) + line)->heightAt({2500.0, 0.0}) > -40.0);
        const World world(registry(), *parse("[terrain_output.out]\nground = 'n'\n" + bump(-60) + line + bridge));
        QCOMPARE(world.ground()->heightAt({2500.0, 0.0}), -60.0);
        QVERIFY(world.bounds({"b"}).low.z < -60.0 && world.path("line")->mapPoint(2500.0).height > 0.0);
        QVERIFY(groundOf(bump(-60) + line, "sea_level = 3")->heightAt({2500.0, 0.0}) > 6.0);
    }

    void aPassingLoopStaysLevelWithALineOnABridge()
    {
        Document document = *parse("[terrain_output.out]\nground = 'n'\n" + bump(-60) + line
                                   + "[bridge.b]\nline = 'line'\nat = 2600\nlength = 700\n");
        VERIFY_OK(rail::addPassingLoop(document, "line", 2300.0, "Loop"));
        const World world(registry(), document);
        const Path& loop = *world.path(named(document, "Loop").id());
        for (const double share : {0.0, 0.5, 1.0}) {
            const MapPoint place = loop.mapPoint(share * loop.length());
            VERIFY_NEAR(place.height, world.path("line")->mapPoint(place.xy.x).height, 0.1);
        }
    }

    void aTunnelLeavesItsHillAndIsOpenAtItsMouth()
    {
        const QByteArray hill = "[terrain_output.out]\nground = 'n'\n" + bump(150) + line;
        VERIFY_CONTAINS(messagesOf(World(registry(), *parse(hill)).problems()), "Place a tunnel");
        const World world(registry(), *parse(hill + "[tunnel.t]\nline = 'line'\nat = 2500\nlength = 430\n"));
        QCOMPARE(messagesOf(world.problems()), "");
        QCOMPARE(world.ground()->heightAt({2500.0, 0.0}), 150.0);
        const auto isOpened = [&](double x) {
            return buildTile(*world.ground(), {0, static_cast<int>(x / 32.0), 0}, {})->triangles->size()
                   < buildTile(*world.ground(), {0, 0, 99}, {})->triangles->size();
        };
        QVERIFY(isOpened(2296.0));
        QVERIFY(!isOpened(2500.0));
    }

    void everyLandscapeIsSoundAndKeepsTheTrack()
    {
        for (const Landscape& landscape : landscapes()) {
            Document document = straightLine();
            VERIFY_OK(useLandscape(document, registry().schema(), landscape.key));
            const World world(registry(), document);
            QVERIFY2(!hasErrors(world.problems()) && !messagesOf(world.problems()).contains("no key"),
                     qPrintable(messagesOf(world.problems())));
            QVERIFY(world.path("line"));
            QVERIFY(world.ground()->heightAt({333.0, 2222.0}) != world.ground()->heightAt({-777.0, 1111.0}));
        }
    }
};

WAYWRIGHT_TEST(GroundLayersTest)

} // namespace ww::test

#include "GroundLayersTest.moc"
