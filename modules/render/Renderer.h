#pragma once

#include "render/Frame.h"

#include <QSize>

namespace ww {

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
