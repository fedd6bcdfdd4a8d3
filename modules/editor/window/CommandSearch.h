#pragma once

class QMainWindow;

namespace ww {

/// Pops up a search of all that a window's menus can do now.
void showCommandSearch(QMainWindow& window);

} // namespace ww
