#include "rail/models/SignalModel.h"

#include "scene/ModelBuilder.h"

namespace ww::rail {
namespace {

double lampRadius(const SignalKind& kind)
{
    return kind.role == SignalRole::Shunting ? 0.075 : 0.12;
}

} // namespace

ModelPtr signalModel(const SignalKind& kind)
{
    if (kind.model)
        return kind.model;
    Box head;
    for (const SignalKind::Light& lamp : kind.lamps)
        head.include(lamp.place);
    if (head.isEmpty())
        head.include(Vec3(0.0, -0.26, 4.0));
    const Vec3 middle = head.centre();
    const Vec3 size = head.high - head.low;

    ModelBuilder builder;
    builder.paint(rgb(0xa5a39c)).box({0, 0, -1.0}, {0.6, 0.6, 1.4});
    builder.paint(rgb(0x8d9499), Finish::Gloss).cylinder({0, 0, -0.3}, {0, 0, head.high.z}, 0.07, 0.07);
    const std::array<unsigned, 2> stripes =
        kind.role == SignalRole::Main ? std::array{0xc8281eU, 0xf0f0ecU} : std::array{0xf2c21bU, 0x1c1d1fU};
    for (int band = 0; band < 5 && head.low.z - 0.75 - 0.35 * band > 0.3; ++band)
        builder.paint(rgb(stripes.at(band % 2)))
            .box({0, kind.role == SignalRole::Main ? -0.09 : -0.1, head.low.z - 0.75 - 0.35 * band}, {0.2, 0.04, 0.35});

    // The screen has round corners, and a white rim that shows it against trees.
    const auto screen = [&](unsigned colour, double radius, double back, double front) {
        const double y = middle.y + (back + front) / 2.0;
        builder.paint(rgb(colour))
            .box({middle.x, y, middle.z}, {size.x + 2.0 * radius, back - front, size.z})
            .box({middle.x, y, middle.z}, {size.x, back - front, size.z + 2.0 * radius});
        for (const double x : {head.low.x, head.high.x}) {
            for (const double z : {head.low.z, head.high.z})
                builder.cylinder({x, middle.y + back, z}, {x, middle.y + front, z}, radius, radius, 20);
        }
    };
    const double radius = lampRadius(kind);
    screen(0xe8e8e4, kind.role == SignalRole::Shunting ? 0.17 : 0.44, 0.09, 0.07);
    screen(0x141516, kind.role == SignalRole::Shunting ? 0.15 : 0.39, 0.07, 0.04);
    builder.paint(rgb(0x55595d))
        .box({middle.x, middle.y / 2.0 + 0.08, middle.z},
             {size.x + 2.0 * radius, -middle.y - 0.02, size.z + 2.0 * radius});
    for (const SignalKind::Light& lamp : kind.lamps) {
        builder.paint(glm::mix(rgb(0x2b3034), colourOf(lamp.colour), 0.12F), Finish::Gloss)
            .cylinder(lamp.place + Vec3(0, 0.04, 0), lamp.place + Vec3(0, 0.01, 0), radius, radius, 16);
        builder.paint(rgb(0x141516)).box(lamp.place + Vec3(0, -0.08, radius + 0.02), {2.3 * radius, 0.26, 0.02});
    }
    return builder.build();
}

Colour colourOf(LampColour colour)
{
    return rgb(std::array{0xff2a1aU, 0xffb914U, 0x19f08cU, 0xf4f1e6U, 0x4a78ffU}.at(static_cast<std::size_t>(colour)));
}

void addLamps(Scene& scene, const SignalKind& kind, const Pose& mast, const SignalKind::Aspect& aspect, double time)
{
    const unsigned burning = aspect.lit & ~(time - std::floor(time) < 0.6 ? 0U : aspect.flashing);
    for (std::size_t i = 0; i < kind.lamps.size(); ++i) {
        if ((burning >> i & 1U) != 0)
            scene.lamps.push_back({mast.toWorld(kind.lamps[i].place), -mast.forward(), colourOf(kind.lamps[i].colour),
                                   lampRadius(kind), kind.role == SignalRole::Shunting ? 400.0 : 2500.0});
    }
}

} // namespace ww::rail
