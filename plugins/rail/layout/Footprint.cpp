#include "rail/layout/Footprint.h"

namespace ww::rail {
namespace {

/// Moves the front on by the switches as they lie, or else by the straightest way. Returns what is left.
double grow(Footprint& footprint, double distance, const Network& network, SwitchStates& states)
{
    footprint.front += distance;
    while (footprint.front > network.length(footprint.ways.back())) {
        const Way way = footprint.ways.back();
        const std::vector<Passage>& passages = network.nodeAfter(way).passages;
        const auto passage =
            std::ranges::find_if(passages, [way](const Passage& each) { return each.after(way) != none; });
        if (passage == passages.end() || footprint.ways.size() > network.edges().size())
            return std::exchange(footprint.front, network.length(way)) - network.length(way);
        if (network.next(way, states) == none)
            states[network.endOf(way)] = static_cast<int>(passage - passages.begin());
        footprint.front -= network.length(way);
        footprint.ways.push_back(network.next(way, states));
    }
    return 0.0;
}

/// The leg of a junction on which a train is so near to it that a train on the next leg would touch it; or none.
Way crampedLeg(const Footprint& footprint, int node, const Network& network)
{
    for (std::size_t i = 0; i < footprint.ways.size(); ++i) {
        const Range span = footprint.spanOn(i, network);
        for (const Edge::Foul& foul : network.edge(footprint.ways[i]).fouls) {
            const double spare = 0.25 * (foul.distances.high - foul.distances.low);
            if (foul.node == node && spare > 1.0 && span.low < foul.distances.high - spare
                && foul.distances.low + spare < span.high)
                return foul.leg;
        }
    }
    return none;
}

} // namespace

std::optional<Footprint> Footprint::behind(const Position& position, double length, const Network& network,
                                           SwitchStates& states)
{
    Footprint backwards = Footprint{{position.way}, position.offset, position.offset}.turned(network);
    const double missing = grow(backwards, length, network, states);
    Footprint footprint = backwards.turned(network);
    return grow(footprint, missing, network, states) > 0.0 ? std::nullopt : std::optional(footprint);
}

Position Footprint::at(double behindFront, const Network& network) const
{
    std::size_t index = ways.size() - 1;
    double offset = front - behindFront;
    while (offset < 0.0 && index > 0)
        offset += network.length(ways[--index]);
    return {ways[index], offset};
}

Range Footprint::spanOn(std::size_t index, const Network& network) const
{
    const Way way = ways[index];
    const double from = network.siteOf({way, index == 0 ? rear : 0.0}).distance;
    const double to = network.siteOf({way, index + 1 == ways.size() ? front : network.length(way)}).distance;
    return {std::min(from, to), std::max(from, to)};
}

double Footprint::overlap(const Footprint& other, const Network& network) const
{
    double longest = 0.0;
    for (std::size_t i = 0; i < ways.size(); ++i) {
        for (std::size_t j = 0; j < other.ways.size(); ++j) {
            if (edgeOf(ways[i]) != edgeOf(other.ways[j]))
                continue;
            const Range own = spanOn(i, network);
            const Range theirs = other.spanOn(j, network);
            longest = std::max(longest, std::min(own.high, theirs.high) - std::max(own.low, theirs.low));
        }
    }
    return longest;
}

bool Footprint::touchesFlank(const Footprint& other, const Network& network) const
{
    return std::ranges::any_of(network.edge(ways.back()).fouls, [&](const Edge::Foul& foul) {
        const Way own = crampedLeg(*this, foul.node, network);
        const Way theirs = own == none ? none : crampedLeg(other, foul.node, network);
        return theirs != none && theirs != own
               && std::ranges::none_of(network.nodes()[foul.node].passages,
                                       [&](const Passage& passage) { return passage.after(reversed(own)) == theirs; });
    });
}

Footprint Footprint::turned(const Network& network) const
{
    Footprint other{std::vector<Way>(ways.size()), network.length(ways.back()) - front,
                    network.length(ways.front()) - rear};
    std::transform(ways.rbegin(), ways.rend(), other.ways.begin(), reversed);
    return other;
}

double Footprint::advance(double distance, const Network& network, const SwitchStates& states,
                          const std::function<void(Way)>& passed)
{
    double left = 0.0;
    front += distance;
    while (front > network.length(ways.back())) {
        const Way way = ways.back();
        const Way next = network.next(way, states);
        if (next == none) {
            left = std::exchange(front, network.length(way)) - network.length(way);
            break;
        }
        front -= network.length(way);
        ways.push_back(next);
        if (passed)
            passed(way);
    }
    shorten(distance - left, network);
    return left;
}

void Footprint::shorten(double distance, const Network& network)
{
    rear += distance;
    while (ways.size() > 1 && rear >= network.length(ways.front())) {
        rear -= network.length(ways.front());
        ways.erase(ways.begin());
    }
}

} // namespace ww::rail
