#pragma once

#include "buildings/shapes/Shape.h"

namespace ww::buildings {

/// A finished, convex face.
struct Facet {
    Corners corners;
    Point normal;
    float area; ///< Of the whole face that it is a part of; 0 for fine detail.
    const Look& look;
    bool isDraped = false; ///< It follows the ground.
};

/// Takes what rules make, so that nothing has to be kept that is not wanted. This base wants nothing.
class Sink
{
public:
    virtual ~Sink() = default;

    virtual void addFacet(const Facet& /*facet*/) {}
    /// `placing` takes the model's own coordinates to those of the rules.
    virtual void addModel(const Forms& /*model*/, const glm::mat4x3& /*placing*/, const Colour& /*tint*/) {}
    /// Where something stands on the ground that is more than a fence.
    virtual void addFootprint(Corners /*corners*/) {}

    /// A large flat face is about to be divided. If this returns true, endWall() follows its last part.
    virtual bool beginWall(Corners /*corners*/, const Point& /*normal*/) { return false; }
    virtual void endWall() {}
    [[nodiscard]] virtual bool wantsLettering() const { return false; }
};

/// The ground under a lot or a pavement. Rules see it as flat and straight, which this base is.
class Underlay
{
public:
    struct Floor {
        float height = 0.0F;
        float lowestGround = 0.0F;
    };

    virtual ~Underlay() = default;

    /// Where a point ends up that follows the ground.
    [[nodiscard]] virtual Point laid(const Point& point) const { return point; }
    /// Whether laid() keeps straight lines straight.
    [[nodiscard]] virtual bool isEven() const { return true; }
    /// For a building with this outline. Nothing where everything has to follow the ground.
    [[nodiscard]] virtual std::optional<Floor> floorFor(Corners /*outline*/) const { return Floor(); }
};

/// A model has z up, and faces the street along its y.
[[nodiscard]] inline glm::vec3 inModelAxes(const Point& point)
{
    return {-point.x, point.z, point.y};
}

} // namespace ww::buildings
