#include "editor/window/TabOrder.h"

#include <QDockWidget>
#include <QLayout>

namespace ww {
namespace {

void addLaidOut(const QLayout& layout, QWidgetList& widgets)
{
    for (int index = 0; QLayoutItem* item = layout.itemAt(index); ++index) {
        if (item->layout())
            addLaidOut(*item->layout(), widgets);
        else if (item->widget())
            widgets << item->widget();
    }
}

/// `also` is listed even if it is no stop.
void addStops(QWidget& widget, const QWidget* also, QWidgetList& stops)
{
    if (&widget == also || ((widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy()))
        stops << &widget;
    QWidgetList children;
    if (widget.layout())
        addLaidOut(*widget.layout(), children);
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!children.contains(child))
            children << child;
    }
    for (QWidget* child : std::as_const(children)) {
        const bool isBehind = qobject_cast<QDockWidget*>(child) && !child->geometry().intersects(widget.rect());
        if (child->isVisible() && child->isEnabled() && !child->isWindow() && !isBehind)
            addStops(*child, also, stops);
    }
}

} // namespace

QWidgetList tabStopsIn(QWidget& root)
{
    QWidgetList stops;
    addStops(root, nullptr, stops);
    return stops;
}

bool moveAlongTabStops(QWidget& window, bool isForward)
{
    QWidgetList stops;
    addStops(window, window.focusWidget(), stops);
    if (!isForward)
        std::ranges::reverse(stops);
    if (stops.isEmpty())
        return false;
    stops[(stops.indexOf(window.focusWidget()) + 1) % stops.size()]->setFocus(isForward ? Qt::TabFocusReason
                                                                                        : Qt::BacktabFocusReason);
    return true;
}

} // namespace ww
