#pragma once

#include "world/World.h"

namespace ww {

struct ExportRequest {
    Object options; ///< Its type is the Exporter.
    QString path;
    QStringList only;
    QByteArray picture;
};

/// Fails, with the first error, if the world has any. After a failure, or if it is cancelled, the disk is as it was.
Result<ExportSummary> exportWorld(const Registry& registry, const World& world, const ExportRequest& request,
                                  const ExportProgress& progress = {});

/// A package, a folder with the player, and the ground.
[[nodiscard]] QList<const Exporter*> builtinExporters();

} // namespace ww
