#pragma once

#include "core/Hash.h"
#include "road/layout/Routes.h"

namespace ww::simulators {

/// The way that one car goes, fixed beforehand, for a simulator whose drivers cannot choose.
struct Journey {
    /// A lane, and the passage that it is left by. That may begin on a lane beside it.
    struct Leg {
        int lane = road::none;
        int exit = road::none;
    };
    struct Milestone {
        MapPoint point;
        double speed = 0.0;
        double limit = 0.0;
        double distance = 0.0;       ///< From the start.
        int stopLineOf = road::none; ///< The lane that ends here, if one does.
    };

    /// Past the destinations, as far as streets lead there.
    static Journey along(const road::Ways& ways, const road::Spot& start, std::span<const road::Destination> route);
    /// Some turns by chance, and then back to the start if that can be done.
    static Journey about(const road::Ways& ways, const road::Spot& start, Random random);

    [[nodiscard]] bool turnsRound(const road::Ways& ways) const;
    /// Close together in bends, and far apart on straights.
    [[nodiscard]] std::vector<Milestone> milestones(const road::Ways& ways) const;

    std::vector<Leg> legs; ///< The last has no exit.
    double from = 0.0;     ///< On the first lane.
    double to = 0.0;       ///< On the last.
    bool isLoop = false;
};

} // namespace ww::simulators
