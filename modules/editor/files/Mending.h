#pragma once

#include "editor/files/ConflictDialog.h"

namespace ww {

/// Makes a scenario's text readable: resolveConflicts(), and then each line that cannot be read is shown, to be
/// corrected. It changes nothing on disk, and gives nothing if the user gives up.
[[nodiscard]] std::optional<TextFiles> mendTexts(QWidget& parent, const Schema& schema, const TextFiles& broken,
                                                 const QString& folder, const ConflictOrigin& origin);

/// Whether mendTexts() can do anything about a problem of reading.
[[nodiscard]] bool isMendable(const Problem& problem);

} // namespace ww
