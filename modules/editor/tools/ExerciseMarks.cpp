#include "editor/tools/ExerciseMarks.h"

#include "sim/exercise/Plan.h"
#include "sim/exercise/Wording.h"

namespace ww {
namespace {

void markArea(const Sight& sight, const Area& area, QRgb colour, Marks& marks)
{
    constexpr int sides = 48;
    const Vec2 along = directionOr(area.to - area.from, {0.0, 1.0});
    Marks::Line outline{.colour = colour, .style = Qt::DashLine, .isFilled = true};
    for (int i = 0; i <= sides + 2; ++i) {
        const int half = i / (sides / 2 + 1);
        const Vec2 xy = (half == 1 ? area.from : area.to)
                        + turnedClockwise(along, 2.0 * pi * (i - half) / sides - pi / 2.0) * area.radius;
        const std::optional<Vec2> pixel = sight.project(sight.onGround(xy));
        // Part of it is behind the camera.
        if (!pixel || glm::length(*pixel) > 8.0 * glm::length(sight.camera().size))
            return;
        outline.points << toPoint(*pixel);
    }
    marks.lines.push_back(outline);
}

/// It arches, so that it is not taken for a track, and stops short of the badge that it points at.
void markLink(const Vec2& from, const Vec2& to, QRgb colour, Marks& marks)
{
    constexpr int pieces = 32;
    Marks::Line link{.colour = colour, .width = colour == Marks::selected ? 2.5 : 1.6, .hasArrow = true};
    for (int i = 0; i <= pieces; ++i) {
        const double share = double(i) / pieces;
        const Vec2 point =
            glm::mix(from, to, share) - Vec2(0.0, std::min(glm::distance(from, to), 300.0) * share * (1.0 - share));
        if (glm::distance(point, to) > Marks::Pin::radius + 8.0)
            link.points << toPoint(point);
    }
    marks.lines.push_back(link);
}

} // namespace

void markExercise(const Sight& sight, Marks& marks)
{
    constexpr QRgb usual = 0xd9a8ff;
    const Document& document = sight.document();
    const ExerciseTypes& types = exerciseTypes();
    const auto colourOf = [&](const QString& id) {
        return sight.selection().ids().contains(id) ? Marks::selected : usual;
    };
    const auto headOf = [&](const QString& id) {
        const auto pin = std::ranges::find(marks.pins, id, &Marks::Pin::id);
        return pin == marks.pins.end() ? std::nullopt : std::optional(pin->head);
    };
    for (const Object& zone : document.ofType(types.zone))
        markArea(sight, *Area::of(document, zone, 0.0), colourOf(zone.id()), marks);

    const QString exerciseId = sight.workspace().exerciseId();
    for (const Object& part : document.ofClass<PartType>(
             [&](const Object& each) { return each.get(each.typeAs<PartType>()->exercise) == exerciseId; })) {
        const QRgb colour = colourOf(part.id());
        const auto* cue = part.typeAs<CueType>();
        if (const std::optional<Area> area =
                cue && part.get(cue->when) == Moment::Place
                    ? Area::of(document, document.find(part.get(cue->place)), part.get(cue->within))
                    : std::nullopt)
            markArea(sight, *area, colour, marks);
        const Links links = linksOf(part);
        const std::optional<Vec2> source = headOf(links.sources.value(0));
        for (const QString& id : links.targets) {
            const std::optional<Vec2> target = headOf(id);
            // What has no place to come from, such as a time, comes from above.
            if (target && (source || colour == Marks::selected))
                markLink(source && source != target ? *source : *target - Vec2(50.0, 40.0), *target, colour, marks);
        }
    }
}

} // namespace ww
