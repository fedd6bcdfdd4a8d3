#include "play/Notice.h"
#include "play/player/PlayerWindow.h"
#include "play/shell/Dialogs.h"
#include "render/Viewport.h"
#include "world/debrief/Briefing.h"
#include "world/debrief/Pages.h"
#include "world/debrief/Report.h"

#include <QSettings>

namespace ww {

void PlayerWindow::showExercises()
{
    const World& world = *m_sitting.world;
    m_stage->stop();
    Viewport& viewport = m_stage->viewport();
    viewport.setWorld(m_sitting.world);
    const Result<Camera> outside = namedView(world, *world.simulate(), "outside", viewport.camera().size);
    viewport.setPose(outside ? outside->pose : overview(world, viewport.camera()).pose(world.surface()),
                     outside ? outside->body : BodyId());

    const Objects exercises = exercisesIn(world.document());
    if (exercises.size() <= 1) {
        m_sitting.exercise = idsOf(exercises).value(0);
        exercises.isEmpty() ? startDrive() : askName();
        return;
    }
    const Step back = [this] { showHome(); };
    const ExerciseType& type = exerciseTypes().exercise;
    Page page{.name = "exercises",
              .title = world.document().scenario().title(),
              .subtitle = tr("Choose an exercise."),
              .back = back};
    for (const Object& exercise : exercises) {
        const Step choose = [this, id = exercise.id()] {
            m_sitting.exercise = id;
            askName();
        };
        page.items << Page::Item{exercise.title(), choose, Page::Item::Shape::Row,
                                 valueLabel(world.document(), exercise, type.property(type.mode.index))};
    }
    page.items << Page::Item{tr("Back"), back};
    turnTo(page);
}

void PlayerWindow::askName()
{
    const Step back = [this] { exercisesIn(m_sitting.world->document()).size() > 1 ? showExercises() : showHome(); };
    askName(m_sitting.world->document().find(m_sitting.exercise).title(), back, [this] { startDrive(); });
}

void PlayerWindow::askName(const QString& title, const Step& back, const Step& then)
{
    const auto type = [this](const QString& text) { m_menu.setProperty("entry", text); };
    const Step accept = [this, then] {
        m_sitting.student = m_menu.entry.simplified();
        if (m_sitting.student.isEmpty())
            return;
        QSettings().setValue("student", m_sitting.student);
        then();
    };
    Page page{.name = "name",
              .title = title,
              .subtitle = tr("What is your name? It goes on the recording and the report."),
              .items = {{tr("Continue"), accept}, {tr("Back"), back}},
              .back = back,
              .asksName = true};
    // On a shared desk the last name is offered, and never taken for granted.
    if (const QString last = QSettings().value("student").toString(); !last.isEmpty())
        page.items << Page::Item{tr("I am %1").arg(last),
                                 [type, accept, last] {
                                     type(last);
                                     accept();
                                 },
                                 Page::Item::Shape::Row};
    if (std::ranges::any_of(m_stage->controls().devices().all(), &Device::isPad)) {
        //: The letters of the keyboard on the screen.
        for (const QChar letter : tr("ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅÄÖÜÉ-'") + ' ') {
            page.items << Page::Item{
                letter == ' ' ? QString("␣") : letter,
                [this, type, letter] {
                    const QString& text = m_menu.entry;
                    type(text + (!text.isEmpty() && text.back().isLetter() ? letter.toLower() : letter));
                },
                Page::Item::Shape::Key};
        }
        page.items << Page::Item{"⌫", [this, type] { type(m_menu.entry.left(m_menu.entry.size() - 1)); },
                                 Page::Item::Shape::Key};
    }
    m_stage->stop();
    turnTo(page);
    type({});
}

void PlayerWindow::startDrive()
{
    if (const Status started = m_stage->start(m_sitting); !started) {
        const Step back = [this] { showHome(); };
        turnTo({.name = "problem",
                .title = started.problem().cause,
                .subtitle = tr("Tell the scenario’s author. %1").arg(started.problem().mend),
                .items = {{tr("Main menu"), back}},
                .back = back});
    }
}

void PlayerWindow::showBriefing(const Step& back)
{
    const Run& run = m_stage->drive()->run();
    const Briefing briefing = Briefing::of(*run.world(), run.recording().setup.exercise);
    const Step leave = back ? back : [this] { m_sitting.exercise.isEmpty() ? showHome() : askName(); };
    QStringList facts{briefing.scenario, run.recording().setup.student};
    facts.removeAll(QString());
    Page page{.name = back ? "sheets" : "briefing",
              .title = briefing.title,
              .subtitle = facts.join("  ·  "),
              .html = briefing.html(),
              .back = leave};
    if (!back)
        page.items << Page::Item{tr("Start"), [this] { m_stage->go(); }}
                   << Page::Item{tr("Controls"), [this] { m_stage->showControls(); }};
    page.items << Page::Item{tr("Back"), leave};
    if (!m_stage->isExamining())
        page.items << Page::Item{tr("Print…"), [this, briefing] { printPage(this, briefing.title, briefing.page()); }};
    turnTo(page);
}

void PlayerWindow::resume()
{
    turnTo({});
    if (Drive* drive = m_stage->drive(); drive && !drive->isReplaying())
        drive->setPaused(false);
}

void PlayerWindow::showPause()
{
    Drive& drive = *m_stage->drive();
    if (drive.isShared())
        return showClassMenu();
    const Step again = [this] { showPause(); };
    const Step goOn = [this] { resume(); };
    Page page{.name = "pause", .title = tr("Paused"), .subtitle = drive.run().recording().exerciseTitle, .back = goOn};
    const auto add = [&page](const QString& label, const Step& run) {
        page.items << Page::Item{label, run, Page::Item::Shape::Row};
    };
    add(tr("Go on"), goOn);
    add(tr("Briefing and timetable"), [this, again] { showBriefing(again); });
    if (m_stage->isExamining()) {
        page.title = tr("The exam goes on");
        page.subtitle = tr("It cannot be paused. The clock is running.");
        add(tr("Give up…"), [this] { askToGiveUp(); });
        turnTo(page);
        return;
    }
    if (drive.isReplaying()) {
        if (drive.replay()->whyNoTakeOver().isEmpty())
            add(tr("Take over from here"), [this] { m_stage->takeOver(); });
        add(tr("Result and report"), [this] { showDebrief(); });
    } else {
        add(tr("Start again"), [this] { m_stage->restart(); });
        add(tr("End here, and see the debrief"), [this] { m_stage->giveUp(); });
    }
    add(tr("Controls"), [this] { m_stage->showControls(); });
    add(tr("Settings"), [this, again] { showSettings(again); });
    add(tr("Main menu"), [this] { showHome(); });
    add(tr("Quit"), [this] { close(); });
    turnTo(page);
    drive.setPaused(true);
}

void PlayerWindow::askToGiveUp()
{
    const Step goOn = [this] { resume(); };
    turnTo({.name = "giveUp",
            .title = tr("Give up the exam?"),
            .subtitle = tr("It is recorded as not finished. The clock is still running."),
            .items = {{tr("Go on"), goOn, Page::Item::Shape::Row},
                      {tr("Give up"), [this] { m_stage->giveUp(); }, Page::Item::Shape::Row}},
            .back = goOn});
}

void PlayerWindow::showDebrief()
{
    const Run& run = m_stage->drive()->run();
    const Recording& recording = run.recording();
    m_stage->notice().hide();
    QStringList facts{recording.exerciseTitle, recording.setup.student};
    facts.removeAll(QString());
    Page page{.name = "debrief",
              .title = recording.summary.headline(),
              .subtitle = facts.join("  ·  "),
              .html = resultHtml(recording),
              .items = {{tr("Replay"), [this] { m_stage->watchThisRun(); }},
                        {tr("Report"), [this] { m_stage->showReport(); }}},
              .tone = recording.summary.outcomeKey()};
    if (run.isShared()) {
        page.items = choicesAfterClassRun();
        page.html += htmlTag("p", tr("Wait here, and you are in the class’s next run."), "quiet");
        return turnTo(page);
    }
    if (run.writing())
        page.html += htmlTag("p", tr("The recording is %1").arg(QDir::toNativeSeparators(run.path())), "quiet");
    if (!recording.isExam)
        page.items << Page::Item{tr("Play again"), [this] { m_stage->restart(); }};
    if (exercisesIn(run.world()->document()).size() > 1)
        page.items << Page::Item{tr("Exercises"), [this] { showExercises(); }};
    page.items << Page::Item{tr("Main menu"), [this] { showHome(); }};
    turnTo(page);
}

} // namespace ww
