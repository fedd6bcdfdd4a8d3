#include "core/Units.h"

#include "core/Tr.h"

#include <QLocale>
#include <QRegularExpression>

#include <array>
#include <charconv>
#include <cmath>
#include <numbers>

namespace ww {
namespace {

struct Spelling {
    Unit unit;
    const char* symbol;
    double inSi;
};

// A unit's first row is its own; the rest are what may be typed instead.
constexpr auto spellings = std::to_array<Spelling>({
    {Unit::None, "", 1.0},
    {Unit::Metre, "m", 1.0},
    {Unit::Metre, "km", 1000.0},
    {Unit::Metre, "ft", 0.3048},
    {Unit::Second, "s", 1.0},
    {Unit::Second, "min", 60.0},
    {Unit::Degree, "°", std::numbers::pi / 180.0},
    {Unit::Degree, "deg", std::numbers::pi / 180.0},
    {Unit::Percent, "%", 0.01},
    {Unit::PerMille, "‰", 0.001},
    {Unit::PerMille, "%", 0.01},
    {Unit::KmPerHour, "km/h", 1.0 / 3.6},
    {Unit::KmPerHour, "m/s", 1.0},
    {Unit::KmPerHour, "mph", 0.44704},
    {Unit::Tonne, "t", 1000.0},
    {Unit::Tonne, "kg", 1.0},
    {Unit::Kilonewton, "kN", 1000.0},
    {Unit::Kilowatt, "kW", 1000.0},
    {Unit::Kilowatt, "MW", 1e6},
    {Unit::Acceleration, "m/s²", 1.0},
    {Unit::Acceleration, "m/s2", 1.0},
    {Unit::Celsius, "°C", 1.0},
    {Unit::Celsius, "C", 1.0},
    {Unit::Millimetre, "mm", 0.001},
    {Unit::Millimetre, "m", 1.0},
    {Unit::Kilometre, "km", 1000.0},
    {Unit::Kilometre, "m", 1.0},
});

const Spelling& ownSpelling(Unit unit)
{
    return *std::ranges::find(spellings, unit, &Spelling::unit);
}

} // namespace

QString unitSymbol(Unit unit)
{
    return ownSpelling(unit).symbol;
}

double toSi(double value, Unit unit)
{
    return value * ownSpelling(unit).inSi;
}

double fromSi(double value, Unit unit)
{
    return value / ownSpelling(unit).inSi;
}

QString exactText(double value)
{
    const bool plain = value == 0.0 || (std::abs(value) >= 1e-6 && std::abs(value) < 1e15);
    std::array<char, 64> buffer{};
    const auto written = std::to_chars(buffer.data(), buffer.data() + buffer.size(), value + 0.0,
                                       plain ? std::chars_format::fixed : std::chars_format::scientific);
    return QString::fromLatin1(buffer.data(), written.ptr - buffer.data());
}

QString displayText(double value, Unit unit, int decimals)
{
    const QString number = exactText(roundTo(value, std::pow(10.0, -decimals))).replace('.', QLocale().decimalPoint());
    return number + (unit == Unit::None || unit == Unit::Degree ? "" : " ") + unitSymbol(unit);
}

Result<double> parseQuantity(const QString& text, Unit unit)
{
    static const QRegularExpression spaces("(?<=\\d)[\\s\\x{a0}\\x{202f}](?=\\d{3}(?!\\d))");
    static const QRegularExpression form(R"(^([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][+-]?\d+)?)[\s\x{a0}]*(\D.*)?$)");
    static const QRegularExpression maybeThousands(R"(^[+-]?[1-9]\d{0,2},\d{3}$)");

    static const QRegularExpression minutes(R"(^(\d{1,4}):([0-5]\d)$)");

    if (const QRegularExpressionMatch clock = minutes.match(text.trimmed()); unit == Unit::Second && clock.hasMatch())
        return 60.0 * clock.captured(1).toInt() + clock.captured(2).toInt();
    const QRegularExpressionMatch match = form.match(text.trimmed().replace(u'−', '-').remove(spaces));
    const QString typedUnit = match.captured(2);
    const auto* spelling = std::ranges::find_if(spellings, [&](const Spelling& s) {
        return s.unit == unit && (typedUnit.isEmpty() || typedUnit.compare(s.symbol, Qt::CaseInsensitive) == 0);
    });
    QString digits = match.captured(1);
    if (maybeThousands.match(digits).hasMatch() && QLocale().decimalPoint() != ",")
        return Problem{Tr::tr("“%1” could mean two different numbers.").arg(digits),
                       Tr::tr("Write %1 or %2.").arg(QString(digits).remove(','), QString(digits).replace(',', '.'))};

    bool read = false;
    const double value = digits.replace(',', '.').toDouble(&read);
    if (!read || spelling == spellings.end())
        return Problem{Tr::tr("“%1” is not a number.").arg(text.left(40)),
                       Tr::tr("Write one such as %1.").arg(displayText(12.5, unit))};
    return spelling == &ownSpelling(unit) ? value : roundTo(fromSi(value * spelling->inSi, unit), 1e-9);
}

double roundTo(double value, double step)
{
    // Dividing by a whole number is exact to the last digit; multiplying by 0.1 is not.
    const double perUnit = std::round(1.0 / step);
    return step < 1.0 ? std::round(value * perUnit) / perUnit : std::round(value / step) * step;
}

double roundStep(double least)
{
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= 0.999 * least)
            return factor * power;
    }
    return 10.0 * power;
}

} // namespace ww
