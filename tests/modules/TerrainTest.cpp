#include "support/Fixtures.h"
#include "support/Tests.h"
#include "terrain/Nodes.h"
#include "terrain/TileStreamer.h"

namespace ww::test {

class TerrainTest : public QObject
{
    Q_OBJECT

    static World worldOf(const QByteArray& nodes)
    {
        return {registry(), *parse("[terrain_output.out]\nground = 'n'\n" + nodes)};
    }

private Q_SLOTS:
    void nodesCombine()
    {
        const QByteArray levels =
            "[scale_bias.ten]\nbias = 10\n[scale_bias.thirty]\nground = 'ten'\nscale = 2\nbias = 10\n";
        const auto height = [&](const QByteArray& node) {
            return worldOf(levels + node).ground()->heightAt(Vec2(0.0));
        };
        const QByteArray select = "[select.n]\nlow = 'ten'\nhigh = 'thirty'\nguide = 'ten'\nblend = 5\nthreshold = ";
        QCOMPARE(height("[add.n]\nfirst = 'ten'\nsecond = 'thirty'\n"), 40.0);
        QCOMPARE(height(select + "0\n"), 30.0);
        QCOMPARE(height(select + "10\n"), 20.0);
        QCOMPARE(height(select + "20\n"), 10.0);
    }

    void aLoopInAFileIsAnError()
    {
        VERIFY_CONTAINS(messagesOf(worldOf("[scale_bias.n]\nground = 'm'\n[scale_bias.m]\nground = 'n'\n").problems()),
                        "error");
    }

    void theGroundMakesWayForATrack()
    {
        const World world(registry(), firstDrive());
        const PathPtr line = world.path(named(world.document(), "Valley line").id());
        for (int metres = 0; metres < line->length(); metres += 37) {
            const MapPoint rail = line->mapPoint(metres);
            VERIFY_NEAR(world.ground()->heightAt(rail.xy), rail.height - 0.75, 0.1);
        }
    }

    void tilesCoverTheGroundOnceAndAreFinestAtTheEye()
    {
        const World world = worldOf("[perlin.n]\n");
        const Vec2 under(12345.0, -777.0);
        const std::vector<TileKey> keys =
            selectTiles(*world.ground(), world.ground()->pointAt(under) + Vec3(0, 0, 3), {});
        const auto covers = [](const TileKey& key, const Vec2& xy) {
            return glm::floor(xy / key.size()) == Vec2(key.x, key.y);
        };
        for (int step = 0; step < 100; ++step) {
            const Vec2 xy = under + turnedClockwise({3.0 * step * step, 0.0}, step);
            QCOMPARE(std::ranges::count_if(keys, [&](const TileKey& key) { return covers(key, xy); }), 1);
        }
        QCOMPARE(std::ranges::find_if(keys, [&](const TileKey& key) { return covers(key, under); })->level, 0);
    }

    /// With the blending that the shader does, so that there is no crack, no seam in the light, and no popping.
    void neighboursAndParentsShowTheSameGround()
    {
        const World world(registry(), firstDrive());
        const Ground& ground = *world.ground();
        const TileDetail detail;
        const Vec3 eye =
            world.path(named(world.document(), "Valley line").id())->frame(1234.0).position + Vec3(0, 0, 3);
        const auto placeOf = [](const Tile& tile, const GroundVertex& vertex) {
            return tile.origin + Vec3(vertex.position);
        };
        struct Shown {
            double height;
            glm::vec3 normal;
        };
        std::map<std::pair<long, long>, Shown> shown;
        int shared = 0;
        for (const TilePtr& tile : buildTiles(ground, selectTiles(ground, eye, detail), detail)) {
            const TileKey& key = tile->key;
            const TilePtr parent = buildTile(ground, {key.level + 1, key.x >> 1, key.y >> 1}, detail);
            const int side = detail.cells + 1;
            for (int i = 0; i < side * side; ++i) {
                const Vec3 place = placeOf(*tile, tile->vertices[i]);
                const double distance =
                    std::max({std::abs(place.x - eye.x), std::abs(place.y - eye.y), ground.altitudeOf(eye)})
                    / key.size();
                const Range range = detail.blendRange(Tiling(ground.surface()), key.level);
                const auto blend = static_cast<float>(glm::smoothstep(range.low, range.high, distance));
                const Shown own{glm::mix(place.z, placeOf(*tile, tile->parents[i]).z, blend),
                                glm::mix(tile->vertices[i].normal, tile->parents[i].normal, blend)};
                const auto [other, isNew] = shown.emplace(std::pair(std::lround(place.x), std::lround(place.y)), own);
                shared += isNew ? 0 : 1;
                VERIFY_NEAR(own.height, other->second.height, 0.01);
                QVERIFY(glm::distance(own.normal, other->second.normal) < 1e-4F);
                if (i % side % 2 == 0 && i / side % 2 == 0) {
                    const int above = ((key.y & 1) * detail.cells + i / side) / 2 * side
                                      + ((key.x & 1) * detail.cells + i % side) / 2;
                    VERIFY_NEAR(placeOf(*tile, tile->parents[i]).z, placeOf(*parent, parent->vertices[above]).z, 0.01);
                }
            }
        }
        QVERIFY(shared > 5000);
    }

    void aGroupIsCompiledForEachUse()
    {
        const QByteArray group =
            "[terrain_group.twice]\nresult = 'sum'\n[add.sum]\nfirst = 'in'\nsecond = 'in'\n[group_input.in]\ngroup = 'twice'\n";
        const World world = worldOf(
            group
            + "[const.c]\nheight = 5\n[group_use.m]\ngroup = 'twice'\ninput_1 = 'c'\n[group_use.n]\ngroup = 'twice'\ninput_1 = 'm'\n");
        QCOMPARE(messagesOf(world.problems()), "");
        QCOMPARE(world.ground()->heightAt(Vec2(0.0)), 20.0);
        QVERIFY(!checkConnection(world.document(), "n", "sum"));
        VERIFY_CONTAINS(messagesOf(worldOf("[terrain_group.g]\nresult = 'n'\n[group_use.n]\ngroup = 'g'\n").problems()),
                        "uses itself");
    }

    void anEditRebuildsOnlyWhatItTouches()
    {
        Document document = straightLine("[marker.m]\n");
        const World first(registry(), document);
        document.put(document.find("m").set(markerType().x, 5.0));
        QCOMPARE(World(registry(), document, &first).ground(), first.ground());

        const std::vector<TileKey> keys{{2, 1, 0}, {2, 1, 40}};
        const TileSet before = buildTiles(*first.ground(), keys, {});
        document.remove({"line"});
        const TileSet after = buildTiles(*World(registry(), document, &first).ground(), keys, {}, before);
        QVERIFY(after[0] != before[0]);
        QCOMPARE(after[1], before[1]);
    }

    void theStreamerEndsWithTheNewestGround()
    {
        TileStreamer streamer;
        for (const QByteArray lift : {"10", "20", "30"})
            streamer.update(worldOf("[scale_bias.n]\nbias = " + lift + '\n').ground(), {0, 0, 5000}, {32});
        QTRY_VERIFY_WITH_TIMEOUT(streamer.isSettled(), 60'000);
        QVERIFY(!streamer.tiles().empty());
        for (const TilePtr& tile : streamer.tiles())
            QCOMPARE(tile->origin.z, 30.0);
    }
};

WAYWRIGHT_TEST(TerrainTest)

} // namespace ww::test

#include "TerrainTest.moc"
