#pragma once

#include <QStringList>

class QWidget;

namespace ww {

class Controls;

/// The pages of docs/, from the tutorial on, in a window that can stay open beside the work.
void showManual(QWidget& parent);
/// What the mouse does, and the keys that no menu shows.
void showKeys(QWidget& parent, const Controls& controls);
void showAbout(QWidget& parent, const QStringList& plugins);

} // namespace ww
