#include "path/Structures.h"

namespace ww {
namespace {

constexpr unsigned concrete = 0xa7a49b;
/// The portal is a block that is this deep, to hide where the ground is opened for the bore.
constexpr double portalDepth = 24.0;

/// The sizes that a line's bridges and tunnels have. One that covers its bed, as a street does, needs all of its width,
/// and is lighter than a railway.
struct Build {
    explicit Build(const Bed& bed)
        : deckHalfWidth(bed.halfWidth)
        , deckDepth(bed.isBare ? 3.0 : 1.6)
        , deckTop(bed.isBare ? -0.45 : 0.0)
        , span(bed.isBare ? 36.0 : 60.0)
        , pierWidth(bed.isBare ? 3.8 : bed.halfWidth)
        , boreHalfWidth(bed.isBare ? 3.6 : bed.halfWidth)
    {}

    double deckHalfWidth;
    double deckDepth;
    double deckTop;
    double span;
    double pierWidth;
    double boreHalfWidth;
};

void addDeck(ModelBuilder& builder, const std::vector<Pose>& frames, const Build& build)
{
    const double half = build.deckHalfWidth;
    const double top = build.deckTop;
    sweep(builder.paint(rgb(concrete)), frames,
          {{0.0, -build.deckDepth},
           {-half * 0.55, -build.deckDepth},
           {-half, -build.deckDepth / 2.0},
           {-half, top},
           {0.4 - half, top},
           {0.4 - half, top - 0.45},
           {half - 0.4, top - 0.45},
           {half - 0.4, top},
           {half, top},
           {half, -build.deckDepth / 2.0},
           {half * 0.55, -build.deckDepth},
           {0.0, -build.deckDepth}});
    builder.paint(rgb(0x4d6a78), Finish::Gloss);
    for (const double side : {0.2 - half, half - 0.2}) {
        for (const double height : {top + 0.55, top + 1.1})
            sweep(builder.at({}), frames,
                  {{-0.04, height - 0.04}, {-0.04, height + 0.04}, {0.04, height + 0.04}, {0.04, height - 0.04}}, side);
        for (const Pose& frame : frames)
            builder.at(frame).box({side, 0.0, top + 0.55}, {0.08, 0.08, 1.1});
    }
    builder.at({});
}

void addPier(ModelBuilder& builder, const Pose& frame, double height, const Build& build)
{
    builder.at(frame).paint(rgb(concrete) * 0.92F);
    builder.box({0, 0, -build.deckDepth - 0.4}, {build.pierWidth + 1.4, 2.6, 0.8})
        .box({0, 0, -build.deckDepth - height / 2.0}, {build.pierWidth, 1.8, height});
    builder.at({});
}

/// From the foot of the right wall over the roof, so that it faces inwards.
std::vector<Vec2> boreSection(const Build& build)
{
    constexpr int sides = 10;
    std::vector<Vec2> section{{build.boreHalfWidth, -1.3}};
    for (int i = 0; i <= sides; ++i)
        section.emplace_back(build.boreHalfWidth * std::cos(pi * i / sides), 3.2 + 3.6 * std::sin(pi * i / sides));
    section.emplace_back(-build.boreHalfWidth, -1.3);
    return section;
}

/// No sun reaches the lining, so it has its own dim light, which is brightest at the lamps and the portals.
void addLining(ModelBuilder& builder, const std::vector<Pose>& frames, const Build& build,
               const std::function<float(std::size_t)>& brightness)
{
    std::vector<Vec2> ring = boreSection(build);
    ring.push_back(ring.front());
    for (std::size_t i = 1; i < frames.size(); ++i) {
        std::vector<std::vector<Vec3>> rows(2);
        for (const Vec2& point : ring) {
            rows[0].push_back(frames[i - 1].toWorld({point.x, 0.0, point.y}));
            rows[1].push_back(frames[i].toWorld({point.x, 0.0, point.y}));
        }
        builder.paint(rgb(0x8f8a80) * brightness(i), Finish::Glow).skin(rows);
    }
}

/// `frames` lead inwards from the mouth.
void addPortal(ModelBuilder& builder, const std::vector<Pose>& frames, const Build& build)
{
    const double half = build.boreHalfWidth + 4.4;
    constexpr double top = 9.0;
    constexpr double foot = -3.0;
    sweep(builder.paint(rgb(concrete) * 0.9F), frames, {{-half, foot}, {-half, top}, {half, top}, {half, foot}});
    const std::vector<Vec2> arch = boreSection(build);
    const auto rim = [&](std::size_t i) {
        const bool isWall = i < 2 || i + 2 >= arch.size();
        return Vec3(std::copysign(isWall ? half : std::abs(arch[i].x) / build.boreHalfWidth * half, arch[i].x), 0.0,
                    i == 0 || i + 1 == arch.size() ? foot : top);
    };
    builder.at(frames.front()).paint(rgb(concrete));
    for (std::size_t i = 1; i < arch.size(); ++i)
        builder.face({{arch[i - 1].x, 0.0, arch[i - 1].y}, rim(i - 1), rim(i), {arch[i].x, 0.0, arch[i].y}});
    builder.paint(rgb(concrete) * 1.1F).box({0, 0.1, top + 0.25}, {2.0 * half + 0.6, 1.0, 0.5}).at({});
}

} // namespace

Scene structureScene(const Path& path, const Stretch& stretch, const Bed& bed,
                     const std::function<double(const Vec2&)>& groundAt)
{
    constexpr double sightDistance = 15e3;
    const Build build(bed);
    const bool isBridge = stretch.kind == Stretch::Kind::Bridge;
    const int pieces =
        std::max(1, static_cast<int>(std::lround((stretch.to - stretch.from) / (isBridge ? build.span : 48.0))));
    Scene scene;
    for (int piece = 0; piece < pieces; ++piece) {
        const double from = glm::mix(stretch.from, stretch.to, double(piece) / pieces);
        const double to = glm::mix(stretch.from, stretch.to, double(piece + 1) / pieces);
        const Vec3 origin = path.frame((from + to) / 2.0).position;
        const std::vector<Pose> frames = path.frames(from, to, 4.0, origin);
        ModelBuilder builder;
        if (isBridge) {
            addDeck(builder, frames, build);
            for (const double at : piece == 0 ? QList{from, to} : QList{to})
                addPier(builder, path.frames(at, at, 1.0, origin).front(),
                        std::max(path.mapPoint(at).height - groundAt(path.mapPoint(at).xy), 0.0) + 2.0, build);
        } else {
            addLining(builder, frames, build, [&](std::size_t i) {
                const double at =
                    glm::mix(from, to, (static_cast<double>(i) - 0.5) / static_cast<double>(frames.size() - 1));
                return static_cast<float>(0.14 + 0.6 * std::exp(-std::min(at - stretch.from, stretch.to - at) / 14.0)
                                          + 0.2 * std::exp(-std::abs(at - (from + to) / 2.0) / 5.0));
            });
            const Pose lamp = path.frame((from + to) / 2.0).moved({0.3 - build.boreHalfWidth, 0.0, 3.4});
            for (const double way : {-1.0, 1.0})
                scene.lamps.push_back({lamp.position, lamp.forward() * way, rgb(0xffe2a8), 0.07, 300.0});
        }
        const double depth = std::min(portalDepth, (stretch.to - stretch.from) / 2.0);
        if (!isBridge && piece == 0)
            addPortal(builder, path.frames(from, from + depth, 4.0, origin), build);
        if (!isBridge && piece + 1 == pieces) {
            std::vector<Pose> inwards = path.frames(to - depth, to, 4.0, origin);
            std::ranges::reverse(inwards);
            std::ranges::transform(inwards, inwards.begin(), [](const Pose& pose) { return pose.turned(pi); });
            addPortal(builder, inwards, build);
        }
        scene.instances.push_back({stretch.id, builder.build(), {origin}, 0.0, sightDistance});
    }
    return scene;
}

ModelPtr structureSample(Stretch::Kind kind)
{
    std::vector<Pose> frames;
    for (int metres = 0; metres <= 24; metres += 4)
        frames.push_back({{0.0, metres, 0.0}});
    const Build build({.halfWidth = 4.2});
    ModelBuilder builder;
    if (kind == Stretch::Kind::Bridge) {
        addDeck(builder, frames, build);
        addPier(builder, frames[1], 7.0, build);
        addPier(builder, frames[5], 7.0, build);
    } else {
        frames.resize(3);
        addPortal(builder, frames, build);
        addLining(builder, frames, build, [](std::size_t /*ring*/) { return 0.3F; });
    }
    return builder.build();
}

} // namespace ww
