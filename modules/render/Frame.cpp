#include "render/Frame.h"

namespace ww {

GroundPtr groundUnder(const World& world, const Camera& camera)
{
    constexpr double furthest = 40.0;
    if (!world.cosmos())
        return world.ground();
    const Sphere sphere = world.cosmos()->sphereOf(camera.body);
    return glm::distance(camera.pose.position, sphere.body().position) < furthest * sphere.radius()
               ? world.cosmos()->groundOf(camera.body)
               : nullptr;
}

double contourStep(double altitude)
{
    // Higher up, floats are too coarse for heights.
    return altitude < 50e3 ? roundStep(std::max(altitude / 600.0, 1.0)) : 0.0;
}

double Frame::altitude() const
{
    return ground ? ground->altitudeOf(camera.pose.position) : surface->toMap(camera.pose.position).height;
}

double Frame::hour() const
{
    return moving.hour.value_or(world.document().scenario().get(scenarioType().hour));
}

Weather Frame::weather() const
{
    return moving.weather.value_or(world.document().scenario().get(scenarioType().weather));
}

} // namespace ww
