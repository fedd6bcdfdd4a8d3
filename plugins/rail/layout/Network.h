#pragma once

#include "path/Joints.h"
#include "rail/layout/Track.h"

namespace ww::rail {

/// An edge and a direction: twice the edge's index, plus one against its track.
using Way = int;
inline constexpr int none = -1;

[[nodiscard]] constexpr int edgeOf(Way way)
{
    return way / 2;
}
[[nodiscard]] constexpr Way reversed(Way way)
{
    return way % 2 == 0 ? way + 1 : way - 1;
}
[[nodiscard]] constexpr double signOf(Way way)
{
    return way % 2 == 0 ? 1.0 : -1.0;
}

struct Position {
    Way way = 0;
    double offset = 0.0; ///< From the way's start.
};

/// A piece of a track with no junction or signal within it. It is also what the interlocking detects and locks.
struct Edge {
    /// Where a vehicle is too close to a junction for another to pass.
    struct Foul {
        Range distances;
        int node;
        Way leg; ///< The way out of that node that leads here.
    };

    int track = 0;
    Range distances;
    std::array<int, 2> nodes{};
    std::vector<Foul> fouls;

    [[nodiscard]] double length() const { return distances.high - distances.low; }
};

/// A way through a node, in either direction, between two of the ways that leave it.
struct Passage {
    std::array<Way, 2> legs{};
    bool diverges = false;

    /// Where it leads a train that arrives on `way`; none if it is not for that.
    [[nodiscard]] Way after(Way way) const
    {
        return legs[0] == reversed(way) ? legs[1] : (legs[1] == reversed(way) ? legs[0] : none);
    }
};

struct Node {
    Vec2 xy{0.0};
    std::vector<Way> legs;
    std::vector<Passage> passages; ///< The straight ones come first.
    bool isSwitch = false;         ///< Only one passage is open at a time.
    bool isByHand = false;
    int startsAt = 0;
    QString id; ///< Of a junction: its object's, if it has one.
    QString title;

    [[nodiscard]] bool isJunction() const { return legs.size() > 2; }
};

/// Which passage of each node is open.
using SwitchStates = std::vector<int>;

/// The tracks as a graph. Immutable.
class Network
{
public:
    /// An object of SwitchType names the junction that is this near to it.
    static constexpr double namingReach = 15.0;

    struct Named {
        Object object;
        Vec2 xy;
    };

    Network() = default;
    /// `cuts` are where signals stand. Each is moved off any junction or track end that it is on.
    Network(std::vector<TrackPtr> tracks, std::span<const Meeting> meetings, std::span<Site> cuts,
            std::span<const Named> switches);

    [[nodiscard]] const std::vector<TrackPtr>& tracks() const { return m_tracks; }
    [[nodiscard]] const std::vector<Edge>& edges() const { return m_edges; }
    [[nodiscard]] const std::vector<Node>& nodes() const { return m_nodes; }
    [[nodiscard]] int wayCount() const { return 2 * static_cast<int>(m_edges.size()); }

    [[nodiscard]] const Edge& edge(Way way) const { return m_edges[edgeOf(way)]; }
    [[nodiscard]] const Track& track(Way way) const { return *m_tracks[edge(way).track]; }
    [[nodiscard]] double length(Way way) const { return edge(way).length(); }
    [[nodiscard]] int endOf(Way way) const { return edge(way).nodes[1 - way % 2]; }
    [[nodiscard]] const Node& nodeAfter(Way way) const { return m_nodes[endOf(way)]; }

    /// Where a train goes at the end of a way; none at the end of the line, or at a switch that lies against it.
    [[nodiscard]] Way next(Way way, const SwitchStates& states) const;
    [[nodiscard]] SwitchStates startingStates() const;

    /// On a border, it is the end of the way before.
    [[nodiscard]] Position positionOf(const Site& site) const;
    [[nodiscard]] Site siteOf(const Position& position) const;
    [[nodiscard]] Pose frame(const Position& position) const;

private:
    void addEdges(int track, std::vector<std::pair<double, int>> borders);
    [[nodiscard]] Vec2 placeAlong(Way leg, double distance) const;
    void completeNodes(std::span<const Named> switches);
    void addPassages(Node& node, const Object& object) const;
    void addFouls(int node);

    std::vector<TrackPtr> m_tracks;
    std::vector<Edge> m_edges;
    std::vector<Node> m_nodes;
    std::vector<int> m_firstEdges; ///< Of each track, and then their count.
};

} // namespace ww::rail
