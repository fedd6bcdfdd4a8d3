#include "geo/Gdal.h"

#include "core/Files.h"
#include "core/Tr.h"

#include <QDir>
#include <QRegularExpression>

#include <gdal_frmts.h>

#include <mutex>
#include <span>

namespace ww::gdal {
namespace {

/// None of these follows references, as VRT and WMS do. A plugin may register others, so each call names them.
const std::array userDrivers{"GTiff",
                             "PNG",
                             "JPEG",
                             "JP2OpenJPEG",
                             "DTED",
                             "SRTMHGT",
                             "AAIGrid",
                             "GRASSASCIIGrid",
                             "USGSDEM",
                             "GSAG",
                             "GSBG",
                             "GS7BG",
                             "BT",
                             "SAGA",
                             "HFA",
                             "HF2",
                             "SIGDEM",
                             "ENVI",
                             "EHdr",
                             "XYZ",
                             static_cast<const char*>(nullptr)};
void registerDrivers()
{
    static std::once_flag registered;
    std::call_once(registered, [] {
        // A .aux.xml file could name any other file as an overview.
        CPLSetConfigOption("GDAL_PAM_ENABLED", "NO");

        GDALSetCacheMax64(qint64(64) << 20);
        for (const auto add : {GDALRegister_GTiff,       GDALRegister_PNG,     GDALRegister_DTED,
                               GDALRegister_SRTMHGT,     GDALRegister_AAIGrid, GDALRegister_GRASSASCIIGrid,
                               GDALRegister_USGSDEM,     GDALRegister_GSAG,    GDALRegister_GSBG,
                               GDALRegister_GS7BG,       GDALRegister_BT,      GDALRegister_JPEG,
                               GDALRegister_JP2OpenJPEG, GDALRegister_SAGA,    GDALRegister_HFA,
                               GDALRegister_HF2,         GDALRegister_SIGDEM,  GDALRegister_ENVI,
                               GDALRegister_EHdr,        GDALRegister_XYZ})
            add();
    });
}

/// Some formats can keep their cells or their overviews in a file of any name, which GDAL opens only when it needs
/// them.
bool leadsElsewhere(GDALDataset& dataset, const QFileInfo& file)
{
    if (dataset.GetMetadataItem("OVERVIEW_FILE", "OVERVIEWS"))
        return true;
    QFile imagine(file.filePath());
    if (QByteArray(dataset.GetDriverName()) != "HFA" || !imagine.open(QIODevice::ReadOnly))
        return false;
    const QByteArrayView bytes(imagine.map(0, imagine.size()), imagine.size());
    return bytes.isNull() || bytes.contains("ExternalRasterDMS");
}

Problem needsCrs(const QString& cause, const QString& mend)
{
    return {.cause = cause, .mend = mend, .option = "crs"};
}

Result<QString> crsFromCode(const QString& typed)
{
    // Only a code is accepted, because a PROJ string can name other files.
    static const QRegularExpression code(R"(^\s*(?:([A-Za-z]+)\s*[: ]\s*)?(\d+)\s*$)");
    const QRegularExpressionMatch match = code.match(typed);
    if (!match.hasMatch())
        return needsCrs(Tr::tr("“%1” is not the code of a coordinate system.").arg(typed),
                        Tr::tr("Give its EPSG code, such as EPSG:32632."));
    return (match.captured(1).isEmpty() ? "EPSG" : match.captured(1).toUpper()) + ':' + match.captured(2);
}

CPLStringList companionsOf(const QFileInfo& file, Origin origin)
{
    const QStringList suffixes{"prj", "hdr", "tfw", "tifw", "pgw", "pngw", "jgw", "jpgw", "j2w", "wld", "sgrd"};
    CPLStringList names;
    names.AddString(qUtf8Printable(file.fileName()));
    for (const QFileInfo& other : origin == Origin::User ? file.dir().entryInfoList(QDir::Files) : QFileInfoList()) {
        if (other.completeBaseName() == file.completeBaseName()
            && suffixes.contains(other.suffix(), Qt::CaseInsensitive))
            names.AddString(qUtf8Printable(other.fileName()));
    }
    return names;
}

} // namespace

QString driverOf(const QString& path)
{
    registerDrivers();
    const Quiet quiet;
    const QFileInfo file(path);
    GDALDriverH driver = file.isFile()
                             ? GDALIdentifyDriverEx(qUtf8Printable(file.absoluteFilePath()), GDAL_OF_RASTER,
                                                    userDrivers.data(), companionsOf(file, Origin::User).List())
                             : nullptr;
    return driver ? GDALGetDriverShortName(driver) : QString();
}

GDALDatasetUniquePtr open(const QString& path, Origin origin)
{
    registerDrivers();
    const QFileInfo file(path);
    const std::array<const char*, 2> tiff{"GTiff", nullptr};
    GDALDatasetUniquePtr dataset(GDALDataset::Open(
        qUtf8Printable(file.absoluteFilePath()), GDAL_OF_RASTER | GDAL_OF_VERBOSE_ERROR,
        origin == Origin::Asset ? tiff.data() : userDrivers.data(), nullptr, companionsOf(file, origin).List()));
    if (dataset && leadsElsewhere(*dataset, file)) {
        CPLError(CE_Failure, CPLE_NotSupported, "%s",
                 qUtf8Printable(Tr::tr("it refers to other files; a plain GeoTIFF would not")));
        return nullptr;
    }
    return dataset && dataset->GetRasterCount() > 0 ? std::move(dataset) : nullptr;
}

GDALDatasetUniquePtr createHeights(const QString& path, int columns, int rows)
{
    registerDrivers();
    const std::array<const char*, 6> options{"TILED=YES", "COMPRESS=DEFLATE", "PREDICTOR=3",
                                             "ZLEVEL=3",  "BIGTIFF=IF_SAFER", nullptr};
    GDALDatasetUniquePtr dataset(GDALDataset::FromHandle(GDALCreate(GDALGetDriverByName("GTiff"),
                                                                    qUtf8Printable(QFileInfo(path).absoluteFilePath()),
                                                                    columns, rows, 1, GDT_Float32, options.data())));
    if (dataset)
        dataset->GetRasterBand(1)->SetNoDataValue(std::numeric_limits<double>::quiet_NaN());
    return dataset;
}

Status close(GDALDatasetUniquePtr dataset, const QString& path)
{
    const bool wasOpen = dataset != nullptr;
    dataset.reset();
    if (!wasOpen || CPLGetLastErrorType() >= CE_Failure)
        return cannotWrite(path, QString::fromUtf8(CPLGetLastErrorMsg()).section(':', -1).trimmed());
    return {};
}

std::optional<Placement> placementOf(GDALDataset& file)
{
    std::array<double, 6> t{};
    if (file.GetGeoTransform(t.data()) != CE_None || !std::isnormal(t[1] * t[5] - t[2] * t[4]))
        return std::nullopt;
    return Placement{QString::fromUtf8(file.GetProjectionRef()), {t[0], t[3]}, {t[1], t[4], t[2], t[5]}};
}

Result<Placement> checkedPlacement(Placement placement, const glm::ivec2& size, const QString& typedCrs)
{
    const Result<QString> crs = typedCrs.isEmpty() ? placement.crs : crsFromCode(typedCrs);
    if (!crs)
        return crs.problem();
    if (crs->isEmpty())
        return needsCrs(Tr::tr("The file does not name its coordinate system."),
                        Tr::tr("Give its EPSG code, such as EPSG:4326 for degrees."));
    placement.crs = *crs;
    const Result<LonLat> centre = placement.lonLatAt(Vec2(size) / 2.0);
    if (!centre)
        return needsCrs(centre.problem().cause, centre.problem().mend);
    return placement;
}

void setPlacement(GDALDataset& file, const Placement& placement)
{
    std::array transform{placement.corner.x, placement.axes[0].x, placement.axes[1].x,
                         placement.corner.y, placement.axes[0].y, placement.axes[1].y};
    if (placement.axes != glm::dmat2(1.0))
        file.SetGeoTransform(transform.data());
    if (OGRSpatialReference crs; !placement.crs.isEmpty()
                                 && crs.SetFromUserInput(qUtf8Printable(placement.crs),
                                                         OGRSpatialReference::SET_FROM_USER_INPUT_LIMITATIONS_get())
                                        == OGRERR_NONE)
        file.SetSpatialRef(&crs);
}

Problem cancelled()
{
    return {Tr::tr("It was cancelled.")};
}

Problem damaged()
{
    // GDAL's messages start with the path, which may be that of a temporary copy.
    const QString reason = QString::fromUtf8(CPLGetLastErrorMsg()).section(':', -1).section('/', -1).trimmed();
    return {Tr::tr("It cannot be read to its end (%1).").arg(reason),
            Tr::tr("It may be cut short or damaged: download or export it again.")};
}

Status checkSize(int columns, int rows)
{
    if (qint64(columns) * rows <= Raster::maxCells && std::max(columns, rows) <= Raster::maxSide)
        return {};
    return Problem{Tr::tr("It has %1 by %2 cells, and the limit is %3 million, with %4 along a side.")
                       .arg(columns)
                       .arg(rows)
                       .arg(Raster::maxCells / 1'000'000)
                       .arg(Raster::maxSide),
                   Tr::tr("Cut out the area that you need.")};
}

bool read(GDALRasterBand& band, int column, int row, int columns, int rows, float* values)
{
    if (band.RasterIO(GF_Read, column, row, columns, rows, values, columns, rows, GDT_Float32, 0, 0) != CE_None)
        return false;
    int hasNoData = 0;
    const auto noData = static_cast<float>(band.GetNoDataValue(&hasNoData));
    for (float& value : std::span(values, std::size_t(columns) * rows)) {
        if ((hasNoData != 0 && value == noData) || std::isinf(value))
            value = std::numeric_limits<float>::quiet_NaN();
    }
    return true;
}

} // namespace ww::gdal
