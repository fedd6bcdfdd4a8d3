#pragma once

#include "terrain/TileStreamer.h"

#include <map>
#include <set>

namespace ww {

/// Tiles that cover one ground, and follow an eye step by step. A tile stays until all that replace it are ready.
class TileCover
{
public:
    TileCover(GroundPtr ofGround, const TileDetail& ofDetail, TileSet first)
        : ground(std::move(ofGround))
        , detail(ofDetail)
        , m_shown(std::move(first))
    {}

    const GroundPtr ground;
    const TileDetail detail;

    [[nodiscard]] const TileSet& tiles() const { return m_shown; }
    /// Puts in what is ready, and gives what is still wanted: first what is nearest to `eye`, or to where that is
    /// `soon`. Tiles are ordered by their distance over their size, so neighbours never differ much in level.
    std::vector<TileKey> follow(const Vec3& eye, const Vec3& soon);
    void add(const TileSet& built);

private:
    void visit(const Lookout& lookout, const TileKey& key);
    /// Gives whether it is there. If not, it is wanted.
    bool has(const TileKey& key);

    TileSet m_shown;
    std::map<TileKey, TilePtr> m_waiting; ///< For their siblings.
    // These are for one call of follow().
    std::map<TileKey, TilePtr> m_ready;
    std::set<TileKey> m_divided;
    std::vector<TileKey> m_wanted;
};

} // namespace ww
