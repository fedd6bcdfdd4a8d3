#pragma once

#include <QWidget>

namespace ww {

/// All that Tab stops at in a widget, in the order of its layouts, and nothing from a dock behind another's tab. Qt's
/// own order is that in which widgets were made, which a sheet that rebuilds its parts soon scrambles.
[[nodiscard]] QWidgetList tabStopsIn(QWidget& root);

/// Gives the keyboard to the stop after the one that has it, or before. False if there is no stop.
bool moveAlongTabStops(QWidget& window, bool isForward);

} // namespace ww
