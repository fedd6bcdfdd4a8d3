#pragma once

#include "road/layout/Town.h"
#include "scene/Scene.h"

namespace ww::road {

/// The signs, traffic lights and barriers that a town's junctions and crossings call for.
struct Furniture {
    struct Light {
        Pose pose;
        int junction = none;
        std::uint64_t phases = 0; ///< Of the cars that it stops, or whose street its pedestrians cross.
        bool isForWalkers = false;
    };
    struct Barrier {
        Pose pose; ///< Of its post, facing as the traffic does.
        int gate = none;
        QString objectId;
        ModelPtr boom;
    };

    Furniture(const Town& town, const Surface& surface);

    std::vector<Instance> instances;
    std::vector<Light> lights;
    std::vector<Barrier> barriers;
};

} // namespace ww::road
