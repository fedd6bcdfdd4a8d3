#include "editor/SelectionEdits.h"

#include "document/text/TextFormat.h"
#include "path/PathEdits.h"
#include "sim/exercise/CueTypes.h"
#include "terrain/Nodes.h"
#include "world/Clipboard.h"
#include "world/Copies.h"

namespace ww {
namespace {

/// What a gesture rounds lengths to.
constexpr double gestureStep = 0.1;

struct Movement {
    Vec2 shift;
    double turn;
    Vec2 pivot;
    bool leavesJoints = false;

    void apply(Object& located) const
    {
        const LocatedType& type = *located.typeAs<LocatedType>();
        const Vec2 from = type.position(located);
        const Vec2 to = turn == 0.0 ? from + shift : pivot + turnedClockwise(from - pivot, turn) + shift;
        // A coordinate that does not move keeps its typed digits.
        type.setPosition(located, {to.x == from.x ? to.x : roundTo(to.x, gestureStep),
                                   to.y == from.y ? to.y : roundTo(to.y, gestureStep)});
        if (turn == 0.0)
            return;
        if (const auto* placed = located.typeAs<PlacedType>())
            located.set(placed->heading,
                        roundTo(glm::mod(located.get(placed->heading) + glm::degrees(turn), 360.0), gestureStep));
        if (const auto* point = located.typeAs<PointType>()) {
            for (const auto& [x, y] : {std::pair(point->inX, point->inY), std::pair(point->outX, point->outY)}) {
                const Vec2 handle = turnedClockwise({located.get(x), located.get(y)}, turn);
                located.set(x, roundTo(handle.x, gestureStep)).set(y, roundTo(handle.y, gestureStep));
            }
        }
    }

    /// With no `pointIds`, all of a path moves.
    void apply(Document& document, Object object, const QStringList& pointIds) const
    {
        if (object.typeAs<LocatedType>()) {
            apply(object);
            document.put(object);
        } else if (object.typeAs<PathType>()) {
            Objects points = pointsOf(object);
            for (Object& point : points) {
                if (pointIds.isEmpty() || pointIds.contains(point.id()))
                    apply(point);
            }
            setPoints(document, object.id(), points, leavesJoints);
        }
    }
};

void deletePoints(Workspace& workspace)
{
    const Object path = workspace.selection().pathIn(workspace.document());
    Objects points = pointsOf(path);
    const auto count = static_cast<int>(
        points.removeIf([&](const Object& point) { return workspace.selection().points().contains(point.id()); }));
    if (points.size() < 2) {
        Q_EMIT workspace.noticed(
            Tr::tr("A line needs two points. To delete all of it, click on it between its points and delete that."));
        return;
    }
    workspace.history().edit(Tr::tr("Delete %n Point(s)", nullptr, count),
                             [&](Document& document) { setPoints(document, path.id(), points); });
}

/// The scenario has exactly one of each of these.
bool isFixture(const Object& object, const Document& document)
{
    return object.id() == Document::scenarioId
           || (&object.type() == &nodes().output && document.ofType(nodes().output).size() == 1);
}

Objects selectedWithoutFixtures(Workspace& workspace)
{
    Objects objects = workspace.selection().objectsIn(workspace.document());
    if (const Object made = workspace.find(workspace.selection().ids().value(0)); made && objects.isEmpty())
        Q_EMIT workspace.noticed(
            Tr::tr("“%1” is made automatically, so it can only be changed on its sheet.").arg(made.title()));
    const QString first = objects.isEmpty() ? QString() : objects.first().title();
    if (objects.removeIf([&](const Object& object) { return isFixture(object, workspace.document()); }) > 0
        && objects.isEmpty())
        Q_EMIT workspace.noticed(Tr::tr("A scenario always has exactly one “%1”.").arg(first));
    return objects;
}

/// An exercise is copied with all that belongs to it.
Objects selectedToCopy(Workspace& workspace)
{
    const Objects selected = selectedWithoutFixtures(workspace);
    const QStringList ids = idsOf(selected);
    return selected + workspace.document().ofClass<PartType>([&](const Object& object) {
        return !ids.contains(object.id()) && ids.contains(object.get(object.typeAs<PartType>()->exercise));
    });
}

void stepAside(Document& document, Object copy, const QStringList& copyIds)
{
    constexpr double gap = 30.0;
    if (const auto* anchored = copy.typeAs<AnchoredType>(); anchored && !copyIds.contains(copy.get(anchored->path)))
        slideTo(document, copy,
                distanceAlong(document, copy).value_or(0.0) + anchored->extentBehind(document, copy) + gap);
    else if (const auto* node = copy.typeAs<GraphItemType>())
        document.put(
            copy.set(node->canvasX, copy.get(node->canvasX) + gap).set(node->canvasY, copy.get(node->canvasY) + gap));
    else
        Movement{{gap, -gap}, 0.0, {}, true}.apply(document, copy, {});
}

/// The line that a pasted object goes on: the selected one, or else its own, that of what is selected, or the only one.
QString lineToPasteOn(Workspace& workspace, const Object& pasted)
{
    const Document& document = workspace.document();
    const AnchoredType& type = *pasted.typeAs<AnchoredType>();
    const QStringList lines = idsOf(document.ofFamily(type.property(type.path.index).target));
    const Object selected = document.find(workspace.selection().ids().value(0));
    const auto* standing = selected.typeAs<AnchoredType>();
    for (const QString& id : {workspace.selection().ids().value(0), pasted.get(type.path),
                              standing ? selected.get(standing->path) : QString()}) {
        if (lines.contains(id))
            return id;
    }
    return lines.size() == 1 ? lines.first() : QString();
}

/// Gives a line or an exercise here to what has been copied without its own.
void findOwners(Workspace& workspace, Objects& pasted)
{
    const QStringList all = idsOf(pasted);
    const QSet<QString> ids(all.begin(), all.end());
    for (Object& object : pasted) {
        if (const auto* type = object.typeAs<AnchoredType>(); type && !ids.contains(object.get(type->path)))
            object.set(type->path, lineToPasteOn(workspace, object));
        else if (const auto* part = object.typeAs<PartType>();
                 part && !ids.contains(object.get(part->exercise))
                 && !workspace.document().find(object.get(part->exercise)))
            object.set(part->exercise, workspace.exerciseId());
    }
}

/// Keeps what has come to another line within its ends, and ties it to a point of it.
void settleOnLine(Document& document, const QString& id, const QStringList& copyIds)
{
    const Object copy = document.find(id);
    if (const auto* type = copy.typeAs<AnchoredType>(); type && !copyIds.contains(copy.get(type->path))) {
        slideTo(document, copy, distanceAlong(document, copy).value_or(0.0));
        document.put(pinnedToPoint(document, document.find(id)));
    }
}

/// `start` is the document, with whatever the copies need.
void insertCopies(Workspace& workspace, const QString& title, const Objects& originals, const Document& start)
{
    const bool areHere = std::ranges::any_of(
        originals, [&](const Object& original) { return bool(workspace.document().find(original.id())); });
    QStringList ids;
    workspace.history().edit(title, [&](Document& document) {
        Document next = start;
        ids = putCopies(next, originals);
        document = ids.isEmpty() ? document : next;
        for (const QString& id : std::as_const(ids)) {
            if (areHere)
                stepAside(document, document.find(id), ids);
            settleOnLine(document, id, ids);
        }
    });
    if (!ids.isEmpty())
        workspace.selection().set(ids);
}

} // namespace

void deleteSelection(Workspace& workspace)
{
    if (!workspace.selection().points().isEmpty()) {
        deletePoints(workspace);
        return;
    }
    const Objects doomed = selectedWithoutFixtures(workspace);
    if (doomed.isEmpty())
        return;
    const QString consequences = consequencesOfRemoving(workspace.document(), idsOf(doomed));
    const QString title = doomed.size() == 1 ? Tr::tr("Delete “%1”").arg(doomed.first().title())
                                             : Tr::tr("Delete %n Object(s)", nullptr, static_cast<int>(doomed.size()));
    workspace.history().edit(title, [&](Document& document) { document.remove(idsOf(doomed)); });
    if (!consequences.isEmpty())
        Q_EMIT workspace.noticed(Tr::tr("%1 Undo brings everything back.").arg(consequences));
}

void duplicateSelection(Workspace& workspace)
{
    insertCopies(workspace, Tr::tr("Duplicate"), selectedToCopy(workspace), workspace.document());
}

Result<QString> selectionText(Workspace& workspace)
{
    return clipboardText(workspace.document(), selectedToCopy(workspace));
}

void pasteText(Workspace& workspace, const QString& text)
{
    Document start = workspace.document();
    const Result<Objects> copied = takeFromClipboard(start, workspace.registry().schema(), text);
    if (!copied && (statedFormat(text) || text.trimmed().startsWith('['))) {
        Q_EMIT workspace.noticed(Tr::tr("Nothing was pasted. %1").arg(copied.problem().message()));
        return;
    }
    Objects originals = copied ? *copied : Objects();
    originals.removeIf([](const Object& object) { return &object.type() == &nodes().output; });
    findOwners(workspace, originals);
    const int before = workspace.history().depth();
    insertCopies(workspace, Tr::tr("Paste"), originals, start);
    const qsizetype pasted = workspace.history().depth() == before ? 0 : workspace.selection().ids().size();
    if (originals.isEmpty())
        Q_EMIT workspace.noticed(Tr::tr("The clipboard holds nothing that can be placed here."));
    else if (pasted < originals.size())
        Q_EMIT workspace.noticed(
            Tr::tr("Left out: %n object(s) with no line or exercise to belong to here. Select one, and paste again.",
                   nullptr, static_cast<int>(originals.size() - pasted)));
}

void turnSelectionRound(Workspace& workspace)
{
    workspace.history().edit(Tr::tr("Turn Round"), [&](Document& document) {
        for (Object object : workspace.selection().objectsIn(document)) {
            if (const auto* placed = object.typeAs<PlacedType>()) {
                Movement{Vec2(0.0), pi, placed->position(object)}.apply(document, object, {});
            } else if (const auto* anchored = object.typeAs<AnchoredType>(); anchored && anchored->hasDirection) {
                // A train keeps the piece of track that it stands on, so its front moves to the other end.
                const double front = distanceAlong(document, object).value_or(0.0)
                                     - anchored->sign(object) * anchored->extentBehind(document, object);
                slideTo(document,
                        object.set(anchored->direction,
                                   anchored->sign(object) > 0.0 ? Direction::Backward : Direction::Forward),
                        front);
            }
        }
    });
}

void transformSelection(Document& document, const Selection& selection, const Vec2& shift, double turn,
                        const Vec2& pivot)
{
    for (const Object& object : selection.objectsIn(document))
        Movement{shift, turn, pivot}.apply(document, object, selection.points());
}

void slideTo(Document& document, Object anchored, double distance)
{
    const AnchoredType& type = *anchored.typeAs<AnchoredType>();
    if (const Object path = document.find(anchored.get(type.path)); path.typeAs<PathType>()) {
        const Curve curve(path);
        const Range room = type.room(document, anchored, curve.length());
        const double inside = std::clamp(std::max(std::min(distance, room.high), room.low), 0.0, curve.length());
        const std::optional<double> was = curve.resolve(anchored.get(type.at));
        if (was != inside)
            anchored.set(type.at, curve.anchorAt(inside, gestureStep));
    }
    document.put(anchored);
}

} // namespace ww
