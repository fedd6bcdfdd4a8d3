#pragma once

#include "road/RoadTypes.h"
#include "road/lanes/Road.h"

namespace ww::road {

/// The streets that a pattern would have with no outline to stop them. It covers a little more than the outline.
struct Lattice {
    struct Stop {
        int node = none;
        Vec2 direction{1.0, 0.0};
    };
    /// One that is a ring ends with its first stop.
    struct Course {
        std::vector<Stop> stops;
        bool isMain = false;
    };

    /// `along` is the direction of a grid.
    Lattice(const Object& plan, std::span<const Vec2> outline, const Vec2& along);

    std::vector<Vec2> nodes;
    std::vector<Course> courses;
    int hub = none; ///< Where spokes meet.

private:
    void addGrid(const Object& plan, std::span<const Vec2> outline, const Vec2& along);
    void addRings(const Object& plan, std::span<const Vec2> outline, const Vec2& along);
};

} // namespace ww::road
