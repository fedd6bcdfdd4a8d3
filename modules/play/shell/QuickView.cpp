#include "play/shell/QuickView.h"

#include <QQmlComponent>
#include <QQmlEngine>

namespace ww {

void showQml(QQuickWidget& view, const QString& file, const char* property, QObject& subject)
{
    const QUrl url("qrc:/qml/" + file);
    view.engine()->addImportPath(":/qml");
    view.setResizeMode(QQuickWidget::SizeRootObjectToView);
    QQmlEngine::setObjectOwnership(&subject, QQmlEngine::CppOwnership);
    // QQuickWidget has no initial properties of its own before Qt 6.9.
    auto* component = new QQmlComponent(view.engine(), url, &view);
    view.setContent(url, component,
                    component->createWithInitialProperties({{property, QVariant::fromValue(&subject)}}));
}

} // namespace ww
