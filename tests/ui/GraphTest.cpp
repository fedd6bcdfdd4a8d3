#include "terrain/Nodes.h"
#include "ui/Studio.h"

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
        const SelectType& select = nodes().select;
        drag(studio.port("Landscape", "low"), studio.port("Landscape", "guide"));
        QCOMPARE(studio.object("Landscape").get(select.low), "");
        QCOMPARE(studio.object("Landscape").get(select.guide), studio.object("Lowland").id());
        drag(studio.port("Landscape", "low"), studio.node("Regions"));
        QCOMPARE(studio.object("Landscape").get(select.low), studio.object("Regions").id());
        drag(studio.port("Landscape", "high"), studio.node("Ridges") + QPoint(0, -50));
        QCOMPARE(studio.object("Landscape").get(select.high), "");

        drag(studio.output("Upland"), studio.port("Upland", "ground"));
        VERIFY_CONTAINS(studio.notice(), "loop");
        QCOMPARE(studio.steps(), 3);
    }

    void nodesAreSelectedMovedAndDeleted()
    {
        const Studio studio(firstDrive());
        drag(studio.node("Ridges") + QPoint(0, -40), studio.node("Upland"));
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
