#include "editor/tools/Tool.h"

namespace ww {
namespace {

/// Gives a field the object that is clicked. The selection stays as it is.
class PickTool final : public Tool
{
public:
    explicit PickTool(Picking picking) : m_picking(std::move(picking)) {}

    [[nodiscard]] QString hint(const Sight& /*sight*/) const override
    {
        return (m_picking.chooseGround
                    ? Tr::tr("Click what “%1” is to be, or anywhere for a new marker. Escape cancels.")
                    : Tr::tr("Click what “%1” is to be. Escape cancels."))
            .arg(m_picking.label);
    }

    void mark(const Sight& sight, const std::optional<Pointer>& hover, Marks& marks) const override
    {
        const QString id = hover ? candidateAt(sight, *hover) : QString();
        sight.markObjects(marks, id);
        for (Marks::Pin& pin : marks.pins) {
            if (!m_picking.candidates.contains(pin.id))
                pin.isCrowdedOut = true;
        }
        if (hover && id.isEmpty())
            marks.tip = m_picking.chooseGround ? Tr::tr("A new marker here") : Tr::tr("Pick: %1").arg(m_picking.label);
    }

    GesturePtr press(const Sight& sight, const Pointer& pointer) override
    {
        const QString id = candidateAt(sight, pointer);
        const std::optional<Vec2> xy =
            id.isEmpty() && m_picking.chooseGround ? sight.groundAt(pointer.position) : std::nullopt;
        if (id.isEmpty() && !xy) {
            Q_EMIT sight.workspace().noticed(
                Tr::tr("That cannot be the “%1”. What can be has a badge, and is in the field’s list.")
                    .arg(m_picking.label));
            return {};
        }
        auto gesture = std::make_unique<Gesture>(pointer);
        gesture->onClick = [this, id, xy] {
            setDone();
            xy ? m_picking.chooseGround(*xy) : m_picking.choose(id);
        };
        return gesture;
    }

private:
    [[nodiscard]] QString candidateAt(const Sight& sight, const Pointer& pointer) const
    {
        const QString id = sight.objectAt(pointer.position);
        return m_picking.candidates.contains(id) ? id : QString();
    }

    Picking m_picking;
};

} // namespace

std::unique_ptr<Tool> makePickTool(const Picking& picking)
{
    return std::make_unique<PickTool>(picking);
}

} // namespace ww
