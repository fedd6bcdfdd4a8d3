#pragma once

#include "terrain/Corridors.h"
#include "terrain/HeightGraph.h"

namespace ww {

/// What grows and lies on the ground.
struct Cover {
    double forest = 0.0; ///< From 0 to 1.
    double treeLine = 0.0;
    double snowLine = 0.0;

    static Cover of(const Document& document);
    bool operator==(const Cover&) const = default;
};

/// The finished ground: the graph's heights, cut and filled by corridors. Immutable.
/// Whatever needs a height asks this, and never a tile.
class Ground
{
public:
    Ground(SurfacePtr surface, std::shared_ptr<const HeightGraph> graph, Corridors corridors, Cover cover)
        : m_surface(std::move(surface))
        , m_graph(std::move(graph))
        , m_corridors(std::move(corridors))
        , m_cover(cover)
    {}

    [[nodiscard]] const Surface& surface() const { return *m_surface; }
    [[nodiscard]] const HeightGraph& graph() const { return *m_graph; }
    [[nodiscard]] const Corridors& corridors() const { return m_corridors; }
    [[nodiscard]] const Cover& cover() const { return m_cover; }

    [[nodiscard]] std::vector<GroundSample> sample(std::span<const Vec2> places, double widening = 0.0) const;
    [[nodiscard]] double heightAt(const Vec2& xy) const;
    /// The point on the ground, in world space.
    [[nodiscard]] Vec3 pointAt(const Vec2& xy) const { return m_surface->toWorld({xy, heightAt(xy)}); }
    /// Negative under the ground.
    [[nodiscard]] double altitudeOf(const Vec3& world) const;
    /// The point, raised if need be to `clearance` above the ground.
    [[nodiscard]] Vec3 keptAbove(const Vec3& world, double clearance) const;
    /// Where a ray first meets the ground, within 200 km.
    [[nodiscard]] std::optional<Vec3> hit(const Ray& ray) const;

    /// Changes whenever the ground or its cover does within the rectangle.
    [[nodiscard]] std::uint64_t signature(const Vec2& low, const Vec2& high) const;

private:
    SurfacePtr m_surface;
    std::shared_ptr<const HeightGraph> m_graph;
    Corridors m_corridors;
    Cover m_cover;
};

using GroundPtr = std::shared_ptr<const Ground>;

} // namespace ww
