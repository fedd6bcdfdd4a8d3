#include "editor/panels/ChangesPanel.h"

#include "editor/files/ScenarioChooser.h"
#include "editor/files/ScenarioFiles.h"
#include "editor/tools/ChangeMarks.h"
#include "play/shell/Dialogs.h"
#include "play/shell/Theme.h"
#include "world/Scenarios.h"
#include "world/review/Git.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>

namespace ww {
namespace {

constexpr int sourceRole = Qt::UserRole;
constexpr int commitRole = Qt::UserRole + 1;

} // namespace

ChangesPanel::ChangesPanel(Workspace& workspace, const ScenarioFiles& files)
    : m_workspace(workspace)
    , m_files(files)
    , m_versions(new QComboBox)
    , m_count(new QLabel)
    , m_list(new QListWidget)
{
    m_versions->setAccessibleName(tr("Compare with"));
    m_versions->setFixedWidth(340);
    m_versions->setPlaceholderText(tr("Choose…"));
    m_count->setObjectName("changeCount");
    m_list->setAccessibleName(tr("Changes"));
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 4, 8, 0);
    bar->addWidget(new QLabel(m_versions->accessibleName()));
    bar->addWidget(m_versions);
    bar->addWidget(m_count, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(m_list);

    connect(m_versions, &QComboBox::activated, this, &ChangesPanel::chooseVersion);
    connect(&workspace.history(), &History::stepsChanged, this, &ChangesPanel::compare);
    connect(&workspace, &Workspace::opened, this, [this] { m_versions->clear(); });
    connect(&files, &ScenarioFiles::stateChanged, this, &ChangesPanel::listVersions);
    // Git touches several files for one commit.
    m_relist.setSingleShot(true);
    m_relist.setInterval(300);
    m_relist.callOnTimeout(this, &ChangesPanel::listVersions);
    connect(&m_repository, &QFileSystemWatcher::directoryChanged, &m_relist, qOverload<>(&QTimer::start));
    connect(m_list, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        const Change change = m_workspace.changes().value(m_list->row(item));
        m_workspace.selection().set(m_workspace.document().find(change.id) ? QStringList{change.id} : QStringList());
        if (change.place())
            Q_EMIT spotChosen(*change.place());
    });
}

void ChangesPanel::setActive(bool isActive)
{
    if (std::exchange(m_isActive, isActive) == isActive)
        return;
    m_worker.cancel();
    m_workspace.setChanges({});
    listVersions();
}

void ChangesPanel::listVersions()
{
    constexpr int mostListed = 30;
    if (!m_isActive)
        return;
    m_lister.submit([this, path = m_files.path()](const Job& job) {
        const QString repository = path.isEmpty() ? path : gitFolderOf(path);
        job.deliver([this, repository] {
            if (m_repository.directories() != QStringList{repository} && !m_repository.directories().isEmpty())
                m_repository.removePaths(m_repository.directories());
            if (m_repository.directories().isEmpty() && !repository.isEmpty())
                m_repository.addPath(repository);
        });
        job.deliver([this, commits = repository.isEmpty() ? QList<Commit>() : commitsOf(path, mostListed),
                     branches = repository.isEmpty() ? QList<Commit>() : otherBranchesOf(path, mostListed)] {
            showVersions(commits, branches);
        });
    });
}

void ChangesPanel::showVersions(const QList<Commit>& commits, const QList<Commit>& branches)
{
    // The list must not change under the pointer.
    if (m_versions->view()->isVisible()) {
        m_relist.start();
        return;
    }
    const QVariant chosen = m_versions->currentData(commitRole);
    m_versions->clear();
    const auto add = [this](const QString& text, Source source, const QString& revision) {
        m_versions->addItem(text, static_cast<int>(source));
        m_versions->setItemData(m_versions->count() - 1, revision, commitRole);
    };
    // No revision has a space in its name.
    if (!m_files.path().isEmpty())
        add(tr("The saved scenario"), Source::Saved, "the saved");
    if (!commits.isEmpty())
        add(tr("The last commit: %1").arg(commits.first().subject), Source::Commit, "HEAD");
    const int usual = m_versions->count() - 1;
    add(tr("Another scenario or package…"), Source::Other, "the other");
    if (!branches.isEmpty())
        m_versions->insertSeparator(m_versions->count());
    for (const Commit& branch : branches)
        add(tr("Branch %1").arg(branch.id), Source::Commit, branch.id);
    if (commits.size() > 1)
        m_versions->insertSeparator(m_versions->count());
    for (const Commit& commit : commits.mid(1))
        add(QString("%1  %2  %3").arg(commit.date, commit.id, commit.subject), Source::Commit, commit.id);
    const int kept = chosen.isValid() ? m_versions->findData(chosen, commitRole) : -1;
    m_versions->setCurrentIndex(kept >= 0 ? kept : usual);
    m_worker.cancel();
    m_base.reset();
    compare();
}

void ChangesPanel::chooseVersion()
{
    if (static_cast<Source>(m_versions->currentData(sourceRole).toInt()) == Source::Other)
        m_otherPath = chooseScenario(*this, lastFolder());
    m_worker.cancel();
    m_base.reset();
    compare();
}

void ChangesPanel::compare()
{
    if (!m_isActive)
        return;
    const auto source = static_cast<Source>(m_versions->currentData(sourceRole).toInt());
    if (m_versions->currentIndex() < 0 || (source == Source::Other && m_otherPath.isEmpty())) {
        showChanges(Problem{tr("Choose a version to compare with.")});
        return;
    }
    const auto read = [&registry = m_workspace.registry(), source, path = m_files.path(), other = m_otherPath,
                       commit = m_versions->currentData(commitRole).toString()] {
        return source == Source::Commit ? scenarioAt(registry.schema(), path, commit)
                                        : openScenario(registry, source == Source::Other ? other : path);
    };
    m_worker.submit(
        [this, read, known = m_base, now = m_workspace.document(), keeps = source != Source::Saved](const Job& job) {
            const Result<Document> base = known ? *known : read();
            job.deliver([this, base, keeps, changes = base ? Result(changesBetween(*base, now)) : base.problem()] {
                m_base = base && keeps ? std::optional(*base) : std::nullopt;
                showChanges(changes);
            });
        });
}

void ChangesPanel::showChanges(const Result<QList<Change>>& changes)
{
    constexpr qsizetype mostListed = 1000;
    const QList<Change> listed = changes ? changes->mid(0, mostListed) : QList<Change>();
    m_workspace.setChanges(listed);
    m_count->setText(changes ? tr("%n change(s)", nullptr, static_cast<int>(changes->size())) : QString());
    m_list->clear();
    const QStringList icons{"add", "delete", "brush"};
    for (const Change& change : listed)
        new QListWidgetItem(icon(icons[static_cast<int>(change.kind)], QColor(colourOf(change.kind))), change.text,
                            m_list);
    if (listed.isEmpty() || changes->size() > mostListed) {
        const QString remark = listed.isEmpty() ? tr("Nothing has changed.") : tr("“waywright diff” lists the rest.");
        (new QListWidgetItem(changes ? remark : changes.problem().message(), m_list))->setFlags(Qt::NoItemFlags);
    }
}

} // namespace ww
