#include "editor/tools/ChangeMarks.h"

namespace ww {

QRgb colourOf(Change::Kind kind)
{
    return std::array<QRgb, 3>{0x3ecf8e, 0xf0564a, 0xffe14d}.at(static_cast<std::size_t>(kind));
}

void markChanges(const Sight& sight, Marks& marks)
{
    constexpr double radius = 15.0;
    const auto pixelOf = [&](const std::optional<Vec2>& xy) {
        return xy ? sight.project(sight.onGround(*xy)) : std::nullopt;
    };
    for (const Change& change : sight.workspace().changes()) {
        const QRgb colour = colourOf(change.kind);
        if (const auto pin = std::ranges::find(marks.pins, change.id, &Marks::Pin::id);
            pin != marks.pins.end() && pin->colour == Marks::plain) {
            pin->colour = colour;
            pin->label.clear();
        }
        const std::optional<Vec2> at = pixelOf(change.place());
        if (!at || glm::length(*at) > 2.0 * glm::length(sight.camera().size))
            continue;
        Marks::Line ring{.colour = colour, .width = 2.5, .isFilled = true};
        for (int i = 0; i <= 24; ++i)
            ring.points << toPoint(*at + turnedClockwise({0.0, radius}, pi * i / 12.0));
        marks.lines.push_back(ring);
        if (change.before.has_value() != change.after.has_value()) {
            for (const double angle : {0.0, pi / 2.0}) {
                const Vec2 arm = turnedClockwise({0.0, radius / 2.0}, angle + (change.after ? 0.0 : pi / 4.0));
                marks.lines.push_back({{toPoint(*at - arm), toPoint(*at + arm)},
                                       change.after ? colourOf(Change::Kind::Added) : colourOf(Change::Kind::Removed),
                                       2.5});
            }
        } else if (const std::optional<Vec2> from = pixelOf(change.before);
                   from && glm::distance(*from, *at) > 2.0 * radius) {
            marks.dots.push_back({*from, colour, 4.0});
            marks.lines.push_back({{toPoint(*from), toPoint(*at + glm::normalize(*from - *at) * (radius + 8.0))},
                                   colour,
                                   2.0,
                                   Qt::DashLine,
                                   true});
        }
    }
}

} // namespace ww
