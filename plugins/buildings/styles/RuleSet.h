#pragma once

#include "buildings/rules/Brief.h"
#include "buildings/rules/Program.h"
#include "document/Property.h"

namespace ww::buildings {

/// A rule text with all that it needs to run. Immutable.
struct RuleSet {
    /// `own` adds to the standard models and pictures.
    explicit RuleSet(QString ruleText, Supplies own = {}, std::uint64_t ownSignature = 0);

    /// A level lot of the size that it asks for, to try it on.
    [[nodiscard]] Brief sample(std::uint64_t seed) const;
    /// What objects have set of its attrs; a later one overrules an earlier. What is not allowed is left out.
    [[nodiscard]] QVariantMap settingsFrom(const Objects& objects) const;

    QString text;
    Result<Program> program;
    Supplies supplies;
    std::uint64_t signature; ///< Differs if what it builds may.
    Vec2 lotSize{22.0, 30.0};
    /// A field for each attr. Its kind is that of the attr's value, and the rest comes from its annotations.
    QList<Property> attrs;
};

using RuleSetPtr = std::shared_ptr<const RuleSet>;

/// `roofPitch` and `roof_pitch` are "Roof pitch".
[[nodiscard]] QString labelOfName(const QString& name);

} // namespace ww::buildings
