#include "render/Drawables.h"

#include <glm/gtc/type_ptr.hpp>

namespace ww::drawables {
namespace {

osg::ref_ptr<osg::Vec3Array> arrayOf(const std::vector<glm::vec3>& values)
{
    osg::ref_ptr array = new osg::Vec3Array(osg::Array::BIND_PER_VERTEX);
    array->reserve(values.size());
    for (const glm::vec3& value : values)
        array->push_back(toOsg(value));
    return array;
}

osg::ref_ptr<osg::Geometry> geometryOf(const std::vector<glm::vec3>& positions, const std::vector<glm::vec3>& normals)
{
    osg::ref_ptr geometry = new osg::Geometry;
    geometry->setUseDisplayList(false);
    geometry->setUseVertexBufferObjects(true);
    geometry->setVertexArray(arrayOf(positions));
    geometry->setNormalArray(arrayOf(normals));
    return geometry;
}

} // namespace

osg::Matrixd toOsg(const Pose& pose)
{
    glm::dmat4 matrix = glm::mat4_cast(pose.rotation);
    matrix[3] = glm::dvec4(pose.position, 1.0);
    return osg::Matrixd(glm::value_ptr(matrix));
}

osg::ref_ptr<osg::Node> make(const Model& model)
{
    osg::ref_ptr group = new osg::Group;
    for (const Mesh& mesh : model.meshes()) {
        const osg::ref_ptr geometry = geometryOf(mesh.positions, mesh.normals);
        geometry->setVertexAttribArray(First, arrayOf(mesh.colours));
        geometry->addPrimitiveSet(new osg::DrawElementsUInt(GL_TRIANGLES, mesh.indices.begin(), mesh.indices.end()));
        geometry->getOrCreateStateSet()->addUniform(new osg::Uniform("finish", static_cast<int>(mesh.finish)));
        if (mesh.finish == Finish::Gloss)
            geometry->getStateSet()->setDefine("GLOSSY");
        else if (mesh.finish == Finish::Gravel || mesh.finish == Finish::Foliage)
            geometry->getStateSet()->setDefine("GRAINY");
        group->addChild(geometry);
    }
    return group;
}

osg::ref_ptr<osg::Node> make(const Tile& tile)
{
    const osg::ref_ptr geometry = geometryOf(tile.positions, tile.normals);
    geometry->setVertexAttribArray(First, arrayOf(tile.places));
    geometry->setVertexAttribArray(Second, arrayOf(tile.covers));
    geometry->setVertexAttribArray(Third, arrayOf(tile.materials));
    geometry->setVertexAttribArray(Fourth, arrayOf(tile.waters));
    if (std::ranges::any_of(tile.waters, [](const glm::vec3& water) { return water.y > 0.0F; }))
        geometry->getOrCreateStateSet()->setDefine("WATER");
    geometry->addPrimitiveSet(
        new osg::DrawElementsUShort(GL_TRIANGLES, tile.triangles().begin(), tile.triangles().end()));
    return geometry;
}

osg::ref_ptr<osg::Node> makeBackdrop()
{
    const std::vector<glm::vec3> corners{{-1, -1, 0}, {3, -1, 0}, {-1, 3, 0}};
    const osg::ref_ptr geometry = geometryOf(corners, corners);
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
    const osg::ref_ptr geometry = geometryOf(centres, directions);
    geometry->setVertexAttribArray(First, arrayOf(colours));
    geometry->setVertexAttribArray(Second, arrayOf(corners));
    geometry->addPrimitiveSet(new osg::DrawArrays(GL_TRIANGLES, 0, static_cast<int>(centres.size())));
    geometry->setCullingActive(false);
    return geometry;
}

void Cache::endFrame()
{
    constexpr std::uint64_t keptFrames = 600;
    const std::uint64_t oldest = std::max(++m_frame, keptFrames) - keptFrames;
    std::erase_if(m_entries,
                  [oldest](const auto& entry) { return entry.first.expired() || entry.second.lastUse < oldest; });
}

} // namespace ww::drawables
