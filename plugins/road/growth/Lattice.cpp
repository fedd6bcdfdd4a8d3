#include "road/growth/Lattice.h"

#include "core/Hash.h"

namespace ww::road {
namespace {

/// Long waves make streets wind together, and a little jitter keeps them from being parallel. All is in blocks.
Vec2 organicShift(int seed, const glm::ivec2& cell)
{
    Random waves(hashOf(seed));
    Random own(hashOf(seed, cell.x, cell.y));
    Vec2 shift{own.between(-0.1, 0.1), own.between(-0.1, 0.1)};
    for (int wave = 0; wave < 4; ++wave) {
        const Vec2 way = turnedClockwise({1.0, 0.0}, wave * pi / 4.0 + waves.between(-0.3, 0.3));
        const double length = waves.between(4.0, 7.0);
        shift +=
            leftOf(way) * 0.17 * std::sin(2.0 * pi * glm::dot(way, Vec2(cell)) / length + waves.between(0.0, 2.0 * pi));
    }
    return shift;
}

Vec2 centroidOf(std::span<const Vec2> outline)
{
    Vec2 moment(0.0);
    double area = 0.0;
    for (std::size_t i = 2; i < outline.size(); ++i) {
        const double own = glm::dot(leftOf(outline[i - 1] - outline[0]), outline[i] - outline[0]);
        moment += own * (outline[0] + outline[i - 1] + outline[i]) / 3.0;
        area += own;
    }
    return moment / area;
}

} // namespace

Lattice::Lattice(const Object& plan, std::span<const Vec2> outline, const Vec2& along)
{
    if (plan.get(types().plan.pattern) == Pattern::Radial)
        addRings(plan, outline, along);
    else
        addGrid(plan, outline, along);
}

void Lattice::addGrid(const Object& plan, std::span<const Vec2> outline, const Vec2& along)
{
    const StreetPlanType& type = types().plan;
    const bool isOrganic = plan.get(type.pattern) == Pattern::Organic;
    const Stance frame{outline.front(), along};
    Box extent;
    for (const Vec2& corner : outline)
        extent.include(Vec3(frame.toLocal(corner), 0.0));
    const Vec2 size(extent.high - extent.low);
    const Vec2 blocks = glm::max(glm::round(size / plan.get(type.blockSize)), 1.0);
    // One more on each side, so that a bent one still reaches the outline.
    const glm::ivec2 count = glm::ivec2(blocks) + 3;
    nodes.reserve(std::size_t(count.x) * count.y);
    for (int i = 0; i < count.x * count.y; ++i) {
        const glm::ivec2 cell(i % count.x - 1, i / count.x - 1);
        const Vec2 shift = isOrganic ? organicShift(plan.get(type.seed), cell) : Vec2(0.0);
        nodes.push_back(frame.toMap(Vec2(extent.low) + (Vec2(cell) + shift) * size / blocks));
    }
    for (const int axis : {0, 1}) {
        const glm::ivec2 strides = axis == 0 ? glm::ivec2(1, count.x) : glm::ivec2(count.x, 1);
        for (int row = 0; row < count[1 - axis]; ++row) {
            Course& course = courses.emplace_back();
            course.isMain = (row - count[1 - axis] / 2) % plan.get(type.mainEvery) == 0;
            const auto nodeAt = [&](int i) { return std::clamp(i, 0, count[axis] - 1) * strides.x + row * strides.y; };
            for (int i = 0; i < count[axis]; ++i)
                course.stops.push_back({nodeAt(i), glm::normalize(nodes[nodeAt(i + 1)] - nodes[nodeAt(i - 1)])});
        }
    }
}

void Lattice::addRings(const Object& plan, std::span<const Vec2> outline, const Vec2& along)
{
    const StreetPlanType& type = types().plan;
    const Vec2 centre = centroidOf(outline);
    const double size = plan.get(type.blockSize);
    double furthest = 0.0;
    for (const Vec2& corner : outline)
        furthest = std::max(furthest, glm::distance(corner, centre));
    hub = 0;
    nodes.push_back(centre);

    std::vector<Course> spokes(6 - plan.get(type.seed) % 2, Course{.isMain = true});
    const auto outwards = [&](std::size_t spoke) {
        return turnedClockwise(leftOf(along), -2.0 * pi * double(spoke) / double(spokes.size()));
    };
    for (std::size_t i = 0; i < spokes.size(); ++i)
        spokes[i].stops.push_back({hub, outwards(i)});
    for (int ring = 1; (ring - 1) * size < furthest; ++ring) {
        // A new spoke starts between each two that have come too far apart.
        if (2.0 * pi * ring / double(spokes.size()) > 1.7) {
            for (auto i = std::ssize(spokes); i > 0; --i)
                spokes.emplace(spokes.begin() + i);
        }
        Course& round = courses.emplace_back(Course{.isMain = ring % plan.get(type.mainEvery) == 0});
        for (std::size_t i = 0; i < spokes.size(); ++i) {
            const int node = static_cast<int>(nodes.size());
            nodes.push_back(centre + outwards(i) * (ring * size));
            spokes[i].stops.push_back({node, outwards(i)});
            round.stops.push_back({node, leftOf(outwards(i))});
        }
        round.stops.push_back(round.stops.front());
    }
    courses.insert(courses.begin(), spokes.begin(), spokes.end());
}

} // namespace ww::road
