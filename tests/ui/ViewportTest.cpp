#include "editor/tools/Gizmo.h"
#include "path/PathEdits.h"
#include "ui/Studio.h"

#include <QWindow>

namespace ww::test {

class ViewportTest : public QObject
{
    Q_OBJECT

    static Vec2 groundUnder(const Studio& studio, const Spot& spot)
    {
        return studio.window->view().sight().groundAt(toVector(spot.at)).value();
    }
    static double pixelsBetween(const Spot& a, const Spot& b) { return QLineF(a.at, b.at).length(); }
    static Spot gizmo(const Studio& studio, Gizmo::Part part)
    {
        return {studio.viewport(), toPoint(Gizmo(studio.window->view().sight()).pixelOf(part))};
    }

private Q_SLOTS:
    void theCameraKeepsHoldOfTheGround()
    {
        const Studio studio(firstDrive());
        const Spot spot = studio.inView(0.3, 0.7);
        const Vec2 held = groundUnder(studio, spot);
        const Pose start = studio.viewport().camera().pose;

        turnWheel(spot, 3);
        QVERIFY(studio.viewport().camera().pose.position.z < 0.6 * start.position.z);
        QVERIFY(pixelsBetween(studio.onGround(held), spot) < 2.0);

        drag(spot, spot + QPoint(120, 30), {}, Qt::RightButton);
        QVERIFY(glm::dot(studio.viewport().camera().pose.forward(), start.forward()) < 0.9);
        QVERIFY(pixelsBetween(studio.onGround(held), spot) < 2.0);

        drag(spot, spot + QPoint(150, -40), {}, Qt::MiddleButton);
        QVERIFY(pixelsBetween(studio.onGround(held), spot + QPoint(150, -40)) < 2.0);

        const Pose beforeFlight = studio.viewport().camera().pose;
        QTest::keyPress(studio.window->windowHandle(), Qt::Key_D);
        WAIT_UNTIL(beforeFlight.toLocal(studio.viewport().camera().pose.position).x > 50.0);
        QTest::keyRelease(studio.window->windowHandle(), Qt::Key_D);

        turnWheel(spot, 100);
        QVERIFY(studio.window->workspace().world()->ground()->altitudeOf(studio.viewport().camera().pose.position)
                > 1.0);
        QCOMPARE(studio.steps(), 0);
    }

    void framingAndTheTopView()
    {
        const Studio studio(firstDrive());
        click(studio.pin("Local to Vik"));
        press(Qt::Key_F);
        const Box train = studio.window->workspace().world()->bounds(studio.selection().ids());
        QVERIFY(glm::distance(studio.viewport().camera().pose.position, train.centre()) < 250.0);
        click(studio.button("top"));
        VERIFY_NEAR(studio.viewport().camera().pose.forward().z, -1.0, 1e-9);
        VERIFY_NEAR(studio.viewport().camera().pose.up().y, 1.0, 1e-9);
    }

    void theTopViewHasContoursAtRoundHeights()
    {
        const Studio studio(*parse(
            "[terrain_output.out]\nground = 'n'\nforest_percent = 0\n[region_mask.m]\nradius = 100\nfalloff = 900\n"
            "[scale_bias.n]\nground = 'm'\nscale = 60\nbias = 1\n"));
        click(studio.button("top"));
        const QImage picture = studio.picture();
        const Ground& ground = *studio.window->workspace().world()->ground();
        const Camera camera = studio.viewport().camera();
        const double step = contourStep(ground.altitudeOf(camera.pose.position));
        int lines = 0;
        for (int x = 3, y = picture.height() / 2; x < picture.width() - 3; ++x) {
            if (qGray(picture.pixel(x, y))
                > 0.7 * std::min(qGray(picture.pixel(x - 3, y)), qGray(picture.pixel(x + 3, y))))
                continue;
            VERIFY_NEAR(std::remainder(ground.hit(camera.rayThrough({x + 0.5, y + 0.5})).value_or(Vec3(0.0)).z, step),
                        0.0, step / 5.0);
            ++lines;
        }
        QVERIFY(lines >= 2);
        hover(studio.inView(0.4, 0.5));
        VERIFY_CONTAINS(studio.widget("place").property("text").toString(),
                        "Contours: " + displayText(step, Unit::Metre));
    }

    /// What is picked is what is drawn there, at any scale of the screen.
    void aClickOnAModelSelectsAndTintsIt()
    {
        const Studio studio(firstDrive());
        doubleClick(studio.row("Local to Vik"));
        click(studio.inView(0.5, 0.95));
        QCOMPARE(studio.selectedNames(), QStringList());
        const QImage plain = studio.picture();
        // At the height of the windows, because white hardly shows a tint.
        const Vec3 car =
            studio.window->workspace().world()->startingScene().instances.at(3).pose.toWorld({0.0, 0.0, 1.9});
        const Spot spot(studio.viewport(), toPoint(studio.viewport().camera().project(car).value()));
        click(spot);
        QCOMPARE(studio.selectedNames(), QStringList{"Local to Vik"});
        const QRect around(spot.at * studio.viewport().devicePixelRatioF() - QPoint(3, 3), QSize(6, 6));
        QVERIFY(difference(studio.picture().copy(around), plain.copy(around)) > 0.5);
    }

    void clicksAndBoxesSelect()
    {
        const Studio studio(firstDrive());
        click(studio.onLine("Valley line", 2200.0));
        QCOMPARE(studio.selectedNames(), QStringList{"Valley line"});
        press(Qt::Key_Escape);
        drag(studio.pin("Vik entry distant") + QPoint(-30, 90), studio.pin("Vik entry") + QPoint(16, -40));
        QCOMPARE(studio.selectedNames(), (QStringList{"Vik entry", "Vik entry distant"}));
        click(studio.pin("Vik entry"), Qt::ShiftModifier);
        click(studio.pin("Vik"), Qt::ShiftModifier);
        QCOMPARE(studio.selectedNames(), (QStringList{"Vik", "Vik entry distant"}));
    }

    void theGizmoMovesAlongOneAxisAndTurns()
    {
        const Studio studio(straightLine("[marker.m]\nname = 'Flag'\nx = 2500.123\ny = -600.456\n"));
        click(studio.button("top"));
        click(studio.pin("Flag"));
        drag(gizmo(studio, Gizmo::Part::East), gizmo(studio, Gizmo::Part::East) + QPoint(40, 25));
        QVERIFY(studio.object("Flag").get(markerType().x) > 2600.0);
        QCOMPARE(studio.object("Flag").get(markerType().y), -600.456);

        const Spot centre = gizmo(studio, Gizmo::Part::Centre);
        drag(gizmo(studio, Gizmo::Part::Ring), centre + QPoint(-40, -40), Qt::ShiftModifier);
        QCOMPARE(studio.object("Flag").get(markerType().heading), 90.0);
        QCOMPARE(studio.steps(), 2);
    }

    void itDrawsOnlyWhenSomethingChanged()
    {
        const Studio studio(firstDrive());
        const int frames = studio.viewport().framesDrawn();
        hover(studio.pin("Vik"));
        hover(studio.inView(0.5, 0.9));
        click(studio.widget("Filter the outline"));
        typeIn("lia");
        studio.settle();
        QCOMPARE(studio.viewport().framesDrawn(), frames);
        turnWheel(studio.inView(0.5, 0.5), 1);
        studio.settle();
        QVERIFY(studio.viewport().framesDrawn() > frames);
    }
};

WAYWRIGHT_TEST(ViewportTest)

} // namespace ww::test

#include "ViewportTest.moc"
