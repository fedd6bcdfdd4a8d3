#pragma once

#include "scene/Camera.h"
#include "terrain/Ground.h"

#include <osg/Camera>

namespace ww {

/// Draws the depth of what casts shadows as the sun sees it, around where the camera looks.
class ShadowPass
{
public:
    static constexpr int textureUnit = 1;

    /// Adds itself to `root`, and gives the shaders under `state` its map.
    ShadowPass(osg::Group& root, osg::Node& casters, osg::StateSet& state);

    /// `size` is the map's side in texels; 0 turns shadows off. `sun` points towards the sun.
    void update(const Camera& camera, const Ground& ground, const Vec3& sun, int size);

private:
    void resize(int size);

    osg::StateSet& m_state;
    osg::ref_ptr<osg::Camera> m_camera = new osg::Camera;
    int m_size = 0;
};

} // namespace ww
