#include "buildings/shapes/Roofs.h"

#include "buildings/plane/Skeleton.h"

#include <algorithm>
#include <numeric>

namespace ww::buildings {
namespace {

/// Works in the face's plane, with z the distance from the eaves, until the pitch turns that into a height.
class Roofer
{
public:
    Roofer(Ring ring, const Roof& roof) : m_ring(std::move(ring)), m_roof(roof) {}

    std::vector<Slope> build()
    {
        using enum Roof::Kind;
        if (m_roof.kind == Shed || (m_roof.kind == Gable && m_roof.edge))
            buildAlong(m_roof.edge.value_or(0) % m_ring.size());
        else if (m_roof.kind == Pyramid && isConvex(m_ring))
            buildPyramid();
        else
            buildOnSkeleton();
        for (Slope& face : m_faces) {
            for (Vec3& corner : face)
                corner.z *= m_pitch;
        }
        return std::move(m_faces);
    }

private:
    [[nodiscard]] std::size_t after(std::size_t edge) const { return (edge + 1) % m_ring.size(); }
    [[nodiscard]] std::size_t before(std::size_t edge) const { return (edge + m_ring.size() - 1) % m_ring.size(); }
    [[nodiscard]] double depthOf(const Vec2& xy, std::size_t edge) const
    {
        return crossOf(edgeOf(m_ring, edge), xy - m_ring[edge]);
    }

    /// Returns how far the eaves reach out, seen from above.
    double setPitch(double run)
    {
        m_pitch = m_roof.isByHeight ? m_roof.steepness / std::max(run, 1e-3) : std::tan(glm::radians(m_roof.steepness));
        return m_roof.overEaves / std::hypot(1.0, m_pitch);
    }

    void buildPyramid()
    {
        const Vec2 middle = std::accumulate(m_ring.begin(), m_ring.end(), Vec2(0.0)) / double(m_ring.size());
        const double run = depthOf(middle, 0);
        setPitch(run);
        for (std::size_t i = 0; i < m_ring.size(); ++i)
            m_faces.push_back({{m_ring[i], 0.0}, {m_ring[after(i)], 0.0}, {middle, run}});
    }

    /// One slope that rises from an edge, and for a gabled roof a second one opposite.
    void buildAlong(std::size_t edge)
    {
        const Vec2 direction = edgeOf(m_ring, edge);
        const Vec2 inward = leftOf(direction);
        const auto across = [&](const Vec2& xy) { return glm::dot(xy, inward); };
        const double low = across(std::ranges::min(m_ring, {}, across));
        const double high = across(std::ranges::max(m_ring, {}, across));
        const double ridge = m_roof.kind == Roof::Kind::Shed ? high : (low + high) / 2.0;
        const double eaves = setPitch(ridge - low);
        const auto onRoof = [&](const Vec2& xy) { return Vec3(xy, ridge - low - std::abs(across(xy) - ridge)); };

        std::vector<double> overhangs(m_ring.size());
        for (std::size_t i = 0; i < m_ring.size(); ++i) {
            overhangs[i] = std::abs(glm::dot(edgeOf(m_ring, i), direction)) > 0.7 ? eaves : m_roof.overGables;
            const Vec2& from = m_ring[i];
            const Vec2& to = m_ring[after(i)];
            Slope wall{{from, 0.0}, {to, 0.0}, onRoof(to)};
            if ((across(from) - ridge) * (across(to) - ridge) < -1e-6)
                wall.push_back(onRoof(glm::mix(from, to, (ridge - across(from)) / (across(to) - across(from)))));
            wall.push_back(onRoof(from));
            wall.erase(std::remove_if(wall.begin() + 2, wall.end(), [](const Vec3& top) { return top.z < 1e-3; }),
                       wall.end());
            if (wall.size() > 2)
                m_faces.push_back(std::move(wall));
        }
        for (const double side : {1.0, -1.0}) {
            for (Ring& part : cutAt(shifted(m_ring, overhangs), inward * side, ridge * side)) {
                Slope& slope = m_faces.emplace_back();
                std::ranges::transform(startingAlong(std::move(part), direction * side), std::back_inserter(slope),
                                       onRoof);
            }
        }
    }

    /// The shortest of the edges that close a wing, and never two that meet.
    [[nodiscard]] std::vector<bool> chooseGables(const std::vector<Slope>& slopes) const
    {
        std::vector<std::size_t> order(m_ring.size());
        std::iota(order.begin(), order.end(), 0U);
        // Of a square, the first edge stays an eave.
        std::ranges::stable_sort(order, {}, [&](std::size_t i) {
            return glm::distance(m_ring[i], m_ring[after(i)]) + (i % 2 == 0 ? 0.01 : 0.0);
        });
        std::vector<bool> isGable(m_ring.size());
        for (const std::size_t i : order) {
            const Vec2 in = edgeOf(m_ring, before(i));
            isGable[i] = m_roof.kind == Roof::Kind::Gable && slopes[i].size() == 3 && !isGable[before(i)]
                         && !isGable[after(i)] && crossOf(in, edgeOf(m_ring, i)) > 0.5
                         && glm::dot(in, edgeOf(m_ring, after(i))) < -0.8;
        }
        return isGable;
    }

    /// Where the ridge between an edge's neighbours, drawn on from `apex`, is `beyond` outside of the edge.
    [[nodiscard]] Vec3 ridgeEnd(const Vec3& apex, std::size_t edge, double beyond) const
    {
        const Vec2 way = edgeOf(m_ring, before(edge)) - edgeOf(m_ring, after(edge));
        const Vec2 xy = Vec2(apex) - way * (depthOf(apex, edge) + beyond) / crossOf(edgeOf(m_ring, edge), way);
        return {xy, depthOf(xy, before(edge))};
    }

    void buildOnSkeleton()
    {
        m_faces = skeletonOf(m_ring);
        if (m_faces.empty())
            return;
        double run = 0.0;
        for (const Slope& slope : m_faces)
            run = std::max(run, std::ranges::max(slope, {}, [](const Vec3& corner) { return corner.z; }).z);
        const double eaves = setPitch(run);

        const std::vector<bool> isGable = chooseGables(m_faces);
        std::vector<double> overhangs(m_ring.size());
        std::ranges::transform(isGable, overhangs.begin(), [&](bool is) { return is ? m_roof.overGables : eaves; });
        const Ring outer = shifted(m_ring, overhangs);
        for (std::size_t i = 0; i < m_ring.size(); ++i) {
            Slope& face = m_faces[i];
            if (!isGable[i]) {
                face[0] = {outer[i], -eaves};
                face[1] = {outer[after(i)], -eaves};
                continue;
            }
            const Vec3 tip = ridgeEnd(face[2], i, m_roof.overGables);
            face[2] = ridgeEnd(face[2], i, 0.0);
            m_faces[before(i)].insert(m_faces[before(i)].begin() + 2, tip);
            m_faces[after(i)].push_back(tip);
        }
    }

    Ring m_ring;
    const Roof& m_roof;
    double m_pitch = 0.0;
    std::vector<Slope> m_faces;
};

} // namespace

Patches roofOver(const Patch& face, const Roof& roof)
{
    const FacePlane plane(face.view());
    Ring ring = plane.flattened(face.view());
    // Tidying would change the numbers of the edges.
    if (!roof.edge)
        ring = tidied(std::move(ring), 0.02);
    const std::vector<Slope> slopes = ring.empty() ? std::vector<Slope>() : Roofer(std::move(ring), roof).build();
    Patches patches{face};
    patches.reserve(slopes.size() + 1);
    if (!slopes.empty())
        std::ranges::reverse(patches.front().corners);
    for (const Slope& slope : slopes) {
        Patch& patch = patches.emplace_back();
        for (const Vec3& corner : slope)
            patch.corners << plane.lifted(corner);
    }
    return patches;
}

} // namespace ww::buildings
