#include "geo/Gdal.h"

#include "core/Files.h"
#include "core/Tr.h"

#include <QDir>

#include <gdal_frmts.h>

#include <mutex>
#include <span>

namespace ww::gdal {
namespace {

/// None of these follows references, as VRT and WMS do. A plugin may register others, so each call names them.
constexpr std::array<const char*, 14> userDrivers{"GTiff",   "PNG",  "DTED", "SRTMHGT", "AAIGrid", "GRASSASCIIGrid",
                                                  "USGSDEM", "GSAG", "GSBG", "GS7BG",   "BT",      "EHdr",
                                                  "XYZ",     nullptr};
void registerDrivers()
{
    static std::once_flag registered;
    std::call_once(registered, [] {
        // A .aux.xml file could name any other file as an overview.
        CPLSetConfigOption("GDAL_PAM_ENABLED", "NO");

        GDALSetCacheMax64(qint64(64) << 20);
        for (const auto add :
             {GDALRegister_GTiff, GDALRegister_PNG, GDALRegister_DTED, GDALRegister_SRTMHGT, GDALRegister_AAIGrid,
              GDALRegister_GRASSASCIIGrid, GDALRegister_USGSDEM, GDALRegister_GSAG, GDALRegister_GSBG,
              GDALRegister_GS7BG, GDALRegister_BT, GDALRegister_EHdr, GDALRegister_XYZ})
            add();
    });
}

CPLStringList companionsOf(const QFileInfo& file, Origin origin)
{
    const QStringList suffixes{"prj", "hdr", "tfw", "tifw", "pgw", "pngw", "wld"};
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
