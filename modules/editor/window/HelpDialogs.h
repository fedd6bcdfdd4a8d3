#pragma once

#include <QStringList>

class QWidget;

namespace ww {

class Controls;

/// The pages of docs/, from the tutorial on, in a window that can stay open beside the work.
/// With the key of a type, it opens where most is said of that.
void showManual(QWidget& parent, const QString& topic = {});
/// What the mouse does, and the keys that no menu shows.
void showKeys(QWidget& parent, const Controls& controls);
void showAbout(QWidget& parent, const QStringList& plugins);

} // namespace ww
