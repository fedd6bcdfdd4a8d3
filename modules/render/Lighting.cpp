#include "render/Lighting.h"

#include "render/Daylight.h"
#include "render/Heavens.h"
#include "render/Shading.h"
#include "scene/Sky.h"

namespace ww {
namespace {

/// On a planet, the sun is where it really is.
Daylight daylightIn(const Frame& frame, const Pose& level)
{
    if (!frame.world.cosmos())
        return Daylight::of(sunHeadingAt(frame.hour()), sunElevationAt(frame.hour()), frame.weather());
    const Vec3 sun = glm::conjugate(level.rotation) * Heavens::sunIn(frame);
    return Daylight::of(glm::degrees(std::atan2(sun.x, sun.y)), glm::degrees(std::asin(std::clamp(sun.z, -1.0, 1.0))),
                        Heavens::isUnderWeather(frame) ? frame.weather() : Weather::Clear);
}

} // namespace

Lighting light(const Frame& frame, osg::StateSet& uniforms, osg::StateSet& defines)
{
    const Vec3& eye = frame.camera.pose.position;
    const Pose level = frame.surface->poseAt(frame.surface->toMap(eye));
    const Daylight day = daylightIn(frame, level);
    const Vec3 sun = frame.world.cosmos() && !Heavens::isUnderWeather(frame)
                         ? Heavens::sunIn(frame)
                         : level.turned(day.heading, day.elevation).forward();
    const auto altitude = static_cast<float>(frame.altitude());
    const Cover cover = frame.ground ? frame.ground->cover() : Cover();
    const bool isSnowing = day.weather == Weather::Snow;
    for (const auto& [name, vector] :
         {std::pair("sun", glm::vec3(sun)), {"sunLight", day.sun}, {"zenith", day.zenith}, {"horizon", day.horizon}})
        shading::setUniform(uniforms, name, vector);
    for (const auto& [name, value] :
         {std::pair("skyLight", day.skyLight),
          {"clouds", day.clouds},
          {"darkness", day.darkness},
          {"hazeDepth", std::max(day.hazeDepth, frame.seesThroughFog ? std::min(5.0F * altitude, 30e3F) : 0.0F)},
          {"treeLine", static_cast<float>(cover.treeLine)},
          {"snowLine", isSnowing ? -1e5F : static_cast<float>(cover.snowLine)},
          {"flakiness", isSnowing ? 1.0F : 0.0F},
          {"altitude", std::abs(altitude)},
          {"seconds", static_cast<float>(std::fmod(frame.moving.seconds, 600.0))}})
        shading::setUniform(uniforms, name, value);
    defines.setDefine("STARS", day.darkness > 0.0F ? osg::StateAttribute::ON : osg::StateAttribute::OFF);

    const std::vector<Pose>& headlights = frame.moving.headlights;
    const auto nearest =
        std::ranges::min_element(headlights, {}, [&](const Pose& pose) { return glm::distance(pose.position, eye); });
    const bool hasBeam = nearest != headlights.end() && day.darkness > 0.0F;
    defines.setDefine("HEADLIGHT", hasBeam ? osg::StateAttribute::ON : osg::StateAttribute::OFF);
    if (hasBeam) {
        shading::setUniform(uniforms, "headlight", nearest->position - eye);
        shading::setUniform(uniforms, "beam", nearest->forward());
    }
    // Nothing falls in a tunnel.
    return {sun, (isSnowing || day.weather == Weather::Rain) && altitude > 0.0F};
}

} // namespace ww
