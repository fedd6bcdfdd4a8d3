#include "editor/tools/Sight.h"

#include "editor/tools/ChangeMarks.h"
#include "editor/tools/ExerciseMarks.h"
#include "editor/tools/OutlineMarks.h"

#include "path/PathEdits.h"

namespace ww {
namespace {

/// A closed line has no ends to tell which way it runs, so it gets an arrow from its first point.
void markDirection(const Sight& sight, const Object& path, Marks& marks)
{
    const Curve curve(path);
    const std::optional<Vec2> from = sight.project(sight.onPath(path.id(), curve, 0.0));
    if (const std::optional<Vec2> to = sight.project(sight.onPath(path.id(), curve, 10.0)); from && to)
        marks.lines.push_back({.points = {toPoint(*from), toPoint(*from + 40.0 * directionOr(*to - *from, {1, 0}))},
                               .width = 3.0,
                               .hasArrow = true});
}

} // namespace

MapPoint Sight::onPath(const QString& pathId, const Curve& curve, double distance) const
{
    const PathPtr built = m_world->path(pathId);
    if (const auto* type = built ? nullptr : document().find(pathId).typeAs<PathType>(); type && type->isSpatial())
        return {curve.position(distance), curve.height(distance)};
    return built ? MapPoint{curve.position(distance), built->profile().height(distance)}
                 : onGround(curve.position(distance));
}

std::optional<Vec2> Sight::groundAt(const Vec2& pixel) const
{
    const std::optional<Vec3> hit = m_world->ground()->hit(m_camera.rayThrough(pixel));
    if (!hit)
        return std::nullopt;
    const Vec2 xy = m_world->surface().toMap(*hit).xy;
    if (std::max(std::abs(xy.x), std::abs(xy.y)) > mapRange.high)
        return std::nullopt;
    return Vec2(roundTo(xy.x, 0.1), roundTo(xy.y, 0.1));
}

std::optional<Vec2> Sight::levelAt(const Vec2& pixel, double height) const
{
    constexpr double furthest = 200e3;
    const std::optional<MapPoint> hit = m_world->surface().hit(m_camera.rayThrough(pixel), height);
    if (!hit || glm::distance(m_world->surface().toWorld(*hit), m_camera.pose.position) > furthest)
        return std::nullopt;
    return hit->xy;
}

Objects Sight::paths() const
{
    return document().ofFamily(PathType::family);
}

std::vector<Sight::Sample> Sight::samples(const Object& path) const
{
    const Curve curve(path);
    std::vector<Sample> found;
    if (curve.length() == 0.0 || curve.length() > Path::maxLength)
        return found;
    // The stride follows the distance from the eye, so it is about a dozen pixels everywhere. Loops need fewer.
    const double pixels = path.typeAs<PathType>()->isSpatial() ? 4.0 : 12.0;
    double distance = 0.0;
    while (true) {
        const Vec3 point = m_world->surface().toWorld(onPath(path.id(), curve, distance));
        found.push_back({distance, m_camera.project(point)});
        if (distance >= curve.length())
            return found;
        distance = std::min(
            distance + std::max(glm::distance(point, m_camera.pose.position) * pixels / m_camera.focalLength(), 0.5),
            curve.length());
    }
}

QList<QPolygonF> Sight::trace(const Object& path) const
{
    const QRectF near(toPoint(-m_camera.size), toPoint(2.0 * m_camera.size));
    QList<QPolygonF> pieces(1);
    Object shown = path;
    if (const Objects points = pointsOf(path);
        points.size() > 2 && path.typeAs<PathType>()->isOutline() && !path.typeAs<PathType>()->isSpatial())
        shown.set(path.typeAs<PathType>()->points, points + points.first(1));
    for (const Sample& sample : samples(shown)) {
        if (sample.pixel && near.contains(toPoint(*sample.pixel)))
            pieces.last() << toPoint(*sample.pixel);
        else if (!pieces.last().isEmpty())
            pieces.emplace_back();
    }
    return pieces;
}

PathHit Sight::nearestOn(const Object& path, const Vec2& pixel) const
{
    PathHit best{path.id()};
    const std::vector<Sample> all = samples(path);
    for (std::size_t i = 1; i < all.size(); ++i) {
        const auto& [fromDistance, from] = all[i - 1];
        const auto& [toDistance, to] = all[i];
        if (!from || !to)
            continue;
        const double share = closestOnSegment(pixel, *from, *to);
        if (const double pixels = glm::distance(pixel, glm::mix(*from, *to, share)); pixels < best.pixels)
            best = {path.id(), glm::mix(fromDistance, toDistance, share), pixels};
    }
    return best;
}

PathHit Sight::nearestPath(const Vec2& pixel, const QString& typeKey) const
{
    PathHit best;
    for (const Object& path : typeKey.isEmpty() ? paths() : document().ofFamily(typeKey)) {
        if (const PathHit hit = nearestOn(path, pixel); hit.pixels < best.pixels)
            best = hit;
    }
    return best;
}

std::optional<Vec2> Sight::project(const MapPoint& point) const
{
    const Vec3 place = m_world->surface().toWorld(point);
    if (const Sphere* sphere = m_world->surface().sphere()) {
        const Vec3 way = m_camera.pose.position - place;
        const Vec3 fromCentre = place - sphere->body().position;
        const double share = std::clamp(-glm::dot(fromCentre, way) / glm::dot(way, way), 0.0, 1.0);
        // What only a hill hides is still marked.
        const double nearest = glm::length(fromCentre + share * way);
        if (nearest < 0.99 * std::min({sphere->radius(), glm::length(fromCentre), glm::length(fromCentre + way)}))
            return std::nullopt;
    }
    return m_camera.project(place);
}

std::optional<Marks::Pin> Sight::pinOf(const Object& object) const
{
    std::map<QString, Curve> curves;
    return pinOf(object, curves);
}

std::optional<Marks::Pin> Sight::pinOf(const Object& object, std::map<QString, Curve>& curves) const
{
    MapPoint foot;
    Vec2 facing(0.0);
    bool isDot = false;
    if (const auto* located = object.typeAs<LocatedType>()) {
        foot = onGround(located->position(object));
        if (const auto* placed = object.typeAs<PlacedType>())
            facing = turnedClockwise({0, 1}, glm::radians(object.get(placed->heading)));
    } else if (const auto* anchored = object.typeAs<AnchoredType>()) {
        const Object path = document().find(object.get(anchored->path));
        if (!path.typeAs<PathType>())
            return std::nullopt;
        const Curve& curve = curves.try_emplace(path.id(), path).first->second;
        const double distance = std::clamp(curve.resolve(object.get(anchored->at)).value_or(0.0), 0.0, curve.length());
        foot = onPath(path.id(), curve, distance);
        facing = curve.direction(distance) * (anchored->hasDirection ? anchored->sign(object) : 0.0);
        // A town has a plain junction at every corner, and from afar their badges would hide it.
        isDot = anchored->holdsItsPoint() && anchored->iconOf(object) == anchored->iconOf(Object(*anchored, {}))
                && !selection().ids().contains(object.id())
                && m_camera.pixelSize(m_world->surface().toWorld(foot)) > 1.0;
    } else {
        return std::nullopt;
    }

    const std::optional<Vec2> at = project(foot);
    if (!at || !QRectF(-40, 0, m_camera.size.x + 80, m_camera.size.y + 80).contains(toPoint(*at)))
        return std::nullopt;
    // The badge floats over the object, which is at most about this tall.
    const Vec2 top = project({foot.xy, foot.height + 6.5}).value_or(*at);
    const Vec2 ahead = project({foot.xy + facing, foot.height}).value_or(*at);
    return Marks::Pin{.id = object.id(),
                      .foot = *at,
                      .head = isDot ? *at : top - Vec2(0.0, 28.0),
                      .facing = directionOr(ahead - *at, Vec2(0.0)),
                      .icon = object.type().iconOf(object),
                      .label = object.title(),
                      .isCrowdedOut = isDot};
}

Objects Sight::pinnedObjects() const
{
    constexpr std::size_t mostPins = 1500;
    const Surface& surface = m_world->surface();
    const Vec2 eye = surface.toMap(m_camera.pose.position).xy;
    const Vec2 focus = levelAt(m_camera.size / 2.0, onGround(eye).height).value_or(eye);
    std::vector<std::pair<double, const Object*>> located;
    document().forEach([](const ObjectType& type) { return dynamic_cast<const LocatedType*>(&type) != nullptr; },
                       [&](const Object& object) {
                           const Vec2 offset = static_cast<const LocatedType&>(object.type()).position(object) - focus;
                           located.emplace_back(glm::dot(offset, offset), &object);
                       });
    Objects objects = document().ofClass<AnchoredType>();
    if (located.size() > mostPins) {
        std::ranges::nth_element(located, located.begin() + mostPins);
        located.resize(mostPins);
        for (const QString& id : selection().ids().mid(0, mostPins))
            objects << document().find(id);
        objects.removeAll(Object());
    }
    for (const auto& [gap, object] : located)
        objects << *object;
    std::ranges::sort(objects, {}, &Object::id);
    objects.erase(std::ranges::unique(objects, {}, &Object::id).begin(), objects.end());
    return objects;
}

std::vector<Marks::Pin> Sight::pinsInView() const
{
    // More than this of one type, as the houses of a town are, would hide what they stand for.
    constexpr std::size_t mostOfAType = 30;
    std::map<QString, Curve> curves;
    std::vector<Marks::Pin> all;
    std::map<const LocatedType*, std::vector<std::size_t>> crowds;
    for (const Object& object : pinnedObjects()) {
        std::optional<Marks::Pin> pin = pinOf(object, curves);
        if (!pin)
            continue;
        if (const auto* type = object.typeAs<LocatedType>(); type && selection().ids() != QStringList{object.id()})
            crowds[type].push_back(all.size());
        all.push_back(std::move(*pin));
    }
    for (const auto& [type, crowd] : crowds) {
        for (const std::size_t i : crowd.size() > mostOfAType ? std::span(crowd) : std::span<const std::size_t>()) {
            all[i].isCrowdedOut = true;
            all[i].head = all[i].foot;
        }
    }
    return all;
}

std::vector<Marks::Pin> Sight::pins() const
{
    constexpr double spacing = 2.0 * Marks::Pin::radius + 3.0;
    constexpr std::size_t mostBadges = 120;
    std::vector<Marks::Pin> all = pinsInView();
    std::vector<Vec2> heads;
    const QSet<QString> selected(selection().ids().begin(), selection().ids().end());
    for (Marks::Pin& pin : all) {
        if (pin.isCrowdedOut)
            continue;
        // Badges that would cover each other are stacked, so that each can be clicked.
        const auto isCovered = [&] {
            return std::ranges::any_of(heads,
                                       [&](const Vec2& head) { return glm::distance(head, pin.head) < spacing - 1.0; });
        };
        const bool isWanted = heads.size() < mostBadges;
        for (int level = 0; level < 2 && isWanted && isCovered(); ++level)
            pin.head.y -= spacing;
        if (isWanted && !isCovered()) {
            heads.push_back(pin.head);
        } else if (selected.size() > 1 || !selected.contains(pin.id)) {
            pin.isCrowdedOut = true;
            pin.head = pin.foot;
        }
    }
    std::ranges::stable_sort(all, {}, [](const Marks::Pin& pin) { return pin.head.y; });
    return all;
}

QString Sight::modelAt(const Vec2& pixel) const
{
    const Ray ray = m_camera.rayThrough(pixel);
    const std::optional<Vec3> ground = m_world->ground()->hit(ray);
    double nearest = ground ? glm::distance(*ground, ray.origin) : infinity;
    QString id;
    for (const Scene* scene : m_world->scenes() + QList{&m_world->startingScene()}) {
        for (const Instance& instance : scene->instances) {
            const Ray local{instance.pose.toLocal(ray.origin), glm::conjugate(instance.pose.rotation) * ray.direction};
            const std::optional<double> hit =
                Box{instance.model->bounds().low * instance.scale, instance.model->bounds().high * instance.scale}.hit(
                    local);
            // A piece of a path fills little of its box.
            if (hit && *hit > 0.0 && *hit < nearest && !document().find(instance.objectId).typeAs<PathType>()
                && !document().find(instance.objectId).typeAs<StretchType>()) {
                nearest = *hit;
                id = instance.objectId;
            }
        }
    }
    return workspace().find(id) ? id : QString();
}

QString Sight::objectAt(const Vec2& pixel) const
{
    const std::vector<Marks::Pin> all = pins();
    const auto pin = std::find_if(all.rbegin(), all.rend(), [&](const Marks::Pin& candidate) {
        return glm::distance(candidate.head, pixel) <= (candidate.isCrowdedOut ? 3.0 : Marks::Pin::radius + 2.0);
    });
    if (pin != all.rend())
        return pin->id;
    if (QString id = modelAt(pixel); !id.isEmpty())
        return id;
    const PathHit hit = nearestPath(pixel);
    const Object path = document().find(hit.pathId);
    if (!path)
        return {};
    const Vec3 point = m_world->surface().toWorld(onPath(path.id(), Curve(path), hit.distance));
    return hit.pixels
                   <= std::max(reach, 0.6 * path.typeAs<PathType>()->bedOf(path).halfWidth / m_camera.pixelSize(point))
               ? path.id()
               : QString();
}

QStringList Sight::objectsIn(const QRectF& band) const
{
    QStringList ids;
    for (const Marks::Pin& pin : pins()) {
        if (band.contains(toPoint(pin.head)) || band.contains(toPoint(pin.foot)))
            ids << pin.id;
    }
    // A path has to be all inside, or signals could not be selected without their track.
    for (const Object& path : paths()) {
        const std::vector<Sample> all = samples(path);
        if (!all.empty() && std::ranges::all_of(all, [&](const Sample& sample) {
                return sample.pixel && band.contains(toPoint(*sample.pixel));
            }))
            ids << path.id();
    }
    return ids;
}

void Sight::markObjects(Marks& marks, const QString& hoveredId) const
{
    const QSet<QString> selected(selection().ids().begin(), selection().ids().end());
    const auto colourOf = [&](const QString& id) {
        if (selected.contains(id))
            return Marks::selected;
        return id == hoveredId ? Marks::hovered : Marks::plain;
    };
    for (const Object& path : paths()) {
        const QRgb colour = colourOf(path.id());
        for (const QPolygonF& piece : trace(path))
            marks.lines.push_back({piece, colour, colour == Marks::plain ? 1.2 : 2.4});
        if (colour == Marks::selected && path.typeAs<PathType>()->isSpatial())
            markDirection(*this, path, marks);
    }
    for (const Object& stroke : selection().objectsIn(document())) {
        Marks::Line line{.colour = Marks::selected, .style = Qt::DashLine};
        for (const Vec2& xy : stroke.typeAs<StrokeType>() ? groundTypes().stroke.lineOf(stroke) : std::vector<Vec2>()) {
            if (const std::optional<Vec2> pixel = project(onGround(xy)))
                line.points << toPoint(*pixel);
        }
        if (!line.points.isEmpty()) {
            marks.lines.push_back(line);
            marks.dots.push_back({toVector(line.points.first()), Marks::selected, 4.0});
        }
    }
    markOutlines(*this, marks);
    markEdgeOfFiles(*this, marks);
    std::vector<Marks::Pin> shown = pins();
    // So many dots would speckle the view. What they stand for can be clicked itself.
    if (constexpr int mostDots = 200; std::ranges::count(shown, true, &Marks::Pin::isCrowdedOut) > mostDots)
        std::erase_if(shown, [&](const Marks::Pin& pin) {
            return pin.isCrowdedOut && pin.id != hoveredId && !selected.contains(pin.id)
                   && document().find(pin.id).typeAs<LocatedType>();
        });
    for (Marks::Pin& pin : shown) {
        pin.colour = colourOf(pin.id);
        if (selected.size() > 1 && pin.id != hoveredId)
            pin.label.clear();
        marks.pins.push_back(pin);
    }
    markExercise(*this, marks);
    markChanges(*this, marks);
    std::ranges::stable_partition(marks.pins, [](const Marks::Pin& pin) { return pin.colour == Marks::plain; });
}

Grip::Grip(const Sight& sight, const MapPoint& held, const Vec2& pressed) : m_sight(sight), m_held(held)
{
    // What is behind a hill cannot follow the ground under the pointer, so it moves on its own level instead.
    const MapPoint below = sight.onGround(held.xy);
    const Vec2 pixel = sight.project(below).value_or(pressed);
    const double tolerance = 8.0 * sight.camera().pixelSize(sight.world().surface().toWorld(below)) + 0.2;
    m_followsGround = glm::distance(sight.groundAt(pixel).value_or(Vec2(infinity)), held.xy) < tolerance;
    m_offset = (m_followsGround ? pixel : sight.project(held).value_or(pressed)) - pressed;
}

std::optional<Vec2> Grip::placeAt(const Vec2& pixel) const
{
    return m_followsGround ? m_sight.groundAt(pixel + m_offset) : m_sight.levelAt(pixel + m_offset, m_held.height);
}

Vec2 Grip::shift(const Vec2& pixel)
{
    if (const std::optional<Vec2> place = placeAt(pixel))
        m_shift = *place - m_held.xy;
    return m_shift;
}

} // namespace ww
