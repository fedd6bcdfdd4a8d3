#pragma once

#include "road/RoadTypes.h"
#include "road/layout/Survey.h"

namespace ww::road {

/// A street's lanes from side to side. Its carriageway is centred on its line.
struct CrossSection {
    /// That of a surveyed street is the one at its middle, made even.
    CrossSection(const Object& street, Hand traffic);

    [[nodiscard]] double halfWidth() const { return width / 2.0; }

    LaneSection section;
    double width = 0.0;  ///< From kerb to kerb.
    double centre = 0.0; ///< The t of the line between its two directions.
    /// The right one and the left one.
    std::array<double, 2> pavements{};

private:
    void follow(const Survey& survey);
};

[[nodiscard]] double speedLimitOf(const Object& street);
/// Whether a dead end of it has a turning circle.
[[nodiscard]] bool endsInCircle(const Object& street);
/// In OpenDRIVE's words.
[[nodiscard]] QString roadKindOf(StreetClass kind);
/// The id of the street that an end of a surveyed one meets; empty if there is none.
[[nodiscard]] QString linkedStreetOf(const Object& street, End end);

/// A street, with its numbers read.
struct Street {
    /// Its surface is this far under its line, so that rails that cross it show.
    static constexpr double depth = 0.04;
    /// How far from a surveyed junction or link a drawn street has to keep, to be joined.
    static constexpr double linkClearance = 12.0;

    Street(const Object& street, PathPtr line, Hand side);

    [[nodiscard]] double length() const { return path->length(); }
    [[nodiscard]] Stance stanceAt(double distance) const;
    [[nodiscard]] double heightAt(double distance) const { return path->profile().height(distance) - depth; }
    /// Whether its file has joined that end to something.
    [[nodiscard]] bool isLinked(End end) const;
    [[nodiscard]] bool mayBeJoinedAt(double distance) const;
    /// A part of it, without links.
    [[nodiscard]] Road roadOver(Range part) const;

    Object object;
    PathPtr path;
    Hand traffic;
    CrossSection cross;
    StreetClass kind;
    double speedLimit;
    std::optional<Survey> survey;
};

} // namespace ww::road
