#pragma once

#include "terrain/GroundPictures.h"

#include <osg/StateSet>
#include <osg/Texture2D>

#include <QString>

/// The shader programs of resources/shaders, and their textures. Only the render module includes this.
namespace ww::shading {

/// Makes `state` draw with `name`.vert and `name`.frag, each of which follows common.glsl.
void useProgram(osg::StateSet& state, const QString& name);
/// Gives the ground's shader the author's own textures.
void useTextures(osg::StateSet& state, const GroundPictures::Textures& textures);

/// Four unrelated channels of smooth noise that tiles.
[[nodiscard]] osg::ref_ptr<osg::Texture2D> makeNoiseTexture();
[[nodiscard]] osg::ref_ptr<osg::Texture2D> makeShadowTexture(int size);

} // namespace ww::shading
