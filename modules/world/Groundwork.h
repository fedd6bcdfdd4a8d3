#pragma once

#include "path/Path.h"
#include "scene/Scene.h"
#include "scene/Shelf.h"
#include "terrain/Ground.h"

namespace ww {

/// The ground and the paths, which shape each other: a path follows the relief, and its corridor then cuts that.
struct Groundwork {
    /// What has not changed since `previous` is the same pointer as there.
    Groundwork(const Document& document, const SurfacePtr& surface, const Groundwork* previous, Problems& problems);

    Shelf shelf;
    GroundPtr ground;
    QHash<QString, PathPtr> paths;
    Scene structures; ///< Bridges and tunnels.

private:
    /// What a path was built from.
    struct Source {
        Object line;
        std::vector<Stretch> stretches;
        std::vector<PathPtr> neighbours;

        bool operator==(const Source&) const = default;
    };

    /// Level ground that something on a path needs around it.
    struct Clearing {
        QString pathId;
        double distance;
        double radius;

        bool operator==(const Clearing&) const = default;
    };

    void findClearings(const Document& document);
    void buildPaths(const Document& document, const SurfacePtr& surface, const GroundSampler& land,
                    const Groundwork* sameLand, Problems& problems);

    QHash<QString, Source> m_sources;
    std::vector<Clearing> m_clearings;
};

} // namespace ww
