#include "terrain/TileStreamer.h"

#include "core/Parallel.h"
#include "terrain/TileCover.h"

#include <tbb/task_arena.h>

#include <map>

namespace ww {

TileSet buildTiles(const Ground& ground, const std::vector<TileKey>& keys, const TileDetail& detail,
                   const TileSet& spare, const std::function<bool()>& isCancelled)
{
    std::map<TileKey, TilePtr> known;
    for (const TilePtr& tile : spare)
        known.emplace(tile->key, tile);

    TileSet tiles(keys.size());
    inParallel(keys.size(), 1, [&](std::size_t i) {
        if (isCancelled && isCancelled())
            return;
        const auto old = known.find(keys[i]);
        const bool isRight = old != known.end() && old->second->signature == tileSignature(ground, keys[i], detail);
        tiles[i] = isRight ? old->second : buildTile(ground, keys[i], detail);
    });
    return std::ranges::find(tiles, nullptr) == tiles.end() ? tiles : TileSet();
}

TileStreamer::TileStreamer(Swap swap) : m_swap(swap)
{
    connect(&m_worker, &Worker::busyChanged, this, [this](bool busy) {
        if (!busy)
            Q_EMIT settled();
    });
}

TileStreamer::~TileStreamer() = default;

void TileStreamer::update(const GroundPtr& ground, const Vec3& eye, const TileDetail& detail)
{
    constexpr double framesAhead = 10.0;
    const Vec3 soon = eye + framesAhead * (eye - std::exchange(m_eye, eye));
    std::vector<TileKey> keys = ground ? selectTiles(*ground, eye, detail) : std::vector<TileKey>();
    if (ground == m_ground && detail == m_detail && keys == m_keys)
        return;
    m_ground = ground;
    m_detail = detail;
    m_keys = std::move(keys);

    m_worker.submit([this, ground, eye, soon, detail](const Job& job) {
        if (m_swap == Swap::Whole || !m_showsCover || m_cover->ground != ground || m_cover->detail != detail) {
            replace(job, ground, eye, detail);
            return;
        }
        // At least one round, because an eye that never rests must still get its tiles.
        constexpr std::size_t perRound = 16;
        // One core is left to whoever draws.
        tbb::task_arena others(std::max(tbb::this_task_arena::max_concurrency() - 1, 1));
        for (bool isFirst = true;; isFirst = false) {
            const TileSet before = m_cover->tiles();
            std::vector<TileKey> wanted = m_cover->follow(eye, soon);
            if (m_cover->tiles() != before)
                show(job, ground, m_cover->tiles());
            if (wanted.empty() || (!isFirst && job.isSuperseded()))
                return;
            wanted.resize(std::min(wanted.size(), perRound));
            m_cover->add(others.execute(
                [&] { return buildTiles(*ground, wanted, detail, {}, [&] { return job.isCancelled(); }); }));
        }
    });
}

void TileStreamer::show(const Job& job, const GroundPtr& ground, const TileSet& tiles)
{
    job.deliver([this, ground, tiles] {
        m_tiles = tiles;
        m_shownGround = ground;
        Q_EMIT tilesChanged();
    });
}

void TileStreamer::replace(const Job& job, const GroundPtr& ground, const Vec3& eye, const TileDetail& detail)
{
    m_showsCover = false;
    if (!ground) {
        m_cover.reset();
        show(job, {}, {});
        return;
    }
    const std::uint64_t graph = ground->signature(Box());
    const bool hasDraft = std::exchange(m_shownGraph, graph) != graph && detail.cells > TileDetail().cells;
    if (hasDraft)
        show(job, ground, buildTiles(*ground, selectTiles(*ground, eye, {}), {}));
    // Only the first refinement gives way to newer work.
    TileSet tiles =
        buildTiles(*ground, selectTiles(*ground, eye, detail), detail, m_cover ? m_cover->tiles() : TileSet(),
                   [&] { return hasDraft ? job.isSuperseded() : job.isCancelled(); });
    if (tiles.empty())
        return;
    show(job, ground, tiles);
    m_cover = std::make_unique<TileCover>(ground, detail, std::move(tiles));
    m_showsCover = true;
}

} // namespace ww
