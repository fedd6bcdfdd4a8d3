#include "editor/SelectionEdits.h"
#include "editor/tools/Gizmo.h"
#include "editor/tools/PathHandles.h"
#include "editor/tools/Tool.h"
#include "path/Joints.h"

namespace ww {
namespace {

/// Slides all that is selected on the held object's path by as much as the held one moves.
GesturePtr slide(const Sight& sight, const Object& held, const Pointer& pointer)
{
    const Object path = sight.document().find(held.get(held.typeAs<AnchoredType>()->path));
    auto gesture = std::make_unique<Gesture>(pointer);
    if (!path.typeAs<PathType>())
        return gesture;
    const std::optional<Marks::Pin> pin = sight.pinOf(held);
    const Vec2 offset = pin ? pin->foot - pointer.position : Vec2(0.0);
    const double start = sight.nearestOn(path, pointer.position + offset).distance;
    gesture->edits(sight.workspace().history(), Tr::tr("Move “%1”").arg(held.title()),
                   [=](Document& document, const Pointer& now) {
                       const double moved = sight.nearestOn(path, now.position + offset).distance - start;
                       for (const Object& object : sight.selection().objectsIn(document)) {
                           if (const auto* type = object.typeAs<AnchoredType>();
                               type && object.get(type->path) == path.id())
                               slideTo(document, object, distanceAlong(document, object).value_or(0.0) + moved);
                       }
                   });
    return gesture;
}

/// The point of its line that goes where the object goes; null for most objects.
Object pointHeldBy(const Document& document, const Object& object)
{
    const AnchoredType& type = *object.typeAs<AnchoredType>();
    if (!type.holdsItsPoint() || object.get(type.at).offset != 0.0)
        return {};
    const Objects points = pointsOf(document.find(object.get(type.path)));
    return points.value(indexOfId(points, object.get(type.at).point));
}

/// Moves the point that the held object stands on. Null if it stands between two.
GesturePtr carryPoint(const Sight& sight, const Object& held, const Pointer& pointer)
{
    const Object heldPoint = pointHeldBy(sight.document(), held);
    if (!heldPoint)
        return {};
    const QString pathId = held.get(held.typeAs<AnchoredType>()->path);
    const Objects points = pointsOf(sight.document().find(pathId));
    const Vec2 start = pointType().position(heldPoint);
    auto gesture = std::make_unique<Gesture>(pointer);
    gesture->edits(sight.workspace().history(), Tr::tr("Move “%1”").arg(held.title()),
                   [=, grip = Grip(sight, sight.onGround(start), pointer.position)](Document& document,
                                                                                    const Pointer& now) mutable {
                       const Vec2 xy = start + grip.shift(now.position);
                       Objects moved = points;
                       // A loop has two points there.
                       for (Object& point : moved) {
                           if (glm::distance(pointType().position(point), start) < jointTolerance)
                               pointType().setPosition(point, {roundTo(xy.x, 0.1), roundTo(xy.y, 0.1)});
                       }
                       setPoints(document, pathId, moved);
                   });
    return gesture;
}

/// The junction, or its like, that holds a point at this place.
Object holderAt(const Document& document, const Vec2& xy)
{
    return document
        .ofClass<AnchoredType>([&](const Object& object) {
            const Object point = pointHeldBy(document, object);
            return point && glm::distance(pointType().position(point), xy) < jointTolerance;
        })
        .value(0);
}

GesturePtr selectInBand(const Sight& sight, const Pointer& pointer)
{
    auto gesture = std::make_unique<Gesture>(pointer);
    gesture->showsBand = true;
    gesture->onDrop = [sight, pointer, own = gesture.get()](const Pointer& /*released*/) {
        Selection& selection = sight.selection();
        const auto joined = [&](const QStringList& old, const QStringList& added) {
            QStringList all = pointer.extends() ? old + added : added;
            all.removeDuplicates();
            return all;
        };
        if (const QStringList points = PathHandles(sight).pointsIn(own->band()); !points.isEmpty())
            selection.set(selection.ids(), joined(selection.points(), points));
        else
            selection.set(joined(selection.ids(), sight.objectsIn(own->band())));
    };
    return gesture;
}

GesturePtr pressObject(const Sight& sight, const Object& object, const Pointer& pointer)
{
    Selection& selection = sight.selection();
    const bool isDraggable =
        !pointer.extends() && object && !object.typeAs<PathType>() && !sight.world().derived(object.id());
    if (isDraggable && !selection.ids().contains(object.id()))
        selection.set({object.id()});

    GesturePtr gesture;
    if (!isDraggable)
        gesture = selectInBand(sight, pointer);
    else if (!object.typeAs<AnchoredType>())
        gesture = Gizmo(sight).press(Gizmo::Part::Centre, pointer);
    else if (gesture = carryPoint(sight, object, pointer); !gesture)
        gesture = slide(sight, object, pointer);
    gesture->onClick = [&selection, object, pointer] {
        if (!pointer.extends())
            selection.set(object ? QStringList{object.id()} : QStringList());
        else if (object)
            selection.toggle(object.id());
    };
    return gesture;
}

class SelectTool final : public Tool
{
public:
    [[nodiscard]] QString hint(const Sight& sight) const override
    {
        const Objects selected = sight.selection().objectsIn(sight.document());
        if (!sight.selection().points().isEmpty() && selected.first().typeAs<PathType>()->isSpatial())
            return Tr::tr(
                "Drag a point to move it, or a square handle for its height, width or roll. Its sheet has its shape.");
        if (!sight.selection().points().isEmpty())
            return Tr::tr(
                "Drag a point to move it, or a square handle to bend the curve (with Shift, to make a corner). Delete removes the point.");
        if (sight.selection().pathIn(sight.document()))
            return Tr::tr(
                "Drag a point to move it. Double-click the line to insert one. The arrows move all of it, and the ring turns it.");
        const auto* anchored = selected.value(0).typeAs<AnchoredType>();
        if (anchored && anchored->holdsItsPoint())
            return Tr::tr("Drag it to move the place where its lines meet.");
        if (anchored)
            return Tr::tr("Drag it to slide it along its line. {studio.turn} turns it round.");
        return Tr::tr(
            "Click or drag a box to select. Right-drag orbits, middle-drag or Shift+right-drag pans, the wheel zooms, and {flight.move} fly.");
    }

    void mark(const Sight& sight, const std::optional<Pointer>& hover, Marks& marks) const override
    {
        const PathHandles handles(sight);
        const Gizmo gizmo(sight);
        const PathHandles::Handle* handle = hover ? handles.at(hover->position) : nullptr;
        const QString id = hover && !handle ? sight.objectAt(hover->position) : QString();
        const Gizmo::Part part =
            hover && !handle && !winsOverGizmo(sight, id) ? gizmo.at(hover->position) : Gizmo::Part::None;
        sight.markObjects(marks, part == Gizmo::Part::None ? id : QString());
        gizmo.mark(marks, part);
        handles.mark(marks, handle);
    }

    GesturePtr press(const Sight& sight, const Pointer& pointer) override
    {
        const PathHandles handles(sight);
        if (const PathHandles::Handle* handle = handles.at(pointer.position)) {
            GesturePtr gesture = handles.press(*handle, pointer);
            if (const Object holder = holderAt(sight.document(), handle->place.xy); holder && !pointer.extends())
                gesture->onClick = [&selection = sight.selection(), holder] { selection.set({holder.id()}); };
            return gesture;
        }
        const QString id = sight.objectAt(pointer.position);
        const Gizmo gizmo(sight);
        if (const Gizmo::Part part = gizmo.at(pointer.position); part != Gizmo::Part::None && !winsOverGizmo(sight, id))
            return gizmo.press(part, pointer);
        return pressObject(sight, sight.workspace().find(id), pointer);
    }

    GesturePtr pressAgain(const Sight& sight, const Pointer& pointer) override
    {
        const Object path = sight.selection().pathIn(sight.document());
        if (!path || sight.objectAt(pointer.position) != path.id() || PathHandles(sight).at(pointer.position))
            return press(sight, pointer);
        return insertPoint(sight, sight.nearestOn(path, pointer.position), pointer);
    }

private:
    /// The badge of another object stays clickable where the gizmo crosses it.
    static bool winsOverGizmo(const Sight& sight, const QString& id)
    {
        const Object object = sight.document().find(id);
        return object && !object.typeAs<PathType>() && !sight.selection().ids().contains(id);
    }
};

} // namespace

std::unique_ptr<Tool> makeSelectTool()
{
    return std::make_unique<SelectTool>();
}

} // namespace ww
