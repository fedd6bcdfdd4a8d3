#pragma once

#include <QQuickWidget>

namespace ww {

/// Fills a view with an embedded QML file, whose required `property` gets `subject`. The subject must outlive the view.
void showQml(QQuickWidget& view, const QString& file, const char* property, QObject& subject);

} // namespace ww
