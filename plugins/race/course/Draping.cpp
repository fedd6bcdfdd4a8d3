#include "race/course/Course.h"

namespace ww::race {
namespace {

constexpr double reach = 15.0;

struct Triangle {
    std::array<Vec3, 3> corners;
    std::array<Vec3, 3> normals;
    Box bounds;
};

std::vector<Triangle> trianglesOf(const Instance& road)
{
    std::vector<Triangle> all;
    for (const Mesh& mesh : road.model->meshes()) {
        for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
            Triangle& triangle = all.emplace_back();
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const std::uint32_t vertex = mesh.indices[first + corner];
                triangle.corners[corner] = road.pose.toWorld(Vec3(mesh.positions[vertex]) * road.scale);
                triangle.normals[corner] = road.pose.rotation * Vec3(mesh.normals[vertex]);
                triangle.bounds.include(triangle.corners[corner]);
            }
        }
    }
    return all;
}

std::vector<const Triangle*> touching(const std::vector<const Triangle*>& triangles,
                                      std::span<const Course::Slice> slices)
{
    Box box;
    for (const Course::Slice& slice : slices) {
        for (std::size_t line = 0; line <= Course::strips; ++line) {
            box.include(slice.points[line] + slice.normals[line] * reach);
            box.include(slice.points[line] - slice.normals[line] * reach);
        }
    }
    std::vector<const Triangle*> near;
    std::ranges::copy_if(triangles, std::back_inserter(near),
                         [around = box.grown(1.0)](const Triangle* each) { return around.touches(each->bounds); });
    return near;
}

/// The point and the normal of the model's top, under or over a place on a rib. What is as steep as a wall is no road.
std::optional<std::pair<Vec3, Vec3>> topAt(const std::vector<const Triangle*>& triangles, const Rib& rib, double across)
{
    const Vec3 up = rib.normalAt(across);
    const double over = rib.curl > 0.0 ? std::min(reach, rib.width / rib.curl) : reach;
    const Vec3 from = rib.pointAt(across) + up * over;
    const Vec3 way = -up * (over + reach);
    std::optional<std::pair<Vec3, Vec3>> found;
    double least = infinity;
    for (const Triangle* triangle : triangles) {
        const std::optional<Vec3> hit = crossing(from, way, triangle->corners);
        if (!hit || hit->x >= least)
            continue;
        const auto& [a, b, c] = triangle->normals;
        const Vec3 normal = unitOr(a * (1.0 - hit->y - hit->z) + b * hit->y + c * hit->z, up);
        if (std::abs(glm::dot(normal, up)) > 0.5) {
            least = hit->x;
            found = {from + way * hit->x, normal * std::copysign(1.0, glm::dot(normal, up))};
        }
    }
    return found;
}

/// It is as wide as the model is from its middle, without a step, up to its own width. False if there is no middle.
bool layOn(const std::vector<const Triangle*>& triangles, Rib& rib, Course::Slice& slice)
{
    constexpr int probes = 48;
    const auto middle = topAt(triangles, rib, 0.5);
    if (!middle)
        return false;
    std::array<double, 2> ends{0.5, 0.5};
    for (const std::size_t side : {0, 1}) {
        const double stride = (side == 0 ? -0.5 : 0.5) / probes;
        Vec3 last = middle->first;
        for (int probe = 1; probe <= probes; ++probe) {
            const auto next = topAt(triangles, rib, 0.5 + probe * stride);
            if (!next
                || glm::distance(std::exchange(last, next->first), next->first) > 2.0 * std::abs(stride) * rib.width)
                break;
            ends[side] = 0.5 + probe * stride;
        }
    }
    if ((ends[1] - ends[0]) * rib.width < 5.0)
        return false;
    for (std::size_t line = 0; line <= Course::strips; ++line)
        std::tie(slice.points[line], slice.normals[line]) =
            topAt(triangles, rib, glm::mix(ends[0], ends[1], double(line) / Course::strips)).value_or(*middle);
    rib.width *= ends[1] - ends[0];
    rib.pose.position = slice.points[Course::strips / 2];
    return true;
}

} // namespace

void drape(Course& course, const Instance& road)
{
    constexpr std::size_t batch = 24;
    const std::vector<Triangle> triangles = trianglesOf(road);
    std::vector<const Triangle*> all(triangles.size());
    std::ranges::transform(triangles, all.begin(), [](const Triangle& each) { return &each; });
    const std::size_t count = course.slices.size();
    std::vector<const Triangle*> near;
    for (std::size_t index = 0; index < count; ++index) {
        if (index % batch == 0)
            near = touching(all, std::span(course.slices).subspan(index, std::min(batch, count - index)));
        if (!layOn(touching(near, std::span(course.slices).subspan(index, 1)), course.ribs[index],
                   course.slices[index]))
            course.slices[index].isGap = course.slices[(index + count - 1) % count].isGap = true;
    }
    course.isDraped = true;
}

} // namespace ww::race
