#pragma once

#include "core/Worker.h"
#include "geo/Projection.h"

#include <vector>

namespace ww {

/// What the user says of a file, where the file does not say or is wrong.
struct RasterOptions {
    QString crs;
    std::optional<double> metresPerUnit;
};

/// A grid of heights in metres, without voids, and where it lies.
struct Raster {
    static constexpr qint64 maxCells = 100'000'000;

    int columns = 0;
    int rows = 0;
    std::vector<float> heights; ///< Row by row.
    QString crs;
    Vec2 corner{0.0};     ///< The outer corner of the first cell, in `crs`.
    glm::dmat2 axes{1.0}; ///< What one column and one row add to it.
    LonLat centre;
    qint64 filledVoids = 0;

    /// The smooth surface through the cells' values. Cell centres are at whole numbers; the edge values continue.
    [[nodiscard]] double interpolate(const Vec2& cell) const;
};

/// Whether the first bytes of a file are those of a TIFF.
[[nodiscard]] bool looksLikeTiff(const QByteArray& head);

/// Reads the whole of a GeoTIFF, and no other file. Voids are filled from around them. Problems name no file.
Result<Raster> readGeoTiff(const QString& path, const RasterOptions& options, const Progress& progress = {});

} // namespace ww
