#pragma once

#include "core/Worker.h"
#include "geo/Raster.h"

namespace ww {

/// What the user says of a file, where the file does not say or is wrong. Each is as typed, or empty.
/// A problem that one of them would mend names it as its `option`.
struct ConversionOptions {
    QString crs;
    QString heightUnit; ///< `m`, `ft` or `us-ft`.
    QString encoding;   ///< `terrarium` or `mapbox`, for heights in the colours of a web map's tile.
    QString tile;       ///< `Z/X/Y`. Without it, the end of the file's path is tried.
    /// The file is a grey picture with no place on Earth.
    bool isPicture = false;
};

struct Converted {
    /// A picture has no placement, and its values run from 0 to 1. Those of other files are metres.
    Placement placement;
    glm::ivec2 size{0};
    qint64 voids = 0;
    QString credit; ///< As the file gives it.
    Problems warnings;

    [[nodiscard]] bool isPicture() const { return placement.crs.isEmpty(); }
};

/// Whether the file's content is a grid that convertHeights() knows.
[[nodiscard]] bool isHeightsFile(const QString& path);

/// Writes a file's heights as the one kind of GeoTIFF that a scenario holds, a strip at a time. Problems name no file.
Result<Converted> convertHeights(const QString& path, const ConversionOptions& options, const QString& target,
                                 const Progress& progress = {});

/// Joins converted files that have a place into one, on the grid of the first. Where they overlap, the later wins.
Result<Converted> mosaic(const QStringList& paths, const QString& target, const Progress& progress = {});

/// Writes a GeoTIFF in metres, asking for each row in turn. The file is replaced in one step, or not at all.
using RowSource = std::function<void(int row, std::span<float> heights)>;
Status writeHeights(const QString& path, const Placement& placement, const glm::ivec2& size, const QString& credit,
                    const RowSource& source, const Progress& progress = {});

} // namespace ww
