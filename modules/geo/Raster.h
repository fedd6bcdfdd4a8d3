#pragma once

#include "core/Grid.h"
#include "geo/Projection.h"

#include <mutex>
#include <unordered_map>

class GDALDataset;

namespace ww {

/// Where a grid lies on Earth.
struct Placement {
    QString crs;          ///< Empty if it has no place.
    Vec2 corner{0.0};     ///< The outer corner of the first cell.
    glm::dmat2 axes{1.0}; ///< What one column and one row add to it.

    [[nodiscard]] Vec2 at(const Vec2& cells) const { return corner + axes * cells; }
    /// Fails if the coordinates do not fit the coordinate system.
    Result<LonLat> lonLatAt(const Vec2& cells) const;
};

class Raster;
using RasterPtr = std::shared_ptr<const Raster>;

/// One of a scenario's GeoTIFFs, as a smooth surface without voids. Any thread may sample it.
///
/// A small file is held whole. Of a large one it holds an overview, and the blocks that were used last.
class Raster
{
public:
    static constexpr qint64 maxCells = 1'000'000'000;
    static constexpr int maxSide = 100'000;
    /// The most cells that are held whole, or in an overview.
    static constexpr qint64 residentCells = qint64(4) << 20;

    /// Reads the file through once. Problems name no file.
    static Result<RasterPtr> open(const QString& path, qint64 resident = residentCells);

    [[nodiscard]] const glm::ivec2& size() const { return m_size; }
    [[nodiscard]] const Placement& placement() const { return m_placement; }
    /// Cell centres are at whole numbers. Places that are `spacing` cells apart may be answered from the overview.
    void sample(std::span<const Vec2> cells, double spacing, std::span<double> values) const;

private:
    struct Block {
        std::shared_ptr<const Grid> values;
        std::uint64_t lastUse = 0;
    };

    [[nodiscard]] double overviewAt(const Vec2& cell) const
    {
        return m_overview.interpolate((cell + 0.5) / double(m_factor) - 0.5);
    }
    [[nodiscard]] std::shared_ptr<const Grid> blockAt(const glm::ivec2& index) const;

    glm::ivec2 m_size{0};
    Placement m_placement;
    int m_factor = 1;
    Grid m_overview;

    mutable std::mutex m_mutex;
    std::shared_ptr<GDALDataset> m_file;
    mutable std::unordered_map<std::int64_t, Block> m_blocks;
    mutable std::uint64_t m_uses = 0;
};

} // namespace ww
