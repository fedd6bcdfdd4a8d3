#pragma once

#include "road/layout/Nodes.h"

namespace ww::road {

/// The edge of a carriageway through a node, from one arm to the next. It runs with the carriageway on its left.
struct Kerb {
    struct Point {
        Stance stance;
        double height = 0.0;
        double pavement = 0.0; ///< Its width.

        [[nodiscard]] MapPoint behind(double distance) const { return {stance.toMap({0.0, -distance}), height}; }
    };

    std::vector<Point> points;
};

/// What is paved at a node.
struct Apron {
    Node node;
    int junction = none;     ///< Of a roundabout, the first of those that it has, which is one for each arm.
    Vec2 slope{0.0};         ///< Of the plane through its centre that fits its mouths best.
    std::vector<Kerb> kerbs; ///< Each begins at the arm of the same index.
    std::vector<Junction::Approach> approaches; ///< Likewise, also for arms that only lead away.
    /// Places along its streets, and how far those are over that plane.
    std::vector<MapPoint> humps;

    [[nodiscard]] double heightAt(const Vec2& xy) const;
};

/// A strip across a street, where traffic may have to wait.
struct Gate {
    enum class Kind { Zebra, Pedestrian, Railway };
    struct Rails {
        QString trackId;
        Range part;
        Stance stance; ///< Of the track, where it crosses.
    };

    Kind kind = Kind::Zebra;
    Object object; ///< May be null.
    const Street* street = nullptr;
    double distance = 0.0; ///< Of its middle, along the street.
    double halfLength = 0.0;
    /// Of a zebra crossing at a junction.
    int junction = none;
    Junction::Approach approach;
    std::vector<Rails> rails;

    [[nodiscard]] Stance stance() const { return street->stanceAt(distance); }
    [[nodiscard]] double halfWidth() const { return street->cross.halfWidth(); }
    /// From where a pedestrian waits for a trigger, behind the kerb, to the same place on the other side.
    [[nodiscard]] double walkLength() const { return 2.0 * (halfWidth() + 0.8); }
    [[nodiscard]] MapPoint pointAt(const Vec2& aheadAndLeft) const
    {
        return {street->stanceAt(distance + aheadAndLeft.x).toMap({0.0, aheadAndLeft.y}),
                street->heightAt(distance + aheadAndLeft.x)};
    }
};

/// All streets as roads and junctions, lane by lane. Immutable.
struct Town {
    /// A sign or a thing, and where it is on a road.
    struct Post {
        Object object;
        int road = none;
        double s = 0.0;
    };

    Town(const Document& document, const QHash<QString, PathPtr>& paths, Problems& problems);
    Q_DISABLE_COPY_MOVE(Town)
    ~Town() = default;

    /// The street that an object stands on, and how far along it. Nothing if it has no place.
    [[nodiscard]] std::optional<std::pair<const Street*, double>> siteOf(const Object& anchored,
                                                                         Problems& problems) const;
    /// Of the roads of a street, the one that is nearest to a distance along it, and the s there. None if it has none.
    [[nodiscard]] std::pair<int, double> roadAt(const Street& street, double distance) const;

    Hand traffic;
    std::vector<Street> streets; ///< By id.
    std::vector<Edge> edges;     ///< Each is the road of the same index. Its nodes are aprons.
    std::vector<Road> roads;
    std::vector<Junction> junctions;
    std::vector<Apron> aprons;
    std::vector<Gate> gates;
    std::vector<Post> signs; ///< These two are those that were imported.
    std::vector<Post> things;
    /// Places along every bridge and tunnel, a railway's too, and how far to either side it reaches.
    std::vector<std::pair<Vec2, double>> structures;

private:
    [[nodiscard]] std::vector<Post> postsOf(const Objects& objects, Problems& problems) const;
    void giveNumbers();
    void addGates(const Document& document, Problems& problems);
    void addLevelCrossings(const Document& document, const QHash<QString, PathPtr>& paths, Problems& problems);
};

} // namespace ww::road
