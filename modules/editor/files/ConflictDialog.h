#pragma once

#include "document/text/TextFormat.h"

class QWidget;

namespace ww {

/// Where conflicts come from.
struct ConflictOrigin {
    QString ours; ///< What the two sides are called.
    QString theirs;
    /// Asked every so often. Once it says yes the dialog closes, as if it had been cancelled.
    std::function<bool()> isOutdated;
};

/// Offers ours or theirs for each conflict that is marked. Without any, it shows nothing. It changes nothing on disk,
/// and gives nothing if the user gives up. Sides without a name are those of the git merge that `folder` is in.
[[nodiscard]] std::optional<TextFiles> resolveConflicts(QWidget& parent, const Schema& schema, const TextFiles& files,
                                                        const QString& folder, ConflictOrigin origin);

} // namespace ww
