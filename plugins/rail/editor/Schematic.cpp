#include "rail/editor/Schematic.h"

#include "play/Drive.h"
#include "play/shell/Theme.h"
#include "rail/running/Dispatcher.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>
#include <QToolTip>

namespace ww::rail {
namespace {

constexpr QRgb panelColour = 0x15181c;
constexpr QRgb freeColour = 0x6d7580;
constexpr QRgb lockedColour = 0x3ecf8e;
constexpr QRgb shuntingColour = 0x6fb4ff;
constexpr QRgb occupiedColour = 0xf0564a;
constexpr QRgb textColour = 0xe9ecef;
constexpr QRgb faultColour = 0xf2b632;
constexpr QSize schematicMargin(30, 36);

} // namespace

Schematic::Schematic(Drive& drive, const Traffic& traffic)
    : m_drive(drive)
    , m_traffic(traffic)
    , m_layout(traffic.network)
{
    setAccessibleName(tr("Schematic"));
    setMinimumSize(QSizeF(m_layout.leastSize().x, m_layout.leastSize().y).toSize() + 2 * schematicMargin);
    connect(&drive, &Drive::advanced, this, [this] {
        followStudent();
        update();
    });
}

/// It scrolls only once the train has moved some way, so that an instructor can look elsewhere.
void Schematic::followStudent()
{
    const int student = m_traffic.student;
    auto* area = qobject_cast<QScrollArea*>(parentWidget() ? parentWidget()->parentWidget() : nullptr);
    if (!area || student == none)
        return;
    if (const QPoint train = pixelOf(m_traffic.trains[student].footprint.head()).toPoint();
        (train - m_followed).manhattanLength() > 40) {
        area->ensureVisible(train.x(), train.y(), 160, 70);
        m_followed = train;
    }
}

void Schematic::showEvent(QShowEvent* /*event*/)
{
    QMetaObject::invokeMethod(this, &Schematic::followStudent, Qt::QueuedConnection);
}

QPointF Schematic::pixelOf(const Position& position) const
{
    const Vec2 share = m_layout.at(position);
    return {glm::mix<double>(schematicMargin.width(), width() - schematicMargin.width(), share.x),
            height() / 2.0 + (share.y - 0.5) * m_layout.leastSize().y};
}

QPolygonF Schematic::lineOf(Way way, double from, double to) const
{
    constexpr int steps = 8;
    QPolygonF line;
    for (int i = 0; i <= steps; ++i)
        line << pixelOf({way, glm::mix(from, to, double(i) / steps)});
    return line;
}

std::vector<Schematic::Spot> Schematic::spots() const
{
    const Network& network = m_traffic.network;
    std::vector<Spot> all;
    for (int i = 0; i < std::ssize(m_traffic.railway.signalList); ++i) {
        const Signal& signal = m_traffic.railway.signalList[i];
        const QPointF foot = pixelOf({signal.way, network.length(signal.way)});
        const double way = foot.x() >= pixelOf({signal.way, 0.0}).x() ? 1.0 : -1.0;
        const bool isSecond = signal.role() != SignalRole::Main && m_traffic.railway.masts[signal.way].main != none;
        all.push_back(
            {signal.object.id(), signal.object.title(), foot + way * QPointF(isSecond ? -14.0 : 0.0, 11.0), i});
    }
    for (int i = 0; i < std::ssize(network.nodes()); ++i) {
        if (const Node& node = network.nodes()[i]; node.isSwitch)
            all.push_back({node.id, node.title, pixelOf({node.legs.front(), 0.0}), none, i});
    }
    return all;
}

QPointF Schematic::placeOf(const QString& id) const
{
    const std::vector<Spot> all = spots();
    const auto found = std::ranges::find(all, id, &Spot::id);
    return found == all.end() ? QPointF() : found->pixel;
}

std::optional<Schematic::Spot> Schematic::spotAt(const QPointF& pixel) const
{
    const std::vector<Spot> all = spots();
    const auto gap = [&](const Spot& spot) { return QLineF(spot.pixel, pixel).length(); };
    const auto nearest = std::ranges::min_element(all, {}, gap);
    return nearest != all.end() && gap(*nearest) < 12.0 ? std::optional(*nearest) : std::nullopt;
}

void Schematic::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), QColor(panelColour));
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    paintTrack(painter);
    for (const Spot& spot : spots()) {
        const bool isFaulty = spot.signal != none ? m_traffic.signalling[spot.signal].fault != SignalFault::None
                                                  : m_traffic.interlocking.isJammed(spot.node);
        painter.setPen(isFaulty ? QPen(QColor(faultColour), 2.0) : Qt::NoPen);
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(spot.pixel, 9.0, 9.0);
        if (spot.signal != none) {
            paintSignal(painter, spot);
        } else {
            painter.setPen(QColor(textColour));
            const QRectF mark(spot.pixel - QPointF(4.0, 4.0), QSizeF(8.0, 8.0));
            m_traffic.network.nodes()[spot.node].isByHand ? painter.drawRect(mark) : painter.drawEllipse(mark);
        }
    }
    paintTrains(painter);
}

void Schematic::paintTrack(QPainter& painter) const
{
    const Network& network = m_traffic.network;
    for (const Platform& platform : m_traffic.railway.platforms) {
        const auto end = [&](double distance) { return pixelOf(network.positionOf({platform.track, distance})); };
        const QRectF bar =
            QRectF(end(platform.distances.low), end(platform.distances.high)).normalized().adjusted(-2, -6, 2, 6);
        painter.fillRect(bar, QColor(0x343a42));
        painter.setPen(QColor(0x9aa3ad));
        painter.drawText(QRectF(bar.center().x() - 40.0, bar.bottom(), 80.0, 14.0), Qt::AlignCenter,
                         painter.fontMetrics().elidedText(platform.object.title(), Qt::ElideRight, 80));
    }
    for (Way way = 0; way < network.wayCount(); way += 2) {
        const Lock* lock = m_traffic.interlocking.lockOn(way);
        const QRgb colour =
            !m_traffic.interlocking.trainsOn(way).empty()
                ? occupiedColour
                : (!lock ? freeColour : (lock->kind == RouteKind::Shunting ? shuntingColour : lockedColour));
        // The leg that a switch does not lie for stops short of it.
        const auto gap = [&](Way arriving) {
            return network.nodeAfter(arriving).isSwitch
                           && network.next(arriving, m_traffic.interlocking.states()) == none
                       ? 0.4 * network.length(way)
                       : 0.0;
        };
        painter.setPen(QPen(QColor(freeColour), 1.0, Qt::DotLine));
        painter.drawPolyline(lineOf(way, 0.0, network.length(way)));
        painter.setPen(QPen(QColor(colour), colour == freeColour ? 2.0 : 3.5, Qt::SolidLine, Qt::FlatCap));
        painter.drawPolyline(lineOf(way, gap(reversed(way)), network.length(way) - gap(way)));
    }
}

void Schematic::paintTrains(QPainter& painter) const
{
    const QRect seen = visibleRegion().boundingRect();
    std::vector<QRectF> taken;
    for (const Train& train : m_traffic.trains) {
        const Footprint& footprint = train.footprint;
        painter.setPen(QPen(QColor(textColour), 6.0, Qt::SolidLine, Qt::RoundCap));
        for (std::size_t i = 0; i < footprint.ways.size(); ++i)
            painter.drawPolyline(
                lineOf(footprint.ways[i], i == 0 ? footprint.rear : 0.0,
                       i + 1 == footprint.ways.size() ? footprint.front : m_traffic.network.length(footprint.ways[i])));
        if (!train.spec || train.cars.empty())
            continue;
        const QString title = train.spec->object.title();
        const double length = painter.fontMetrics().horizontalAdvance(title) + 6.0;
        QRectF label(std::max(std::min(pixelOf(footprint.head()).x() - length / 2.0, width() - length), 0.0),
                     seen.top() + 2.0, length, 14.0);
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(label); }))
            label.moveTop(seen.bottom() - 17.0);
        painter.setPen(QPen(QColor(freeColour), 1.0));
        painter.drawLine(pixelOf(footprint.head()),
                         label.center() + QPointF(0.0, label.top() < seen.top() + 10.0 ? 7.0 : -7.0));
        painter.setPen(QColor(textColour));
        painter.drawText(taken.emplace_back(label), Qt::AlignCenter, title);
    }
}

/// An arrow that points the way that it is for. It is filled when it allows passing, and has a bar when it does not.
void Schematic::paintSignal(QPainter& painter, const Spot& spot) const
{
    const Signal& signal = m_traffic.railway.signalList[spot.signal];
    const Signalling::State& state = m_traffic.signalling[spot.signal];
    const QColor colour(state.allows ? lockedColour
                                     : (signal.role() == SignalRole::Distant ? faultColour : occupiedColour));
    const double size =
        (signal.role() == SignalRole::Main ? 5.5 : 4.0)
        * (spot.pixel.y() > pixelOf({signal.way, m_traffic.network.length(signal.way)}).y() ? 1.0 : -1.0);
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(state.allows ? QBrush(colour) : Qt::NoBrush);
    painter.drawPolygon(QPolygonF{{-size, -size}, {size, 0.0}, {-size, size}}.translated(spot.pixel));
    if (!state.allows && signal.role() != SignalRole::Distant)
        painter.drawLine(spot.pixel + QPointF(size, -size), spot.pixel + QPointF(size, size));
}

void Schematic::mousePressEvent(QMouseEvent* event)
{
    const std::optional<Spot> spot = spotAt(event->position());
    if (!spot)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](QString text, const char* control, double value) {
        return menu->addAction(text.replace('&', "&&"), this,
                               [this, id = spot->id, control, value] { m_drive.instruct(id, control, value); });
    };
    offer(spot->title, "", 0.0)->setEnabled(false);
    if (spot->node != none) {
        const bool isJammed = m_traffic.interlocking.isJammed(spot->node);
        offer(tr("Throw"), control::throwSwitch, 1.0);
        offer(isJammed ? tr("Mend It") : tr("Jam It"), control::fault, isJammed ? 0.0 : 1.0);
    } else {
        const Signal& signal = m_traffic.railway.signalList[spot->signal];
        for (std::size_t i = 0; i < signal.routes.size(); ++i)
            offer(routeTitle(m_traffic.railway, signal.routes[i]), control::route, double(i));
        if (!signal.routes.empty())
            offer(tr("Put Back to Stop"), control::route, -1.0);
        menu->addSeparator();
        const QList<Choice>& faults = types().signal.property(types().signal.fault.index).choices;
        for (int i = 0; i < faults.size(); ++i) {
            QAction* action = offer(tr("Fault: %1").arg(faults[i].label), control::fault, i);
            action->setCheckable(true);
            action->setChecked(static_cast<int>(m_traffic.signalling[spot->signal].fault) == i);
        }
    }
    menu->popup(event->globalPosition().toPoint());
}

bool Schematic::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<Spot> spot = spotAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       !spot ? QString()
                             : literalTip(spot->signal == none
                                              ? spot->title
                                              : spot->title + ": " + m_traffic.signalling.shown(spot->signal).meaning),
                       this);
    return true;
}

} // namespace ww::rail
