#pragma once

#include <QStringList>

class QWidget;

namespace ww {

/// What the mouse does, and the keys that no menu shows.
void showControls(QWidget& parent);
void showAbout(QWidget& parent, const QStringList& plugins);

} // namespace ww
