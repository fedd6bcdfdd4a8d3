#pragma once

#include "terrain/GroundPictures.h"

#include <osg/Group>
#include <osg/Texture2D>
#include <osg/Texture3D>

#include <QString>

/// The shader programs of resources/shaders, and their textures. Only the render module includes this.
namespace ww::shading {

/// Makes `state` draw with `name`.vert and `name`.frag, each of which follows common.glsl and planet.glsl.
/// Where there is no such vertex shader, it takes that of the sky.
void useProgram(osg::StateSet& state, const QString& name);
/// A group that is drawn with a program, in the order of `bin`.
osg::Group* addPass(osg::Group& parent, const QString& program, int bin, const char* order = "RenderBin");

void setUniform(osg::StateSet& state, const char* name, double value);
void setUniform(osg::StateSet& state, const char* name, const glm::vec3& value);
void setUniform(osg::StateSet& state, const char* name, const Vec3& value);
/// As a mat4.
void setUniform(osg::StateSet& state, const char* name, const Rotation& value);

/// Gives the ground's shader the author's own textures.
void useTextures(osg::StateSet& state, const GroundPictures::Textures& textures);

/// Four unrelated channels of smooth noise that tiles.
[[nodiscard]] osg::ref_ptr<osg::Texture2D> makeNoiseTexture();
/// Likewise, in three dimensions.
[[nodiscard]] osg::ref_ptr<osg::Texture3D> makeNoiseVolume();
[[nodiscard]] osg::ref_ptr<osg::Texture2D> makeShadowTexture(int size);

} // namespace ww::shading
