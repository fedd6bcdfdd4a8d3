#pragma once

#include "terrain/Site.h"
#include "world/World.h"

namespace ww::test {

/// A way down from orbit to 2 m over the forest that is nearest to the middle of a planet's map.
class Descent
{
public:
    explicit Descent(const Ground& ground) : m_ground(ground)
    {
        std::vector<Makeup> makeup;
        for (int step = 0;; ++step) {
            m_end = turnedClockwise({300.0 + 20.0 * step, 0.0}, step);
            const GroundSample sample = ground.survey({&m_end, 1}, 0.0, makeup).front();
            if (Site(ground, m_end, sample, makeup.front()).woods() > 0.99 && makeup.front().wildness > 0.5)
                return;
        }
    }

    /// By shares of its time. It falls by the same factor in every second, and looks under the horizon.
    [[nodiscard]] Pose at(double share) const
    {
        const double radius = m_ground.surface().sphere()->radius();
        const double altitude = 2.0 * std::pow(radius / 2.0, 1.0 - share);
        const Vec2 xy = m_end - Vec2(0.3, 0.6) * (altitude - 2.0);
        return m_ground.surface()
            .poseAt({xy, m_ground.topAt(xy) + altitude})
            .turned(0.46, -0.25 - std::acos(radius / (radius + altitude)));
    }

private:
    const Ground& m_ground;
    Vec2 m_end{0.0};
};

} // namespace ww::test
