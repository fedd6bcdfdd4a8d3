#include "editor/graph/GraphTool.h"

#include "editor/Scrub.h"
#include "editor/graph/GraphEdits.h"

namespace ww {

GraphTool::Hit GraphTool::hitAt(const Vec2& pixel) const
{
    const QPointF point = m_model.toCanvas(toPoint(pixel));
    const NodeShape* shape = m_model.shapeAt(point);
    if (!shape)
        return {};
    if (shape->isFrame() && QLineF(point, shape->box.bottomRight()).length() < 24.0)
        return {Part::Grip, shape};
    if (shape->isFrame() && point.y() > shape->box.top() + NodeShape::titleHeight)
        return {};
    const Property* row = shape->rowAt(point);
    if (shape->hasOutput() && QLineF(point, shape->output()).length() <= NodeShape::portReach + 3.0)
        return {Part::Output, shape};
    if (row && row->kind == Kind::Reference && point.x() < shape->box.left() + NodeShape::portReach + 3.0)
        return {Part::Input, shape, row};
    if (!shape->box.contains(point))
        return {};
    return {row && row->isNumeric() ? Part::Number : Part::Body, shape, row};
}

GesturePtr GraphTool::press(const Pointer& pointer)
{
    const Hit hit = hitAt(pointer.position);
    if (hit.part == Part::Canvas)
        return dragBand(pointer);
    if (hit.part == Part::Grip)
        return dragGrip(*hit.shape, pointer);
    if (hit.part == Part::Output || hit.part == Part::Input)
        return dragWire(hit, pointer);
    return hit.part == Part::Number ? dragNumber(hit, pointer) : dragNodes(hit.shape->object.id(), pointer);
}

void GraphTool::selectTowards(const QPointF& direction)
{
    const NodeShape* from = m_model.shapeOf(m_workspace.selection().ids().value(0));
    const auto cost = [&](const NodeShape& shape) {
        if (!from)
            return shape.box.left();
        const QPointF way = shape.box.topLeft() - from->box.topLeft();
        const double ahead = QPointF::dotProduct(way, direction);
        return ahead > 0.0 ? 3.0 * way.manhattanLength() - 2.0 * ahead : infinity;
    };
    if (const auto nearest = std::ranges::min_element(m_model.shapes(), {}, cost);
        nearest != m_model.shapes().end() && cost(*nearest) < infinity)
        m_workspace.selection().set({nearest->object.id()});
}

GesturePtr GraphTool::dragGrip(const NodeShape& frame, const Pointer& pointer)
{
    auto gesture = std::make_unique<Gesture>(pointer);
    gesture->edits(m_workspace.history(), Tr::tr("Resize Frame"),
                   [this, frame](Document& document, const Pointer& now) {
                       const QPointF size = m_model.toCanvas(toPoint(now.position)) - frame.box.topLeft();
                       document.put(Object(frame.object)
                                        .set(nodes().frame.width, roundTo(size.x(), NodeShape::grid))
                                        .set(nodes().frame.height, roundTo(size.y(), NodeShape::grid)));
                   });
    return gesture;
}

GraphTool::Link GraphTool::completed(Link link, const Vec2& pixel) const
{
    const QPointF point = m_model.toCanvas(toPoint(pixel));
    const NodeShape* shape = m_model.shapeAt(point);
    if (!shape)
        return link;
    if (link.sourceId.isEmpty()) {
        link.sourceId = shape->hasOutput() ? shape->object.id() : QString();
        return link;
    }
    // A wire that is dropped anywhere on a node takes the nearest input.
    const std::vector<const Property*> inputs = shape->object.typeAs<GraphItemType>()->inputs();
    const auto nearest = std::ranges::min_element(
        inputs, {}, [&](const Property* input) { return std::abs(shape->port(*input).y() - point.y()); });
    return nearest == inputs.end() ? link : Link{link.sourceId, shape->object.id(), *nearest};
}

GesturePtr GraphTool::dragWire(const Hit& hit, const Pointer& pointer)
{
    // Taking hold of a connected input pulls its wire out, and leaves the other end where it is.
    const QString id = hit.shape->object.id();
    const QString sourceId = hit.row ? hit.shape->source(*hit.row) : id;
    const bool hasSource = m_model.shapeOf(sourceId) != nullptr;
    const Link start = hasSource ? Link{sourceId} : Link{{}, id, hit.row};
    const QPointF fixed = hasSource ? m_model.shapeOf(sourceId)->output() : hit.shape->port(*hit.row);
    const auto isWhole = [](const Link& link) { return !link.sourceId.isEmpty() && link.input; };

    auto gesture = std::make_unique<Gesture>(pointer);
    gesture->edits(m_workspace.history(), Tr::tr("Change Connection"),
                   [this, id, row = hit.row, start, fixed, hasSource, isWhole](Document& document, const Pointer& now) {
                       const Document before = document;
                       if (row)
                           document.put(document.find(id).setValue(row->index, QString()));
                       const Link link = completed(start, now.position);
                       const bool connects = isWhole(link) && checkConnection(document, link.sourceId, link.nodeId);
                       if (connects)
                           document.put(document.find(link.nodeId).setValue(link.input->index, link.sourceId));
                       else if (isWhole(link))
                           document = before;
                       const QPointF loose = m_model.toCanvas(toPoint(now.position));
                       const QLineF wire = hasSource ? QLineF(fixed, loose) : QLineF(loose, fixed);
                       m_model.showGesture(connects ? QLineF() : wire, {});
                   });
    gesture->onDrop = [this, start, isWhole](const Pointer& released) {
        const Link link = completed(start, released.position);
        if (const Status allowed =
                isWhole(link) ? checkConnection(m_workspace.document(), link.sourceId, link.nodeId) : Status();
            !allowed)
            Q_EMIT m_workspace.noticed(allowed.problem().message());
    };
    return gesture;
}

GesturePtr GraphTool::dragNodes(const QString& id, const Pointer& pointer)
{
    Selection& selection = m_workspace.selection();
    if (pointer.extends()) {
        selection.toggle(id);
        return {};
    }
    if (!selection.ids().contains(id))
        selection.set({id});
    auto gesture = std::make_unique<Gesture>(pointer);
    gesture->onClick = [&selection, id] { selection.set({id}); };
    gesture->edits(m_workspace.history(), Tr::tr("Move Nodes"),
                   [this, &selection, pressed = m_model.toCanvas(toPoint(pointer.position))](Document& document,
                                                                                             const Pointer& now) {
                       moveGraphItems(document, selection.ids(), m_model.toCanvas(toPoint(now.position)) - pressed);
                   });
    return gesture;
}

GesturePtr GraphTool::dragNumber(const Hit& hit, const Pointer& pointer)
{
    m_workspace.selection().set({hit.shape->object.id()});
    auto gesture = std::make_unique<Gesture>(pointer);
    gesture->edits(m_workspace.history(), Tr::tr("Change “%1”").arg(hit.row->label),
                   [node = hit.shape->object, row = hit.row, pointer](Document& document, const Pointer& now) {
                       const double start = std::get<double>(node.value(row->index));
                       document.put(Object(node).setValue(
                           row->index, scrubbed(*row, start, now.position.x - pointer.position.x, now.modifiers)));
                   });
    return gesture;
}

GesturePtr GraphTool::dragBand(const Pointer& pointer)
{
    Selection& selection = m_workspace.selection();
    const auto band = [this, pointer](const Pointer& now) {
        return QRectF(m_model.toCanvas(toPoint(pointer.position)), m_model.toCanvas(toPoint(now.position)))
            .normalized();
    };
    auto gesture = std::make_unique<Gesture>(pointer);
    gesture->onClick = [&selection] { selection.set({}); };
    gesture->onDrag = [this, band](const Pointer& now) { m_model.showGesture({}, band(now)); };
    gesture->onDrop = [this, &selection, band, pointer](const Pointer& released) {
        QStringList ids = pointer.extends() ? selection.ids() : QStringList();
        for (const NodeShape& shape : m_model.shapes()) {
            if ((shape.isFrame() ? band(released).contains(shape.box) : shape.box.intersects(band(released)))
                && !ids.contains(shape.object.id()))
                ids << shape.object.id();
        }
        selection.set(ids);
    };
    return gesture;
}

} // namespace ww
