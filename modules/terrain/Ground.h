#pragma once

#include "terrain/Corridors.h"
#include "terrain/Waters.h"

namespace ww {

class GroundPictures;
class Scatter;

/// What grows and lies on the ground everywhere.
struct Cover {
    /// How far one degree Celsius moves the tree line and the snow line.
    static constexpr double metresPerDegree = 150.0;

    double forest = 0.0;  ///< From 0 to 1.
    double wetness = 0.0; ///< Likewise.
    double treeLine = 0.0;
    double snowLine = 0.0;

    static Cover of(const Document& document);
    bool operator==(const Cover&) const = default;
};

/// The finished ground: the relief, cut and filled by corridors, with its water. Immutable.
/// Whatever needs a height asks this, and never a tile.
class Ground
{
public:
    struct Parts {
        SurfacePtr surface;
        ReliefPtr relief;
        std::shared_ptr<const Waters> waters;
        Cover cover;
        std::shared_ptr<const Scatter> scatter;
        std::shared_ptr<const GroundPictures> pictures;
        Corridors corridors;
        /// Tunnels. They leave the heights alone, but the ground is not drawn where it would close them.
        Corridors bores;
    };

    explicit Ground(Parts parts) : m_parts(std::move(parts)) {}

    [[nodiscard]] const Surface& surface() const { return *m_parts.surface; }
    [[nodiscard]] const SurfacePtr& sharedSurface() const { return m_parts.surface; }
    [[nodiscard]] const Relief& relief() const { return *m_parts.relief; }
    [[nodiscard]] const HeightGraph& graph() const { return relief().graph(); }
    [[nodiscard]] const Waters& waters() const { return *m_parts.waters; }
    [[nodiscard]] const Corridors& corridors() const { return m_parts.corridors; }
    [[nodiscard]] const Corridors& bores() const { return m_parts.bores; }
    [[nodiscard]] const Cover& cover() const { return m_parts.cover; }
    [[nodiscard]] const Scatter& scatter() const { return *m_parts.scatter; }
    [[nodiscard]] const std::shared_ptr<const Scatter>& sharedScatter() const { return m_parts.scatter; }
    [[nodiscard]] const GroundPictures& pictures() const { return *m_parts.pictures; }
    /// The same ground, with nothing scattered within these outlines.
    [[nodiscard]] std::shared_ptr<const Ground> clearedWithin(std::vector<std::vector<Vec2>> outlines) const;
    /// Whom every view of it has to name.
    [[nodiscard]] QStringList credits() const;

    [[nodiscard]] std::vector<GroundSample> sample(std::span<const Vec2> places) const;
    /// The same for a mesh with cells of `spacing`, with what each place is made of.
    [[nodiscard]] std::vector<GroundSample> survey(std::span<const Vec2> places, double spacing,
                                                   std::vector<Makeup>& makeup) const;
    [[nodiscard]] std::vector<GroundSample> survey(const Places& places, std::vector<Makeup>& makeup) const;
    /// See Relief::heights(). It is no lower than the sea.
    [[nodiscard]] Range heights() const;
    /// Under water, this is the bed.
    [[nodiscard]] double heightAt(const Vec2& xy) const;
    /// The height of the ground or of the water on it.
    [[nodiscard]] double topAt(const Vec2& xy) const { return std::max(heightAt(xy), waters().levelAt(xy)); }
    /// The point on the ground or the water, in world space.
    [[nodiscard]] Vec3 pointAt(const Vec2& xy) const { return surface().toWorld({xy, topAt(xy)}); }
    /// Over the ground or the water; negative under them.
    [[nodiscard]] double altitudeOf(const Vec3& world) const;
    /// The point, raised if need be to an altitude of `clearance`.
    [[nodiscard]] Vec3 keptAbove(const Vec3& world, double clearance) const;
    /// Where a ray first meets the ground or the water, within 200 km if it is flat.
    [[nodiscard]] std::optional<Vec3> hit(const Ray& ray) const;

    /// Changes whenever the ground or its cover does within the area.
    [[nodiscard]] std::uint64_t signature(const Box& area) const;

private:
    Parts m_parts;
};

using GroundPtr = std::shared_ptr<const Ground>;

/// A document's ground before anything is built on it. Without `scatter`, it follows the document's own rules.
[[nodiscard]] GroundPtr naturalGround(const Document& document, std::shared_ptr<const Scatter> scatter = {});
/// Bare ground without water, from operations of the caller's own: see HeightGraph.
[[nodiscard]] GroundPtr naturalGround(const SurfacePtr& surface, std::span<const OperationPtr> channels);

} // namespace ww
