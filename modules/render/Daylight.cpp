#include "render/Daylight.h"

#include "scene/Sky.h"

namespace ww {

Daylight Daylight::of(double sunHeading, double sunElevation, Weather weather)
{
    const auto degrees = static_cast<float>(sunElevation);
    const float day = glm::smoothstep(-9.0F, 7.0F, degrees);
    const float high = glm::smoothstep(2.0F, 20.0F, degrees);

    Daylight light{.weather = weather};
    const bool isSunUp = degrees > 0.0F;
    light.heading = glm::radians(sunHeading) + (isSunUp ? 0.0 : pi);
    light.elevation = glm::radians(std::max(std::abs(degrees), 2.0F));
    light.sun = (isSunUp ? glm::mix(Colour(1.5F, 0.62F, 0.24F), Colour(1.42F, 1.30F, 1.10F), high)
                         : Colour(0.022F, 0.03F, 0.05F))
                * glm::smoothstep(0.0F, 3.0F, std::abs(degrees));
    light.zenith = glm::mix(Colour(0.001F, 0.002F, 0.008F),
                            glm::mix(Colour(0.07F, 0.14F, 0.36F), Colour(0.12F, 0.29F, 0.68F), high), day * day);
    light.horizon = glm::mix(Colour(0.006F, 0.01F, 0.022F),
                             glm::mix(Colour(0.72F, 0.47F, 0.36F), Colour(0.62F, 0.73F, 0.86F), high), day * day);
    light.skyLight = glm::mix(0.02F, glm::mix(0.6F, 1.0F, high), day * day);
    light.darkness = 1.0F - day;

    // In the order of Weather.
    constexpr std::array greys{0.0F, 0.55F, 0.58F, 0.36F, 0.6F};
    light.hazeDepth = static_cast<float>(hazeDepthIn(light.weather));
    if (light.weather != Weather::Clear) {
        light.clouds = 1.0F;
        light.sun *= 0.12F;
        light.horizon = Colour(0.94F, 1.0F, 1.06F) * greys.at(static_cast<std::size_t>(light.weather)) * light.skyLight;
        light.zenith = light.horizon * 0.8F;
        light.skyLight *= light.weather == Weather::Rain ? 1.1F : 1.5F;
    }
    return light;
}

} // namespace ww
