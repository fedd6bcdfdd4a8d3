#include "systems/editor/DiagramModel.h"

#include "systems/diagram/Layout.h"
#include "systems/play/Plot.h"

namespace ww::systems {
namespace {

QString stepTo(const char* verb, const QPointF& point)
{
    return QString("%1 %2 %3 ").arg(verb).arg(point.x(), 0, 'f', 1).arg(point.y(), 0, 'f', 1);
}

/// Where the way from a box's middle to a point leaves it.
QPointF edgeTowards(const QRectF& box, const QPointF& point)
{
    const QPointF way = point - box.center();
    return box.center()
           + way / std::max({std::abs(way.x()) / (box.width() / 2.0), std::abs(way.y()) / (box.height() / 2.0), 1.0});
}

QPointF unitOf(const QPointF& way)
{
    const double length = std::hypot(way.x(), way.y());
    return length > 0.0 ? way / length : QPointF(1.0, 0.0);
}

QString arrowhead(const QPointF& tip, const QPointF& from, double length)
{
    const QPointF back = unitOf(from - tip) * length;
    const QPointF aside(back.y() * 0.55, -back.x() * 0.55);
    return stepTo("M", tip + back + aside) + stepTo("L", tip) + stepTo("L", tip + back - aside);
}

QString shapeOf(const Object& object)
{
    return object.typeAs<StockType>() ? "stock" : object.type().key();
}

} // namespace

void DiagramModel::show(const Document& document, const QString& scopeId)
{
    std::vector<Item> items;
    for (const Object& object : boxesIn(document, scopeId)) {
        const Vec2 middle = object.typeAs<BoxedType>()->position(object);
        const QSizeF size = object.typeAs<StockType>() ? QSizeF(128.0, 62.0) : QSizeF(124.0, 42.0);
        items.push_back({object, {QPointF(middle.x - size.width() / 2.0, middle.y - size.height() / 2.0), size}});
    }
    if (std::exchange(m_scopeId, scopeId) == scopeId
        && std::ranges::equal(items, m_items, {}, &Item::object, &Item::object))
        return;
    const bool isSameCount = items.size() == m_items.size();
    if (!isSameCount)
        beginResetModel();
    m_items = std::move(items);
    drawLines(document);
    if (isSameCount)
        announce({});
    else
        endResetModel();
    Q_EMIT linesChanged();
}

void DiagramModel::drawLines(const Document& document)
{
    m_pipes = m_pipeHeads = m_clouds = m_links = {};
    m_extent = {};
    Objects objects;
    for (const Item& item : m_items) {
        objects << item.object;
        m_extent |= item.box;
        if (item.object.typeAs<FlowType>())
            drawPipe(item);
    }
    for (const auto& [used, user] : linksAmong(objects) + linksOfModules(document, objects)) {
        const QRectF& from = itemOf(used)->box;
        const QRectF& to = itemOf(user)->box;
        // It bows, so that it is not hidden by a pipe between the same two.
        const QPointF way = to.center() - from.center();
        const bool isLevel = std::abs(way.y()) < 40.0;
        const QPointF bow =
            (from.center() + to.center()) / 2.0 + (isLevel ? QPointF(0.0, 70.0) : QPointF(-way.y(), way.x()) * 0.15);
        m_extent |= QRectF((edgeTowards(from, bow) + 2.0 * bow + edgeTowards(to, bow)) / 4.0, QSizeF(1.0, 1.0));
        m_links += stepTo("M", edgeTowards(from, bow)) + stepTo("Q", bow) + stepTo("", edgeTowards(to, bow))
                   + arrowhead(edgeTowards(to, bow), bow, 8.0);
    }
}

void DiagramModel::drawPipe(const Item& flow)
{
    const FlowType& type = types().flow;
    const std::array ends{itemOf(flow.object.get(type.from)), itemOf(flow.object.get(type.to))};
    const QPointF valve = flow.box.center();
    for (const std::size_t end : {0, 1}) {
        QPointF tip;
        if (ends[end]) {
            tip = edgeTowards(ends[end]->box, valve);
        } else {
            const Item* other = ends[1 - end];
            const double side =
                other ? std::copysign(1.0, valve.x() - other->box.center().x()) : (end == 0 ? -1.0 : 1.0);
            tip = valve + QPointF(side * (flow.box.width() / 2.0 + 30.0), 0.0);
            const QPointF cloud = tip + QPointF(side * 17.0, 0.0);
            m_clouds += stepTo("M", cloud + QPointF(-9.0, 9.0))
                        + "a 7 7 0 0 1 -1 -14 a 10 10 0 0 1 19 -1 a 7.5 7.5 0 0 1 0 15 z ";
            m_extent |= QRectF(cloud - QPointF(18.0, 14.0), QSizeF(36.0, 28.0));
        }
        const bool hasHead = end == 1 || flow.object.get(type.isTwoWay);
        m_pipes += stepTo("M", valve) + stepTo("L", hasHead ? tip + unitOf(valve - tip) * 10.0 : tip);
        if (hasHead)
            m_pipeHeads += arrowhead(tip, valve, end == 1 ? 15.0 : 11.0) + "z ";
    }
}

void DiagramModel::announce(const QList<int>& roles)
{
    if (!m_items.empty())
        Q_EMIT dataChanged(index(0), index(rowCount({}) - 1), roles);
}

void DiagramModel::setSelected(const QStringList& ids)
{
    m_selected = ids;
    announce({SelectedRole});
}

void DiagramModel::setMistakes(const QHash<QString, QString>& messages)
{
    if (std::exchange(m_mistakes, messages) != messages)
        announce({FaultyRole});
}

void DiagramModel::showValues()
{
    announce({ReadingRole, SparkRole});
}

const DiagramModel::Item* DiagramModel::itemOf(const QString& id) const
{
    const auto idOf = [](const Item& item) { return item.object.id(); };
    const auto found = std::ranges::lower_bound(m_items, id, {}, idOf);
    return found != m_items.end() && idOf(*found) == id ? &*found : nullptr;
}

const DiagramModel::Item* DiagramModel::itemAt(const QPointF& point) const
{
    const auto found = std::find_if(m_items.rbegin(), m_items.rend(), [&](const Item& item) {
        return item.box.contains(point) || QLineF(item.port(), point).length() < portReach;
    });
    return found == m_items.rend() ? nullptr : &*found;
}

QString DiagramModel::looseWire() const
{
    const QLineF& wire = draggedWire();
    return wire.isNull() ? QString()
                         : stepTo("M", wire.p1()) + stepTo("L", wire.p2()) + arrowhead(wire.p2(), wire.p1(), 10.0);
}

QString DiagramModel::readingOf(const Object& object) const
{
    if (object.typeAs<ModuleType>())
        return m_world ? tr("module") : tr("double-click opens");
    const QString unit = ' ' + object.get(object.typeAs<DiagramType>()->unit);
    if (m_world) {
        QStringList values;
        for (const std::size_t cell : m_world->program.cellsOf.value(object.id())) {
            if (values.size() < 6)
                values << briefly(m_world->values[cell]);
        }
        if (object.typeAs<SourceType>() && !values.isEmpty())
            return values.first() == "1" ? tr("open") : tr("shut");
        return values.join("; ") + unit;
    }
    if (const auto* slider = object.typeAs<SliderType>())
        return briefly(object.get(slider->start)) + unit;
    if (const auto* source = object.typeAs<SourceType>())
        return tr("open %1").arg(object.get(source->chance));
    const EquationType& type = *object.typeAs<EquationType>();
    if (!object.get(type.dimensions).isEmpty())
        return tr("for each %1").arg(object.get(type.dimensions));
    const Result<Term> term = Term::parse(object.get(type.formula));
    return object.get(type.formula).simplified() + (term && term->kind == Term::Kind::Number ? unit : QString());
}

/// During play its history, and else a lookup's curve. It fills the lower part of the item.
QString DiagramModel::sparkOf(const Item& item) const
{
    QPolygonF points;
    if (const std::vector<std::size_t> cells =
            m_world ? m_world->program.cellsOf.value(item.object.id()) : std::vector<std::size_t>();
        !cells.empty()) {
        const qint64 steps = m_world->log.steps();
        const qint64 count = std::min<qint64>(steps, 50);
        for (qint64 point = 0; point < count && count > 1; ++point)
            points << QPointF(double(point), m_world->logged(point * (steps - 1) / (count - 1), cells.front()));
    } else if (const auto* lookup = item.object.typeAs<LookupType>()) {
        for (const Vec2& point : lookup->curveOf(item.object))
            points << QPointF(point.x, point.y);
    }
    points.removeIf([](const QPointF& point) { return !(std::abs(point.y()) < 1e150); });
    const QRectF bounds = points.boundingRect();
    const QRectF room(10.0, 21.0, item.box.width() - 20.0, item.box.height() - 26.0);
    QString path;
    for (const QPointF& point : bounds.width() > 0.0 ? points : QPolygonF()) {
        const double share = bounds.height() > 1e-12 ? (point.y() - bounds.top()) / bounds.height() : 0.0;
        path += stepTo(path.isEmpty() ? "M" : "L",
                       {room.left() + room.width() * (point.x() - bounds.left()) / bounds.width(),
                        room.bottom() - room.height() * share});
    }
    return path;
}

int DiagramModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_items.size());
}

QVariant DiagramModel::data(const QModelIndex& index, int role) const
{
    const Item& item = m_items.at(index.row());
    switch (role) {
    case BoxRole:
        return item.box;
    case TitleRole:
        return item.object.title();
    case ShapeRole:
        return shapeOf(item.object);
    case ReadingRole:
        return readingOf(item.object).trimmed();
    case SparkRole:
        return sparkOf(item);
    case SelectedRole:
        return m_selected.contains(item.object.id());
    case FaultyRole:
        return m_mistakes.contains(item.object.id());
    default:
        return {};
    }
}

QHash<int, QByteArray> DiagramModel::roleNames() const
{
    return {{BoxRole, "box"},     {TitleRole, "title"},       {ShapeRole, "form"},   {ReadingRole, "reading"},
            {SparkRole, "spark"}, {SelectedRole, "selected"}, {FaultyRole, "faulty"}};
}

} // namespace ww::systems
