#pragma once

#include "buildings/styles/RuleSet.h"
#include "extension/Land.h"
#include "scene/Scene.h"
#include "terrain/Ground.h"

namespace ww::buildings {

/// What street rules have put along one verge. Immutable.
struct Dressing {
    /// How much of the land behind the pavement the rules are given.
    static constexpr double margin = 3.0;

    /// `previous` itself, if that is what would be made. `source` is the object that the rules belong to, or null.
    static std::shared_ptr<const Dressing> of(const Verge& verge, const RuleSetPtr& rules, const Object& source,
                                              bool isNight, const Ground& ground,
                                              const std::shared_ptr<const Dressing>& previous);

    QString streetId;
    QString sourceId; ///< See rulesIdOf().
    Scene scene;
    QVariantMap reports;
    std::vector<Eyecatcher> eyecatchers;
    std::optional<Problem> failure;
    std::uint64_t signature = 0;
};

using DressingPtr = std::shared_ptr<const Dressing>;

/// The id of the rules that the author has chosen for it, or else the key of those that are shipped for its class.
[[nodiscard]] QString rulesIdOf(const Verge& verge);

} // namespace ww::buildings
