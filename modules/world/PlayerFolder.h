#pragma once

#include "world/World.h"

namespace ww {

/// Where a player finds the packages that came with it.
[[nodiscard]] QString bundledScenarioFolder();

/// Writes a new folder with this installation's player, its plugins and a world's package. It starts on any machine
/// that has the same system packages. On failure nothing is left.
Status exportPlayerFolder(const Registry& registry, const World& world, const QString& path,
                          const QByteArray& picture = {}, const Progress& progress = {});

} // namespace ww
