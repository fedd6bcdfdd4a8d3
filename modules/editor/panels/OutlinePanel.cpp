#include "editor/panels/OutlinePanel.h"

#include "play/shell/Theme.h"

#include <QBoxLayout>
#include <QCollator>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTreeWidget>

namespace ww {
namespace {

constexpr int outlineIdRole = Qt::UserRole;
constexpr int outlineIconRole = Qt::UserRole + 1;

QString outlineText(const Object& object)
{
    return object.title().simplified();
}

QTreeWidgetItem* makeOutlineItem(const Object& object)
{
    auto* item = new QTreeWidgetItem({outlineText(object)});
    item->setIcon(0, icon(object.type().iconOf(object)));
    item->setData(0, outlineIdRole, object.id());
    item->setData(0, outlineIconRole, object.type().iconOf(object));
    item->setFlags(item->flags() | Qt::ItemIsEditable);
    return item;
}

} // namespace

OutlinePanel::OutlinePanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_filter(new QLineEdit)
    , m_tree(new QTreeWidget)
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

    connect(&workspace.history(), &History::changed, this, &OutlinePanel::follow);
    connect(&workspace.history(), &History::wasReset, this, [this] {
        m_filter->clear();
        rebuild();
    });
    connect(&workspace.selection(), &Selection::changed, this, &OutlinePanel::showSelection);
    connect(m_filter, &QLineEdit::textChanged, this, &OutlinePanel::applyFilter);
    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &OutlinePanel::takeSelection);
    // A click on the line whose points are selected changes no row, but selects the line itself.
    connect(m_tree, &QTreeWidget::itemClicked, this, &OutlinePanel::takeSelection);
    connect(m_tree, &QTreeWidget::itemChanged, this, &OutlinePanel::rename);
    connect(m_tree, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (item->childCount() == 0)
            Q_EMIT activated();
    });
    connect(m_tree, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem* item) { m_collapsed << item->text(0); });
    connect(m_tree, &QTreeWidget::itemExpanded, this,
            [this](const QTreeWidgetItem* item) { m_collapsed.remove(item->text(0)); });
    connect(m_tree, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& position) { Q_EMIT menuRequested(m_tree->viewport()->mapToGlobal(position)); });
    rebuild();
}

void OutlinePanel::follow(const ChangeSet& changes)
{
    const auto looksDifferent = [this](const QString& id) {
        const Object object = m_workspace.document().find(id);
        const QTreeWidgetItem* item = m_items.value(id);
        return !item || item->text(0) != outlineText(object)
               || item->data(0, outlineIconRole) != object.type().iconOf(object);
    };
    if (!changes.added.isEmpty() || !changes.removed.isEmpty() || std::ranges::any_of(changes.changed, looksDifferent))
        rebuild();
}

void OutlinePanel::rebuild()
{
    const int scrolled = m_tree->verticalScrollBar()->value();
    {
        const QScopedValueRollback syncing(m_isSyncing, true);
        QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
        collator.setNumericMode(true);
        Objects objects = m_workspace.document().all();
        std::ranges::stable_sort(objects, collator, &Object::title);

        m_tree->clear();
        m_items.clear();
        QMap<QString, QList<QTreeWidgetItem*>> groups;
        for (const Object& object : std::as_const(objects)) {
            QTreeWidgetItem* item = m_items[object.id()] = makeOutlineItem(object);
            if (object.id() == Document::scenarioId)
                m_tree->addTopLevelItem(item);
            else
                groups[object.type().info().group] << item;
        }
        // Plugins' types come last in the schema, and are what an instructor works with most.
        const QList<const ObjectType*>& types = m_workspace.registry().schema().types();
        for (auto type = types.rbegin(); type != types.rend(); ++type) {
            if (const QString& group = (*type)->info().group; groups.contains(group)) {
                auto* heading = new QTreeWidgetItem(m_tree, {group});
                QFont bold = font();
                bold.setWeight(QFont::DemiBold);
                heading->setFont(0, bold);
                heading->setFlags(Qt::ItemIsEnabled);
                heading->addChildren(groups.take(group));
                heading->setExpanded(!m_collapsed.contains(group));
            }
        }
    }
    applyFilter();
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scrolled);
    showSelection();
}

void OutlinePanel::applyFilter()
{
    const QString wanted = m_filter->text().trimmed();
    for (int i = 1; i < m_tree->topLevelItemCount(); ++i) {
        QTreeWidgetItem* heading = m_tree->topLevelItem(i);
        bool hasMatch = false;
        for (int j = 0; j < heading->childCount(); ++j) {
            const bool matches = heading->child(j)->text(0).contains(wanted, Qt::CaseInsensitive)
                                 || heading->text(0).contains(wanted, Qt::CaseInsensitive);
            heading->child(j)->setHidden(!matches);
            hasMatch = hasMatch || matches;
        }
        heading->setHidden(!hasMatch);
    }
}

void OutlinePanel::showSelection()
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    QItemSelection rows;
    for (const QString& id : m_workspace.selection().ids()) {
        if (const QTreeWidgetItem* item = m_items.value(id))
            rows.select(m_tree->indexFromItem(item), m_tree->indexFromItem(item));
    }
    m_tree->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty())
        m_tree->selectionModel()->setCurrentIndex(rows.last().topLeft(), QItemSelectionModel::NoUpdate);
}

void OutlinePanel::takeSelection()
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    QStringList ids;
    for (const QTreeWidgetItem* item : m_tree->selectedItems())
        ids << item->data(0, outlineIdRole).toString();
    m_workspace.selection().set(ids);
}

void OutlinePanel::rename(QTreeWidgetItem* item)
{
    if (m_isSyncing)
        return;
    // The edit may rebuild the tree, which is still in the middle of changing this item.
    QMetaObject::invokeMethod(
        this,
        [this, id = item->data(0, outlineIdRole).toString(), name = item->text(0)] {
            if (Object object = m_workspace.document().find(id))
                m_workspace.history().edit(
                    tr("Rename"), [&](Document& document) { document.put(object.set(object.type().name, name)); });
            rebuild();
        },
        Qt::QueuedConnection);
}

} // namespace ww
