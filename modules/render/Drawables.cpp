#include "render/Drawables.h"

#include "scene/Texture.h"

#include <glm/gtc/type_ptr.hpp>

namespace ww::drawables {

osg::Matrixd toOsg(const Pose& pose)
{
    glm::dmat4 matrix = glm::mat4_cast(pose.rotation);
    matrix[3] = glm::dvec4(pose.position, 1.0);
    return osg::Matrixd(glm::value_ptr(matrix));
}

osg::ref_ptr<osg::Geometry> geometryOf(osg::Array* positions, osg::Array* normals)
{
    osg::ref_ptr geometry = new osg::Geometry;
    geometry->setUseDisplayList(false);
    geometry->setUseVertexBufferObjects(true);
    geometry->setVertexArray(positions);
    geometry->setNormalArray(normals);
    return geometry;
}

osg::ref_ptr<osg::Image> imageOf(const QImage& picture)
{
    osg::ref_ptr image = new osg::Image;
    image->allocateImage(picture.width(), picture.height(), 1, GL_RGBA, GL_UNSIGNED_BYTE);
    std::copy_n(picture.constBits(), picture.sizeInBytes(), image->data());
    return image;
}

osg::ref_ptr<osg::Texture2D> clampedTexture(const QImage& picture)
{
    osg::ref_ptr texture = new osg::Texture2D(imageOf(picture));
    texture->setWrap(osg::Texture::WRAP_S, osg::Texture::CLAMP_TO_EDGE);
    texture->setWrap(osg::Texture::WRAP_T, osg::Texture::CLAMP_TO_EDGE);
    texture->setUnRefImageDataAfterApply(true);
    return texture;
}

osg::ref_ptr<osg::Node> makeBackdrop()
{
    const osg::ref_ptr corners = arrayOf(std::vector<glm::vec3>{{-1, -1, 0}, {3, -1, 0}, {-1, 3, 0}});
    const osg::ref_ptr geometry = geometryOf(corners, nullptr);
    geometry->addPrimitiveSet(new osg::DrawArrays(GL_TRIANGLES, 0, 3));
    geometry->setCullingActive(false);
    return geometry;
}

osg::ref_ptr<osg::Node> makeLamps(const std::vector<Lamp>& lamps, const Vec3& eye)
{
    std::vector<glm::vec3> centres;
    std::vector<glm::vec3> directions;
    std::vector<glm::vec3> colours;
    std::vector<glm::vec3> corners;
    for (const Lamp& lamp : lamps) {
        if (glm::distance(lamp.position, eye) > lamp.range)
            continue;
        for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}) {
            centres.emplace_back(lamp.position - eye);
            directions.emplace_back(lamp.direction);
            colours.push_back(lamp.colour);
            corners.emplace_back(corner, lamp.radius);
        }
    }
    const osg::ref_ptr geometry = geometryOf(arrayOf(centres), arrayOf(directions));
    geometry->setVertexAttribArray(First, arrayOf(colours));
    geometry->setVertexAttribArray(Second, arrayOf(corners));
    geometry->addPrimitiveSet(new osg::DrawArrays(GL_TRIANGLES, 0, static_cast<int>(centres.size())));
    geometry->setCullingActive(false);
    return geometry;
}

osg::Group& Models::nodeOf(const ModelPtr& model)
{
    return *m_nodes.get(model, [&] {
        osg::ref_ptr group = new osg::Group;
        for (const Mesh& mesh : model->meshes())
            group->addChild(make(mesh));
        return group;
    });
}

void Models::endFrame()
{
    m_nodes.endFrame();
    m_textures.endFrame();
}

osg::ref_ptr<osg::Geometry> Models::make(const Mesh& mesh)
{
    osg::ref_ptr geometry = geometryOf(arrayOf(mesh.positions), arrayOf(mesh.normals));
    geometry->setVertexAttribArray(First, arrayOf(mesh.colours));
    geometry->addPrimitiveSet(new osg::DrawElementsUInt(GL_TRIANGLES, mesh.indices.begin(), mesh.indices.end()));

    osg::StateSet& state = *geometry->getOrCreateStateSet();
    state.addUniform(new osg::Uniform("finish", static_cast<int>(mesh.finish)));
    if (mesh.finish == Finish::Gloss)
        state.setDefine("GLOSSY");
    else if (mesh.finish == Finish::Paved)
        state.setDefine("PAVED");
    else if (mesh.finish == Finish::Gravel || mesh.finish == Finish::Foliage)
        state.setDefine("GRAINY");
    if (mesh.isTwoSided)
        state.setMode(GL_CULL_FACE, osg::StateAttribute::OFF);
    if (mesh.texture) {
        geometry->setVertexAttribArray(Second, arrayOf(mesh.texturePlaces));
        state.setDefine("TEXTURED");
        state.setTextureAttribute(PictureUnit, m_textures.get(mesh.texture, [&] {
            osg::ref_ptr texture = new osg::Texture2D(imageOf(mesh.texture->image));
            texture->setResizeNonPowerOfTwoHint(false);
            texture->setWrap(osg::Texture::WRAP_S, osg::Texture::REPEAT);
            texture->setWrap(osg::Texture::WRAP_T, osg::Texture::REPEAT);
            return texture;
        }));
    }
    return geometry;
}

} // namespace ww::drawables
