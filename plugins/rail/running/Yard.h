#pragma once

#include "rail/running/Traffic.h"

namespace ww::rail {

// The work beside a train. Each of these does nothing unless the train stands.

/// Joins it to whatever touches one of its ends.
void couple(Traffic& traffic, int index);
/// Parts it before car number `joint`. The side with the cab stays the train.
void uncouple(Traffic& traffic, int index, int joint);
/// Makes the other direction forward, and moves the driver to the first cab there.
void changeEnds(Traffic& traffic, int index);

/// The nearest hand switch that lies wrong for the train's next stop, with the passage that it needs.
[[nodiscard]] std::optional<std::pair<int, int>> wrongHandSwitch(const Traffic& traffic, int index);

/// What a driver on foot has within reach.
struct Chore {
    enum class Kind { None, Cab, Switch, Couple, Uncouple };

    Kind kind = Kind::None;
    int index = none; ///< The node, or the joint.
    QString text;
};

[[nodiscard]] Chore choreAt(const Traffic& traffic, int index);
void doChore(Traffic& traffic, int index, Blackboard& board);
/// Out of the cab, or back into it from beside it.
void leaveOrBoard(Traffic& traffic, int index, Blackboard& board);
/// Where the walker is after some seconds.
[[nodiscard]] Walker walked(Walker walker, double seconds);

} // namespace ww::rail
