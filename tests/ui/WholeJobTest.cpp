#include "path/PathEdits.h"
#include "rail/RailTypes.h"
#include "terrain/Nodes.h"
#include "ui/Studio.h"
#include "world/Scenarios.h"
#include "world/runs/Summary.h"

namespace ww::test {

/// An instructor's first line, from the welcome page to a package, by mouse and keyboard alone.
class WholeJobTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void buildALineDriveItAndExportIt()
    {
        const Studio studio;
        const rail::Types& rail = rail::types();

        click(studio.widget("New Scenario"));
        WAIT_UNTIL(studio.window->isEditing());
        const QImage hills = studio.picture();

        click(studio.widget("add"));
        typeIn("rounded\r");
        drag(studio.output("Rounded hills"), studio.port("Output", "ground"));
        QCOMPARE(studio.object("Output").get(nodes().output.ground), studio.object("Rounded hills").id());
        QVERIFY(difference(studio.picture(), hills) > 0.05);

        click(studio.button("tool.track"));
        for (const auto& [across, down] : {std::pair(0.1, 0.6), {0.35, 0.5}, {0.6, 0.58}, {0.9, 0.45}})
            click(studio.inView(across, down));
        press(Qt::Key_Return);
        QCOMPARE(pointsOf(studio.object("Track 1")).size(), 4);

        click(studio.row("Signal", "Library"));
        click(studio.onLine("Track 1", 1500.0) + QPoint(0, 8));
        VERIFY_NEAR(*distanceAlong(studio.document(), studio.object("Signal 1")), 1500.0, 25.0);
        QCOMPARE(studio.object("Signal 1, distant").get(rail.signal.kind), "no.distant");

        press(Qt::Key_N);
        click(studio.onLine("Track 1", 300.0));
        Document built = studio.document();
        press(Qt::Key_Z, Qt::ControlModifier, 2);
        QCOMPARE(studio.document().ofType(rail.train).size() + studio.document().ofType(rail.signal).size(), 0);
        click(studio.button("redo"));
        press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(studio.document().changesSince(built).isEmpty());

        withDialogs([] { press(Qt::Key_S, Qt::ControlModifier); }, {pickFile(studio.folder())});
        WAIT_UNTIL(!studio.window->isWindowModified());
        built.put(built.scenario().set(scenarioType().name, QDir(studio.folder()).dirName()));
        press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(!studio.window->files().isOpen());
        click(studio.row("scenario", "recent"));
        WAIT_UNTIL(studio.window->isEditing());
        QVERIFY(studio.document().changesSince(built).isEmpty());
        const QImage editing = studio.picture();

        click(studio.button("play"));
        WAIT_UNTIL(studio.window->stage().drive());
        press(Qt::Key_F);
        press(Qt::Key_A, {}, 7);
        press(Qt::Key_W, {}, 10);
        WAIT_UNTIL(studio.window->stage().drive()->values()["position"].toDouble()
                   > *distanceAlong(built, studio.object("Train 1")) + 5.0);
        click(studio.button("stop"));
        QVERIFY(studio.document().changesSince(built).isEmpty());
        QVERIFY(!studio.window->isWindowModified());
        QVERIFY(difference(studio.picture(), editing) < 0.001);

        const QString package = studio.home.filePath("lesson.waypack");
        const Exporting exporting(studio, "Package");
        exporting.writeTo(package);
        VERIFY_CONTAINS(exporting.findings(), "Exported " + QFileInfo(package).fileName());
        QVERIFY(QDir(studio.folder()).removeRecursively());
        const Result<WorldPtr> world = openWorld(registry(), package);
        VERIFY_OK(world);
        const std::unique_ptr<Simulation> run = (*world)->simulate();
        runFor(*run, longestRun);
        QCOMPARE(run->board().outcome(), Outcome::Ended);
        QVERIFY(RunSummary::of(*run).distance > 2000.0);
    }
};

WAYWRIGHT_TEST(WholeJobTest)

} // namespace ww::test

#include "WholeJobTest.moc"
