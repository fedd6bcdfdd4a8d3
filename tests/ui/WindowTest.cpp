#include "editor/graph/Canvas.h"
#include "editor/panels/PluginPanel.h"
#include "terrain/Nodes.h"
#include "ui/Studio.h"
#include "world/Builtins.h"
#include "world/Scenarios.h"

#include <QDialog>
#include <QDockWidget>
#include <QScreen>

namespace ww::test {

class WindowTest : public QObject
{
    Q_OBJECT

    static void deleteMarker(const Studio& studio)
    {
        click(studio.pin("Vik"));
        press(Qt::Key_Delete);
    }

private Q_SLOTS:
    void closingWithUnsavedWorkAsks()
    {
        const Studio studio(firstDrive());
        const auto onDisk = contentsOf(studio.folder());
        deleteMarker(studio);
        withDialogs([] { press(Qt::Key_Q, Qt::ControlModifier); }, {answer("Cancel")});
        QVERIFY(studio.window->isVisible());
        QCOMPARE(contentsOf(studio.folder()), onDisk);
        withDialogs([] { press(Qt::Key_Q, Qt::ControlModifier); }, {answer("Save")});
        QVERIFY(!studio.window->isVisible());
        QVERIFY(!contentsOf(studio.folder())["scenario.toml"].contains("marker"));
    }

    void aFailedSaveSaysSoAndKeepsTheWork()
    {
        const Studio studio(firstDrive());
        deleteMarker(studio);
        writeBytes(studio.home.filePath("file"), "in the way");
        QVERIFY(QDir(studio.folder()).removeRecursively());
        QVERIFY(QFile::rename(studio.home.filePath("file"), studio.folder()));
        QString said;
        withDialogs([] { press(Qt::Key_Q, Qt::ControlModifier); }, {answer("Save"), answer("OK", &said)});
        VERIFY_CONTAINS(said, "cannot be written");
        QVERIFY(studio.window->isVisible() && studio.window->isWindowModified());
    }

    void anUnreadableScenarioIsNamedAndWhatWasOpenStays()
    {
        const Studio studio(firstDrive());
        writeBytes(studio.home.filePath("bad/scenario.toml"), "format = 1\n\nname = \n");
        QString said;
        withDialogs([] { press(Qt::Key_O, Qt::ControlModifier); },
                    {pickFile(studio.home.filePath("bad")), [&](QDialog& repair) {
                         said = repair.windowTitle() + ' ' + widgetCalled(repair, "cause").property("text").toString();
                         press(Qt::Key_Escape);
                     }});
        VERIFY_CONTAINS(said, "scenario.toml Line 3:");
        QCOMPARE(studio.window->files().path(), studio.folder());
    }

    void realGroundIsImportedUndoneAndSaved()
    {
        const Studio studio(firstDrive());
        const auto height = [&] {
            studio.settle();
            return studio.viewport().world()->ground()->heightAt({0.0, 800.0});
        };
        const double invented = height();
        GeoTiff{.epsg = 0}.write(studio.home.filePath("real.tif"));
        withDialogs([&] { click(studio.button("import")); },
                    {pickFile(studio.home.filePath("real.tif")), [](QDialog& /*question*/) { typeIn("32632\r"); }});
        VERIFY_NEAR(height(), 516.0, 0.05);
        hover(studio.onGround(Vec2(0.0)));
        VERIFY_CONTAINS(studio.widget("place").property("text").toString(), "60.436");
        studio.enter("credit", "Survey");
        QCOMPARE(studio.widget("credits").property("text"), "Survey");
        click(studio.button("undo"));
        click(studio.button("undo"));
        QCOMPARE(height(), invented);
        click(studio.button("redo"));
        click(studio.button("save"));
        QVERIFY(contentsOf(studio.folder()).contains("assets/real.tif"));
    }

    void theEdgeOfRealGroundIsShown()
    {
        const Studio studio(newScenario());
        GeoTiff().write(studio.home.filePath("real.tif"));
        withDialogs([&] { click(studio.button("import")); }, {pickFile(studio.home.filePath("real.tif"))});
        studio.settle();
        click(studio.button("top"));
        turnWheel(studio.inView(0.5, 0.5), -6);
        const double east = studio.viewport().world()->ground()->graph().extent().high.x;
        const auto placeAt = [&](double x) {
            hover(studio.onGround({x, 0.0}));
            return studio.widget("place").property("text").toString();
        };
        QVERIFY(!placeAt(0.9 * east).contains("beyond"));
        VERIFY_CONTAINS(placeAt(1.1 * east), "beyond the file");

        const Sight sight = studio.window->view().sight();
        Marks marks;
        sight.markObjects(marks, {});
        QCOMPARE(marks.lines.size(), 1U);
        VERIFY_NEAR(marks.lines.front().points.boundingRect().right(),
                    sight.project(sight.onGround({east, 0.0})).value_or(Vec2(0.0)).x, 5.0);
    }

    void docksRememberTheirLayout()
    {
        {
            const Studio first(firstDrive());
            first.window->addDockWidget(Qt::RightDockWidgetArea, first.window->findChild<QDockWidget*>("outlineDock"));
            click(*first.window->findChild<QDockWidget*>("libraryDock")
                       ->findChild<QWidget*>("qt_dockwidget_closebutton"));
            // A drive hides the docks, which must not be what is remembered.
            press(Qt::Key_F5);
            WAIT_UNTIL(first.window->stage().drive());
            press(Qt::Key_Q, Qt::ControlModifier);
        }
        const Studio second(registry(), Studio::Settings::Kept);
        click(second.widget("First drive"));
        auto& outline = dynamic_cast<QDockWidget&>(second.widget("outlineDock"));
        QCOMPARE(second.window->dockWidgetArea(&outline), Qt::RightDockWidgetArea);
        QVERIFY(second.window->findChild<QDockWidget*>("libraryDock")->isHidden());
    }

    void aPanelBehindATabSleepsUntilItIsChosen()
    {
        const Studio studio(firstDrive());
        const auto& model = *studio.window->findChild<PluginPanel*>("model");
        QVERIFY(!model.isInSight() && !model.findChild<Canvas*>());
        studio.showPanel("Model");
        WAIT_UNTIL(model.isInSight() && model.findChild<Canvas*>());
        click(studio.widget("workspace"));
        choose("Terrain");
        QVERIFY(!model.isInSight());
        click(studio.widget("workspace"));
        choose("Stocks and agents");
        QVERIFY(model.isInSight());
    }

    void aPanelThatIsDockedAgainIsInFront()
    {
        const Studio studio(firstDrive());
        auto& dock = dynamic_cast<QDockWidget&>(studio.widget("graphDock"));
        click(*dock.findChild<QWidget*>("qt_dockwidget_floatbutton"));
        WAIT_UNTIL(dock.isFloating() && !studio.widget("profileDock").visibleRegion().isEmpty());
        showAndActivate(dock);
        click(*dock.findChild<QWidget*>("qt_dockwidget_floatbutton"));
        WAIT_UNTIL(!dock.isFloating()
                   && studio.window->findChild<QDockWidget*>("profileDock")->visibleRegion().isEmpty());
        QVERIFY(!dock.visibleRegion().isEmpty());
    }

    void itFitsASmallScreenAndTheLibraryShowsEachModel()
    {
        const Studio studio(firstDrive());
        QCOMPARE(studio.window->size(), QSize(1366, 768));
        QVERIFY(studio.viewport().width() > 780 && studio.viewport().height() > 400);
        QVERIFY(studio.window->minimumSizeHint().height() < 480);
        for (const int width : {1024, 1366}) {
            studio.window->resize(width, 768);
            WAIT_UNTIL(studio.window->width() == width && studio.button("export").widget->isVisible());
        }
        const QWidget& preview = studio.widget("Preview");
        const auto redPixels = [&] {
            const QRect area(preview.mapTo(studio.window.get(), QPoint()), preview.size());
            const QImage shown =
                preview.screen()
                    ->grabWindow(studio.window->winId(), area.x(), area.y(), area.width(), area.height())
                    .toImage();
            int count = 0;
            for (int i = 0; i < shown.width() * shown.height(); ++i) {
                const QRgb pixel = shown.pixel(i % shown.width(), i / shown.width());
                count += qRed(pixel) > 2 * qGreen(pixel) + 20 ? 1 : 0;
            }
            return count;
        };
        QCOMPARE(redPixels(), 0);
        click(studio.row("Train", "Library"));
        WAIT_UNTIL(redPixels() > 100);
    }

    void anOutsidePluginsObjectIsPlacedFromTheLibrary()
    {
        qputenv("WAYWRIGHT_PLUGIN_PATH", QFile::encodeName(QCoreApplication::applicationDirPath() + "/dunes"));
        const Registry extended = standardRegistry();
        qunsetenv("WAYWRIGHT_PLUGIN_PATH");
        const Studio studio(extended);
        click(studio.widget("New Scenario"));
        WAIT_UNTIL(studio.window->isEditing());
        studio.settle();
        QVERIFY(!studio.window->findChild<QAction*>("tool.dunes"));
        click(studio.row("Cairn", "Library"));
        click(studio.inView(0.5, 0.7));
        QCOMPARE(studio.selectedNames(), QStringList{"Cairn 1"});
        studio.settle();
        QVERIFY(!studio.viewport().world()->bounds(studio.selection().ids()).isEmpty());
    }

    void aBrokenPluginIsListedAndTheRailwayStillWorks()
    {
        qputenv("WAYWRIGHT_PLUGIN_PATH", QFile::encodeName(faultyPluginPath()));
        const Registry withFaults = standardRegistry();
        qunsetenv("WAYWRIGHT_PLUGIN_PATH");
        const Studio studio(withFaults);
        VERIFY_CONTAINS(studio.widget("hint").property("text").toString(), "was not loaded");
        click(studio.widget("First drive"));
        click(studio.widget("problemCount"));
        QCOMPARE(studio.widget("Problems").property("count"), 3);
        QVERIFY(studio.button("tool.track").widget->isEnabled());
    }
};

WAYWRIGHT_TEST(WindowTest)

} // namespace ww::test

#include "WindowTest.moc"
