#include "editor/SelectionEdits.h"
#include "editor/tools/Tool.h"
#include "path/PathEdits.h"

namespace ww {
namespace {

/// Places one object: on the nearest path if its type is anchored, and else on the ground.
class PlaceTool final : public Tool
{
public:
    explicit PlaceTool(LibraryItem item)
        : m_item(std::move(item))
        , m_anchored(dynamic_cast<const AnchoredType*>(m_item.type))
    {}

    [[nodiscard]] QString hint(const Sight& sight) const override
    {
        if (!m_anchored)
            return Tr::tr("Click on the ground to place it. Ctrl+click places several.");
        if (sight.document().ofFamily(pathProperty().target).isEmpty())
            return Tr::tr("It needs a line to stand on. Draw that first (%1).").arg(pathProperty().label);
        if (m_item.leastLine > 0.0)
            return Tr::tr("Click on a line that is at least %1 long.").arg(displayText(m_item.leastLine, Unit::Metre));
        return Tr::tr(
            "Click on a line to place it. With Shift it faces the other way, and with Ctrl you can place several.");
    }

    void mark(const Sight& sight, const std::optional<Pointer>& hover, Marks& marks) const override
    {
        sight.markObjects(marks);
        if (!hover)
            return;
        Document trial = sight.document();
        const Object blank(*m_item.type, "new object");
        if (!place(sight, trial, blank, *hover)) {
            marks.tip = m_anchored ? Tr::tr("Point at a line (%1)").arg(pathProperty().label) : QString();
            return;
        }
        const Object ghost = trial.find(blank.id());
        if (std::optional<Marks::Pin> pin = sight.pinOf(ghost)) {
            pin->colour = Marks::hovered;
            pin->icon = m_item.icon;
            pin->label = m_anchored ? Tr::tr("%1 at %2")
                                          .arg(m_item.label,
                                               displayText(distanceAlong(trial, ghost).value_or(0.0), Unit::Metre, 0))
                                    : m_item.label;
            marks.pins.push_back(*pin);
        }
    }

    GesturePtr press(const Sight& sight, const Pointer& pointer) override
    {
        const Object object = sight.document().create(*m_item.type, sight.document().unusedName(m_item.label));
        Document trial = sight.document();
        if (!place(sight, trial, object, pointer)) {
            Q_EMIT sight.workspace().noticed(hint(sight));
            return {};
        }
        const Document before = sight.document();
        auto gesture = std::make_unique<Gesture>(pointer);
        gesture->editsAtOnce(sight.workspace().history(), Tr::tr("Place “%1”").arg(object.title()),
                             [this, sight, object, last = trial](Document& document, const Pointer& now) mutable {
                                 if (place(sight, document, object, now))
                                     last = document;
                                 else
                                     document = last;
                                 if (m_item.complete)
                                     m_item.complete(document, object.id());
                             });
        // An item may only change what is already in its place.
        const ChangeSet changes = sight.document().changesSince(before);
        // It may also stand for several things, one of which has its name.
        const auto named = std::ranges::find(changes.added, object.title(),
                                             [&](const QString& id) { return sight.document().find(id).title(); });
        sight.selection().set(changes.added.isEmpty()
                                  ? changes.changed
                                  : QStringList{named == changes.added.end() ? object.id() : *named});
        if (!pointer.modifiers.testFlag(Qt::ControlModifier)) {
            gesture->onClick = [this] { setDone(); };
            gesture->onDrop = [this](const Pointer& /*released*/) { setDone(); };
        }
        return gesture;
    }

private:
    [[nodiscard]] const Property& pathProperty() const { return m_anchored->property(m_anchored->path.index); }

    /// Puts the object in the document where the pointer says, if that is a place for it.
    bool place(const Sight& sight, Document& document, Object object, const Pointer& pointer) const
    {
        constexpr double snapPixels = 60.0;
        if (!m_anchored) {
            const std::optional<Vec2> xy = sight.groundAt(pointer.position);
            if (const auto* located = object.typeAs<LocatedType>(); located && xy)
                located->setPosition(object, *xy);
            if (xy)
                document.put(object);
            return xy.has_value();
        }
        const PathHit hit = sight.nearestPath(pointer.position, pathProperty().target);
        // In a drag, the sight also has the lines that the item itself has added.
        const Object line = document.find(hit.pathId);
        if (hit.pixels > snapPixels || !line || Curve(line).length() < m_item.leastLine)
            return false;
        object.set(m_anchored->path, hit.pathId)
            .set(m_anchored->direction,
                 pointer.modifiers.testFlag(Qt::ShiftModifier) ? Direction::Backward : Direction::Forward);
        slideTo(document, pinnedToPoint(document, object), hit.distance);
        return true;
    }

    LibraryItem m_item;
    const AnchoredType* m_anchored;
};

} // namespace

std::unique_ptr<Tool> makePlaceTool(const LibraryItem& item)
{
    return item.isStrewn ? makeStrewTool(item) : std::make_unique<PlaceTool>(item);
}

} // namespace ww
