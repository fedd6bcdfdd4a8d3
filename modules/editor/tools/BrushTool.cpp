#include "editor/tools/Tool.h"
#include "terrain/GroundTypes.h"

namespace ww {
namespace {

/// Makes one stroke for each drag, with the settings of the workspace's brush.
class BrushTool final : public Tool
{
public:
    [[nodiscard]] QString hint(const Sight& sight) const override
    {
        const Brush brush = sight.workspace().brush().get(m_type.brush);
        if (brush == Brush::Ramp)
            return Tr::tr(
                "Drag from one height to another to join them evenly. {brush.smaller} and {brush.larger} change the radius.");
        if (brush == Brush::Flatten)
            return Tr::tr(
                "Drag to level the ground to the height that you start at. {brush.smaller} and {brush.larger} change the radius.");
        return Tr::tr(
            "Drag over the ground. Shift swaps raising and lowering, and {brush.smaller} and {brush.larger} change the radius.");
    }

    void mark(const Sight& sight, const std::optional<Pointer>& hover, Marks& marks) const override
    {
        constexpr int sides = 40;
        sight.markObjects(marks);
        const std::optional<Vec2> middle = hover ? sight.groundAt(hover->position) : std::nullopt;
        Marks::Line ring{.colour = Marks::hovered};
        for (int i = 0; middle && i <= sides; ++i) {
            if (const std::optional<Vec2> pixel = sight.project(sight.onGround(
                    *middle
                    + turnedClockwise({sight.workspace().brush().get(m_type.radius), 0.0}, 2.0 * pi * i / sides))))
                ring.points << toPoint(*pixel);
        }
        marks.lines.push_back(ring);
    }

    GesturePtr press(const Sight& sight, const Pointer& pointer) override
    {
        const std::optional<Vec2> start = sight.groundAt(pointer.position);
        if (!start)
            return {};
        const Object stroke = begin(sight, *start, pointer);
        auto gesture = std::make_unique<Gesture>(pointer);
        gesture->editsAtOnce(sight.workspace().history(), stroke.title(),
                             [this, sight, stroke = Object(stroke),
                              line = std::vector{*start}](Document& document, const Pointer& now) mutable {
                                 const std::optional<Vec2> xy = sight.groundAt(now.position);
                                 if (xy && stroke.get(m_type.brush) == Brush::Ramp) {
                                     line = {line.front(), *xy};
                                     stroke.set(m_type.endHeight, heightAt(sight, *xy));
                                 } else if (xy && glm::distance(*xy, line.back()) > stroke.get(m_type.radius) / 4.0) {
                                     line.push_back(*xy);
                                 }
                                 Objects points;
                                 for (const Vec2& place : line)
                                     m_type.point.setPosition(
                                         points.emplace_back(m_type.point, QString("p%1").arg(points.size() + 1)),
                                         place);
                                 document.put(stroke.set(m_type.points, points));
                             });
        return gesture;
    }

    GesturePtr pressAgain(const Sight& sight, const Pointer& pointer) override { return press(sight, pointer); }

private:
    static double heightAt(const Sight& sight, const Vec2& xy)
    {
        return roundTo(sight.world().ground()->heightAt(xy), 0.1);
    }

    [[nodiscard]] Object begin(const Sight& sight, const Vec2& start, const Pointer& pointer) const
    {
        Object settings = sight.workspace().brush();
        const Brush brush = settings.get(m_type.brush);
        if (pointer.modifiers.testFlag(Qt::ShiftModifier) && (brush == Brush::Raise || brush == Brush::Lower))
            settings.set(m_type.brush, brush == Brush::Raise ? Brush::Lower : Brush::Raise);
        int order = 1;
        for (const Object& other : sight.document().ofType(m_type))
            order = std::max(order, other.get(m_type.order) + 1);
        settings.set(m_type.order, order).set(m_type.height, heightAt(sight, start));

        const QString name =
            m_type.property(m_type.brush.index).choices[static_cast<int>(settings.get(m_type.brush))].label;
        Object stroke = sight.document().create(m_type, QString("%1 %2").arg(name).arg(order));
        for (const Property& property : m_type.properties()) {
            if (!property.isCosmetic && (!property.appliesTo || property.appliesTo(settings)))
                stroke.setValue(property.index, settings.value(property.index));
        }
        return stroke;
    }

    const StrokeType& m_type = groundTypes().stroke;
};

} // namespace

std::unique_ptr<Tool> makeBrushTool()
{
    return std::make_unique<BrushTool>();
}

} // namespace ww
