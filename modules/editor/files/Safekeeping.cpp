// The part of ScenarioFiles that follows the disk while a scenario is open, and keeps unsaved work through a crash.

#include "document/merge/Merge.h"
#include "editor/files/Mending.h"
#include "editor/files/ScenarioFiles.h"
#include "play/shell/Dialogs.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>

namespace ww {

ScenarioFiles::ScenarioFiles(Workspace& workspace, QWidget& window) : m_workspace(workspace), m_window(window)
{
    // A pull changes several files, one after the other.
    m_look.setSingleShot(true);
    m_look.setInterval(400);
    m_look.callOnTimeout(this, [this] {
        if (m_isBusy || !mayReload() || QApplication::activeModalWidget() || m_workspace.history().hasOpenTransaction())
            m_look.start();
        else
            takeUpChanges(false);
    });
    for (const auto changed : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&m_watcher, changed, &m_look, qOverload<>(&QTimer::start));
    connect(this, &ScenarioFiles::stateChanged, this, &ScenarioFiles::watchFolder);

    m_draftDue.setSingleShot(true);
    m_draftDue.setInterval(1500);
    m_draftDue.callOnTimeout(this, &ScenarioFiles::keepDraft);
    connect(&workspace.history(), &History::stepsChanged, this, [this] {
        if (!m_workspace.history().isModified())
            keepDraft();
        else if (!m_draftDue.isActive())
            m_draftDue.start();
    });
}

void ScenarioFiles::watchFolder()
{
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    if (!m_folder)
        return;
    // What is above it too, because another branch may not have the folder at all.
    QString above = QFileInfo(path()).absolutePath();
    while (!QFileInfo::exists(above) && above != QFileInfo(above).path())
        above = QFileInfo(above).path();
    QStringList paths{path(), path() + "/assets", above};
    for (const QString& asset : m_folder->assetPaths())
        paths << asset << QFileInfo(asset).path();
    paths.removeDuplicates();
    for (const QFileInfo& file : QDir(path()).entryInfoList({"*.toml"}, QDir::Files))
        paths << file.filePath();
    paths.removeIf([](const QString& each) { return !QFileInfo::exists(each); });
    if (!paths.isEmpty())
        m_watcher.addPaths(paths);
}

bool ScenarioFiles::takeUpChanges(bool isForSaving)
{
    if (!m_folder)
        return true;
    const QScopedValueRollback busy(m_isBusy, true);
    watchFolder();
    const Result<TextFiles> onDisk = m_folder->readTextFiles();
    if (!onDisk || (!isForSaving && *onDisk == m_declined))
        return true;
    m_declined.reset();
    if (onDisk->isEmpty()) {
        noticeFolderGone();
        return true;
    }
    if (*onDisk == m_folder->known() && m_folder->assets() == m_assets && !m_isGone)
        return true;
    m_declined = *onDisk;
    return mergeWithDisk(*onDisk, isForSaving) || (!m_folder->holds(*onDisk) && takeUpChanges(isForSaving));
}

void ScenarioFiles::noticeFolderGone()
{
    if (std::exchange(m_isGone, true))
        return;
    // The rest can only be saved if these are no longer waited for.
    Document rest = m_workspace.document();
    for (const auto& [name, asset] : m_workspace.document().assets().asKeyValueRange()) {
        if (!QFileInfo::exists(asset.path))
            rest.removeAsset(name);
    }
    if (rest.assets() != m_workspace.document().assets())
        m_workspace.history().replace(tr("Reload from disk"), rest);
    m_workspace.history().markUnsaved();
    Q_EMIT m_workspace.noticed(
        tr("The scenario is no longer in %1. What you have here is kept, and saving puts it there again.")
            .arg(QDir::toNativeSeparators(path())));
}

bool ScenarioFiles::mergeWithDisk(const TextFiles& onDisk, bool isForSaving)
{
    endTyping();
    const Schema& schema = m_workspace.registry().schema();
    const auto isOutdated = [&] { return !m_folder->holds(onDisk); };
    const auto complain = [&](const Problem& problem) {
        if (!isForSaving)
            Q_EMIT m_workspace.noticed(
                tr("The files have changed on disk, and cannot be read as they are. What you have here is kept. %1")
                    .arg(problem.toString()));
        return true;
    };
    const auto putOff = [&] {
        if (!isOutdated())
            Q_EMIT m_workspace.noticed(
                tr("The files on disk have changes that you do not see yet. Saving asks about their conflicts again."));
        return false;
    };

    const std::optional<TextFiles> theirs =
        resolveConflicts(m_window, schema, onDisk, path(), {.isOutdated = isOutdated});
    if (!theirs)
        return putOff();
    Result<Document> document;
    Result<TextFiles> merged;
    runWithProgress(&m_window, tr("Reloading…"), [&, mine = m_workspace.document()](const Progress& /*progress*/) {
        document = m_folder->documentOf(schema, *theirs);
        merged = document ? mergeFiles(schema, m_mended.value_or(m_folder->known()), m_folder->textsOf(mine), *theirs)
                          : document.problem();
    });
    if (!merged)
        return complain(merged.problem());
    const std::optional<TextFiles> chosen =
        resolveConflicts(m_window, schema, *merged, path(), {tr("My unsaved edit"), tr("On disk"), isOutdated});
    if (!chosen)
        return putOff();
    if (*chosen != *theirs)
        runWithProgress(&m_window, tr("Reloading…"),
                        [&](const Progress& /*progress*/) { document = m_folder->documentOf(schema, *chosen); });
    if (!document)
        return complain(document.problem());

    m_assets = document->assets();
    for (const auto& [name, asset] : m_workspace.document().assets().asKeyValueRange()) {
        if (asset.holder && !document->assets().contains(name))
            document->putAsset(name, asset);
    }
    const bool hasOwnEdits = *chosen != onDisk || std::ranges::any_of(document->usedAssets(), [](const Asset& asset) {
        return asset.holder != nullptr;
    });
    m_folder->setKnown(onDisk);
    m_declined.reset();
    m_isGone = false;
    m_mended = *theirs == onDisk ? std::nullopt : theirs;
    m_workspace.history().replace(tr("Reload from disk"), *document);
    if (!hasOwnEdits)
        m_workspace.history().markSaved();
    if (m_mended)
        Q_EMIT m_workspace.noticed(
            tr("The conflicts are settled. Once it is saved, finish the merge with “git add” and “git commit”."));
    else
        Q_EMIT m_workspace.noticed(
            hasOwnEdits ? tr("The files have changed on disk. Those changes are merged with your unsaved edits.")
                        : tr("The files have changed on disk, and have been reloaded."));
    return true;
}

void ScenarioFiles::keepDraft()
{
    m_draftDue.stop();
    if (!m_workspace.history().isModified()) {
        m_drafts.clear();
        return;
    }
    m_drafts.keep(
        m_workspace.document(), path(), m_folder ? m_folder->known() : TextFiles(), [this](const Problem& problem) {
            Q_EMIT reported(tr("Your edits would not survive a crash, so save often. %1").arg(problem.toString()));
        });
}

void ScenarioFiles::offerDrafts()
{
    const QScopedValueRollback busy(m_isBusy, true);
    for (const QString& folder : Drafts::abandoned()) {
        const Result<Draft> draft = Drafts::read(folder);
        if (!draft)
            continue;
        QMessageBox box(
            QMessageBox::Question, tr("Unsaved Work"),
            tr("The studio stopped with unsaved edits to “%1”, last made %2. Do you want them back?\n\n%3")
                .arg(draft->title, draft->time.toString("yyyy-MM-dd HH:mm"), QDir::toNativeSeparators(draft->origin))
                .trimmed(),
            QMessageBox::NoButton, &m_window);
        box.setTextFormat(Qt::PlainText);
        QPushButton* restore = box.addButton(tr("Restore"), QMessageBox::AcceptRole);
        const QPushButton* discard = box.addButton(tr("Discard"), QMessageBox::DestructiveRole);
        const QPushButton* later = box.addButton(tr("Ask Next Time"), QMessageBox::RejectRole);
        box.setDefaultButton(restore);
        box.exec();
        if (box.clickedButton() == later)
            break;
        if (box.clickedButton() == discard)
            QDir(folder).removeRecursively();
        if (box.clickedButton() != restore || !mayDiscard())
            continue;
        if (const Status restored = restoreDraft(*draft); !restored) {
            showProblem(
                &m_window, tr("It could not be restored"),
                {restored.problem().toString(), tr("Its text is kept in %1.").arg(QDir::toNativeSeparators(folder))});
        } else if (m_workspace.history().isModified()) {
            m_drafts.supersede(folder);
            keepDraft();
            takeUpChanges(false);
        }
        return;
    }
}

Status ScenarioFiles::restoreDraft(const Draft& draft)
{
    std::optional<ScenarioFolder> folder;
    if (QFileInfo(draft.origin).isDir())
        folder.emplace(draft.origin).setKnown(draft.base);
    return begin(
        [&](const Progress& /*progress*/) {
            const Schema& schema = m_workspace.registry().schema();
            Result<Document> document =
                folder ? folder->documentOf(schema, draft.edits) : readDocument(schema, draft.edits);
            for (const auto& [name, asset] : draft.assets.asKeyValueRange()) {
                if (document && !document->assets().contains(name))
                    document->putAsset(name, asset);
            }
            return document;
        },
        folder, true);
}

} // namespace ww
