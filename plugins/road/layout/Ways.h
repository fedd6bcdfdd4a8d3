#pragma once

#include "road/layout/Town.h"

#include <unordered_map>

namespace ww::road {

/// A line that cars follow: a lane that they may queue on, or a passage from one such lane to another. A passage is
/// never waited on, so it goes all the way through a junction or a roundabout. Its s runs with the traffic.
struct Way {
    struct Sample {
        MapPoint point;
        double speed = 0.0; ///< The most that is comfortable in the bends from here on.
    };
    /// A part where cars on this passage and another would touch.
    struct Conflict {
        int other = none;
        Range own;
        Range theirs;
        double offset = 0.0;   ///< What turns their s into this one's.
        bool isShared = false; ///< Both go the same way there, so one can follow the other.
        bool yields = false;
        bool isYieldedTo = false;
    };
    /// One driving lane of one section of one road.
    struct Strand {
        int road = none;
        int section = 0;
        int lane = 0;

        auto operator<=>(const Strand&) const = default;
    };
    struct Hold {
        int gate = none;
        Range part;
    };

    std::vector<Sample> samples; ///< Evenly spaced.
    double length = 0.0;
    double width = 0.0;
    double limit = 0.0;
    int road = none; ///< Of a passage: the one that it leads to.
    std::vector<Hold> holds;

    // Of a lane.
    Strand strand;
    std::vector<int> exits;
    int inner = none; ///< The lanes beside it that go the same way.
    int outer = none;
    bool mayBeMet = false; ///< Oncoming traffic may use it for a while, to pass.
    int junction = none;
    Junction::Approach approach;
    /// Cars can go for ever between lanes that have the same. None if it leads only to the edge of the town.
    int circuit = none;

    // Of a passage.
    int from = none;
    int to = none;
    double turn = 0.0;     ///< In all, to the left.
    bool isChoice = false; ///< Its street has other ways on.
    int ringExit = 0;      ///< Which exit of a roundabout it takes, from 1.
    std::vector<Conflict> conflicts;

    [[nodiscard]] bool isLane() const { return from == none; }
    [[nodiscard]] bool turnsRound() const { return std::abs(turn) > 2.6; }
    [[nodiscard]] double spacing() const { return length / double(samples.size() - 1); }
    /// Beyond its ends it goes straight on.
    [[nodiscard]] MapPoint pointAt(double s) const;
    [[nodiscard]] Vec2 directionAt(double s) const
    {
        return directionOr(pointAt(s + 1.0).xy - pointAt(s - 1.0).xy, {1, 0});
    }
    [[nodiscard]] double speedAt(double s) const;
    /// 1 for a turn to the left that calls for an indicator, -1 for one to the right, and else 0.
    [[nodiscard]] int indication() const
    {
        return isChoice && ringExit == 0 && std::abs(turn) > 0.8 ? (turn > 0.0 ? 1 : -1) : 0;
    }
};

/// Where a way comes closest to a place.
struct Spot {
    int way = none;
    double s = 0.0;
    double gap = infinity;
};

/// All the ways of a town. They follow from its roads and their links alone. Immutable.
class Ways
{
public:
    static constexpr double reach = 8.0;

    explicit Ways(const Town& town);

    const Way& operator[](int index) const { return m_all[index]; }
    [[nodiscard]] int size() const { return static_cast<int>(m_all.size()); }
    /// They come before the passages.
    [[nodiscard]] int laneCount() const { return m_laneCount; }
    /// A lane and all that are beside it, from the kerb inwards.
    [[nodiscard]] std::vector<int> lanesBeside(int lane) const;
    /// One for each way that is within `reach`, in their order.
    [[nodiscard]] std::vector<Spot> near(const Vec2& xy) const;
    /// At any distance.
    [[nodiscard]] Spot nearestLane(const Vec2& xy) const;
    /// The ways that have a Hold of a gate.
    [[nodiscard]] const std::vector<int>& through(int gate) const { return m_through[gate]; }

private:
    void index();
    void addHolds(const Town& town);
    void findCircuits();

    std::vector<Way> m_all;
    int m_laneCount = 0;
    std::unordered_map<std::uint64_t, std::vector<std::pair<int, int>>> m_cells; ///< Of ways and samples.
    std::vector<std::vector<int>> m_through;
};

} // namespace ww::road
