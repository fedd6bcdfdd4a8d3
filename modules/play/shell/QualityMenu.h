#pragma once

#include "render/Quality.h"

class QMenu;

namespace ww {

class Viewport;

[[nodiscard]] Quality savedQuality();
/// Sets it, and remembers it.
void chooseQuality(Viewport& viewport, Quality quality);

/// Adds a submenu that sets the viewport's quality and remembers it, and applies what was remembered.
void addQualityMenu(QMenu& parent, Viewport& viewport);

} // namespace ww
