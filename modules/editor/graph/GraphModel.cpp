#include "editor/graph/GraphModel.h"

namespace ww {
namespace {

QString wirePath(const QPointF& from, const QPointF& to)
{
    const double bend = std::clamp(std::abs(to.x() - from.x()) / 2.0, 30.0, 160.0);
    return QString("M %1 %2 C %3 %2 %4 %6 %5 %6 ")
        .arg(exactText(from.x()), exactText(from.y()), exactText(from.x() + bend), exactText(to.x() - bend),
             exactText(to.x()), exactText(to.y()));
}

QVariantList rowsOf(const NodeShape& shape)
{
    QVariantList rows;
    for (const Property* row : shape.rows) {
        const auto* number = std::get_if<double>(&shape.object.value(row->index));
        rows << QVariantMap{{"label", row->label},
                            {"isInput", !number},
                            {"isConnected", !shape.source(*row).isEmpty()},
                            {"reading", number ? displayText(*number, row->unit) : QString()}};
    }
    return rows;
}

} // namespace

GraphModel::GraphModel(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace.history(), &History::changed, this, &GraphModel::refresh);
    connect(&workspace.history(), &History::wasReset, this, &GraphModel::refresh);
    const auto announce = [this](Role role) {
        return [this, role] {
            if (!m_shapes.empty())
                Q_EMIT dataChanged(index(0), index(rowCount({}) - 1), {role});
        };
    };
    connect(&workspace.selection(), &Selection::changed, this, announce(SelectedRole));
    connect(&workspace, &Workspace::previewChanged, this, announce(PreviewedRole));
    connect(&m_thumbnails, &Thumbnails::changed, this, announce(PictureRole));
    refresh();
}

int GraphModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shapes.size());
}

QVariant GraphModel::data(const QModelIndex& index, int role) const
{
    const NodeShape& shape = m_shapes.at(index.row());
    switch (role) {
    case BoxRole:
        return shape.box;
    case TitleRole:
        return shape.object.title();
    case RowsRole:
        return rowsOf(shape);
    case HasOutputRole:
        return shape.hasOutput();
    case SelectedRole:
        return m_workspace.selection().ids().contains(shape.object.id());
    case UsedRole:
        return m_used.contains(shape.object.id());
    case FrameRole:
        return shape.isFrame();
    case NoteRole:
        return shape.object.get(shape.object.type().note);
    case PictureRole:
        return m_thumbnails.of(shape.object.id());
    case PreviewedRole:
        return m_workspace.previewId() == shape.object.id();
    default:
        return {};
    }
}

QHash<int, QByteArray> GraphModel::roleNames() const
{
    return {
        {BoxRole, "box"},           {TitleRole, "title"},        {RowsRole, "rows"},     {HasOutputRole, "hasOutput"},
        {SelectedRole, "selected"}, {UsedRole, "used"},          {FrameRole, "isFrame"}, {NoteRole, "note"},
        {PictureRole, "picture"},   {PreviewedRole, "previewed"}};
}

const NodeShape* GraphModel::shapeOf(const QString& id) const
{
    const auto idOf = [](const NodeShape& shape) { return shape.object.id(); };
    const auto found = std::ranges::lower_bound(m_shapes, id, {}, idOf);
    return found != m_shapes.end() && idOf(*found) == id ? &*found : nullptr;
}

const NodeShape* GraphModel::shapeAt(const QPointF& point) const
{
    const NodeShape* found = nullptr;
    for (const NodeShape& shape : m_shapes) {
        if (shape.box.adjusted(-NodeShape::portReach, 0, NodeShape::portReach, 0).contains(point)
            && (!found || !shape.isFrame()))
            found = &shape;
    }
    return found;
}

QRectF GraphModel::extent() const
{
    QRectF all;
    for (const NodeShape& shape : m_shapes)
        all |= shape.box;
    return all;
}

QString GraphModel::wires() const
{
    QString path;
    for (const NodeShape& shape : m_shapes) {
        for (const Property* row : shape.rows) {
            if (const NodeShape* source = shapeOf(shape.source(*row)))
                path += wirePath(source->output(), shape.port(*row));
        }
    }
    return path;
}

QString GraphModel::looseWire() const
{
    return draggedWire().isNull() ? QString() : wirePath(draggedWire().p1(), draggedWire().p2());
}

void GraphModel::refresh()
{
    std::vector<NodeShape> shapes = nodeShapes(m_workspace.document());
    if (std::ranges::equal(shapes, m_shapes, {}, &NodeShape::object, &NodeShape::object))
        return;
    const bool isSameCount = shapes.size() == m_shapes.size();
    if (!isSameCount)
        beginResetModel();
    m_shapes = std::move(shapes);
    findUsed();
    if (isSameCount)
        Q_EMIT dataChanged(index(0), index(rowCount({}) - 1));
    else
        endResetModel();
    Q_EMIT wiresChanged();
}

void GraphModel::findUsed()
{
    m_used.clear();
    QList<const NodeShape*> waiting;
    for (const NodeShape& shape : m_shapes) {
        if (!shape.hasOutput())
            waiting << &shape;
    }
    while (!waiting.isEmpty()) {
        const NodeShape* shape = waiting.takeLast();
        if (!shape || m_used.contains(shape->object.id()))
            continue;
        m_used << shape->object.id();
        for (const Property* row : shape->rows)
            waiting << shapeOf(shape->source(*row));
    }
}

} // namespace ww
