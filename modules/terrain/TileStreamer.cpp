#include "terrain/TileStreamer.h"

#include <tbb/parallel_for.h>

#include <map>

namespace ww {

TileSet buildTiles(const Ground& ground, const std::vector<TileKey>& keys, const TileDetail& detail,
                   const TileSet& spare, const std::function<bool()>& isCancelled)
{
    std::map<TileKey, TilePtr> known;
    for (const TilePtr& tile : spare)
        known.emplace(tile->key, tile);

    TileSet tiles(keys.size());
    tbb::parallel_for(std::size_t(0), keys.size(), [&](std::size_t i) {
        if (isCancelled && isCancelled())
            return;
        const auto old = known.find(keys[i]);
        const bool isRight = old != known.end() && old->second->signature == tileSignature(ground, keys[i], detail);
        tiles[i] = isRight ? old->second : buildTile(ground, keys[i], detail);
    });
    return std::ranges::find(tiles, nullptr) == tiles.end() ? tiles : TileSet();
}

TileStreamer::TileStreamer()
{
    connect(&m_worker, &Worker::busyChanged, this, [this](bool busy) {
        if (!busy)
            Q_EMIT settled();
    });
}

void TileStreamer::update(const GroundPtr& ground, const Vec3& eye, const TileDetail& detail)
{

    std::vector<TileKey> keys = selectTiles(*ground, eye, detail);
    if (ground == m_ground && detail == m_detail && keys == m_keys)
        return;
    m_ground = ground;
    m_detail = detail;
    m_keys = keys;

    m_worker.submit([this, ground, eye, detail, keys = std::move(keys)](const Job& job) {
        const auto show = [&](const TileSet& tiles) {
            job.deliver([this, tiles] {
                m_tiles = tiles;
                Q_EMIT tilesChanged();
            });
        };
        const std::uint64_t graph = ground->signature(Box());
        const bool isNew = std::exchange(m_shownGraph, graph) != graph;
        const bool hasDraft = isNew && detail.cells > TileDetail().cells;
        if (hasDraft)
            show(buildTiles(*ground, selectTiles(*ground, eye, {}), {}));
        // Only the first refinement gives way to newer work: an eye that never rests must still get its tiles.
        const TileSet tiles = buildTiles(*ground, keys, detail, m_spare,
                                         [&] { return hasDraft ? job.isSuperseded() : job.isCancelled(); });
        if (!tiles.empty()) {
            m_spare = tiles;
            show(tiles);
        }
    });
}

} // namespace ww
