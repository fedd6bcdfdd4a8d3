#include "editor/exercises/Rehearsal.h"

#include "play/Notice.h"
#include "play/Stage.h"
#include "play/shell/Dialogs.h"
#include "world/debrief/Briefing.h"
#include "world/debrief/Report.h"
#include "world/runs/ScenarioTests.h"

namespace ww {

Rehearsal::Rehearsal(Workspace& workspace, Stage& stage) : QObject(&stage), m_workspace(workspace), m_stage(stage)
{
    stage.allowComments();
    connect(&stage, &Stage::briefingDue, this, &Rehearsal::brief);
    connect(&stage, &Stage::ended, this, &Rehearsal::debrief);
}

void Rehearsal::brief()
{
    const Run& run = m_stage.drive()->run();
    const Briefing briefing = Briefing::of(*run.world(), run.recording().setup.exercise);
    if (briefing.text.isEmpty() && !run.exercise()) {
        m_stage.go();
        return;
    }
    m_stage.notice().offer(briefing.title, (briefing.text + "\n\n" + briefing.terms.join(' ')).trimmed(), {tr("Start")},
                           Notice::Tone::Plain, [this](int /*button*/) { m_stage.go(); });
}

void Rehearsal::debrief()
{
    constexpr qsizetype listedFaults = 6;
    const RunSummary& summary = m_stage.drive()->run().recording().summary;
    QStringList lines{summary.text()};
    for (const Event& fault : summary.faults.mid(std::max<qsizetype>(summary.faults.size() - listedFaults, 0)))
        lines << clockText(toSeconds(fault.tick)) + "   " + fault.text;
    for (const QStringList& reaction : reactionSheet(summary).rows.mid(0, listedFaults))
        lines << reaction[0] + "   " + tr("Reaction to “%1”: %2").arg(reaction[1], reaction[2]);
    if (const QString reason = summary.verdict.value_or(Verdict()).reason; lines.filter(reason).isEmpty())
        lines << reason;
    QStringList buttons{tr("Play Again"), tr("Replay"), tr("Report")};
    if (canKeepRun())
        buttons << tr("Keep as Test");
    m_stage.notice().offer(summary.headline(), lines.join('\n'), buttons,
                           summary.grade() == Grade::Failed ? Notice::Tone::Error : Notice::Tone::Plain,
                           [this](int button) {
                               constexpr std::array onStage{&Stage::restart, &Stage::watchThisRun, &Stage::showReport};
                               if (m_stage.drive())
                                   button < std::ssize(onStage) ? std::invoke(onStage.at(button), m_stage) : keepRun();
                           });
}

bool Rehearsal::canKeepRun() const
{
    return m_stage.drive() && !m_stage.isWaiting()
           && m_workspace.document().find(m_stage.drive()->run().recording().setup.exercise);
}

void Rehearsal::keepRun()
{
    Run& run = m_stage.drive()->run();
    run.takeStock();
    Document next = m_workspace.document();
    const Result<QString> id = keepAsTest(next, run.recording());
    if (!id) {
        showProblem(&m_stage, tr("It was not kept"), id.problem());
        return;
    }
    m_stage.stop();
    m_workspace.history().edit(tr("Keep the run as a test"), [&](Document& document) { document = next; });
    m_workspace.selection().set({*id});
    Q_EMIT m_workspace.noticed(
        tr("“%1” now repeats that run, and expects the same result.").arg(next.find(*id).title()));
}

void Rehearsal::watchTest(const QString& testId)
{
    const Object test = m_workspace.document().find(testId);
    if (!test.typeAs<TestType>() || m_stage.drive())
        return;
    Tick moment = 0;
    auto replay = resultWithProgress(&m_stage, tr("Running the test…"),
                                     [&, document = m_workspace.document(), previous = m_workspace.world()](
                                         const Progress& progress) -> Result<std::unique_ptr<Replay>> {
                                         const auto world = std::make_shared<const World>(m_workspace.registry(),
                                                                                          document, previous.get());
                                         if (hasErrors(world->problems()))
                                             return world->problems().first();
                                         moment = runTest(world, test, progress).moment;
                                         return replayOfTest(m_workspace.registry(), world, test, progress);
                                     });
    if (const Status shown =
            !replay ? Status() : (*replay ? m_stage.watch(std::move(**replay), moment) : replay->problem());
        !shown)
        showProblem(&m_stage, tr("It cannot be watched"), shown.problem());
}

Status Rehearsal::watchRecording(const QString& path)
{
    auto replay = resultWithProgress(&m_stage, tr("Opening…"), [&](const Progress& progress) {
        return Replay::open(m_workspace.registry(), path, progress);
    });
    if (!replay)
        return {};
    return *replay ? m_stage.watch(std::move(**replay)) : replay->problem();
}

} // namespace ww
