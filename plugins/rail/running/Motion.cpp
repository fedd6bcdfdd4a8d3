#include "rail/running/Motion.h"

#include "rail/running/Supervisor.h"

namespace ww::rail {
namespace {

constexpr double harmlessSpeed = 5.0 / 3.6;

QString kmhText(double speed)
{
    return displayText(fromSi(std::abs(speed), Unit::KmPerHour), Unit::KmPerHour, 0);
}

void crash(const Traffic& traffic, const Train& train, const QString& text, const char* rule, Blackboard& board)
{
    board.announce(traffic.objectOf(train).id(), text, rule);
    board.finish(Outcome::Failed);
}

void meetEnd(const Traffic& traffic, const Train& train, Way way, Blackboard& board)
{
    const Node& node = traffic.network.nodeAfter(way);
    const QString title = traffic.objectOf(train).title();
    if (node.isJunction())
        crash(traffic, train, Tr::tr("%1 derailed at %2, which lay against it.").arg(title, node.title), "derailment",
              board);
    else if (std::abs(train.speed) > harmlessSpeed)
        crash(traffic, train, Tr::tr("%1 hit the buffer stop at %2.").arg(title, kmhText(train.speed)), "buffer-stop",
              board);
}

/// How far `leading` has run into another train.
double meetTrains(const Traffic& traffic, const Train& train, const Footprint& leading, Blackboard& board)
{
    for (const Train& other : traffic.trains) {
        if (&other == &train || other.cars.empty())
            continue;
        const double overlap = leading.overlap(other.footprint, traffic.network);
        if (overlap < 1e-4 && !leading.touchesFlank(other.footprint, traffic.network))
            continue;
        const double away = std::ranges::any_of(leading.ways, std::bind_front(&Footprint::covers, &other.footprint))
                                ? other.speed
                                : -other.speed;
        if (overlap < 1e-4 || std::abs(train.speed) - away > harmlessSpeed)
            crash(traffic, train,
                  Tr::tr("%1 and %2 collided.").arg(traffic.objectOf(train).title(), traffic.objectOf(other).title()),
                  "collision", board);
        return overlap;
    }
    return 0.0;
}

} // namespace

bool moveTrain(Traffic& traffic, int index, Blackboard& board)
{
    constexpr double overturningPull = 4.5;
    const Network& network = traffic.network;
    Train& train = traffic.trains[index];
    const double moved = train.accelerate(traffic.railway, tickSeconds);
    if (moved == 0.0)
        return false;

    Footprint& leading = train.footprint;
    if (moved < 0.0)
        leading = leading.turned(network);
    bool hasPassedSignal = false;
    double undone = leading.advance(std::abs(moved), network, traffic.interlocking.states(), [&](Way way) {
        passSignal(traffic, index, way, board);
        hasPassedSignal = true;
    });
    if (undone > 0.0)
        meetEnd(traffic, train, leading.ways.back(), board);
    if (const Site head = network.siteOf(leading.head());
        network.tracks()[head.track]->sidewaysPull(head.distance, train.speed) > overturningPull)
        crash(traffic, train,
              Tr::tr("%1 derailed in a curve at %2.").arg(traffic.objectOf(train).title(), kmhText(train.speed)),
              "derailment", board);
    const double overlap = meetTrains(traffic, train, leading, board);
    if (moved < 0.0 || overlap > 0.0)
        leading = leading.turned(network);
    if (overlap > 0.0) {
        undone += overlap - leading.advance(overlap, network, traffic.interlocking.states());
        if (moved > 0.0)
            leading = leading.turned(network);
    }
    train.travelled += std::max(std::abs(moved) - undone, 0.0);
    if (undone > 0.0)
        train.speed = 0.0;
    return hasPassedSignal;
}

} // namespace ww::rail
