#pragma once

#include "systems/models/Scenery.h"
#include "systems/running/Ecosystem.h"

namespace ww::systems {

/// Draws one run: its agents, its fields, and the places of its stocks.
class Portrait
{
public:
    /// Of a kind that has more, only so many are drawn.
    static constexpr std::uint32_t mostDrawn = 3000;

    Portrait(const Scenery& scenery, const Ecosystem& world) : m_scenery(scenery), m_world(world) {}

    /// `share` is how much of the last step to show as done.
    void describe(Scene& scene, double share, double seconds) const;
    [[nodiscard]] Pose poseOf(const Herd& herd, std::uint32_t row, double share) const;

private:
    void describeHerd(Scene& scene, std::size_t species, double share, double seconds) const;
    void describePlaces(Scene& scene) const;
    [[nodiscard]] ModelPtr carpetOf(std::size_t field, const Pose& origin) const;

    const Scenery& m_scenery;
    const Ecosystem& m_world;
    /// Made anew for each step that is drawn, and not for each frame.
    mutable std::vector<Instance> m_carpets;
    mutable std::pair<qint64, double> m_carpetsFor{-1, 0.0};
};

} // namespace ww::systems
