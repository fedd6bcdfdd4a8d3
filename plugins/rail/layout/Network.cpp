#include "rail/layout/Network.h"

#include <numeric>

namespace ww::rail {
namespace {

using Borders = std::vector<std::pair<double, int>>;

/// Signals this close together stand on one mast.
constexpr double sameMast = 3.0;
constexpr double leastEdge = 0.2;

} // namespace

Network::Network(std::vector<TrackPtr> tracks, std::span<const Meeting> meetings, std::span<Site> cuts,
                 std::span<const Named> switches)
    : m_tracks(std::move(tracks))
{
    std::vector<Borders> borders(m_tracks.size());
    const auto borderNear = [&](std::size_t track, double distance, double reach) {
        const auto found = std::ranges::find_if(
            borders[track], [&](const auto& border) { return std::abs(border.first - distance) < reach; });
        return found == borders[track].end() ? nullptr : &*found;
    };
    const auto addNode = [&](const Vec2& xy) {
        return static_cast<int>(&m_nodes.emplace_back(Node{xy}) - m_nodes.data());
    };
    for (const Meeting& meeting : meetings) {
        const int node = addNode(meeting.xy);
        for (const Meeting::Part& part : meeting.parts) {
            if (!borderNear(part.line, part.distance, leastEdge))
                borders[part.line].emplace_back(part.distance, node);
        }
    }
    for (std::size_t track = 0; track < m_tracks.size(); ++track) {
        for (const double end : {0.0, m_tracks[track]->length()}) {
            if (!borderNear(track, end, leastEdge))
                borders[track].emplace_back(end, addNode(m_tracks[track]->path().curve().position(end)));
        }
    }

    std::vector<std::vector<double>> masts(m_tracks.size());
    for (Site& cut : cuts) {
        std::vector<double>& known = masts[cut.track];
        if (const auto same =
                std::ranges::find_if(known, [&](double other) { return std::abs(other - cut.distance) < sameMast; });
            same != known.end()) {
            cut.distance = *same;
            continue;
        }
        const double back =
            std::clamp(cut.distance - cut.sign, 0.0, m_tracks[cut.track]->length()) == cut.distance - cut.sign
                ? -cut.sign
                : cut.sign;
        for (int tries = 0; tries < 3 && borderNear(cut.track, cut.distance, leastEdge); ++tries)
            cut.distance += back * 1.5 * leastEdge;
        if (!borderNear(cut.track, cut.distance, leastEdge))
            borders[cut.track].emplace_back(known.emplace_back(cut.distance),
                                            addNode(m_tracks[cut.track]->path().curve().position(cut.distance)));
    }
    for (std::size_t track = 0; track < m_tracks.size(); ++track)
        addEdges(static_cast<int>(track), std::move(borders[track]));
    m_firstEdges.push_back(static_cast<int>(m_edges.size()));
    completeNodes(switches);
}

void Network::completeNodes(std::span<const Named> switches)
{
    std::vector<Object> objects(m_nodes.size());
    for (const Named& named : switches) {
        const auto gap = [&](const Node& node) {
            return node.isJunction() && !objects[&node - m_nodes.data()] ? glm::distance(node.xy, named.xy) : infinity;
        };
        if (const auto nearest = std::ranges::min_element(m_nodes, {}, gap); gap(*nearest) < namingReach)
            objects[nearest - m_nodes.begin()] = named.object;
    }
    for (int node = 0; node < std::ssize(m_nodes); ++node) {
        addPassages(m_nodes[node], objects[node]);
        if (!m_nodes[node].isJunction())
            continue;
        m_nodes[node].id = objects[node] ? objects[node].id() : QString("junction %1").arg(node);
        m_nodes[node].title = objects[node] ? objects[node].title() : Tr::tr("Junction %1").arg(node + 1);
        addFouls(node);
    }
}

void Network::addEdges(int track, Borders borders)
{
    std::ranges::sort(borders);
    m_firstEdges.push_back(static_cast<int>(m_edges.size()));
    for (std::size_t i = 1; i < borders.size(); ++i) {
        m_nodes[borders[i - 1].second].legs.push_back(wayCount());
        m_nodes[borders[i].second].legs.push_back(wayCount() + 1);
        m_edges.push_back(
            {track, {borders[i - 1].first, borders[i].first}, {borders[i - 1].second, borders[i].second}});
    }
}

Vec2 Network::placeAlong(Way leg, double distance) const
{
    return track(leg).path().curve().position(siteOf({leg, distance}).distance);
}

void Network::addPassages(Node& node, const Object& object) const
{
    const auto bend = [&](const Passage& passage, double over) {
        const auto way = [&](Way leg) { return directionOr(placeAlong(leg, over) - placeAlong(leg, 0.0), {1, 0}); };
        return std::acos(std::clamp(-glm::dot(way(passage.legs[0]), way(passage.legs[1])), -1.0, 1.0));
    };
    const auto runsThrough = [&](const Passage& passage) {
        const auto [low, high] = std::ranges::minmax(passage.legs);
        return low % 2 == 1 && high == low + 1 && edge(low).track == edge(high).track;
    };
    std::vector<Passage> possible;
    for (auto first = node.legs.begin(); first != node.legs.end(); ++first) {
        for (auto second = first + 1; second != node.legs.end(); ++second) {
            if (const Passage passage{{*first, *second}};
                runsThrough(passage) || bend(passage, 1.0) < glm::radians(node.isJunction() ? 25.0 : 60.0))
                possible.push_back(passage);
        }
    }
    std::ranges::stable_sort(possible, {},
                             [&](const Passage& passage) { return runsThrough(passage) ? -1.0 : bend(passage, 40.0); });

    std::vector<Way> taken;
    for (Passage& passage : possible) {
        passage.diverges = std::ranges::find_first_of(taken, passage.legs) != taken.end();
        if (!passage.diverges)
            taken.insert(taken.end(), passage.legs.begin(), passage.legs.end());
    }
    const auto straight =
        std::ranges::stable_partition(possible, std::logical_not(), &Passage::diverges).begin() - possible.begin();
    const JunctionKind usual =
        std::ranges::count_if(possible, runsThrough) > 1 ? JunctionKind::Diamond : JunctionKind::AllWays;
    const JunctionKind kind = object ? object.get(types().junction.kind) : usual;
    if (straight > 1 && kind != JunctionKind::AllWays)
        possible.resize(std::min(std::ssize(possible), straight + (kind == JunctionKind::SingleSlip ? 1 : 0)));
    node.passages = possible;
    node.isSwitch = std::ssize(possible) > straight;
    node.isByHand = node.isSwitch && object && object.get(types().junction.isByHand);
    node.startsAt =
        node.isSwitch && object && object.get(types().junction.startsDiverging) ? static_cast<int>(straight) : 0;
}

void Network::addFouls(int node)
{
    constexpr double clearWidth = 3.6;
    constexpr double furthest = 120.0;
    const std::vector<Way>& legs = m_nodes[node].legs;
    for (const Way leg : legs) {
        double reach = 2.0;
        const auto isClose = [&](Way other) {
            return other != leg && glm::distance(placeAlong(leg, reach), placeAlong(other, reach)) < clearWidth;
        };
        while (reach < furthest && std::ranges::any_of(legs, isClose))
            reach += 2.0;
        const double start = siteOf({leg, 0.0}).distance;
        const Range zone = leg % 2 == 0 ? Range{start, start + reach} : Range{start - reach, start};
        for (int i = m_firstEdges[edge(leg).track]; i < m_firstEdges[edge(leg).track + 1]; ++i) {
            if (m_edges[i].distances.low < zone.high && zone.low < m_edges[i].distances.high)
                m_edges[i].fouls.push_back({zone, node, leg});
        }
    }
}

Way Network::next(Way way, const SwitchStates& states) const
{
    const Node& node = nodeAfter(way);
    if (node.isSwitch)
        return node.passages[states[endOf(way)]].after(way);
    const auto passage =
        std::ranges::find_if(node.passages, [way](const Passage& each) { return each.after(way) != none; });
    return passage == node.passages.end() ? none : passage->after(way);
}

SwitchStates Network::startingStates() const
{
    SwitchStates states(m_nodes.size());
    std::ranges::transform(m_nodes, states.begin(), &Node::startsAt);
    return states;
}

Position Network::positionOf(const Site& site) const
{
    const auto first = m_edges.begin() + m_firstEdges[site.track];
    const auto last = m_edges.begin() + m_firstEdges[site.track + 1] - 1;
    const auto found = std::partition_point(first, last, [&](const Edge& each) {
        return site.sign > 0.0 ? each.distances.high < site.distance : each.distances.high <= site.distance;
    });
    const Way way = 2 * static_cast<int>(found - m_edges.begin());
    const double inside = std::clamp(site.distance, found->distances.low, found->distances.high);
    return site.sign > 0.0 ? Position{way, inside - found->distances.low}
                           : Position{way + 1, found->distances.high - inside};
}

Site Network::siteOf(const Position& position) const
{
    const Edge& own = edge(position.way);
    return {own.track,
            position.way % 2 == 0 ? own.distances.low + position.offset : own.distances.high - position.offset,
            signOf(position.way)};
}

Pose Network::frame(const Position& position) const
{
    const Pose along = track(position.way).frame(siteOf(position).distance);
    return position.way % 2 == 0 ? along : along.turned(pi);
}

} // namespace ww::rail
