#pragma once

#include "document/Property.h"

namespace ww::buildings {

/// The rules that come with the program. Each is `resources/rules/KEY.cga`.
[[nodiscard]] QList<Choice> shippedStyles();
/// Their keys are those of the classes of street that they are for.
[[nodiscard]] QList<Choice> shippedDressings();

struct Wording {
    QString label;
    QString help;
};

/// In the user's language: an attr, a choice or a report of the shipped rules. Empty for any other name.
[[nodiscard]] Wording shippedWord(const QString& name);

} // namespace ww::buildings
