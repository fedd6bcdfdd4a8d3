#include "editor/tools/PathHandles.h"

#include "editor/SelectionEdits.h"

namespace ww {

PathHandles::PathHandles(const Sight& sight) : m_sight(sight), m_path(sight.selection().pathIn(sight.document()))
{
    if (!m_path)
        return;
    const Curve curve(m_path);
    for (const Knot& knot : curve.knots()) {
        const double height = sight.onPath(m_path.id(), curve, knot.distance).height;
        const auto add = [&](std::optional<HandleSide> side, const Vec2& offset) {
            const MapPoint place{knot.position + offset, height};
            if (const std::optional<Vec2> pixel = sight.project(place))
                m_handles.push_back({knot, side, place, *pixel});
        };
        add(std::nullopt, Vec2(0.0));
        if (!sight.selection().points().contains(knot.id) || m_path.typeAs<PathType>()->isOutline())
            continue;
        if (&knot != &curve.knots().front())
            add(HandleSide::In, knot.in);
        if (&knot != &curve.knots().back())
            add(HandleSide::Out, knot.out);
    }
}

const PathHandles::Handle* PathHandles::at(const Vec2& pixel) const
{
    const auto nearest = std::ranges::min_element(
        m_handles, {}, [&](const Handle& handle) { return glm::distance(handle.pixel, pixel); });
    return nearest != m_handles.end() && glm::distance(nearest->pixel, pixel) <= Sight::reach ? &*nearest : nullptr;
}

QStringList PathHandles::pointsIn(const QRectF& band) const
{
    QStringList ids;
    for (const Handle& handle : m_handles) {
        if (!handle.side && band.contains(toPoint(handle.pixel)))
            ids << handle.knot.id;
    }
    return ids;
}

void PathHandles::mark(Marks& marks, const Handle* hovered) const
{
    for (const Handle& handle : m_handles) {
        const bool isSelected = !handle.side && m_sight.selection().points().contains(handle.knot.id);
        const QRgb resting = isSelected ? Marks::selected : Marks::plain;
        marks.dots.push_back({handle.pixel, &handle == hovered ? Marks::hovered : resting, handle.side ? 4.0 : 5.5,
                              handle.side.has_value()});
        if (const std::optional<Vec2> point =
                handle.side ? m_sight.project({handle.knot.position, handle.place.height}) : std::nullopt)
            marks.lines.push_back({{toPoint(*point), toPoint(handle.pixel)}, Marks::plain, 1.0});
    }
}

GesturePtr PathHandles::press(const Handle& handle, const Pointer& pointer) const
{
    if (handle.side)
        return dragHandle(handle, *handle.side, pointer);
    Selection& selection = m_sight.selection();
    if (pointer.extends()) {
        selection.togglePoint(handle.knot.id);
        return {};
    }
    const auto selectOnlyIt = [&selection, pathId = m_path.id(), pointId = handle.knot.id] {
        selection.set({pathId}, {pointId});
    };
    if (!selection.points().contains(handle.knot.id))
        selectOnlyIt();
    auto gesture = std::make_unique<Gesture>(pointer);
    gesture->onClick = selectOnlyIt;
    gesture->edits(m_sight.workspace().history(),
                   Tr::tr("Move %n Point(s)", nullptr, static_cast<int>(selection.points().size())),
                   [&selection, grip = Grip(m_sight, handle.place, pointer.position)](Document& document,
                                                                                      const Pointer& now) mutable {
                       transformSelection(document, selection, grip.shift(now.position));
                   });
    return gesture;
}

GesturePtr PathHandles::dragHandle(const Handle& handle, HandleSide side, const Pointer& pointer) const
{
    auto gesture = std::make_unique<Gesture>(pointer);
    gesture->edits(m_sight.workspace().history(), Tr::tr("Bend Curve"),
                   [sight = m_sight, path = m_path, handle, side,
                    offset = handle.pixel - pointer.position](Document& document, const Pointer& now) {
                       const std::optional<Vec2> xy = sight.levelAt(now.position + offset, handle.place.height);
                       if (!xy)
                           return;
                       Objects points = pointsOf(path);
                       Object& point = points[indexOfId(points, handle.knot.id)];
                       point = withHandle(point, handle.knot, side, *xy - handle.knot.position,
                                          now.modifiers.testFlag(Qt::ShiftModifier));
                       setPoints(document, path.id(), points);
                   });
    return gesture;
}

GesturePtr addPoint(const Sight& sight, const Object& path, qsizetype index, const Vec2& xy, const Pointer& pointer,
                    const std::function<void(Document&, const QString&)>& complete)
{
    const Object point = makePoint(pointsOf(path), xy);
    const bool isNewPath = !sight.document().find(path.id());
    auto gesture = std::make_unique<Gesture>(pointer);
    gesture->editsAtOnce(
        sight.workspace().history(), isNewPath ? Tr::tr("Draw “%1”").arg(path.title()) : Tr::tr("Add Point"),
        [=, grip = Grip(sight, sight.onGround(xy), pointer.position)](Document& document, const Pointer& now) mutable {
            const Vec2 place = now.position == pointer.position ? xy : xy + grip.shift(now.position);
            Objects points = pointsOf(path);
            pointType().setPosition(*points.insert(index, point), {roundTo(place.x, 0.1), roundTo(place.y, 0.1)});
            document.put(path);
            setPoints(document, path.id(), points);
            if (complete)
                complete(document, path.id());
        });
    sight.selection().set({path.id()}, {point.id()});
    return gesture;
}

GesturePtr insertPoint(const Sight& sight, const PathHit& hit, const Pointer& pointer)
{
    const Object path = sight.document().find(hit.pathId);
    const Curve curve(path);
    const auto next = std::ranges::upper_bound(curve.knots(), hit.distance, {}, &Knot::distance);
    const qsizetype index = std::clamp<qsizetype>(next - curve.knots().begin(), 1, std::ssize(curve.knots()) - 1);
    return addPoint(sight, path, index, curve.position(hit.distance), pointer);
}

} // namespace ww
