#include "rail/SignalModel.h"

#include "scene/ModelBuilder.h"

namespace ww::rail {
namespace {

constexpr double lampRadius = 0.12;
constexpr double lampSpacing = 0.4;

int lampCount(SignalKind kind)
{
    return kind == SignalKind::Main ? 3 : 2;
}

/// Lamps count from the top.
Vec3 lampCentre(SignalKind kind, int lamp)
{
    return {0.0, -0.26, (kind == SignalKind::Main ? 5.0 : 4.0) - lamp * lampSpacing};
}

ModelPtr makeSignal(SignalKind kind)
{
    const bool isMain = kind == SignalKind::Main;
    const double top = lampCentre(kind, 0).z;
    const double bottom = lampCentre(kind, lampCount(kind) - 1).z;
    ModelBuilder builder;
    builder.paint(rgb(0xa5a39c)).box({0, 0, -1.0}, {0.6, 0.6, 1.4});
    builder.paint(rgb(0x8d9499), Finish::Gloss).cylinder({0, 0, -0.3}, {0, 0, top}, 0.07, 0.07);
    for (int band = 0; band < 5; ++band) {
        const unsigned mainColour = band % 2 == 0 ? 0xc8281e : 0xf0f0ec;
        const unsigned distantColour = band % 2 == 0 ? 0xf2c21b : 0x1c1d1f;
        builder.paint(rgb(isMain ? mainColour : distantColour))
            .box({0, -0.09, bottom - 0.75 - 0.35 * band}, {0.2, 0.04, 0.35});
    }

    // The screen has round ends, and a white rim that shows it against trees.
    const auto screen = [&](double radius, double back, double front) {
        builder.box({0, (back + front) / 2.0, (top + bottom) / 2.0}, {2.0 * radius, back - front, top - bottom});
        for (const double z : {top, bottom})
            builder.cylinder({0, back, z}, {0, front, z}, radius, radius, 20);
    };
    builder.paint(rgb(0xe8e8e4));
    screen(0.44, -0.17, -0.19);
    builder.paint(rgb(0x141516));
    screen(0.39, -0.19, -0.22);
    builder.paint(rgb(0x55595d)).box({0, -0.05, (top + bottom) / 2.0}, {0.34, 0.24, top - bottom + 0.4});
    for (int lamp = 0; lamp < lampCount(kind); ++lamp) {
        const Vec3 centre = lampCentre(kind, lamp);
        builder.paint(rgb(0x2b3034), Finish::Gloss)
            .cylinder(centre + Vec3(0, 0.04, 0), centre + Vec3(0, 0.01, 0), lampRadius, lampRadius, 16);
        builder.paint(rgb(0x141516)).box(centre + Vec3(0, -0.08, lampRadius + 0.02), {0.28, 0.26, 0.02});
    }
    return builder.build();
}

} // namespace

Pose mastPose(const Pose& frame)
{
    return frame.moved({3.0, 0.0, 0.0});
}

ModelPtr signalModel(SignalKind kind)
{
    static const ModelPtr main = makeSignal(SignalKind::Main);
    static const ModelPtr distant = makeSignal(SignalKind::Distant);
    return kind == SignalKind::Main ? main : distant;
}

void addLamps(Scene& scene, SignalKind kind, const Pose& mast, Aspect aspect, double time)
{
    constexpr unsigned green = 0x19f08c;
    const auto light = [&](bool isLit, int lamp, unsigned colour) {
        if (isLit)
            scene.lamps.push_back({mast.toWorld(lampCentre(kind, lamp)), -mast.forward(), rgb(colour), lampRadius});
    };
    if (kind == SignalKind::Main) {
        light(aspect != Aspect::Stop, 0, green);
        light(aspect == Aspect::Stop, 1, 0xff2a1a);
        light(aspect == Aspect::Proceed, 2, green);
    } else if (time - std::floor(time) < 0.6) {
        light(aspect != Aspect::Proceed, 0, 0xffb914);
        light(aspect != Aspect::Stop, 1, green);
    }
}

} // namespace ww::rail
