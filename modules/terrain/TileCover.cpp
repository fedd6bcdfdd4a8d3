#include "terrain/TileCover.h"

namespace ww {

std::vector<TileKey> TileCover::follow(const Vec3& eye, const Vec3& soon)
{
    const Lookout lookout(*ground, eye, detail);
    m_ready = std::exchange(m_waiting, {});
    m_divided.clear();
    for (const TilePtr& tile : std::exchange(m_shown, {})) {
        m_ready.emplace(tile->key, tile);
        for (TileKey key = tile->key; key.level < lookout.tiling().topLevel() && m_divided.insert(key.parent()).second;)
            key = key.parent();
    }
    for (const TileKey& root : lookout.roots())
        visit(lookout, root);
    m_ready.clear();

    const Lookout ahead(*ground, soon, detail);
    std::ranges::stable_sort(m_wanted, {}, [&](const TileKey& key) {
        // By the parent, so that siblings come together. Those that replace many come first.
        const double distance = std::min(lookout.distanceTo(key.parent()), ahead.distanceTo(key.parent()));
        return std::pair(m_divided.contains(key) ? 0.0 : std::max(distance, 1.0), -key.level);
    });
    return std::exchange(m_wanted, {});
}

void TileCover::add(const TileSet& built)
{
    for (const TilePtr& tile : built)
        m_waiting.emplace(tile->key, tile);
}

bool TileCover::has(const TileKey& key)
{
    if (!m_ready.contains(key))
        m_wanted.push_back(key);
    return m_ready.contains(key);
}

void TileCover::visit(const Lookout& lookout, const TileKey& key)
{
    if (!lookout.reaches(key))
        return;
    const std::array children = key.children();
    bool goesDown = false;
    if (m_divided.contains(key))
        goesDown = lookout.divides(key) || !has(key);
    else if (!has(key))
        return;
    else if (lookout.divides(key))
        goesDown =
            std::ranges::count_if(children, [&](const TileKey& child) { return lookout.reaches(child) && !has(child); })
            == 0;
    if (!goesDown)
        m_shown.push_back(m_ready[key]);
    for (const TileKey& child : children) {
        if (goesDown)
            visit(lookout, child);
        else if (const auto ready = m_ready.find(child); ready != m_ready.end() && lookout.divides(key))
            m_waiting.insert(*ready);
    }
}

} // namespace ww
