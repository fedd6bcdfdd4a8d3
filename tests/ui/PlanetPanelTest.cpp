#include "planet/ExplorerSystem.h"
#include "planet/editor/Globe.h"
#include "play/Drive.h"
#include "render/Offscreen.h"
#include "support/Descent.h"
#include "ui/Studio.h"

#include <QQuickItem>

namespace ww::test {

class PlanetPanelTest : public QObject
{
    Q_OBJECT

    static LonLat underEye(const Studio& studio)
    {
        const Workspace& workspace = studio.window->workspace();
        return workspace.world()->surface().sphere()->lonLatAt(workspace.eye().position);
    }

    static void typeInto(const Studio& studio, const QString& name, const QString& text)
    {
        click(studio.widget(name));
        press(Qt::Key_A, Qt::ControlModifier);
        typeIn(text);
    }

    static void pick(const Studio& studio, const QString& button, const QString& entry)
    {
        // A button's menu has an event loop of its own.
        QTimer chooser;
        chooser.callOnTimeout([&] {
            if (QApplication::activePopupWidget()) {
                chooser.stop();
                choose(entry);
            }
        });
        chooser.start(10);
        click(studio.widget(button));
    }

    /// Of the pixels that have to show ground or sea, and of the others, how many show the background.
    static std::pair<int, int> telltalesIn(const QImage& picture, const Frame& frame)
    {
        std::pair<int, int> counts;
        for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
            const glm::ivec2 at(pixel % picture.width(), pixel / picture.width());
            const QColor colour = picture.pixelColor(at.x, at.y);
            if (colour.red() < 200 || colour.blue() < 200 || colour.green() > 90)
                continue;
            // Coarse tiles lie a little inside the sphere.
            ++(frame.surface->hit(frame.camera.rayThrough(Vec2(at) + 0.5), -0.05 * frame.altitude()) ? counts.first
                                                                                                     : counts.second);
        }
        return counts;
    }

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("\\.qml")); }

    void aDescentShowsNoHole()
    {
        const World world(registry(), example("blue-planet"));
        const Descent descent(*world.ground());
        const Effort effort{.detail = {.cells = 16}, .leastPixels = 14.0F};
        Offscreen screen({320, 180});
        TileStreamer streamer;
        streamer.update(world.ground(), descent.at(0.0).position, effort.detail);
        WAIT_UNTIL(streamer.isSettled());
        const auto telltales = [&](const Pose& eye, const TileSet& tiles) {
            Frame frame{{eye, {320.0, 180.0}}, world, tiles, world.startingScene(), {}, effort};
            frame.telltale = Colour(1.0F, 0.0F, 1.0F);
            screen.draw(frame);
            return telltalesIn(screen.picture(), frame);
        };
        // It does not wait for the tiles, so most pictures are of a set that is on its way.
        int sky = 0;
        for (int step = 0; step <= 80; ++step) {
            streamer.update(world.ground(), descent.at(step / 80.0).position, effort.detail);
            QCoreApplication::processEvents();
            const auto [holes, background] = telltales(descent.at(step / 80.0), streamer.tiles());
            QVERIFY2(holes == 0, qPrintable(QString("%1 pixels at step %2").arg(holes).arg(step)));
            sky += background;
        }
        QVERIFY(sky > 10'000);
        // After a leap upwards, the fine tiles are still there, and are tiny.
        WAIT_UNTIL(streamer.isSettled());
        const MapPoint foot = world.surface().toMap(descent.at(1.0).position);
        const Pose above = world.surface().poseAt({foot.xy, foot.height + 5000.0}).turned(0.0, -pi / 2.0);
        QCOMPARE(telltales(above, streamer.tiles()).first, 0);
        TileSet torn = streamer.tiles();
        std::erase_if(torn, [](const TilePtr& tile) { return tile->key.x % 2 == 0; });
        QVERIFY(telltales(descent.at(0.5), torn).first > 0);
    }

    void aPlanetIsMadeTunedAndUndone()
    {
        const Studio studio(firstDrive());
        studio.showPanel("Planet");
        pick(studio, "planetKind", "Desert");
        WAIT_UNTIL(studio.window->workspace().world()->cosmos());
        const QImage before = studio.picture();
        typeInto(studio, "planet.seed", "77");
        press(Qt::Key_Return);
        QCOMPARE(planetOf(studio.document()).get(planetTypes().planet.seed), 77);
        QVERIFY(difference(studio.picture(), before) > 0.02);
        click(studio.widget("surprise"));
        QCOMPARE(studio.steps(), 3);
        click(studio.button("undo"));
        click(studio.button("undo"));
        click(studio.button("undo"));
        QVERIFY(!surfaceOf(studio.document())->sphere());
    }

    void aSeaThatFloodsTheSiteIsSpokenOf()
    {
        const Studio studio(planet(PlanetKind::Earth, 6));
        typeInto(studio, "planet.sea_level", "1500\r");
        WAIT_UNTIL(studio.notice().contains("under water"));
    }

    void theNavigatorGoesPlacesAndKeepsViews()
    {
        const Studio studio(planet(PlanetKind::Earth, 6));
        studio.settle();
        typeInto(studio, "goLongitude", "70,5 W");
        typeInto(studio, "goLatitude", "133");
        click(studio.widget("goThere"));
        VERIFY_CONTAINS(studio.notice(), "Latitude");
        typeInto(studio, "goLatitude", "33 s");
        press(Qt::Key_Return);
        WAIT_UNTIL(std::abs(underEye(studio).longitude + 70.5) + std::abs(underEye(studio).latitude + 33.0) < 0.01);

        pick(studio, "views", "Save This View");
        QCOMPARE(studio.object("View 1").get(planetTypes().view.longitude), -70.5);
        WAIT_UNTIL(static_cast<planet::Globe&>(studio.widget("globe")).hasPicture());
        click(Spot(studio.widget("globe")) + QPoint(30, 0));
        WAIT_UNTIL(underEye(studio).longitude > -55.0);
        pick(studio, "views", "View 1");
        WAIT_UNTIL(std::abs(underEye(studio).longitude + 70.5) < 0.01);
        QCOMPARE(studio.widget("goLongitude").property("text"), "70.5° W");

        const double opposite = mapOrigin(studio.document()).value_or(LonLat()).longitude + 220.0;
        typeInto(studio, "goLongitude", QString::number(glm::mod(opposite + 180.0, 360.0) - 180.0) + '\r');
        VERIFY_CONTAINS(studio.notice(), "Bring Daylight Here");
        pick(studio, "views", "Down to the Ground");
        const QImage night = studio.picture();
        QVERIFY(studio.window->workspace().world()->ground()->altitudeOf(studio.window->workspace().eye().position)
                < 3.0);
        QVERIFY(!studio.window->view().sight().project(MapPoint{}));
        pick(studio, "views", "Bring Daylight Here");
        VERIFY_CONTAINS(studio.notice(), "morning here");
        QVERIFY(difference(studio.picture(), night) > 0.9);
    }

    void exploringFliesAndLandsWithoutChangingTheScenario()
    {
        const Studio studio(planet(PlanetKind::Moon, 1));
        studio.settle();
        pick(studio, "explore", "From Here");
        WAIT_UNTIL(studio.window->stage().drive());
        Drive& drive = *studio.window->stage().drive();
        press(Qt::Key_L);
        WAIT_UNTIL(drive.values()["landing"].toBool());
        for (int second = 0; second < 60; ++second)
            drive.advance(1.0);
        QCOMPARE(itemIn(*studio.window, "desk", "altitude")->property("reading"), "On foot");
        QCOMPARE(studio.steps(), 0);
    }
};

WAYWRIGHT_TEST(PlanetPanelTest)

} // namespace ww::test

#include "PlanetPanelTest.moc"
