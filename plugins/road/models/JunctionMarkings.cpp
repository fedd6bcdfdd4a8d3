#include "road/models/JunctionMarkings.h"

#include "road/models/RoadSurface.h"

namespace ww::road {
namespace {

void drawPatch(Sketch& sketch, const PointAt& at, const Vec2& low, const Vec2& high)
{
    const int steps = 1 + static_cast<int>((high.x - low.x) / 2.0);
    for (int i = 0; i < steps; ++i) {
        const Range along{glm::mix(low.x, high.x, double(i) / steps), glm::mix(low.x, high.x, double(i + 1) / steps)};
        sketch.marking(
            {at({along.low, low.y}), at({along.high, low.y}), at({along.high, high.y}), at({along.low, high.y})});
    }
}

/// Across the lanes that go against `sign`, measured to the left as one looks that way.
Range oncomingLanes(const Street& street, double sign)
{
    const double centre = sign * street.cross.centre;
    const double half = street.cross.halfWidth();
    return street.traffic == Hand::Right ? Range{centre, half} : Range{-half, centre};
}

/// How much of an arm, from its stop outwards, is surely free for this node's markings.
double roomOn(const Arm& arm)
{
    return arm.room / 2.0 - arm.stop;
}

void drawStopLine(Sketch& sketch, const Arm& arm, Sign sign)
{
    const Range across = oncomingLanes(*arm.street, arm.sign());
    const PointAt at = [&](const Vec2& local) { return arm.pointAt({arm.stop + local.x, local.y}); };
    if (sign < Sign::GiveWay || across.high - across.low < 1.0)
        return;
    if (sign >= Sign::Stop)
        drawPatch(sketch, at, {-0.45, across.low + 0.07}, {0.0, across.high - 0.07});
    const int teeth = sign == Sign::GiveWay ? static_cast<int>((across.high - across.low - 0.3) / 0.75) : 0;
    for (int tooth = 0; tooth < teeth; ++tooth) {
        const double left = (across.low + across.high) / 2.0 + 0.75 * (tooth - (teeth - 1) / 2.0);
        sketch.marking({at({-0.5, left - 0.25}), at({0.2, left}), at({-0.5, left + 0.25})});
    }
    // Nobody overtakes on the way to a line.
    const double centre = arm.sign() * arm.street->cross.centre;
    if (arm.street->cross.section.centre == Marking::Dashed && roomOn(arm) > 3.0)
        drawPatch(sketch, at, {0.0, centre - lineWidth / 2.0}, {std::min(roomOn(arm), 16.0), centre + lineWidth / 2.0});
}

void drawArrow(Sketch& sketch, const Arm& arm, const LaneArrow& arrow, double distance)
{
    // As the driver sees it: ahead and to the left.
    const PointAt at = [&](const Vec2& local) { return arm.pointAt({distance - local.x, arrow.left - local.y}); };
    drawPatch(sketch, at, {0.0, -0.09}, {arrow.ways[1] ? 3.6 : 1.9, 0.09});
    if (arrow.ways[1])
        sketch.marking({at({3.5, -0.35}), at({5.0, 0.0}), at({3.5, 0.35})});
    if (arrow.ways[0]) {
        sketch.marking({at({1.35, 0.09}), at({2.1, 0.6}), at({2.65, 0.6}), at({1.9, 0.09})});
        sketch.marking({at({1.5, 0.6}), at({3.3, 0.6}), at({2.7, 1.05})});
    }
    if (arrow.ways[2]) {
        sketch.marking({at({1.35, -0.09}), at({2.1, -0.6}), at({2.65, -0.6}), at({1.9, -0.09})});
        sketch.marking({at({1.5, -0.6}), at({3.3, -0.6}), at({2.7, -1.05})});
    }
}

/// The street is level across and the track is not, so its own rails would not show all the way.
void drawRails(Sketch& sketch, const Gate& gate, const Stance& track)
{
    constexpr double halfGauge = 0.755;
    const Stance street = gate.stance();
    const double slant = glm::dot(leftOf(street.direction), track.direction);
    const std::array<double, 2>& pavements = gate.street->cross.pavements;
    const Range across{-gate.halfWidth() - pavements[0] - 0.3, gate.halfWidth() + pavements[1] + 0.3};
    std::array<Sketch::Row, 7> rows;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const double left =
            glm::mix(across.low, across.high, double(slant > 0.0 ? i : rows.size() - 1 - i) / double(rows.size() - 1));
        for (const int side : {0, 1}) {
            const Vec2 xy =
                track.toMap({left / std::copysign(std::max(std::abs(slant), 0.25), slant), halfGauge * (1 - 2 * side)});
            rows.at(i).at(side) = {xy, gate.pointAt({street.toLocal(xy).x, 0.0}).height};
        }
    }
    sketch.railPanels(rows);
}

/// A line along a street, `left` of its middle as one looks the way that it is taken.
struct Stripe {
    double left;
    Marking marking;
    bool isCentre = false;
};

/// The lines between an arm's lanes, from right to left, looking outwards or inwards.
std::vector<Stripe> stripesOf(const Arm& arm, bool isInwards)
{
    const CrossSection& cross = arm.street->cross;
    const double sign = isInwards ? -arm.sign() : arm.sign();
    std::vector<Stripe> stripes;
    const Lane* last = nullptr;
    double t = -cross.halfWidth();
    for (const Lane& lane : cross.section.lanes) {
        if (lane.use != Lane::Use::Driving)
            continue;
        if (last && lane.id == 1)
            stripes.push_back({sign * t, cross.section.centre, true});
        else if (last)
            stripes.push_back({sign * t, lane.id < 0 ? lane.marking : last->marking});
        t += lane.width.at(0.0);
        last = &lane;
    }
    std::ranges::sort(stripes, {}, &Stripe::left);
    return stripes;
}

bool hasEdgeLine(const Arm& arm, Hand side)
{
    const LaneSection& section = arm.street->cross.section;
    const int outwards = (side == Hand::Left) == (arm.end == End::Start) ? 1 : -1;
    Marking edge = section.centre;
    for (int id = outwards; section.find(id) && section.find(id)->use == Lane::Use::Driving; id += outwards)
        edge = section.find(id)->marking;
    return edge == Marking::Solid;
}

class ApronPainter
{
public:
    ApronPainter(Sketch& sketch, const Asphalt& surface) : m_sketch(sketch), m_surface(surface) {}

    void drawEdgeLine(const Kerb& kerb)
    {
        for (std::size_t i = 1; i < kerb.points.size(); ++i)
            piece(kerb.points[i - 1].stance.aside(edgeLineInset), kerb.points[i].stance.aside(edgeLineInset));
    }

    /// Lanes that have no match on the other side have no line, and a solid line is broken where it may be crossed.
    void drawThrough(const Arm& from, const Arm& to, bool isCrossed)
    {
        std::vector<Stripe> ins = stripesOf(from, true);
        std::vector<Stripe> outs = stripesOf(to, false);
        if (!std::ranges::equal(ins, outs, {}, &Stripe::isCentre, &Stripe::isCentre)) {
            std::erase_if(ins, std::not_fn(&Stripe::isCentre));
            std::erase_if(outs, std::not_fn(&Stripe::isCentre));
        }
        const Stance in = from.stanceAt(from.mouth).reversed();
        const Stance out = to.stanceAt(to.mouth);
        for (std::size_t i = 0; i < std::min(ins.size(), outs.size()); ++i) {
            const Marking marking = std::min(ins[i].marking, outs[i].marking);
            if (marking != Marking::None)
                line(in.aside(ins[i].left), out.aside(outs[i].left), marking == Marking::Solid && !isCrossed);
        }
        if (isCrossed && hasEdgeLine(from, Hand::Left) && hasEdgeLine(to, Hand::Right))
            line(in.aside(edgeLineInset - from.halfWidth()), out.aside(edgeLineInset - to.halfWidth()), false);
        if (isCrossed && hasEdgeLine(from, Hand::Right) && hasEdgeLine(to, Hand::Left))
            line(in.aside(from.halfWidth() - edgeLineInset), out.aside(to.halfWidth() - edgeLineInset), false);
    }

private:
    void piece(const Stance& from, const Stance& to)
    {
        const auto corner = [this](const Stance& stance, double side) {
            return m_surface.pointAt(stance.aside(side * lineWidth / 2.0).xy);
        };
        m_sketch.marking({corner(from, -1.0), corner(to, -1.0), corner(to, 1.0), corner(from, 1.0)});
    }

    void line(const Stance& from, const Stance& to, bool isSolid)
    {
        const ReferenceLine course = ReferenceLine::rounded(std::array{from, to});
        const int steps = 1 + 2 * static_cast<int>(course.length() / 2.4);
        for (int i = isSolid ? 0 : 1; i < steps; i += isSolid ? 1 : 2)
            piece(course.at(course.length() * i / steps), course.at(course.length() * (i + 1) / steps));
    }

    Sketch& m_sketch;
    const Asphalt& m_surface;
};

} // namespace

std::vector<LaneArrow> arrowsAt(const Town& town, const Apron& apron)
{
    const std::vector<Arm>& arms = apron.node.arms;
    std::map<std::pair<std::size_t, int>, LaneArrow> byLane;
    if (apron.node.form != Node::Form::Plain || arms.size() < 3)
        return {};
    for (const Junction::Connection& connection : town.junctions[apron.junction].connections) {
        const Road& way = town.roads[connection.connecting];
        const Road& road = town.roads[connection.incoming];
        const auto arm = std::ranges::find(arms, std::pair(connection.incoming, way.link(End::Start).end),
                                           [](const Arm& each) { return std::pair(each.edge, each.end); });
        const int id = connection.lanes.front().first;
        const Lane* second = road.sections.front().find(id > 0 ? 2 : -2);
        if (!(second && second->use == Lane::Use::Driving) && !arm->street->object.get(types().street.isOneWay))
            continue;
        const Range edges = road.edgesOf(0, id, 0.0);
        const auto index = static_cast<std::size_t>(arm - arms.begin());
        const double turn = angleBetween(way.line.at(0.0).direction, way.line.at(way.length()).direction);
        byLane.try_emplace({index, id}, LaneArrow{index, arm->sign() * (edges.low + edges.high) / 2.0})
            .first->second.ways.at(1 + int(turn < -0.6) - int(turn > 0.6)) = true;
    }
    std::vector<LaneArrow> arrows(byLane.size());
    std::ranges::transform(byLane, arrows.begin(), [](const auto& each) { return each.second; });
    return arrows;
}

void drawJunctionMarkings(Sketch& sketch, const Apron& apron, const Asphalt& surface, std::span<const LaneArrow> arrows)
{
    const std::vector<Arm>& arms = apron.node.arms;
    ApronPainter painter(sketch, surface);
    std::vector<const Arm*> through;
    for (std::size_t i = 0; i < arms.size(); ++i) {
        const Arm& next = arms[(i + 1) % arms.size()];
        drawStopLine(sketch, arms[i], apron.approaches[i].sign);
        if (hasEdgeLine(arms[i], Hand::Left) && hasEdgeLine(next, Hand::Right))
            painter.drawEdgeLine(apron.kerbs[i]);
        if (apron.approaches[i].sign == Sign::Priority)
            through.push_back(&arms[i]);
    }
    if (through.size() == 2)
        painter.drawThrough(*through[0], *through[1], arms.size() > 2);
    for (const LaneArrow& arrow : arrows) {
        const Arm& arm = arms[arrow.arm];
        for (const double back : {9.0, 30.0}) {
            if (back < roomOn(arm))
                drawArrow(sketch, arm, arrow, arm.stop + back);
        }
    }
}

void drawZebra(Sketch& sketch, const PointAt& at, double halfLength, double halfWidth)
{
    const int stripes = static_cast<int>(2.0 * halfWidth - 0.1);
    for (int i = 0; i < stripes; ++i) {
        const double middle = i - (stripes - 1) / 2.0;
        drawPatch(sketch, at, {-halfLength, middle - 0.25}, {halfLength, middle + 0.25});
    }
}

void drawGate(Sketch& sketch, const Gate& gate)
{
    if (gate.kind == Gate::Kind::Zebra)
        drawZebra(sketch, [&](const Vec2& local) { return gate.pointAt(local); }, gate.halfLength, gate.halfWidth());
    for (const Gate::Rails& rails : gate.rails)
        drawRails(sketch, gate, rails.stance);
    for (const double sign : {1.0, -1.0}) {
        const Range across = oncomingLanes(*gate.street, sign);
        if (gate.kind == Gate::Kind::Railway && across.high - across.low > 1.0)
            drawPatch(sketch, [&](const Vec2& local) { return gate.pointAt(local * sign); },
                      {gate.halfLength + 0.6, across.low + 0.07}, {gate.halfLength + 1.0, across.high - 0.07});
    }
}

} // namespace ww::road
