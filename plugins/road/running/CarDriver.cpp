#include "road/running/CarDriver.h"

#include "road/Controls.h"
#include "road/running/Claims.h"
#include "road/running/Flow.h"
#include "road/running/Following.h"

namespace ww::road {

void CarDriver::drive(const Blackboard& board, const SetControl& set) const
{
    if (m_style == DriverStyle::Idle || board.tick() % ticksPerThought != 0)
        return;
    const Car& car = m_traffic.cars[m_index];
    const bool isLost =
        m_traffic.agents[m_index].way == none || std::abs(car.slant) > 1.2 || std::abs(car.offset) > 3.0;
    Intent intent = isLost ? backToWay() : alongWay();
    if (car.isHeld || car.hasArrived() || car.chassis.speed < -0.1)
        intent.acceleration = std::min(intent.acceleration, -2.5);

    // Coarse steps keep recordings small.
    const auto move = [&](const char* control, double now, double wanted, double step) {
        if (std::abs(wanted - now) > 0.7 * step || (wanted == 0.0 && now != 0.0))
            set(control, roundTo(wanted, step));
    };
    const bool staysPut = std::abs(car.chassis.speed) < 0.3 && intent.acceleration < 0.05;
    const double pedal = staysPut ? -0.3 : car.chassis.pedalFor(intent.acceleration, *car.spec);
    move(control::throttle, car.pedals.throttle, std::max(pedal, 0.0), 0.02);
    move(control::brake, car.pedals.brake, std::clamp(-pedal, 0.0, 0.99), 0.01);
    move(control::steer, car.pedals.steer, 0.0, 1.0);
    move(control::wheel, car.pedals.wheel, std::clamp(-intent.angle / Chassis::fullLock, -1.0, 1.0), 0.001);
    if (car.chassis.speed > -0.1)
        move(control::gear, car.pedals.gear, car.spec->isManual ? car.chassis.bestGear() : 1, 1.0);
    if (intent.indicator != car.indicator)
        set((intent.indicator == 0 ? car.indicator : intent.indicator) > 0 ? control::left : control::right, 1.0);
}

CarDriver::Intent CarDriver::alongWay() const
{
    const Car& car = m_traffic.cars[m_index];
    const Agent& agent = m_traffic.agents[m_index];
    const Way& way = m_traffic.ways[agent.way];
    const bool isHeedless = m_style == DriverStyle::IgnoresSignals;
    const bool isLast = car.goal + 1 == std::ssize(car.spec->route);
    Intent intent{accelerationOf(m_traffic, m_index,
                                 {m_style == DriverStyle::Speeding ? 1.45 : 0.97,
                                  agent.hasClaim || (isHeedless && isPassageFree(m_traffic, m_index)), !isHeedless,
                                  isLast ? car.destination() : nullptr})};

    double offset = car.offset;
    if (const int lane = laneWanted(); lane != none) {
        const Spot spot = spotBeside(m_traffic, agent, lane);
        const Way& other = m_traffic.ways[lane];
        const double fromOther =
            Stance{other.pointAt(spot.s).xy, other.directionAt(spot.s)}.toLocal(car.chassis.stance().xy).y;
        intent.indicator = fromOther < 0.0 ? 1 : -1;
        if (car.offset * intent.indicator > 0.7 || isSafeToChange(m_traffic, m_index, spot))
            offset = fromOther;
        else if (m_traffic.toLine(agent) < 40.0 + 6.0 * agent.speed)
            intent.acceleration = std::min(intent.acceleration, agent.speed > 3.0 ? -0.8 : 0.3);
    } else if (!way.isLane()) {
        intent.indicator = agent.s < 0.8 * way.length ? way.indication() : 0;
    } else if (agent.next != none && m_traffic.toLine(agent) < 20.0 + 3.0 * agent.speed) {
        intent.indicator = m_traffic.ways[agent.next].indication();
    }

    // The wheel takes a moment to turn, so it steers for the bend that it is about to be in.
    const double soon = 0.12 * agent.speed;
    const double span = std::max(0.15 * agent.speed, 1.2);
    const auto at = [&](double ahead) { return m_traffic.pointAt(agent, ahead).xy; };
    const double curvature = angleBetween(at(soon) - at(soon - span), at(soon + span) - at(soon)) / span;
    intent.angle = angleFor(curvature, offset, angleBetween(at(span) - at(-span), car.chassis.stance().direction));
    return intent;
}

CarDriver::Intent CarDriver::backToWay() const
{
    constexpr double pace = 3.0;
    const Chassis& chassis = m_traffic.cars[m_index].chassis;
    const Stance stance = chassis.stance();
    Intent intent;
    double least = infinity;
    for (const Spot& spot : m_traffic.ways.near(stance.xy)) {
        const Way& way = m_traffic.ways[spot.way];
        const Stance onWay{way.pointAt(spot.s).xy, way.directionAt(spot.s)};
        const double slant = angleBetween(onWay.direction, stance.direction);
        if (spot.gap < least && std::abs(slant) < pi / 2.0 && spot.s < way.length) {
            least = spot.gap;
            intent = {std::clamp(pace - chassis.speed, -2.5, 1.0), angleFor(0.0, onWay.toLocal(stance.xy).y, slant)};
        }
    }
    return intent;
}

int CarDriver::laneWanted() const
{
    const Agent& agent = m_traffic.agents[m_index];
    const Way& way = m_traffic.ways[agent.way];
    if (!way.isLane() || agent.next == none || m_traffic.ways[agent.next].from == agent.way)
        return none;
    const std::vector<int> lanes = m_traffic.ways.lanesBeside(agent.way);
    return std::ranges::find(lanes, m_traffic.ways[agent.next].from) > std::ranges::find(lanes, agent.way) ? way.inner
                                                                                                           : way.outer;
}

double CarDriver::angleFor(double curvature, double offset, double slant) const
{
    constexpr double fastestDrift = 1.1;
    const double speed = std::max(m_traffic.cars[m_index].chassis.speed, 0.0);
    const double geometric = m_traffic.agents[m_index].size().wheelbase * curvature;
    const double sideways = speed * speed * curvature;
    // In a steady bend the body points outside the front wheels' course by just this.
    const double dueSlant = Chassis::rearSlip * sideways - geometric;
    const double approach = std::atan(std::clamp(-1.5 * offset, -fastestDrift, fastestDrift) / std::max(speed, 2.5));
    return geometric + Chassis::understeer * sideways
           + std::min(8.0 / std::max(speed, 1.0), 1.0) * (dueSlant - slant + approach);
}

} // namespace ww::road
