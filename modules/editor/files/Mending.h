#pragma once

#include "document/text/TextFormat.h"

class QWidget;

/// Dialogs that make a scenario's text readable. They change nothing on disk, and give nothing if the user gives up.
namespace ww {

/// What the two sides of a conflict are called.
struct SideNames {
    QString ours;
    QString theirs;
};

/// Offers ours or theirs for each conflict that is marked. Without any, it shows nothing.
[[nodiscard]] std::optional<TextFiles> resolveConflicts(QWidget& parent, const Schema& schema, const TextFiles& files,
                                                        const SideNames& names);

/// That for git's conflicts, and then shows each line that cannot be read, to be corrected.
[[nodiscard]] std::optional<TextFiles> mendTexts(QWidget& parent, const Schema& schema, const TextFiles& broken);

/// Whether mendTexts() can do anything about a problem of reading.
[[nodiscard]] bool isMendable(const Problem& problem);

} // namespace ww
