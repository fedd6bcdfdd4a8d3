#pragma once

#include "editor/Workspace.h"

#include <QFileSystemWatcher>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;

namespace ww {

class ScenarioFiles;
struct Commit;

/// What has changed since the scenario was saved, since a commit, or against a branch or another scenario. While it is
/// showing, the view marks each change.
class ChangesPanel final : public QWidget
{
    Q_OBJECT

public:
    ChangesPanel(Workspace& workspace, const ScenarioFiles& files);

    /// Call it when its dock comes to the front, or goes.
    void setActive(bool isActive);

Q_SIGNALS:
    void spotChosen(const ww::Vec2& xy);

private:
    enum class Source { Saved, Commit, Other };

    void listVersions();
    void showVersions(const QList<Commit>& commits, const QList<Commit>& branches);
    void chooseVersion();
    void compare();
    void showChanges(const Result<QList<Change>>& changes);

    Workspace& m_workspace;
    const ScenarioFiles& m_files;
    QComboBox* m_versions;
    QLabel* m_count;
    QListWidget* m_list;
    bool m_isActive = false;
    QString m_otherPath;
    std::optional<Document> m_base;
    QFileSystemWatcher m_repository;
    QTimer m_relist;
    Worker m_lister;
    Worker m_worker;
};

} // namespace ww
