#pragma once

#include "world/runs/RunFolder.h"

class QWidget;

namespace ww {

/// Asks for a folder of recordings, and shows them as one table that can be exported. Returns the path of the one that
/// the user wants to watch, if any.
[[nodiscard]] QString showClassResults(QWidget& parent, const RunFolder& ownRuns);

} // namespace ww
