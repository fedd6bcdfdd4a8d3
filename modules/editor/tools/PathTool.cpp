#include "editor/tools/PathHandles.h"
#include "editor/tools/Tool.h"
#include "path/Joints.h"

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
        if (const std::optional<End> end = isSpatial() ? openEnd(sight) : std::nullopt)
            return Tr::tr("%1 round so far. Click under the next point. It closes by itself. Enter or Escape ends it.")
                .arg(displayText(Curve(end->path).length(), Unit::Metre, 0));
        if (isSpatial())
            return Tr::tr(
                "Click on the ground under each point, all the way round. It closes by itself. Enter or Escape ends it.");
        if (m_start || openEnd(sight))
            return Tr::tr(
                "Click to add the next point, or on another line to join it. Enter, Escape or a double click ends the line.");
        return Tr::tr(
            "Click on the ground to start a line, on the end of one to go on from there, or on a line to branch off from it.");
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
        if (line && isDrawing(sight))
            marks.tip = Tr::tr("Join here");
        else if (line)
            marks.tip = endAt(sight, *line, hover->position) ? Tr::tr("Go on from here") : Tr::tr("Branch off here");
        else if (const std::optional<Vec2> xy = hover && !handle ? sight.groundAt(hover->position) : std::nullopt)
            markNextPiece(sight, *xy, marks);
    }

    GesturePtr press(const Sight& sight, const Pointer& pointer) override
    {
        const PathHandles handles(sight);
        // While drawing, a Bézier handle that happens to lie under the next click must not take it.
        if (const PathHandles::Handle* handle = handles.at(pointer.position);
            handle && !m_start && (handle->side ? !openEnd(sight) : isEndPoint(sight, handle->knot.id)))
            return handles.press(*handle, pointer);
        const std::optional<PathHit> line = lineAt(sight, pointer.position);
        if (line && !isDrawing(sight))
            return pressLine(sight, *line, pointer);
        const std::optional<Vec2> xy = line ? Curve(sight.document().find(line->pathId)).position(line->distance)
                                            : sight.groundAt(pointer.position);
        if (!xy || (m_start && glm::distance(*xy, *m_start) < 1.0))
            return {};
        if (const QString refusal = whyNotAt(sight, *xy); !refusal.isEmpty()) {
            Q_EMIT sight.workspace().noticed(refusal);
            return {};
        }
        if (!isDrawing(sight)) {
            m_start = xy;
            sight.selection().set({});
            return {};
        }
        const End end = m_start ? End{startedPath(sight), 1} : openEnd(sight).value_or(End());
        m_start.reset();
        if (!line && !m_branch)
            return addPoint(sight, end.path, end.index, newPoint(sight, end.path, *xy), pointer, m_item.complete);
        addJoined(sight, end, *xy, line);
        return {};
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

    [[nodiscard]] bool isSpatial() const { return static_cast<const PathType*>(m_item.type)->isSpatial(); }
    [[nodiscard]] bool isDrawing(const Sight& sight) const { return m_start || openEnd(sight); }

    /// Near the horizon a pixel is kilometres long, and a slip there would lay a line across the whole country.
    [[nodiscard]] QString whyNotAt(const Sight& sight, const Vec2& xy) const
    {
        constexpr double longestPiece = 20e3;
        const std::optional<End> end = openEnd(sight);
        const Vec2 last = end ? pointType().position(pointsOf(end->path)[std::max<qsizetype>(end->index - 1, 0)])
                              : m_start.value_or(xy);
        const auto kilometres = [](double metres) {
            return displayText(fromSi(metres, Unit::Kilometre), Unit::Kilometre, 0);
        };
        const double length = glm::distance(last, xy);
        return length > longestPiece ? Tr::tr("That is %1 away. Click within %2 of the last point.")
                                           .arg(kilometres(length), kilometres(longestPiece))
                                     : QString();
    }

    static bool isEndPoint(const Sight& sight, const QString& pointId)
    {
        const Objects points = pointsOf(sight.selection().pathIn(sight.document()));
        return points.first().id() == pointId || points.last().id() == pointId;
    }

    [[nodiscard]] Object startedPath(const Sight& sight) const
    {
        Object path = sight.document().create(*m_item.type, sight.document().unusedName(m_item.label));
        return path.set(path.typeAs<PathType>()->points, {newPoint(sight, path, m_start.value_or(Vec2(0.0)))});
    }

    /// The same as addPoint(), for a piece that branches off from a line, or runs into one.
    void addJoined(const Sight& sight, const End& end, const Vec2& xy, const std::optional<PathHit>& into)
    {
        const std::optional<PathHit> branch = std::exchange(m_branch, std::nullopt);
        Objects points = pointsOf(end.path);
        const QString added = points.insert(end.index, makePoint(points, xy))->id();
        sight.workspace().history().edit(Tr::tr("Draw “%1”").arg(end.path.title()), [&](Document& document) {
            const auto join = [&](const PathHit& hit, qsizetype index, qsizetype neighbour) {
                const MapPoint place = sight.onPath(hit.pathId, Curve(document.find(hit.pathId)), hit.distance);
                const double snap =
                    std::min(Sight::reach * sight.camera().pixelSize(sight.world().surface().toWorld(place)), 25.0);
                const Knot joint = ensurePoint(document, hit.pathId, hit.distance, snap);
                pointType().setPosition(points[index], joint.position);
                if (end.path.typeAs<PathType>()->branchesSmoothly())
                    points[index] = leaving(points[index], joint, pointType().position(points[neighbour]),
                                            index == 0 ? HandleSide::Out : HandleSide::In);
            };
            document.put(end.path);
            if (branch && document.find(branch->pathId))
                join(*branch, 0, 1);
            if (into)
                join(*into, end.index, end.index == 0 ? 1 : end.index - 1);
            setPoints(document, end.path.id(), points, true);
            if (m_item.complete)
                m_item.complete(document, end.path.id());
        });
        sight.selection().set({end.path.id()}, into ? QStringList() : QStringList{added});
    }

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

    [[nodiscard]] std::optional<PathHit> lineAt(const Sight& sight, const Vec2& pixel) const
    {
        // A line that is being drawn has to be able to pass close by another, as a loop does.
        constexpr double joiningReach = 4.0;
        const std::optional<End> end = openEnd(sight);
        PathHit best;
        for (const Object& path : isSpatial() ? Objects() : sight.document().ofType(*m_item.type)) {
            if (const PathHit hit = end && end->path.id() == path.id() ? PathHit() : sight.nearestOn(path, pixel);
                hit.pixels < best.pixels)
                best = hit;
        }
        return best.pixels <= (isDrawing(sight) ? joiningReach : Sight::reach) ? std::optional(best) : std::nullopt;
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

    GesturePtr pressLine(const Sight& sight, const PathHit& hit, const Pointer& pointer)
    {
        if (const std::optional<QString> end = endAt(sight, hit, pointer.position)) {
            sight.selection().set({hit.pathId}, {*end});
        } else {
            m_branch = hit;
            m_start = Curve(sight.document().find(hit.pathId)).position(hit.distance);
            sight.selection().set({});
        }
        return {};
    }

    /// Shows the curve that a click would make, and the length that the line would have.
    void markNextPiece(const Sight& sight, const Vec2& xy, Marks& marks) const
    {
        const std::optional<End> end = openEnd(sight);
        marks.tip = whyNotAt(sight, xy);
        if ((!end && !m_start) || !marks.tip.isEmpty())
            return;
        Object path = end ? end->path : Object(*m_item.type, {});
        Objects points = end ? pointsOf(path) : Objects{newPoint(sight, path, m_start.value_or(xy))};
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
        const Ground& ground = *sight.workspace().world()->ground();
        if (const double run = std::abs(curve.knots()[index].distance - from); run > 10.0) {
            const double rise = ground.heightAt(xy) - ground.heightAt(curve.position(from));
            marks.tip =
                (rise < 0.0 ? Tr::tr("%1; the ground falls by %2") : Tr::tr("%1; the ground rises by %2"))
                    .arg(marks.tip, displayText(fromSi(std::abs(rise) / run, Unit::PerMille), Unit::PerMille, 0));
        }
    }

    LibraryItem m_item;
    /// The first click is not in the document yet: a path begins to exist with its second point.
    std::optional<Vec2> m_start;
    std::optional<PathHit> m_branch; ///< Where that click was on another line.
};

} // namespace

std::unique_ptr<Tool> makePathTool(const LibraryItem& item)
{
    return std::make_unique<PathTool>(item);
}

} // namespace ww
