#include "world/Markers.h"

#include "core/Parallel.h"

namespace ww {

namespace {

/// For a place that is driven over: a ring on the ground, and a pointer that hangs over it.
ModelPtr hoveringMarkerModel()
{
    static const ModelPtr model = [] {
        constexpr int sides = 24;
        const auto at = [](int side, double radius) {
            return Vec3(turnedClockwise({0.0, radius}, -2.0 * pi * side / sides), 0.25);
        };
        ModelBuilder builder;
        builder.paint(rgb(0xf08a24)).cylinder({0, 0, 5.0}, {0, 0, 6.4}, 0.02, 0.6);
        for (int side = 0; side < sides; ++side)
            builder.face({at(side, 1.2), at(side, 1.5), at(side + 1, 1.5), at(side + 1, 1.2)});
        return builder.build();
    }();
    return model;
}

} // namespace

ModelPtr markerModel()
{
    static const ModelPtr model = [] {
        ModelBuilder flag;
        flag.paint(rgb(0x9a9a94)).cylinder({0, 0, -0.3}, {0, 0, 0.15}, 0.4, 0.32);
        flag.paint(rgb(0xf2f2f0), Finish::Gloss).cylinder({0, 0, 0}, {0, 0, 6}, 0.07, 0.045);
        // The pennant points the way that the marker faces.
        flag.paint(rgb(0xf08a24))
            .face({{0, 0, 4.6}, {0, 2.4, 5.25}, {0, 0, 5.9}})
            .face({{0, 0, 5.9}, {0, 2.4, 5.25}, {0, 0, 4.6}});
        return flag.build();
    }();
    return model;
}

LayerPtr buildMarkers(const LayerInput& input)
{
    auto layer = std::make_shared<Layer>();
    const Objects markers = input.document.ofType(markerType());
    layer->scene.instances.resize(markers.size());
    inParallel(markers.size(), 500, [&](std::size_t i) {
        const Object& marker = markers[static_cast<qsizetype>(i)];
        const Vec2 xy = markerType().position(marker);
        const bool isInTheWay = input.ground.corridors().apply(xy, 0.0, 0.0).clearance < 0.0;
        layer->scene.instances[i] = {.objectId = marker.id(),
                                     .model = isInTheWay ? hoveringMarkerModel() : markerModel(),
                                     .pose = standingPose(marker, input.ground),
                                     .furthest = 5000.0};
    });
    return layer;
}

Pose standingPose(const Object& placed, const Ground& ground)
{
    const PlacedType& type = *placed.typeAs<PlacedType>();
    const Vec2 xy = type.position(placed);
    return ground.surface().poseAt({xy, ground.topAt(xy)}).turned(glm::radians(placed.get(type.heading)));
}

} // namespace ww
