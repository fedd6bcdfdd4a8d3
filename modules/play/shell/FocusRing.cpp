#include "play/shell/FocusRing.h"

#include <QApplication>
#include <QFocusEvent>

namespace ww {

FocusRing::FocusRing(QApplication& application) : QObject(&application)
{
    application.installEventFilter(this);
}

bool FocusRing::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn && watched->isWidgetType()) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        m_isShown = m_isShown || reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
        frame(m_isShown ? QApplication::focusWidget() : nullptr);
    } else if (event->type() == QEvent::MouseButtonPress && event->spontaneous() && std::exchange(m_isShown, false)) {
        frame(nullptr);
    }
    return false;
}

void FocusRing::frame(QWidget* widget)
{
    if (m_frame && m_frame->widget() == widget)
        return;
    if (m_frame) {
        m_frame->setWidget(nullptr);
        m_frame->deleteLater();
        m_frame.clear();
    }
    if (widget && !widget->isWindow()) {
        m_frame = new QFocusFrame(widget->window());
        m_frame->setWidget(widget);
    }
}

} // namespace ww
