#include "render/GroundBuffers.h"
#include "render/Offscreen.h"
#include "support/Fixtures.h"
#include "ui/Hands.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace ww::test {

/// How a planet is drawn: its ground, its sea and its sky.
class HeavensTest : public QObject
{
    Q_OBJECT

    static constexpr QSize size{240, 160};
    static constexpr double orbit = 2e7;
    using Change = std::function<void(Object&, const PlanetType&)>;

    /// It has no clouds, rings or moons but those that `change` gives it.
    static World earth(const Change& change = {})
    {
        const PlanetType& type = planetTypes().planet;
        Document document = planet(PlanetKind::Earth, 6);
        Object sky = planetOf(document).set(type.clouds, 0.0).set(type.moons, 0);
        if (change)
            change(sky, type);
        document.put(sky);
        return {registry(), document};
    }

    static World airless()
    {
        return earth([](Object& sky, const PlanetType& type) { sky.set(type.air, 0.0); });
    }

    static Pose over(const World& world, double altitude, double pitch, const Vec2& xy = Vec2(0.0))
    {
        return world.surface().poseAt({xy, world.ground()->topAt(xy) + altitude}).turned(0.0, glm::radians(pitch));
    }

    /// The place nearest to the middle of the map whose ground is in a range of heights.
    static Vec2 placeWith(const World& world, const Range& heights)
    {
        for (int step = 0;; ++step) {
            const Vec2 xy = turnedClockwise({500.0 * step, 0.0}, step);
            if (const double height = world.ground()->heightAt(xy); height > heights.low && height < heights.high)
                return xy;
        }
    }

    QImage picture(const World& world, const Pose& pose, const Scene& moment = {.hour = 12.0}, double degrees = 50.0)
    {
        const Effort effort{{.cells = 16}};
        const Ground& ground = *world.ground();
        const TileSet tiles = buildTiles(ground, selectTiles(ground, pose.position, effort.detail), effort.detail);
        m_screen->draw(
            {{pose, {size.width(), size.height()}, glm::radians(degrees)}, world, tiles, moment, {}, effort});
        return m_screen->picture();
    }

    static Vec3 colourAt(const QImage& picture, int x, int y)
    {
        const QColor colour = picture.pixelColor(x, y);
        return {colour.red(), colour.green(), colour.blue()};
    }

    static Vec3 meanOf(const QImage& picture)
    {
        return colourAt(picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation), 0, 0);
    }

    static int countIn(const QImage& picture, const std::function<bool(const Vec3&)>& isCounted)
    {
        int count = 0;
        for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel)
            count += int(isCounted(colourAt(picture, pixel % picture.width(), pixel / picture.width())));
        return count;
    }

    static bool isLit(const Vec3& colour) { return colour.g > 40.0; }
    static bool isBlue(const Vec3& colour) { return colour.b > colour.g + 10.0 && colour.b > colour.r + 25.0; }

    std::unique_ptr<Offscreen> m_screen;

private Q_SLOTS:
    void initTestCase() { m_screen = std::make_unique<Offscreen>(size); }
    void cleanupTestCase() { m_screen.reset(); }

    void theAirIsBlueByDayAndRedAtSunset()
    {
        const World world = earth();
        const Pose north = over(world, 2.0, 40.0);
        QVERIFY(isBlue(meanOf(picture(world, north))));
        QVERIFY(!isLit(meanOf(picture(airless(), north))));

        const Pose high = over(world, 3000.0, 0.0);
        const auto sunAt = [&](double hour) {
            return glm::normalize(world.cosmos()->frameOf({}, hour).inverse().position);
        };
        double hour = 12.0;
        while (glm::dot(sunAt(hour), high.up()) > 0.0)
            hour += 0.02;
        const Vec3 glow = meanOf(
            picture(world, Pose::facing(high.position, sunAt(hour), high.up()).turned(0.2), {.hour = hour}, 3.0));
        QVERIFY2(glow.r > glow.b + 25.0, qPrintable(QString("%1 %2").arg(glow.r).arg(glow.b)));
    }

    void fromSpaceTheAirIsAThinBlueRim()
    {
        const World world = earth();
        const double radius = world.surface().sphere()->radius();
        const Pose atLimb = over(world, 400e3, -glm::degrees(std::acos(radius / (radius + 400e3))));
        const QRect justOver(0, size.height() / 2 - 12, size.width(), 8);
        const QImage rim = picture(world, atLimb, {.hour = 12.0}, 10.0);
        QVERIFY(isBlue(meanOf(rim.copy(justOver))) && isLit(meanOf(rim.copy(justOver))));
        QVERIFY(!isLit(meanOf(rim.copy(0, 0, size.width(), 20))));
        QVERIFY(!isLit(meanOf(picture(airless(), atLimb, {.hour = 12.0}, 10.0).copy(justOver))));
    }

    void halfOfItHasNightAndStars()
    {
        const World world = earth();
        const QImage evening = picture(world, over(world, orbit, -90.0), {.hour = 18.5});
        QVERIFY(meanOf(evening.copy(80, 70, 20, 20)).g > 2.0 * meanOf(evening.copy(140, 70, 20, 20)).g);

        const QImage midnight = picture(world, over(world, 2.0, 50.0), {.hour = 0.0}, 20.0);
        QVERIFY(meanOf(midnight).b < 20.0);
        QVERIFY(countIn(midnight, isLit) > 10);
        QVERIFY(difference(picture(world, over(world, 2.0, 50.0), {.hour = 1.0}, 20.0), midnight) > 0.0);
    }

    void cloudsCoverAsMuchAsIsAsked()
    {
        const auto whiteWith = [this](double percent, double altitude, double pitch) {
            const World world = earth([=](Object& sky, const PlanetType& type) { sky.set(type.clouds, percent); });
            return countIn(picture(world, over(world, altitude, pitch)),
                           [](const Vec3& colour) { return colour.r > 140.0 && colour.b - colour.r < 35.0; });
        };
        QVERIFY(whiteWith(50.0, orbit, -90.0) > whiteWith(0.0, orbit, -90.0) + 300);
        QVERIFY(whiteWith(100.0, orbit, -90.0) > whiteWith(50.0, orbit, -90.0) + 300);
        QVERIFY(whiteWith(100.0, 2.0, 60.0) > whiteWith(0.0, 2.0, 60.0) + 5000);
    }

    void ringsLieRoundItAndAMoonStandsInItsSky()
    {
        const World bare = earth();
        const World ringed = earth([](Object& sky, const PlanetType& type) { sky.set(type.rings, 80.0); });
        const Pose far = over(bare, 2.0 * orbit, -90.0);
        QVERIFY(countIn(picture(ringed, far), isLit) > 1.5 * countIn(picture(bare, far), isLit));

        const World world = earth([](Object& sky, const PlanetType& type) { sky.set(type.moons, 1); });
        const Body moon = world.cosmos()->body({0, 1});
        const Vec3 centre = world.cosmos()->frameOf({}, 12.0).toLocal(moon.pose.position);
        const Vec3 sun = world.cosmos()->frameOf({}, 12.0).inverse().position;
        const Vec3 eye = glm::normalize(centre) * orbit + glm::normalize(sun) * 4.0 * orbit;
        const Pose towards = Pose::facing(eye, centre - eye, Vec3(0.0, 0.0, 1.0));
        QVERIFY(countIn(picture(world, towards, {.hour = 12.0}, 3.0), isLit) > 300);
        QVERIFY(countIn(picture(bare, towards, {.hour = 12.0}, 3.0), isLit) < 50);
    }

    void aCoastStandsStillWhenSeenFromOrbit()
    {
        const World world = airless();
        const Vec2 offshore = placeWith(world, {-400.0, -300.0});
        for (const double altitude : {400e3, 36e6}) {
            const Pose eye = over(world, altitude, -90.0, offshore);
            const double degrees = altitude < 1e6 ? 50.0 : 8.0;
            const QImage first = picture(world, eye, {.hour = 12.0}, degrees);
            int agreeing = 0;
            int sea = 0;
            for (int pixel = 0; pixel < size.width() * size.height(); pixel += 7) {
                const glm::ivec2 at(pixel % size.width(), pixel / size.width());
                const Camera camera{eye, {size.width(), size.height()}, glm::radians(degrees)};
                const Vec2 xy = world.surface().hit(camera.rayThrough(Vec2(at) + 0.5), 0.0).value_or(MapPoint()).xy;
                sea += 7 * int(world.ground()->heightAt(xy) < 0.0);
                agreeing += 7
                            * int((colourAt(first, at.x, at.y).b > colourAt(first, at.x, at.y).r)
                                  == (world.ground()->heightAt(xy) < 0.0));
            }
            // Ice is bluish too, and tiles are coarse.
            QVERIFY(sea > 0.15 * size.width() * size.height() && sea < 0.85 * size.width() * size.height());
            QVERIFY2(agreeing > 0.85 * size.width() * size.height(), qPrintable(QString::number(agreeing)));
            // Each step rounds every depth anew, and moves nothing by a hundredth of a pixel.
            for (const double step : {0.3, 1.7, 7.1})
                QVERIFY(difference(picture(world, eye.moved({0.0, step, 0.0}), {.hour = 12.0}, degrees), first) < 2e-4);
        }
    }

    void tilesThatComeLateBlendFromTheirParents()
    {
        const World world(registry(), planet(PlanetKind::Moon, 3));
        const Ground& ground = *world.ground();
        const Pose eye = over(world, 2e3, -60.0);
        const TileSet parents = buildTiles(ground, selectTiles(ground, over(world, 60e3, 0.0).position, {}), {});
        std::vector<TileKey> keys;
        for (const TilePtr& tile : parents)
            std::ranges::copy(tile->key.children(), std::back_inserter(keys));
        const TileSet children = buildTiles(ground, keys, {});
        const Scene morning{.hour = 8.0};
        bool isBlending = false;
        const auto shown = [&](const TileSet& tiles, double seconds) {
            Frame frame{{eye, {size.width(), size.height()}}, world, tiles, morning};
            frame.clock = seconds;
            isBlending = m_screen->draw(frame).isBlending;
            return m_screen->picture();
        };
        const QImage before = shown(parents, 10.0);
        const QImage first = shown(children, 10.1);
        QVERIFY(isBlending);
        const QImage between = shown(children, 10.3);
        const QImage after = shown(children, 10.6);
        QVERIFY(!isBlending);
        const auto change = [&](const QImage& picture) {
            double sum = 0.0;
            for (int pixel = 0; pixel < size.width() * size.height(); ++pixel) {
                const auto [y, x] = std::div(pixel, size.width());
                sum += glm::distance(colourAt(picture, x, y), colourAt(before, x, y));
            }
            return sum;
        };
        const double whole = change(after);
        QVERIFY(change(first) < 0.15 * whole);
        QVERIFY(change(between) > 0.25 * whole && change(between) < 0.75 * whole);
    }

    void aTileIsDrawnFromTheBuffersOfOneThatHasGone()
    {
        const World world = airless();
        std::ignore = picture(world, over(world, orbit, -90.0));
        QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
        GroundBuffers buffers;
        const GroundBuffers::Set first = buffers.filledWith(*buildTile(*world.ground(), {0, 1, 1, 2}, {}));
        buffers.giveBack(first);
        QVERIFY(gl.glIsBuffer(first.vertices));
        const GroundBuffers::Set second = buffers.filledWith(*buildTile(*world.ground(), {0, 5, 9, 2}, {}));
        QCOMPARE(second.vertices, first.vertices);
        buffers.giveBack(second);
    }

    void levelGroundHasNoContoursEvenOnAnAsteroid()
    {
        const World world(
            registry(),
            *parse("shape = 'sphere'\nradius_km = 3\n[terrain_output.out]\nground = 'n'\n[const.n]\nheight = 10\n"));
        const Pose eye = over(world, 9e3, -90.0);
        const TileSet tiles =
            buildTiles(*world.ground(), selectTiles(*world.ground(), eye.position, {}), {.cells = 64});
        const Scene noon{.hour = 12.0};
        const auto shown = [&](bool hasContours) {
            Frame frame{{eye, {size.width(), size.height()}}, world, tiles, noon};
            frame.hasContours = hasContours;
            m_screen->draw(frame);
            return m_screen->picture();
        };
        QCOMPARE(contourStep(9e3), 20.0);
        // At its rim, a pixel spans many heights.
        QVERIFY(difference(shown(true), shown(false)) < 0.005);
    }

    void theClimateChoosesTheGroundAndWhatGrowsOnIt()
    {
        const auto seen = [this](double warmth, double wetness) {
            Document document = planet(PlanetKind::Earth, 6);
            Recipe recipe = Recipe::of(PlanetKind::Earth, 6);
            std::tie(recipe.warmth, recipe.wetness) = std::pair(warmth, wetness);
            recipe.planet.set(planetTypes().planet.clouds, 0.0);
            usePlanet(document, recipe, mapOrigin(document));
            const World world(registry(), document);
            const Ground& ground = *world.ground();
            const TileDetail detail{.sight = 22.0};
            std::size_t trees = 0;
            for (const TilePtr& tile :
                 buildTiles(ground, selectTiles(ground, over(world, 2.0, 0.0).position, detail), detail)) {
                for (const TileStand& stand : tile->stands)
                    trees += stand.size > 6.0 ? stand.copies.size() : 0;
            }
            return std::pair(meanOf(picture(world, over(world, 500.0, -90.0))), trees);
        };
        const auto [grass, many] = seen(0.0, 65.0);
        const auto [sand, inDesert] = seen(0.0, 0.0);
        const auto [snow, inCold] = seen(-45.0, 65.0);
        QVERIFY(grass.g > grass.r && grass.g > grass.b);
        QVERIFY(sand.r > sand.g && sand.g > sand.b);
        QVERIFY(snow.r > 170.0 && snow.b > 170.0);
        QVERIFY(many > 500 && inDesert < many / 10 && inCold < many / 10);
    }

    void theSeaIsDarkerWhereItIsDeep()
    {
        const World world = earth();
        const Vec3 shelf = meanOf(picture(world, over(world, 30.0, -70.0, placeWith(world, {-12.0, -6.0}))));
        const Vec3 deep = meanOf(picture(world, over(world, 30.0, -70.0, placeWith(world, {-9000.0, -1000.0}))));
        QVERIFY(isBlue(deep));
        QVERIFY(shelf.g > deep.g + 25.0);
    }

    void wavesRollNearTheEyeAndAreGoneFromAfar()
    {
        const World world = earth();
        const Vec2 sea = placeWith(world, {-9000.0, -1000.0});
        const auto change = [&](double altitude, double from, double to) {
            const Pose eye = over(world, altitude, -20.0, sea);
            return difference(picture(world, eye, {.seconds = from, .hour = 12.0}),
                              picture(world, eye, {.seconds = to, .hour = 12.0}));
        };
        QVERIFY(change(2.0, 0.0, 1.0) > 0.02);
        QVERIFY(change(2.0, 599.999, 600.0) < 0.001);
        QCOMPARE(change(20e3, 0.0, 1.0), 0.0);
    }
};

WAYWRIGHT_TEST(HeavensTest)

} // namespace ww::test

#include "HeavensTest.moc"
