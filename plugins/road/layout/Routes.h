#pragma once

#include "road/layout/Ways.h"

namespace ww::road {

/// A place to drive to, with the quickest way there from every lane.
class Destination
{
public:
    /// `spot` is on a lane. Any lane beside it will do.
    Destination(const Ways& ways, const Spot& spot, QString name);

    /// Where on a way it is, if it is on that one.
    [[nodiscard]] std::optional<double> placeOn(int way) const;
    /// The seconds that it takes from the start of a passage; infinity if that does not lead there.
    [[nodiscard]] double secondsBy(int passage) const;
    /// The best way out of a lane or of any beside it; none if there is none.
    [[nodiscard]] int bestExit(int lane) const;
    [[nodiscard]] const std::vector<Spot>& spots() const { return m_spots; }

    QString title;

private:
    const Ways* m_ways;
    std::vector<Spot> m_spots;
    std::vector<double> m_seconds; ///< From the start of each lane.
};

/// One thing that navigation tells a driver to do.
struct Instruction {
    enum class Kind { Straight, Left, Right, Roundabout, TurnRound, Arrive };

    Kind kind = Kind::Straight;
    double distance = 0.0; ///< From where the instructions start.
    QString text;
};

/// From a place on a way, past some destinations to the last. It stops short if there is no way on.
struct Itinerary {
    Itinerary(const Town& town, const Ways& ways, Spot start, std::span<const Destination> destinations);

    std::vector<Instruction> instructions;
    std::vector<std::pair<int, Range>> legs; ///< The parts of ways that it follows.
    std::size_t reached = 0;
    double length = 0.0;
};

} // namespace ww::road
