#include "systems/play/LiveChart.h"

#include <QPainter>

namespace ww::systems {

void LiveChart::setObservatory(Observatory* observatory)
{
    m_observatory = observatory;
    if (observatory)
        connect(observatory, &Observatory::changed, this, [this] { update(); });
    Q_EMIT changed();
}

void LiveChart::paint(QPainter* painter)
{
    QFont small = painter->font();
    small.setPixelSize(height() > 200.0 ? 14 : 11);
    painter->setFont(small);
    if (m_observatory)
        m_observatory->chart(m_number).paint(*painter, boundingRect().adjusted(6, 4, -8, -2), m_ink);
}

} // namespace ww::systems
