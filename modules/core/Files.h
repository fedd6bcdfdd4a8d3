#pragma once

#include "core/Result.h"

#include <QByteArray>

namespace ww {

/// The whole of a file. One larger than `limit` bytes is refused unread.
Result<QByteArray> readFile(const QString& path, qint64 limit);
/// Up to `count` bytes from the start of a file.
Result<QByteArray> readFileStart(const QString& path, qint64 count);
/// Replaces the file in one step, or leaves it as it was.
Status writeFile(const QString& path, const QByteArray& bytes);
/// False if either cannot be read.
[[nodiscard]] bool haveSameBytes(const QString& path, const QString& otherPath);

/// The problem of a failed write, with the system's `reason`.
[[nodiscard]] Problem cannotWrite(const QString& path, const QString& reason);
/// A user's text as a name that every system allows for a file.
[[nodiscard]] QString fileNameFor(const QString& text);

/// Whether a relative path with forward slashes stays inside its folder on every system.
[[nodiscard]] bool staysInside(const QString& relativePath);

} // namespace ww
