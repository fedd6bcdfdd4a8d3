#include "rail/TrackModel.h"

#include "core/Hash.h"

namespace ww::rail {
namespace {

constexpr double chunkLength = 60.0;
constexpr double detailDistance = 220.0;
constexpr double sightDistance = 25e3;
constexpr double sleeperSpacing = 0.6;
/// From the middle of the track to the middle of a rail, at standard gauge.
constexpr double railOffset = (1.435 + 0.07) / 2.0;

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

Model::Meshes chunkMeshes(const Path& path, double from, double to, const Vec3& origin, bool isDetailed)
{
    ModelBuilder builder;
    if (isDetailed) {
        const double last = std::max(to - sleeperSpacing / 2.0, from + sleeperSpacing / 2.0);
        addDetail(builder, path.frames(from, to, 2.5, origin),
                  path.frames(from + sleeperSpacing / 2.0, last, sleeperSpacing + 1e-6, origin));
        return builder.takeMeshes();
    }
    const std::vector<Pose> frames = path.frames(from, to, 10.0, origin);
    addBallast(builder, frames);
    sweep(builder.paint(rgb(0x938d82), Finish::Gravel), frames, {{-1.3, -0.17}, {1.3, -0.17}});
    for (const double side : {-railOffset, railOffset})
        sweep(builder.paint(rgb(0x5f554f)), frames, {{-0.09, -0.17}, {-0.04, 0.0}, {0.04, 0.0}, {0.09, -0.17}}, side);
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

/// Its beam is at the origin, and its struts stand beyond.
ModelPtr bufferStop()
{
    static const ModelPtr model = [] {
        ModelBuilder builder;
        builder.paint(rgb(0x8a8378), Finish::Gravel).cylinder({0, 0.6, -1.4}, {0, 0.6, -0.24}, 4.2, 2.4);
        for (const double side : {-railOffset, railOffset}) {
            builder.paint(rgb(0x33363a)).box({side, 0.45, 0.5}, {0.16, 0.16, 1.5});
            builder.cylinder({side, 0.45, 1.1}, {side, 2.4, -0.3}, 0.08, 0.08, 6);
        }
        for (int stripe = -2; stripe <= 2; ++stripe)
            builder.paint(rgb(stripe % 2 == 0 ? 0xc8281e : 0xf0f0ec)).box({stripe * 0.5, 0.25, 1.05}, {0.5, 0.25, 0.4});
        return builder.build();
    }();
    return model;
}

} // namespace

Scene trackScene(const Track& track)
{
    const PathPtr path = track.path;
    Scene scene;
    // A chunk is wholly in a tunnel or wholly out of it.
    std::vector<double> ends{path->length()};
    for (int chunk = 0; chunk * chunkLength < path->length(); ++chunk)
        ends.push_back(chunk * chunkLength);
    for (const Stretch& stretch : path->stretches())
        ends.insert(ends.end(), {stretch.from, stretch.to});
    std::ranges::sort(ends);
    ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
    for (std::size_t chunk = 1; chunk < ends.size(); ++chunk) {
        const double from = ends[chunk - 1];
        const double to = ends[chunk];
        const Vec3 origin = path->frame((from + to) / 2.0).position;
        Box bounds;
        for (const Pose& frame : path->frames(from, to, 20.0, origin))
            bounds.include(frame.position);
        const auto model = [&](bool isDetailed) {
            return std::make_shared<Model>(bounds.grown(3.5), [=] {
                Model::Meshes meshes = chunkMeshes(*path, from, to, origin, isDetailed);
                return path->isInTunnel((from + to) / 2.0) ? darkened(std::move(meshes)) : meshes;
            });
        };
        scene.instances.push_back({track.id, model(true), {origin}, 0.0, detailDistance});
        scene.instances.push_back({track.id, model(false), {origin}, detailDistance, sightDistance});
    }
    scene.instances.push_back({track.id, bufferStop(), path->frame(0.0).turned(pi)});
    scene.instances.push_back({track.id, bufferStop(), path->frame(path->length())});
    return scene;
}

ModelPtr trackSample()
{
    constexpr int sleeperCount = 16;
    std::vector<Pose> sleepers;
    sleepers.reserve(sleeperCount);
    for (int i = 0; i < sleeperCount; ++i)
        sleepers.push_back({{0.0, (i + 0.5) * sleeperSpacing, 0.0}});
    ModelBuilder builder;
    addDetail(builder, {Pose(), Pose{{0.0, sleeperCount * sleeperSpacing, 0.0}}}, sleepers);
    return builder.build();
}

} // namespace ww::rail
