#include "rail/models/TrackModel.h"

#include "core/Hash.h"

namespace ww::rail {
namespace {

constexpr double chunkLength = 60.0;
constexpr double detailDistance = 160.0;
/// Further off, this many chunks are drawn as one.
constexpr int chunksPerGroup = 10;
constexpr double groupDistance = 1000.0;
constexpr double sightDistance = 25e3;
constexpr double sleeperSpacing = 0.6;
constexpr double railOffset = railSpacing / 2.0;

enum class Detail { Sleepers, Rails, Bed };

void addBallast(ModelBuilder& builder, const std::vector<Pose>& frames)
{
    // Its foot is under the ground, which may be a little off between samples.
    sweep(builder.paint(rgb(0x8a8378), Finish::Gravel), frames,
          {{-3.5, -1.4}, {-1.75, -0.23}, {1.75, -0.23}, {3.5, -1.4}});
}

void addDetail(ModelBuilder& builder, const std::vector<Pose>& frames, const std::vector<Pose>& sleepers)
{
    addBallast(builder, frames);
    for (const double side : {-railOffset, railOffset}) {
        builder.paint(rgb(0x5b4034));
        sweep(builder, frames, {{-0.075, -0.17}, {-0.012, -0.135}, {-0.012, -0.055}, {-0.036, -0.04}, {-0.036, -0.008}},
              side);
        sweep(builder, frames, {{0.036, -0.008}, {0.036, -0.04}, {0.012, -0.055}, {0.012, -0.135}, {0.075, -0.17}},
              side);
        sweep(builder.paint(rgb(0xb4b8bd), Finish::Gloss), frames,
              {{-0.036, -0.008}, {-0.02, 0.0}, {0.02, 0.0}, {0.036, -0.008}}, side);
    }
    Random random(sleepers.size());
    for (const Pose& sleeper : sleepers)
        builder.at(sleeper)
            .paint(rgb(0x96928a) * static_cast<float>(random.between(0.88, 1.04)))
            .box({0, 0, -0.23}, {2.6, 0.26, 0.12});
}

/// Tracks overlap at a switch. Each lies a hair higher or lower than the others, so that they do not flicker.
std::vector<Pose> framesOf(const Track& track, Range part, double spacing, const Vec3& origin)
{
    const double lift = static_cast<double>(hashOf(track.id()) % 16) * -0.0015;
    const int steps = std::max(1, static_cast<int>(std::ceil((part.high - part.low) / spacing)));
    std::vector<Pose> poses;
    for (int i = 0; i <= steps; ++i)
        poses.emplace_back(track.frame(glm::mix(part.low, part.high, double(i) / steps)).moved({0.0, 0.0, lift}))
            .position -= origin;
    return poses;
}

/// One span of overhead line, and the mast at its start. From afar the wires are far thinner than a pixel.
void addWire(ModelBuilder& builder, const Track& track, Range part, const Vec3& origin, bool isNear)
{
    constexpr double contact = 5.5;
    constexpr double carrier = 6.8;
    const std::vector<Pose> frames =
        track.path().frames(part.low, part.high, (part.high - part.low) / 4.0 + 1e-6, origin);
    const auto sag = [&](std::size_t i) {
        return carrier - 0.8 * std::sin(pi * double(i) / double(frames.size() - 1));
    };
    builder.at({}).paint(rgb(0x33363a));
    for (std::size_t i = 1; isNear && i < frames.size(); ++i) {
        builder.cylinder(frames[i - 1].toWorld({0, 0, contact}), frames[i].toWorld({0, 0, contact}), 0.012, 0.012, 3);
        if (!track.path().isInTunnel(part.low + 1.0))
            builder
                .cylinder(frames[i - 1].toWorld({0, 0, sag(i - 1)}), frames[i].toWorld({0, 0, sag(i)}), 0.012, 0.012, 3)
                .cylinder(frames[i].toWorld({0, 0, contact}), frames[i].toWorld({0, 0, sag(i)}), 0.008, 0.008, 3);
    }
    const std::optional<double> side = track.freeSide(part.low);
    if (!side || track.path().isInTunnel(part.low + 1.0))
        return;
    const double x = 3.2 * *side;
    builder.at(frames.front()).paint(rgb(0x7d858a)).box({x, 0, 3.0}, {0.24, 0.2, 9.0});
    builder.cylinder({x, 0, 7.1}, {0, 0, carrier}, 0.03, 0.03, 4)
        .cylinder({x, 0, 5.3}, {0, 0, carrier}, 0.03, 0.03, 4)
        .cylinder({x * 0.7, 0, 5.75}, {0, 0, contact}, 0.02, 0.02, 4);
}

Model::Meshes chunkMeshes(const Track& track, Range part, const Vec3& origin, Detail detail)
{
    ModelBuilder builder;
    if (detail == Detail::Sleepers) {
        const double first = part.low + sleeperSpacing / 2.0;
        addDetail(
            builder, framesOf(track, part, 2.5, origin),
            framesOf(track, {first, std::max(part.high - sleeperSpacing / 2.0, first)}, sleeperSpacing + 1e-6, origin));
    } else {
        const std::vector<Pose> frames = framesOf(track, part, detail == Detail::Rails ? 10.0 : 20.0, origin);
        addBallast(builder, frames);
        sweep(builder.paint(rgb(detail == Detail::Rails ? 0x938d82 : 0x857e74), Finish::Gravel), frames,
              {{-1.3, -0.17}, {1.3, -0.17}});
        for (const double side : detail == Detail::Rails ? std::vector{-railOffset, railOffset} : std::vector<double>())
            sweep(builder.paint(rgb(0x5f554f)), frames, {{-0.09, -0.17}, {-0.04, 0.0}, {0.04, 0.0}, {0.09, -0.17}},
                  side);
    }
    if (detail != Detail::Bed && track.object().get(types().track.isWired))
        addWire(builder, track, part, origin, detail == Detail::Sleepers);
    return builder.takeMeshes();
}

Model::Meshes darkened(Model::Meshes meshes)
{
    for (Mesh& mesh : meshes) {
        mesh.finish = Finish::Glow;
        for (Colour& colour : mesh.colours)
            colour *= 0.28F;
    }
    return meshes;
}

Instance chunkOf(const TrackPtr& track, Range part, Detail detail, Range seenFrom)
{
    const Vec3 origin = track->path().frame((part.low + part.high) / 2.0).position;
    Box bounds;
    for (const Pose& frame : track->path().frames(part.low, part.high, 30.0, origin))
        bounds.include(frame.position);
    const auto model = std::make_shared<Model>(Box{bounds.low - 3.5, bounds.high + Vec3(3.5, 3.5, 7.5)}, [=] {
        Model::Meshes meshes = chunkMeshes(*track, part, origin, detail);
        return track->path().isInTunnel(part.low + 0.01) && track->path().isInTunnel(part.high - 0.01)
                   ? darkened(std::move(meshes))
                   : meshes;
    });
    return {track->id(), model, {origin}, seenFrom.low, seenFrom.high};
}

} // namespace

Scene trackScene(const TrackPtr& track)
{
    // A chunk is wholly in a tunnel or wholly out of it.
    std::vector<double> ends{track->length()};
    for (int chunk = 0; chunk * chunkLength < track->length() - 0.5; ++chunk)
        ends.push_back(chunk * chunkLength);
    for (const Stretch& stretch : track->path().stretches())
        ends.insert(ends.end(), {stretch.from, stretch.to});
    std::ranges::sort(ends);
    ends.erase(std::unique(ends.begin(), ends.end(), [](double a, double b) { return b - a < 0.1; }), ends.end());

    // A group comes in before the nearest of its chunks can have gone, so there is never a gap.
    const double overlap = chunkLength * chunksPerGroup / 2.0;
    Scene scene;
    for (std::size_t i = 1; i < ends.size(); ++i) {
        scene.instances.push_back(chunkOf(track, {ends[i - 1], ends[i]}, Detail::Sleepers, {0.0, detailDistance}));
        scene.instances.push_back(
            chunkOf(track, {ends[i - 1], ends[i]}, Detail::Rails, {detailDistance, groupDistance + overlap}));
        if ((i - 1) % chunksPerGroup == 0)
            scene.instances.push_back(chunkOf(track,
                                              {ends[i - 1], ends[std::min(i - 1 + chunksPerGroup, ends.size() - 1)]},
                                              Detail::Bed, {groupDistance, sightDistance}));
    }
    return scene;
}

ModelPtr trackSample(bool branch)
{
    constexpr int sleeperCount = 16;
    std::vector<Pose> sleepers;
    sleepers.reserve(sleeperCount);
    for (int i = 0; i < sleeperCount; ++i)
        sleepers.push_back({{0.0, (i + 0.5) * sleeperSpacing, 0.0}});
    ModelBuilder builder;
    addDetail(builder, {Pose(), Pose{{0.0, sleeperCount * sleeperSpacing, 0.0}}}, sleepers);
    if (const Pose end = Pose{{2.6, sleeperCount * sleeperSpacing, -0.01}}.turned(0.45); branch)
        addDetail(builder.at({}), {Pose{{0.0, 0.0, -0.01}}, Pose{{0.7, 5.0, -0.01}}.turned(0.27), end},
                  {end.moved({0.0, -0.3, 0.0}), end.moved({0.0, -0.9, 0.0}), end.moved({0.0, -1.5, 0.0})});
    return builder.build();
}

} // namespace ww::rail
