#include "editor/tools/Tool.h"
#include "sim/exercise/ExerciseTypes.h"

namespace ww {
namespace {

/// Draws a zone from its middle outwards, or with Shift as a strip from one end to the other.
class ZoneTool final : public Tool
{
public:
    [[nodiscard]] QString hint(const Sight& /*sight*/) const override
    {
        return Tr::tr(
            "Drag from the middle of the zone to its edge. With Shift, drag a strip from one end to the other.");
    }

    void mark(const Sight& sight, const std::optional<Pointer>& /*hover*/, Marks& marks) const override
    {
        sight.markObjects(marks);
    }

    GesturePtr press(const Sight& sight, const Pointer& pointer) override
    {
        const ZoneType& type = exerciseTypes().zone;
        const std::optional<Vec2> start = sight.groundAt(pointer.position);
        if (!start)
            return {};
        const Object blank = sight.document().create(type, sight.document().unusedName(type.label()));
        auto gesture = std::make_unique<Gesture>(pointer);
        gesture->editsAtOnce(
            sight.workspace().history(), Tr::tr("Draw “%1”").arg(blank.title()),
            [&type, sight, blank, from = *start, to = *start](Document& document, const Pointer& now) mutable {
                to = sight.groundAt(now.position).value_or(to);
                const Vec2 way = to - from;
                const double reach = roundTo(glm::length(way), 1.0);
                Object zone = blank;
                type.setPosition(zone, from);
                if (reach > 0.0 && now.modifiers.testFlag(Qt::ShiftModifier)) {
                    type.setPosition(zone, {roundTo(from.x + way.x / 2.0, 0.1), roundTo(from.y + way.y / 2.0, 0.1)});
                    zone.set(type.length, reach)
                        .set(type.heading, roundTo(glm::degrees(std::atan2(-way.x, -way.y)) + 180.0, 1.0));
                } else if (reach > 0.0) {
                    zone.set(type.radius, reach);
                }
                document.put(zone);
            });
        sight.selection().set({blank.id()});
        gesture->onClick = [this] { setDone(); };
        gesture->onDrop = [this](const Pointer& /*released*/) { setDone(); };
        return gesture;
    }
};

} // namespace

std::unique_ptr<Tool> makeZoneTool()
{
    return std::make_unique<ZoneTool>();
}

} // namespace ww
