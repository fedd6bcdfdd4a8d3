#pragma once

#include "render/Drawables.h"
#include "render/Renderer.h"

namespace ww {

/// What a planet has over its ground: air, clouds, rings, stars, and the other bodies of its system, which are drawn as
/// pictures at the back of the depth range. Only the render module includes this.
class Heavens
{
public:
    /// Its passes take the bins from `firstBin` on.
    static constexpr int binCount = 4;

    Heavens(osg::Group& view, int firstBin);

    /// From the eye towards the sun.
    [[nodiscard]] static Vec3 sunIn(const Frame& frame);
    /// Whether the eye is under the grey sky of bad weather, where a planet looks as flat ground does.
    [[nodiscard]] static bool isUnderWeather(const Frame& frame);

    /// Gives whether it has a sky to show in place of the flat world's.
    bool show(const Frame& frame);

private:
    void showAir(const Frame& frame, const Body& body);
    void showOrbs(const Frame& frame, const StarSystem& system, const Pose& toWorld);

    osg::StateSet& m_state;
    int m_firstBin;
    osg::Group* m_space;
    osg::Group* m_orbs;
    osg::Group* m_rings;
    osg::Group* m_clouds;
    osg::ref_ptr<osg::Node> m_backdrop = drawables::makeBackdrop();
    drawables::Cache<QImage, osg::ref_ptr<osg::Texture2D>> m_portraits;
};

} // namespace ww
