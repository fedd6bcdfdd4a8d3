#include "document/Property.h"

#include "document/Document.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "document/text/ValueReader.h"

#include <array>
#include <cmath>

#include <QColor>

namespace ww {
namespace {

Result<Value> parseFlag(const QString& text)
{
    const QString word = text.trimmed().toLower();
    if (QStringList{"true", "yes", "on", "1"}.contains(word))
        return Value(true);
    if (QStringList{"false", "no", "off", "0"}.contains(word))
        return Value(false);
    return Problem{Tr::tr("“%1” is neither true nor false.").arg(text), Tr::tr("Write true or false.")};
}

Result<Value> parseUnchecked(const Property& property, const QString& text)
{
    const QString trimmed = text.trimmed();
    switch (property.kind) {
    case Kind::Flag:
        return parseFlag(text);
    case Kind::Text:
        return Value(text);
    case Kind::Choice:
    case Kind::Reference:
    case Kind::Asset:
        return Value(trimmed);
    case Kind::Records:
        return readValueText(property, text);
    case Kind::Anchor:
    case Kind::Number:
    case Kind::Integer:
        break;
    }
    if (property.kind == Kind::Anchor && trimmed.startsWith('{'))
        return readValueText(property, text);
    if (property.isOptional() && trimmed.isEmpty())
        return Value();
    const Result<double> number = parseQuantity(text, property.unit);
    if (!number)
        return number.problem();
    return property.kind == Kind::Anchor ? Value(Anchor{{}, *number}) : Value(*number);
}

} // namespace

int Property::choiceIndex(const QString& choiceKey) const
{
    const auto found = std::ranges::find(choices, choiceKey, &Choice::key);
    return found == choices.end() ? -1 : static_cast<int>(found - choices.begin());
}

bool Property::applies(const Document& document, const Object& object) const
{
    return (!appliesTo || appliesTo(object)) && (!unitIn || unitIn(document, object));
}

Status Property::checkOption(const Document& document, const Object& object, const QString& optionKey) const
{
    QStringList keys;
    for (const Choice& option : options(document, object))
        keys << option.key;
    if (keys.contains(optionKey) || (optionKey.isEmpty() && !unsetLabel.isEmpty()))
        return {};
    return Problem{optionKey.isEmpty() ? Tr::tr("“%1” is not set.").arg(label)
                                       : Tr::tr("“%1” cannot be “%2”.").arg(label, optionKey),
                   keys.isEmpty() ? Tr::tr("Choose another object, or add a vehicle.")
                                  : Tr::tr("Use one of: %1.").arg(keys.join(", "))};
}

QString Property::rangeText() const
{
    return Tr::tr("%1 to %2").arg(displayText(range.low, unit), displayText(range.high, unit));
}

Status Property::check(const Value& value) const
{
    const auto* anchor = std::get_if<Anchor>(&value);
    if (const double* number = anchor ? &anchor->offset : std::get_if<double>(&value)) {
        if (std::isnan(*number) || *number < range.low || *number > range.high)
            return Problem{Tr::tr("“%1” cannot be %2.").arg(label, exactText(*number)),
                           Tr::tr("Use a value from %1.").arg(rangeText())};
        if (kind == Kind::Integer && *number != std::round(*number))
            return Problem{Tr::tr("“%1” cannot be %2.").arg(label, exactText(*number)), Tr::tr("Use a whole number.")};
    }
    const auto* text = std::get_if<QString>(&value);
    if (kind == Kind::Choice && choiceIndex(*text) < 0) {
        QStringList keys;
        for (const Choice& choice : choices)
            keys << choice.key;
        return Problem{Tr::tr("“%1” cannot be “%2”.").arg(label, *text),
                       Tr::tr("Use one of: %1.").arg(keys.join(", "))};
    }
    if (kind == Kind::Asset && !text->isEmpty() && !(text->startsWith("assets/") && staysInside(*text)))
        return Problem{Tr::tr("“%1” is not in the scenario’s assets folder.").arg(*text),
                       Tr::tr("Put the file there, and name it as assets/NAME.")};
    return {};
}

Value Property::clamped(Value value) const
{
    auto* anchor = std::get_if<Anchor>(&value);
    if (double* number = anchor ? &anchor->offset : std::get_if<double>(&value)) {
        *number = std::isnan(*number) ? range.low : std::clamp(*number, range.low, range.high);
        if (kind == Kind::Integer)
            *number = std::round(*number);
    }
    return value;
}

Result<Value> Property::parse(const QString& text) const
{
    const QColor colour = isColour ? QColor(text.trimmed()) : QColor();
    Result<Value> value = parseUnchecked(*this, colour.isValid() ? colour.name() : text);
    if (!value)
        return value;
    if (const Status allowed = check(*value); !allowed)
        return allowed.problem();
    return value;
}

QString valueLabel(const Document& document, const Object& object, const Property& property)
{
    const Value& value = object.value(property.index);
    if (const auto* number = std::get_if<double>(&value))
        return displayText(*number,
                           property.unitIn ? property.unitIn(document, object).value_or(Unit::None) : property.unit, 6);
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? Tr::tr("yes") : Tr::tr("no");
    const auto* text = std::get_if<QString>(&value);
    if (!text || text->isEmpty())
        return property.unsetLabel;
    for (const Choice& choice : property.options ? property.options(document, object) : property.choices) {
        if (choice.key == *text)
            return choice.label;
    }
    const Object target = property.kind == Kind::Reference ? document.find(*text) : Object();
    return target ? target.title() : *text;
}

QString kindName(Kind kind)
{
    constexpr std::array names{"flag", "number", "integer", "text", "choice", "reference", "asset", "anchor", "list"};
    return names.at(static_cast<std::size_t>(kind));
}

} // namespace ww
