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
        const std::size_t count = m_handles.size();
        add(std::nullopt, Vec2(0.0));
        if (m_handles.size() > count && sight.selection().points() == QStringList{knot.id})
            addNumbers(Handle(m_handles.back()), &knot - curve.knots().data());
        if (!sight.selection().points().contains(knot.id) || m_path.typeAs<PathType>()->isOutline())
            continue;
        if (&knot != &curve.knots().front())
            add(HandleSide::In, knot.in);
        if (&knot != &curve.knots().back())
            add(HandleSide::Out, knot.out);
    }
}

void PathHandles::addNumbers(const Handle& point, qsizetype index)
{
    constexpr double leastPixels = 34.0;
    for (PointHandle number : m_path.typeAs<PathType>()->handlesOf(m_path, index, m_sight.world().surface())) {
        // From afar, the knobs would all lie on their point.
        const double stretch = std::max(
            leastPixels * m_sight.camera().pixelSize(number.foot) / glm::distance(number.foot, number.knob), 1.0);
        number.knob = glm::mix(number.foot, number.knob, stretch);
        number.perUnit *= number.property == pointType().height.index ? 1.0 : stretch;
        if (const std::optional<Vec2> pixel = m_sight.camera().project(number.knob))
            m_handles.push_back({point.knot, std::nullopt, point.place, *pixel, number});
    }
}

GesturePtr PathHandles::dragNumber(const Handle& handle, const Pointer& pointer) const
{
    const PointHandle& number = *handle.number;
    const Property& property = m_path.typeAs<PathType>()->point.property(number.property);
    // Seen end on, it follows the pointer up and down, and slowly however far off it is.
    Vec2 perUnit = m_sight.camera().project(number.knob + number.perUnit).value_or(handle.pixel) - handle.pixel;
    const double full = glm::length(number.perUnit) / m_sight.camera().pixelSize(number.knob);
    perUnit = glm::length(perUnit) > 0.25 * full ? perUnit : Vec2(0.0, -std::max(full, 2.0));
    auto gesture = std::make_unique<Gesture>(pointer);
    gesture->edits(m_sight.workspace().history(), Tr::tr("Set %1").arg(property.label),
                   [path = m_path, handle, pointer, perUnit, &property](Document& document, const Pointer& now) {
                       Objects points = pointsOf(path);
                       Object& point = points[indexOfId(points, handle.knot.id)];
                       const auto* own = std::get_if<double>(&point.value(property.index));
                       const double more =
                           glm::dot(now.position - pointer.position, perUnit) / glm::dot(perUnit, perUnit);
                       point.setValue(property.index, roundTo((own ? *own : handle.place.height) + more, 1.0));
                       setPoints(document, path.id(), points);
                   });
    return gesture;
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
        if (!handle.side && !handle.number && band.contains(toPoint(handle.pixel)))
            ids << handle.knot.id;
    }
    return ids;
}

void PathHandles::mark(Marks& marks, const Handle* hovered) const
{
    for (const Handle& handle : m_handles) {
        if (handle.number) {
            marks.dots.push_back({handle.pixel, &handle == hovered ? Marks::hovered : Marks::plain, 7.5, true,
                                  handle.number->label.left(1)});
            marks.lines.push_back(
                {{toPoint(m_sight.camera().project(handle.number->foot).value_or(handle.pixel)), toPoint(handle.pixel)},
                 Marks::plain,
                 1.0});
            marks.tip = &handle == hovered ? handle.number->label : marks.tip;
            continue;
        }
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
    if (handle.number)
        return dragNumber(handle, pointer);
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

Object newPoint(const Sight& sight, const Object& path, const Vec2& xy)
{
    constexpr double overGround = 50.0;
    const PointType& type = path.typeAs<PathType>()->point;
    Object point = makePoint(pointsOf(path), xy, type);
    if (!type.isSpatial)
        return point;
    // Hills between the points have to be cleared too.
    const Vec2 last = pointsOf(path).isEmpty() ? xy : type.position(pointsOf(path).last());
    double highest = -infinity;
    for (int step = 0; step <= 16; ++step)
        highest = std::max(highest, sight.onGround(glm::mix(last, xy, step / 16.0)).height);
    return point.set(type.height, std::round(highest + overGround));
}

GesturePtr addPoint(const Sight& sight, const Object& path, qsizetype index, const Object& point,
                    const Pointer& pointer, const std::function<void(Document&, const QString&)>& complete)
{
    const Vec2 xy = pointType().position(point);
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
    const bool isSpatial = path.typeAs<PathType>()->isSpatial();
    const qsizetype index =
        std::clamp<qsizetype>(next - curve.knots().begin(), 1, std::ssize(curve.knots()) - int(!isSpatial));
    Object point = makePoint(pointsOf(path), curve.position(hit.distance));
    if (isSpatial) {
        const Object before = pointsOf(path)[index - 1];
        for (const Property& own : std::span(point.type().properties()).subspan(pointType().properties().size()))
            point.setValue(own.index, before.value(own.index));
        point.set(pointType().height, roundTo(curve.height(hit.distance), 0.1));
    }
    return addPoint(sight, path, index, point, pointer);
}

} // namespace ww
