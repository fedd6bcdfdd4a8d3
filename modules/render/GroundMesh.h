#pragma once

#include "render/GroundBuffers.h"

#include <osg/Drawable>

namespace ww {

/// Draws a tile's vertices as they lie in memory, so that showing a new tile copies nothing before it is drawn.
class GroundMesh final : public osg::Drawable
{
public:
    /// The tile has to last for as long as this is drawn.
    GroundMesh(const Tile& tile, std::shared_ptr<GroundBuffers> buffers);

    void drawImplementation(osg::RenderInfo& info) const override;

private:
    ~GroundMesh() override;

    const Tile& m_tile;
    std::shared_ptr<GroundBuffers> m_buffers;
    mutable GroundBuffers::Set m_set;
};

} // namespace ww
