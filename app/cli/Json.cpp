#include "cli/Json.h"

namespace ww::cli {
namespace {

QJsonObject propertiesOf(const Object& object)
{
    QJsonObject json;
    for (const Property& property : object.type().properties())
        json.insert(property.key,
                    object.isUnreadable(property.index) ? QJsonValue() : toJson(object.value(property.index)));
    return json;
}

struct ValueToJson {
    QJsonValue operator()(std::monostate /*unset*/) const { return QJsonValue::Null; }
    QJsonValue operator()(const Anchor& anchor) const
    {
        return QJsonObject{{"point", anchor.point}, {"offset", anchor.offset}};
    }
    QJsonValue operator()(const Objects& records) const
    {
        QJsonArray array;
        for (const Object& record : records) {
            QJsonObject json = propertiesOf(record);
            json.insert("id", record.id());
            array << json;
        }
        return array;
    }
    QJsonValue operator()(const auto& plain) const { return plain; }
};

QJsonValue nullIfEmpty(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

} // namespace

QJsonValue toJson(const Value& value)
{
    return std::visit(ValueToJson(), value);
}

QJsonObject toJson(const Problem& problem)
{
    const auto counted = [](int number) { return number > 0 ? number : QJsonValue(); };
    return {{"severity", problem.isError() ? "error" : "warning"},
            {"message", problem.message()},
            {"file", nullIfEmpty(problem.place.file)},
            {"line", counted(problem.place.line)},
            {"column", counted(problem.place.column)},
            {"id", nullIfEmpty(problem.objectId)},
            {"fix", problem.fix ? QJsonValue(QJsonObject{{"label", problem.fix->label},
                                                         {"id", nullIfEmpty(problem.fix->objectId)},
                                                         {"add", nullIfEmpty(problem.fix->adds)},
                                                         {"set", QJsonArray::fromStringList(problem.fix->assignments)}})
                                : QJsonValue()}};
}

QJsonObject toJson(const Object& object)
{
    return {{"id", object.id()}, {"type", object.type().key()}, {"properties", propertiesOf(object)}};
}

QJsonObject toJson(const Property& property)
{
    QJsonObject json{{"key", property.key},
                     {"kind", kindName(property.kind)},
                     {"label", property.label},
                     {"help", property.help},
                     {"unit", nullIfEmpty(unitSymbol(property.unit))},
                     {"default", toJson(property.fallback)}};
    if (property.isNumeric()) {
        json.insert("minimum", property.range.low);
        json.insert("maximum", property.range.high);
    }
    if (property.kind == Kind::Choice) {
        QJsonArray choices;
        for (const Choice& choice : property.choices)
            choices << choice.key;
        json.insert("choices", choices);
    }
    if (property.kind == Kind::Reference)
        json.insert("target", property.target);
    if (property.element)
        json.insert("element", toJson(property.element));
    return json;
}

QJsonObject toJson(const ObjectType* type)
{
    return {{"type", type->key()},
            {"label", type->label()},
            {"help", type->info().help},
            {"file", type->file()},
            {"properties", toJsonArray(type->properties())}};
}

} // namespace ww::cli
