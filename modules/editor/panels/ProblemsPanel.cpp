#include "editor/panels/ProblemsPanel.h"

#include "play/shell/Theme.h"

namespace ww {

ProblemsPanel::ProblemsPanel(Workspace& workspace, Problems startupProblems, QWidget* parent)
    : QListWidget(parent)
    , m_workspace(workspace)
    , m_startupProblems(std::move(startupProblems))
{
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&workspace, &Workspace::worldChanged, this, &ProblemsPanel::refresh);
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(this, chosen, this, [this](const QListWidgetItem* item) {
            if (const QString id = m_problems.value(row(item)).objectId; m_workspace.document().find(id)) {
                m_workspace.selection().set({id});
                Q_EMIT objectChosen();
            }
        });
    }
    refresh();
}

void ProblemsPanel::refresh()
{
    constexpr qsizetype mostShown = 1000;
    const Problems problems = m_startupProblems + m_workspace.world()->problems();
    if (count() > 0 && std::ranges::equal(problems, m_problems, {}, &Problem::toString, &Problem::toString))
        return;
    m_problems = problems;
    clear();
    for (const Problem& problem : problems.mid(0, mostShown)) {
        const QString text =
            problem.place.line > 0
                ? tr("%1  (%2, line %3)").arg(problem.message(), problem.place.file).arg(problem.place.line)
                : problem.message();
        auto* item = new QListWidgetItem(icon(problem.isError() ? "error" : "warning"), text, this);
        item->setToolTip(literalTip(problem.toString()));
    }
    if (problems.isEmpty() || problems.size() > mostShown) {
        const QString remark = problems.isEmpty() ? tr("No problems.")
                                                  : tr("%n more problem(s) are not listed.", nullptr,
                                                       static_cast<int>(problems.size() - mostShown));
        (new QListWidgetItem(remark, this))->setFlags(Qt::NoItemFlags);
    }
    Q_EMIT problemsChanged();
}

} // namespace ww
