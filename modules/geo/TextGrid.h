#pragma once

#include "core/Result.h"

namespace ww {

/// Says where a text file of heights has something else than numbers after its heading. GDAL would read that as 0 m.
Status checkTextGrid(const QString& path);

/// Whether a text file lists points, as a spreadsheet may have saved them: with a title, quotes or empty rows.
[[nodiscard]] bool isPointList(const QString& path);
/// Writes such a list as GDAL reads it, or says which line is wrong.
Status tidyPointList(const QString& path, const QString& target);

} // namespace ww
