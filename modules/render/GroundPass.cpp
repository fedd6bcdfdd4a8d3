#include "render/GroundPass.h"

#include "render/Glimpse.h"

namespace ww {

int GroundPass::fill(const Frame& frame, const Glimpse& glimpse, drawables::Models& models)
{
    constexpr double blendSeconds = 0.4;
    for (osg::Group* group : {tiles.get(), scattered.get()})
        group->removeChildren(0, group->getNumChildren());
    m_isBlending = false;
    int inRange = 0;
    std::vector<TileKey> shown;
    const Vec3& eye = frame.camera.pose.position;
    const double altitude = std::abs(frame.altitude());
    const std::optional<Lookout> lookout =
        frame.ground ? std::optional(Lookout(*frame.ground, eye, frame.effort.detail)) : std::nullopt;
    for (const TilePtr& tile : frame.tiles) {
        if (!lookout || lookout->isOverHorizon(tile->key, tile->highest))
            continue;
        TileNode& node = m_nodes.get(tile, [&] {
            TileNode made(*tile, lookout->tiling(), m_buffers);
            if (frame.clock && std::ranges::binary_search(m_shown, tile->key.parent()))
                made.arrival = *frame.clock;
            return made;
        });
        const double youth = frame.clock ? 1.0 - ease((*frame.clock - node.arrival) / blendSeconds) : 0.0;
        m_isBlending = m_isBlending || youth > 0.0;
        const int plants = node.update(*tile, {eye, altitude, lookout->placeIn(tile->key), youth}, models);
        // Other things are left out where they would be small, but a tile would leave a hole.
        const double pixels = tile->bounds.radius() / frame.camera.pixelSize(tile->origin);
        node.ground()->setCullingActive(pixels > 2.0 * frame.effort.leastPixels);
        tiles->addChild(node.ground());
        if (const osg::BoundingSphere& bound = node.scatter()->getBound();
            plants > 0
            && glimpse.mayShow(tile->origin,
                               bound.radius() + (bound.center() - drawables::toOsg(tile->origin)).length()))
            scattered->addChild(node.scatter());
        inRange += plants;
        shown.push_back(tile->key);
    }
    std::ranges::sort(m_shown = std::move(shown));
    m_nodes.endFrame();
    return inRange;
}

} // namespace ww
