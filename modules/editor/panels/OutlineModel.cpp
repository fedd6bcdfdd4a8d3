#include "editor/panels/OutlineModel.h"

#include "core/Parallel.h"
#include "play/shell/Theme.h"

#include <QFont>
#include <QIcon>

#include <numeric>

namespace ww {

namespace {

QCollator outlineCollator()
{
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    return collator;
}

} // namespace

// An object's index has its heading's row as its id. The scenario and the headings have 0, and the scenario is row 0.

OutlineModel::OutlineModel(Workspace& workspace, QObject* parent)
    : QAbstractItemModel(parent)
    , m_workspace(workspace)
    , m_collator(outlineCollator())
{
    connect(&workspace.history(), &History::changed, this, &OutlineModel::follow);
    connect(&workspace.history(), &History::wasReset, this, [this] { setFilter({}); });
    rebuild();
}

void OutlineModel::setFilter(const QString& text)
{
    m_filter = text.trimmed();
    rebuild();
}

bool OutlineModel::isListed(const Object& object) const
{
    return object && object.id() != Document::scenarioId
           && (m_filter.isEmpty() || object.title().contains(m_filter, Qt::CaseInsensitive)
               || object.type().info().group.contains(m_filter, Qt::CaseInsensitive));
}

void OutlineModel::rebuild()
{
    beginResetModel();
    m_shown = m_workspace.document();
    QHash<QString, std::vector<Row>> found;
    m_shown.forEach([](const ObjectType& /*type*/) { return true; },
                    [&](const Object& object) {
                        if (isListed(object))
                            found[object.type().info().group].push_back({object.title(), object.id()});
                    });
    m_groups.clear();
    // Plugins' types come last in the schema, and are what an instructor works with most.
    const QList<const ObjectType*>& types = m_workspace.registry().schema().types();
    for (auto type = types.rbegin(); type != types.rend(); ++type) {
        if (std::vector<Row> rows = found.take((*type)->info().group); !rows.empty())
            m_groups.push_back({(*type)->info().group, std::move(rows)});
    }
    const auto sortGroup = [this](std::size_t group) {
        // A collator is not to be shared between threads.
        const QCollator collator = outlineCollator();
        std::vector<Row>& rows = m_groups[group].rows;
        std::vector<QCollatorSortKey> keys;
        keys.reserve(rows.size());
        for (const Row& row : rows)
            keys.push_back(collator.sortKey(row.title));
        std::vector<std::size_t> order(rows.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, [&](std::size_t a, std::size_t b) {
            const int difference = keys[a].compare(keys[b]);
            return difference == 0 ? rows[a].id < rows[b].id : difference < 0;
        });
        std::vector<Row> sorted(rows.size());
        std::ranges::transform(order, sorted.begin(), [&](std::size_t i) { return std::move(rows[i]); });
        rows = std::move(sorted);
    };
    inParallel(m_groups.size(), 1, sortGroup);
    endResetModel();
}

std::pair<int, int> OutlineModel::placeOf(const Object& object) const
{
    const auto group = std::ranges::find(m_groups, object.type().info().group, &Group::heading);
    if (group == m_groups.end())
        return {-1, 0};
    const auto row =
        std::ranges::partition_point(group->rows, [&, key = m_collator.sortKey(object.title())](const Row& each) {
            const int order = m_collator.sortKey(each.title).compare(key);
            return order == 0 ? each.id < object.id() : order < 0;
        });
    return {static_cast<int>(group - m_groups.begin()), static_cast<int>(row - group->rows.begin())};
}

bool OutlineModel::moveRow(const Object& old, const Object& now)
{
    if (isListed(old)) {
        const auto [group, row] = placeOf(old);
        std::vector<Row>& rows = m_groups[group].rows;
        if (rows.size() == 1)
            return false;
        beginRemoveRows(index(group + 1, 0), row, row);
        rows.erase(rows.begin() + row);
        endRemoveRows();
    }
    if (isListed(now)) {
        const auto [group, row] = placeOf(now);
        if (group < 0)
            return false;
        beginInsertRows(index(group + 1, 0), row, row);
        m_groups[group].rows.insert(m_groups[group].rows.begin() + row, {now.title(), now.id()});
        endInsertRows();
    }
    return true;
}

void OutlineModel::follow(const ChangeSet& changes)
{
    constexpr int mostMoves = 40;
    const Document before = std::exchange(m_shown, m_workspace.document());
    int moves = 0;
    for (const QString& id : changes.removed + changes.changed + changes.added) {
        const Object old = before.find(id);
        const Object now = m_shown.find(id);
        if (id == Document::scenarioId || (old && now && old.title() == now.title() && &old.type() == &now.type())) {
            if (old.title() != now.title() || old.type().iconOf(old) != now.type().iconOf(now))
                Q_EMIT dataChanged(indexOf(id), indexOf(id));
        } else if (++moves > mostMoves || !moveRow(old, now)) {
            rebuild();
            return;
        }
    }
}

QString OutlineModel::idAt(const QModelIndex& index) const
{
    if (index.internalId() > 0)
        return m_groups[index.internalId() - 1].rows[index.row()].id;
    return index.row() == 0 ? Document::scenarioId : QString();
}

QModelIndex OutlineModel::indexOf(const QString& id) const
{
    if (const Object object = m_shown.find(id); isListed(object)) {
        const auto [group, row] = placeOf(object);
        return group < 0 ? QModelIndex() : index(row, 0, index(group + 1, 0));
    }
    return id == Document::scenarioId ? index(0, 0) : QModelIndex();
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const
{
    return row >= 0 && row < rowCount(parent) && column == 0 ? createIndex(row, 0, quintptr(std::max(parent.row(), 0)))
                                                             : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const
{
    return child.internalId() > 0 ? createIndex(static_cast<int>(child.internalId()), 0, quintptr(0)) : QModelIndex();
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return 1 + static_cast<int>(m_groups.size());
    return parent.internalId() == 0 && parent.row() > 0 ? static_cast<int>(m_groups[parent.row() - 1].rows.size()) : 0;
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    const bool isText = role == Qt::DisplayRole || role == Qt::EditRole;
    if (index.internalId() == 0 && index.row() > 0) {
        QFont bold;
        bold.setWeight(QFont::DemiBold);
        return isText ? m_groups[index.row() - 1].heading : (role == Qt::FontRole ? bold : QVariant());
    }
    const Object object = isText || role == Qt::DecorationRole ? m_shown.find(idAt(index)) : Object();
    if (!object)
        return {};
    return isText ? QVariant(object.title()) : icon(object.type().iconOf(object));
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const
{
    const bool isHeading = index.internalId() == 0 && index.row() != 0;
    return isHeading ? Qt::ItemIsEnabled
                     : Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemNeverHasChildren;
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    // The edit moves the row, whose editor is still at work.
    QMetaObject::invokeMethod(
        this,
        [this, id = idAt(index), name = value.toString()] {
            if (Object object = m_workspace.document().find(id); object && name != object.title())
                m_workspace.history().edit(
                    tr("Rename"), [&](Document& document) { document.put(object.set(object.type().name, name)); });
        },
        Qt::QueuedConnection);
    return true;
}

} // namespace ww
