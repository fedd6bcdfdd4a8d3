#pragma once

#include "render/Quality.h"
#include "scene/Camera.h"
#include "scene/Scene.h"
#include "terrain/TileStreamer.h"
#include "world/World.h"

#include <QSet>
#include <QSize>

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

/// What a driver sees in the mirrors.
struct RearView {
    Pose pose; ///< Facing backwards.
    std::vector<Mirror> mirrors;
    QString vehicleId;
};

/// What one frame took.
struct FrameCost {
    double updateAndCullMs = 0.0;
    int scattered = 0;       ///< How many plants were in range, in any direction.
    bool isBlending = false; ///< The next frame will differ, even if nothing moves.
};

/// Draws frames with OpenSceneGraph. One OpenGL context of rendererFormat() must be current for all of its calls,
/// and for its construction and destruction. It keeps what it has uploaded for as long as that is still in use.
class Renderer
{
public:
    Renderer();
    ~Renderer();
    Q_DISABLE_COPY_MOVE(Renderer)

    /// `target` is a framebuffer of `pixels`, with a depth buffer.
    void draw(const Frame& frame, unsigned target, const QSize& pixels);
    /// Over what draw() has just drawn of the same frame. All mirrors are cut from one picture.
    void drawMirrors(const Frame& frame, const RearView& rear, unsigned target, const QSize& pixels);
    /// Two views lie side by side, and more in quarters. The ground's detail and the shadows are those of the first.
    void drawSplit(const Frame& frame, const std::vector<Pose>& partners, unsigned target, const QSize& pixels);
    [[nodiscard]] FrameCost lastCost() const;

private:
    class Graph;
    std::unique_ptr<Graph> m_graph;
};

} // namespace ww
