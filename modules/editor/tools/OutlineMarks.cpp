#include "editor/tools/OutlineMarks.h"

namespace ww {
namespace {

/// It is broken off where it passes behind the camera.
void markOnGround(const Sight& sight, std::span<const Vec2> places, const Marks::Line& look, Marks& marks)
{
    Marks::Line line = look;
    for (const Vec2& xy : places) {
        const std::optional<Vec2> pixel = sight.project(sight.onGround(xy));
        const bool isSeen = pixel && glm::length(*pixel) < 8.0 * glm::length(sight.camera().size);
        const bool isLast = &xy == &places.back();
        if (isSeen)
            line.points << toPoint(*pixel);
        line.hasArrow = look.hasArrow && isSeen && isLast;
        if ((!isSeen || isLast) && line.points.size() > 1)
            marks.lines.push_back(line);
        if (!isSeen)
            line.points.clear();
    }
}

} // namespace

void markOutlines(const Sight& sight, Marks& marks)
{
    constexpr qsizetype mostObjects = 50;
    int room = 300;
    for (const QString& id : sight.selection().ids().mid(0, mostObjects)) {
        const Particulars particulars = sight.workspace().particularsOf(id);
        markOnGround(sight, particulars.route, {.colour = Marks::hovered, .width = 3.0, .hasArrow = true}, marks);
        for (const std::vector<Vec2>& outline : particulars.outlines) {
            if (--room < 0)
                return;
            Marks::Line line{.colour = Marks::selected, .width = 1.0, .style = Qt::DashLine};
            for (std::size_t i = 0; i <= outline.size(); ++i) {
                if (const std::optional<Vec2> pixel = sight.project(sight.onGround(outline[i % outline.size()])))
                    line.points << toPoint(*pixel);
            }
            if (line.points.size() > std::ssize(outline))
                marks.lines.push_back(line);
        }
    }
}

void markEdgeOfFiles(const Sight& sight, Marks& marks)
{
    constexpr double lowestEye = 500.0;
    constexpr int stepsOnASide = 40;
    const Ground& ground = *sight.world().ground();
    const Box extent = ground.graph().extent();
    if (extent.isEmpty() || ground.surface().sphere() || ground.altitudeOf(sight.camera().pose.position) < lowestEye)
        return;
    std::vector<Vec2> edge{Vec2(extent.low)};
    for (const Vec2& corner :
         {Vec2(extent.high.x, extent.low.y), Vec2(extent.high), Vec2(extent.low.x, extent.high.y), Vec2(extent.low)}) {
        const Vec2 from = edge.back();
        for (int step = 1; step <= stepsOnASide; ++step)
            edge.push_back(glm::mix(from, corner, double(step) / stepsOnASide));
    }
    markOnGround(sight, edge, {.width = 1.2, .style = Qt::DashLine}, marks);
}

} // namespace ww
