#pragma once

#include "path/Curve.h"
#include "race/RaceTypes.h"

namespace ww::race {

/// A circuit's cross-section at one place.
struct Rib {
    Pose pose;
    double width = 0.0;
    /// The angle that its surface turns through from edge to edge: 2π for a tube, and −2π for a cylinder.
    double curl = 0.0;
    Edges edges = Edges::Walls;

    /// `across` is from 0 at the left edge to 1 at the right.
    [[nodiscard]] Vec3 pointAt(double across) const;
    [[nodiscard]] Vec3 normalAt(double across) const;
    /// Whether its edges meet.
    [[nodiscard]] bool isClosed() const { return std::abs(curl) > 2.0 * pi - 0.02; }
};

/// A circuit as evenly spaced ribs, of which the first follows the last.
///
/// Its attitude is carried along with no twist of its own, so a loop needs no roll. What is then left, to be level
/// where the line is, to lean as the points say, and to close, is spread smoothly between the points.
struct Spine {
    static constexpr double shortest = 300.0;
    static constexpr double longest = 60'000.0;

    /// It has no ribs if its length is not between those.
    Spine(const Object& circuit, const Surface& surface);

    double length = 0.0;
    double spacing = 5.0;
    std::vector<Rib> ribs;

    /// Any distance, within one lap.
    [[nodiscard]] double wrapped(double along) const { return along - length * std::floor(along / length); }
    /// The shorter way round.
    [[nodiscard]] double between(double from, double to) const
    {
        return wrapped(to - from + length / 2.0) - length / 2.0;
    }
    /// Of the last rib before a distance.
    [[nodiscard]] std::size_t indexAt(double along) const
    {
        return std::min(std::size_t(wrapped(along) / spacing), ribs.size() - 1);
    }
    [[nodiscard]] std::size_t after(std::size_t index) const { return index + 1 == ribs.size() ? 0 : index + 1; }
    [[nodiscard]] const Rib& ribAt(double along) const { return ribs[indexAt(along + spacing / 2.0)]; }
};

/// The vector, turned as little as takes the unit vector `from` to `to`.
[[nodiscard]] inline Vec3 carried(const Vec3& vector, const Vec3& from, const Vec3& to)
{
    const double cosine = glm::dot(from, to);
    const Vec3 axis = glm::cross(from, to);
    return cosine < -0.999
               ? vector
               : vector * cosine + glm::cross(axis, vector) + axis * glm::dot(axis, vector) / (1.0 + cosine);
}

[[nodiscard]] inline Vec3 unitOr(const Vec3& vector, const Vec3& fallback)
{
    const double length = glm::length(vector);
    return length > 1e-9 ? vector / length : fallback;
}

/// Clockwise, as seen along `axis`.
[[nodiscard]] inline double angleAbout(const Vec3& axis, const Vec3& from, const Vec3& to)
{
    return std::atan2(glm::dot(glm::cross(from, to), axis), glm::dot(from, to));
}

} // namespace ww::race
