#include "path/PathEdits.h"
#include "support/MeshFile.h"
#include "support/RoadFile.h"
#include "support/Towns.h"
#include "ui/Studio.h"

#include <QJsonArray>
#include <QListWidget>

namespace ww::test {

class ExportDialogTest : public QObject
{
    Q_OBJECT

    static Document twoStreets(const QByteArray& more = {})
    {
        return onFlatGround(streetText("High", {{-150, 0}, {150, 0}}) + streetText("Far", {{3000, 0}, {3200, 0}})
                            + more);
    }

    static void clickFinding(const Exporting& exporting, const QString& text)
    {
        QListWidget& list = exporting.list();
        const QListWidgetItem* item = list.findItems(text, Qt::MatchContains).at(0);
        list.scrollToItem(item);
        click({*list.viewport(), list.visualItemRect(item).center()});
    }

    static void type(const Exporting& exporting, const QString& key, const QString& text)
    {
        click(widgetCalled(*exporting.dialog, key));
        press(Qt::Key_A, Qt::ControlModifier);
        typeIn(text);
    }

private Q_SLOTS:
    void aSelectionIsWrittenWithItsOptionsAndEndsInASummary()
    {
        const Studio studio(twoStreets());
        click(studio.row("High"));
        const Exporting exporting(studio, "glTF");
        click({widgetCalled(*exporting.dialog, "onlySelection"), QPointF(8, 8)});
        type(exporting, "offset_east", "far");
        VERIFY_CONTAINS(widgetCalled(*exporting.dialog, "refusal").property("text").toString(), "far");
        QVERIFY(!widgetCalled(*exporting.dialog, "export").isEnabled());
        type(exporting, "offset_east", "1 km");
        type(exporting, "simplify", "0,05");
        exporting.writeTo(studio.home.filePath("town"));

        for (const QString part : {"Gathering the objects\nWriting the meshes\nExported ", "town.glb: 1 file",
                                   "Triangles before: ", "Triangles after: "})
            VERIFY_CONTAINS(exporting.findings(), part);
        QCOMPARE(gltfOf(studio.home.filePath("town.glb"))["scenes"][0]["nodes"].toArray().size(), 1);
        VERIFY_NEAR(MeshFile(studio.home.filePath("town.glb")).bounds.centre().x, 1000.0, 1.0);
    }

    void anErrorLeadsToItsObjectAndMendingItAllowsTheExport()
    {
        const Studio studio(
            twoStreets("[car.lost]\nname = 'Lost'\nstreet = 'Far'\nat = { point = 'gone', offset = 5 }\n"));
        const Exporting exporting(studio, "OpenDRIVE");
        QVERIFY(!widgetCalled(*exporting.dialog, "export").isEnabled());
        clickFinding(exporting, "Give it a new position");
        QCOMPARE(studio.selectedNames(), QStringList{"Lost"});

        showAndActivate(*studio.window);
        studio.enter("at", "60");
        WAIT_UNTIL(widgetCalled(*exporting.dialog, "export").isEnabled());
        QCOMPARE(exporting.findings(), "The scenario has no problems.");
    }

    void whatIsLeftOutLeadsToItsObject()
    {
        const Studio studio(twoStreets(
            "[car.t]\nstreet = 'High'\nat = 40\nstudent = true\n[traffic.crowd]\nname = 'Crowd'\ncars = 2\n"));
        const Exporting exporting(studio, "OpenSCENARIO");
        exporting.writeTo(studio.home.filePath("drive"));
        QVERIFY(QFileInfo::exists(studio.home.filePath("drive.xosc"))
                && QFileInfo::exists(studio.home.filePath("drive.xodr")));
        clickFinding(exporting, "The pedestrians of “Crowd” are left out");
        QCOMPARE(studio.selectedNames(), QStringList{"Crowd"});
    }

    void aFileThatWasNotNamedIsReplacedOnlyAfterAsking()
    {
        const Studio studio(twoStreets());
        writeBytes(studio.home.filePath("drive.xodr"), "mine");
        const Exporting exporting(studio, "OpenSCENARIO");
        QString asked;
        exporting.writeTo(studio.home.filePath("drive"), {answer("Cancel", &asked)});
        VERIFY_CONTAINS(asked, "drive.xodr");
        VERIFY_CONTAINS(exporting.findings(), "nothing was written");
        QCOMPARE(bytesOf(studio.home.filePath("drive.xodr")), "mine");
        QVERIFY(!QFileInfo::exists(studio.home.filePath("drive.xosc")));
        exporting.writeTo(studio.home.filePath("drive"), {answer("Replace")});
        QCOMPARE(RoadFile(studio.home.filePath("drive.xodr")).flaws(), "");
    }

    void cancellingLeavesNoFile()
    {
        const Studio studio(example("town-drive"));
        const Exporting exporting(studio, "OBJ");
        const QStringList before = contentsOf(studio.home.path()).keys();
        click({widgetCalled(*exporting.dialog, "plants"), QPointF(8, 8)});
        withDialogs([&] { click(widgetCalled(*exporting.dialog, "export")); },
                    {pickFile(studio.home.filePath("town"))});
        QCOMPARE(widgetCalled(*exporting.dialog, "close").property("text"), "Cancel");
        click(widgetCalled(*exporting.dialog, "close"));
        WAIT_UNTIL(exporting.findings().contains("It was cancelled"));
        QCOMPARE(contentsOf(studio.home.path()).keys(), before);
        QVERIFY(widgetCalled(*exporting.dialog, "export").isEnabled());
    }

    void importedRoadsAreEditedAndUndone()
    {
        const Studio studio(onFlatGround({}));
        withDialogs([&] { click(studio.button("import")); }, {pickFile(sampleRoadsPath())});
        WAIT_UNTIL(studio.notice().contains("1 × road/surface"));
        click(studio.button("top"));
        click(studio.row("Road north"));
        const QImage before = studio.picture();
        drag(studio.point("Road north", 1), studio.onGround({140.0, 80.0}));
        QVERIFY(pointType().position(pointsOf(studio.object("Road north")).last()).x > 130.0);
        QVERIFY(difference(studio.picture(), before) > 0.002);
        click(studio.row("Road 2"));
        click(studio.row("Road north"));
        studio.enter("lane_list.0.width", "5");
        QCOMPARE(
            studio.object("Road north").get(road::types().street.laneList).first().get(road::surveyTypes().lane.width),
            5.0);
        for (int i = 0; i < 3; ++i)
            click(studio.button("undo"));
        QVERIFY(studio.document().ofType(road::types().street).isEmpty());
    }
};

WAYWRIGHT_TEST(ExportDialogTest)

} // namespace ww::test

#include "ExportDialogTest.moc"
