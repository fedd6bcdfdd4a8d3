#include "rail/models/LinesideModels.h"

#include "scene/Lettering.h"
#include "scene/ModelBuilder.h"

namespace ww::rail {
namespace {

constexpr unsigned boardBlack = 0x141516;
constexpr unsigned boardWhite = 0xf0f0ec;

ModelBuilder post(double height)
{
    ModelBuilder builder;
    builder.paint(rgb(0x8d9499), Finish::Gloss).cylinder({0, 0.06, -1.5}, {0, 0.06, height}, 0.04, 0.04, 6);
    return builder;
}

void addDigits(ModelBuilder& builder, int number, const Vec3& middle, double height)
{
    addLettering(builder.paint(rgb(boardBlack)), std::to_string(number), middle - Vec3(0.0, 0.01, 0.0), height);
}

/// Boards 68A, point down, and 68B, point up, with tens of km/h and a small 5; or without a speed, the small 68D.
ModelPtr speedBoard(std::optional<double> speed, bool pointsUp, bool isTemporary)
{
    const double size = speed ? 0.62 : 0.3;
    const double tip = pointsUp ? 1.0 : -1.0;
    ModelBuilder builder = post(2.7);
    const auto triangle = [&](unsigned colour, double radius, double y, double side) {
        builder.paint(rgb(colour))
            .face({{0, y, 2.6 + tip * radius * 1.15},
                   {-side * tip * radius, y, 2.6 - tip * radius * 0.58},
                   {side * tip * radius, y, 2.6 - tip * radius * 0.58}});
    };
    triangle(0x8d9499, size * 1.12, 0.01, -1.0);
    triangle(boardBlack, size * 1.12, 0.0, 1.0);
    triangle(isTemporary ? 0xf07818 : 0xf2c21b, size, -0.015, 1.0);
    if (speed) {
        const auto fives = static_cast<int>(fromSi(*speed, Unit::KmPerHour) / 5.0 + 1e-6);
        addDigits(builder, fives / 2, {0.0, -0.03, 2.6 - tip * 0.06}, fives < 20 ? 0.38 : 0.3);
        if (fives % 2 == 1)
            addDigits(builder, 5, {0.33, -0.03, 2.6 - tip * 0.22}, 0.15);
    }
    return builder.build();
}

ModelPtr kilometrePost(int kilometre)
{
    ModelBuilder builder = post(1.6);
    for (const double heading : {0.0, pi}) {
        builder.at(Pose{{0.0, 0.06, 0.0}}.turned(heading))
            .paint(rgb(boardWhite))
            .box({0, -0.06, 1.6}, {0.3 + 0.22 * std::floor(std::log10(std::max(kilometre, 1)) + 1.0), 0.02, 0.46});
        addDigits(builder, kilometre, {0.0, -0.08, 1.6}, 0.26);
    }
    return builder.build();
}

/// Its beam is at the origin, and its struts stand beyond.
ModelPtr bufferStop()
{
    static const ModelPtr model = [] {
        ModelBuilder builder;
        builder.paint(rgb(0x8a8378), Finish::Gravel).cylinder({0, 0.6, -1.4}, {0, 0.6, -0.24}, 4.2, 2.4);
        for (const double side : {-railSpacing / 2.0, railSpacing / 2.0})
            builder.paint(rgb(0x33363a))
                .box({side, 0.45, 0.5}, {0.16, 0.16, 1.5})
                .cylinder({side, 0.45, 1.1}, {side, 2.4, -0.3}, 0.08, 0.08, 6);
        for (int stripe = -2; stripe <= 2; ++stripe)
            builder.paint(rgb(stripe % 2 == 0 ? 0xc8281e : boardWhite))
                .box({stripe * 0.5, 0.25, 1.05}, {0.5, 0.25, 0.4});
        return builder.build();
    }();
    return model;
}

/// On the right of the frames.
void buildPlatform(ModelBuilder& builder, const std::vector<Pose>& frames, bool hasShelter)
{
    constexpr double top = 0.76;
    sweep(builder.paint(rgb(0x9b9890)), frames, {{1.72, -1.0}, {1.72, top}, {2.2, top}});
    sweep(builder.paint(rgb(0xe2c23a)), frames, {{2.2, top}, {2.38, top}});
    sweep(builder.paint(rgb(0x6c6d70)), frames, {{2.38, top}, {5.35, top}});
    sweep(builder.paint(rgb(0x9b9890)), frames, {{5.35, top}, {5.6, top}, {5.6, -4.0}});
    for (const double height : {0.55, 1.05})
        sweep(builder.paint(rgb(0x3c4249)), frames,
              {{5.47, top + height}, {5.5, top + height + 0.05}, {5.53, top + height}, {5.47, top + height}});
    for (const Pose& frame : frames)
        builder.at(frame).box({5.5, 0, top + 0.55}, {0.05, 0.05, 1.1});
    for (const Pose& end : {frames.front(), frames.back()})
        builder.at(end).paint(rgb(0x9b9890)).box({3.66, 0, top - 2.4}, {3.88, 0.1, 4.78});
    for (std::size_t i = 1; i < frames.size(); i += 4)
        builder.at(frames[i])
            .paint(rgb(0x3c4249))
            .cylinder({5.2, 0, top}, {5.2, 0, 5.0}, 0.06, 0.045, 6)
            .box({4.85, 0, 5.0}, {0.9, 0.25, 0.1});
    if (hasShelter) {
        builder.at(frames[frames.size() / 2])
            .paint(rgb(0x8c2f26))
            .box({5.4, 0, 2.0}, {0.15, 7.0, 2.5})
            .box({4.8, -3.45, 2.0}, {1.3, 0.1, 2.5})
            .box({4.8, 3.45, 2.0}, {1.3, 0.1, 2.5});
        builder.paint(rgb(0x3c4249))
            .box({4.5, 0, 3.3}, {2.4, 7.6, 0.14})
            .paint(rgb(0x86725a))
            .box({5.05, 0, 1.2}, {0.45, 5.0, 0.07});
    }
    builder.at({});
}

} // namespace

void addBoards(Scene& scene, const Track& track)
{
    // Far enough to brake gently, after a few seconds' thought.
    constexpr double deceleration = 0.5;
    const auto place = [&](const ModelPtr& model, double distance, double sign) {
        if (distance >= 0.0 && distance <= track.length())
            scene.instances.push_back(
                {track.id(), model, track.path().frame(distance).turned(sign > 0.0 ? 0.0 : pi).moved({2.9, 0.0, 0.0}),
                 0.0, 900.0});
    };
    for (std::size_t i = 1; i < track.zones().size(); ++i) {
        const double border = track.zones()[i].distances.low;
        for (const double sign : {1.0, -1.0}) {
            const SpeedZone& before = track.zones()[sign > 0.0 ? i - 1 : i];
            const SpeedZone& after = track.zones()[sign > 0.0 ? i : i - 1];
            if (after.speed >= before.speed) {
                place(speedBoard(after.speed, true, before.isTemporary), border, sign);
                continue;
            }
            place(speedBoard({}, false, after.isTemporary), border, sign);
            place(speedBoard(after.speed, false, after.isTemporary),
                  border
                      - sign
                            * (5.0 * before.speed
                               + (before.speed * before.speed - after.speed * after.speed) / (2.0 * deceleration)),
                  sign);
        }
    }
    const std::optional<double> first = track.object().get(types().track.firstKilometre);
    for (int kilometre = static_cast<int>(std::ceil(first.value_or(0.0)));
         first && (kilometre - *first) * 1000.0 <= track.length(); ++kilometre) {
        const Box bounds{{-0.7, -0.1, -1.5}, {0.7, 0.2, 1.9}};
        scene.instances.push_back(
            {track.id(), std::make_shared<Model>(bounds, [kilometre] { return kilometrePost(kilometre)->meshes(); }),
             track.path().frame((kilometre - *first) * 1000.0).moved({-3.0, 0.0, 0.0}), 0.0, 600.0});
    }
}

void addPlatform(Scene& scene, const Platform& platform, const TrackPtr& track)
{
    const Vec3 origin = track->path().frame((platform.distances.low + platform.distances.high) / 2.0).position;
    std::vector<Pose> frames = track->path().frames(platform.distances.low, platform.distances.high, 6.0, origin);
    if (platform.object.get(types().platform.side) == Side::Left) {
        std::ranges::reverse(frames);
        std::ranges::transform(frames, frames.begin(), [](const Pose& frame) { return frame.turned(pi); });
    }
    ModelBuilder builder;
    buildPlatform(builder, frames, platform.distances.high - platform.distances.low > 20.0);
    scene.instances.push_back({.objectId = platform.object.id(),
                               .model = builder.build(),
                               .pose = {origin},
                               .attributes = {{"name", platform.object.title()}}});
}

void addBufferStops(Scene& scene, const Network& network)
{
    for (const Node& node : network.nodes()) {
        if (node.legs.size() == 1 && !network.track(node.legs.front()).object().get(types().track.isCutOff))
            scene.instances.push_back({network.track(node.legs.front()).id(), bufferStop(),
                                       network.frame({node.legs.front(), 0.0}).turned(pi)});
    }
}

Pose switchStandPose(const Network& network, const Node& node)
{
    const Pose straight = network.frame({node.passages.front().legs[0], 0.0});
    double lean = 0.0;
    for (const Way leg : node.legs)
        lean += straight.toLocal(network.frame({leg, 25.0}).position).x;
    return straight.moved({lean > 0.0 ? -2.3 : 2.3, 0.0, 0.0});
}

ModelPtr switchStandModel(bool isByHand, bool diverges)
{
    static const std::array models = [] {
        std::array<ModelPtr, 4> all;
        for (std::size_t i = 0; i < all.size(); ++i) {
            const bool isOver = i % 2 == 1;
            ModelBuilder builder = post(0.7);
            builder.paint(rgb(boardBlack)).box({0, 0, 0.85}, {0.44, 0.2, 0.44});
            builder.paint(rgb(isOver ? 0xffb914 : boardWhite), Finish::Glow)
                .box({0, 0, 0.85}, isOver ? Vec3(0.38, 0.22, 0.12) : Vec3(0.12, 0.22, 0.38));
            if (const Vec3 weight(0.0, isOver ? 1.2 : 0.0, 0.35); i >= 2)
                builder.paint(rgb(0x33363a))
                    .cylinder({0, 0.6, -0.4}, weight, 0.035, 0.035, 6)
                    .paint(rgb(0xc8281e))
                    .cylinder(weight - Vec3(0.06, 0, 0), weight + Vec3(0.06, 0, 0), 0.18, 0.18);
            else
                builder.paint(rgb(0xb0a030)).box({0, 0.7, -0.2}, {0.55, 1.0, 0.5});
            all.at(i) = builder.build();
        }
        return all;
    }();
    return models.at(2 * std::size_t(isByHand) + std::size_t(diverges));
}

ModelPtr stopBoardModel()
{
    static const ModelPtr model = post(2.2)
                                      .paint(rgb(boardWhite))
                                      .box({0, 0.06, 2.2}, {0.6, 0.12, 0.6})
                                      .paint(rgb(0xc8281e))
                                      .box({0, 0.06, 2.2}, {0.5, 0.14, 0.14})
                                      .build();
    return model;
}

ModelPtr speedBoardSample()
{
    return speedBoard(toSi(50.0, Unit::KmPerHour), false, false);
}

ModelPtr platformSample()
{
    ModelBuilder builder;
    buildPlatform(builder, {Pose{{0, -10, 0}}, Pose{{0, -5, 0}}, Pose(), Pose{{0, 10, 0}}}, true);
    return builder.build();
}

} // namespace ww::rail
