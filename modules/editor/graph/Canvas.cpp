#include "editor/graph/Canvas.h"

#include "play/shell/QuickView.h"
#include "play/shell/Theme.h"

#include <QGuiApplication>
#include <QLayout>
#include <QToolBar>
#include <QToolTip>

namespace ww {

Canvas::Canvas(const QString& file, CanvasModel& model, Owner owner, QWidget* parent)
    : QQuickWidget(parent)
    , m_model(model)
    , m_owner(std::move(owner))
{
    QSurfaceFormat smooth = format();
    smooth.setSamples(4);
    setFormat(smooth);
    setMinimumSize(200, 60);
    setContextMenuPolicy(Qt::PreventContextMenu);
    followTheme();
    showQml(*this, file, "graph", model);
    // A node that is added out of sight, as by an import, is brought into it.
    connect(&model, &CanvasModel::modelReset, this, [this] {
        const QRectF all = m_model.extent();
        if (m_fitsAll
            && !QRectF(rect()).contains(QRectF(m_model.toPixel(all.topLeft()), m_model.toPixel(all.bottomRight()))))
            fit();
    });
}

void Canvas::fit()
{
    m_model.fit(QRectF(rect()).adjusted(16, 8, -16, -8));
    m_fitsAll = true;
}

void Canvas::reveal(const QPointF& point)
{
    if (!QRectF(rect()).contains(m_model.toPixel(point)))
        m_model.pan(QRectF(rect()).center() - m_model.toPixel(point));
}

QToolBar* Canvas::makeBar(const QString& objectName)
{
    auto* bar = new QToolBar;
    bar->setObjectName(objectName);
    bar->setOrientation(Qt::Vertical);
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return bar;
}

QAction* Canvas::addCommand(QWidget& panel, QToolBar& bar, const QString& name, const QString& text, Qt::Key key,
                            const QString& tip, const std::function<void()>& run)
{
    QAction* action = bar.addAction(icon(name), text, &panel, run);
    action->setShortcut(key);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setObjectName("node_" + name);
    action->setStatusTip(tip);
    panel.addAction(action);
    bar.widgetForAction(action)->setObjectName(name);
    bar.widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    bar.layout()->setAlignment(bar.widgetForAction(action), Qt::AlignLeft);
    return action;
}

bool Canvas::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        hover(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        if (const GesturePtr gesture = std::move(m_gesture))
            gesture->finish();
        endGesture();
        return true;
    case QEvent::Wheel: {
        const auto* wheel = static_cast<QWheelEvent*>(event);
        m_fitsAll = false;
        m_model.zoomAt(wheel->position(), std::pow(1.15, wheel->angleDelta().y() / 120.0));
        return true;
    }
    case QEvent::ShortcutOverride:
        event->setAccepted(m_gesture != nullptr);
        return true;
    case QEvent::KeyPress:
        if (takeKey(*static_cast<QKeyEvent*>(event)))
            return true;
        break;
    case QEvent::FocusOut:
        endGesture();
        break;
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString tip = m_owner.tipAt ? m_owner.tipAt(toVector(help->pos())) : QString();
        QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : literalTip(tip), this);
        return true;
    }
    case QEvent::Resize:
        if (m_fitsAll)
            fit();
        break;
    case QEvent::PaletteChange:
    case QEvent::StyleChange:
        followTheme();
        break;
    default:
        break;
    }
    return QQuickWidget::event(event);
}

void Canvas::followTheme()
{
    m_model.setDark(QGuiApplication::palette().window().color().lightness() < 128);
}

bool Canvas::takeKey(const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Escape)
        endGesture();
    else if (!m_gesture && (event.key() == Qt::Key_Plus || event.key() == Qt::Key_Minus))
        m_model.zoomAt(QRectF(rect()).center(), event.key() == Qt::Key_Plus ? 1.25 : 0.8);
    else if (!m_gesture)
        return m_owner.takeKey && m_owner.takeKey(event);
    return true;
}

void Canvas::press(const QMouseEvent& event)
{
    endGesture();
    const Pointer pointer{toVector(event.position()), event.modifiers(), event.type() == QEvent::MouseButtonDblClick};
    if (m_owner.press && event.button() == Qt::LeftButton && !event.modifiers().testFlag(Qt::AltModifier)) {
        m_gesture = m_owner.press(pointer);
        return;
    }
    m_gesture = std::make_unique<Gesture>(pointer);
    m_gesture->onDrag = [this, last = pointer.position](const Pointer& now) mutable {
        m_fitsAll = false;
        m_model.pan(toPoint(now.position - std::exchange(last, now.position)));
    };
    if (m_owner.showMenu && event.button() == Qt::RightButton)
        m_gesture->onClick = [this, pixel = event.position()] { m_owner.showMenu(pixel); };
}

void Canvas::hover(const QMouseEvent& event)
{
    const Pointer pointer{toVector(event.position()), event.modifiers()};
    if (m_gesture)
        m_gesture->move(pointer);
    else if (m_owner.cursorAt)
        setCursor(m_owner.cursorAt(pointer.position));
}

void Canvas::endGesture()
{
    m_gesture.reset();
    m_model.showGesture({}, {});
}

} // namespace ww
