#include "play/shell/WindowSize.h"

#include <QScreen>
#include <QWidget>

namespace ww {

void sizeToScreen(QWidget& window, const QSize& preferred)
{
    const QSize room = window.screen()->availableSize() - QSize(16, 48);
    window.resize(preferred.boundedTo(room));
    if (window.size() != preferred)
        window.setWindowState(Qt::WindowMaximized);
}

} // namespace ww
