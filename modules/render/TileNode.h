#pragma once

#include "render/Drawables.h"
#include "render/GroundMesh.h"

namespace ww {

/// What draws one tile: its ground, and what is scattered on it, instanced. Only the render module includes this.
class TileNode
{
public:
    struct Seen {
        Vec3 eye;
        double altitude;
        Vec3 place;   ///< See Lookout::placeIn().
        double youth; ///< The least that it has of its parent's shape.
    };

    TileNode(const Tile& tile, const Tiling& tiling, const std::shared_ptr<GroundBuffers>& buffers);

    double arrival = -infinity; ///< When it took its parent's place.

    [[nodiscard]] osg::Node* ground() const { return m_ground; }
    [[nodiscard]] osg::Node* scatter() const { return m_scatter; }

    /// Chooses how many of each stand to draw, and in which form. `tile` is the one that it was made from. Returns how
    /// many are in range.
    int update(const Tile& tile, const Seen& seen, drawables::Models& models);

private:
    struct StandNode {
        std::array<osg::ref_ptr<osg::Array>, 3> copies;
        std::array<osg::ref_ptr<osg::Group>, Forms::count> forms; ///< Made when they are first needed.
    };

    static osg::ref_ptr<osg::Group> makeForm(const TileStand& stand, StandNode& node, const osg::Group& model);

    osg::ref_ptr<osg::MatrixTransform> m_ground = new osg::MatrixTransform;
    osg::ref_ptr<osg::MatrixTransform> m_scatter = new osg::MatrixTransform;
    osg::ref_ptr<osg::Uniform> m_eye = new osg::Uniform("eyeInTile", osg::Vec3f());
    osg::ref_ptr<osg::Uniform> m_place = new osg::Uniform("eyeOverTile", osg::Vec4f());
    std::vector<StandNode> m_stands;
};

} // namespace ww
