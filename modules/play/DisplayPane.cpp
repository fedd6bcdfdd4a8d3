#include "play/DisplayPane.h"

#include "play/shell/QuickView.h"

#include <QGuiApplication>
#include <QScreen>

namespace ww {

DisplayPane::DisplayPane(Drive& drive, QWidget& viewport) : m_drive(drive), m_viewport(viewport)
{
    viewport.installEventFilter(this);
    // Later, because the key may have come through the very window that is to go.
    connect(&drive.router(), &InputRouter::acted, this, [this](const Action& action, double value) {
        if (value > 0.0 && action.name.startsWith("display.") && !m_drive.display().isEmpty())
            QMetaObject::invokeMethod(
                this, [this, asWindow = action.name == "display.window"] { toggle(asWindow); }, Qt::QueuedConnection);
    });
}

DisplayPane::~DisplayPane() = default;

bool DisplayPane::isActive() const
{
    return m_view && m_view->isActiveWindow();
}

void DisplayPane::toggle(bool asWindow)
{
    const bool wasSo = m_view && m_view->isVisible() && m_view->isWindow() == asWindow;
    m_view.reset();
    if (wasSo)
        return;
    m_view = std::make_unique<QQuickWidget>(asWindow ? nullptr : m_viewport.parentWidget());
    m_view->setObjectName("display");
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->installEventFilter(this);
    showQml(*m_view, "Waywright/Play/DisplayFrame.qml", "drive", m_drive);
    if (asWindow) {
        m_view->setWindowTitle(tr("Display", "noun"));
        m_view->setAttribute(Qt::WA_ShowWithoutActivating);
        m_view->setAttribute(Qt::WA_QuitOnClose, false);
        m_view->resize(900, 340);
        if (const QList<QScreen*> screens = QGuiApplication::screens(); screens.size() > 1)
            m_view->setGeometry((screens[0] == m_viewport.screen() ? screens[1] : screens[0])
                                    ->availableGeometry()
                                    .adjusted(20, 40, -20, -20));
    }
    place();
    m_view->show();
}

void DisplayPane::place()
{
    if (!m_view || m_view->isWindow())
        return;
    // It stands in a corner, so that the track ahead stays in sight wherever there is room for both.
    // What is chased fills the lower middle of the view.
    if (const Viewpoint viewpoint = m_drive.run().viewpoint(0.0); viewpoint.clings) {
        const int width = m_viewport.width() * 3 / 5;
        m_view->setGeometry(m_viewport.geometry().right() + 1 - width, m_viewport.y(), width,
                            std::min(m_viewport.height() / 3, width / 4));
        return;
    }
    const int height = std::min(m_viewport.height() * 3 / 4, m_viewport.width() / 5);
    m_view->setGeometry(m_viewport.x(), m_viewport.geometry().bottom() + 1 - height, height * 12 / 5, height);
}

bool DisplayPane::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &m_viewport && event->type() == QEvent::Resize)
        place();
    return watched != &m_viewport && (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease)
           && QCoreApplication::sendEvent(&m_viewport, event);
}

} // namespace ww
