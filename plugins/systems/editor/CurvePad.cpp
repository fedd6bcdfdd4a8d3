#include "systems/editor/CurvePad.h"

#include "core/Ids.h"
#include "systems/language/Program.h"
#include "systems/play/Plot.h"

#include <QMouseEvent>
#include <QPainter>

namespace ww::systems {

CurvePad::CurvePad(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("curvePad");
    setAccessibleName(tr("Lookup curve"));
    setFixedWidth(290);
    setCursor(Qt::CrossCursor);
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&workspace.selection(), &Selection::changed, this, &CurvePad::follow);
    connect(&workspace.history(), &History::changed, this, &CurvePad::follow);
    hide();
}

Object CurvePad::lookup() const
{
    const QStringList& ids = m_workspace.selection().ids();
    const Object object = ids.size() == 1 ? m_workspace.document().find(ids.first()) : Object();
    return object.typeAs<LookupType>() ? object : Object();
}

void CurvePad::follow()
{
    setVisible(bool(lookup()));
    update();
    if (!lookup() || m_gesture)
        return;
    Box all;
    for (const Vec2& point : types().lookup.curveOf(lookup()))
        all.include(Vec3(point, 0.0));
    m_low = all.isEmpty() ? Vec2(0.0) : Vec2(all.low.x, std::min(all.low.y, 0.0));
    m_high = all.isEmpty() ? Vec2(1.0) : Vec2(all.high);
    m_high = glm::mix(m_high, m_low + 1.0, glm::lessThanEqual(m_high, m_low));
}

QRectF CurvePad::area() const
{
    return QRectF(rect()).adjusted(48, 30, -22, -26);
}

QPointF CurvePad::pixelOf(const Vec2& point) const
{
    const Vec2 share = (point - m_low) / (m_high - m_low);
    return area().bottomLeft() + QPointF(share.x * area().width(), -share.y * area().height());
}

Vec2 CurvePad::pointAt(const Vec2& pixel) const
{
    const Vec2 span = m_high - m_low;
    const Vec2 point =
        m_low + span * Vec2((pixel.x - area().left()) / area().width(), (area().bottom() - pixel.y) / area().height());
    const auto rounded = [](double value, double range) {
        return roundTo(value, std::pow(10.0, std::floor(std::log10(range / 50.0))));
    };
    return {rounded(point.x, span.x), rounded(point.y, span.y)};
}

void CurvePad::paintEvent(QPaintEvent* /*event*/)
{
    if (!lookup())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(area(), palette().base());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(rect().adjusted(6, 3, -6, 0), Qt::AlignTop | Qt::AlignHCenter,
                     fontMetrics().elidedText(tr("Click or drag. Right-click removes."), Qt::ElideRight, width() - 12));
    const QRectF side(0.0, area().top() - 6.0, area().left() - 8.0, area().height() + 12.0);
    painter.drawText(side, Qt::AlignRight | Qt::AlignTop, briefly(m_high.y));
    painter.drawText(side, Qt::AlignRight | Qt::AlignBottom, briefly(m_low.y));
    const QRectF foot(area().bottomLeft() + QPointF(0.0, 5.0), QSizeF(area().width(), 20.0));
    painter.drawText(foot, Qt::AlignLeft, briefly(m_low.x));
    painter.drawText(foot, Qt::AlignRight, briefly(m_high.x));

    const Lookup curve{types().lookup.curveOf(lookup()), lookup().get(types().lookup.shape)};
    QPolygonF line;
    for (int pixel = int(area().left()); pixel < width(); ++pixel) {
        const double x = glm::mix(m_low.x, m_high.x, (pixel - area().left()) / area().width());
        line << pixelOf({x, curve.at(x)});
    }
    painter.setPen(QPen(Plot::colourAt(0), 2.0));
    painter.drawPolyline(line);
    painter.setBrush(palette().text());
    for (const Vec2& point : curve.points)
        painter.drawEllipse(pixelOf(point), 4.0, 4.0);
}

void CurvePad::mousePressEvent(QMouseEvent* event)
{
    const LookupType& type = types().lookup;
    const Object own = lookup();
    Objects points = own.get(type.points);
    const auto held = std::ranges::find_if(points, [&](const Object& each) {
        return QLineF(pixelOf({each.get(type.point.x), each.get(type.point.y)}), event->position()).length() < 9.0;
    });
    const bool isNew = held == points.end();
    const Object point = isNew ? Object(type.point, makeId("p")) : *held;
    if (!isNew)
        points.erase(held);
    if (event->button() != Qt::LeftButton) {
        m_workspace.history().edit(tr("Remove a Point"),
                                   [&](Document& document) { document.put(Object(own).set(type.points, points)); });
        return;
    }
    const Gesture::Change change = [this, &type, own, points, point](Document& document, const Pointer& now) {
        const Vec2 at = pointAt(now.position);
        Objects all = points + Objects{Object(point).set(type.point.x, at.x).set(type.point.y, at.y)};
        std::ranges::stable_sort(all, {}, [&](const Object& each) { return each.get(type.point.x); });
        document.put(Object(own).set(type.points, all));
    };
    m_gesture = std::make_unique<Gesture>(Pointer{toVector(event->position()), event->modifiers()});
    if (isNew)
        m_gesture->editsAtOnce(m_workspace.history(), tr("Draw the Curve"), change);
    else
        m_gesture->edits(m_workspace.history(), tr("Draw the Curve"), change);
}

void CurvePad::mouseMoveEvent(QMouseEvent* event)
{
    if (m_gesture)
        m_gesture->move({toVector(event->position()), event->modifiers()});
}

void CurvePad::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (const GesturePtr gesture = std::move(m_gesture))
        gesture->finish();
    follow();
}

} // namespace ww::systems
