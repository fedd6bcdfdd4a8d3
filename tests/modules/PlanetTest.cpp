#include "core/Hash.h"
#include "support/Descent.h"
#include "support/Fixtures.h"
#include "support/MeshFile.h"
#include "support/SampleFiles.h"
#include "support/Tests.h"
#include "terrain/TileCover.h"
#include "world/Imports.h"
#include "world/Scenarios.h"

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

namespace ww::test {

class PlanetTest : public QObject
{
    Q_OBJECT

    static Vec3 anyDirection(Random& random)
    {
        return Sphere::directionOf({random.between(-180.0, 180.0), glm::degrees(std::asin(random.between(-1.0, 1.0)))});
    }

    /// The share of the cube that they cover, counting overlaps twice.
    static double shareOf(const TileSet& tiles, const Tiling& tiling)
    {
        double share = 0.0;
        for (const TilePtr& tile : tiles)
            share += std::pow(0.25, tiling.topLevel() - tile->key.level);
        return share / 6.0;
    }

    static bool overlap(const TileSet& tiles, const Tiling& tiling)
    {
        std::set<TileKey> keys;
        for (const TilePtr& tile : tiles)
            keys.insert(tile->key);
        for (TileKey key : keys) {
            while (key.level < tiling.topLevel()) {
                if (keys.contains(key = key.parent()))
                    return true;
            }
        }
        return keys.size() != tiles.size();
    }

private Q_SLOTS:
    void theMapReachesAllRoundAndBack()
    {
        const Sphere plain(500.0, {});
        QCOMPARE(plain.mapAt({1.0, 0.0, 0.0}), Vec2(0.0));
        QCOMPARE(plain.mapAt({-1.0, 0.0, 0.0}), Vec2(pi * 500.0, 0.0));
        Random random(1);
        for (const double radius : {500.0, 1.737e6, 6.371e6}) {
            const Sphere sphere(radius, {random.between(-180.0, 180.0), random.between(-90.0, 90.0)});
            for (int each = 0; each < 200; ++each) {
                const Vec3 direction = anyDirection(random);
                const Vec3 place = sphere.toWorld({sphere.mapAt(direction), 123.0});
                QVERIFY(glm::distance(place, sphere.body().toWorld(direction * (radius + 123.0))) < 1e-4);
                VERIFY_NEAR(sphere.toMap(place).height, 123.0, 1e-6);
                VERIFY_NEAR(
                    glm::dot(sphere.poseAt(sphere.toMap(place)).up(), glm::normalize(place - sphere.body().position)),
                    1.0, 1e-9);
            }
        }
    }

    void cellsDifferLittleInArea()
    {
        const Sphere sphere(6.371e6, {});
        const Tiling tiling(sphere);
        QList<double> areas;
        for (int cell = 0; cell < 32 * 32; ++cell) {
            const auto [along, across] = tiling.sidesOf({tiling.topLevel() - 5, cell % 32, cell / 32, 2});
            areas << glm::length(glm::cross(along, across));
        }
        QVERIFY(std::ranges::max(areas) / std::ranges::min(areas) < 1.42);
    }

    void tilesAndFacesMeetWithTheSameNormals()
    {
        const World world(registry(), planet(PlanetKind::Moon, 3));
        const Tiling tiling(world.surface());
        constexpr int cells = 16;
        struct Edge {
            Vec3 position;
            glm::vec3 normal;
            TileKey key;
        };
        std::vector<Edge> edges;
        for (int each = 0; each < 24; ++each) {
            const TileKey key{tiling.topLevel() - 1, each % 2, each / 2 % 2, each / 4};
            const TilePtr tile = buildTile(*world.ground(), key, {.cells = cells});
            for (int index = 0; index < (cells + 1) * (cells + 1); ++index) {
                if (index % (cells + 1) % cells == 0 || index / (cells + 1) % cells == 0)
                    edges.push_back(
                        {tile->origin + Vec3(tile->vertices[index].position), tile->vertices[index].normal, key});
            }
        }
        for (const Edge& edge : edges) {
            const auto twin = std::ranges::find_if(edges, [&](const Edge& other) {
                return other.key != edge.key && glm::distance(other.position, edge.position) < 1.0;
            });
            QVERIFY(twin != edges.end());
            QVERIFY2(glm::distance(twin->normal, edge.normal) < 0.01F,
                     qPrintable(QString::number(glm::distance(twin->normal, edge.normal))));
        }
    }

    void aSeedGivesTheSameGroundOnAnyNumberOfThreads()
    {
        const auto hashWith = [](int threads, int seed) {
            const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism, std::size_t(threads));
            return tbb::task_arena(threads).execute([seed] {
                const World world(registry(), planet(PlanetKind::Earth, seed));
                const TileDetail detail{.sight = 0.2};
                std::size_t hash = 0;
                for (const TilePtr& tile : buildTiles(
                         *world.ground(),
                         selectTiles(*world.ground(), world.ground()->pointAt({}) + Vec3(0, 0, 50), detail), detail)) {
                    hash = qHashBits(tile->vertices.data(), std::span(tile->vertices).size_bytes(), hash);
                    for (const TileStand& stand : tile->stands)
                        hash = qHashBits(stand.copies.data(), std::span(stand.copies).size_bytes(), hash);
                }
                return hash;
            });
        };
        const std::size_t alone = hashWith(1, 4);
        QCOMPARE(hashWith(2, 4), alone);
        QCOMPARE(hashWith(7, 4), alone);
        QVERIFY(hashWith(2, 5) != alone);
    }

    void aParentStaysUntilAllItsChildrenAreReady()
    {
        const World world(registry(), planet(PlanetKind::Earth, 6));
        const Ground& ground = *world.ground();
        const Tiling tiling(world.surface());
        const Descent descent(ground);
        TileCover cover(world.ground(), {}, buildTiles(ground, selectTiles(ground, descent.at(0.0).position, {}), {}));
        for (int step = 0; step < 700; ++step) {
            const Vec3 eye = descent.at(std::min(step / 200.0, 1.0)).position;
            std::vector<TileKey> wanted = cover.follow(eye, eye);
            wanted.resize(std::min<std::size_t>(wanted.size(), 3));
            cover.add(buildTiles(ground, wanted, {}));
            QVERIFY(shareOf(cover.tiles(), tiling) == 1.0);
            QVERIFY(step % 20 != 0 || !overlap(cover.tiles(), tiling));
        }
        QVERIFY(std::ranges::any_of(cover.tiles(), [](const TilePtr& tile) { return tile->key.level == 0; }));
    }

    void tilesAreWantedNearestAndSoonestFirst()
    {
        const World world(registry(), planet(PlanetKind::Moon, 3));
        const Ground& ground = *world.ground();
        const auto over = [&](const Vec2& xy, double altitude) {
            return world.surface().toWorld({xy, ground.heightAt(xy) + altitude});
        };
        const TileSet high = buildTiles(ground, selectTiles(ground, over({}, 40e3), {}), {});
        const Vec3 eye = over({}, 5e3);
        const auto wanted = [&](const Vec3& soon) {
            std::vector<TileKey> keys = TileCover(world.ground(), {}, high).follow(eye, soon);
            // Not those that take the place of their children, behind the horizon.
            std::erase_if(keys,
                          [&](const TileKey& key) { return std::ranges::count(high, key.parent(), &Tile::key) == 0; });
            return keys;
        };

        const Lookout lookout(ground, eye, {});
        const auto distance = [&](const TileKey& key) { return std::max(lookout.distanceTo(key.parent()), 1.0); };
        const std::vector<TileKey> resting = wanted(eye);
        QVERIFY(distance(resting.front()) < distance(resting.back()));
        QVERIFY(std::ranges::is_sorted(resting, {}, distance));

        const TileKey last = resting.back();
        const Tiling& tiling = lookout.tiling();
        const std::vector<TileKey> heading = wanted(over(tiling.mapAt(last.face, tiling.areaOf(last).centre()), 5e3));
        QVERIFY(std::ranges::is_permutation(heading, resting));
        QVERIFY(std::ranges::find(heading, last) < std::ranges::find_if(heading, [&](const TileKey& key) {
                    return distance(key) > 1.0 && distance(key) < distance(last) && key.level >= last.level;
                }));
    }

    void aTileIsBuiltInTheMemoryOfOneThatHasGone()
    {
        const World world(registry(), planet(PlanetKind::Moon, 3));
        const auto memoryOf = [](const Tile& tile) { return std::set{tile.vertices.data(), tile.parents.data()}; };
        TilePtr tile = buildTile(*world.ground(), {4, 1, 1, 2}, {.cells = 128});
        const auto first = memoryOf(*tile);
        const std::size_t count = tile->vertices.size();
        tile.reset();
        // Had it been freed, these would take it.
        const std::vector others(4, std::vector<GroundVertex>(count));
        QVERIFY(memoryOf(*buildTile(*world.ground(), {4, 9, 5, 2}, {.cells = 128})) == first);
    }

    void groundBehindTheHorizonIsLeftOut()
    {
        const World world(registry(), planet(PlanetKind::Earth, 6));
        const Vec3 eye = world.ground()->pointAt({}) + Vec3(0, 0, 1000);
        const Lookout lookout(*world.ground(), eye, {});
        int hidden = 0;
        for (const TileKey& key : selectTiles(*world.ground(), eye, {})) {
            const double away = glm::length(lookout.tiling().mapAt(key.face, lookout.tiling().areaOf(key).centre()));
            const bool isHidden = lookout.isOverHorizon(key, 9000.0);
            QVERIFY(away > 400e3 || !isHidden);
            QVERIFY(away < 600e3 + 1.5 * lookout.tiling().sizeOf(key) || isHidden);
            hidden += int(isHidden);
        }
        QVERIFY(hidden > 3);
    }

    void theOpenSeaIsFineOnlyForItsCurveAndItsWaves()
    {
        const World world(registry(), planet(PlanetKind::Earth, 6));
        const Ground& ground = *world.ground();
        const Tiling tiling(world.surface());
        const auto cellsUnder = [&](const Vec2& xy) {
            const Lookout lookout(ground, world.surface().toWorld({xy, ground.topAt(xy)}), {});
            const auto distance = [&](const TileKey& key) {
                return glm::distance(Vec2(lookout.placeIn(key)), Vec2(0.5)) + lookout.placeIn(key).z;
            };
            QList<int> cells;
            for (TileKey key = std::ranges::min(lookout.roots(), {}, distance); key.level > 0;) {
                key = std::ranges::min(key.children(), {}, distance);
                const TilePtr tile = buildTile(ground, key, {.cells = 32});
                cells << int(std::sqrt(double(tile->vertices.size() - std::size_t(4) * tile->cells))) - 1;
            }
            return cells;
        };
        Random random(1);
        Vec2 ocean(0.0);
        while (ground.heightAt(ocean) > -3000.0)
            ocean = world.surface().sphere()->mapAt(anyDirection(random));
        const QList<int> sea = cellsUnder(ocean);
        QCOMPARE(sea.first(), 32);
        QCOMPARE(sea.mid(7, 7), QList<int>(7, 8));
        QCOMPARE(sea.last(3), QList<int>(3, 32));
        QCOMPARE(cellsUnder({0.0, 0.0}), QList<int>(tiling.topLevel(), 32));
    }

    void itIsColderTowardsThePolesAndHigherUp()
    {
        const World world(registry(), planet(PlanetKind::Earth, 2));
        const auto temperature = [&](double latitude, double height) {
            double sum = 0.0;
            for (int longitude = 0; longitude < 360; longitude += 10) {
                const Vec2 xy = world.surface().sphere()->mapAt(Sphere::directionOf({double(longitude), latitude}));
                std::vector<Makeup> makeup;
                GroundSample sample = world.ground()->survey({&xy, 1}, 0.0, makeup).front();
                sample.height = height;
                sum += Site(*world.ground(), xy, sample, makeup.front()).temperature();
            }
            return sum / 36.0;
        };
        QVERIFY(temperature(0.0, 0.0) > temperature(45.0, 0.0) + 5.0);
        QVERIFY(temperature(-45.0, 0.0) > temperature(-80.0, 0.0) + 5.0);
        VERIFY_NEAR(temperature(0.0, 0.0) - temperature(0.0, 3000.0), 20.0, 2.0);
    }

    void eachKindAndEachSurpriseIsWithoutProblems()
    {
        for (int kind = 0; kind < planetKinds().size(); ++kind)
            QCOMPARE(messagesOf(World(registry(), planet(PlanetKind(kind))).problems()), "");
        for (int seed = 0; seed < 12; ++seed) {
            Document document = newScenario();
            usePlanet(document, Recipe::surprise(seed));
            const World world(registry(), document);
            QCOMPARE(messagesOf(world.problems()), "");
            QVERIFY(!world.cosmos()->body({}).aspect.isGas);
        }
    }

    void aGlobalFileGivesItsSamplesAndDetailBetweenThem()
    {
        const auto height = [](double longitude, double latitude) {
            return 1500.0 + 1000.0 * std::sin(glm::radians(3.0 * longitude)) * std::cos(glm::radians(latitude));
        };
        const QTemporaryDir home;
        writeGlobe(home.filePath("earth.tif"), height);
        const Result<Imported> imported = importFiles(registry(), newScenario(), {home.filePath("earth.tif")});
        VERIFY_OK(imported);
        const World world(registry(), imported->document);
        QVERIFY(world.cosmos());
        const auto found = [&](double longitude, double latitude) {
            return world.ground()->heightAt(
                world.surface().sphere()->mapAt(Sphere::directionOf({longitude, latitude})));
        };
        double mostDetail = 0.0;
        for (int each = 0; each < 30; ++each) {
            const Vec2 sample(-179.5 + 12 * each + each % 12, -72.5 + 5 * each);
            VERIFY_NEAR(found(sample.x, sample.y), height(sample.x, sample.y), 0.5);
            mostDetail = std::max(
                mostDetail, std::abs(found(sample.x + 0.5, sample.y + 0.5) - height(sample.x + 0.5, sample.y + 0.5)));
        }
        QVERIFY(mostDetail > 50.0 && mostDetail < 1500.0);
        VERIFY_NEAR(found(179.99999, 10.0), found(-179.99999, 10.0), 2.0);
    }

    void systemsFollowFromTheSeedAndCostNothingUntilVisited()
    {
        const World world(registry(), planet(PlanetKind::Earth, 6));
        const Cosmos& cosmos = *world.cosmos();
        const auto orbits = [](const StarSystem& system) {
            QList<double> all;
            for (const Body& body : system.bodies)
                all << body.orbit << body.radius;
            return all;
        };
        QSet<int> kinds;
        for (int index = 0; index < 50; ++index) {
            const auto system = cosmos.system(index * 1999);
            for (const Body& body : system->bodies) {
                kinds << int(body.recipe.kind);
                const Vec3 centre = body.parent < 0 ? Vec3(0.0) : system->bodies[body.parent].pose.position;
                VERIFY_NEAR(glm::distance(body.pose.position, centre) / body.orbit, 1.0, 1e-6);
            }
        }
        QVERIFY(kinds.size() >= 5);
        QCOMPARE(cosmos.groundsMade(), 0);
        QCOMPARE(orbits(*cosmos.system(7)),
                 orbits(*World(registry(), planet(PlanetKind::Earth, 6)).cosmos()->system(7)));
        QVERIFY(orbits(*cosmos.system(7)) != orbits(*cosmos.system(8)));
        QCOMPARE(cosmos.groundOf({7, 1}), cosmos.groundOf({7, 1}));
        QCOMPARE(cosmos.groundsMade(), 1);
    }

    void anExportedGroundIsCurved()
    {
        const World world(
            registry(),
            *parse("shape = 'sphere'\nradius_km = 3\n[terrain_output.out]\nground = 'n'\n[const.n]\nheight = 10\n"
                   "[marker.a]\nx = 400\n[marker.b]\nx = -400\n"));
        const QTemporaryDir home;
        VERIFY_OK(exportAs("gltf", world, home.filePath("a.glb")));
        const MeshFile file(home.filePath("a.glb"));
        for (const Vec2& xy : {Vec2(1.0, 2.0), Vec2(380.0, 11.0)}) {
            QVERIFY(!file.over(xy).empty());
            VERIFY_NEAR(world.surface().toMap({xy, file.over(xy).front().second}).height, 10.0, 0.3);
        }
    }
};

WAYWRIGHT_TEST(PlanetTest)

} // namespace ww::test

#include "PlanetTest.moc"
