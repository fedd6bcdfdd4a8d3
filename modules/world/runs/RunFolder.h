#pragma once

#include "world/runs/Run.h"

namespace ww {

/// The folder that a program's runs are recorded in.
struct RunFolder {
    QString path;
    int kept = 0; ///< If not 0, only so many of the newest recordings are kept.

    /// Where the player records, unless it is told otherwise.
    [[nodiscard]] static QString ofPlayer();
    /// Newest first.
    [[nodiscard]] QStringList recordings() const;
    /// A free path that says whose run of what it is. It makes the folder, and makes room.
    [[nodiscard]] QString pathFor(const Recording& recording) const;
    /// Writes a run's report beside its recording, or here if that cannot be done. Returns its path.
    Result<QString> writeReport(const Recording& recording, const QString& recordedAt) const;
    /// The same for a run that has to be read first.
    Result<QString> writeReport(const QString& recordedAt) const;
};

} // namespace ww
