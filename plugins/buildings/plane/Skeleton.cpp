#include "buildings/plane/Skeleton.h"

#include "core/Hash.h"

#include <algorithm>
#include <map>

namespace ww::buildings {
namespace {

/// The outline as it shrinks, each edge at a speed of 1. The tracks of its corners are the skeleton.
class Wavefront
{
public:
    explicit Wavefront(RingView ring)
    {
        const std::size_t count = ring.size();
        for (std::size_t i = 0; i < count; ++i) {
            m_edges.push_back({ring[i], edgeOf(ring, i)});
            m_nodes.emplace_back(ring[i], 0.0);
        }
        Loop& whole = m_loops.emplace_back(count);
        for (std::size_t i = 0; i < count; ++i)
            whole[i] = cornerAt(i, (i + count - 1) % count, i);
    }

    /// False if it does not come to an end.
    bool shrink()
    {
        for (std::size_t budget = 8 * m_edges.size(); !m_loops.empty(); --budget) {
            const Loop loop = std::move(m_loops.back());
            m_loops.pop_back();
            if (loop.size() == 2) {
                endTrack(loop[0], loop[1].node);
                continue;
            }
            const Event event = firstEvent(loop);
            if (budget == 0 || event.time == infinity)
                return false;
            apply(loop, event);
        }
        return true;
    }

    /// Empty if its tracks do not close.
    [[nodiscard]] Slope faceOf(std::size_t edge) const
    {
        Slope face{m_nodes[edge]};
        for (std::size_t node = (edge + 1) % m_edges.size(); node != edge;) {
            face.push_back(m_nodes[node]);
            const auto next = m_tracks.find({edge, node});
            if (next == m_tracks.end() || face.size() > m_nodes.size())
                return {};
            node = next->second;
        }
        return face;
    }

private:
    struct Edge {
        Vec2 from;
        Vec2 direction;
    };
    struct Corner {
        std::size_t node; ///< Where and when it set out.
        std::size_t in;
        std::size_t out;
        Vec2 velocity;
    };
    using Loop = std::vector<Corner>;
    /// A corner meets the edge that starts at another. If that is its own edge, the edge has shrunk to nothing.
    struct Event {
        double time = infinity;
        std::size_t corner = 0;
        std::size_t edgeStart = 0;
    };

    [[nodiscard]] Corner cornerAt(std::size_t node, std::size_t in, std::size_t out) const
    {
        const Vec2 sum = leftOf(m_edges[in].direction + m_edges[out].direction);
        return {node, in, out, 2.0 * sum / std::max(glm::dot(sum, sum), 1e-24)};
    }

    [[nodiscard]] Vec2 placeOf(const Corner& corner, double time) const
    {
        return Vec2(m_nodes[corner.node]) + corner.velocity * (time - m_nodes[corner.node].z);
    }

    [[nodiscard]] double collapseTime(const Corner& from, const Corner& to, double now) const
    {
        const Vec2& direction = m_edges[from.out].direction;
        const double closing = glm::dot(from.velocity - to.velocity, direction);
        return closing > 0.0 ? now + glm::dot(placeOf(to, now) - placeOf(from, now), direction) / closing : infinity;
    }

    [[nodiscard]] double impactTime(const Corner& corner, const Corner& from, const Corner& to, double now) const
    {
        const Edge& edge = m_edges[from.out];
        const double gap = glm::dot(placeOf(corner, now) - edge.from, leftOf(edge.direction)) - now;
        const double closing = 1.0 - glm::dot(corner.velocity, leftOf(edge.direction));
        if (gap < -1e-10 || closing <= 0.0 || from.out == corner.in || from.out == corner.out)
            return infinity;
        const double time = now + gap / closing;
        const Vec2 place = placeOf(corner, time);
        const bool hits = glm::dot(place - placeOf(from, time), edge.direction) >= 0.0
                          && glm::dot(placeOf(to, time) - place, edge.direction) >= 0.0;
        return hits ? time : infinity;
    }

    [[nodiscard]] Event firstEvent(const Loop& loop) const
    {
        double now = 0.0;
        for (const Corner& corner : loop)
            now = std::max(now, m_nodes[corner.node].z);
        Event first;
        const std::size_t count = loop.size();
        for (std::size_t i = 0; i < count; ++i) {
            if (const double time = collapseTime(loop[i], loop[(i + 1) % count], now); time < first.time)
                first = {time, i, i};
            const bool isReflex = crossOf(m_edges[loop[i].in].direction, m_edges[loop[i].out].direction) < 0.0;
            for (std::size_t j = 0; isReflex && j < count; ++j) {
                if (const double time = impactTime(loop[i], loop[j], loop[(j + 1) % count], now); time < first.time)
                    first = {time, i, j};
            }
        }
        return first;
    }

    void apply(const Loop& loop, const Event& event)
    {
        const std::size_t count = loop.size();
        const Corner& corner = loop[event.corner];
        const Corner& next = loop[(event.corner + 1) % count];
        const bool isCollapse = event.edgeStart == event.corner;
        // The slower corner's place is the more exact.
        const bool trustsNext = isCollapse && glm::length(next.velocity) < glm::length(corner.velocity);
        const std::size_t node = m_nodes.size();
        m_nodes.emplace_back(placeOf(trustsNext ? next : corner, event.time), event.time);

        const auto addLoop = [&](const Corner& made, std::size_t first, std::size_t end) {
            Loop& rest = m_loops.emplace_back(1, made);
            for (std::size_t i = first % count; i != end % count; i = (i + 1) % count)
                rest.push_back(loop[i]);
        };
        endTrack(corner, node);
        if (isCollapse) {
            endTrack(next, node);
            addLoop(cornerAt(node, corner.in, next.out), event.corner + 2, event.corner);
        } else {
            const std::size_t struck = loop[event.edgeStart].out;
            addLoop(cornerAt(node, corner.in, struck), event.edgeStart + 1, event.corner);
            addLoop(cornerAt(node, struck, corner.out), event.corner + 1, event.edgeStart + 1);
        }
    }

    void endTrack(const Corner& corner, std::size_t node)
    {
        m_tracks[{corner.in, corner.node}] = node;
        m_tracks[{corner.out, node}] = corner.node;
    }

    std::vector<Edge> m_edges;
    std::vector<Vec3> m_nodes;
    std::vector<Loop> m_loops;
    /// By an edge and a node of its face, the next node anticlockwise.
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> m_tracks;
};

/// Empty unless the faces cover the ring exactly once.
std::vector<Slope> slopesOf(const Wavefront& wavefront, RingView ring)
{
    constexpr double sameCorner = 0.01;
    std::vector<Slope> slopes;
    double covered = 0.0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        Slope& face = slopes.emplace_back(wavefront.faceOf(i));
        if (face.size() < 3)
            return {};
        face[0] = Vec3(ring[i], 0.0);
        face[1] = Vec3(ring[(i + 1) % ring.size()], 0.0);
        face.erase(std::unique(face.begin() + 2, face.end(),
                               [](const Vec3& a, const Vec3& b) { return glm::distance(a, b) < sameCorner; }),
                   face.end());
        covered += std::abs(areaOf(Ring(face.begin(), face.end())));
    }
    return std::abs(covered / areaOf(ring) - 1.0) < 0.01 ? slopes : std::vector<Slope>();
}

} // namespace

std::vector<Slope> skeletonOf(RingView ring)
{
    // Right angles and equal widths make many events coincide. Shaking the corners by less than a millimetre puts them
    // in an order, so that only two kinds of event have to be handled.
    constexpr int attempts = 6;
    constexpr std::size_t mostCorners = 200;
    for (int attempt = 1; attempt <= attempts && ring.size() <= mostCorners; ++attempt) {
        Random random(attempt);
        Ring shaken(ring.begin(), ring.end());
        for (Vec2& corner : shaken) {
            corner.x += random.between(-1e-4, 1e-4) * attempt;
            corner.y += random.between(-1e-4, 1e-4) * attempt;
        }
        if (Wavefront wavefront(shaken); wavefront.shrink()) {
            if (std::vector<Slope> slopes = slopesOf(wavefront, ring); !slopes.empty())
                return slopes;
        }
    }
    return {};
}

} // namespace ww::buildings
