#pragma once

#include "document/ScenarioFolder.h"
#include "editor/Workspace.h"
#include "editor/files/Drafts.h"

#include <QFileSystemWatcher>
#include <QTimer>

class QWidget;

namespace ww {

/// Everything that takes the studio's document from the disk or to it, with the questions that go with that.
/// A failure is shown to the user, and leaves the document as it was.
class ScenarioFiles final : public QObject
{
    Q_OBJECT

public:
    ScenarioFiles(Workspace& workspace, QWidget& window);

    [[nodiscard]] bool isOpen() const { return m_isOpen; }
    /// Empty until the scenario has been saved.
    [[nodiscard]] QString path() const { return m_folder ? m_folder->path() : QString(); }

    /// Opens without asking about unsaved work, and leaves a failure to the caller. A package opens as an unsaved copy.
    /// With `mends`, conflicts and unreadable lines are put to the user.
    Status load(const QString& path, bool mends = true);
    /// Offers back the unsaved work of a studio that has crashed.
    void offerDrafts();

    void startNew();
    void startFromExample(const QString& name);
    void open(const QString& path);
    void chooseAndOpen();
    void close();
    /// These return false if the user gave up, or saving failed.
    bool save();
    bool saveAs();
    /// Asks about unsaved work, if there is any. Returns whether the document may now be dropped.
    bool mayDiscard();

    void chooseAndImport();
    void import(const QStringList& paths);
    /// Makes the field that is being typed in hand over its text.
    void endTyping();
    [[nodiscard]] QString suggestedName() const;

    /// Where on the map an import puts what has no place of its own.
    std::function<Vec2()> importFocus;
    /// Changes on disk wait until this says so.
    std::function<bool()> mayReload;

Q_SIGNALS:
    /// isOpen() or path() has changed.
    void stateChanged();
    /// Something went well that shows nowhere else.
    void reported(const QString& text);
    void imported();

private:
    Status begin(const std::function<Result<Document>(const Progress&)>& read,
                 const std::optional<ScenarioFolder>& folder = {}, bool isUnsaved = false);
    Status restoreDraft(const Draft& draft);
    void keepDraft();
    void watchFolder();
    /// Reloads what has changed on disk, or merges it with the unsaved edits. False if the user declined to.
    bool takeUpChanges(bool isForSaving);
    bool mergeWithDisk(const TextFiles& onDisk, bool isForSaving);
    void noticeFolderGone();
    bool saveTo(ScenarioFolder folder);
    bool mayOverwriteOthers();

    Workspace& m_workspace;
    QWidget& m_window;
    std::optional<ScenarioFolder> m_folder;
    bool m_isOpen = false;
    bool m_isBusy = false; ///< With the disk, while the window goes on drawing.
    QFileSystemWatcher m_watcher;
    QTimer m_look;
    /// What was on disk when it last could not be taken up, so that nobody is asked twice.
    std::optional<TextFiles> m_declined;
    QMap<QString, Asset> m_assets;     ///< Those in the folder, when it was last read or saved.
    bool m_isGone = false;             ///< The folder has disappeared, and the user has been told.
    std::optional<TextFiles> m_mended; ///< What the user made of files that cannot be read as they are on disk.
    Drafts m_drafts;
    QTimer m_draftDue;
};

} // namespace ww
