#include "render/Shading.h"

#include "core/Hash.h"
#include "render/Drawables.h"
#include "terrain/Tile.h"

#include <osg/Texture2DArray>

#include <osg/Program>

#include <QFile>

namespace ww::shading {
namespace {

constexpr int noiseSide = 256;

std::string shaderText(const QString& fileName)
{
    QFile file(":/shaders/" + fileName);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

/// Adds a layer of value noise with `cells` cells along each side.
void addOctave(std::vector<float>& values, int cells, float strength, Random& random)
{
    std::vector<float> lattice(static_cast<std::size_t>(cells) * cells);
    for (float& value : lattice)
        value = static_cast<float>(random.between(-strength, strength));
    const int span = noiseSide / cells;
    const auto at = [&](int x, int y) { return lattice[(y % cells) * cells + x % cells]; };
    const auto ease = [span](int pixel) { return glm::smoothstep(0.0F, 1.0F, float(pixel % span) / float(span)); };
    for (int y = 0; y < noiseSide; ++y) {
        for (int x = 0; x < noiseSide; ++x) {
            const int i = x / span;
            const int j = y / span;
            values[y * noiseSide + x] += glm::mix(glm::mix(at(i, j), at(i + 1, j), ease(x)),
                                                  glm::mix(at(i, j + 1), at(i + 1, j + 1), ease(x)), ease(y));
        }
    }
}

} // namespace

void useProgram(osg::StateSet& state, const QString& name)
{
    const std::string common = shaderText("common.glsl");
    const osg::ref_ptr program = new osg::Program;
    program->setName(name.toStdString());
    program->addShader(
        new osg::Shader(osg::Shader::VERTEX, common + shaderText("placing.glsl") + shaderText(name + ".vert")));
    program->addShader(new osg::Shader(osg::Shader::FRAGMENT, common + shaderText(name + ".frag")));
    for (unsigned location = 0; location < drawables::attributeNames.size(); ++location) {
        if (const std::string attribute = drawables::attributeNames.at(location); !attribute.empty())
            program->addBindAttribLocation(attribute, location);
    }
    state.setAttribute(program);
}

void useTextures(osg::StateSet& state, const GroundPictures::Textures& textures)
{
    constexpr int side = 1024;
    const osg::ref_ptr layers = new osg::Texture2DArray;
    const osg::ref_ptr frames =
        new osg::Uniform(osg::Uniform::FLOAT_VEC2, "ownFrames", static_cast<int>(textures.size()));
    unsigned used = 0;
    unsigned layer = 0;
    for (unsigned material = 0; material < textures.size(); ++material) {
        const auto& [texture, size] = textures.at(material);
        if (!texture)
            continue;
        used |= 1U << material;
        // A whole number of repeats in the period of the tiles' coordinates leaves no seam.
        frames->setElement(material, osg::Vec2f(static_cast<float>(8.0 * std::round(Tile::texturePeriod / size / 8.0)
                                                                   / Tile::texturePeriod),
                                                static_cast<float>(layer)));
        layers->setImage(layer++, drawables::imageOf(
                                      texture->image.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                          .convertToFormat(QImage::Format_RGBA8888)));
    }
    state.removeTextureAttribute(drawables::MaterialsUnit, osg::StateAttribute::TEXTURE);
    state.setDefine("OWN_TEXTURES", std::to_string(used));
    if (used == 0)
        return;
    layers->setTextureSize(side, side, static_cast<int>(layer));
    // Mirrored, so that a picture whose edges do not match leaves no seam.
    layers->setWrap(osg::Texture::WRAP_S, osg::Texture::MIRROR);
    layers->setWrap(osg::Texture::WRAP_T, osg::Texture::MIRROR);
    state.setTextureAttribute(drawables::MaterialsUnit, layers);
    state.addUniform(frames);
    state.addUniform(new osg::Uniform("ownMaps", drawables::MaterialsUnit));
}

osg::ref_ptr<osg::Texture2D> makeNoiseTexture()
{
    const osg::ref_ptr image = new osg::Image;
    image->allocateImage(noiseSide, noiseSide, 1, GL_RGBA, GL_UNSIGNED_BYTE);
    Random random(1);
    for (std::size_t channel = 0; channel < 4; ++channel) {
        // The first two channels are soft blotches, and the last two are grain.
        const float persistence = channel < 2 ? 0.6F : 1.15F;
        float strength = channel < 2 ? 0.3F : 0.11F;
        std::vector<float> values(std::size_t(noiseSide) * noiseSide, 0.5F);
        for (int cells = 8; cells <= noiseSide; cells *= 2, strength *= persistence)
            addOctave(values, cells, strength, random);
        for (std::size_t i = 0; i < values.size(); ++i)
            image->data()[4 * i + channel] = static_cast<unsigned char>(std::clamp(values[i], 0.0F, 1.0F) * 255.0F);
    }
    osg::ref_ptr texture = new osg::Texture2D(image);
    texture->setWrap(osg::Texture::WRAP_S, osg::Texture::REPEAT);
    texture->setWrap(osg::Texture::WRAP_T, osg::Texture::REPEAT);
    texture->setFilter(osg::Texture::MIN_FILTER, osg::Texture::LINEAR_MIPMAP_LINEAR);
    return texture;
}

osg::ref_ptr<osg::Texture2D> makeShadowTexture(int size)
{
    osg::ref_ptr texture = new osg::Texture2D;
    texture->setTextureSize(size, size);
    texture->setInternalFormat(GL_DEPTH_COMPONENT24);
    texture->setSourceFormat(GL_DEPTH_COMPONENT);
    texture->setShadowComparison(true);
    texture->setFilter(osg::Texture::MIN_FILTER, osg::Texture::LINEAR);
    return texture;
}

} // namespace ww::shading
