#include "editor/graph/GraphPanel.h"
#include "terrain/Nodes.h"
#include "ui/Studio.h"
#include "world/Scenarios.h"

namespace ww::test {

class GraphTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theGroundChangesWhileAValueIsDragged()
    {
        const Studio studio(firstDrive());
        const QImage before = studio.picture();
        const Spot target = studio.value("Lowland", "height") + QPoint(200, 0);
        grab(studio.value("Lowland", "height"), target);
        QCOMPARE(studio.object("Lowland").get(nodes().perlin.height), 232.0);
        WAIT_UNTIL(difference(studio.viewport().grabFramebuffer(), before) > 0.2);

        press(Qt::Key_Escape);
        letGo(target);
        QCOMPARE(studio.steps(), 0);
        QVERIFY(difference(studio.picture(), before) < 0.001);
    }

    void wiresAreMovedPulledOutAndRefused()
    {
        const Studio studio(firstDrive());
        const auto input = [&](const QString& key) {
            const Object node = studio.object("Landscape");
            return std::get<QString>(node.value(node.type().findProperty(key)->index));
        };
        drag(studio.port("Landscape", "low"), studio.port("Landscape", "guide"));
        QCOMPARE(input("low"), "");
        QCOMPARE(input("guide"), studio.object("Lowland").id());
        drag(studio.port("Landscape", "low"), studio.node("Regions"));
        QCOMPARE(input("low"), studio.object("Regions").id());
        drag(studio.port("Landscape", "high"), studio.node("Ridges") + QPoint(0, -50));
        QCOMPARE(input("high"), "");

        drag(studio.output("Upland"), studio.port("Upland", "ground"));
        VERIFY_CONTAINS(studio.notice(), "loop");
        QCOMPARE(studio.steps(), 3);
    }

    void nodesAreSelectedMovedAndDeleted()
    {
        const Studio studio(firstDrive());
        drag(studio.node("Ridges") + QPoint(0, -50), studio.node("Upland"));
        QCOMPARE(studio.selectedNames(), (QStringList{"Lowland", "Ridges", "Upland"}));
        drag(studio.node("Ridges"), studio.node("Ridges") + QPoint(30, 0));
        QCOMPARE(studio.object("Lowland").get(nodes().perlin.canvasX),
                 220.0 + studio.object("Ridges").get(nodes().ridged.canvasX));
        QVERIFY(studio.object("Ridges").get(nodes().ridged.canvasX) >= 30.0);

        click(studio.node("Output"), Qt::ControlModifier);
        press(Qt::Key_Delete);
        QCOMPARE(studio.document().ofFamily(NodeType::nodeFamily).size(), 2);
        QCOMPARE(studio.selectedNames(), QStringList{"Output"});
    }

    void aGraphIsBuiltByKeyboard()
    {
        const Studio studio(newScenario());
        const QImage hills = studio.picture();
        click(studio.node("Output"));
        press(Qt::Key_Left);
        QCOMPARE(studio.selectedNames(), QStringList{"Rolling hills"});
        press(Qt::Key_A);
        typeIn("invert\r");
        QCOMPARE(
            NodeShape(studio.object("Upside down")).source(*studio.object("Upside down").type().findProperty("ground")),
            studio.object("Rolling hills").id());
        const auto& model = studio.window->findChild<GraphPanel*>()->model();
        WAIT_UNTIL(model.match(model.index(0), model.roleNames().key("picture"), "data:image/png", -1).size() == 2);

        press(Qt::Key_P);
        QVERIFY(difference(studio.picture(), hills) > 0.05);
        press(Qt::Key_P);
        QVERIFY(difference(studio.picture(), hills) < 0.001);
        press(Qt::Key_S);
        QVERIFY(studio.object("Rolling hills").get(nodes().perlin.seed) != 0);
        press(Qt::Key_Down, Qt::ShiftModifier);
        press(Qt::Key_Y);
        QVERIFY(NodeShape(studio.object("Rolling hills")).box.right()
                < NodeShape(studio.object("Upside down")).box.left());
        QCOMPARE(studio.steps(), 4);
    }

    void aFrameCarriesItsNodesAndCopiesKeepTheirWires()
    {
        const Studio studio(firstDrive());
        click(studio.node("Ridges"));
        click(studio.node("Upland"), Qt::ShiftModifier);
        press(Qt::Key_C, Qt::ControlModifier);
        press(Qt::Key_A);
        typeIn("frame\r");
        const double before = NodeShape(studio.object("Upland")).box.left();
        drag(studio.node("Frame"), studio.node("Frame") + QPoint(-40, 0));
        QVERIFY(NodeShape(studio.object("Upland")).box.left() < before - 30.0);

        click(studio.widget("terrain"));
        choose("Islands");
        QCOMPARE(studio.object("Output").get(nodes().output.seaLevel), 0.0);
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(NodeShape(studio.object("Upland")).source(*studio.object("Upland").type().findProperty("ground")),
                 studio.object("Ridges").id());
    }

    void aGroupKeepsTheGroundAndIsUsedAgain()
    {
        const Studio studio(firstDrive());
        const auto height = [&] {
            studio.settle();
            return studio.window->workspace().world()->ground()->heightAt({4000.0, 3000.0});
        };
        const double before = height();
        click(studio.node("Ridges"));
        click(studio.node("Lowland"), Qt::ShiftModifier);
        press(Qt::Key_U);
        VERIFY_CONTAINS(studio.notice(), "one result");

        click(studio.node("Upland"));
        click(studio.node("Landscape"), Qt::ShiftModifier);
        press(Qt::Key_U);
        QCOMPARE(studio.document().ofType(nodes().groupInput).size(), 3);
        QCOMPARE(height(), before);
        press(Qt::Key_A);
        typeIn("group 1\r");
        QCOMPARE(studio.document().ofType(nodes().groupUse).size(), 2);
        press(Qt::Key_Y);
        QVERIFY(NodeShape(studio.object("Inside the group")).box.contains(NodeShape(studio.object("Upland")).box));
        QVERIFY(NodeShape(studio.object("Inside the group")).box.top()
                > NodeShape(studio.object("Output")).box.bottom());
        QCOMPARE(studio.steps(), 3);
    }

    void aClickOnAValueLetsItBeTyped()
    {
        const Studio studio(firstDrive());
        click(studio.value("Ridges", "feature_size"));
        typeIn("3,5 km");
        press(Qt::Key_Return);
        QCOMPARE(studio.object("Ridges").get(nodes().ridged.featureSize), 3500.0);
    }
};

WAYWRIGHT_TEST(GraphTest)

} // namespace ww::test

#include "GraphTest.moc"
