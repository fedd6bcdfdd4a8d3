#pragma once

#include "core/Worker.h"
#include "terrain/Tile.h"

namespace ww {

using TileSet = std::vector<TilePtr>;

/// Builds the tiles for `keys` on all cores, reusing those of `spare` that are still right. Empty if cancelled.
[[nodiscard]] TileSet buildTiles(const Ground& ground, const std::vector<TileKey>& keys, const TileDetail& detail,
                                 const TileSet& spare = {}, const std::function<bool()>& isCancelled = {});

/// Keeps a set of tiles up to date with the ground and the eye, off the calling thread.
///
/// Sets are swapped whole, so there is never a hole. When most of the ground has changed a coarse set comes first,
/// which is what lets the ground follow a drag.
class TileStreamer final : public QObject
{
    Q_OBJECT

public:
    TileStreamer();

    /// Cheap when nothing that matters has changed.
    void update(const GroundPtr& ground, const Vec3& eye, const TileDetail& detail);
    [[nodiscard]] const TileSet& tiles() const { return m_tiles; }
    /// Whether tiles() is the full set for the last update().
    [[nodiscard]] bool isSettled() const { return !m_worker.isBusy(); }

Q_SIGNALS:
    void tilesChanged();
    void settled();

private:
    GroundPtr m_ground;
    TileDetail m_detail;
    std::vector<TileKey> m_keys;
    TileSet m_tiles;

    // Only jobs touch these.
    TileSet m_spare;
    std::uint64_t m_shownGraph = 0;
    Worker m_worker;
};

} // namespace ww
