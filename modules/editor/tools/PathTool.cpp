#include "editor/tools/PathHandles.h"
#include "editor/tools/Tool.h"

namespace ww {
namespace {

/// Draws a new path, or goes on from an end point that is selected. The selection is its memory, so undo cannot leave
/// it confused.
class PathTool final : public Tool
{
public:
    explicit PathTool(LibraryItem item) : m_item(std::move(item)) {}

    [[nodiscard]] QString hint(const Sight& sight) const override
    {
        if (m_start || openEnd(sight))
            return Tr::tr("Click to add the next point. Enter, Escape or a double click ends the line.");
        return Tr::tr(
            "Click on the ground to start a line, on the end of one to go on from there, or on a line to insert a point.");
    }

    void mark(const Sight& sight, const std::optional<Pointer>& hover, Marks& marks) const override
    {
        const PathHandles handles(sight);
        const PathHandles::Handle* handle = hover ? handles.at(hover->position) : nullptr;
        const std::optional<PathHit> line = hover && !handle ? lineAt(sight, hover->position) : std::nullopt;
        sight.markObjects(marks, line ? line->pathId : QString());
        handles.mark(marks, handle);
        if (const std::optional<Vec2> start = m_start ? sight.project(sight.onGround(*m_start)) : std::nullopt)
            marks.dots.push_back({*start, Marks::selected});
        if (line)
            marks.tip = endAt(sight, *line, hover->position) ? Tr::tr("Go on from here") : Tr::tr("Insert a point");
        else if (const std::optional<Vec2> xy = hover && !handle ? sight.groundAt(hover->position) : std::nullopt)
            markNextPiece(sight, *xy, marks);
    }

    GesturePtr press(const Sight& sight, const Pointer& pointer) override
    {
        const PathHandles handles(sight);
        // While drawing, a Bézier handle that happens to lie under the next click must not take it.
        if (const PathHandles::Handle* handle = handles.at(pointer.position);
            handle && !m_start && !(handle->side && openEnd(sight)))
            return handles.press(*handle, pointer);
        if (const std::optional<PathHit> line = lineAt(sight, pointer.position))
            return pressLine(sight, *line, pointer);
        const std::optional<Vec2> xy = sight.groundAt(pointer.position);
        if (!xy || (m_start && glm::distance(*xy, *m_start) < 1.0))
            return {};
        if (const std::optional<End> end = openEnd(sight))
            return addPoint(sight, end->path, end->index, *xy, pointer);
        if (!m_start) {
            m_start = xy;
            sight.selection().set({});
            return {};
        }
        Object path = sight.document().create(*m_item.type, sight.document().unusedName(m_item.label));
        path.set(path.typeAs<PathType>()->points, {makePoint({}, *m_start)});
        m_start.reset();
        return addPoint(sight, path, 1, *xy, pointer);
    }

    GesturePtr pressAgain(const Sight& sight, const Pointer& /*pointer*/) override
    {
        if (openEnd(sight))
            setDone();
        return {};
    }

private:
    /// Where the next point goes.
    struct End {
        Object path;
        qsizetype index;
    };

    [[nodiscard]] std::optional<End> openEnd(const Sight& sight) const
    {
        const Object path = sight.selection().pathIn(sight.document());
        const Objects points = pointsOf(path);
        if (m_start || !path || &path.type() != m_item.type || sight.selection().points().size() != 1)
            return std::nullopt;
        const qsizetype index = indexOfId(points, sight.selection().points().first());
        if (index == points.size() - 1)
            return End{path, points.size()};
        return index == 0 ? std::optional(End{path, 0}) : std::nullopt;
    }

    /// While a line is being drawn, it may cross others.
    [[nodiscard]] std::optional<PathHit> lineAt(const Sight& sight, const Vec2& pixel) const
    {
        const std::optional<End> end = openEnd(sight);
        const PathHit hit = end ? sight.nearestOn(end->path, pixel) : sight.nearestPath(pixel, m_item.type->key());
        return !m_start && hit.pixels <= Sight::reach ? std::optional(hit) : std::nullopt;
    }

    static std::optional<QString> endAt(const Sight& sight, const PathHit& hit, const Vec2& pixel)
    {
        const Curve curve(sight.document().find(hit.pathId));
        for (const Knot& end : {curve.knots().front(), curve.knots().back()}) {
            if (glm::distance(sight.project(sight.onPath(hit.pathId, curve, end.distance)).value_or(Vec2(infinity)),
                              pixel)
                <= Sight::reach)
                return end.id;
        }
        return std::nullopt;
    }

    static GesturePtr pressLine(const Sight& sight, const PathHit& hit, const Pointer& pointer)
    {
        sight.selection().set({hit.pathId});
        const PathHandles handles(sight);
        const PathHandles::Handle* point = handles.at(pointer.position);
        return point ? handles.press(*point, pointer) : insertPoint(sight, hit, pointer);
    }

    /// Shows the curve that a click would make, and the length that the line would have.
    void markNextPiece(const Sight& sight, const Vec2& xy, Marks& marks) const
    {
        const std::optional<End> end = openEnd(sight);
        if (!end && !m_start)
            return;
        Object path = end ? end->path : Object(*m_item.type, {});
        Objects points = end ? pointsOf(path) : Objects{makePoint({}, m_start.value_or(xy))};
        const qsizetype index = end ? end->index : 1;
        points.insert(index, makePoint(points, xy));
        const Curve curve(path.set(path.typeAs<PathType>()->points, points));

        constexpr int steps = 24;
        const double from = curve.knots()[index == 0 ? 1 : index - 1].distance;
        Marks::Line line{.colour = Marks::selected, .style = Qt::DashLine};
        for (int i = 0; i <= steps; ++i) {
            if (const std::optional<Vec2> pixel = sight.project(
                    sight.onGround(curve.position(glm::mix(from, curve.knots()[index].distance, double(i) / steps)))))
                line.points << toPoint(*pixel);
        }
        marks.lines.push_back(line);
        marks.tip = Tr::tr("%1 in all").arg(displayText(curve.length(), Unit::Metre, 0));
    }

    LibraryItem m_item;
    /// The first click is not in the document yet: a path begins to exist with its second point.
    std::optional<Vec2> m_start;
};

} // namespace

std::unique_ptr<Tool> makePathTool(const LibraryItem& item)
{
    return std::make_unique<PathTool>(item);
}

} // namespace ww
