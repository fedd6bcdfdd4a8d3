#include "geo/Raster.h"

#include "core/Tr.h"

#include <QFileInfo>

#include <gdal_frmts.h>
#include <gdal_priv.h>

#include <array>
#include <mutex>
#include <span>

namespace ww {
namespace {

/// No ground on Earth is further from sea level, so such a value is an undeclared mark for "no data".
constexpr float furthestHeight = 12'000.0F;

Problem unreadable()
{
    // GDAL's messages start with the path, which may be that of a temporary copy.
    const QString reason = QString::fromUtf8(CPLGetLastErrorMsg()).section(':', -1).section('/', -1).trimmed();
    return {Tr::tr("It is not a whole GeoTIFF (%1).").arg(reason),
            Tr::tr("It may be cut short or damaged: download or copy it again.")};
}

Result<double> metresPerUnit(GDALRasterBand& band)
{
    const QString unit = QString::fromUtf8(band.GetUnitType()).toLower().trimmed();
    if (QStringList{"", "m", "metre", "metres", "meter", "meters"}.contains(unit))
        return 1.0;
    if (QStringList{"us survey foot", "us-ft", "ftus", "foot_us"}.contains(unit))
        return 1200.0 / 3937.0;
    if (QStringList{"ft", "foot", "feet"}.contains(unit))
        return 0.3048;
    return Problem{Tr::tr("Its heights are in “%1”, which is not a known unit.").arg(unit),
                   Tr::tr("Say which unit they have (--height-unit).")};
}

Status readPlacement(GDALDataset& dataset, const RasterOptions& options, Raster& raster)
{
    std::array<double, 6> transform{};
    const bool isPlaced = dataset.GetGeoTransform(transform.data()) == CE_None;
    raster.corner = {transform[0], transform[3]};
    raster.axes = {Vec2(transform[1], transform[4]), Vec2(transform[2], transform[5])};
    if (!isPlaced || !std::isnormal(glm::determinant(raster.axes)))
        return Problem{Tr::tr("The file does not say where on Earth it lies."),
                       Tr::tr("Export it from your map program as a GeoTIFF, not a plain TIFF.")};

    raster.crs = options.crs.isEmpty() ? QString::fromUtf8(dataset.GetProjectionRef()) : options.crs;
    if (raster.crs.isEmpty())
        return Problem{Tr::tr("The file does not name its coordinate system."),
                       Tr::tr("Give its EPSG code (--crs EPSG:32632, say).")};
    const Result<Projection> toLonLat = Projection::between(raster.crs, lonLatCrs);
    if (!toLonLat)
        return toLonLat.problem();
    const std::optional<Vec2> centre =
        toLonLat->forward(raster.corner + raster.axes * Vec2(raster.columns, raster.rows) / 2.0);
    if (!centre || std::abs(centre->y) > 90.0 || std::abs(centre->x) > 360.0)
        return Problem{Tr::tr("Its coordinates do not fit its coordinate system."),
                       Tr::tr("Give the right EPSG code (--crs).")};
    raster.centre = {std::remainder(centre->x, 360.0), centre->y};
    return {};
}

Status readHeights(GDALRasterBand& band, double unit, Raster& raster, const Progress& progress)
{
    int hasNoData = 0;
    const auto noData = static_cast<float>(band.GetNoDataValue(&hasNoData));
    const double scale = band.GetScale() * unit;
    const double offset = band.GetOffset() * unit;
    raster.heights.resize(std::size_t(raster.columns) * raster.rows);

    constexpr int strip = 256;
    for (int row = 0; row < raster.rows; row += strip) {
        if (progress.isCancelled())
            return Problem{Tr::tr("Reading was cancelled.")};
        progress.report(double(row) / raster.rows);
        const int count = std::min(strip, raster.rows - row);
        const std::span cells(&raster.heights[std::size_t(row) * raster.columns], std::size_t(count) * raster.columns);
        if (band.RasterIO(GF_Read, 0, row, raster.columns, count, cells.data(), raster.columns, count, GDT_Float32, 0,
                          0)
            != CE_None)
            return unreadable();
        band.FlushCache();
        for (float& cell : cells) {
            const auto height = static_cast<float>(cell * scale + offset);
            const bool isValid = (hasNoData == 0 || cell != noData) && std::abs(height) < furthestHeight;
            cell = isValid ? height : std::numeric_limits<float>::quiet_NaN();
            raster.filledVoids += isValid ? 0 : 1;
        }
    }
    if (raster.filledVoids == std::ssize(raster.heights))
        return Problem{Tr::tr("The file holds no heights, only voids."), Tr::tr("Choose an area that has data.")};
    return {};
}

/// Fills each void from a grid of half the resolution, itself filled in the same way. This takes linear time however
/// large the voids are, whereas GDALFillNodata needs scratch files and searches from every cell.
void fillVoids(Raster& raster)
{
    if (std::ranges::none_of(raster.heights, [](float height) { return std::isnan(height); }))
        return;
    Raster coarse{.columns = (raster.columns + 1) / 2, .rows = (raster.rows + 1) / 2};
    coarse.heights.resize(std::size_t(coarse.columns) * coarse.rows);
    std::vector<std::uint8_t> counts(coarse.heights.size());
    for (std::size_t i = 0; i < raster.heights.size(); ++i) {
        if (!std::isnan(raster.heights[i])) {
            const std::size_t parent = i / raster.columns / 2 * coarse.columns + i % raster.columns / 2;
            coarse.heights[parent] += raster.heights[i];
            ++counts[parent];
        }
    }
    for (std::size_t i = 0; i < counts.size(); ++i)
        coarse.heights[i] =
            counts[i] > 0 ? coarse.heights[i] / float(counts[i]) : std::numeric_limits<float>::quiet_NaN();
    fillVoids(coarse);
    for (std::size_t i = 0; i < raster.heights.size(); ++i) {
        if (std::isnan(raster.heights[i]))
            raster.heights[i] =
                static_cast<float>(coarse.interpolate((Vec2(i % raster.columns, i / raster.columns) - 0.5) / 2.0));
    }
}

std::array<double, 4> catmullRomWeights(double t)
{
    return {((2.0 - t) * t - 1.0) * t / 2.0, ((3.0 * t - 5.0) * t * t + 2.0) / 2.0,
            ((4.0 - 3.0 * t) * t + 1.0) * t / 2.0, (t - 1.0) * t * t / 2.0};
}

} // namespace

double Raster::interpolate(const Vec2& cell) const
{
    const Vec2 inside = glm::clamp(cell, Vec2(0.0), Vec2(columns - 1, rows - 1));
    const glm::ivec2 first = glm::floor(inside);
    const auto across = catmullRomWeights(inside.x - first.x);
    const auto down = catmullRomWeights(inside.y - first.y);
    double sum = 0.0;
    for (int j = 0; j < 4; ++j) {
        const std::size_t row = std::clamp(first.y + j - 1, 0, rows - 1);
        for (int i = 0; i < 4; ++i)
            sum += down[j] * across[i] * heights[row * columns + std::clamp(first.x + i - 1, 0, columns - 1)];
    }
    return sum;
}

bool looksLikeTiff(const QByteArray& head)
{
    return head.startsWith("II*") || head.startsWith("II+")
           || (head.startsWith("MM") && head.size() > 3 && (head[3] == '*' || head[3] == '+'));
}

Result<Raster> readGeoTiff(const QString& path, const RasterOptions& options, const Progress& progress)
{
    static std::once_flag registered;
    std::call_once(registered, GDALRegister_GTiff);
    const CPLErrorHandlerPusher quiet(CPLQuietErrorHandler);

    // Other drivers, and files beside this one, could send GDAL outside the scenario.
    const std::array<const char*, 2> drivers{"GTiff", nullptr};
    const std::array<const char*, 2> openOptions{"GEOREF_SOURCES=INTERNAL", nullptr};
    const QByteArray name = QFileInfo(path).fileName().toUtf8();
    const std::array<const char*, 2> siblings{name.constData(), nullptr};
    const GDALDatasetUniquePtr dataset(GDALDataset::Open(qUtf8Printable(QFileInfo(path).absoluteFilePath()),
                                                         GDAL_OF_RASTER | GDAL_OF_VERBOSE_ERROR, drivers.data(),
                                                         openOptions.data(), siblings.data()));
    if (!dataset || dataset->GetRasterCount() == 0)
        return unreadable();
    GDALRasterBand& band = *dataset->GetRasterBand(1);
    if (band.GetColorInterpretation() == GCI_RedBand || band.GetColorInterpretation() == GCI_PaletteIndex)
        return Problem{Tr::tr("This is a colour picture, not a grid of heights."),
                       Tr::tr("Choose an elevation model (a DTM or DEM).")};

    Raster raster{.columns = dataset->GetRasterXSize(), .rows = dataset->GetRasterYSize()};
    if (qint64(raster.columns) * raster.rows > Raster::maxCells)
        return Problem{Tr::tr("It has %1 by %2 cells, and the limit is %3 million.")
                           .arg(raster.columns)
                           .arg(raster.rows)
                           .arg(Raster::maxCells / 1'000'000),
                       Tr::tr("Cut out the area that you need.")};
    const Result<double> unit = options.metresPerUnit ? Result<double>(*options.metresPerUnit) : metresPerUnit(band);
    if (!unit)
        return unit.problem();
    // Heights come first, because a file that is cut short may have lost its placement too.
    if (const Status read = readHeights(band, *unit, raster, progress); !read)
        return read.problem();
    if (const Status placed = readPlacement(*dataset, options, raster); !placed)
        return placed.problem();
    fillVoids(raster);
    return raster;
}

} // namespace ww
