#pragma once

#include "editor/Workspace.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace ww {

/// Every object by name, under the heading of its type's group, with a filter.
class OutlinePanel final : public QWidget
{
    Q_OBJECT

public:
    explicit OutlinePanel(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {240, 340}; }

Q_SIGNALS:
    /// The user wants to see the selection.
    void activated();
    void menuRequested(const QPoint& globalPosition);

private:
    void follow(const ChangeSet& changes);
    void rebuild();
    void applyFilter();
    void showSelection();
    void takeSelection();
    void rename(QTreeWidgetItem* item);

    Workspace& m_workspace;
    QLineEdit* m_filter;
    QTreeWidget* m_tree;
    QHash<QString, QTreeWidgetItem*> m_items;
    QSet<QString> m_collapsed;
    bool m_isSyncing = false;
};

} // namespace ww
