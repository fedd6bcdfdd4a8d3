#pragma once

#include "scene/Camera.h"
#include "terrain/Ground.h"

#include <osg/Camera>

namespace ww {

/// Draws the depth of what casts shadows as the sun sees it, around where the camera looks.
class ShadowPass
{
public:
    struct Spec {
        std::string name; ///< The start of its uniforms' names.
        int textureUnit;
        double leastReach;
        double reachPerAltitude;
    };

    /// Adds itself to `root`, and gives the shaders under `state` its map.
    ShadowPass(Spec spec, osg::Group& root, osg::Node& casters, osg::StateSet& state);

    /// `size` is the map's side in texels; 0 turns it off. `sun` points towards the sun. If the casters have a
    /// `signature`, the map is kept for as long as that and the light stay the same.
    void update(const Camera& camera, const Ground& ground, const Vec3& sun, int size,
                std::optional<std::uint64_t> signature = {});

    /// The next frame uses the map as it is.
    void keep() { m_camera->setNodeMask(0U); }

private:
    void resize(int size);

    Spec m_spec;
    osg::StateSet& m_state;
    osg::ref_ptr<osg::Camera> m_camera = new osg::Camera;
    int m_size = 0;
    std::optional<std::uint64_t> m_drawn;
};

} // namespace ww
