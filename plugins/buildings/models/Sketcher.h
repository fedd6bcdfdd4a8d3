#pragma once

#include "buildings/models/MeshSet.h"

namespace ww::buildings {

/// Makes the simpler forms of a building from the same rules as the whole one, so that no rule need know of them.
///
/// From a middling distance, a wall that rules have divided is one face in its commonest colour, with its windows and
/// doors laid on it. From far away it is one face in its average colour. What is small is left out of both.
class Sketcher final : public Sink
{
public:
    void addFacet(const Facet& facet) override;
    void addModel(const Forms& model, const glm::mat4x3& placing, const Colour& tint) override;
    void addFootprint(Corners corners) override { footprints.push_back({{corners.begin(), corners.end()}}); }
    bool beginWall(Corners corners, const Point& normal) override;
    void endWall() override;

    MeshSet middling;
    MeshSet distant;
    Patches footprints;
    float top = 0.0F; ///< Of what is built, which no tree is.
    /// Of all that it has been given, in the axes of a model.
    [[nodiscard]] Box bounds() const;

private:
    struct Inlay {
        Patch patch;
        Colour colour;
        Finish finish;
    };
    struct Wall {
        Patch outline;
        Point normal;
        std::vector<std::pair<Colour, float>> areas; ///< How much there is of each colour.
        std::vector<Inlay> inlays;

        [[nodiscard]] float depthOf(const Point& point) const
        {
            return glm::dot(point - outline.corners.front(), normal);
        }
        [[nodiscard]] bool holds(const Point& point, const Point& facing) const
        {
            return glm::dot(facing, normal) > 0.99F && std::abs(depthOf(point)) < 0.45F;
        }
    };

    void include(const Point& point);

    std::vector<Wall> m_walls; ///< Those that are being divided, from the outermost.
    Point m_low{std::numeric_limits<float>::max()};
    Point m_high{std::numeric_limits<float>::lowest()};
};

} // namespace ww::buildings
