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

/// Rows of `size` that repeat get a value between every two, and become the slowest axis. So three calls do a cube.
std::vector<glm::vec4> doubledAndTurned(const std::vector<glm::vec4>& values, std::size_t size)
{
    const std::size_t rows = values.size() / size;
    std::vector<glm::vec4> result(2 * values.size());
    for (std::size_t row = 0; row < rows; ++row) {
        const auto at = [&](std::size_t column) { return values[row * size + column % size]; };
        for (std::size_t column = 0; column < size; ++column) {
            result[2 * column * rows + row] = at(column);
            result[(2 * column + 1) * rows + row] =
                (9.0F * (at(column) + at(column + 1)) - at(column + size - 1) - at(column + 2)) / 16.0F;
        }
    }
    return result;
}

} // namespace

void useProgram(osg::StateSet& state, const QString& name)
{
    const auto headed = [](const std::string& direction) {
        return shaderText("common.glsl") + "#define VARYING " + direction + '\n' + shaderText("planet.glsl")
               + shaderText("sea.glsl");
    };
    const std::string vertex = shaderText(name + ".vert");
    const osg::ref_ptr program = new osg::Program;
    program->setName(name.toStdString());
    program->addShader(new osg::Shader(osg::Shader::VERTEX, headed("out") + shaderText("placing.glsl")
                                                                + (vertex.empty() ? shaderText("sky.vert") : vertex)));
    program->addShader(new osg::Shader(osg::Shader::FRAGMENT, headed("in") + shaderText(name + ".frag")));
    for (unsigned location = 0; location < drawables::attributeNames.size(); ++location) {
        if (const std::string attribute = drawables::attributeNames.at(location); !attribute.empty())
            program->addBindAttribLocation(attribute, location);
    }
    state.setAttribute(program);
}

osg::Group* addPass(osg::Group& parent, const QString& program, int bin, const char* order)
{
    auto* group = new osg::Group;
    useProgram(*group->getOrCreateStateSet(), program);
    group->getStateSet()->setRenderBinDetails(bin, order);
    parent.addChild(group);
    return group;
}

void setUniform(osg::StateSet& state, const char* name, double value)
{
    state.getOrCreateUniform(name, osg::Uniform::FLOAT)->set(static_cast<float>(value));
}

void setUniform(osg::StateSet& state, const char* name, const glm::vec3& value)
{
    state.getOrCreateUniform(name, osg::Uniform::FLOAT_VEC3)->set(drawables::toOsg(value));
}

void setUniform(osg::StateSet& state, const char* name, const Vec3& value)
{
    setUniform(state, name, glm::vec3(value));
}

void setUniform(osg::StateSet& state, const char* name, const Rotation& value)
{
    state.getOrCreateUniform(name, osg::Uniform::FLOAT_MAT4)
        ->set(osg::Matrixf(drawables::toOsg(Pose{Vec3(0.0), value})));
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

osg::ref_ptr<osg::Texture3D> makeNoiseVolume()
{
    constexpr int side = 64;
    Random random(2);
    const auto drawn = [&random] { return static_cast<float>(random.between(-1.0, 1.0)); };
    std::vector<glm::vec4> values(8, glm::vec4(0.5F));
    float strength = 0.26F;
    // Each round doubles the grid along every axis, smoothly, and adds finer noise to it.
    for (int size = 2; size < side; size *= 2, strength *= 0.66F) {
        for (int axis = 0; axis < 3; ++axis)
            values = doubledAndTurned(values, size);
        for (glm::vec4& value : size < side / 2 ? std::span(values) : std::span<glm::vec4>())
            value += strength * glm::vec4{drawn(), drawn(), drawn(), drawn()};
    }
    const osg::ref_ptr image = new osg::Image;
    image->allocateImage(side, side, side, GL_RGBA, GL_UNSIGNED_BYTE);
    std::ranges::transform(values, reinterpret_cast<glm::u8vec4*>(image->data()),
                           [](const glm::vec4& value) { return glm::u8vec4(glm::clamp(value, 0.0F, 1.0F) * 255.0F); });
    osg::ref_ptr texture = new osg::Texture3D(image);
    for (const osg::Texture::WrapParameter axis : {osg::Texture::WRAP_S, osg::Texture::WRAP_T, osg::Texture::WRAP_R})
        texture->setWrap(axis, osg::Texture::REPEAT);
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
