#include "editor/panels/ProfilePlot.h"

#include "editor/tools/Marks.h"
#include "path/LineEdits.h"
#include "path/PathEdits.h"

#include <QMouseEvent>
#include <QPainter>

namespace ww {
namespace {

/// Such a line has no gradients: its points have heights.
bool goesThroughAir(const Object& line)
{
    return line && line.typeAs<PathType>()->isSpatial() && pointsOf(line).size() > 1;
}

} // namespace

ProfilePlot::ProfilePlot(Workspace& workspace) : m_workspace(workspace)
{
    setAccessibleName(tr("Profile"));
    setFocusPolicy(Qt::ClickFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(200, 60);
    connect(&workspace.selection(), &Selection::changed, this, &ProfilePlot::followSelection);
    connect(&workspace, &Workspace::worldChanged, this, &ProfilePlot::survey);
    connect(&workspace.history(), &History::changed, this, qOverload<>(&QWidget::update));
}

Object ProfilePlot::line() const
{
    const Object chosen = m_workspace.document().find(m_lineId);
    return chosen.typeAs<PathType>() ? chosen : m_workspace.document().ofFamily(PathType::family).value(0);
}

void ProfilePlot::followSelection()
{
    const Object selected = m_workspace.document().find(m_workspace.selection().ids().value(0));
    const auto* anchored = selected.typeAs<AnchoredType>();
    if (const QString id =
            anchored ? selected.get(anchored->path) : (selected.typeAs<PathType>() ? selected.id() : m_lineId);
        std::exchange(m_lineId, id) != id)
        showAll();
}

void ProfilePlot::showAll()
{
    m_zoom.reset();
    survey();
}

void ProfilePlot::showEvent(QShowEvent* /*event*/)
{
    survey();
}

void ProfilePlot::survey()
{
    const PathPtr path = isVisible() && line() ? m_workspace.world()->path(line().id()) : nullptr;
    if (!path && !(isVisible() && goesThroughAir(line()))) {
        m_worker.cancel();
        m_rail.clear();
        update();
        return;
    }
    m_worker.submit([this, path, curve = path ? path->curve() : Curve(line()), ground = m_workspace.world()->ground(),
                     zoom = m_zoom](const Job& job) {
        constexpr int samples = 600;
        const Range part = zoom.value_or(Range{0.0, curve.length()});
        std::vector<Vec2> places;
        std::vector<Vec2> rail;
        for (int i = 0; i <= samples; ++i) {
            const double distance = glm::mix(part.low, part.high, double(i) / samples);
            places.push_back(curve.position(distance));
            rail.emplace_back(distance, path ? path->profile().height(distance) : curve.height(distance));
        }
        std::vector<double> heights(places.size());
        ground->relief().sample(places, heights);
        std::vector<Vec2> land;
        Box view;
        for (int i = 0; i <= samples; ++i) {
            view.include(Vec3(land.emplace_back(rail[i].x, heights[i]), 0.0));
            view.include(Vec3(rail[i], 0.0));
        }
        const Vec3 margin(0.0, 0.15 * (view.high.y - view.low.y) + 8.0, 0.0);
        job.deliver([=, this, fitted = path ? path->profile().asGrades(path->length()) : std::vector<Vec2>()] {
            m_ground = land;
            m_rail = rail;
            m_fitted = fitted;
            // The scale must not move under a drag.
            m_view = m_gesture && m_gesture->onDrag == nullptr ? m_view : Box{view.low - margin, view.high + margin};
            update();
        });
    });
}

QRectF ProfilePlot::plotArea() const
{
    return QRectF(rect()).adjusted(56, 24, -16, -22);
}

QPointF ProfilePlot::toPixel(const Vec2& point) const
{
    const Vec2 share = (point - Vec2(m_view.low)) / Vec2(m_view.high - m_view.low);
    return plotArea().bottomLeft() + QPointF(share.x * plotArea().width(), -share.y * plotArea().height());
}

Vec2 ProfilePlot::fromPixel(const QPointF& pixel) const
{
    const QPointF way = pixel - plotArea().bottomLeft();
    return Vec2(m_view.low)
           + Vec2(way.x() / plotArea().width(), -way.y() / plotArea().height()) * Vec2(m_view.high - m_view.low);
}

std::vector<Vec2> ProfilePlot::grades() const
{
    if (!line() || m_rail.empty())
        return {};
    const Curve curve(line());
    std::vector<Vec2> own = gradesOf(line(), curve);
    for (const Knot& knot :
         goesThroughAir(line()) ? std::span(curve.knots()).first(pointsOf(line()).size()) : std::span<const Knot>())
        own.emplace_back(knot.distance, curve.height(knot.distance));
    return own.empty() ? m_fitted : own;
}

std::optional<std::size_t> ProfilePlot::gradeAt(const QPointF& pixel) const
{
    const std::vector<Vec2> all = grades();
    const auto gap = [&](const Vec2& grade) { return QLineF(toPixel(grade), pixel).length(); };
    const auto nearest = std::ranges::min_element(all, {}, gap);
    return nearest != all.end() && gap(*nearest) < 9.0 ? std::optional<std::size_t>(nearest - all.begin())
                                                       : std::nullopt;
}

void ProfilePlot::mousePressEvent(QMouseEvent* event)
{
    const Pointer pointer{toVector(event->position())};
    const std::optional<std::size_t> under = gradeAt(event->position());
    const bool isHeld = under && event->button() == Qt::LeftButton;
    m_gesture = m_rail.empty() ? nullptr : std::make_unique<Gesture>(pointer);
    if (m_gesture && isHeld && goesThroughAir(line())) {
        m_gesture->edits(
            m_workspace.history(), tr("Change Height"),
            [this, index = qsizetype(under.value_or(0)), path = line()](Document& document, const Pointer& now) {
                Objects points = pointsOf(path);
                points[index].set(pointType().height, std::round(fromPixel(toPoint(now.position)).y));
                setPoints(document, path.id(), points);
            });
    } else if (m_gesture && isHeld) {
        m_gesture->edits(m_workspace.history(), tr("Change Gradient"),
                         [this, index = under.value_or(0), path = line(), before = grades()](Document& document,
                                                                                             const Pointer& now) {
                             constexpr double leastApart = 10.0;
                             std::vector<Vec2> moved = before;
                             const Vec2 point = fromPixel(toPoint(now.position));
                             moved[index].y = roundTo(point.y, 0.1);
                             if (index > 0 && index + 1 < moved.size() && !now.modifiers.testFlag(Qt::ShiftModifier))
                                 moved[index].x =
                                     std::max(std::min(std::round(point.x), before[index + 1].x - leastApart),
                                              before[index - 1].x + leastApart);
                             document.put(withGrades(path, moved));
                         });
    } else if (m_gesture && m_zoom) {
        m_gesture->onDrag = [this, pointer, start = *m_zoom](const Pointer& now) {
            const double shift =
                std::clamp((pointer.position.x - now.position.x) / plotArea().width() * (start.high - start.low),
                           -start.low, std::max(Curve(line()).length() - start.high, 0.0));
            m_zoom = {start.low + shift, start.high + shift};
            survey();
        };
    }
}

void ProfilePlot::mouseDoubleClickEvent(QMouseEvent* event)
{
    std::vector<Vec2> all = grades();
    const std::optional<std::size_t> held = gradeAt(event->position());
    if (all.empty() || goesThroughAir(line()) || (held && all.size() <= 2)
        || (!held && !plotArea().contains(event->position())))
        return;
    if (held)
        all.erase(all.begin() + std::ptrdiff_t(*held));
    else
        all.emplace_back(std::round(fromPixel(event->position()).x), roundTo(fromPixel(event->position()).y, 0.1));
    m_workspace.history().edit(tr("Change Gradient"),
                               [&](Document& document) { document.put(withGrades(line(), all)); });
}

void ProfilePlot::mouseMoveEvent(QMouseEvent* event)
{
    if (m_gesture)
        m_gesture->move({toVector(event->position()), event->modifiers()});
    else
        setCursor(gradeAt(event->position()) ? Qt::SizeAllCursor : Qt::ArrowCursor);
}

void ProfilePlot::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (const GesturePtr gesture = std::move(m_gesture))
        gesture->finish();
    survey();
}

void ProfilePlot::wheelEvent(QWheelEvent* event)
{
    if (m_rail.empty() || m_gesture)
        return;
    const double length = Curve(line()).length();
    const Range shown = m_zoom.value_or(Range{0.0, length});
    const double span =
        std::min(std::max((shown.high - shown.low) * std::pow(0.8, event->angleDelta().y() / 120.0), 100.0), length);
    const double share = (event->position().x() - plotArea().left()) / plotArea().width();
    const double low = std::clamp(glm::mix(shown.low, shown.high, share) - share * span, 0.0, length - span);
    m_zoom = {low, low + span};
    survey();
}

bool ProfilePlot::event(QEvent* event)
{
    if (m_gesture && event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut
        || (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape))
        m_gesture.reset();
    return QWidget::event(event);
}

void ProfilePlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    painter.setPen(palette().placeholderText().color());
    const PathPtr path = line() ? m_workspace.world()->path(line().id()) : nullptr;
    if (m_rail.empty() || !line()) {
        painter.drawText(rect(), Qt::AlignCenter, tr("Draw a line on the ground to see its heights here."));
        return;
    }
    painter.drawText(
        QRectF(56, 0, width() - 60, 22), Qt::AlignVCenter,
        fontMetrics().elidedText((path ? tr("%1. Drag a point; double-click to add or remove one. The wheel zooms.")
                                       : tr("%1. Drag a point up or down. The wheel zooms."))
                                     .arg(line().title()),
                                 Qt::ElideRight, width() - 60));
    paintAxes(painter);

    painter.setClipRect(plotArea().adjusted(-6, -6, 6, 0));
    const auto shapeOf = [this](const std::vector<Vec2>& points) {
        QPolygonF shape;
        for (const Vec2& point : points)
            shape << toPixel(point);
        return shape;
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(104, 140, 82, 150));
    painter.drawPolygon(shapeOf(m_ground) << plotArea().bottomRight() << plotArea().bottomLeft());
    for (const Stretch& stretch : path ? path->stretches() : std::vector<Stretch>()) {
        const QRectF band(QPointF(toPixel({stretch.from, 0.0}).x(), plotArea().top()),
                          QPointF(toPixel({stretch.to, 0.0}).x(), plotArea().bottom()));
        painter.fillRect(band, QColor(128, 140, 160, 45));
        painter.setPen(palette().placeholderText().color());
        if (const QString label = (stretch.kind == Stretch::Kind::Bridge ? bridgeType() : tunnelType()).label();
            fontMetrics().horizontalAdvance(label) < band.width())
            painter.drawText(band, Qt::AlignHCenter | Qt::AlignTop, label);
    }
    painter.setPen(QPen(palette().text(), 2.0));
    painter.drawPolyline(shapeOf(m_rail));
    paintGrades(painter);
}

void ProfilePlot::paintAxes(QPainter& painter) const
{
    const QRectF area = plotArea();
    const Vec2 span(m_view.high - m_view.low);
    const Vec2 step(roundStep(span.x * 70.0 / area.width()), roundStep(span.y * 26.0 / std::max(area.height(), 1.0)));
    const auto rule = [&](const QLineF& across, const QRectF& room, Qt::Alignment alignment, const QString& text) {
        painter.setPen(QColor(128, 128, 128, 50));
        painter.drawLine(across);
        painter.setPen(palette().placeholderText().color());
        painter.drawText(room, int(alignment), text);
    };
    for (int i = static_cast<int>(std::ceil(m_view.low.x / step.x)); i * step.x <= m_view.high.x; ++i) {
        const double x = toPixel({i * step.x, 0.0}).x();
        rule({x, area.top(), x, area.bottom()}, {x - 40, area.bottom(), 80, 20}, Qt::AlignCenter,
             tr("%1 km").arg(displayText(i * step.x / 1000.0, Unit::None)));
    }
    for (int i = static_cast<int>(std::ceil(m_view.low.y / step.y)); i * step.y <= m_view.high.y; ++i) {
        const double y = toPixel({0.0, i * step.y}).y();
        rule({area.left(), y, area.right(), y}, {0, y - 10, area.left() - 8, 20}, Qt::AlignRight | Qt::AlignVCenter,
             displayText(i * step.y, Unit::Metre));
    }
}

void ProfilePlot::paintGrades(QPainter& painter) const
{
    const Object path = line();
    const PathType& type = *path.typeAs<PathType>();
    const std::vector<Vec2> all = grades();
    const bool areOwn = type.isSpatial() || !path.get(type.grades).isEmpty();
    for (std::size_t i = 1; i < all.size() && !type.isSpatial(); ++i) {
        const double gradient =
            fromSi((all[i].y - all[i - 1].y) / std::max(all[i].x - all[i - 1].x, 1.0), Unit::PerMille);
        const QLineF piece(toPixel(all[i - 1]), toPixel(all[i]));
        const bool isSteep = std::abs(gradient) > path.get(type.maxGradient) + 0.5;
        painter.setPen(isSteep ? QColor(0xf0564a) : palette().text().color());
        if (isSteep)
            painter.drawLine(piece);
        if (piece.dx() > 44.0)
            painter.drawText(QRectF(piece.center() - QPointF(40, 24), QSizeF(80, 18)), Qt::AlignCenter,
                             displayText(std::round(gradient) + 0.0, Unit::PerMille));
    }
    painter.setPen(QPen(QColor(Marks::selected), 1.5));
    painter.setBrush(areOwn ? QBrush(QColor(Marks::selected)) : palette().base());
    for (const Vec2& grade : all)
        painter.drawEllipse(toPixel(grade), 4.0, 4.0);
}

} // namespace ww
