#pragma once

#include "render/Quality.h"
#include "scene/Camera.h"
#include "scene/Scene.h"
#include "terrain/TileStreamer.h"
#include "world/World.h"

#include <QSet>

namespace ww {

/// Null if the camera is so far from its body that this is drawn as the others are.
[[nodiscard]] GroundPtr groundUnder(const World& world, const Camera& camera);

/// The metres between the contours that a camera at this altitude is shown; 0 if there are none.
[[nodiscard]] double contourStep(double altitude);

/// All that one picture shows.
struct Frame {
    Camera camera;
    const World& world;
    const TileSet& tiles;
    const Scene& moving;
    QSet<QString> highlighted;
    Effort effort;
    /// Keeps the air thin enough to see the ground from high up, as an editor has to.
    bool seesThroughFog = false;
    double reach = infinity; ///< Nothing further off is drawn.
    QString hidden;          ///< Nor is the object with this id.
    /// In seconds. With it, a tile that has just replaced its parent blends in.
    std::optional<double> clock;
    /// In place of the sky, so that a hole in the ground shows.
    std::optional<Colour> telltale;

    /// Draws lines of equal height, as many as suit the camera's altitude.
    bool hasContours = false;

    /// Those of the camera's body. From very far off it has no ground.
    GroundPtr ground = groundUnder(world, camera);
    SurfacePtr surface =
        ground ? ground->sharedSurface() : std::make_shared<Sphere>(world.cosmos()->sphereOf(camera.body));

    [[nodiscard]] double altitude() const;
    [[nodiscard]] double hour() const;
    [[nodiscard]] Weather weather() const;
};

} // namespace ww
