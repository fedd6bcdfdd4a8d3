#pragma once

#include "render/Renderer.h"
#include "render/TileNode.h"

#include <set>

namespace ww {

class Glimpse;

/// Shows a frame's tiles, and what is scattered on them. Only the render module includes this.
class GroundPass
{
public:
    /// The groups that it fills.
    const osg::ref_ptr<osg::Group> tiles = new osg::Group;
    const osg::ref_ptr<osg::Group> scattered = new osg::Group;

    /// Returns how many plants are in range.
    int fill(const Frame& frame, const Glimpse& glimpse, drawables::Models& models);
    /// Whether a tile that came late was still blending from its parent's shape.
    [[nodiscard]] bool isBlending() const { return m_isBlending; }

private:
    std::shared_ptr<GroundBuffers> m_buffers = std::make_shared<GroundBuffers>();
    drawables::Cache<Tile, TileNode> m_nodes;
    std::vector<TileKey> m_shown; ///< In order.
    bool m_isBlending = false;
};

} // namespace ww
