#pragma once

#include "editor/Workspace.h"

#include <QTreeWidget>

class QToolBar;

namespace ww {

/// A bar of buttons over a list of the document's objects, whose selection is the workspace's.
class PartList : public QWidget
{
    Q_OBJECT

Q_SIGNALS:
    /// At a place on the screen.
    void menuRequested(const QPoint& at);

protected:
    PartList(Workspace& workspace, const QString& name);

    QAction* addButton(const QString& name, const QString& text, const QString& iconName, const QString& tip,
                       const std::function<void()>& run);
    /// Adds and selects an object of the present exercise, as one undo step. Without an exercise, it makes one first.
    /// `complete` may set its properties.
    void addPart(const ObjectType& type, const std::function<void(Object&)>& complete = {});
    /// Replaces the rows with those that `fill` adds. The place in the list stays.
    void relist(const std::function<void()>& fill);
    QTreeWidgetItem* addRow(const Object& object, const QString& text);
    /// A row that only says something.
    void addRemark(const QString& text);
    [[nodiscard]] static QString idOf(const QTreeWidgetItem* row);

    Workspace& m_workspace;
    QToolBar* m_bar;
    QTreeWidget* m_list;

private:
    void showSelection();

    bool m_isSyncing = false;
};

} // namespace ww
