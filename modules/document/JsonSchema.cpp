#include "document/JsonSchema.h"

#include "document/CoreTypes.h"
#include "document/text/TextFormat.h"

#include <QJsonArray>

namespace ww {
namespace {

QJsonObject tableSchema(const ObjectType& type, const QJsonObject& more = {});

QJsonObject valueSchema(const Property& property)
{
    QJsonObject number{{"type", property.kind == Kind::Integer ? "integer" : "number"},
                       {"minimum", property.range.low},
                       {"maximum", property.range.high}};
    QJsonArray keys;
    for (const Choice& choice : property.choices)
        keys << choice.key;
    switch (property.kind) {
    case Kind::Flag:
        return {{"type", "boolean"}};
    case Kind::Number:
    case Kind::Integer:
        return number;
    case Kind::Choice:
        return {{"type", "string"}, {"enum", keys}};
    case Kind::Anchor:
        return {{"anyOf",
                 QJsonArray{number, QJsonObject{{"type", "object"},
                                                {"additionalProperties", false},
                                                {"properties", QJsonObject{{"point", QJsonObject{{"type", "string"}}},
                                                                           {"offset", number}}}}}}};
    case Kind::Records:
        return {{"type", "array"},
                {"items", tableSchema(*property.element, {{"id", QJsonObject{{"type", "string"}}}})}};
    case Kind::Asset:
        return {{"type", "string"}, {"pattern", R"(^(assets[/\\].+)?$)"}};
    case Kind::Text:
    case Kind::Reference:
        break;
    }
    return keys.isEmpty() ? QJsonObject{{"type", "string"}} : QJsonObject{{"type", "string"}, {"examples", keys}};
}

QJsonObject tableSchema(const ObjectType& type, const QJsonObject& more)
{
    QJsonObject properties = more;
    for (const Property& property : type.properties()) {
        QJsonObject described = valueSchema(property);
        described["title"] = property.unit == Unit::None
                                 ? property.label
                                 : Tr::tr("%1 (%2)").arg(property.label, unitSymbol(property.unit));
        described["description"] = property.help;
        std::visit(
            [&](const auto& fallback) {
                if constexpr (std::is_constructible_v<QJsonValue, decltype(fallback)>)
                    described["default"] = fallback;
            },
            property.fallback);
        properties[property.key] = described;
    }
    return {{"type", "object"},
            {"title", type.label()},
            {"description", type.info().help},
            {"properties", properties},
            {"additionalProperties", false}};
}

} // namespace

QJsonObject jsonSchemaOf(const Schema& schema)
{
    QJsonObject top{
        {"format", QJsonObject{{"type", "integer"}, {"minimum", 1}, {"maximum", scenarioFormat().version()}}}};
    for (const ObjectType* type : schema.types()) {
        if (type != &scenarioType())
            top[type->key()] = QJsonObject{
                {"type", "object"}, {"description", type->info().help}, {"additionalProperties", tableSchema(*type)}};
    }
    QJsonObject whole = tableSchema(scenarioType(), top);
    whole["$schema"] = "http://json-schema.org/draft-07/schema#";
    // The objects of a plugin that is not installed here.
    whole["additionalProperties"] = QJsonObject{{"type", "object"}};
    return whole;
}

} // namespace ww
