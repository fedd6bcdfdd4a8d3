#pragma once

#include "buildings/styles/RuleSet.h"

namespace ww::buildings {

/// What rules make of one lot by itself, on a piece of level ground.
struct Sample {
    Sample(const RuleSet& rules, Brief brief);

    ModelPtr model; ///< Only the ground, if they fail.
    QVariantMap reports;
    std::optional<Problem> failure;
};

/// A straight pavement, to try street rules on.
[[nodiscard]] Brief sampleVerge(std::uint64_t seed);

} // namespace ww::buildings
