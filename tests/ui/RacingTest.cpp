#include "editor/panels/ProfilePlot.h"
#include "editor/tools/PathHandles.h"
#include "play/Drive.h"
#include "plugins/Circuits.h"
#include "ui/Studio.h"
#include "world/runs/Summary.h"

#include <QQuickItem>

#include <deque>

namespace ww::test {

class RacingTest : public QObject
{
    Q_OBJECT

    static const race::Contest& contestOf(const Drive& drive)
    {
        return drive.simulation().system<race::RaceSystem>()->contest();
    }

    static Drive& started(const Studio& studio)
    {
        studio.settle();
        press(Qt::Key_F5);
        WAIT_UNTIL(studio.window->stage().drive());
        return *studio.window->stage().drive();
    }

    static Spot inAir(const Studio& studio, const Vec3& place)
    {
        return {studio.viewport(), toPoint(*studio.viewport().camera().project(place))};
    }

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("\\.qml")); }

    void theControlsOpenAtTheCraft()
    {
        const Studio studio(example("sky-circuit"));
        QVERIFY(actionThatControlsOpenAt().startsWith("craft."));
    }

    void aCircuitWithALoopIsDrawnAndRaced()
    {
        const Studio studio(*parse("[terrain_output.out]\nground = 'flat'\n[const.flat]\nheight = 1\n"));
        click(studio.row("Race circuit", "Library"));
        for (const Vec2& xy : {Vec2(-500, -400), Vec2(0, -420), Vec2(500, -400), Vec2(900, 100), Vec2(500, 700),
                               Vec2(-500, 700), Vec2(-900, 100)})
            click(studio.onGround(xy));
        press(Qt::Key_Return);
        const auto circuit = [&] { return studio.object("Race circuit 1"); };
        QCOMPARE(pointsOf(circuit()).size(), 7);
        QCOMPARE(studio.document().ofType(race::types().craft).size(), 3);
        const auto onLine = [&](double along) {
            return Vec3(Curve(circuit()).position(along), Curve(circuit()).height(along));
        };
        click(studio.row("Vertical loop", "Library"));
        click(inAir(studio, onLine(560.0)));
        QVERIFY(pointsOf(circuit()).size() > 14);
        studio.settle();
        QCOMPARE(messagesOf(studio.window->workspace().world()->problems()), "");

        Drive& drive = started(studio);
        const race::Racer& own = contestOf(drive).racers.front();
        QTest::keyPress(QGuiApplication::focusWindow(), Qt::Key_W);
        WAIT_UNTIL(own.craft.speed() > 60.0);
        QVERIFY(itemIn(*studio.window, "desk", "speed")->property("text").toInt() > 150);
        const QImage upright = studio.viewport().grabFramebuffer();
        WAIT_UNTIL(own.craft.normal.z < -0.5);
        QVERIFY(difference(studio.viewport().grabFramebuffer(), upright) > 0.3);
        QTest::keyRelease(QGuiApplication::focusWindow(), Qt::Key_W);
        press(Qt::Key_O);
        drive.cyclePace();
        drive.cyclePace();
        WAIT_UNTIL(drive.run().isOver());
        VERIFY_CONTAINS(RunSummary::of(drive.simulation()).text(), "You: place");
        QVERIFY(own.finish > 0.0);
    }

    void aPointHasHandlesForItsHeightWidthAndRoll()
    {
        const Studio studio(oval());
        const race::CircuitPointType& type = race::types().point;
        const auto point = [&] { return pointsOf(studio.object("Oval"))[1]; };
        click(studio.row("Oval"));
        click(inAir(studio, {1000, 0, 100}));
        QCOMPARE(studio.selection().points(), QStringList{"p1"});
        const auto pull = [&](int property, const QPoint& by) {
            const Sight sight = studio.window->findChild<EditView*>()->sight();
            const PathHandles handles(sight);
            const Vec2 middle = *sight.project({{1000, 0}, *point().get(type.height)});
            for (int pixel = 0; pixel < 100 * 100; ++pixel) {
                const PathHandles::Handle* handle =
                    handles.at(middle + Vec2(glm::ivec2(pixel % 100 - 50, pixel / 100 - 50)));
                if (handle && handle->number && handle->number->property == property) {
                    const Spot knob(studio.viewport(), toPoint(handle->pixel));
                    return drag(knob, knob + by);
                }
            }
        };
        pull(type.height.index, {0, -12});
        QVERIFY(*point().get(type.height) > 120.0);
        pull(type.width.index, {0, 14});
        QVERIFY(point().get(type.width) > 50.0);
        pull(type.roll.index, {0, -14});
        QVERIFY(point().get(type.roll) > 10.0);
        QCOMPARE(studio.steps(), 3);
        studio.select("section", "Inside a tube");
        QCOMPARE(point().get(type.section), race::Section::Tube);
    }

    void theProfileShowsACircuitAndRaisesItsPoints()
    {
        const Studio studio(oval());
        studio.showPanel("Profile");
        auto& plot = *studio.window->findChild<ProfilePlot*>();
        const Vec2 point(Curve(studio.object("Oval")).knots()[1].distance, 100.0);
        WAIT_UNTIL(QRectF(plot.rect()).contains(plot.toPixel(point)));
        drag({plot, plot.toPixel(point)}, {plot, plot.toPixel(point - Vec2(0.0, 40.0))});
        VERIFY_NEAR(*pointsOf(studio.object("Oval"))[1].get(pointType().height), 60.0, 2.0);
    }

    void theCountdownIsLargeAndTheDisplayLeavesTheCraftInSight()
    {
        const Studio studio(oval("[race.r]\ncircuit = 'c'\nplayers = 2\nfield = 2\n"));
        started(studio);
        press(Qt::Key_W);
        WAIT_UNTIL(studio.widget("banners").isVisible());
        QCOMPARE(studio.widget("banners").property("texts").toStringList().size(), 2);
        press(Qt::Key_Z);
        WAIT_UNTIL(studio.window->findChild<QWidget*>("display"));
        QVERIFY(studio.widget("display").geometry().bottom() < studio.viewport().geometry().center().y());
    }

    void aRaisedPointIsFramed()
    {
        const Vec3 high(1000, 0, 400);
        const Studio studio(
            withPoint(oval(), 1, [&](Object& point) { point.set(race::types().point.height, high.z); }));
        click(studio.row("Oval"));
        click(inAir(studio, high));
        QCOMPARE(studio.selection().points(), QStringList{"p1"});
        press(Qt::Key_F);
        const auto isFramed = [&] {
            const Pose eye = studio.viewport().camera().pose;
            return glm::distance(eye.position, high) < 1000.0
                   && glm::dot(glm::normalize(high - eye.position), eye.forward()) > 0.999;
        };
        WAIT_UNTIL(isFramed());
    }

    void anAddedRaceIsTheOneThatIsPlayed()
    {
        const Studio studio(oval("[race.r]\ncircuit = 'c'\nfield = 2\nstudent = true\n"));
        click(studio.row("Oval"));
        click(studio.widget("addRace"));
        QCOMPARE(contestOf(started(studio)).racers.size(), 12U);
    }

    void checkpointsCanBeMadeMovable()
    {
        const Studio studio(oval());
        click(studio.row("Oval"));
        click(studio.widget("checkpoints"));
        const Object gate = studio.object("Checkpoint 2");
        studio.settle();
        const Spot badge = studio.pin("Checkpoint 2");
        drag(badge, badge + QPoint(20, 0));
        const double along = *distanceAlong(studio.document(), studio.object("Checkpoint 2"));
        QVERIFY(along > *distanceAlong(studio.document(), gate) + 50.0);
        studio.settle();
        QCOMPARE(studio.window->workspace().world()->layer<race::RaceLayer>()->course("c")->gates.at(2).along, along);
    }

    void theScreenIsSplitAmongThePlayers()
    {
        const Studio studio(oval("[race.r]\ncircuit = 'c'\nplayers = 2\nfield = 2\n"));
        const Drive& drive = started(studio);
        QTest::keyPress(QGuiApplication::focusWindow(), Qt::Key_Up);
        WAIT_UNTIL(contestOf(drive).racers[1].distance > 400.0);
        QTest::keyRelease(QGuiApplication::focusWindow(), Qt::Key_Up);
        QVERIFY(contestOf(drive).racers[0].distance < 50.0);
        const QImage picture = studio.viewport().grabFramebuffer();
        const auto hueAt = [&](double across) {
            std::map<int, int> counts;
            for (int y = picture.height() / 2; y < picture.height(); ++y) {
                for (int x = -20; x < 20; ++x) {
                    if (const QColor colour = picture.pixelColor(int(across * picture.width()) + x, y);
                        colour.saturation() > 150)
                        ++counts[colour.hue() / 30];
                }
            }
            return counts.empty()
                       ? -1
                       : std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first;
        };
        // A yellow craft on the left, and a blue one on the right.
        QCOMPARE(hueAt(0.25), 1);
        QCOMPARE(hueAt(0.75), 6);
    }

    /// The keys are only down or up, are changed ten times a second, and come a tenth of a second late.
    void theExampleCanBeFinishedFromTheKeyboard()
    {
        const auto world = std::make_shared<const World>(registry(), example("sky-circuit"));
        Problems problems;
        Drive drive(std::make_unique<Run>(world, RunSetup{named(world->document(), "Finish the grand prix").id()}),
                    loadRoles(registry().plugins(), problems));
        QVERIFY(!drive.isAutomatic());
        drive.router().press(Input::key(Qt::Key_W));
        std::deque<double> wishes(1);
        while (!drive.run().isOver()) {
            wishes.push_back(contestOf(drive).advice(0).steer);
            for (const auto& [key, isDown] :
                 {std::pair(Qt::Key_A, wishes.front() < -0.45), {Qt::Key_D, wishes.front() > 0.45}}) {
                if (isDown)
                    drive.router().press(Input::key(key));
                else
                    drive.router().release(Input::key(key));
            }
            wishes.pop_front();
            drive.advance(0.1);
        }
        const RunSummary summary = RunSummary::of(drive.simulation());
        QCOMPARE(summary.grade(), Grade::Passed);
        QVERIFY2(summary.time < 170.0, qPrintable(summary.text()));
    }
};

WAYWRIGHT_TEST(RacingTest)

} // namespace ww::test

#include "RacingTest.moc"
