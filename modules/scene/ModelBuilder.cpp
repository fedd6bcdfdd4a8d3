#include "scene/ModelBuilder.h"

#include <algorithm>
#include <utility>

namespace ww {
namespace {

Vec3 unitOrUp(const Vec3& vector)
{
    const double length = glm::length(vector);
    return length > 1e-12 ? vector / length : Vec3(0, 0, 1);
}

} // namespace

ModelBuilder& ModelBuilder::paint(const Colour& colour, Finish finish)
{
    m_colour = colour;
    m_finish = finish;
    return *this;
}

ModelBuilder& ModelBuilder::at(const Pose& pose)
{
    m_pose = pose;
    return *this;
}

ModelBuilder& ModelBuilder::face(std::span<const Vec3> corners)
{
    Vec3 area(0.0);
    for (std::size_t i = 2; i < corners.size(); ++i)
        area += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    Mesh& target = mesh(m_finish);
    const auto first = static_cast<std::uint32_t>(target.positions.size());
    for (const Vec3& corner : corners) {
        if (const std::uint32_t index = addVertex(target, corner, unitOrUp(area), m_colour); index >= first + 2)
            target.indices.insert(target.indices.end(), {first, index - 1, index});
    }
    return *this;
}

ModelBuilder& ModelBuilder::box(const Vec3& centre, const Vec3& size)
{
    const glm::dmat3 half(Vec3(size.x / 2, 0, 0), Vec3(0, size.y / 2, 0), Vec3(0, 0, size.z / 2));
    for (int axis = 0; axis < 3; ++axis) {
        for (const double side : {-1.0, 1.0}) {
            const Vec3 middle = centre + half[axis] * side;
            const Vec3 u = half[(axis + 1) % 3] * side;
            const Vec3 v = half[(axis + 2) % 3];
            face({middle - u - v, middle + u - v, middle + u + v, middle - u + v});
        }
    }
    return *this;
}

ModelBuilder& ModelBuilder::cylinder(const Vec3& from, const Vec3& to, double fromRadius, double toRadius, int sides)
{
    const Vec3 axis = glm::normalize(to - from);
    const Vec3 u = glm::normalize(glm::cross(axis, std::abs(axis.z) < 0.9 ? Vec3(0, 0, 1) : Vec3(1, 0, 0)));
    const Vec3 v = glm::cross(axis, u);
    std::vector<Vec3> bottom;
    std::vector<Vec3> top;
    for (int i = 0; i <= sides; ++i) {
        const double angle = 2.0 * pi * (i % sides) / sides;
        const Vec3 outward = u * std::cos(angle) + v * std::sin(angle);
        bottom.push_back(from + outward * fromRadius);
        top.push_back(to + outward * toRadius);
    }
    skin({bottom, top});
    std::ranges::reverse(bottom);
    if (fromRadius > 0.0)
        face(std::span(bottom).first(sides));
    if (toRadius > 0.0)
        face(std::span(top).first(sides));
    return *this;
}

ModelBuilder& ModelBuilder::skin(const std::vector<std::vector<Vec3>>& rows)
{
    Mesh& target = mesh(m_finish);
    const std::size_t width = rows.front().size();
    const bool isRing = rows.front().front() == rows.front().back();
    for (std::size_t j = 0; j < rows.size(); ++j) {
        const std::vector<Vec3>& below = rows[j > 0 ? j - 1 : j];
        const std::vector<Vec3>& above = rows[std::min(j + 1, rows.size() - 1)];
        for (std::size_t i = 0; i < width; ++i) {
            const bool isSeam = isRing && (i == 0 || i == width - 1);
            const std::size_t left = isSeam ? width - 2 : std::max<std::size_t>(i, 1) - 1;
            const std::size_t right = isSeam ? 1 : std::min(i + 1, width - 1);
            // The neighbouring rows help where this one has shrunk to a point, as at the tip of a cone.
            const Vec3 across =
                rows[j][right] - rows[j][left] + 0.01 * (above[right] - above[left] + below[right] - below[left]);
            const std::uint32_t here =
                addVertex(target, rows[j][i], unitOrUp(glm::cross(across, above[i] - below[i])), m_colour);
            if (i == 0 || j == 0)
                continue;
            const auto under = static_cast<std::uint32_t>(here - width);
            if (below[i - 1] != below[i])
                target.indices.insert(target.indices.end(), {under - 1, under, here});
            if (rows[j][i - 1] != rows[j][i])
                target.indices.insert(target.indices.end(), {under - 1, here, here - 1});
        }
    }
    return *this;
}

ModelBuilder& ModelBuilder::add(const Model& model, double scale, const Colour& tint)
{
    for (const Mesh& source : model.meshes()) {
        Mesh& target = mesh(source.finish);
        const auto first = static_cast<std::uint32_t>(target.positions.size());
        for (std::size_t i = 0; i < source.positions.size(); ++i)
            addVertex(target, Vec3(source.positions[i]) * scale, source.normals[i], source.colours[i] * tint);
        for (const std::uint32_t index : source.indices)
            target.indices.push_back(first + index);
    }
    return *this;
}

Model::Meshes ModelBuilder::takeMeshes()
{
    return std::exchange(m_meshes, {});
}

ModelPtr ModelBuilder::build()
{
    return std::make_shared<Model>(takeMeshes());
}

Mesh& ModelBuilder::mesh(Finish finish)
{
    const auto found = std::ranges::find(m_meshes, finish, &Mesh::finish);
    return found != m_meshes.end()
               ? *found
               : m_meshes.emplace_back(Mesh{.finish = finish, .isTwoSided = finish == Finish::Blade});
}

std::uint32_t ModelBuilder::addVertex(Mesh& target, const Vec3& position, const Vec3& normal,
                                      const Colour& colour) const
{
    target.positions.emplace_back(m_pose.toWorld(position));
    target.normals.emplace_back(m_pose.rotation * normal);
    target.colours.push_back(colour);
    return static_cast<std::uint32_t>(target.positions.size() - 1);
}

} // namespace ww
