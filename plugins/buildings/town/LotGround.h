#pragma once

#include "buildings/shapes/Sink.h"
#include "terrain/Ground.h"

namespace ww::buildings {

/// The ground under one lot, and the axes that its rules work in: from its middle, with z towards its first edge.
class LotGround final : public Underlay
{
public:
    LotGround(const Ground& ground, RingView outline);

    [[nodiscard]] Point laid(const Point& point) const override;
    [[nodiscard]] bool isEven() const override { return m_isEven; }
    [[nodiscard]] std::optional<Floor> floorFor(Corners outline) const override;

    [[nodiscard]] Point pointOf(const Vec2& xy) const;
    [[nodiscard]] Vec2 placeOf(const Point& point) const;
    [[nodiscard]] const MapPoint& origin() const { return m_origin; }
    /// Of the way that it faces, in radians clockwise from north.
    [[nodiscard]] double heading() const { return std::atan2(m_along.y, -m_along.x); }
    [[nodiscard]] bool isUnderWater() const { return m_isUnderWater; }
    /// The same as long as the heights are, to within a few centimetres.
    [[nodiscard]] std::uint64_t signature() const { return m_signature; }

private:
    [[nodiscard]] float heightAt(const Point& point) const;

    MapPoint m_origin;
    Vec2 m_along;
    glm::vec2 m_low{0.0F};
    glm::vec2 m_cell{1.0F};
    glm::ivec2 m_cells{1};
    std::vector<float> m_heights; ///< At the corners of the cells, over the origin.
    bool m_isEven = true;
    bool m_isUnderWater = false;
    std::uint64_t m_signature = 0;
};

} // namespace ww::buildings
