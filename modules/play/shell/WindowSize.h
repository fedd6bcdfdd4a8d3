#pragma once

#include <QSize>

class QWidget;

namespace ww {

/// Gives a new window its preferred size, or maximises it on a screen that has no room for that and a frame.
void sizeToScreen(QWidget& window, const QSize& preferred);

} // namespace ww
