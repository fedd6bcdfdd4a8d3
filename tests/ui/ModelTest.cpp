#include "editor/sheet/FormulaEdit.h"
#include "play/Drive.h"
#include "support/Models.h"
#include "systems/editor/CurvePad.h"
#include "systems/editor/DiagramPanel.h"
#include "systems/editor/LiveDiagram.h"
#include "systems/editor/SweepsPanel.h"
#include "systems/play/Observatory.h"
#include "ui/Studio.h"

#include <QAbstractButton>
#include <QLabel>
#include <QPainter>
#include <QQuickItem>

namespace ww::test {

class ModelTest : public QObject
{
    Q_OBJECT

    static const systems::Types& types() { return systems::types(); }

    /// An item of the diagram, or its port.
    static Spot onDiagram(const Studio& studio, const QString& name, bool isPort = false)
    {
        const systems::DiagramModel& model = studio.window->findChild<systems::DiagramPanel*>()->model();
        const systems::DiagramModel::Item& item = *model.itemOf(studio.object(name).id());
        return {studio.widget("Model diagram"), model.toPixel(isPort ? item.port() : item.box.center())};
    }

    /// What has just been added has the keyboard in its name.
    static void call(const QString& name)
    {
        typeIn(name);
        press(Qt::Key_Return);
    }

    static Drive& played(const Studio& studio)
    {
        studio.settle();
        click(studio.button("play"));
        WAIT_UNTIL(studio.window->stage().drive());
        if (studio.window->stage().isWaiting())
            press(Qt::Key_Return);
        return *studio.window->stage().drive();
    }

    static const systems::Ecosystem& stateOf(const Drive& drive)
    {
        return drive.simulation().system<systems::ModelSystem>()->world();
    }

    static double valueOf(const Drive& drive, const Object& object)
    {
        return stateOf(drive).values[stateOf(drive).program.cellsOf[object.id()].front()];
    }

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("\\.qml")); }

    void aSmallModelWithAnAgentIsBuiltByMouse()
    {
        const Studio studio(modelOf({}));
        studio.showPanel("Model");
        click(studio.widget("stock"));
        call("Hay");
        studio.enter("start", "50");
        drag(onDiagram(studio, "Hay", true), onDiagram(studio, "Hay") + QPoint(200, 0));
        QCOMPARE(studio.object("Flow 1").get(types().flow.from), studio.object("Hay").id());
        studio.enter("rate", "0,01");
        drag(onDiagram(studio, "Hay", true), onDiagram(studio, "Flow 1"));
        QCOMPARE(studio.object("Flow 1").get(types().flow.formula), "0.01 * Hay");

        doubleClick(studio.row("Kind of agent", "Library"));
        studio.enter("name", "Goat");
        studio.enter("count", "0");
        click(studio.field("attributes.add"));
        studio.enter("attributes.0.called", "fed");
        click(studio.field("rules.add"));
        studio.select("rules.1.do", "Take from a stock or field");
        studio.select("rules.1.store", "Hay");
        studio.select("rules.1.carried_in", "fed");
        studio.settle();
        const QImage bare = studio.picture();
        const Object goat = studio.object("Goat");
        click(studio.row("Goat", "Library"));
        const int before = studio.steps();
        drag(studio.inView(0.4, 0.5), studio.inView(0.6, 0.52));
        const qsizetype herd = studio.document().ofType(types().agent).size();
        QVERIFY(herd > 3);
        QCOMPARE(studio.steps(), before + 1);
        press(Qt::Key_Escape);
        QVERIFY(difference(studio.picture(), bare) > 0.0001);
        QCOMPARE(messagesOf(studio.window->workspace().world()->problems()), "");

        const Drive& drive = played(studio);
        WAIT_UNTIL(valueOf(drive, studio.object("Hay")) == 0.0);
        QCOMPARE(valueOf(drive, goat), double(herd));
        const systems::DiagramModel& live = studio.window->findChild<systems::LiveDiagram*>()->model();
        const QModelIndex hay = live.index(int(live.itemOf(studio.object("Hay").id()) - live.items().data()));
        QCOMPARE(hay.data(systems::DiagramModel::ReadingRole).toString(), "0");
        VERIFY_CONTAINS(hay.data(systems::DiagramModel::SparkRole).toString(), "L");
    }

    void aMistakeIsUnderlinedAsItIsTyped()
    {
        const Studio studio(modelOf(
            "[stock.Water]\n[auxiliary.Depth]\ncanvas_x = 200\n[auxiliary.Load]\ncanvas_x = 400\nformula = 'Depth'\n"));
        click(onDiagram(studio, "Depth"));
        press(Qt::Key_Return);
        auto& edit = dynamic_cast<FormulaEdit&>(studio.field("formula"));
        const auto redInField = [&] {
            const QImage picture = edit.grab().toImage();
            int count = 0;
            for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
                const QColor colour = picture.pixelColor(pixel % picture.width(), pixel / picture.width());
                count += int(colour.red() > 180 && colour.green() < 120 && colour.blue() < 120);
            }
            return count;
        };
        typeIn("2 * Water");
        const int plain = redInField();
        typeIn(" + Watr");
        QCOMPARE(edit.mistake(), "Watr");
        QVERIFY(redInField() > plain + 8);
        VERIFY_CONTAINS(dynamic_cast<QLabel&>(studio.widget("formulaAdvice")).text(), "Did you mean “Water”?");
        press(Qt::Key_Backspace, {}, 4);
        typeIn("Load");
        VERIFY_CONTAINS(edit.accessibleDescription(), "Depth → Load → Depth");
        QCOMPARE(studio.steps(), 0);
    }

    void aCurveIsDrawnAndUndone()
    {
        const Studio studio(modelOf("[stock.Water]\n"));
        click(studio.widget("add"));
        choose("Lookup curve");
        auto& pad = dynamic_cast<systems::CurvePad&>(studio.widget("curvePad"));
        const auto curve = [&] { return types().lookup.curveOf(studio.object("Lookup curve 1")); };
        const auto at = [&](const Vec2& point) { return Spot(pad, pad.pixelOf(point)); };
        drag(at({3, 0.3}), at({4, 0.8}));
        QCOMPARE(curve().size(), 3U);
        VERIFY_NEAR(glm::distance(curve()[1], Vec2(4.0, 0.8)), 0.0, 0.02);
        click(at({0, 0}), {}, Qt::RightButton);
        QCOMPARE(curve().size(), 2U);
        click(studio.button("undo"));
        click(studio.button("undo"));
        QCOMPARE(curve(), (std::vector<Vec2>{{0, 0}, {10, 1}}));
    }

    void aPlayerSlidesPressesPointsAndFollows()
    {
        Document document = example("pond");
        document.remove(idsOf(document.ofFamily("exercise")));
        const Studio studio(document);
        Drive& drive = played(studio);
        const auto onControl = [&](const QString& name, double across = 0.5) {
            return onItem(*studio.window, "desk", studio.object(name).id(), {across, 0.6});
        };
        click(onControl("Drizzle", 0.99));
        click(onControl("Make it rain"));
        WAIT_UNTIL(valueOf(drive, studio.object("Drizzle")) == 2.0 && valueOf(drive, studio.object("Cloud")) > 0.0);
        click(onControl("Release butterflies"));
        click(studio.onGround({-20, 5}));
        WAIT_UNTIL(valueOf(drive, studio.object("Butterfly")) > 16.0);
        click(onControl("Release butterflies"));

        click(onDesk(*studio.window, "pause"));
        const Scene scene = drive.scene();
        const Instance& frog = *std::ranges::find_if(scene.instances, [&](const Instance& each) {
            const Object agent = studio.document().find(each.objectId);
            return agent.typeAs<systems::AgentType>() && agent.get(types().agent.kind) == studio.object("Frog").id();
        });
        const Vec3 far = drive.cameraPose().position;
        click({studio.viewport(), toPoint(*studio.viewport().camera().project(frog.centre()))});
        VERIFY_CONTAINS(itemIn(*studio.window, "desk", "followed")->property("text").toString(), "Frog no.");
        VERIFY_CONTAINS(itemIn(*studio.window, "desk", "attributes")->property("text").toString(), "jumps");
        QVERIFY(glm::distance(drive.cameraPose().position, frog.centre()) < glm::distance(far, frog.centre()));
        click(onDesk(*studio.window, "pause"));
        const auto& observatory = dynamic_cast<systems::Observatory&>(*drive.console());
        WAIT_UNTIL(observatory.rules().at(4).toMap()["hasFired"].toBool());
        QCOMPARE(observatory.rules().at(4).toMap()["text"], "…and then: Jump");
    }

    void aRunawayPausesAndIsNamed()
    {
        const Studio studio(
            modelOf("[habitat.h]\n[agent_kind.Hare]\ncount = '2'\nlimit = 40\nrules = [{id = 'a', do = 'spawn'}]\n"));
        const Drive& drive = played(studio);
        WAIT_UNTIL(drive.isPaused());
        VERIFY_CONTAINS(studio.notice(), "Rule 1 of “Hare” makes more");
    }

    void aSweepIsRunChartedAndSaved()
    {
        const Studio studio(
            modelOf(clockOf(1.0, "stop = 10")
                    + "[slider.Tap]\nmaximum = 4\n[stock.Bath]\n[flow.f]\nrate = 'Tap'\nto = 'Bath'\n"));
        studio.showPanel("Sweeps");
        click(studio.widget("addSweep"));
        const QImage empty = studio.widget("sweepChart").grab().toImage();
        click(studio.widget("runSweep"));
        const systems::Plot& plot = studio.window->findChild<systems::SweepsPanel*>()->plot();
        WAIT_UNTIL(plot.lines.size() == 5);
        QCOMPARE(plot.lines[3].points.last(), QPointF(10.0, 30.0));
        QVERIFY(difference(studio.widget("sweepChart").grab().toImage(), empty) > 0.01);
        withDialogs([&] { click(studio.widget("saveSweep")); }, {pickFile(studio.home.filePath("runs.csv"))});
        QCOMPARE(bytesOf(studio.home.filePath("runs.csv")).count('\n'), 1 + 5 * 11);

        // With no event between them, the panel has not yet seen that the sweep is gone.
        auto& run = dynamic_cast<QAbstractButton&>(studio.widget("runSweep"));
        studio.window->workspace().history().undo();
        run.click();
        QVERIFY(!run.isEnabled());
    }

    void aChartHasRoomForItsWidestLabel()
    {
        // Of its labels, the lowest, the highest and the step are the narrowest.
        const systems::Plot plot{
            .lines = {{.colour = Qt::black, .points = QList{QPointF(0.0, 0.0), QPointF(1.0, 1.0)}}}};
        QImage blank(300, 340, QImage::Format_RGB32);
        blank.fill(Qt::white);
        QImage picture = blank;
        QPainter painter(&picture);
        painter.setFont(QFont("Inter", 14));
        plot.paint(painter, picture.rect(), Qt::black);
        QCOMPARE(picture.copy(0, 0, 1, 300), blank.copy(0, 0, 1, 300));
        QVERIFY(picture.copy(1, 0, 8, 300) != blank.copy(1, 0, 8, 300));
    }
};

WAYWRIGHT_TEST(ModelTest)

} // namespace ww::test

#include "ModelTest.moc"
