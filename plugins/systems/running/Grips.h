#pragma once

#include "systems/running/Ecosystem.h"

/// The agents that people carry or steer. Their rules still run, but cannot move them.
namespace ww::systems {

struct HerdRow {
    std::size_t species = 0;
    std::uint32_t row = 0;
};

[[nodiscard]] std::optional<HerdRow> findAgent(const Ecosystem& world, double serial);
/// Its own, as far as a person can follow that. It is in metres for each second of the run.
[[nodiscard]] double steeringSpeed(const Ecosystem& world, const HerdRow& agent);

void carry(Ecosystem& world, double serial, const Vec2& xy, double height);
void helm(Ecosystem& world, double serial, const Vec2& way);
/// One that is put down where it cannot be goes back to where it was taken.
void release(Ecosystem& world, double serial);
/// Moves those that are steered.
void advanceGrips(Ecosystem& world, double seconds);
/// Puts them all back where they are held, and forgets those that are gone.
void keepGrips(Ecosystem& world);

} // namespace ww::systems
