#include "road/running/Roadside.h"

#include "terrain/Plots.h"

namespace ww::road {

double clutterSeenFrom(const Roadside& roadside, const Pose& eye)
{
    constexpr double range = 150.0;
    constexpr double fullWithin = 30.0;
    const Vec3 forward = eye.forward();
    const Vec3 right = eye.right();
    double sum = 0.0;
    for (const LayerPtr& layer : roadside.layers) {
        for (const Eyecatcher& each : layer->land.eyecatchers) {
            const Vec3 way = each.position - eye.position;
            if (glm::dot(way, way) < range * range && glm::dot(way, forward) > std::abs(glm::dot(way, right)))
                sum += each.clutter * std::min(fullWithin / glm::length(way), 1.0);
        }
    }
    return sum;
}

bool isBlocked(const Roadside& roadside, const MapPoint& point)
{
    constexpr double wadingDepth = 0.5;
    const Box spot{{point.xy, 0.0}, {point.xy, 0.0}};
    const auto holds = [&](const Solid& solid) {
        return solid.bounds.touches(spot) && encloses(solid.outline, point.xy);
    };
    return roadside.ground->waters().levelAt(point.xy) > point.height + wadingDepth
           || std::ranges::any_of(
               roadside.layers, [&](const LayerPtr& layer) { return std::ranges::any_of(layer->land.solids, holds); });
}

} // namespace ww::road
