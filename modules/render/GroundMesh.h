#pragma once

#include "terrain/Tile.h"

#include <osg/Drawable>

#include <map>

namespace ww {

/// Buffers on the graphics card that are used again for tile after tile. The context must be current when it ends.
class GroundBuffers
{
public:
    struct Set {
        unsigned layout = 0;
        unsigned vertices = 0;
        unsigned triangles = 0;
        std::size_t count = 0; ///< How many vertices it has room for.
    };

    GroundBuffers() = default;
    ~GroundBuffers();
    Q_DISABLE_COPY_MOVE(GroundBuffers)

    [[nodiscard]] Set filledWith(const Tile& tile);
    void giveBack(const Set& set);

private:
    std::vector<Set> m_spare;
};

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
