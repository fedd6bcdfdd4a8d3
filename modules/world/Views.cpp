#include "world/Views.h"

#include "world/Markers.h"

namespace ww {

Orbit wholePlanet(const World& world)
{
    return {world.ground()->pointAt(Vec2(0.0)), 2.0 * world.surface().sphere()->radius(), 0.0, Orbit::straightDown};
}

namespace {

/// How far the land about the middle of the map reaches, if there is sea all round it.
std::optional<double> islandRadius(const Ground& ground)
{
    const auto isLand = [&ground](const Vec2& xy) { return ground.heightAt(xy) > ground.waters().seaLevel(); };
    constexpr int bearings = 24;
    for (int radius = 500; radius <= 8000 && ground.waters().seaLevel() > -infinity && isLand(Vec2(0.0));
         radius += 500) {
        bool meetsLand = false;
        for (int bearing = 0; bearing < bearings && !meetsLand; ++bearing)
            meetsLand =
                isLand(double(radius)
                       * Vec2(std::sin(2.0 * pi * bearing / bearings), std::cos(2.0 * pi * bearing / bearings)));
        if (!meetsLand)
            return radius;
    }
    return std::nullopt;
}

} // namespace

Orbit overview(const World& world, const Camera& camera, double pitch)
{
    Orbit orbit{.target = world.ground()->pointAt(Vec2(0.0)), .pitch = pitch};
    for (const LayerPtr& layer : world.layers()) {
        if (const std::optional<Orbit> own = layer->overview())
            return {own->target, own->distance, 0.0, pitch == Orbit::straightDown ? pitch : own->pitch};
    }
    const Box bounds = world.bounds();
    if (world.cosmos() && bounds.isEmpty())
        return wholePlanet(world);
    // From the side, all of a long line would be too far off to see.
    if (const Vec3 size = bounds.high - bounds.low;
        pitch != Orbit::straightDown && !bounds.isEmpty() && size.x > std::max(3.0 * size.y, 10e3))
        orbit.heading = 1.3;
    if (!bounds.isEmpty() && bounds.radius() > 300.0)
        orbit.frame(bounds, camera, world.surface());
    else if (!bounds.isEmpty())
        orbit = {bounds.centre(), 900.0, 0.0, pitch};
    else if (const Box extent = world.ground()->graph().extent(); !extent.isEmpty())
        orbit.distance = std::clamp(extent.radius(), 500.0, 8000.0);
    else if (const std::optional<double> radius = islandRadius(*world.ground()))
        orbit.distance = 2.0 * *radius;
    while (world.ground()->altitudeOf(orbit.pose(world.surface()).position) < 50.0)
        orbit.distance *= 1.25;
    return orbit;
}

Pose cabView(const Viewpoint& viewpoint, const Glance& glance)
{
    return viewpoint.eye.turned(glance.heading, glance.pitch);
}

namespace {

/// From ahead it is also to one side, close enough to the line to stay clear of the trees.
double outsideHeading(const Viewpoint& viewpoint)
{
    return viewpoint.isChased || viewpoint.isOverlooked ? 0.0 : pi + 0.3;
}

} // namespace

Pose outsideView(const Viewpoint& viewpoint, const Ground& ground, const Glance& glance)
{
    const double heading = outsideHeading(viewpoint);
    const double pitch = viewpoint.isOverlooked ? -0.55 : -0.16;
    const Vec3& target = viewpoint.body.position;
    const Pose swung = viewpoint.body.turned(heading + glance.heading, std::clamp(pitch + glance.pitch, -1.45, 0.1));
    const Vec3 eye = ground.keptAbove(swung.moved({0.0, -viewpoint.size * glance.zoom, 0.0}).position, 2.0);
    return Pose::facing(eye, target - eye, viewpoint.clings ? swung.up() : ground.surface().upAt(eye));
}

QList<Choice> followingViews(const Document& document)
{
    QList<Choice> views{{"cab", Tr::tr("Cab")}, {"outside", Tr::tr("Outside")}, {"above", Tr::tr("From above")}};
    for (const Object& marker : document.ofType(markerType()))
        views << Choice{marker.id(), marker.title()};
    return views;
}

Pose followingView(const World& world, const QString& key, const Viewpoint& viewpoint, const Glance& glance)
{
    if ((key == "cab" && !viewpoint.isOverlooked) || viewpoint.size == 0.0)
        return cabView(viewpoint, glance);
    if (key == "outside" && viewpoint.isOverlooked)
        return outsideView(viewpoint, *world.ground(), {glance.heading, glance.pitch - 0.9, glance.zoom * 1.2});
    if (key == "cab" || key == "outside")
        return outsideView(viewpoint, *world.ground(), glance);
    if (key == "above")
        return outsideView(viewpoint, *world.ground(),
                           {glance.heading - outsideHeading(viewpoint), glance.pitch - 0.6, glance.zoom * 7.0});
    const Object marker = world.document().find(key);
    const Vec3 eye =
        standingPose(marker, *world.ground()).moved({0.0, 0.5, marker.get(markerType().viewHeight)}).position;
    return Pose::facing(eye, viewpoint.body.position - eye, world.surface().upAt(eye))
        .turned(glance.heading, glance.pitch);
}

Result<Camera> namedView(const World& world, const Simulation& simulation, const QString& name, const Vec2& size)
{
    Camera camera{.size = size};
    if (name == "overview" || name == "top") {
        camera.pose =
            overview(world, camera, name == "top" ? Orbit::straightDown : Orbit().pitch).pose(world.surface());
        return camera;
    }
    if (name == "cab" || name == "outside") {
        const std::optional<int> seat = simulation.studentSeat();
        if (!seat)
            return Problem{Tr::tr("The view “%1” needs something to drive.").arg(name),
                           Tr::tr("Add a vehicle, or choose the view “overview”.")};
        const Viewpoint viewpoint = simulation.viewpoint(*seat);
        camera.pose = followingView(world, name, viewpoint, {});
        camera.body = viewpoint.planet;
        if (name == "cab" && viewpoint.fieldOfView)
            camera.fieldOfView = *viewpoint.fieldOfView;
        return camera;
    }
    if (name == "planet" && world.cosmos()) {
        camera.pose = wholePlanet(world).pose(world.surface());
        return camera;
    }
    for (const Object& view : world.cosmos() ? world.document().ofType(planetTypes().view) : Objects()) {
        if (view.id() == name || view.title() == name) {
            std::tie(camera.body, camera.pose) = world.cosmos()->placeOf(view);
            return camera;
        }
    }
    for (const Object& marker : world.document().ofType(markerType())) {
        if (marker.id() == name || marker.title() == name) {
            camera.pose = standingPose(marker, *world.ground())
                              .moved({0.0, 0.5, marker.get(markerType().viewHeight)})
                              .turned(0.0, glm::radians(marker.get(markerType().viewTilt)));
            return camera;
        }
    }
    return Problem{
        Tr::tr("There is no view called “%1”.").arg(name),
        Tr::tr(
            "Use overview, top, cab, outside, or the name of a marker. A planet also has “planet”, and its saved views.")};
}

} // namespace ww
