#pragma once

#include "core/Format.h"
#include "core/Worker.h"
#include "document/Document.h"
#include "document/Schema.h"

class QDir;

namespace ww {

inline constexpr auto packageSuffix = "waypack";

/// Its steps change the unpacked folder. The scenario in it has a format of its own.
[[nodiscard]] const Format<QDir>& packageFormat();

/// Writes one zip file with the scenario's text, the assets that it uses, their checksums, and a list of the `plugins`
/// that it needs. `picture` is a JPEG for the player's menu. The same input always gives the same bytes.
Status writePackage(const QString& path, const Document& document, const QStringList& plugins,
                    const Progress& progress = {}, const QByteArray& picture = {});

/// Fails if the package needs a plugin that is not among `plugins`, or holds anything that its checksums do not vouch
/// for. Its assets are unpacked to a temporary folder, which lasts as long as a document refers to them.
Result<Document> readPackage(const QString& path, const Schema& schema, const QStringList& plugins,
                             const Progress& progress = {});

/// What a menu shows of a package.
struct PackageCover {
    QString title;
    QString description;
    QByteArray picture; ///< May be empty.
};
/// Quick, because it unpacks and verifies nothing else.
Result<PackageCover> readPackageCover(const QString& path);

} // namespace ww
