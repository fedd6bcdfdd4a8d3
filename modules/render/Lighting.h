#pragma once

#include "render/Frame.h"

#include <osg/StateSet>

namespace ww {

struct Lighting {
    Vec3 sun;       ///< The way to it.
    bool isFalling; ///< Rain or snow is, where the camera is.
};

/// Tells the shaders of a frame's sun, sky, weather and headlight. Only the render module includes this.
[[nodiscard]] Lighting light(const Frame& frame, osg::StateSet& uniforms, osg::StateSet& defines);

} // namespace ww
