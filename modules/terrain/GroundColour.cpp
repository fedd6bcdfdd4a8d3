#include "terrain/GroundColour.h"

namespace ww {

Colour groundColour(const GroundVertex& vertex, double levelness, const Cover& cover, const Colour& soil)
{
    const Vec3 rockTint = Vec3(0.7, 0.45, 0.39);
    const auto ramp = [](double from, double to, double x) {
        return glm::smoothstep(0.0, 1.0, (x - from) / (to - from));
    };
    const glm::dvec4 makeup = vertex.makeup.values();
    const glm::dvec4 shares = vertex.cover.values();
    const double height = vertex.place.z;
    const double desert = ramp(0.24, 0.14, makeup.w);
    const double bare = 0.2 * ramp(0.0, 600.0, height - cover.treeLine);
    const double snow = ramp(-15.0, 15.0, height - cover.snowLine) * ramp(0.7, 0.78, levelness);
    const std::array<std::pair<Vec3, double>, 11> coats{
        {{{0.14, 0.194, 0.05}, ramp(0.22, 0.52, makeup.w)},
         {{0.172, 0.147, 0.077}, ramp(-100.0, 80.0, height - cover.treeLine)},
         {{0.032, 0.07, 0.026}, 0.9 * ramp(0.38, 0.56, shares.x)},
         {{0.2, 0.185, 0.09}, 0.35 * shares.y},
         {Vec3(soil), ramp(0.3, 0.7, std::max(desert, ramp(-2.2, -0.8, vertex.place.w)) + makeup.y)},
         {glm::mix(Vec3(0.17, 0.165, 0.16), Vec3(soil) * rockTint, desert),
          ramp(0.8, 0.72, levelness - bare - 0.4 * makeup.x)},
         {{0.21, 0.19, 0.155}, ramp(0.35, 0.75, shares.z)},
         {{0.66, 0.68, 0.72}, ramp(0.3, 0.7, snow + makeup.z) * (1.0 - shares.z)},
         {{0.03, 0.12, 0.17}, ramp(0.0, 0.6, vertex.place.w)},
         {{0.012, 0.045, 0.11}, ramp(60.0, 900.0, vertex.place.w)},
         {{0.56, 0.63, 0.7},
          vertex.place.w > 0.0F ? ramp(330.0, 370.0, height + vertex.place.w - cover.snowLine) : 0.0}}};
    Vec3 colour(0.33, 0.27, 0.11);
    for (const auto& [coat, share] : coats)
        colour = glm::mix(colour, coat, share);
    return colour;
}

} // namespace ww
