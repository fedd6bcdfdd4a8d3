#include "buildings/styles/RuleSet.h"

#include "buildings/models/Cladding.h"
#include "buildings/models/Furniture.h"
#include "buildings/rules/Derivation.h"
#include "buildings/styles/Shipped.h"
#include "core/Hash.h"
#include "extension/Settings.h"

#include <QRegularExpression>

#include <algorithm>

namespace ww::buildings {
namespace {

/// By its key, or else by its place among those that have none.
QVariant argumentOf(const Annotation* annotation, const char* key, qsizetype place)
{
    if (!annotation)
        return {};
    for (const auto& [name, value] : annotation->arguments) {
        if (name == QLatin1String(key))
            return value;
    }
    const auto [name, value] = annotation->arguments.value(place);
    return name.isEmpty() ? value : QVariant();
}

double numberOr(const QVariant& value, double fallback)
{
    return value.typeId() == QMetaType::Double && std::isfinite(value.toDouble()) ? value.toDouble() : fallback;
}

void describeNumber(Property& field, const Definition& attr, bool isWhole)
{
    const Annotation* range = attr.annotation("Range");
    field.kind = isWhole && numberOr(argumentOf(range, "stepsize", 2), 0.0) == 1.0 ? Kind::Integer : Kind::Number;
    field.range.low = numberOr(argumentOf(range, "min", 0), -10'000.0);
    field.range.high = std::max(numberOr(argumentOf(range, "max", 1), 10'000.0), field.range.low);
    field.step = std::max(numberOr(argumentOf(range, "stepsize", 2), isWhole ? 1.0 : 0.1), 0.001);
    if (attr.annotation("Distance"))
        field.unit = Unit::Metre;
    else if (attr.annotation("Angle"))
        field.unit = Unit::Degree;
}

void describeText(Property& field, const Definition& attr, const QString& value)
{
    field.isColour = attr.annotation("Color") || RuleText(value).colour;
    if (const Annotation* options = attr.annotation("Enum"); options && !options->arguments.isEmpty()) {
        field.kind = Kind::Choice;
        field.isColour = false;
        for (const auto& [key, option] : options->arguments)
            field.choices << Choice{option.toString(), labelOfName(option.toString())};
    }
}

Property fieldOf(const Definition& attr, const QVariant& value)
{
    const QString description = argumentOf(attr.annotation("Description"), "text", 0).toString();
    Property field{.key = attr.name,
                   .label = labelOfName(attr.name),
                   .help = description.isEmpty() ? shippedWord(attr.name).help : description,
                   .isHidden = attr.annotation("Hidden") != nullptr};
    if (value.typeId() == QMetaType::Bool)
        field.kind = Kind::Flag;
    else if (value.typeId() == QMetaType::Double)
        describeNumber(field, attr, value.toDouble() == std::round(value.toDouble()));
    else
        describeText(field, attr, value.toString());
    return field;
}

QVariant variantOfSetting(const Value& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag;
    if (const auto* number = std::get_if<double>(&value))
        return *number;
    const auto* text = std::get_if<QString>(&value);
    return text ? QVariant(*text) : QVariant();
}

} // namespace

RuleSet::RuleSet(QString ruleText, Supplies own, std::uint64_t ownSignature)
    : text(std::move(ruleText))
    , program(Program::compile(text))
    , supplies(std::move(own))
    , signature(hashOf(text, ownSignature))
{
    supplies.models.insert(furniture().begin(), furniture().end());
    supplies.pictures.insert(claddings().begin(), claddings().end());
    if (!program)
        return;
    const Annotation* size = program->startRule().annotation("LotSize");
    lotSize = glm::clamp(
        Vec2(numberOr(argumentOf(size, "width", 0), lotSize.x), numberOr(argumentOf(size, "depth", 1), lotSize.y)), 6.0,
        200.0);
    const QVariantMap values = attributesFor(*program, sample(0));
    for (const Definition& attr : program->attributes) {
        if (values.contains(attr.name))
            attrs << fieldOf(attr, values[attr.name]);
    }
}

Brief RuleSet::sample(std::uint64_t seed) const
{
    Brief brief = Brief::rectangle(static_cast<float>(lotSize.x), static_cast<float>(lotSize.y));
    brief.seed = hashOf(seed);
    brief.givens = {
        {"lot.number", "12"}, {"street.class", "residential"}, {"street.speedLimit", 50.0}, {"street.pavement", 2.2}};
    return brief;
}

QVariantMap RuleSet::settingsFrom(const Objects& objects) const
{
    QVariantMap settings;
    for (const Object& object : objects) {
        if (settingsOf(object).isEmpty())
            continue;
        for (const Property& attr : attrs) {
            const std::optional<Result<Value>> set = settingOf(object, attr);
            if (const QVariant value = set && *set ? variantOfSetting(**set) : QVariant(); value.isValid())
                settings.insert(attr.key, value);
        }
    }
    return settings;
}

QString labelOfName(const QString& name)
{
    if (const QString label = shippedWord(name).label; !label.isEmpty())
        return label;
    static const QRegularExpression joints("(?<=\\p{Ll})(?=\\p{Lu})|_");
    const QString words = name.split(joints, Qt::SkipEmptyParts).join(' ').toLower();
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace ww::buildings
