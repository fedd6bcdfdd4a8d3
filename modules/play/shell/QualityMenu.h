#pragma once

class QMenu;

namespace ww {

class Viewport;

/// Adds a submenu that sets the viewport's quality and remembers it, and applies what was remembered.
void addQualityMenu(QMenu& parent, Viewport& viewport);

} // namespace ww
