#pragma once

#include "road/layout/Nodes.h"

namespace ww::road {

/// Who goes first at a node.
struct Priorities {
    static constexpr qsizetype mostPhases = 16;

    Priorities(const Node& node, Problems& problems);

    std::vector<Junction::Approach> approaches; ///< By arm.
    std::vector<double> phases;                 ///< Empty unless it has lights.

private:
    void placeSigns(const Node& node, Sign minor, Problems& problems);
    void readPhases(const Node& node, Problems& problems);
    void addPhasesForTheRest(const Node& node);
};

} // namespace ww::road
