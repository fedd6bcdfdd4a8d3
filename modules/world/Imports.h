#pragma once

#include "extension/Registry.h"

namespace ww {

struct Imported {
    Document document;
    Problems warnings;
};

/// Gives each file to every importer that recognises its content. If any fails, nothing is imported.
Result<Imported> importFiles(const Registry& registry, const Document& document, const QStringList& paths,
                             const QMap<QString, QString>& options = {}, const Progress& progress = {},
                             const Vec2& focus = Vec2(0.0));

} // namespace ww
