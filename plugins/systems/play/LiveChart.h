#pragma once

#include "systems/play/Observatory.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace ww::systems {

/// One of an observatory's charts, on the desk.
class LiveChart : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(ww::systems::Observatory* observatory READ observatory WRITE setObservatory NOTIFY changed)
    Q_PROPERTY(int number MEMBER m_number NOTIFY changed)
    Q_PROPERTY(QColor ink MEMBER m_ink NOTIFY changed)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    [[nodiscard]] Observatory* observatory() const { return m_observatory; }
    void setObservatory(Observatory* observatory);
    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    QPointer<Observatory> m_observatory;
    int m_number = 0;
    QColor m_ink;
};

} // namespace ww::systems
