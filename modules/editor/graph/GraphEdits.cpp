#include "editor/graph/GraphEdits.h"

#include "editor/graph/NodeShape.h"
#include "world/Copies.h"
#include "world/Landscapes.h"
#include "world/Views.h"

#include <QRandomGenerator>

namespace ww {
Object placedAt(Object item, const QPointF& point)
{
    const GraphItemType& type = *item.typeAs<GraphItemType>();
    return item.set(type.canvasX, roundTo(point.x(), NodeShape::grid))
        .set(type.canvasY, roundTo(point.y(), NodeShape::grid));
}

Object framing(const Object& frame, const Document& document, const QStringList& ids)
{
    QRectF box;
    for (const QString& id : ids)
        box |= NodeShape(document.find(id)).box;
    box.adjust(-20.0, -50.0, 20.0, 20.0);
    return placedAt(frame, box.topLeft())
        .set(nodes().frame.width, roundTo(box.width(), NodeShape::grid))
        .set(nodes().frame.height, roundTo(box.height(), NodeShape::grid));
}

namespace {

QStringList nodesOn(const NodeShape& frame, const std::vector<NodeShape>& shapes)
{
    QStringList ids;
    for (const NodeShape& shape : shapes) {
        if (frame.isFrame() && !shape.isFrame() && frame.box.contains(shape.box.center()))
            ids << shape.object.id();
    }
    return ids;
}

/// A node's column is its longest way to the output, and it comes in the order in which a walk from there meets it.
class Columns
{
public:
    explicit Columns(const Document& document) : m_document(document) {}

    void visit(const QString& id, int column)
    {
        const Object node = m_document.find(id);
        if (!node.typeAs<GraphItemType>() || m_open.contains(id) || columns.value(id, -1) >= column)
            return;
        if (!columns.contains(id))
            order << id;
        columns[id] = column;
        m_open << id;
        for (const Property* input : node.typeAs<GraphItemType>()->inputs())
            visit(std::get<QString>(node.value(input->index)), column + 1);
        m_open.remove(id);
    }

    /// Puts the nodes in their columns, from `top` down.
    void layOut(Document& document, double top) const
    {
        constexpr double columnWidth = NodeShape::width + 50.0;
        QHash<int, double> bottoms;
        const int last = columns.isEmpty() ? 0 : std::ranges::max(columns.values());
        for (const QString& id : order) {
            const int column = columns[id];
            const Object node =
                placedAt(document.find(id), {(last - column) * columnWidth, bottoms.value(column, top)});
            document.put(node);
            bottoms[column] = NodeShape(node).box.bottom() + 15.0;
        }
    }

    QHash<QString, int> columns;
    QStringList order;

private:
    const Document& m_document;
    QSet<QString> m_open;
};

} // namespace

void tidyGraph(Document& document)
{
    const std::vector<NodeShape> shapes = nodeShapes(document);
    const Objects groups = document.ofType(nodes().group);
    Columns grouped(document);
    for (const Object& group : groups)
        grouped.visit(group.id(), 0);
    Columns walk(document);
    for (const Object& output : document.ofType(nodes().output))
        walk.visit(output.id(), 0);
    for (const Object& node : document.ofFamily(NodeType::nodeFamily)) {
        if (!grouped.columns.contains(node.id()))
            walk.visit(node.id(), 1);
    }
    // Out of the way first, so that each group finds only those before it above itself.
    for (const QString& id : std::as_const(grouped.order))
        document.put(placedAt(document.find(id), {0.0, -1000.0}));
    walk.layOut(document, 0.0);
    for (const Object& group : groups)
        layOutGroup(document, group.id());

    for (const NodeShape& frame : shapes) {
        if (const QStringList held = nodesOn(frame, shapes); !held.isEmpty())
            document.put(framing(frame.object, document, held));
    }
}

void layOutGroup(Document& document, const QString& groupId)
{
    Columns walk(document);
    walk.visit(groupId, 0);
    double bottom = 0.0;
    for (const NodeShape& shape : nodeShapes(document)) {
        if (!shape.isFrame() && !walk.columns.contains(shape.object.id()))
            bottom = std::max(bottom, shape.box.bottom());
    }
    walk.layOut(document, bottom + 90.0);
}

void moveGraphItems(Document& document, const QStringList& ids, const QPointF& shift)
{
    const std::vector<NodeShape> shapes = nodeShapes(document);
    QStringList moved = ids;
    for (const NodeShape& shape : shapes)
        moved << (ids.contains(shape.object.id()) ? nodesOn(shape, shapes) : QStringList());
    for (const NodeShape& shape : shapes) {
        if (moved.contains(shape.object.id()))
            document.put(placedAt(shape.object, shape.box.topLeft() + shift));
    }
}

void reseed(Workspace& workspace)
{
    const auto lacksSeed = [](const Object& object) {
        return !object.typeAs<NodeType>() || !object.type().findProperty(NodeType::seedKey);
    };
    Objects seeded = workspace.selection().objectsIn(workspace.document());
    if (std::ranges::all_of(seeded, lacksSeed))
        seeded = workspace.document().all();
    seeded.removeIf(lacksSeed);
    if (seeded.isEmpty())
        Q_EMIT workspace.noticed(Tr::tr("No node in this graph has a seed."));
    workspace.history().edit(Tr::tr("New Seed"), [&](Document& document) {
        for (Object node : std::as_const(seeded)) {
            const int index = node.type().findProperty(NodeType::seedKey)->index;
            document.put(node.setValue(
                index, std::fmod(std::get<double>(node.value(index)) + QRandomGenerator::global()->bounded(20, 9980),
                                 10'000.0)));
        }
    });
}

void startFromLandscape(Workspace& workspace, const QString& key)
{
    workspace.history().edit(Tr::tr("Start from a Landscape"), [&](Document& document) {
        if (useLandscape(document, workspace.registry().schema(), key))
            tidyGraph(document);
    });
    Q_EMIT workspace.noticed(Tr::tr("The terrain graph has been replaced. Undo brings the old one back."));
    QObject::connect(
        &workspace, &Workspace::settled, &workspace,
        [&workspace] {
            if (const World& world = *workspace.world(); world.bounds().isEmpty())
                Q_EMIT workspace.eyeRequested(overview(world, Camera()).pose(world.surface()));
        },
        Qt::SingleShotConnection);
}

void addGraphItem(Workspace& workspace, const Object& prototype, const QPointF& point)
{
    const GraphItemType& type = *prototype.typeAs<GraphItemType>();
    const Document& document = workspace.document();
    Objects selected = workspace.selection().objectsIn(document);
    selected.removeIf(
        [](const Object& object) { return !object.typeAs<GraphItemType>() || object.typeAs<FrameType>(); });
    const QString name = &type == &nodes().groupUse
                             ? document.unusedName(Tr::tr("%1, use").arg(prototype.title()))
                             : (document.ofType(type).isEmpty() ? QString() : document.unusedName(type.label()));
    Object item = placedAt(copyOf(prototype, document.create(type, name).id()).set(type.name, name), point);
    if (&type == &nodes().frame) {
        item = selected.isEmpty() ? item : framing(item, document, idsOf(selected));
    } else {
        if (selected.size() == 1 && selected.first().typeAs<NodeType>() && !type.inputs().empty())
            item.setValue(type.inputs().front()->index, selected.first().id());
        // It keeps off the wires as well, or it would look connected.
        const std::vector<NodeShape> shapes = nodeShapes(document);
        const auto isInTheWay = [&](const NodeShape& other) {
            QRectF taken = other.box;
            for (const Property* row : other.rows) {
                if (const Object source = document.find(other.source(*row)); source.typeAs<GraphItemType>())
                    taken |= QRectF(NodeShape(source).output(), other.port(*row)).normalized().adjusted(0, -1, 0, 1)
                             & NodeShape(item).box;
            }
            const bool isItsFrame =
                other.isFrame() && !selected.isEmpty() && other.box.contains(NodeShape(selected.first()).box);
            return !isItsFrame && taken.adjusted(-10, -10, 10, 10).intersects(NodeShape(item).box);
        };
        for (int tries = 0; tries < 200 && std::ranges::any_of(shapes, isInTheWay); ++tries)
            item.set(type.canvasY, item.get(type.canvasY) + NodeShape::grid);
    }
    workspace.history().edit(Tr::tr("Add “%1”").arg(type.label()), [&](Document& next) { next.put(item); });
    workspace.selection().set({item.id()});
}

} // namespace ww
