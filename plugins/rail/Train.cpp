#include "rail/Train.h"

#include <QDataStream>

namespace ww::rail {
namespace {

constexpr double gravity = 9.80665;
/// Wheels and motors have to be spun up too.
constexpr double rotatingMassFactor = 1.06;

/// Rolling and air resistance as a deceleration, in the form of Sauthoff's formula for coaches.
double resistance(double speed)
{
    const double wind = (std::abs(speed) * 3.6 + 15.0) / 100.0;
    return gravity * (1.6 + 2.2 * wind * wind) / 1000.0 / rotatingMassFactor;
}

double traction(const Train& train)
{
    const TrainSpec& spec = *train.spec;
    const double speed = std::abs(train.speed);
    if (train.cutout() != Cutout::None || speed >= spec.topSpeed)
        return 0.0;
    const double force = speed * spec.effort > spec.power ? spec.power / speed : spec.effort;
    return train.reverser * train.power * force / (spec.mass * rotatingMassFactor);
}

} // namespace

void Train::setControl(const QString& name, double value)
{
    const auto notch = [value](double low, double high) {
        return static_cast<int>(std::lround(std::clamp(value, low, high)));
    };
    if (name == control::power)
        power = std::clamp(value, 0.0, 1.0);
    else if (name == control::brake)
        brakeNotch = notch(0, AirBrake::emergency);
    else if (name == control::reverser)
        reverser = notch(-1, 1);
}

void Train::step(const Railway& railway, double seconds)
{
    brake.step(brakeNotch, seconds);
    const double before = speed;
    // Friction takes speed away, but never turns it round: that is what holds a braked train on a slope.
    const double free = speed + (traction(*this) + gravityPull(railway)) * seconds;
    const double friction = (brake.effort() * spec->braking + resistance(speed)) * seconds;
    speed = std::abs(free) <= friction ? 0.0 : free - std::copysign(friction, free);

    const double moved = (before + speed) / 2.0 * seconds;
    front.distance += front.sign * moved;
    travelled += std::abs(moved);
}

Cutout Train::cutout() const
{
    if (power == 0.0)
        return Cutout::None;
    if (reverser == 0)
        return Cutout::ReverserNeutral;
    if (brakeNotch > 0)
        return Cutout::BrakeApplied;
    return speed * reverser < -2.0 ? Cutout::ReverserOpposed : Cutout::None;
}

double Train::gravityPull(const Railway& railway) const
{
    const HeightProfile& profile = railway.tracks[front.track].path->profile();
    const double rise = profile.height(front.distance) - profile.height(front.distance - front.sign * spec->length());
    return -gravity * rise / spec->length() / rotatingMassFactor;
}

Range Train::span() const
{
    const double rear = front.distance - front.sign * spec->length();
    return {std::min(front.distance, rear), std::max(front.distance, rear)};
}

bool Train::touches(const Train& other) const
{
    return front.track == other.front.track && span().low < other.span().high && other.span().low < span().high;
}

void Train::save(QDataStream& out) const
{
    out << front.distance << speed << travelled << power << brakeNotch << reverser << brake.pipe << brake.cylinder;
}

void Train::restore(QDataStream& in)
{
    in >> front.distance >> speed >> travelled >> power >> brakeNotch >> reverser >> brake.pipe >> brake.cylinder;
}

} // namespace ww::rail
