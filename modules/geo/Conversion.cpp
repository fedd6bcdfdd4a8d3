#include "geo/Conversion.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "geo/Gdal.h"
#include "geo/TextGrid.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <gdal_utils.h>

namespace ww {
namespace {

constexpr int stripRows = 256;
/// No ground on Earth is higher or deeper.
constexpr float highestGround = 9000.0F;
constexpr float deepestGround = -11'100.0F;

Problem needs(const QString& option, const QString& cause, const QString& mend)
{
    return {.cause = cause, .mend = mend, .option = option};
}

Result<Placement> tilePlacement(const QString& path, const QString& typed, const glm::ivec2& size)
{
    static const QRegularExpression numbers(
        R"((?:^|\D)(\d{1,2})[/\\_ ,-](\d{1,8})[/\\_ ,-](\d{1,8})(?:@\dx)?(?:\.\w+)?$)");
    const QRegularExpressionMatch match =
        numbers.match(typed.isEmpty() ? QFileInfo(path).absoluteFilePath() : typed.trimmed());
    const double tiles = std::exp2(match.captured(1).toInt());
    const Vec2 index(match.captured(2).toInt(), match.captured(3).toInt());
    if (!match.hasMatch() || tiles > 0x1p24 || index.x >= tiles || index.y >= tiles)
        return needs("tile", Tr::tr("It is not known which tile of the web map this is."),
                     Tr::tr("Give its numbers as Z/X/Y, such as 11/385/803."));
    constexpr double equator = 2.0 * pi * 6'378'137.0;
    const double side = equator / tiles;
    return Placement{"EPSG:3857",
                     {index.x * side - equator / 2.0, equator / 2.0 - index.y * side},
                     {side / size.x, 0.0, 0.0, -side / size.y}};
}

/// Nothing if neither the user nor the file says.
Result<std::optional<double>> metresPerUnit(GDALRasterBand& band, const QString& typed)
{
    const QString unit = (typed.isEmpty() ? QString::fromUtf8(band.GetUnitType()) : typed).toLower().trimmed();
    if (unit.isEmpty())
        return std::optional<double>();
    if (QStringList{"m", "metre", "metres", "meter", "meters"}.contains(unit))
        return std::optional(1.0);
    if (QStringList{"us survey foot", "us-ft", "ftus", "foot_us"}.contains(unit))
        return std::optional(1200.0 / 3937.0);
    if (QStringList{"ft", "foot", "feet"}.contains(unit))
        return std::optional(0.3048);
    return needs("height-unit", Tr::tr("Its heights are in “%1”, which is not a known unit.").arg(unit),
                 Tr::tr("Say which unit they have."));
}

/// A value is the sum of each band times its weight, plus the offset.
struct Decoding {
    std::vector<double> weights;
    double offset = 0.0;
    bool isUnitKnown = true;
};

Result<Decoding> tileDecoding(GDALDataset& file, const QString& encoding)
{
    if (file.GetRasterCount() < 3)
        return Problem{Tr::tr("A tile of a web map has three colours, and this file has not."),
                       Tr::tr("Import it without an encoding.")};
    if (encoding == "terrarium")
        return Decoding{{256.0, 1.0, 1.0 / 256.0}, -32'768.0};
    return Decoding{{6553.6, 25.6, 0.1}, -10'000.0};
}

bool isGrey(GDALDataset& file)
{
    if (file.GetRasterBand(1)->GetColorInterpretation() == GCI_PaletteIndex)
        return false;
    if (file.GetRasterCount() < 3)
        return true;
    // Paint programs save grey as three equal colours.
    std::vector<float> red(file.GetRasterXSize());
    std::vector<float> green(red.size());
    const int row = file.GetRasterYSize() / 2;
    return gdal::read(*file.GetRasterBand(1), 0, row, file.GetRasterXSize(), 1, red.data())
           && gdal::read(*file.GetRasterBand(2), 0, row, file.GetRasterXSize(), 1, green.data()) && red == green;
}

/// Decides what the file's numbers mean, and fills in its placement.
Result<Decoding> interpret(GDALDataset& file, const QString& path, const ConversionOptions& options,
                           Converted& converted)
{
    GDALRasterBand& band = *file.GetRasterBand(1);
    const std::optional<Placement> own = options.isPicture ? std::nullopt : gdal::placementOf(file);
    const bool isPlaced = own.has_value();
    if (options.encoding.isEmpty() && !isGrey(file)) {
        const QString cause = Tr::tr("This is a colour picture, not a grid of heights.");
        return isPlaced
                   ? Problem{cause, Tr::tr("Choose an elevation model (a DTM or DEM).")}
                   : needs(
                         "encoding", cause,
                         Tr::tr(
                             "If it is an elevation tile of a web map, say how it is encoded. To paint the ground with it, add it as a ground texture instead."));
    }
    if (options.encoding.isEmpty() && !isPlaced) {
        if (band.GetRasterDataType() != GDT_Byte && band.GetRasterDataType() != GDT_UInt16)
            return Problem{Tr::tr("The file does not say where on Earth it lies, and is no 8- or 16-bit picture."),
                           Tr::tr("Export it from your map program as a GeoTIFF, not a plain TIFF.")};
        return Decoding{{band.GetRasterDataType() == GDT_Byte ? 1.0 / 255.0 : 1.0 / 65'535.0}};
    }

    const Result<Placement> placement = isPlaced && options.tile.isEmpty()
                                            ? gdal::checkedPlacement(*own, converted.size, options.crs)
                                            : tilePlacement(path, options.tile, converted.size);
    if (!placement)
        return placement.problem();
    converted.placement = *placement;
    if (!options.encoding.isEmpty())
        return tileDecoding(file, options.encoding);
    const Result<std::optional<double>> unit = metresPerUnit(band, options.heightUnit);
    if (!unit)
        return unit.problem();
    if (const OGRSpatialReference* crs = file.GetSpatialRef();
        !*unit && crs && crs->IsProjected() && crs->GetLinearUnits() < 0.5)
        converted.warnings << asWarning(
            needs("height-unit",
                  Tr::tr("Its coordinates are in feet and its heights have no unit, so they were taken as metres."),
                  Tr::tr("If they are feet, import it again and say so.")));
    return Decoding{{band.GetScale() * unit->value_or(1.0)}, band.GetOffset() * unit->value_or(1.0), unit->has_value()};
}

Result<Grid> readStrip(GDALDataset& file, const Decoding& decoding, int first, int rows)
{
    Grid strip(file.GetRasterXSize(), rows);
    Grid band = strip;
    std::vector<double> sums(strip.values.size(), decoding.offset);
    for (std::size_t i = 0; i < decoding.weights.size(); ++i) {
        if (!gdal::read(*file.GetRasterBand(static_cast<int>(i) + 1), 0, first, band.columns, rows, band.values.data()))
            return gdal::damaged();
        for (std::size_t cell = 0; cell < sums.size(); ++cell)
            sums[cell] += band.values[cell] * decoding.weights[i];
    }
    for (std::size_t cell = 0; cell < sums.size(); ++cell) {
        const auto height = static_cast<float>(sums[cell]);
        // Such a value is a mark for "no data" that the file has not declared.
        const bool isMark = height < deepestGround || height == -9999.0F || height >= 32'767.0F;
        if (!isMark && height > highestGround && !decoding.isUnitKnown)
            return needs("height-unit",
                         Tr::tr("Its heights reach %1 and have no unit. No ground is that many metres high.")
                             .arg(std::lround(height)),
                         Tr::tr("Say which unit they have."));
        strip.values[cell] = isMark ? std::numeric_limits<float>::quiet_NaN() : height;
    }
    return strip;
}

GDALDatasetUniquePtr createPlaced(const QString& path, const Placement& placement, const glm::ivec2& size)
{
    GDALDatasetUniquePtr file = gdal::createHeights(path, size.x, size.y);
    if (!file)
        return file;
    gdal::setPlacement(*file, placement);
    if (placement.axes != glm::dmat2(1.0))
        file->GetRasterBand(1)->SetUnitType("m");
    return file;
}

bool writeStrip(GDALDataset* file, Grid& strip, int first)
{
    return file
           && file->GetRasterBand(1)->RasterIO(GF_Write, 0, first, strip.columns, strip.rows, strip.values.data(),
                                               strip.columns, strip.rows, GDT_Float32, 0, 0)
                  == CE_None
           && file->GetRasterBand(1)->FlushCache() == CE_None;
}

/// The cells of the first file's grid that all of the files take up.
Result<Box> commonCells(const std::vector<GDALDatasetUniquePtr>& files)
{
    constexpr int steps = 8;
    const Placement first = gdal::placementOf(*files.front()).value_or(Placement());
    Box cells;
    for (const GDALDatasetUniquePtr& file : files) {
        const Placement own = gdal::placementOf(*file).value_or(Placement());
        const Result<Projection> toFirst = Projection::between(own.crs, first.crs);
        if (!toFirst)
            return toFirst.problem();
        for (int i = 0; i < (steps + 1) * (steps + 1); ++i) {
            const Vec2 share = Vec2(glm::ivec2(i % (steps + 1), i / (steps + 1))) / double(steps);
            const Vec2 place = toFirst->forward(own.at(share * Vec2(file->GetRasterXSize(), file->GetRasterYSize())))
                                   .value_or(Vec2(1e12));
            cells.include(Vec3(glm::clamp(glm::inverse(first.axes) * (place - first.corner), -1e8, 1e8), 0.0));
        }
    }
    return Box{glm::floor(cells.low + 1e-4), glm::ceil(cells.high - 1e-4)};
}

} // namespace

bool isHeightsFile(const QString& path)
{
    return !gdal::driverOf(path).isEmpty() || isPointList(path);
}

Result<Converted> convertHeights(const QString& path, const ConversionOptions& options, const QString& target,
                                 const Progress& progress)
{
    const QString driver = gdal::driverOf(path);
    const bool isList = driver.isEmpty() || driver == "XYZ";
    const QTemporaryDir folder;
    const QString readable = isList ? folder.filePath("points.xyz") : path;
    if (const Status numeric =
            isList ? tidyPointList(path, readable) : (driver == "AAIGrid" ? checkTextGrid(path) : Status());
        !numeric)
        return numeric.problem();
    const gdal::Quiet quiet;
    const GDALDatasetUniquePtr file = gdal::open(readable, gdal::Origin::User);
    if (!file && isList)
        return Problem{Tr::tr("Its points do not lie on an even grid, row by row."),
                       Tr::tr("Sort them by y and then by x, or export the ground as a GeoTIFF.")};
    // A TIFF that is cut short may lose only its tags, which GDAL takes lightly.
    if (!file || QByteArray(CPLGetLastErrorMsg()).contains("IO error"))
        return gdal::damaged();
    Converted converted{.size = {file->GetRasterXSize(), file->GetRasterYSize()},
                        .credit = QString::fromUtf8(file->GetMetadataItem("TIFFTAG_COPYRIGHT"))};
    if (const Status fits = gdal::checkSize(converted.size.x, converted.size.y); !fits)
        return fits.problem();
    const Result<Decoding> decoding = interpret(*file, path, options, converted);
    if (!decoding)
        return decoding.problem();

    GDALDatasetUniquePtr written = createPlaced(target, converted.placement, converted.size);
    // These formats are stored by column, so each strip would read all of the file again.
    const bool isByColumn = QStringList{"USGSDEM", "DTED", "BT"}.contains(file->GetDriverName())
                            && qint64(converted.size.x) * converted.size.y < (qint64(1) << 25);
    const int rows = isByColumn ? converted.size.y : stripRows;
    for (int first = 0; first < converted.size.y; first += rows) {
        if (progress.isCancelled())
            return gdal::cancelled();
        progress.report(double(first) / converted.size.y);
        Result<Grid> strip = readStrip(*file, *decoding, first, std::min(rows, converted.size.y - first));
        if (!strip)
            return strip.problem();
        converted.voids += std::ranges::count_if(strip->values, [](float height) { return std::isnan(height); });
        CPLErrorReset();
        if (!writeStrip(written.get(), *strip, first))
            break;
    }
    if (const Status closed = gdal::close(std::move(written), target); !closed)
        return closed.problem();
    if (converted.voids == qint64(converted.size.x) * converted.size.y)
        return Problem{Tr::tr("None of its cells has a height."), Tr::tr("Choose a file that covers land.")};
    return converted;
}

Result<Converted> mosaic(const QStringList& paths, const QString& target, const Progress& progress)
{
    const gdal::Quiet quiet;
    std::vector<GDALDatasetUniquePtr> files;
    std::vector<GDALDatasetH> handles;
    for (const QString& path : paths) {
        if (!handles.emplace_back(files.emplace_back(gdal::open(path, gdal::Origin::Asset)).get()))
            return gdal::damaged();
    }
    const Result<Box> cells = commonCells(files);
    if (!cells)
        return cells.problem();
    Converted joined{gdal::placementOf(*files.front()).value_or(Placement()), cells->high - cells->low};
    joined.placement.corner = joined.placement.at(cells->low);
    if (!gdal::checkSize(joined.size.x, joined.size.y))
        return Problem{Tr::tr("The files lie too far apart to be joined."),
                       Tr::tr("Import only tiles that are next to each other.")};

    GDALDatasetUniquePtr written = createPlaced(target, joined.placement, joined.size);
    CPLStringList arguments(CSLTokenizeString("-r bilinear -et 0 -wm 128 -wo OPTIMIZE_SIZE=TRUE"));
    const std::unique_ptr<GDALWarpAppOptions, decltype(&GDALWarpAppOptionsFree)> options(
        GDALWarpAppOptionsNew(arguments.List(), nullptr), GDALWarpAppOptionsFree);
    const auto report = [](double fraction, const char* /*message*/, void* watcher) {
        static_cast<const Progress*>(watcher)->report(fraction);
        return static_cast<const Progress*>(watcher)->isCancelled() ? 0 : 1;
    };
    GDALWarpAppOptionsSetProgress(options.get(), report, const_cast<Progress*>(&progress));
    if (written
        && GDALWarp(nullptr, written.get(), static_cast<int>(handles.size()), handles.data(), options.get(), nullptr))
        CPLErrorReset();
    const Status closed = gdal::close(std::move(written), target);
    return closed ? Result(joined) : closed.problem();
}

Status writeHeights(const QString& path, const Placement& placement, const glm::ivec2& size, const QString& credit,
                    const RowSource& source, const Progress& progress)
{
    const gdal::Quiet quiet;
    const QTemporaryDir folder;
    const QString draft = folder.filePath("ground.tif");
    GDALDatasetUniquePtr file = createPlaced(draft, placement, size);
    if (file && !credit.isEmpty())
        file->SetMetadataItem("TIFFTAG_COPYRIGHT", qUtf8Printable(credit));
    for (int first = 0; first < size.y; first += stripRows) {
        if (progress.isCancelled())
            return gdal::cancelled();
        progress.report(double(first) / size.y);
        Grid strip(size.x, std::min(stripRows, size.y - first));
        for (int row = 0; row < strip.rows; ++row)
            source(first + row, std::span(&strip.at(0, row), size.x));
        if (!writeStrip(file.get(), strip, first))
            break;
    }
    if (Status closed = gdal::close(std::move(file), path); !closed)
        return closed;
    const Result<QByteArray> bytes = readFile(draft, qint64(2) << 30);
    return bytes ? writeFile(path, *bytes) : bytes.problem();
}

} // namespace ww
