#pragma once

#include "core/Worker.h"
#include "document/Document.h"
#include "document/Schema.h"

namespace ww {

inline constexpr auto packageSuffix = "waypack";

/// Writes one zip file with the scenario's text, the assets that it uses, and a list of the `plugins` that it needs.
/// The same scenario always gives the same bytes.
Status writePackage(const QString& path, const Document& document, const QStringList& plugins,
                    const Progress& progress = {});

/// Fails if the package needs a plugin that is not among `plugins`. Its assets are unpacked to a temporary folder,
/// which lasts as long as a document refers to them.
Result<Document> readPackage(const QString& path, const Schema& schema, const QStringList& plugins,
                             const Progress& progress = {});

} // namespace ww
