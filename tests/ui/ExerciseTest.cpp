#include "play/Drive.h"
#include "sim/exercise/Wording.h"
#include "ui/Studio.h"
#include "world/runs/ScenarioTests.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>
#include <QQuickItem>
#include <QTreeWidget>

namespace ww::test {

/// Writing, testing and trying exercises in the studio.
class ExerciseTest : public QObject
{
    Q_OBJECT

    static QString textOf(const Studio& studio, const QString& name)
    {
        return studio.widget(name).property("text").toString();
    }

    static QString listed(const Studio& studio, const QString& list)
    {
        QStringList lines;
        for (QTreeWidgetItemIterator row(&dynamic_cast<QTreeWidget&>(studio.widget(list))); *row; ++row)
            lines << (*row)->text(0) + " | " + (*row)->text(1);
        return lines.join('\n');
    }

private Q_SLOTS:
    void aSignalDropsInFrontOfTheTrainByMouseAlone()
    {
        const Studio studio(straightLine(
            "[train.t]\ntrack = 'line'\nat = 200\n[signal.s]\nname = 'Entry'\ntrack = 'line'\nat = 3200\n"));
        click(studio.button("top"));
        studio.settle();
        const QImage before = studio.window->view().grab().toImage();
        click(studio.button("tool.zone"));
        drag(studio.onLine("Track", 2000.0), studio.onLine("Track", 2200.0));
        VERIFY_NEAR(studio.object("Zone 1").get(exerciseTypes().zone.radius), 200.0, 20.0);

        studio.showPanel("Exercises");
        click(studio.widget("add.exercise"));
        click(studio.widget("add.trigger"));
        studio.select("when", "A zone is entered");
        click(studio.field("zone.pick"));
        click(studio.inView(0.5, 0.85));
        VERIFY_CONTAINS(studio.notice(), "That cannot be the “Zone”");
        click(studio.pin("Zone 1"));
        click(studio.field("then.add"));
        studio.select("then.0.do", "Make something act, stop or fail");
        click(studio.field("then.0.object.pick"));
        click(studio.pin("Entry"));
        studio.select("then.0.order", "Go to stop");
        WAIT_UNTIL(
            listed(studio, "Parts of the exercise").contains("When the student enters Zone 1, then Entry: go to stop"));

        Marks marks;
        studio.window->view().sight().markObjects(marks);
        const auto link = std::ranges::find_if(marks.lines, &Marks::Line::hasArrow);
        QVERIFY(link != marks.lines.end() && QLineF(link->points.last(), studio.pin("Entry").at).length() < 35.0);
        QVERIFY(difference(studio.window->view().grab().toImage(), before) > 0.002);

        click(studio.row("Complete the journey", "Parts of the exercise"));
        studio.select("when", "A value crosses a limit");
        studio.select("is", "is exactly");
        click(studio.field("if.add"));
        studio.select("if.0.object", "Trigger 1");
        studio.select("if.0.is", "is fired");
        QCOMPARE(sentenceOf(studio.document(), studio.object("Complete the journey")),
                 "When speed is exactly 0 km/h, if state of Trigger 1 is fired");

        studio.showPanel("Tests");
        click(studio.widget("add.test"));
        click(studio.widget("add.test"));
        studio.select("driver", "Ignores signals");
        QCOMPARE(studio.runTests(), "1 of 2");
        VERIFY_CONTAINS(listed(studio, "Tests"), "Test 1 | As expected  ·  Passed, with a score of 100");
        VERIFY_CONTAINS(listed(studio, "Tests"), "passed Entry at stop");

        click(studio.row("Watch it at", "Tests"));
        WAIT_UNTIL(studio.window->stage().drive());
        QVERIFY(studio.window->stage().drive()->isPaused());
        VERIFY_NEAR(studio.window->stage().drive()->values()["position"].toDouble(), 3200.0, 1.0);
        click(studio.button("stop"));

        studio.select("outcome", "Fail");
        QCOMPARE(studio.runTests(), "2 of 2");
        VERIFY_CONTAINS(listed(studio, "Tests"), "Every trigger and objective is reached");
        click(studio.button("save"));
        WAIT_UNTIL(!studio.window->isWindowModified());
        QCOMPARE(runProgram("waywright", {"test", studio.folder()}, studio.home.path()).status, 0);
        while (studio.steps() > 0)
            click(studio.button("undo"));
        QCOMPARE(exercisesIn(studio.document()).size() + studio.document().ofType(exerciseTypes().zone).size(), 0);
    }

    void aNewTriggerLeavesRoomToStopAndTheDeskSaysWhatToDoThen()
    {
        const Studio studio(straightLine(
            "[train.t]\ntrack = 'line'\nat = 200\n[signal.s]\nname = 'Entry'\ntrack = 'line'\nat = 2000\n"));
        click(studio.row("Entry"));
        studio.showPanel("Exercises");
        click(studio.widget("add.trigger"));
        studio.select("then.0.order", "Fail, stuck at stop");
        click(studio.button("play"));
        WAIT_UNTIL(studio.window->stage().drive());
        click(studio.widget("Start"));
        press(Qt::Key_O);
        Drive& drive = *studio.window->stage().drive();
        const auto isWaiting = [&] {
            return drive.values()["is_signal_stuck"].toBool() && drive.values()["speed"].toDouble() < 0.1;
        };
        while (!isWaiting() && !drive.run().isOver())
            drive.advance(0.1);
        press(Qt::Key_O);
        WAIT_UNTIL(itemIn(*studio.window, "desk", "advice")->property("text")
                   == "The signal has failed. Call the dispatcher: press K.");
        studio.menu("Results", "End the Run Here");
        WAIT_UNTIL(studio.notice().contains("with no faults"));
        QCOMPARE(drive.run().recording().summary.headline(), "Not finished, with a score of 100 so far");
    }

    void aRuleBringsItsOwnUnitAndAnExerciseIsCopiedWhole()
    {
        const Studio studio(firstDrive());
        studio.showPanel("Exercises");
        click(studio.row("From Lia to Vik", "Parts of the exercise"));
        studio.select("rules.1.rule", "Stopping accuracy");
        QCOMPARE(studio.field("rules.1.limit").property("text"), "15 m");
        studio.enter("rules.1.limit", "2,5");
        QCOMPARE(
            studio.object("From Lia to Vik").get(exerciseTypes().exercise.rules)[1].get(exerciseTypes().entry.limit),
            2.5);

        click(studio.row("From Lia to Vik", "Parts of the exercise"));
        press(Qt::Key_D, Qt::ControlModifier);
        const QString copy = studio.window->workspace().exerciseId();
        QCOMPARE(studio.document().find(copy).title(), "Exercise 1");
        QCOMPARE(partsOf(studio.document(), copy, exerciseTypes().objective).value(0).title(),
                 "Stop at the end of the line");
        click(studio.widget("add.trigger"));
        studio.enter("time", "99:00");
        QCOMPARE(studio.runTests(), "4 of 4");
        VERIFY_CONTAINS(textOf(studio, "testStatus"), "1 event");
        VERIFY_CONTAINS(listed(studio, "Tests"), "No test reaches these: | \nTrigger 1");
    }

    void aDriveStartsAtAPlaceIsWatchedAndKept()
    {
        const Studio studio(
            lesson("[marker.m]\nname = 'Near the end'\nx = 4800\n[variable.v]\nname = 'Count'\nstart = 7\n")
                ->document());
        click(studio.row("Near the end"));
        studio.menu("Play", "Play from Here");
        WAIT_UNTIL(studio.window->stage().drive());
        const Drive& drive = *studio.window->stage().drive();
        VERIFY_NEAR(drive.values()["position"].toDouble() + 5.0 * drive.values()["speed"].toDouble(), 4785.0, 12.0);
        press(Qt::Key_F7, Qt::ControlModifier);
        VERIFY_CONTAINS(listed(studio, "Values"), "Count | 7");
        press(Qt::Key_O);
        click(studio.button("faster"));
        click(studio.widget("watched"));
        typeIn("speed * 0 + Count * 2");
        QCOMPARE(textOf(studio, "watchResult"), "= 14");

        click(studio.widget("Keep as Test"));
        WAIT_UNTIL(studio.window->isEditing());
        QCOMPARE(studio.selectedNames(), QStringList{"Recorded run 1"});
        QCOMPARE(studio.runTests(), "1 of 1");
        studio.menu("Results", "Replay the Last Run");
        WAIT_UNTIL(studio.window->stage().drive());
        QCOMPARE(studio.window->stage().drive()->run().recording().summary.grade(), Grade::Passed);
    }

    void theExportIsTestedAndItsFolderStartsElsewhere()
    {
        const Studio studio(lesson("[test.a]\nname = 'Wrong'\nexercise = 'x'\noutcome = 'failed'\n")->document());
        const Exporting exporting(studio, "Folder with the player");
        VERIFY_CONTAINS(exporting.findings(), "Wrong: The driver was to fail");
        QCOMPARE(widgetCalled(*exporting.dialog, "export").property("text"), "&Export Anyway…");
        exporting.writeTo(studio.home.filePath("out"));
        VERIFY_CONTAINS(exporting.findings(), "Exported");
        QVERIFY(QDir(studio.home.path()).rename("out", "moved here"));
        QVERIFY(!contentsOf(studio.home.filePath("moved here")).keys().join(' ').contains("editor"));

        QProcess player;
        player.setEnvironment(QProcess::systemEnvironment() << "LD_DEBUG=files");
        player.start(studio.home.filePath("moved here/start.sh"), {"--screenshot", studio.home.filePath("menu.png")});
        QVERIFY(player.waitForFinished(180'000) && player.exitCode() == 0);
        QVERIFY(!player.readAllStandardError().contains(
            QFileInfo(QCoreApplication::applicationDirPath()).path().toUtf8() + "/lib"));
        const QColor card = QImage(studio.home.filePath("menu.png")).pixelColor(200, 310);
        QVERIFY(card.green() > 70 && card.green() > card.blue() + 15);
    }

    void classResultsLeadToAReplay()
    {
        const Studio studio;
        QDir(studio.home.path()).mkdir("class");
        for (const char* student : {"Student B", "Student A"}) {
            Run run(lesson(), {"x", 0, student});
            run.record(registry(), studio.home.filePath("class/") + student + ".wayrec");
            run.advanceTo(500);
        }
        withDialogs([&] { click(studio.widget("Class Results")); },
                    {pickFile(studio.home.filePath("class")), [](QDialog& dialog) {
                         QCOMPARE(dialog.findChild<QTreeWidget*>()->topLevelItemCount(), 2);
                         click(widgetCalled(dialog, "Attempts"));
                         press(Qt::Key_End);
                         press(Qt::Key_Return);
                     }});
        WAIT_UNTIL(studio.window->stage().drive());
        QCOMPARE(studio.window->stage().drive()->run().recording().setup.student, "Student B");
        QVERIFY(studio.viewport().isVisible());
        withDialogs([&] { click(onItem(*studio.window, "replaybar", "replay.comment")); }, {[](QDialog& dialog) {
                        typeIn("Watch the dial");
                        click(*dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok));
                    }});
        WAIT_UNTIL(readRecording(studio.home.filePath("class/Student B.wayrec"))->comments
                   == QList<Comment>{{0, "Watch the dial"}});
        withDialogs([] { press(Qt::Key_Escape); }, {[](QDialog& table) {
                        QCOMPARE(table.findChild<QTreeWidget*>()->currentIndex().row(), 1);
                        press(Qt::Key_Escape);
                    }});
    }
};

WAYWRIGHT_TEST(ExerciseTest)

} // namespace ww::test

#include "ExerciseTest.moc"
