#include "road/running/Lights.h"

namespace ww::road {
namespace {

constexpr double clearingSeconds = 2.5;

bool hasPhase(std::uint64_t phases, int phase)
{
    return (phases >> unsigned(phase) & 1U) != 0;
}

} // namespace

Lights Lights::atStart(const Junction& junction)
{
    if (junction.phases.empty())
        return {};
    return {.following = 1 % static_cast<int>(junction.phases.size()),
            .left = junction.phases.front() + junction.offset};
}

void Lights::step(const Junction& junction, double seconds)
{
    left -= seconds;
    if (junction.phases.empty() || left > 1e-6)
        return;
    if (stage == Stage::Green) {
        advance(junction);
    } else if (stage == Stage::Amber) {
        stage = Stage::Clearing;
        left = clearingSeconds;
    } else {
        stage = Stage::Green;
        phase = following;
        following = (phase + 1) % static_cast<int>(junction.phases.size());
        left = junction.phases[phase];
    }
}

void Lights::advance(const Junction& junction)
{
    if (std::exchange(stage, std::max(stage, Stage::Amber)) == Stage::Green)
        left = junction.amber;
}

void Lights::favour(const Junction& junction, std::uint64_t phases, bool isGreen)
{
    const auto count = static_cast<int>(junction.phases.size());
    if (count > 0 && stage == Stage::Green && hasPhase(phases, phase) == isGreen) {
        left = std::max(left, junction.phases[phase]);
        return;
    }
    // An approach that has kept its green through this change must not lose it without amber.
    if (stage != Stage::Green && !isGreen && shownTo(phases) == Colours::Green) {
        stage = Stage::Amber;
        left = junction.amber;
    }
    for (int step = 1; step <= count; ++step) {
        if (const int candidate = (phase + step) % count; hasPhase(phases, candidate) == isGreen) {
            following = candidate;
            advance(junction);
            return;
        }
    }
}

Colours Lights::shownTo(std::uint64_t phases) const
{
    if (isBroken)
        return Colours::Flashing;
    if (hasPhase(phases, phase) && (stage == Stage::Green || (following != phase && hasPhase(phases, following))))
        return Colours::Green;
    if (hasPhase(phases, phase) && stage == Stage::Amber)
        return Colours::Amber;
    return hasPhase(phases, following) && stage == Stage::Clearing && left < 1.0 ? Colours::RedAndAmber : Colours::Red;
}

bool Lights::letsWalk(std::uint64_t phases) const
{
    return !isBroken && stage == Stage::Green && !hasPhase(phases, phase) && left > 3.0;
}

} // namespace ww::road
