#pragma once

#include "core/Result.h"

namespace ww {

/// Says where a text file of heights has something else than numbers after its heading. GDAL would read that as 0 m.
Status checkTextGrid(const QString& path);

} // namespace ww
