#pragma once

#include "scene/Scene.h"

#include <osg/Geometry>
#include <osg/MatrixTransform>
#include <osg/Texture2D>

#include <map>

class QImage;

/// Turns the renderer-neutral descriptions into OpenSceneGraph's. Only the render module includes this.
namespace ww::drawables {

/// The shaders' attributes, in the order of their locations. Those that are unnamed are the position and the normal.
inline constexpr std::array attributeNames{"",
                                           "first",
                                           "",
                                           "second",
                                           "third",
                                           "parentPosition",
                                           "parentNormal",
                                           "parentFirst",
                                           "parentSecond",
                                           "parentThird",
                                           "foot",
                                           "shift",
                                           "turn",
                                           "ownNormal"};
enum Attribute {
    First = 1,
    Second = 3,
    Third,
    ParentPosition,
    ParentNormal,
    ParentFirst,
    ParentSecond,
    ParentThird,
    Foot,
    Shift,
    Turn,
    OwnNormal
};

enum TextureUnit { NoiseUnit, NearShadowUnit, FarShadowUnit, PictureUnit, MaterialsUnit, VolumeUnit };

[[nodiscard]] inline osg::Vec2f toOsg(const glm::vec2& v)
{
    return {v.x, v.y};
}
[[nodiscard]] inline osg::Vec3f toOsg(const glm::vec3& v)
{
    return {v.x, v.y, v.z};
}
[[nodiscard]] inline osg::Vec4f toOsg(const glm::vec4& v)
{
    return {v.x, v.y, v.z, v.w};
}
[[nodiscard]] inline osg::Vec3f toOsg(const Vec3& v)
{
    return toOsg(glm::vec3(v));
}
[[nodiscard]] osg::Matrixd toOsg(const Pose& pose);

/// An attribute's values, from a part of each element.
template <typename Element, typename Part = std::identity>
osg::ref_ptr<osg::Array> arrayOf(const std::vector<Element>& elements, Part part = {})
{
    constexpr int length = std::remove_cvref_t<std::invoke_result_t<Part, const Element&>>::length();
    const osg::ref_ptr array =
        new std::tuple_element_t<length - 2, std::tuple<osg::Vec2Array, osg::Vec3Array, osg::Vec4Array>>(
            osg::Array::BIND_PER_VERTEX);
    array->reserve(elements.size());
    for (const Element& element : elements)
        array->push_back(toOsg(std::invoke(part, element)));
    return array;
}

[[nodiscard]] osg::ref_ptr<osg::Geometry> geometryOf(osg::Array* positions, osg::Array* normals);
/// From four bytes a pixel, red first.
[[nodiscard]] osg::ref_ptr<osg::Image> imageOf(const QImage& picture);
[[nodiscard]] osg::ref_ptr<osg::Texture2D> clampedTexture(const QImage& picture);

/// A triangle that covers the screen.
[[nodiscard]] osg::ref_ptr<osg::Node> makeBackdrop();
/// A quad for each lamp, relative to the eye.
[[nodiscard]] osg::ref_ptr<osg::Node> makeLamps(const std::vector<Lamp>& lamps, const Vec3& eye);

/// Keeps what is made of each source until that is gone, or has not been drawn for a long while.
template <typename Source, typename Made>
class Cache
{
public:
    /// `make` is called only if nothing is kept.
    template <typename Make>
    Made& get(const std::shared_ptr<const Source>& source, Make make)
    {
        auto entry = m_entries.find(source);
        if (entry == m_entries.end())
            entry = m_entries.emplace(source, Entry{make()}).first;
        entry->second.lastUse = m_frame;
        return entry->second.made;
    }

    void endFrame()
    {
        constexpr std::uint64_t keptFrames = 600;
        const std::uint64_t oldest = std::max(++m_frame, keptFrames) - keptFrames;
        std::erase_if(m_entries,
                      [oldest](const auto& entry) { return entry.first.expired() || entry.second.lastUse < oldest; });
    }

private:
    struct Entry {
        Made made;
        std::uint64_t lastUse = 0;
    };

    std::map<std::weak_ptr<const Source>, Entry, std::owner_less<>> m_entries;
    std::uint64_t m_frame = 0;
};

/// The nodes of models, with a geometry for each mesh.
class Models
{
public:
    osg::Group& nodeOf(const ModelPtr& model);
    void endFrame();

private:
    [[nodiscard]] osg::ref_ptr<osg::Geometry> make(const Mesh& mesh);

    Cache<Model, osg::ref_ptr<osg::Group>> m_nodes;
    Cache<Texture, osg::ref_ptr<osg::Texture2D>> m_textures;
};

} // namespace ww::drawables
