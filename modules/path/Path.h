#pragma once

#include "core/Surface.h"
#include "path/HeightProfile.h"
#include "scene/ModelBuilder.h"

namespace ww {

/// A line through the world. Immutable. Distances are measured on the map, from its start.
class Path
{
public:
    static constexpr double maxLength = 500e3;

    /// Fails, with the object's place, if it has no length or more than maxLength. Where it runs close beside one of
    /// `neighbours`, or meets one, it takes that one's height.
    static Result<std::shared_ptr<const Path>> build(const Object& object, SurfacePtr surface,
                                                     const GroundSampler& ground, std::vector<Stretch> stretches,
                                                     std::span<const std::shared_ptr<const Path>> neighbours = {});

    Path(Curve curve, HeightProfile profile, SurfacePtr surface, std::vector<Stretch> stretches)
        : m_curve(std::move(curve))
        , m_profile(std::move(profile))
        , m_surface(std::move(surface))
        , m_stretches(std::move(stretches))
    {}

    [[nodiscard]] double length() const { return m_curve.length(); }
    /// The pose that faces along the path. Beyond either end the path goes straight and level.
    [[nodiscard]] Pose frame(double distance) const;
    [[nodiscard]] MapPoint mapPoint(double distance) const;
    /// Rise over run.
    [[nodiscard]] double gradient(double distance) const { return m_profile.gradient(distance); }
    [[nodiscard]] const Curve& curve() const { return m_curve; }
    [[nodiscard]] const HeightProfile& profile() const { return m_profile; }

    [[nodiscard]] const std::vector<Stretch>& stretches() const { return m_stretches; }
    /// The bridge or tunnel at a distance, or null.
    [[nodiscard]] const Stretch* stretchAt(double distance) const;
    [[nodiscard]] bool isInTunnel(double distance) const
    {
        return stretchAt(distance) && stretchAt(distance)->kind == Stretch::Kind::Tunnel;
    }

    /// The frames from `from` to `to`, at most `spacing` apart, relative to `origin`.
    [[nodiscard]] std::vector<Pose> frames(double from, double to, double spacing, const Vec3& origin) const;

private:
    Curve m_curve;
    HeightProfile m_profile;
    SurfacePtr m_surface;
    std::vector<Stretch> m_stretches;
};

using PathPtr = std::shared_ptr<const Path>;

/// How far along the path an object's anchor is. One that sticks out is moved in, with a warning; one that has no
/// place gives nothing, and an error.
[[nodiscard]] std::optional<double> locate(const Object& anchored, const Path& path, Problems& problems);

/// Draws a cross-section through the frames. Its points are (right, up), from left to right over the top, and its
/// corners stay sharp.
void sweep(ModelBuilder& builder, const std::vector<Pose>& frames, std::initializer_list<Vec2> section,
           double sideways = 0.0);

} // namespace ww
