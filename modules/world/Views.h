#pragma once

#include "scene/Camera.h"
#include "world/World.h"

namespace ww {

/// How a person has turned a camera that follows a seat, in radians, and how far out it is.
struct Glance {
    double heading = 0.0;
    double pitch = 0.0;
    double zoom = 1.0;
};

/// From straight over the middle of the map. The world has to be a sphere.
[[nodiscard]] Orbit wholePlanet(const World& world);
/// Looks at all that is in the world. If there is nothing, at the middle of the map or at the whole planet.
[[nodiscard]] Orbit overview(const World& world, const Camera& camera, double pitch = Orbit().pitch);
[[nodiscard]] Pose cabView(const Viewpoint& viewpoint, const Glance& glance = {});
/// Never under the ground.
[[nodiscard]] Pose outsideView(const Viewpoint& viewpoint, const Ground& ground, const Glance& glance = {});

/// The cameras that keep a seat in sight: the cab, outside, from above, and from each marker.
[[nodiscard]] QList<Choice> followingViews(const Document& document);
[[nodiscard]] Pose followingView(const World& world, const QString& key, const Viewpoint& viewpoint,
                                 const Glance& glance);

/// The camera for `overview`, `top`, `cab`, `outside`, `planet`, or the name or id of a marker or a saved view.
Result<Camera> namedView(const World& world, const Simulation& simulation, const QString& name, const Vec2& size);

} // namespace ww
