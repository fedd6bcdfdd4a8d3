#pragma once

#include "render/Quality.h"
#include "scene/Camera.h"
#include "scene/Scene.h"
#include "terrain/TileStreamer.h"

#include <QSet>
#include <QSize>

namespace ww {

/// All that one picture shows.
struct Frame {
    Camera camera;
    const Ground& ground;
    const TileSet& tiles;
    std::vector<const Scene*> scenes;
    QSet<QString> highlighted;
    Effort effort;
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

private:
    class Graph;
    std::unique_ptr<Graph> m_graph;
};

} // namespace ww
