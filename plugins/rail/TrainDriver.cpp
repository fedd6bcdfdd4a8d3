#include "rail/TrainDriver.h"

namespace ww::rail {
namespace {

constexpr int ticksBetweenMoves = ticksPerSecond / 2;
/// How far short of a signal, a train or a buffer stop it aims to stand.
constexpr double standOff = 25.0;
/// It keeps this far under a limit.
constexpr double speedMargin = 2.0 / 3.6;
/// How long the brake takes to bite.
constexpr double brakeDelay = 2.5;
/// The share of the full brake that it plans with. The rest is for surprises.
constexpr double plannedBraking = 0.45;

} // namespace

void TrainDriver::drive(const Blackboard& board, const SetControl& set) const
{
    if (m_style == DriverStyle::Idle || board.tick() % ticksBetweenMoves != 0)
        return;
    const Levers wanted = decide();
    if (train().reverser != 1)
        set(control::reverser, 1.0);
    if (train().brakeNotch != wanted.brake)
        set(control::brake, wanted.brake);
    if (train().power != wanted.power)
        set(control::power, wanted.power);
}

std::vector<TrainDriver::Target> TrainDriver::targets() const
{
    const Railway& railway = m_system.railway();
    const Site& front = train().front;
    std::vector<Target> found{{railway.gapToEnd(front) - standOff, 0.0}};
    for (const Train& other : m_system.trains()) {
        const double gap = std::min(front.gapTo(other.span().low), front.gapTo(other.span().high));
        // One that faces this train may be coming, so each has half of the way.
        if (&other != &train() && other.front.track == front.track && gap >= 0.0)
            found.push_back({(other.front.sign == front.sign ? gap : gap / 2.0) - standOff, 0.0});
    }
    if (m_style == DriverStyle::IgnoresSignals)
        return found;
    for (std::optional<std::size_t> main = railway.mainAhead(front); main; main = railway.signalList[*main].nextMain) {
        const double gap = front.gapTo(railway.signalList[*main].site.distance);
        const Aspect aspect = m_system.signalling().aspect(*main);
        if (aspect == Aspect::Slow)
            found.push_back({gap - standOff, slowSpeed - speedMargin});
        if (aspect == Aspect::Stop) {
            found.push_back({gap - standOff, 0.0});
            break;
        }
    }
    return found;
}

TrainDriver::Levers TrainDriver::decide() const
{
    const TrainSpec& spec = *train().spec;
    const double speed = train().speed;
    const double pull = train().gravityPull(m_system.railway());
    const double planned = std::max(plannedBraking * spec.braking - std::max(pull, 0.0), 0.05);

    double allowed = m_system.speedLimit(m_index) * (m_style == DriverStyle::Speeding ? 1.3 : 1.0) - speedMargin;
    // The deceleration that it needs, which is negative where it may go faster.
    double needed = (speed - allowed) / 3.0;
    for (const Target& target : targets()) {
        if (target.speed == 0.0 && target.gap < 15.0 && speed < 1.0)
            return {0.0, AirBrake::fullService};
        const double room = std::max(target.gap - speed * (train().brakeNotch > 0 ? 0.5 : brakeDelay), 0.1);
        const double toReach = (speed * speed - target.speed * target.speed) / (2.0 * room);
        if (toReach > (train().brakeNotch > 0 ? 0.6 : 1.0) * planned)
            needed = std::max(needed, toReach);
        allowed = std::min(allowed, std::sqrt(target.speed * target.speed + planned * room));
    }
    if (needed > 0.0 && needed + pull > 0.05)
        return {0.0, AirBrake::notchFor((needed + pull) / spec.braking)};
    const double fullPull = std::min(spec.effort, spec.power / std::max(speed, 0.1)) / spec.mass;
    return {roundTo(std::clamp(((allowed - speed) / 4.0 - pull) / fullPull, 0.0, 1.0), 0.1), 0};
}

} // namespace ww::rail
