#pragma once

#include "path/Path.h"
#include "rail/RailTypes.h"

namespace ww::rail {

/// Between the middles of the two rails, at standard gauge.
inline constexpr double railSpacing = 1.435 + 0.07;

/// A place on a track, and a direction of travel there.
struct Site {
    int track = 0;
    double distance = 0.0;
    double sign = 1.0; ///< +1 along the track, and -1 against it.
};

struct SpeedZone {
    Range distances;
    double speed = 0.0;
    bool isTemporary = false;

    bool operator==(const SpeedZone& other) const
    {
        return distances.low == other.distances.low && distances.high == other.distances.high && speed == other.speed
               && isTemporary == other.isTemporary;
    }
};

/// One track, with what is worked out along it. Immutable.
class Track
{
public:
    /// All else that it is made from.
    struct Surroundings {
        std::vector<SpeedZone> limits; ///< Those that are placed on it.
        std::vector<double> junctions; ///< It has no cant near these distances.
        std::vector<PathPtr> neighbours;

        bool operator==(const Surroundings&) const = default;
    };

    Track(Object object, PathPtr path, Surroundings surroundings);

    [[nodiscard]] const QString& id() const { return m_object.id(); }
    [[nodiscard]] const Object& object() const { return m_object; }
    [[nodiscard]] const Path& path() const { return *m_path; }
    [[nodiscard]] double length() const { return m_path->length(); }
    [[nodiscard]] bool isMadeFrom(const Object& object, const PathPtr& path, const Surroundings& surroundings) const;
    /// -1 if a mast has room on its left, or else 1 if it has on its right.
    [[nodiscard]] std::optional<double> freeSide(double distance) const;

    /// They cover it in order, without gaps.
    [[nodiscard]] const std::vector<SpeedZone>& zones() const { return m_zones; }
    [[nodiscard]] const std::vector<SpeedZone>& permanentZones() const { return m_permanentZones; }
    /// The curves that are too tight for their limit, with the speed that they do allow.
    [[nodiscard]] const std::vector<SpeedZone>& tightCurves() const { return m_tightCurves; }
    [[nodiscard]] double lowestLimit(Range distances) const;

    /// See Curve::curvature().
    [[nodiscard]] double curvature(double distance) const { return bendAt(distance).x; }
    /// How much higher the left rail is.
    [[nodiscard]] double cant(double distance) const { return bendAt(distance).y; }
    /// The sideways acceleration that cant does not take up.
    [[nodiscard]] double sidewaysPull(double distance, double speed) const;
    /// The path's frame, leaning with the cant.
    [[nodiscard]] Pose frame(double distance) const;

private:
    [[nodiscard]] Vec2 bendAt(double distance) const;
    void measureBends();

    Object m_object;
    PathPtr m_path;
    Surroundings m_surroundings;
    std::vector<SpeedZone> m_zones;
    std::vector<SpeedZone> m_permanentZones;
    std::vector<SpeedZone> m_tightCurves;
    std::vector<Vec2> m_bends;
};

using TrackPtr = std::shared_ptr<const Track>;

} // namespace ww::rail
