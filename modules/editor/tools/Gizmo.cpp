#include "editor/tools/Gizmo.h"

#include "editor/SelectionEdits.h"
#include "path/PathEdits.h"

namespace ww {
namespace {

constexpr double arrowPixels = 84.0;
constexpr double ringPixels = 56.0;

std::optional<MapPoint> pivotOf(const Sight& sight)
{
    const Objects points = sight.selection().pointsIn(sight.document());
    Box box;
    for (const Object& object : points.isEmpty() ? sight.selection().objectsIn(sight.document()) : points) {
        for (const Object& part : pointsOf(object) + Objects{object}) {
            if (const auto* located = part.typeAs<LocatedType>())
                box.include(Vec3(located->position(part), 0.0));
        }
    }
    if (box.isEmpty())
        return std::nullopt;
    return sight.onGround(box.centre());
}

double pixelsFrom(const QPolygonF& line, const Vec2& pixel)
{
    double nearest = glm::distance(toVector(line.first()), pixel);
    for (qsizetype i = 1; i < line.size(); ++i) {
        const Vec2 from = toVector(line[i - 1]);
        const Vec2 to = toVector(line[i]);
        nearest = std::min(nearest, glm::distance(pixel, glm::mix(from, to, closestOnSegment(pixel, from, to))));
    }
    return nearest;
}

} // namespace

Gizmo::Gizmo(const Sight& sight) : m_sight(sight)
{
    const std::optional<MapPoint> pivot = pivotOf(sight);
    const std::optional<Vec2> centre = pivot ? sight.project(*pivot) : std::nullopt;
    if (!pivot || !centre)
        return;
    m_pivot = *pivot;
    const double metres = sight.camera().pixelSize(sight.world().surface().toWorld(m_pivot));
    const auto pixel = [&](const Vec2& offset) {
        return toPoint(sight.project({m_pivot.xy + offset * metres, m_pivot.height}).value_or(*centre));
    };
    m_shapes[Part::Centre] << toPoint(*centre);
    // One point has its own handles to drag, which the rest would hide.
    if (sight.selection().points().size() == 1)
        return;
    m_shapes[Part::East] << pixel({14.0, 0.0}) << pixel({arrowPixels, 0.0});
    m_shapes[Part::North] << pixel({0.0, 14.0}) << pixel({0.0, arrowPixels});
    constexpr int sides = 48;
    for (int i = 0; i <= sides; ++i)
        m_shapes[Part::Ring] << pixel(turnedClockwise({0.0, ringPixels}, pi * 1.25 + 2.0 * pi * i / sides));
}

Gizmo::Part Gizmo::at(const Vec2& pixel) const
{
    const auto hit = std::ranges::find_if(
        m_shapes, [&](const auto& shape) { return pixelsFrom(shape.second, pixel) <= Sight::reach - 1.0; });
    return hit == m_shapes.end() ? Part::None : hit->first;
}

Vec2 Gizmo::pixelOf(Part part) const
{
    return toVector(m_shapes.at(part).last());
}

void Gizmo::mark(Marks& marks, Part hovered) const
{
    const std::map<Part, QRgb> colours{
        {Part::Centre, Marks::selected}, {Part::East, 0xff6b5e}, {Part::North, 0x7be36a}, {Part::Ring, 0x5aaeff}};
    for (auto shape = m_shapes.rbegin(); shape != m_shapes.rend() && m_shapes.size() > 1; ++shape) {
        const auto& [part, points] = *shape;
        const QRgb colour = part == hovered ? Marks::plain : colours.at(part);
        if (part == Part::Centre)
            marks.dots.push_back({toVector(points.first()), colour, 6.0, true});
        else
            marks.lines.push_back({points, colour, 2.5, Qt::SolidLine, part != Part::Ring});
    }
}

GesturePtr Gizmo::press(Part part, const Pointer& pointer) const
{
    if (part == Part::Ring)
        return turn(pointer);
    const Vec2 freedom(part == Part::North ? 0.0 : 1.0, part == Part::East ? 0.0 : 1.0);
    auto gesture = std::make_unique<Gesture>(pointer);
    gesture->edits(m_sight.workspace().history(), Tr::tr("Move"),
                   [&selection = m_sight.selection(), grip = Grip(m_sight, m_pivot, pointer.position),
                    freedom](Document& document, const Pointer& now) mutable {
                       transformSelection(document, selection, grip.shift(now.position) * freedom);
                   });
    return gesture;
}

GesturePtr Gizmo::turn(const Pointer& pointer) const
{
    const auto bearing = [sight = m_sight, pivot = m_pivot](const Pointer& at) {
        const Vec2 offset = sight.levelAt(at.position, pivot.height).value_or(pivot.xy) - pivot.xy;
        return glm::degrees(std::atan2(offset.x, offset.y));
    };
    auto gesture = std::make_unique<Gesture>(pointer);
    gesture->edits(m_sight.workspace().history(), Tr::tr("Rotate"),
                   [&selection = m_sight.selection(), bearing, start = bearing(pointer),
                    pivot = m_pivot.xy](Document& document, const Pointer& now) {
                       const double degrees =
                           roundTo(bearing(now) - start, now.modifiers.testFlag(Qt::ShiftModifier) ? 15.0 : 1.0);
                       transformSelection(document, selection, Vec2(0.0), glm::radians(degrees), pivot);
                   });
    return gesture;
}

} // namespace ww
