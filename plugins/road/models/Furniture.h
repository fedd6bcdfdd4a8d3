#pragma once

#include "extension/Land.h"
#include "road/layout/Signage.h"
#include "scene/Scene.h"

namespace ww::road {

/// The signs, traffic lights and barriers that a town's junctions and crossings call for, and those that were imported.
struct Furniture {
    struct Light {
        Pose pose;
        int junction = none;
        std::uint64_t phases = 0; ///< Of the cars that it stops, or whose street its pedestrians cross.
        bool isForWalkers = false;
        QString signId;       ///< If it was imported.
        std::size_t post = 0; ///< If it was not.
    };
    struct Barrier {
        Pose pose; ///< Of its post, facing as the traffic does.
        int gate = none;
        QString objectId;
        ModelPtr boom;
    };
    /// A sign or a light that has been put up for a junction or a crossing, as exports need it.
    struct Post {
        Meaning meaning = Meaning::Unknown;
        QString objectId;
        int road = none; ///< Whose traffic it is for. It may stand beyond that road's end.
        Stance stance;   ///< Facing as that traffic does.
        double height = 0.0;
        int kmPerHour = 0;
        int junction = none; ///< These two are a light's.
        std::uint64_t phases = 0;
    };

    Furniture(const Town& town, const Document& document, const Surface& surface);

    std::vector<Instance> instances;
    std::vector<Light> lights;
    std::vector<Barrier> barriers;
    std::vector<Post> posts;
    std::vector<Solid> solids;
    QSet<QString> overruled; ///< The imported signs of junctions that have been given another control.
};

} // namespace ww::road
