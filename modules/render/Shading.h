#pragma once

#include <osg/StateSet>
#include <osg/Texture2D>

#include <QString>

/// The shader programs of resources/shaders, and their textures. Only the render module includes this.
namespace ww::shading {

/// Makes `state` draw with `name`.vert and `name`.frag, each of which follows common.glsl.
void useProgram(osg::StateSet& state, const QString& name);
/// Four unrelated channels of smooth noise that tiles.
[[nodiscard]] osg::ref_ptr<osg::Texture2D> makeNoiseTexture();
[[nodiscard]] osg::ref_ptr<osg::Texture2D> makeShadowTexture(int size);

} // namespace ww::shading
