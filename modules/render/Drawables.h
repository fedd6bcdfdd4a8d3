#pragma once

#include "scene/Scene.h"
#include "terrain/Tile.h"

#include <osg/Geometry>
#include <osg/Group>

#include <map>

/// Turns the renderer-neutral descriptions into OpenSceneGraph's. Only the render module includes this.
namespace ww::drawables {

/// The shaders' attribute locations. They avoid those that some drivers alias to the position and the normal.
enum Attribute { First = 6, Second = 7, Third = 1, Fourth = 5 };

[[nodiscard]] inline osg::Vec3f toOsg(const glm::vec3& v)
{
    return {v.x, v.y, v.z};
}

[[nodiscard]] osg::Matrixd toOsg(const Pose& pose);

[[nodiscard]] osg::ref_ptr<osg::Node> make(const Model& model);
[[nodiscard]] osg::ref_ptr<osg::Node> make(const Tile& tile);
/// A triangle that covers the screen.
[[nodiscard]] osg::ref_ptr<osg::Node> makeBackdrop();
/// A quad for each lamp, relative to the eye.
[[nodiscard]] osg::ref_ptr<osg::Node> makeLamps(const std::vector<Lamp>& lamps, const Vec3& eye);

/// Keeps the node of each tile or model until its source is gone, or has not been drawn for a long while.
class Cache
{
public:
    template <typename Source>
    osg::Node* nodeOf(const std::shared_ptr<const Source>& source)
    {
        Entry& entry = m_entries[source];
        if (!entry.node)
            entry.node = make(*source);
        entry.lastUse = m_frame;
        return entry.node;
    }

    void endFrame();

private:
    struct Entry {
        osg::ref_ptr<osg::Node> node;
        std::uint64_t lastUse = 0;
    };

    std::map<std::weak_ptr<const void>, Entry, std::owner_less<>> m_entries;
    std::uint64_t m_frame = 0;
};

} // namespace ww::drawables
