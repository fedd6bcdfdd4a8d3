#pragma once

#include "input/Actions.h"

class QAction;

namespace ww {

class Controls;

/// Lets the user change the shortcuts of some menu or button actions, and keeps their tool tips true. `map` gets an
/// action for each, named by its own key and the QAction's object name.
void addShortcuts(Controls& controls, ActionMap map, const QList<QAction*>& actions);

} // namespace ww
