#include "editor/window/FittingBar.h"

#include <QLayout>
#include <QToolButton>

namespace ww {

void FittingBar::add(QAction* action, Caption caption)
{
    addAction(action);
    if (caption != Caption::None)
        m_captioned.insert(caption, static_cast<QToolButton*>(widgetForAction(action)));
}

void FittingBar::resizeEvent(QResizeEvent* event)
{
    for (QToolButton* button : std::as_const(m_captioned))
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (QToolButton* button : std::as_const(m_captioned)) {
        layout()->invalidate();
        if (sizeHint().width() <= width())
            break;
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
    QToolBar::resizeEvent(event);
}

} // namespace ww
