#include "road/osm/StreetMap.h"

#include "road/layout/Aprons.h"
#include "road/osm/WayTags.h"

namespace ww::road {

/// The legs of a roundabout. It has none if they do not close.
struct StreetMap::Ring {
    std::vector<std::size_t> legs;
    QSet<qint64> nodes;
    Vec2 centre{0.0};
    Range radii{infinity, 0.0};
    bool isClockwise = false;

    [[nodiscard]] double outerRadius() const
    {
        return std::max(roundTo((radii.low + radii.high + ringWidth) / 2.0, 0.5), 12.0);
    }
};

void StreetMap::Leg::reverse()
{
    std::ranges::reverse(nodes);
    street = turnedRound(street);
}

StreetMap::StreetMap(const PlacedMap& map, Hand traffic) : m_places(map.places)
{
    cutIntoLegs(map, traffic);
    indexEnds();
    QSet<std::size_t> seen;
    for (std::size_t i = 0; i < m_legs.size(); ++i) {
        if (m_legs[i].nodes.empty() || !isRoundabout(*m_legs[i].tags) || seen.contains(i))
            continue;
        const Ring ring = ringFrom(i);
        seen.unite({ring.legs.begin(), ring.legs.end()});
        if (!ring.legs.empty())
            replaceRing(ring);
    }
    joinIntoChains();
}

void StreetMap::cutIntoLegs(const PlacedMap& map, Hand traffic)
{
    std::vector<Leg> whole;
    QHash<qint64, int> uses;
    for (const MapExtract::Way& way : map.ways) {
        Leg leg{streetFrom(way.tags, traffic), way.nodes, &way.tags};
        if (!leg.street)
            continue;
        leg.nodes.erase(std::ranges::unique(leg.nodes).begin(), leg.nodes.end());
        if (isDrawnBackwards(way.tags))
            leg.reverse();
        for (const qint64 node : leg.nodes)
            ++uses[node];
        cutWays += int(!std::ranges::all_of(leg.nodes, [this](qint64 node) { return m_places.contains(node); }));
        whole.push_back(std::move(leg));
    }
    for (const Leg& way : whole) {
        bool isOpen = false;
        for (std::size_t i = 1; i < way.nodes.size(); ++i) {
            const bool isThere = m_places.contains(way.nodes[i - 1]) && m_places.contains(way.nodes[i]);
            if (isThere && !isOpen)
                m_legs.push_back({way.street, {way.nodes[i - 1]}, way.tags});
            if (isThere)
                m_legs.back().nodes.push_back(way.nodes[i]);
            isOpen = isThere && uses[way.nodes[i]] == 1;
        }
    }
}

void StreetMap::indexEnds()
{
    m_ends.clear();
    for (std::size_t i = 0; i < m_legs.size(); ++i) {
        if (!m_legs[i].nodes.empty()) {
            m_ends.insert(m_legs[i].nodes.front(), i);
            m_ends.insert(m_legs[i].nodes.back(), i);
        }
    }
}

StreetMap::Ring StreetMap::ringFrom(std::size_t first) const
{
    Ring ring{{first}};
    while (m_legs[ring.legs.back()].nodes.back() != m_legs[first].nodes.front()) {
        const qint64 end = m_legs[ring.legs.back()].nodes.back();
        const QList<std::size_t> others = m_ends.values(end);
        const auto next = std::ranges::find_if(others, [&](std::size_t i) {
            return isRoundabout(*m_legs[i].tags) && m_legs[i].nodes.front() == end
                   && std::ranges::count(ring.legs, i) == 0;
        });
        if (next == others.end())
            return {};
        ring.legs.push_back(*next);
    }
    const Vec2 origin = placeOf(m_legs[first].nodes.front());
    double area = 0.0;
    for (const std::size_t leg : ring.legs) {
        const std::vector<qint64>& nodes = m_legs[leg].nodes;
        for (std::size_t i = 1; i < nodes.size(); ++i) {
            const double own = glm::dot(leftOf(placeOf(nodes[i - 1]) - origin), placeOf(nodes[i]) - origin);
            ring.centre += own * (origin + placeOf(nodes[i - 1]) + placeOf(nodes[i])) / 3.0;
            area += own;
            ring.nodes << nodes[i];
        }
    }
    if (std::abs(area) < 1.0)
        return {};
    ring.centre /= area;
    ring.isClockwise = area < 0.0;
    for (const qint64 node : std::as_const(ring.nodes)) {
        const double radius = glm::distance(placeOf(node), ring.centre);
        ring.radii = {std::min(ring.radii.low, radius), std::max(ring.radii.high, radius)};
    }
    return ring;
}

/// The legs that come to a ring, led on to its middle. A way in and a way out round a traffic island become one.
std::vector<StreetMap::Leg> StreetMap::armsOf(const Ring& ring, qint64 middle, std::vector<std::size_t>& replaced) const
{
    constexpr double longestIsland = 90.0;
    const auto farEnd = [&](const Leg& leg) {
        return leg.nodes.front() == middle ? leg.nodes.back() : leg.nodes.front();
    };
    std::vector<Leg> arms;
    for (std::size_t i = 0; i < m_legs.size(); ++i) {
        const std::vector<qint64>& nodes = m_legs[i].nodes;
        if (nodes.empty() || !(ring.nodes.contains(nodes.front()) || ring.nodes.contains(nodes.back())))
            continue;
        replaced.push_back(i);
        Leg arm = m_legs[i];
        arm.nodes.erase(std::remove_if(arm.nodes.begin() + 1, arm.nodes.end() - 1,
                                       [&](qint64 node) {
                                           return glm::distance(placeOf(node), ring.centre) < ring.outerRadius() + 8.0;
                                       }),
                        arm.nodes.end() - 1);
        std::ranges::replace_if(arm.nodes, [&](qint64 node) { return ring.nodes.contains(node); }, middle);
        if (farEnd(arm) == middle && (arm.nodes.size() < 4 || std::ranges::count(ring.legs, i) > 0))
            continue;
        const auto twin = std::ranges::find_if(arms, [&](const Leg& other) {
            return arm.isOneWay() && other.isOneWay() && other.nodes.front() == arm.nodes.back()
                   && other.nodes.back() == arm.nodes.front()
                   && glm::distance(placeOf(farEnd(arm)), ring.centre) < ring.outerRadius() + longestIsland;
        });
        if (twin == arms.end()) {
            arms.push_back(std::move(arm));
            continue;
        }
        twin->street.set(types().street.isOneWay, false)
            .set(types().street.lanes, 1)
            .set(types().street.laneWidth, 3.25);
        twin->nodes = {twin->nodes.front(), twin->nodes.back()};
        // Where only one street goes on from the island, this is more of that street.
        for (const std::size_t other : armsAt(farEnd(arm)) == 3 ? m_ends.values(farEnd(arm)) : QList<std::size_t>()) {
            if (const Leg& onward = m_legs[other]; !onward.isOneWay())
                twin->street = (onward.nodes.front() == farEnd(arm)) == (twin->nodes.front() == middle)
                                   ? onward.street
                                   : turnedRound(onward.street);
        }
    }
    return arms;
}

/// A ring that is too large, not round, or has its arms too close together stays a one-way street.
void StreetMap::replaceRing(const Ring& ring)
{
    ringsToLeft += ring.isClockwise ? 1 : -1;
    const double radius = ring.outerRadius();
    if (radius > 50.0 || ring.radii.high > 1.3 * ring.radii.low + 3.0)
        return;
    const qint64 middle = std::numeric_limits<qint64>::min() + roundabouts.size();
    m_places.insert(middle, ring.centre);
    std::vector<std::size_t> replaced;
    const std::vector<Leg> arms = armsOf(ring, middle, replaced);
    const auto flareOf = [&](const Leg& arm) {
        return std::asin(std::min((CrossSection(arm.street, Hand::Right).halfWidth() + 7.5) / (radius + 12.0), 1.0));
    };
    for (std::size_t i = 0; i < arms.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            if (std::abs(angleBetween(wayOut(arms[i], middle), wayOut(arms[j], middle)))
                < flareOf(arms[i]) + flareOf(arms[j]))
                return;
        }
    }
    if (arms.size() < 2)
        return;
    for (const std::size_t leg : replaced)
        m_legs[leg].nodes.clear();
    m_legs.insert(m_legs.end(), arms.begin(), arms.end());
    roundabouts.insert(middle, radius);
    indexEnds();
}

Vec2 StreetMap::wayOut(const Leg& leg, qint64 node) const
{
    return directionOr(placeOf(leg.nodes[leg.nodes.front() == node ? 1 : leg.nodes.size() - 2]) - placeOf(node),
                       {1, 0});
}

std::optional<std::size_t> StreetMap::straightestOn(std::size_t leg, qint64 node) const
{
    const Leg& own = m_legs[leg];
    std::optional<std::size_t> best;
    double sharpest = armsAt(node) == 2 ? 0.9 : -0.6;
    for (const std::size_t index : m_ends.values(node)) {
        const Leg& other = m_legs[index];
        const bool isOpposed = (own.nodes.front() == node) == (other.nodes.front() == node);
        if (index == leg || other.nodes.front() == other.nodes.back() || own.nodes.front() == own.nodes.back()
            || (isOpposed && own.isOneWay()) || own.street != (isOpposed ? turnedRound(other.street) : other.street))
            continue;
        if (const double cosine = glm::dot(wayOut(own, node), wayOut(other, node)); cosine < sharpest) {
            sharpest = cosine;
            best = index;
        }
    }
    return best;
}

void StreetMap::joinIntoChains()
{
    std::vector<bool> isTaken(m_legs.size());
    for (std::size_t first = 0; first < m_legs.size(); ++first) {
        if (isTaken[first] || m_legs[first].nodes.empty())
            continue;
        isTaken[first] = true;
        Chain& chain = chains.emplace_back(Chain{m_legs[first]});
        for (const bool isOnwards : {true, false}) {
            for (std::size_t last = first;;) {
                const qint64 node = isOnwards ? chain.back().nodes.back() : chain.front().nodes.front();
                const std::optional<std::size_t> next = straightestOn(last, node);
                if (!next || isTaken[*next] || straightestOn(*next, node) != last)
                    break;
                isTaken[last = *next] = true;
                if (Leg& leg = *chain.insert(isOnwards ? chain.end() : chain.begin(), m_legs[last]);
                    (leg.nodes.front() == node) != isOnwards)
                    leg.reverse();
            }
        }
    }
}

} // namespace ww::road
