#include "planet/editor/Globe.h"

#include "editor/tools/Gesture.h"
#include "editor/tools/Marks.h"

#include <QMouseEvent>
#include <QPainter>

namespace ww::planet {

Globe::Globe(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("globe");
    setAccessibleName(tr("Globe"));
    setToolTip(tr("Click or drag to go elsewhere. The square is the middle of the map, and dots are saved views."));
    setFixedWidth(150);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
    connect(&workspace, &Workspace::eyeMoved, this, qOverload<>(&QWidget::update));
}

void Globe::follow()
{
    const WorldPtr world = m_workspace.world();
    update();
    if (!world->cosmos() || std::exchange(m_portrayed, world->ground()) == world->ground())
        return;
    m_worker.submit([this, world](const Job& job) {
        job.deliver([this, portrait = portraitOf(*world->ground(), world->cosmos()->body({}).aspect, 384)] {
            m_portrait = portrait;
            update();
        });
    });
}

LonLat Globe::middle() const
{
    const Sphere* sphere = m_workspace.world()->surface().sphere();
    return sphere ? sphere->lonLatAt(m_workspace.eye().position) : LonLat();
}

glm::dmat3 Globe::axes() const
{
    return glm::mat3_cast(glm::conjugate(Sphere(1.0, middle()).body().rotation));
}

std::optional<QPointF> Globe::pixelOf(const LonLat& place) const
{
    const Vec3 seen = Sphere::directionOf(place) * axes();
    return seen.z > 0.0 ? std::optional(QRectF(rect()).center() + QPointF(seen.x, -seen.y) * radius()) : std::nullopt;
}

QImage Globe::disc() const
{
    const int side = qRound(2.0 * radius() * devicePixelRatioF());
    const glm::dmat3 toBody = axes();
    QImage picture(side, side, QImage::Format_RGB32);
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Vec2 at = (Vec2(column, side - 1 - row) + 0.5) * (2.0 / side) - 1.0;
            const double out = std::sqrt(std::max(1.0 - glm::dot(at, at), 0.0));
            const LonLat place = Sphere::lonLatOf(toBody * Vec3(at, out));
            const QColor colour = m_portrait.pixel(int((place.longitude + 180.0) / 360.01 * m_portrait.width()),
                                                   int((90.0 - place.latitude) / 180.01 * m_portrait.height()));
            const glm::ivec3 lit =
                glm::min(Vec3(colour.red(), colour.green(), colour.blue()) * (0.7 + 0.55 * out), 255.0);
            picture.setPixel(column, row, qRgb(lit.r, lit.g, lit.b));
        }
    }
    return picture;
}

void Globe::paintEvent(QPaintEvent* /*event*/)
{
    if (!hasPicture() || !m_workspace.world()->cosmos() || radius() < 4.0)
        return;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QPointF centre = QRectF(rect()).center();
    QBrush brush(disc());
    brush.setTransform(QTransform::fromTranslate(centre.x() - radius(), centre.y() - radius())
                           .scale(1.0 / devicePixelRatioF(), 1.0 / devicePixelRatioF()));
    painter.setBrush(brush);
    painter.setPen(QPen(hasFocus() ? palette().highlight() : palette().mid(), 1.5));
    painter.drawEllipse(centre, radius(), radius());

    Marks marks;
    const ViewType& type = planetTypes().view;
    for (const Object& view : m_workspace.document().ofType(type)) {
        if (const std::optional<QPointF> at = pixelOf({view.get(type.longitude), view.get(type.latitude)}))
            marks.dots.push_back({toVector(*at), Marks::plain, 2.5});
    }
    if (const std::optional<QPointF> at = pixelOf(mapOrigin(m_workspace.document()).value_or(LonLat())))
        marks.dots.push_back({toVector(*at), Marks::selected, 3.0, true});
    for (const QPointF& way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
        marks.lines.push_back({{centre + 6.0 * way, centre + 12.0 * way}, Marks::plain, 1.5});
    marks.paint(painter, {});
}

void Globe::turnBy(const QPointF& degrees)
{
    const LonLat now = middle();
    Q_EMIT chosen(
        {std::remainder(now.longitude + degrees.x(), 360.0), std::clamp(now.latitude + degrees.y(), -89.9, 89.9)});
}

void Globe::mousePressEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    m_isDragged = false;
}

void Globe::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF way = event->position() - m_pointer;
    m_isDragged = m_isDragged || way.manhattanLength() >= Gesture::dragDistance;
    if (!m_isDragged)
        return;
    m_pointer = event->position();
    turnBy(QPointF(-way.x(), way.y()) * glm::degrees(1.0 / radius()));
}

void Globe::mouseReleaseEvent(QMouseEvent* event)
{
    const Vec2 at = toVector(event->position() - QRectF(rect()).center()) / radius();
    if (!m_isDragged && glm::length(at) <= 1.0)
        Q_EMIT chosen(Sphere::lonLatOf(axes() * Vec3(at.x, -at.y, std::sqrt(1.0 - glm::dot(at, at)))));
}

void Globe::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, QPointF> ways{
        {Qt::Key_Left, {-5, 0}}, {Qt::Key_Right, {5, 0}}, {Qt::Key_Up, {0, 5}}, {Qt::Key_Down, {0, -5}}};
    if (ways.contains(event->key()))
        turnBy(ways[event->key()]);
    else
        QWidget::keyPressEvent(event);
}

} // namespace ww::planet
