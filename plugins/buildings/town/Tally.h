#pragma once

#include "scene/Model.h"

#include <QVariantMap>

#include <map>

namespace ww::buildings {

/// What many buildings or verges have reported under one key.
struct Tally {
    int count = 0;   ///< Of those that report it.
    int numbers = 0; ///< Of those that report a number.
    double sum = 0.0;
    double least = infinity;
    double most = -infinity;
    /// How often each text and each truth comes. A truth is "true" or "false".
    std::map<QString, int> texts;

    void add(const QVariant& value);
    [[nodiscard]] bool isNumeric() const { return numbers == count; }
    /// Numbers go from pale to dark, a colour is itself, other texts each have one, and no value is grey.
    [[nodiscard]] Colour colourOf(const QVariant& value) const;
};

using Tallies = std::map<QString, Tally>;

void addReports(Tallies& tallies, const QVariantMap& reports);

} // namespace ww::buildings
