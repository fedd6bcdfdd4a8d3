#pragma once

#include "core/Result.h"

namespace ww {

/// The unit that a number is stored and shown in. The key of a property that is not in SI ends in its unit.
enum class Unit {
    None,
    Metre,
    Second,
    Degree,
    Percent,
    PerMille,
    KmPerHour,
    Tonne,
    Kilonewton,
    Kilowatt,
    Acceleration,
    Celsius,
    Millimetre,
    Kilometre
};

[[nodiscard]] QString unitSymbol(Unit unit);
[[nodiscard]] double toSi(double value, Unit unit);
[[nodiscard]] double fromSi(double value, Unit unit);

/// The shortest text that reads back as exactly this number, whatever the locale.
[[nodiscard]] QString exactText(double value);
/// For people: at most `decimals` places, with the locale's decimal sign and the unit.
[[nodiscard]] QString displayText(double value, Unit unit, int decimals = 3);

/// Reads a number as people type it: a decimal point or comma, spaces between thousands, and optionally a unit of
/// the same kind ("2 km" for metres). "1,500" is refused where it could mean either 1.5 or 1500.
Result<double> parseQuantity(const QString& text, Unit unit);

/// The nearest multiple of `step`, without noise in the last digits.
[[nodiscard]] double roundTo(double value, double step);
/// The first of 1, 2 and 5 times a power of ten that is at least `least`, for the marks on a scale.
[[nodiscard]] double roundStep(double least);

} // namespace ww
