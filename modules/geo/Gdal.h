#pragma once

#include "geo/Raster.h"

#include <gdal_priv.h>

/// What the geo module's own sources share. Nothing else includes GDAL.
namespace ww::gdal {

/// Keeps GDAL's messages off the terminal for as long as it lives, on this thread.
struct Quiet : CPLErrorHandlerPusher {
    Quiet() : CPLErrorHandlerPusher(CPLQuietErrorHandler) { CPLErrorReset(); }
};

/// Whose file it is decides what GDAL may touch. Neither kind can lead it to the network or to another folder.
enum class Origin {
    Asset, ///< A GeoTIFF, and nothing beside it.
    User   ///< Any format that holds its own data, with the header and placement files of the same name.
};

/// The name of the driver for a user's file; empty if none knows it.
[[nodiscard]] QString driverOf(const QString& path);
/// Null if it cannot be opened.
[[nodiscard]] GDALDatasetUniquePtr open(const QString& path, Origin origin);
/// One band of floats, tiled and compressed, in which NaN is a void. Null if it cannot be made.
[[nodiscard]] GDALDatasetUniquePtr createHeights(const QString& path, int columns, int rows);
/// Writes what is still in memory, and closes. Fails if anything since the last Quiet has.
Status close(GDALDatasetUniquePtr dataset, const QString& path);

/// Nothing if the file has no usable grid. Its coordinate system may still be empty.
[[nodiscard]] std::optional<Placement> placementOf(GDALDataset& file);

/// With the coordinate system that the user has typed, if any. A problem names the option `crs`.
Result<Placement> checkedPlacement(Placement placement, const glm::ivec2& size, const QString& typedCrs);
void setPlacement(GDALDataset& file, const Placement& placement);

[[nodiscard]] Problem cancelled();
/// The problem of a file that GDAL has just failed to read.
[[nodiscard]] Problem damaged();
Status checkSize(int columns, int rows);
/// Reads a rectangle of a band, with NaN where it has no data.
[[nodiscard]] bool read(GDALRasterBand& band, int column, int row, int columns, int rows, float* values);

} // namespace ww::gdal
