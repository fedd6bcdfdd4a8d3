#include "road/layout/Aprons.h"

#include "road/layout/Asphalt.h"
#include "road/layout/Priorities.h"

namespace ww::road {
namespace {

/// Where a lane meets a node, facing as its traffic does.
struct Port {
    Link link;
    int lane = 0;
    double width = 0.0;
    double height = 0.0;
    /// In the order of travel. Across a pedestrian crossing there are two.
    std::vector<Stance> stances;
};

Stance onCircle(const Vec2& centre, double radius, double bearing, double sense)
{
    const Vec2 outwards(std::cos(bearing), std::sin(bearing));
    return {centre + outwards * radius, leftOf(outwards) * sense};
}

/// From one bearing to another, so close together that an arc fits between each two.
std::vector<Stance> alongCircle(const Vec2& centre, double radius, double from, double to)
{
    const int steps = 1 + static_cast<int>(std::abs(to - from) / 1.4);
    std::vector<Stance> stances(steps + 1);
    for (int i = 0; i <= steps; ++i)
        stances[i] = onCircle(centre, radius, glm::mix(from, to, double(i) / steps), std::copysign(1.0, to - from));
    return stances;
}

/// Along an arm and `left` of its middle, outwards or inwards.
std::vector<Stance> alongArm(const Arm& arm, double left, bool isInwards)
{
    std::vector<Stance> stances{arm.stanceAt(arm.mouth).aside(left)};
    if (arm.hasCrossing())
        stances.push_back(arm.stanceAt(arm.stop).aside(left));
    if (isInwards) {
        std::ranges::reverse(stances);
        std::ranges::transform(stances, stances.begin(), &Stance::reversed);
    }
    return stances;
}

ReferenceLine joined(std::vector<Stance> first, const std::vector<Stance>& middle, const std::vector<Stance>& last)
{
    first.insert(first.end(), middle.begin(), middle.end());
    first.insert(first.end(), last.begin(), last.end());
    return ReferenceLine::rounded(first);
}

Vec2 slopeOf(const Node& node)
{
    // By least squares. The start keeps it level across a street that has no others to tell.
    glm::dmat2 spread(1.0);
    Vec2 rise(0.0);
    for (const Arm& arm : node.arms) {
        const Vec2 way = arm.stanceAt(arm.mouth).xy - node.centre.xy;
        spread += glm::outerProduct(way, way);
        rise += way * (arm.heightAt(arm.mouth) - node.centre.height);
    }
    return glm::inverse(spread) * rise;
}

std::vector<MapPoint> humpsOf(const Apron& apron)
{
    std::vector<MapPoint> humps;
    const auto addAlong = [&](const Street& street, double from, double to) {
        const int steps = 1 + static_cast<int>(std::abs(to - from) / 5.0);
        for (int i = 0; i <= steps; ++i) {
            const double distance = glm::mix(from, to, double(i) / steps);
            const Vec2 xy = street.path->curve().position(distance);
            humps.push_back({xy, street.heightAt(distance) - apron.heightAt(xy)});
        }
    };
    for (const Arm& arm : apron.node.arms)
        addAlong(*arm.street, arm.origin, arm.origin + arm.sign() * arm.mouth);
    for (const Edge& edge : apron.node.inner)
        addAlong(*edge.street, edge.part.low, edge.part.high);
    return humps;
}

Kerb kerbBetween(const Apron& apron, const Arm& from, const Arm& to)
{
    const Node& node = apron.node;
    std::vector<Stance> round;
    if (node.form != Node::Form::Plain) {
        const double gap = &from == &to ? 2.0 * pi : glm::mod(node.bearingOf(to) - node.bearingOf(from), 2.0 * pi);
        round = alongCircle(node.centre.xy, node.radius, node.bearingOf(from) + node.flareOf(from),
                            node.bearingOf(from) + gap - node.flareOf(to));
    }
    const Stance start = from.stanceAt(from.mouth).aside(from.halfWidth()).reversed();
    const Stance end = to.stanceAt(to.mouth).aside(-to.halfWidth());
    const ReferenceLine line = joined({start}, round, {end});
    const Vec2 lifts(from.heightAt(from.mouth) - apron.heightAt(start.xy),
                     to.heightAt(to.mouth) - apron.heightAt(end.xy));
    const Vec2 widths(from.pavement(Hand::Left), to.pavement(Hand::Right));

    Kerb kerb;
    if (from.hasCrossing())
        kerb.points.push_back({alongArm(from, from.halfWidth(), true).front(), from.heightAt(from.stop), widths.x});
    const int steps = 1 + static_cast<int>(line.length() / 1.3);
    for (int i = 0; i <= steps; ++i) {
        const double share = double(i) / steps;
        const Stance stance = i == 0 ? start : (i == steps ? end : line.at(share * line.length()));
        // A pavement that has no other to meet goes most of the way round the corner.
        const double pavement =
            std::min(widths.x, widths.y) > 0.0
                ? glm::mix(widths.x, widths.y, share)
                : std::max(widths.x * std::min(3.0 - 3.0 * share, 1.0), widths.y * std::min(3.0 * share, 1.0));
        kerb.points.push_back({stance, apron.heightAt(stance.xy) + glm::mix(lifts.x, lifts.y, share), pavement});
    }
    if (to.hasCrossing())
        kerb.points.push_back({alongArm(to, -to.halfWidth(), false).back(), to.heightAt(to.stop), widths.y});
    return kerb;
}

/// Lays the roads through one apron.
class Connector
{
public:
    Connector(Town& town, const Apron& apron) : m_town(town), m_apron(apron), m_node(apron.node), m_asphalt(apron) {}

    void connectPlain()
    {
        const int junction = addJunction({});
        for (const Arm& arm : m_node.arms)
            attach(junction, arm);
        for (const Arm& from : m_node.arms)
            connectFrom(junction, from);
    }

    void connectCircle()
    {
        const Arm& arm = m_node.arms.front();
        const int junction = addJunction({});
        attach(junction, arm);
        const double bearing = m_node.bearingOf(arm);
        const double flare = m_node.flareOf(arm) + 0.15;
        const std::vector<Stance> round = alongCircle(m_node.centre.xy, m_node.radius - 2.0, bearing + sense() * flare,
                                                      bearing + sense() * (2.0 * pi - flare));
        for (const Port& in : portsOf(arm, true))
            connect(junction, in, portsOf(arm, false).front(), round);
    }

    /// Each arm has a junction of its own, and ordinary roads make the ring between those.
    void connectRoundabout()
    {
        std::vector<const Arm*> arms;
        for (const Arm& arm : m_node.arms)
            arms.insert(sense() > 0.0 ? arms.end() : arms.begin(), &arm);
        const int count = static_cast<int>(arms.size());
        const int firstRing = static_cast<int>(m_town.roads.size());
        const int firstJunction = static_cast<int>(m_town.junctions.size());
        for (int i = 0; i < count; ++i) {
            attach(addJunction(i == 0 ? QString() : QString(".%1").arg(i + 1)), *arms[i]);
            addRing(*arms[i], *arms[(i + 1) % count], firstJunction + i, firstJunction + (i + 1) % count);
        }
        for (int i = 0; i < count; ++i) {
            const Port arriving = ringPort(firstRing + (i + count - 1) % count, End::Finish);
            const Port leaving = ringPort(firstRing + i, End::Start);
            connect(firstJunction + i, arriving, leaving);
            for (const Port& in : portsOf(*arms[i], true))
                connect(firstJunction + i, in, leaving);
            if (const std::vector<Port> outs = portsOf(*arms[i], false); !outs.empty())
                connect(firstJunction + i, arriving, outs.front());
        }
    }

private:
    /// 1 if traffic goes anticlockwise round an island.
    [[nodiscard]] double sense() const { return m_town.traffic == Hand::Right ? 1.0 : -1.0; }
    [[nodiscard]] int ownLane() const { return m_town.traffic == Hand::Right ? -1 : 1; }

    int addJunction(const QString& suffix)
    {
        QString id = m_node.object.id();
        if (id.isEmpty()) {
            const Arm& first =
                *std::ranges::min_element(m_node.arms, {}, [](const Arm& arm) { return std::pair(arm.edge, arm.end); });
            id = m_town.roads[first.edge].id + (first.end == End::Start ? ".start" : ".end");
        }
        m_town.junctions.push_back({id + suffix, m_node.object.title()});
        return static_cast<int>(m_town.junctions.size()) - 1;
    }

    void attach(int junction, const Arm& arm)
    {
        m_town.roads[arm.edge].link(arm.end).junction = junction;
        if (!portsOf(arm, true).empty())
            m_town.junctions[junction].approaches.push_back(m_apron.approaches[&arm - m_node.arms.data()]);
    }

    /// From the kerb inwards.
    [[nodiscard]] std::vector<Port> portsOf(const Arm& arm, bool isInwards) const
    {
        const Road& road = m_town.roads[arm.edge];
        std::vector<Port> ports;
        const double middle = arm.street->survey ? arm.street->survey->middle : 0.0;
        for (const Lane& lane : road.sections[road.sectionAt(arm.end)].lanes) {
            if (lane.use != Lane::Use::Driving || (road.isForward(lane.id) == (arm.end == End::Finish)) != isInwards)
                continue;
            const Range edges = road.edgesOf(road.sectionAt(arm.end), lane.id, road.sAt(arm.end));
            const double t = (edges.low + edges.high) / 2.0;
            ports.push_back({{arm.edge, arm.end},
                             lane.id,
                             edges.high - edges.low,
                             road.pointAt(road.sAt(arm.end), t).height,
                             alongArm(arm, arm.sign() * (t - middle), isInwards)});
        }
        std::ranges::sort(ports, std::greater(), [](const Port& port) { return std::abs(port.lane); });
        return ports;
    }

    /// Each lane goes straight on if it can. The lane at the kerb turns that way, and the innermost the other way.
    void connectFrom(int junction, const Arm& from)
    {
        const std::vector<Port> ins = portsOf(from, true);
        std::vector<std::pair<double, std::vector<Port>>> exits;
        for (const Arm& to : m_node.arms) {
            if (std::vector<Port> outs = portsOf(to, false); &to != &from && !outs.empty())
                exits.emplace_back(
                    sense() * angleBetween(-from.stanceAt(from.mouth).direction, to.stanceAt(to.mouth).direction),
                    std::move(outs));
        }
        if (ins.empty() || exits.empty())
            return;
        std::ranges::stable_sort(exits, {}, [](const auto& exit) { return std::abs(exit.first); });
        const bool goesOn = exits.size() == 1 || std::abs(exits.front().first) < 0.8;
        std::vector<bool> isServed(ins.size());
        for (const auto& [turn, outs] : std::span(exits).subspan(goesOn ? 1 : 0)) {
            if (std::abs(turn) > 2.6 && &outs != &exits.front().second)
                continue;
            const std::size_t in = turn > 0.0 ? ins.size() - 1 : 0;
            connect(junction, ins[in], turn > 0.0 ? outs.back() : outs.front());
            isServed[in] = true;
        }
        const std::vector<Port>& outs = exits.front().second;
        for (std::size_t in = 0; in < ins.size(); ++in) {
            if (!isServed[in] || (goesOn && in < outs.size()))
                connect(junction, ins[in], outs[std::min(in, outs.size() - 1)]);
        }
    }

    /// Of one lane, which is centred on its line.
    Road& addRoad(ReferenceLine line, const Vec2& widths, const Vec2& heights)
    {
        const double length = std::max(line.length(), 1e-3);
        const double half = -0.5 * ownLane();
        const auto surfaceAt = [&](double s) { return m_asphalt.pointAt(line.at(s).xy).height; };
        const Vec2 lifts = heights - Vec2(surfaceAt(0.0), surfaceAt(length));
        const auto heightAt = [&](double s) { return surfaceAt(s) + glm::mix(lifts.x, lifts.y, s / length); };
        Road road{
            .traffic = m_town.traffic,
            .laneOffset = Profile::linear(half * widths.x, half * widths.y, length),
            .sections = {{.lanes = {{ownLane(), Lane::Use::Driving, Profile::linear(widths.x, widths.y, length)}}}}};
        road.elevation = Profile::following(heightAt, length);
        road.line = std::move(line);
        return m_town.roads.emplace_back(std::move(road));
    }

    void connect(int junction, const Port& in, const Port& out, const std::vector<Stance>& by = {})
    {
        Junction& own = m_town.junctions[junction];
        own.connections.push_back(
            {in.link.road, static_cast<int>(m_town.roads.size()), End::Start, {{in.lane, ownLane()}}});
        Road& road = addRoad(joined(in.stances, by, out.stances), {in.width, out.width}, {in.height, out.height});
        road.id = QString("%1.way%2").arg(own.id).arg(own.connections.size());
        road.junction = junction;
        road.speedLimit = std::max(m_town.roads[in.link.road].speedLimit, m_town.roads[out.link.road].speedLimit);
        road.links = {in.link, out.link};
        road.sections.front().lanes.front().links = {in.lane, out.lane};
    }

    void addRing(const Arm& from, const Arm& to, int fromJunction, int toJunction)
    {
        constexpr double margin = 0.03;
        const double start = m_node.bearingOf(from);
        const double gap = glm::mod(sense() * (m_node.bearingOf(to) - start), 2.0 * pi);
        const std::vector<Stance> stances = alongCircle(m_node.centre.xy, m_node.radius - ringWidth / 2.0,
                                                        start + sense() * (m_node.flareOf(from) + margin),
                                                        start + sense() * (gap - m_node.flareOf(to) - margin));
        Road& road =
            addRoad(ReferenceLine::rounded(stances), Vec2(ringWidth),
                    {m_asphalt.pointAt(stances.front().xy).height, m_asphalt.pointAt(stances.back().xy).height});
        road.id = m_town.junctions[fromJunction].id + ".ring";
        road.name = m_node.object.title();
        road.isRing = true;
        road.speedLimit = std::max(from.street->speedLimit, to.street->speedLimit);
        road.links = {Link{.junction = fromJunction}, Link{.junction = toJunction}};
    }

    [[nodiscard]] Port ringPort(int index, End end) const
    {
        const Road& ring = m_town.roads[index];
        const double s = ring.sAt(end);
        return {{index, end}, ownLane(), ringWidth, ring.elevation.at(s), {ring.line.at(s)}};
    }

    Town& m_town;
    const Apron& m_apron;
    const Node& m_node;
    Asphalt m_asphalt;
};

} // namespace

double Apron::heightAt(const Vec2& xy) const
{
    double sum = 0.0;
    double weights = 1e-30;
    for (const MapPoint& hump : humps) {
        const double spread = glm::dot(xy - hump.xy, xy - hump.xy) + 25.0;
        const double weight = 1.0 / (spread * spread * spread);
        sum += weight * hump.height;
        weights += weight;
    }
    return node.centre.height + glm::dot(slope, xy - node.centre.xy) + sum / weights;
}

void addApron(Town& town, Node node, Problems& problems)
{
    Apron& apron = town.aprons.emplace_back(Apron{std::move(node)});
    const std::vector<Arm>& arms = apron.node.arms;
    const Priorities priorities(apron.node, problems);
    apron.approaches = priorities.approaches;
    if (apron.node.form == Node::Form::OpenEnd)
        return;
    apron.junction = static_cast<int>(town.junctions.size());
    apron.slope = slopeOf(apron.node);
    apron.humps = humpsOf(apron);
    for (std::size_t i = 0; i < arms.size(); ++i)
        apron.kerbs.push_back(kerbBetween(apron, arms[i], arms[(i + 1) % arms.size()]));

    Connector connector(town, apron);
    if (apron.node.form == Node::Form::Plain)
        connector.connectPlain();
    else if (apron.node.form == Node::Form::Circle)
        connector.connectCircle();
    else
        connector.connectRoundabout();
    Junction& junction = town.junctions[apron.junction];
    junction.phases = priorities.phases;
    junction.amber = apron.node.object.get(types().junction.amber);
    junction.offset = apron.node.object.get(types().junction.offset);
}

} // namespace ww::road
