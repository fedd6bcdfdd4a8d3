#pragma once

#include "core/Result.h"
#include "core/Worker.h"

#include <QMap>

namespace ww {

/// A file to pack: its bytes, or else the path to stream them from.
struct ZipEntry {
    QByteArray bytes;
    QString path;
};

/// Writes the entries in the order of their names and with no times or owners, so the same entries always give the
/// same bytes. The file is replaced in one step, or not at all.
Status writeZip(const QString& path, const QMap<QString, ZipEntry>& entries, const Progress& progress);

inline constexpr qint64 maxUnpackedBytes = qint64(4) << 30;
inline constexpr int maxZipEntries = 10'000;

/// Unpacks into an empty folder. Refuses an entry that is not a plain file within it, and anything past the limits.
/// If `only` has names, all others are passed over.
Status extractZip(const QString& path, const QString& folder, const Progress& progress, const QStringList& only = {});

} // namespace ww
