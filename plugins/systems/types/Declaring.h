#pragma once

#include "sim/Abilities.h"

namespace ww::systems {

inline constexpr auto modelFile = "model.toml";
inline constexpr auto agentsFile = "agents.toml";
/// What a number in a model may be.
inline constexpr Range anyAmount{-1e300, 1e300};

/// Makes a text property one that is compiled and checked as it is typed.
[[nodiscard]] Property asFormula(Property property);
/// On a record's card it has its label beside it.
[[nodiscard]] Property captioned(Property property);

/// Anything that formulas call by its name. They follow when it gets another.
struct NamedType : ObjectType {
    using ObjectType::ObjectType;

    void afterEdit(Document& document, const Object& before) const override;
};

} // namespace ww::systems
