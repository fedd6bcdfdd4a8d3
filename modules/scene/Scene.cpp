#include "scene/Scene.h"

namespace ww {

bool Instance::isSeenFrom(const Vec3& eye) const
{
    // Measured to the origin, which the levels of detail of one thing have in common.
    const double distance = glm::distance(eye, pose.position);
    return distance >= nearest && distance < furthest;
}

Box Instance::worldBounds() const
{
    const Box& own = model->bounds();
    Box box;
    for (const double x : {own.low.x, own.high.x}) {
        for (const double y : {own.low.y, own.high.y}) {
            for (const double z : {own.low.z, own.high.z})
                box.include(pose.toWorld(Vec3(x, y, z) * scale));
        }
    }
    return box;
}

void Scene::append(const Scene& other)
{
    instances.insert(instances.end(), other.instances.begin(), other.instances.end());
    lamps.insert(lamps.end(), other.lamps.begin(), other.lamps.end());
    headlights.insert(headlights.end(), other.headlights.begin(), other.headlights.end());
}

} // namespace ww
