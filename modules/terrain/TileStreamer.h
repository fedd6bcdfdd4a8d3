#pragma once

#include "core/Worker.h"
#include "terrain/Tile.h"

namespace ww {

using TileSet = std::vector<TilePtr>;

/// Builds the tiles for `keys` on all cores, reusing those of `spare` that are still right. Empty if cancelled.
[[nodiscard]] TileSet buildTiles(const Ground& ground, const std::vector<TileKey>& keys, const TileDetail& detail,
                                 const TileSet& spare = {}, const std::function<bool()>& isCancelled = {});

class TileCover;

/// Keeps a set of tiles up to date with the ground and the eye, off the calling thread. The set never has a hole.
///
/// As the eye moves, a few tiles are swapped at a time: see TileCover. When the ground changes the set is swapped
/// whole, and if most of it has, a coarse set comes first, which is what lets the ground follow a drag.
class TileStreamer final : public QObject
{
    Q_OBJECT

public:
    /// For pictures of an eye that rests, it is quicker to swap the whole set.
    enum class Swap { Stepwise, Whole };

    explicit TileStreamer(Swap swap = Swap::Stepwise);
    ~TileStreamer() override;

    /// Cheap when nothing that matters has changed. Without a ground there are no tiles.
    void update(const GroundPtr& ground, const Vec3& eye, const TileDetail& detail);
    [[nodiscard]] const TileSet& tiles() const { return m_tiles; }
    /// What tiles() were made of, which may be an edit behind. Null if there are none.
    [[nodiscard]] const GroundPtr& ground() const { return m_shownGround; }
    /// Whether tiles() is the full set for the last update().
    [[nodiscard]] bool isSettled() const { return !m_worker.isBusy(); }

Q_SIGNALS:
    void tilesChanged();
    void settled();

private:
    void show(const Job& job, const GroundPtr& ground, const TileSet& tiles);
    void replace(const Job& job, const GroundPtr& ground, const Vec3& eye, const TileDetail& detail);

    Swap m_swap;
    GroundPtr m_ground;
    TileDetail m_detail;
    std::vector<TileKey> m_keys;
    Vec3 m_eye{0.0};
    TileSet m_tiles;
    GroundPtr m_shownGround;

    // Only jobs touch these.
    std::unique_ptr<TileCover> m_cover;
    std::uint64_t m_shownGraph = 0;
    bool m_showsCover = false;
    Worker m_worker;
};

} // namespace ww
