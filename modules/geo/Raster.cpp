#include "geo/Raster.h"

#include "core/Tr.h"
#include "geo/Gdal.h"

namespace ww {
namespace {

constexpr int blockSide = 256;
/// A block overlaps its neighbours by as much as interpolation reaches, so one block answers for any place in it.
constexpr int blockMargin = 2;
constexpr std::size_t keptBlocks = 512;

} // namespace

Result<LonLat> Placement::lonLatAt(const Vec2& cells) const
{
    const Result<Projection> toLonLat = Projection::between(crs, lonLatCrs);
    if (!toLonLat)
        return toLonLat.problem();
    const std::optional<Vec2> place = toLonLat->forward(at(cells));
    if (!place || std::abs(place->y) > 90.0 || std::abs(place->x) > 360.0)
        return Problem{Tr::tr("Its coordinates do not fit its coordinate system."),
                       Tr::tr("Give the right EPSG code.")};
    return LonLat{std::remainder(place->x, 360.0), place->y};
}

Result<RasterPtr> Raster::open(const QString& path, qint64 resident)
{
    const gdal::Quiet quiet;
    const auto raster = std::make_shared<Raster>();
    GDALDatasetUniquePtr file = gdal::open(path, gdal::Origin::Asset);
    if (!file)
        return gdal::damaged();
    const glm::ivec2 size = raster->m_size = {file->GetRasterXSize(), file->GetRasterYSize()};
    if (const Status fits = gdal::checkSize(size.x, size.y); !fits)
        return fits.problem();
    raster->m_placement = gdal::placementOf(*file).value_or(Placement());

    raster->m_factor = static_cast<int>(std::ceil(std::sqrt(double(size.x) * size.y / double(resident))));
    GridShrinker overview(size.x, size.y, raster->m_factor);
    Grid strip(size.x, blockSide);
    for (int first = 0; first < size.y; first += blockSide) {
        const int rows = std::min(blockSide, size.y - first);
        if (!gdal::read(*file->GetRasterBand(1), 0, first, size.x, rows, strip.values.data()))
            return gdal::damaged();
        file->FlushCache();
        for (int row = 0; row < rows; ++row)
            overview.addRow(first + row, std::span(&strip.at(0, row), size.x));
    }
    raster->m_overview = overview.result();
    raster->m_overview.fillVoids();
    if (raster->m_factor > 1)
        raster->m_file = std::move(file);
    return RasterPtr(raster);
}

void Raster::sample(std::span<const Vec2> cells, double spacing, std::span<double> values) const
{
    if (m_factor == 1 || spacing >= m_factor) {
        std::ranges::transform(cells, values.begin(), [this](const Vec2& cell) { return overviewAt(cell); });
        return;
    }
    glm::ivec2 index(-1);
    std::shared_ptr<const Grid> block;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const Vec2 inside(std::fmin(std::fmax(cells[i].x, 0.0), m_size.x - 1),
                          std::fmin(std::fmax(cells[i].y, 0.0), m_size.y - 1));
        if (const glm::ivec2 wanted = glm::ivec2(inside) / blockSide; wanted != index)
            block = blockAt(index = wanted);
        values[i] = block->interpolate(inside - Vec2(glm::max(index * blockSide - blockMargin, 0)));
    }
}

std::shared_ptr<const Grid> Raster::blockAt(const glm::ivec2& index) const
{
    const std::scoped_lock lock(m_mutex);
    Block& block = m_blocks[std::int64_t(index.y) * maxSide + index.x];
    block.lastUse = ++m_uses;
    if (block.values)
        return block.values;

    const gdal::Quiet quiet;
    const glm::ivec2 first = glm::max(index * blockSide - blockMargin, 0);
    const glm::ivec2 size = glm::min((index + 1) * blockSide + blockMargin, m_size) - first;
    const auto grid = std::make_shared<Grid>(size.x, size.y);
    // A file that has gone bad since it was opened still has its overview.
    const bool isRead = gdal::read(*m_file->GetRasterBand(1), first.x, first.y, size.x, size.y, grid->values.data());
    for (int row = 0; row < size.y; ++row) {
        for (int column = 0; column < size.x; ++column) {
            if (!isRead || std::isnan(grid->at(column, row)))
                grid->at(column, row) = static_cast<float>(overviewAt(first + glm::ivec2(column, row)));
        }
    }
    block.values = grid;
    if (m_blocks.size() > keptBlocks)
        m_blocks.erase(std::ranges::min_element(m_blocks, {}, [](const auto& entry) { return entry.second.lastUse; }));
    return grid;
}

} // namespace ww
