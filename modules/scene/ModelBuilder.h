#pragma once

#include "scene/Model.h"

#include <span>

namespace ww {

/// Makes a model from simple shapes. Each takes the last paint() and is placed by the last at().
class ModelBuilder
{
public:
    ModelBuilder& paint(const Colour& colour, Finish finish = Finish::Matte);
    ModelBuilder& at(const Pose& pose);

    /// A flat convex face, anticlockwise from outside.
    ModelBuilder& face(std::span<const Vec3> corners);
    ModelBuilder& face(std::initializer_list<Vec3> corners) { return face(std::span(corners.begin(), corners.size())); }
    ModelBuilder& box(const Vec3& centre, const Vec3& size);
    /// A closed cylinder, or a cone if the radii differ.
    ModelBuilder& cylinder(const Vec3& from, const Vec3& to, double fromRadius, double toRadius, int sides = 12);
    /// A smooth skin over rows of equally many points. Seen from outside, if a row runs right the next is above it.
    ModelBuilder& skin(const std::vector<std::vector<Vec3>>& rows);
    /// A copy of another model, scaled, and with its colours multiplied by `tint`.
    ModelBuilder& add(const Model& model, double scale = 1.0, const Colour& tint = Colour(1.0F));

    /// These leave the builder empty.
    [[nodiscard]] Model::Meshes takeMeshes();
    [[nodiscard]] ModelPtr build();

private:
    Mesh& mesh(Finish finish);
    std::uint32_t addVertex(Mesh& target, const Vec3& position, const Vec3& normal, const Colour& colour) const;

    Model::Meshes m_meshes;
    Colour m_colour{1.0F};
    Finish m_finish = Finish::Matte;
    Pose m_pose;
};

} // namespace ww
