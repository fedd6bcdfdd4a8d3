#pragma once

#include "editor/Workspace.h"

#include <QWidget>

class QLineEdit;
class QTreeView;

namespace ww {

class OutlineModel;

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
    void followModel();
    void showSelection();
    void takeSelection();

    Workspace& m_workspace;
    QLineEdit* m_filter;
    QTreeView* m_tree;
    OutlineModel* m_model;
    QSet<QString> m_collapsed;
    int m_scrolled = 0;
    bool m_isSyncing = false;
    bool m_hasMoved = false;
};

} // namespace ww
