#pragma once

#include "path/Path.h"
#include "road/lanes/Road.h"

namespace ww::road {

/// A surveyed street's records, read. Its points are a curve that keeps `middle` to the left of the file's reference
/// line. Until they are moved the road is exactly the file's; afterwards its lanes are stretched along that curve.
struct Survey {
    explicit Survey(const Object& street);

    /// The file's s at a distance along the street's curve.
    [[nodiscard]] double sAt(double distance) const;
    /// Of the street's line, which is as low as the lower edge of its carriageway.
    [[nodiscard]] double heightAt(double distance) const;
    /// How far its lanes reach from the curve.
    [[nodiscard]] double halfWidth() const;
    /// A part of it, without links.
    [[nodiscard]] Road roadOver(Range part, const Path& path) const;

    Curve curve;
    Road road;
    double middle = 0.0;
    bool isUnmoved = false;
    bool hasOwnHeights = false; ///< The author has set some.
};

/// Tells whether a curve is still the one that was fitted.
[[nodiscard]] QString fingerprintOf(const Curve& curve);

/// Reads a text such as "-1:-1 -2:-2".
[[nodiscard]] std::vector<std::pair<int, int>> lanePairsOf(const QString& text);

} // namespace ww::road
