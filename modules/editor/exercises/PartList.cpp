#include "editor/exercises/PartList.h"

#include "editor/panels/WrappedRows.h"
#include "play/shell/Theme.h"
#include "sim/exercise/ExerciseTypes.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace ww {

PartList::PartList(Workspace& workspace, const QString& name)
    : m_workspace(workspace)
    , m_bar(new QToolBar)
    , m_list(new QTreeWidget)
{
    m_bar->setObjectName("graphBar");
    m_bar->setIconSize({16, 16});
    m_bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_list->setAccessibleName(name);
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setColumnWidth(0, 230);
    new WrappedRows(*m_list);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addWidget(m_list);

    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& at) { Q_EMIT menuRequested(m_list->viewport()->mapToGlobal(at)); });
    connect(&workspace.selection(), &Selection::changed, this, &PartList::showSelection);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (m_isSyncing)
            return;
        const QScopedValueRollback syncing(m_isSyncing, true);
        QStringList ids;
        for (const QTreeWidgetItem* row : m_list->selectedItems())
            ids << idOf(row);
        ids.removeDuplicates();
        m_workspace.selection().set(ids);
    });
}

QAction* PartList::addButton(const QString& name, const QString& text, const QString& iconName, const QString& tip,
                             const std::function<void()>& run)
{
    QAction* action = m_bar->addAction(icon(iconName), text, this, run);
    action->setToolTip(literalTip(tip));
    m_bar->widgetForAction(action)->setObjectName(name);
    m_bar->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    return action;
}

void PartList::addPart(const ObjectType& type, const std::function<void(Object&)>& complete)
{
    const ExerciseType& exerciseType = exerciseTypes().exercise;
    const Document& before = m_workspace.document();
    Object object = before.create(type, before.unusedName(type.label()));
    const auto* part = object.typeAs<PartType>();
    const bool needsExercise = &type == &exerciseType || (part && m_workspace.exerciseId().isEmpty());
    const Object exercise =
        &type == &exerciseType ? object : before.create(exerciseType, before.unusedName(exerciseType.label()));
    if (part)
        object.set(part->exercise, needsExercise ? exercise.id() : m_workspace.exerciseId());
    if (complete)
        complete(object);
    m_workspace.history().edit(tr("Add “%1”").arg(object.title()), [&](Document& document) {
        document.put(object);
        if (needsExercise) {
            document.put(exercise);
            furnishExercise(document, exercise.id());
        }
    });
    m_workspace.selection().set({object.id()});
}

void PartList::relist(const std::function<void()>& fill)
{
    const int scrolled = m_list->verticalScrollBar()->value();
    {
        const QScopedValueRollback syncing(m_isSyncing, true);
        m_list->clear();
        fill();
        m_list->expandAll();
    }
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
    showSelection();
}

QTreeWidgetItem* PartList::addRow(const Object& object, const QString& text)
{
    auto* row = new QTreeWidgetItem(m_list, {object.title(), text});
    row->setIcon(0, icon(object.type().iconOf(object)));
    row->setData(0, Qt::UserRole, object.id());
    row->setToolTip(0, literalTip(object.title()));
    row->setToolTip(1, literalTip(text));
    return row;
}

void PartList::addRemark(const QString& text)
{
    auto* row = new QTreeWidgetItem(m_list, {text});
    row->setFlags(Qt::NoItemFlags);
    row->setForeground(0, palette().placeholderText());
    row->setFirstColumnSpanned(true);
}

QString PartList::idOf(const QTreeWidgetItem* row)
{
    return row->data(0, Qt::UserRole).toString();
}

void PartList::showSelection()
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_list->clearSelection();
    for (int i = 0; i < m_list->topLevelItemCount(); ++i) {
        if (QTreeWidgetItem* row = m_list->topLevelItem(i); m_workspace.selection().ids().contains(idOf(row))) {
            row->setSelected(true);
            m_list->scrollToItem(row);
        }
    }
}

} // namespace ww
