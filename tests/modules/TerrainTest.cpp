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
            selectTiles(*world.ground(), world.ground()->pointAt(under) + Vec3(0, 0, 3), 1.6);
        const auto covers = [](const TileKey& key, const Vec2& xy) {
            return glm::floor(xy / key.size()) == Vec2(key.x, key.y);
        };
        for (int step = 0; step < 100; ++step) {
            const Vec2 xy = under + turnedClockwise({3.0 * step * step, 0.0}, step);
            QCOMPARE(std::ranges::count_if(keys, [&](const TileKey& key) { return covers(key, xy); }), 1);
        }
        QCOMPARE(std::ranges::find_if(keys, [&](const TileKey& key) { return covers(key, under); })->level, 0);
    }

    void anEditRebuildsOnlyWhatItTouches()
    {
        Document document = straightLine("[marker.m]\n");
        const World first(registry(), document);
        document.put(document.find("m").set(markerType().x, 5.0));
        QCOMPARE(World(registry(), document, &first).ground(), first.ground());

        const std::vector<TileKey> keys{{2, 1, 0}, {2, 1, 40}};
        const TileSet before = buildTiles(*first.ground(), keys, -1);
        document.remove({"line"});
        const TileSet after = buildTiles(*World(registry(), document, &first).ground(), keys, -1, before);
        QVERIFY(after[0] != before[0]);
        QCOMPARE(after[1], before[1]);
    }

    void theStreamerEndsWithTheNewestGround()
    {
        TileStreamer streamer;
        for (const QByteArray lift : {"10", "20", "30"})
            streamer.update(worldOf("[scale_bias.n]\nbias = " + lift + '\n').ground(), {0, 0, 5000}, {1.0, -1});
        QTRY_VERIFY_WITH_TIMEOUT(streamer.isSettled(), 60'000);
        QVERIFY(!streamer.tiles().empty());
        for (const TilePtr& tile : streamer.tiles())
            QCOMPARE(tile->origin.z, 30.0);
    }
};

WAYWRIGHT_TEST(TerrainTest)

} // namespace ww::test

#include "TerrainTest.moc"
