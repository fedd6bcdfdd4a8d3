#include "rail/editor/Straightened.h"

namespace ww::rail {

Straightened::Straightened(const Network& network) : m_network(network), m_edges(network.edges().size())
{
    const TrackPtr& longest = *std::ranges::max_element(network.tracks(), {}, &Track::length);
    const Curve& axis = longest->path().curve();
    const double width = std::clamp(2.4 * double(network.tracks().size()), 12.0, 120.0);
    std::vector<double> marks;
    for (std::size_t i = 0; i < m_edges.size(); ++i) {
        const Edge& edge = network.edges()[i];
        for (int sample = 0; sample <= samples; ++sample) {
            const double distance = glm::mix(edge.distances.low, edge.distances.high, double(sample) / samples);
            const Vec2 xy = network.tracks()[edge.track]->path().curve().position(distance);
            const double along = network.tracks()[edge.track] == longest ? distance : axis.nearest(xy);
            const Vec2 off = xy - axis.position(along);
            // Tracks that are side by side get room, and one that goes far off takes little more.
            m_edges[i].at(sample) = {
                along + glm::dot(off, axis.direction(along)),
                width * std::tanh(glm::dot(off, turnedClockwise(axis.direction(along), pi / 2.0)) / width)};
        }
        marks.insert(marks.end(), {m_edges[i].front().x, m_edges[i].back().x});
    }
    std::ranges::sort(marks);
    std::vector<Vec2> spread{{marks.front(), 0.0}};
    for (const double mark : marks) {
        if (const double gap = mark - spread.back().x; gap > 0.5)
            spread.emplace_back(mark, spread.back().y + 4.5 * std::log2(1.0 + gap));
    }

    Box box;
    for (auto& edge : m_edges) {
        for (Vec2& point : edge)
            box.include(Vec3(point = {heightAmong(spread, point.x), 4.6 * point.y}, 0.0));
    }
    box = box.grown(0.5);
    m_leastSize = box.high - box.low;
    for (auto& edge : m_edges) {
        for (Vec2& point : edge)
            point = (point - Vec2(box.low)) / m_leastSize;
    }
}

Vec2 Straightened::at(const Position& position) const
{
    const double share = std::clamp(position.offset / m_network.length(position.way), 0.0, 1.0);
    const double place = (position.way % 2 == 0 ? share : 1.0 - share) * samples;
    const int first = std::min(static_cast<int>(place), samples - 1);
    const auto& edge = m_edges[edgeOf(position.way)];
    return glm::mix(edge.at(first), edge.at(first + 1), place - first);
}

} // namespace ww::rail
