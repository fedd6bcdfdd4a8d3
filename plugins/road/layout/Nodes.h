#pragma once

#include "road/layout/Street.h"

namespace ww::road {

/// A street as it leaves a node. Its own distances are from the node, outwards.
struct Arm {
    const Street* street = nullptr;
    int edge = 0;
    End end = End::Start; ///< Of that edge.
    double origin = 0.0;  ///< The node's distance along the street.
    double room = 0.0;    ///< The length of the edge.
    double mouth = 0.0;   ///< Where the kerbs begin to turn.
    double stop = 0.0;    ///< Where the node ends. It is further out than the mouth by a crossing, if there is one.

    [[nodiscard]] double sign() const { return end == End::Start ? 1.0 : -1.0; }
    [[nodiscard]] bool hasCrossing() const { return stop > mouth; }
    [[nodiscard]] double halfWidth() const { return street->cross.halfWidth(); }
    /// Facing outwards.
    [[nodiscard]] Stance stanceAt(double distance) const;
    [[nodiscard]] double heightAt(double distance) const { return street->heightAt(origin + sign() * distance); }
    [[nodiscard]] MapPoint pointAt(const Vec2& outAndLeft) const
    {
        return {stanceAt(outAndLeft.x).toMap({0.0, outAndLeft.y}), heightAt(outAndLeft.x)};
    }
    /// As seen looking outwards.
    [[nodiscard]] double pavement(Hand side) const
    {
        return street->cross.pavements.at((side == Hand::Left) == (end == End::Start) ? 1 : 0);
    }
};

/// A part of a street that is outside all nodes.
struct Edge {
    const Street* street = nullptr;
    Range part;
    std::array<int, 2> nodes{};
};

/// Where streets meet or one ends. Meetings with no room for a road between them are one node.
struct Node {
    enum class Form { OpenEnd, Circle, Plain, Roundabout, Surveyed };

    /// How far from where streets meet their junction object may stand.
    static constexpr double namingReach = 15.0;

    Object object; ///< Its junction, or one with the defaults and no id.
    Form form = Form::Plain;
    MapPoint centre;
    double radius = 0.0;     ///< Of the outer kerb of a turning circle or a roundabout.
    std::vector<Arm> arms;   ///< Anticlockwise.
    std::vector<Edge> inner; ///< The streets between its meetings.

    [[nodiscard]] double kerbRadius() const { return object.get(types().junction.kerbRadius); }
    /// How far round a round node, to either side of an arm, its kerb meets the circle.
    [[nodiscard]] double flareOf(const Arm& arm) const;
    /// Of an arm's mouth from the centre, anticlockwise from east.
    [[nodiscard]] double bearingOf(const Arm& arm) const;
};

struct Graph {
    std::vector<Node> nodes;
    std::vector<Edge> edges;
};

/// It points into `streets`. Each of `junctions` names the node that it stands at.
[[nodiscard]] Graph findGraph(std::span<const Street> streets, const Objects& junctions, Problems& problems);

} // namespace ww::road
