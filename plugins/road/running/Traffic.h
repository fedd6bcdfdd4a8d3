#pragma once

#include "core/Hash.h"
#include "road/layout/Bodywork.h"
#include "road/layout/Network.h"
#include "road/running/Chassis.h"
#include "road/running/Lights.h"
#include "sim/Command.h"

namespace ww::road {

/// Traffic looks about and decides only this often. In between, each car keeps its acceleration.
inline constexpr int ticksPerThought = 5;
inline constexpr double thoughtSeconds = ticksPerThought * tickSeconds;
/// How fast a crowd's car moves sideways when it changes lanes.
inline constexpr double driftSpeed = 1.0;

/// A car as other traffic knows it: a place on a way, and what it means to do.
struct Agent {
    int way = none; ///< None for a seat's car that has left the streets.
    double s = 0.0; ///< Of its front axle.
    double speed = 0.0;
    double acceleration = 0.0;
    int previous = none; ///< The passage that its tail is still on.
    int next = none;     ///< The passage out of the lane that it is on, or is coming to.
    /// It may take `next`, and no other car claims a passage that would be in its way.
    bool hasClaim = false;
    bool isReady = false;    ///< Only other traffic keeps it from a claim.
    bool hasStopped = false; ///< At the line of its lane.
    double waited = 0.0;     ///< The seconds that it has stood ready.
    double blocked = 0.0;    ///< The seconds that there has been no room beyond `next`.
    double pause = 0.0;      ///< The seconds until it goes on after a collision.
    // While it changes lanes.
    int oldLane = none;
    double oldOffset = 0.0; ///< What turns its s into the old lane's.
    double shift = 0.0;     ///< How far it still is to the left of its lane.

    double haste = 1.0; ///< The share of the limit that it likes to go at.
    Body body = Body::Hatchback;
    Paint paint = Paint::Red;
    int crowd = none; ///< None for a seat's car.
    quint64 luck = 0;

    [[nodiscard]] bool hasSeat() const { return crowd == none; }
    [[nodiscard]] bool isStanding() const { return speed < 0.3; }
    [[nodiscard]] const Bodywork& size() const { return Bodywork::of(body); }
    /// How much of a lane it takes up in a queue.
    [[nodiscard]] double space() const { return size().length + 2.2; }

    static auto members(auto& self)
    {
        return std::tie(self.way, self.s, self.speed, self.acceleration, self.previous, self.next, self.hasClaim,
                        self.isReady, self.hasStopped, self.waited, self.blocked, self.pause, self.oldLane,
                        self.oldOffset, self.shift, self.haste, self.body, self.paint, self.crowd, self.luck);
    }
};

/// For how long a driver has been doing each wrong thing, in seconds, and what else the examiner has to remember.
struct Conduct {
    double speeding = 0.0;
    double wrongWay = 0.0;
    double straying = 0.0;
    double following = 0.0;
    double sinceCollision = 1e9;
    std::array<double, 2> sinceIndicating{1e9, 1e9}; ///< To the left, and to the right.
    int approach = none;                             ///< The lane whose line it is coming to.
    bool hasStopped = false;
    int turn = none; ///< The last passage whose indicating has been judged.
    int gate = none; ///< The level crossing that it is on.
    int road = none; ///< The last that it has been on.

    static auto members(auto& self)
    {
        return std::tie(self.speeding, self.wrongWay, self.straying, self.following, self.sinceCollision,
                        self.sinceIndicating[0], self.sinceIndicating[1], self.approach, self.hasStopped, self.turn,
                        self.gate, self.road);
    }
};

/// A car that has a seat. It goes where its tyres take it, and the agent of the same index follows it as a shadow.
struct Car {
    const CarSpec* spec = nullptr;
    Chassis chassis;
    Pedals pedals;
    int indicator = 0;      ///< 1 to the left, -1 to the right.
    bool hasTurned = false; ///< The wheel has been turned the way of the indicator, so it will switch it off.
    bool isHooting = false;
    bool hasLightsOn = false;
    bool isHeld = false;
    int goal = 0;         ///< The next place of its route.
    double offset = 0.0;  ///< To the left of its way.
    double slant = 0.0;   ///< The angle from its way to its heading.
    double limit = 0.0;   ///< Of the last way that it was on.
    double dawdled = 0.0; ///< The seconds that it has stood since it was given a claim.
    double stops = 0.0;
    bool hasMoved = false; ///< Since its last stop.
    double clutter = 0.0;
    Conduct conduct;

    [[nodiscard]] bool isAgainstTraffic() const { return std::abs(slant) > pi / 2.0; }
    [[nodiscard]] const Destination* destination() const
    {
        return goal < std::ssize(spec->route) ? &spec->route[goal] : nullptr;
    }
    [[nodiscard]] bool hasArrived() const { return goal > 0 && !destination(); }

    static auto members(auto& self)
    {
        return std::tie(self.chassis, self.pedals, self.indicator, self.hasTurned, self.isHooting, self.hasLightsOn,
                        self.isHeld, self.goal, self.offset, self.slant, self.limit, self.dawdled, self.stops,
                        self.hasMoved, self.clutter, self.conduct);
    }
};

struct GateState {
    /// When it is asked for, those stop who comfortably can.
    enum class Stage { Open, Asked, Shut };

    Stage stage = Stage::Open;
    double seconds = 1e9; ///< Since its stage changed.
    double boom = 0.0;    ///< From 0, raised, to 1.
    double walked = -1.0; ///< By a pedestrian who waits for a trigger; negative until then.
    bool hasTrain = false;
    bool awaitsTrain = false;
    bool isOrderedShut = false;
    bool isBroken = false;

    void enter(Stage next) { seconds = std::exchange(stage, next) == next ? seconds : 0.0; }

    static auto members(auto& self)
    {
        return std::tie(self.stage, self.seconds, self.boom, self.walked, self.hasTrain, self.awaitsTrain,
                        self.isOrderedShut, self.isBroken);
    }
};

/// One of a crowd's pedestrians, between two footsteps.
struct Walker {
    int from = none;
    int to = none;
    int gate = none;
    double walked = 0.0;
    double speed = 0.0;
    double strides = 0.0; ///< All that they have walked.
    double waited = 0.0;  ///< The seconds at the kerb; 0 once they go.
    int crowd = 0;
    int clothes = 0;
    quint64 luck = 0;

    [[nodiscard]] bool isWaiting() const { return waited > 0.0; }

    static auto members(auto& self)
    {
        return std::tie(self.from, self.to, self.gate, self.walked, self.speed, self.strides, self.waited, self.crowd,
                        self.clothes, self.luck);
    }
};

/// The next number of a road user's own random stream, from 0 up to 1.
[[nodiscard]] inline double draw(quint64& luck)
{
    luck = hashOf(luck);
    return Random(luck).between(0.0, 1.0);
}

/// All that changes on the streets. The parts of the simulation are functions of this.
class Traffic
{
public:
    /// A car on a way. On a passage it is marked from its claim until its tail has left, so s may be beyond the ends.
    struct Mark {
        double s;
        int agent;
    };
    /// A part of a seat's car that is in a way which it does not follow.
    struct Obstacle {
        int way;
        double s;
        double speed;
        int agent;
    };

    explicit Traffic(const RoadUsers& roadUsers);

    /// Works out the marks and the loads from the agents.
    void survey();
    /// By rising s.
    [[nodiscard]] std::span<const Mark> marksOn(int way) const { return m_marks[way]; }
    /// Whether one more car would fit, if all that are on a lane or bound for it stood in a queue.
    [[nodiscard]] bool hasRoom(int lane, const Agent& agent) const;
    void setClaim(int index, bool hasClaim);
    /// Puts a car on another lane of its road.
    void changeLane(int index, const Spot& spot);

    /// The lane that it is on, or is coming to.
    [[nodiscard]] int laneOf(const Agent& agent) const
    {
        return ways[agent.way].isLane() ? agent.way : ways[agent.way].to;
    }
    /// From its front axle to the end of that lane.
    [[nodiscard]] double toLine(const Agent& agent) const;
    /// So far ahead of its front axle, or behind, along its way and those next to it.
    [[nodiscard]] MapPoint pointAt(const Agent& agent, double ahead) const;
    /// Of its front axle, so far on.
    [[nodiscard]] Stance stanceOf(const Agent& agent, double ahead = 0.0) const;
    /// What the lights show at the end of a lane. Green if it has none.
    [[nodiscard]] Colours lightAt(int lane) const;

    const RoadUsers& users;
    const Town& town = users.network->town;
    const Ways& ways = users.network->ways;
    std::vector<Agent> agents; ///< First those of the cars, in their order.
    std::vector<Car> cars;
    std::vector<Lights> lights; ///< By junction.
    std::vector<GateState> gates;
    std::vector<Walker> walkers;
    std::vector<Obstacle> obstacles; ///< They follow from the cars.

    static auto members(auto& self) { return std::tie(self.agents, self.cars, self.lights, self.gates, self.walkers); }

private:
    void mark(int way, double s, int index);
    void addObstacles(int index);

    std::vector<std::vector<Mark>> m_marks;
    std::vector<int> m_marked; ///< The ways that have had a mark since the last survey.
    std::vector<double> m_loads;
};

} // namespace ww::road
