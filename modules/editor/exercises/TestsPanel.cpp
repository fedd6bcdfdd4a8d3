#include "editor/exercises/TestsPanel.h"

#include "play/shell/Theme.h"
#include "sim/exercise/Wording.h"
#include "world/debrief/Report.h"

#include <QLabel>
#include <QToolBar>

namespace ww {

TestsPanel::TestsPanel(Workspace& workspace) : PartList(workspace, tr("Tests")), m_status(new QLabel)
{
    const TestType& type = exerciseTypes().test;
    addButton("runTests", tr("Run All"), "play", tr("Run every test of every exercise, without a picture."),
              [this] { runAll(); });
    addButton("add.test", type.label(), "add", type.info().help, [this, &type] { addPart(type); });
    m_watch = addButton("watchTest", tr("Watch"), "preview",
                        tr("Open the replay of the selected test, at its failure if it has one."),
                        [this] { Q_EMIT replayWanted(m_workspace.selection().ids().value(0)); });
    m_status->setObjectName("testStatus");
    m_status->setIndent(12);

    m_bar->addWidget(m_status);
    m_list->setColumnWidth(0, 300);

    connect(&workspace.history(), &History::changed, this, &TestsPanel::refresh);
    connect(&workspace.selection(), &Selection::changed, this, &TestsPanel::showStatus);
    connect(&workspace, &Workspace::opened, this, [this] {
        m_worker.cancel();
        m_isRunning = false;
        m_results.clear();
        m_tested.reset();
        refresh();
    });
    connect(m_list, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* row) {
        if (row->parent())
            Q_EMIT replayWanted(idOf(row));
    });
    connect(m_list, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem* row) { Q_EMIT replayWanted(idOf(row)); });
}

void TestsPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void TestsPanel::runAll()
{
    m_list->setFocus();
    m_worker.cancel();
    m_results.clear();
    m_tested = m_workspace.document();
    m_isRunning = true;
    m_worker.submit([this, &registry = m_workspace.registry(), document = *m_tested,
                     previous = m_workspace.world()](const Job& job) {
        const auto world = std::make_shared<const World>(registry, document, previous.get());
        for (const Object& test : hasErrors(world->problems()) ? Objects() : testsIn(document)) {
            job.deliver([this, result = runTest(world, test, job)] {
                m_results << result;
                refresh();
            });
        }
        job.deliver([this, world] {
            m_isRunning = false;
            if (hasErrors(world->problems())) {
                m_tested.reset();
                Q_EMIT m_workspace.noticed(
                    tr("The tests cannot be run yet. %1").arg(world->problems().first().message()));
            }
            refresh();
        });
    });
    refresh();
}

void TestsPanel::showStatus()
{
    const Document& document = m_workspace.document();
    m_watch->setEnabled(document.find(m_workspace.selection().ids().value(0)).typeAs<TestType>() != nullptr);
    const auto passed = std::ranges::count(m_results, true, &TestResult::hasPassed);
    const QString count = tr("%1 of %n test(s) passed.", nullptr, static_cast<int>(m_results.size())).arg(passed);
    const auto missed = static_cast<int>(unreached(document, m_results).size());
    if (m_isRunning)
        m_status->setText(tr("Running…"));
    else if (m_tested && !m_results.isEmpty())
        m_status->setText(document.changesSince(*m_tested).isEmpty()
                              ? (missed == 0 ? count : tr("%n event(s) not reached. %1", nullptr, missed).arg(count))
                              : tr("%1 The scenario has changed since.").arg(count));
    else
        m_status->clear();
}

void TestsPanel::listTest(const Object& test)
{
    const Document& document = m_workspace.document();
    QTreeWidgetItem* row = addRow(test, sentenceOf(document, test));
    if (exercisesIn(document).size() > 1)
        row->setText(0, tr("%1: %2").arg(exerciseOf(document, test).title(), test.title()));
    const auto result = std::ranges::find(std::as_const(m_results), test, &TestResult::test);
    if (result == m_results.cend())
        return;
    row->setIcon(0, result->hasPassed() ? icon("passed", QColor(0x2f, 0xb3, 0x74)) : icon("error"));
    row->setText(1, (result->hasPassed() ? tr("As expected  ·  %1  ·  %2") : tr("Not as expected  ·  %1  ·  %2"))
                        .arg(result->summary.headline(), result->summary.text()));
    for (const QStringList& reaction : reactionSheet(result->summary).rows)
        row->setText(1, row->text(1) + "  ·  " + tr("Reaction to “%1”: %2").arg(reaction[1], reaction[2]));
    QStringList faults;
    for (const Event& fault : result->summary.faults.mid(0, 10))
        faults << clockText(toSeconds(fault.tick)) + "  " + fault.text;
    row->setToolTip(1, literalTip((QStringList{row->text(1)} + faults).join('\n')));
    for (const QString& failure : result->failures) {
        auto* detail =
            new QTreeWidgetItem(row, {tr("Watch it at %1").arg(clockText(toSeconds(result->moment))), failure});
        detail->setIcon(0, icon("play"));
        detail->setForeground(0, palette().link());
        detail->setData(0, Qt::UserRole, test.id());
        detail->setToolTip(1, literalTip(failure));
    }
}

void TestsPanel::refresh()
{
    if (!isVisible())
        return;
    showStatus();
    relist([this] {
        const Objects tests = testsIn(m_workspace.document());
        for (const Object& test : tests)
            listTest(test);
        if (tests.isEmpty())
            addRemark(tr("There is no test yet. Add one, or drive an exercise and keep that run as a test."));
        if (!m_tested || m_isRunning || tests.isEmpty())
            return;
        const Objects missed = unreached(m_workspace.document(), m_results);
        addRemark(missed.isEmpty() ? tr("Every trigger and objective is reached by a test.")
                                   : tr("No test reaches these:"));
        for (const Object& cue : missed)
            addRow(cue, sentenceOf(m_workspace.document(), cue));
    });
}

} // namespace ww
