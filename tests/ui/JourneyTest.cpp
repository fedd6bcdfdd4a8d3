#include "path/Curve.h"
#include "play/Drive.h"
#include "play/Notice.h"
#include "sim/exercise/Wording.h"
#include "support/Classes.h"
#include "support/Repository.h"
#include "terrain/Ground.h"
#include "ui/Studio.h"
#include "ui/VirtualDevice.h"

#include <QDesktopServices>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QQuickItem>
#include <QScreen>
#include <QStatusBar>
#include <QTreeWidget>

namespace ww::test {

/// The tutorials, step by step from the welcome page.
class JourneyTest : public QObject
{
    Q_OBJECT

    static void startEmpty(const Studio& studio)
    {
        click(studio.widget("New Scenario"));
        WAIT_UNTIL(studio.window->isEditing());
        studio.settle();
    }

    static void save(const Studio& studio, const QList<Reply>& replies = {})
    {
        withDialogs([&] { click(studio.button("save")); }, replies);
        WAIT_UNTIL(!studio.window->isWindowModified());
    }

    /// A double click adds one, as a click does.
    static void add(const Studio& studio, const QString& thing) { doubleClick(studio.row(thing, "Library")); }

    /// With WAYWRIGHT_PICTURES set to a folder, it takes a picture for the manual.
    static void illustrate(const Studio& studio, const QString& name)
    {
        if (const QString folder = qEnvironmentVariable("WAYWRIGHT_PICTURES"); !folder.isEmpty()) {
            studio.settle();
            studio.window->stage().notice().hide();
            studio.window->repaint();
            QVERIFY(studio.window->screen()
                        ->grabWindow(studio.window->winId())
                        .save(folder + "/tutorial-" + name + ".jpg", nullptr, 80));
        }
    }

    static void import(const Studio& studio, const QString& path)
    {
        withDialogs([&] { click(studio.widget("Import")); }, {pickFile(path)});
        WAIT_UNTIL(studio.window->isEditing());
        studio.settle();
        click(studio.button("top"));
        studio.settle();
    }

    /// Without waiting for the clock.
    static void driveToTheEnd(Stage& stage)
    {
        while (!stage.drive()->run().isOver())
            stage.drive()->advance(1.0);
    }

    QUrl m_browsed;

public Q_SLOTS:
    void browse(const QUrl& url) { m_browsed = url; }

private Q_SLOTS:
    void initTestCase() { QDesktopServices::setUrlHandler("file", this, "browse"); }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }

    void realGroundBecomesALineWithAFailureAndAReport()
    {
        const Studio studio;
        GeoTiff{.height = [](double east, double north) {
            return 1200.0 + std::pow((north + 120.0 * std::sin(east / 300.0)) / 70.0, 2.0);
        }}.write(studio.home.filePath("valley.tif"));
        import(studio, studio.home.filePath("valley.tif"));
        click(studio.row("Scenario"));
        studio.enter("name", "Valley line");
        click(studio.button("tool.track"));
        click(studio.inView(0.1, 0.5));
        click(studio.inView(0.9, 0.5));
        press(Qt::Key_Return);
        const double length = Curve(studio.object("Track 1")).length();
        click(studio.row("Passing loop", "Library"));
        click(studio.onLine("Track 1", length / 2.0));
        QCOMPARE(studio.selectedNames(), QStringList{"Passing loop 1"});
        click(studio.button("tool.train"));
        click(studio.onLine("Track 1", 200.0));
        QCOMPARE(idsOf(markedVehicles(studio.document())), QStringList{studio.object("Train 1").id()});
        click(studio.row("Passing loop 1, entry A"));
        studio.select("fault", "Stuck at stop");
        illustrate(studio, "line");

        studio.showPanel("Exercises");
        click(studio.widget("add.exercise"));
        studio.enter("pass_mark", "80");
        studio.showPanel("Tests");
        click(studio.widget("add.test"));
        click(studio.widget("add.test"));
        studio.select("driver", "Ignores signals");
        studio.select("outcome", "Fail");
        QCOMPARE(studio.runTests(), "2 of 2");
        QCOMPARE(messagesOf(studio.window->workspace().world()->problems()), "");
        illustrate(studio, "tests");
        const QString package = studio.home.filePath("valley.waypack");
        const Exporting exporting(studio, "Package");
        exporting.writeTo(package);
        press(Qt::Key_Escape);

        {
            PlayerWindow player(registry());
            showAndActivate(player);
            VERIFY_OK(player.open(package));
            passBriefing(player);
            press(Qt::Key_O);
            driveToTheEnd(player.stage());
        }
        showAndActivate(*studio.window);
        withDialogs([&] { studio.menu("Results", "Class Results"); },
                    {pickFile(RunFolder::ofPlayer()), [](QDialog& table) {
                         click(widgetCalled(table, "Report"));
                         table.reject();
                     }});
        const QString report = bytesOf(m_browsed.toLocalFile());
        for (const char* told : {"Student A", "Valley line", "Passed", "pass mark is 80", "Passing loop 1, entry A"})
            VERIFY_CONTAINS(report, told);
    }

    void aRunThatIsStoppedStillHasItsReport()
    {
        const Studio studio(firstDrive());
        press(Qt::Key_F5);
        WAIT_UNTIL(studio.window->stage().drive());
        click(studio.widget("Start"));
        WAIT_UNTIL(studio.window->stage().drive()->run().tick() > 0);
        const QString exercise = studio.window->stage().drive()->run().exercise().title();
        click(studio.button("stop"));
        VERIFY_CONTAINS(studio.window->statusBar()->currentMessage(), "its report");
        m_browsed.clear();
        studio.menu("Results", "Report on the Last Run");
        VERIFY_CONTAINS(QString(bytesOf(m_browsed.toLocalFile())), exercise);
    }

    void aMapBecomesAReactionStudyAndOpenDrive()
    {
        const Studio studio;
        writeBytes(studio.home.filePath("town.osm"), R"(<osm version="0.6">
            <node id="1" lat="60" lon="9.996"/><node id="2" lat="60" lon="10.002"/><node id="3" lat="60" lon="10.004"/>
            <node id="4" lat="60.001" lon="10.002"/><node id="5" lat="59.999" lon="10.002"/>
            <way id="1"><nd ref="1"/><nd ref="2"/><nd ref="3"/><tag k="highway" v="secondary"/><tag k="name" v="High Street"/></way>
            <way id="2"><nd ref="4"/><nd ref="2"/><nd ref="5"/><tag k="highway" v="residential"/><tag k="name" v="Mill Lane"/></way>
            </osm>)");
        import(studio, studio.home.filePath("town.osm"));
        VERIFY_CONTAINS(studio.notice(), "invented ground");
        const auto onTheRight = [&](double distance, int pixels) {
            return studio.onLine("High Street", distance) + QPoint(0, pixels);
        };
        click(studio.row("Car", "Library"));
        click(onTheRight(30.0, 2));
        click(studio.field("route.add"));
        click(studio.field("route.0.place.pick"));
        const int steps = studio.steps();
        click(onTheRight(290.0, 6));
        QCOMPARE(studio.steps(), steps + 1);
        QCOMPARE(studio.document().ofType(markerType()).size(), 1);
        click(studio.row("Pedestrian", "Library"));
        click(onTheRight(180.0, 8));
        studio.showPanel("Exercises");
        click(studio.widget("add.trigger"));
        studio.enter("name", "Steps out");
        QCOMPARE(studio.object("Steps out").get(exerciseTypes().trigger.within), 45.0);
        illustrate(studio, "study");
        click(studio.widget("add.reaction"));
        studio.settle();
        QCOMPARE(messagesOf(studio.window->workspace().world()->problems()), "");

        VERIFY_CONTAINS(sentenceOf(studio.document(), studio.object("Exercise 1")), "times the reaction to Steps out");
        studio.showPanel("Tests");
        click(studio.widget("add.test"));
        QCOMPARE(studio.runTests(), "1 of 1");
        const auto& tests = dynamic_cast<QTreeWidget&>(studio.widget("Tests"));
        VERIFY_CONTAINS(tests.topLevelItem(0)->text(1), "Reaction to “Steps out”");
        click(studio.row("Steps out"));
        QVERIFY(!tests.visibleRegion().isEmpty());

        Stage& stage = studio.window->stage();
        click(studio.button("play"));
        WAIT_UNTIL(stage.drive());
        click(studio.widget("Start"));
        press(Qt::Key_O);
        driveToTheEnd(stage);
        WAIT_UNTIL(studio.notice().contains("Reaction to “Steps out”: "));
        QCOMPARE(itemIn(*studio.window, "desk", "instruction")->property("text"), "You have arrived.");
        const double taken =
            stage.drive()->run().recording().summary.verdict.value_or(Verdict()).reactions.at(0).taken.value_or(-1.0);
        QVERIFY(taken >= 0.0 && taken <= 1.1);
        click(studio.button("stop"));
        withDialogs([&] { studio.menu("Results", "Class Results"); },
                    {pickFile(stage.runs().path), [taken](QDialog& table) {
                         const auto& list = *table.findChild<QTreeWidget*>();
                         QCOMPARE(list.headerItem()->text(list.columnCount() - 1), "Reaction to Steps out (s)");
                         VERIFY_NEAR(list.topLevelItem(0)->text(list.columnCount() - 1).toDouble(), taken, 0.006);
                         table.reject();
                     }});

        const Exporting exporting(studio, "OpenDRIVE");
        exporting.writeTo(studio.home.filePath("study.xodr"));
        VERIFY_CONTAINS(exporting.findings(), "OpenSCENARIO");
        VERIFY_CONTAINS(bytesOf(studio.home.filePath("study.xodr")), "High Street");
        press(Qt::Key_Escape);
        showAndActivate(*studio.window);
        const Exporting whole(studio, "OpenSCENARIO");
        whole.writeTo(studio.home.filePath("whole.xosc"));
        VERIFY_CONTAINS(whole.findings(), "Exported whole.xosc");
        QVERIFY(!whole.findings().contains("as OpenSCENARIO"));
    }

    void anIslandWithForestsAndAGamepad()
    {
        const VirtualDevice pad(VirtualDevice::Kind::Pad);
        const Studio studio;
        startEmpty(studio);
        click(studio.widget("terrain"));
        choose("One island");
        const QImage bare = studio.picture();
        const Ground& ground = *studio.window->workspace().world()->ground();
        QVERIFY(ground.heightAt({0.0, 0.0}) > 0.0);
        QVERIFY(ground.heightAt({20'000.0, 0.0}) < 0.0);
        // All of it is in sight.
        for (const Vec2& share : {Vec2(0.01, 0.5), Vec2(0.99, 0.5), Vec2(0.5, 0.99)}) {
            const Sight sight = studio.window->view().sight();
            QVERIFY(ground.heightAt(sight.groundAt(share * sight.camera().size).value_or(Vec2(0.0))) < 0.0);
        }

        click(studio.row("Trees"));
        studio.select("where", "On any land");
        QVERIFY(difference(studio.picture(), bare) > 0.001);
        illustrate(studio, "island");

        press(Qt::Key_F8);
        QWidget& dialog = studio.widget("controlsDialog");
        showAndActivate(dialog);
        click(widgetCalled(dialog, "profile"));
        choose("Gamepad");
        showAndActivate(dialog);
        click(widgetCalled(dialog, "Search"));
        typeIn("Horn");
        const auto& actions = *dialog.findChild<QTreeWidget*>();
        click({*actions.viewport(),
               actions.visualItemRect(actions.findItems("Horn", Qt::MatchRecursive).first()).center()});
        click(widgetCalled(dialog, "Key or Button"));
        pad.tap(SDL_CONTROLLER_BUTTON_RIGHTSTICK);
        WAIT_UNTIL(dialog.findChild<QLabel*>("promptText")->text().contains("already used"));
        click(widgetCalled(dialog, "Keep Both"));
        WAIT_UNTIL(!dialog.findChild<QListWidget*>()->findItems("R3", Qt::MatchContains).isEmpty());
    }

    void rabbitsAndGrassForTwoStudents()
    {
        const Studio studio;
        startEmpty(studio);
        add(studio, "Kind of agent");
        studio.enter("name", "Rabbit");
        add(studio, "Field");
        studio.enter("name", "Clover");
        studio.enter("start", "1");
        studio.enter("change", "0.02");

        click(studio.row("Rabbit"));
        click(studio.field("attributes.add"));
        studio.enter("attributes.0.called", "fed");
        click(studio.field("rules.add"));
        studio.select("rules.1.do", "Take from a stock or field");
        studio.select("rules.1.store", "Clover");
        studio.select("rules.1.carried_in", "fed");
        click(studio.field("rules.add"));
        studio.enter("rules.2.if", "fed > 5 and Rabbit < 60");
        studio.select("rules.2.do", "Set an attribute");
        studio.select("rules.2.attribute", "fed");
        studio.enter("rules.2.to", "0");
        click(studio.field("rules.add"));
        studio.select("rules.3.when", "…and then");
        studio.select("rules.3.do", "Spawn");
        studio.select("rules.3.kind", "Rabbit");
        studio.settle();
        QCOMPARE(messagesOf(studio.window->workspace().world()->problems()), "");
        illustrate(studio, "rabbits");
        save(studio, {pickFile(studio.folder())});

        const Hosted hosted(studio);
        const Pupil first(hosted.link(), "One");
        const Pupil second(hosted.link(), "Two");
        first.settle();
        second.settle();
        const auto rabbitsOf = [](const Pupil& pupil) {
            QSet<quint32> serials;
            for (const auto& [id, thing] : pupil.things)
                serials << thing.serial;
            serials.remove(0);
            return serials.size();
        };
        QCOMPARE(rabbitsOf(second), 10);
        click(widgetCalled(*hosted.dialog, "pauseClass"));
        WAIT_UNTIL(rabbitsOf(first) > 10 && rabbitsOf(second) > 10);
        click(widgetCalled(*hosted.dialog, "pauseClass"));
        WAIT_UNTIL(first.state.value("pace") == 0 && first.things == second.things);
    }

    void twoBranchesAreMerged()
    {
        const Studio studio;
        const auto git = [&](const QStringList& arguments) { return gitIn(studio.home.path(), arguments); };
        const auto hour = [&] { return studio.document().scenario().get(scenarioType().hour); };
        startEmpty(studio);
        save(studio, {pickFile(studio.folder())});
        const double firstHour = hour();
        VERIFY_OK(git({"init", "-b", "main"}));
        QCOMPARE(runProgram("waywright", {"git-setup"}, studio.home.path()).status, 0);
        VERIFY_OK(git({"add", "."}));
        VERIFY_OK(git({"commit", "-m", "Start"}));

        VERIFY_OK(git({"checkout", "-b", "evening"}));
        studio.enter("name", "Valley");
        studio.enter("hour", "19");
        save(studio);
        VERIFY_OK(git({"commit", "-am", "Evening"}));

        VERIFY_OK(git({"checkout", "main"}));
        WAIT_UNTIL(hour() == firstHour);
        studio.enter("hour", "6");
        click(studio.button("tool.marker"));
        click(studio.inView(0.5, 0.6));
        save(studio);
        VERIFY_OK(git({"commit", "-am", "Morning"}));

        withDialogs([&] { QVERIFY(!git({"merge", "evening"})); }, {[](QDialog& dialog) {
                        click(Spot(widgetCalled(dialog, "theirs.0"), {8.0, 10.0}));
                        click(widgetCalled(dialog, "accept"));
                    }});
        WAIT_UNTIL(hour() == 19.0);
        QCOMPARE(studio.document().scenario().title(), "Valley");
        QCOMPARE(studio.document().ofType(markerType()).size(), 1);
        save(studio);
        VERIFY_OK(git({"commit", "-am", "Merge"}));
        QCOMPARE(runProgram("waywright", {"check", studio.folder()}, studio.home.path()).status, 0);
    }
};

WAYWRIGHT_TEST(JourneyTest)

} // namespace ww::test

#include "JourneyTest.moc"
