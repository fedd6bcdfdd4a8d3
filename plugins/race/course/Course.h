#pragma once

#include "extension/Layer.h"
#include "race/course/Spine.h"

#include <unordered_map>

namespace ww::race {

/// A place on the road. It names a triangle and a point in it, so a craft that has one cannot be under the road.
struct Spot {
    double along = 0.0;  ///< Metres from the circuit's first point.
    double across = 0.5; ///< From 0 at the left edge to 1 at the right.
};

struct Footing {
    Vec3 point{0.0};
    Vec3 normal{0.0}; ///< Interpolated across the triangle.
    Vec3 ahead{0.0};  ///< How the point moves with Spot::along, and with Spot::across.
    Vec3 aside{0.0};
};

/// A circuit's road, as a grid of triangles, with all that is on it. Immutable.
class Course : public Spine
{
public:
    static constexpr std::size_t strips = 24;
    static constexpr double wallHeight = 3.0;

    /// From one rib to the next.
    struct Slice {
        std::array<Vec3, strips + 1> points{};
        std::array<Vec3, strips + 1> normals{};
        std::array<bool, 2> hasWall{}; ///< On the left, and on the right.
        bool isGap = false;
        bool letsLift = false;
    };
    struct Patch {
        Object object;
        double from = 0.0;
        double length = 0.0;
        Range across;
        bool isBoost = false;
    };
    struct Gate {
        double along = 0.0;
        Object object; ///< Null if it was placed automatically.
    };
    struct Hit {
        double share = 0.0; ///< Of the way.
        Spot spot;
        Vec3 normal{0.0}; ///< Of the triangle, on the side that was hit.
        bool isWall = false;
        bool isFromAbove = false;
    };

    /// Like a spine, it may be empty.
    Course(const Object& ofCircuit, const LayerInput& input);

    Object circuit;
    Objects features; ///< All that it was built from, besides.
    SurfacePtr surface;
    std::vector<Slice> slices;
    std::vector<Patch> patches;
    std::vector<Patch> jumps;
    /// The finish line, and then the checkpoints in the order of a lap.
    std::vector<Gate> gates;
    bool isDraped = false; ///< It lies on a model, which is what is seen.

    [[nodiscard]] Footing footing(const Spot& spot) const;
    [[nodiscard]] const Slice& sliceAt(double along) const { return slices[indexAt(along)]; }
    [[nodiscard]] bool covers(const Patch& patch, const Spot& spot) const;
    /// The first of the road and its walls on a straight way, among the slices that `counts`.
    [[nodiscard]] std::optional<Hit> pierce(const Vec3& from, const Vec3& to,
                                            const std::function<bool(std::size_t)>& counts = {}) const;
    /// The distance along it at which a place is, following it from a distance at which that place lately was.
    [[nodiscard]] double beside(const Vec3& place, double near) const;
    /// A place on the starting grid, from 0 at the front.
    [[nodiscard]] Spot gridSpot(int position) const;

private:
    void addFeatures(const Curve& curve);
    void addJump(const Object& jump, double along);
    void placeGates();
    void buildSlices();
    void index();
    void pierceSlice(std::size_t slice, const Vec3& from, const Vec3& to, std::optional<Hit>& first) const;

    std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> m_cells;
};

using CoursePtr = std::shared_ptr<const Course>;

/// The objects that stand on a circuit, and the model that is its road.
[[nodiscard]] Objects featuresOf(const Document& document, const Object& circuit);

/// How far along a way it meets a triangle, and the weights of the triangle's second and third corners there.
[[nodiscard]] std::optional<Vec3> crossing(const Vec3& from, const Vec3& way, const std::array<Vec3, 3>& corners);

/// Lays each slice on the triangles of a placed model. Where there are none under the line, it has a gap.
void drape(Course& course, const Instance& road);

} // namespace ww::race
