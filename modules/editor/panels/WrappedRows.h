#pragma once

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace ww {

/// Makes the rows of a tree as tall as their wrapped texts, which QTreeView::setWordWrap() alone does not.
class WrappedRows final : public QStyledItemDelegate
{
public:
    explicit WrappedRows(QTreeView& tree) : QStyledItemDelegate(&tree), m_tree(tree)
    {
        tree.setWordWrap(true);
        tree.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        tree.setItemDelegate(this);
        connect(
            tree.header(), &QHeaderView::sectionResized, this, [this] { Q_EMIT sizeHintChanged({}); },
            Qt::QueuedConnection);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr int iconAndMargins = 34;
        const QSize size = QStyledItemDelegate::sizeHint(option, index);
        if (m_tree.isFirstColumnSpanned(index.row(), index.parent())
            || m_tree.header()->sectionResizeMode(index.column()) == QHeaderView::ResizeToContents)
            return size;
        const QRect room(0, 0, std::max(m_tree.columnWidth(index.column()) - iconAndMargins, 80), 0);
        return {
            size.width(),
            std::max(size.height(),
                     option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height() + 6)};
    }

private:
    const QTreeView& m_tree;
};

} // namespace ww
