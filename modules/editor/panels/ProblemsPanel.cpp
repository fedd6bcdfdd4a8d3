#include "editor/panels/ProblemsPanel.h"

#include "play/shell/Dialogs.h"
#include "play/shell/Theme.h"
#include "world/Edits.h"

#include <QFileDialog>
#include <QHBoxLayout>
#include <QPushButton>

namespace ww {
namespace {

/// What has no name is told from its like by where it stands.
QString placedMessage(const Problem& problem, const Object& subject)
{
    if (problem.place.line > 0)
        return Tr::tr("%1  (%2, line %3)")
            .arg(problem.message(), problem.place.file, QString::number(problem.place.line));
    const auto* located = subject.typeAs<LocatedType>();
    if (!located || !subject.get(located->name).isEmpty())
        return problem.message();
    const Vec2 xy = located->position(subject);
    return Tr::tr("%1  (at x %2, y %3)")
        .arg(problem.message(), displayText(xy.x, Unit::Metre, 0), displayText(xy.y, Unit::Metre, 0));
}

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace, Problems startupProblems, QWidget* parent)
    : QListWidget(parent)
    , m_workspace(workspace)
    , m_startupProblems(std::move(startupProblems))
{
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&workspace, &Workspace::worldChanged, this, &ProblemsPanel::refresh);
    for (const auto picked : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(this, picked, this, [this](const QListWidgetItem* item) {
            if (const QVariant index = item->data(Qt::UserRole); index.isValid())
                Q_EMIT chosen(m_problems.value(index.toInt()));
        });
    }
    refresh();
}

Status ProblemsPanel::relink(Document& document, const QString& missing)
{
    const QString path = rememberFolderOf(
        QFileDialog::getOpenFileName(this, tr("Find %1").arg(missing), lastFolder(),
                                     tr("The same kind (*.%1);;All files (*)").arg(QFileInfo(missing).suffix())));
    Status done;
    if (!path.isEmpty())
        runWithProgress(this, tr("Copying…"),
                        [&](const Progress& /*progress*/) { done = relinkAsset(document, missing, path); });
    return done;
}

void ProblemsPanel::offer(const QString& label, const std::function<Status(Document&)>& mend)
{
    auto* button = new QPushButton(label);
    button->setObjectName("fix");
    button->setFocusPolicy(Qt::TabFocus);
    connect(
        button, &QPushButton::clicked, this,
        [this, label, mend] {
            Document mended = m_workspace.document();
            if (const Status done = mend(mended); !done)
                Q_EMIT m_workspace.noticed(done.problem().message());
            else
                m_workspace.history().edit(QString(label).remove(u'…'), [&](Document& document) { document = mended; });
        },
        Qt::QueuedConnection);
    // It has a row of its own, as a widget takes all the clicks in its row.
    auto* holder = new QWidget;
    auto* layout = new QHBoxLayout(holder);
    layout->setContentsMargins(24, 0, 0, 4);
    layout->addWidget(button, 0, Qt::AlignLeft);
    auto* item = new QListWidgetItem(this);
    item->setFlags(Qt::ItemIsEnabled);
    item->setSizeHint({0, holder->sizeHint().height() + 12});
    setItemWidget(item, holder);
}

void ProblemsPanel::refresh()
{
    constexpr qsizetype mostShown = 1000;
    const Problems problems = m_startupProblems + m_workspace.world()->problems();
    if (count() > 0 && std::ranges::equal(problems, m_problems, {}, &Problem::toString, &Problem::toString))
        return;
    m_problems = problems;
    clear();
    for (qsizetype i = 0; i < std::min(problems.size(), mostShown); ++i) {
        const Problem& problem = problems[i];
        auto* item = new QListWidgetItem(icon(problem.isError() ? "error" : "warning"),
                                         placedMessage(problem, m_workspace.find(problem.objectId)), this);
        item->setToolTip(literalTip(problem.toString()));
        item->setData(Qt::UserRole, i);
        if (problem.fix)
            offer(problem.fix->label, [this, fix = *problem.fix](Document& document) {
                return applyFix(document, m_workspace.registry().schema(), fix);
            });
        if (!problem.missingAsset.isEmpty())
            offer(tr("Find the File…"),
                  [this, name = problem.missingAsset](Document& document) { return relink(document, name); });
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
