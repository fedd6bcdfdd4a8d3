#pragma once

#include "render/Renderer.h"

namespace ww {

/// A quick test that spares OpenSceneGraph most of the world. What is near enough to cast a shadow always passes.
class Glimpse
{
public:
    explicit Glimpse(const Frame& frame)
        : m_eye(frame.camera.pose.position)
        , m_ahead(frame.camera.pose.forward())
        , m_spread(glm::length(frame.camera.size) / 2.0 / frame.camera.focalLength())
        , m_shadowReach(frame.effort.shadowSize > 0 ? std::max(10.0 * frame.altitude(), 500.0) : 0.0)
    {}

    [[nodiscard]] bool mayShow(const Vec3& centre, double radius) const
    {
        const Vec3 way = centre - m_eye;
        const double ahead = glm::dot(way, m_ahead);
        return glm::length(way) < m_shadowReach + radius
               || glm::length(way - ahead * m_ahead) < ahead * m_spread + radius * (1.0 + m_spread);
    }

private:
    Vec3 m_eye;
    Vec3 m_ahead;
    double m_spread;
    double m_shadowReach;
};

} // namespace ww
