#include "editor/panels/OutlinePanel.h"

#include "editor/panels/OutlineModel.h"

#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTreeView>
#include <QVBoxLayout>

namespace ww {

OutlinePanel::OutlinePanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_filter(new QLineEdit)
    , m_tree(new QTreeView)
    , m_model(new OutlineModel(workspace, this))
{
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter the outline"));
    m_filter->setClearButtonEnabled(true);
    m_tree->setAccessibleName(tr("Outline"));
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(14);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setEditTriggers(QAbstractItemView::EditKeyPressed);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 6, 4, 0);
    layout->addWidget(m_filter);
    layout->addWidget(m_tree);
    followModel();

    connect(&workspace.history(), &History::wasReset, m_filter, [this] {
        const QSignalBlocker quiet(m_filter);
        m_filter->clear();
    });
    connect(&workspace.selection(), &Selection::changed, this, &OutlinePanel::showSelection);
    connect(m_filter, &QLineEdit::textChanged, m_model, &OutlineModel::setFilter);
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, &OutlinePanel::takeSelection);
    // A click on the line whose points are selected changes no row, but selects the line itself.
    connect(m_tree, &QTreeView::clicked, this, &OutlinePanel::takeSelection);
    connect(m_tree, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (!m_model->idAt(index).isEmpty())
            Q_EMIT activated();
    });
    connect(m_tree, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { m_collapsed << index.data().toString(); });
    connect(m_tree, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { m_collapsed.remove(index.data().toString()); });
    connect(m_tree, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& position) { Q_EMIT menuRequested(m_tree->viewport()->mapToGlobal(position)); });
}

/// The view drops a row that moves from its selection, which is no wish of the user's.
void OutlinePanel::followModel()
{
    connect(m_model, &QAbstractItemModel::rowsAboutToBeRemoved, this, [this] { m_isSyncing = true; });
    connect(m_model, &QAbstractItemModel::modelAboutToBeReset, this,
            [this] { m_scrolled = m_tree->verticalScrollBar()->value(); });
    m_tree->setModel(m_model);
    connect(m_model, &QAbstractItemModel::rowsRemoved, this, [this] {
        m_isSyncing = false;
        m_hasMoved = true;
    });
    connect(&m_workspace.history(), &History::changed, this, [this] {
        if (std::exchange(m_hasMoved, false))
            showSelection();
    });
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        for (int row = 1; row < m_model->rowCount(); ++row)
            m_tree->setExpanded(m_model->index(row, 0),
                                !m_collapsed.contains(m_model->index(row, 0).data().toString()));
        m_tree->doItemsLayout();
        m_tree->verticalScrollBar()->setValue(m_scrolled);
        showSelection();
    });
}

void OutlinePanel::showSelection()
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    QModelIndexList indexes;
    for (const QString& id : m_workspace.selection().ids())
        indexes << m_model->indexOf(id);
    indexes.removeAll(QModelIndex());
    const QModelIndex last = indexes.value(indexes.size() - 1);
    // Neighbours make one range, because the view goes through all ranges for each row that it draws.
    std::ranges::sort(indexes, {}, [](const QModelIndex& index) { return std::pair(index.internalId(), index.row()); });
    QItemSelection rows;
    for (const QModelIndex& index : std::as_const(indexes)) {
        if (!rows.isEmpty() && rows.last().bottomRight() == index.siblingAtRow(index.row() - 1))
            rows.last() = {rows.last().topLeft(), index};
        else
            rows.select(index, index);
    }
    m_tree->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (last.isValid())
        m_tree->selectionModel()->setCurrentIndex(last, QItemSelectionModel::NoUpdate);
}

void OutlinePanel::takeSelection()
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    QStringList ids;
    for (const QModelIndex& index : m_tree->selectionModel()->selectedIndexes())
        ids << m_model->idAt(index);
    m_workspace.selection().set(ids);
}

} // namespace ww
