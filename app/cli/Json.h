#pragma once

#include "document/ObjectType.h"

#include <QJsonArray>
#include <QJsonObject>

namespace ww::cli {

[[nodiscard]] QJsonValue toJson(const Value& value);
[[nodiscard]] QJsonObject toJson(const Problem& problem);
/// With every property, also those that are at their defaults.
[[nodiscard]] QJsonObject toJson(const Object& object);
[[nodiscard]] QJsonObject toJson(const Property& property);
[[nodiscard]] QJsonObject toJson(const ObjectType* type);

template <typename List>
[[nodiscard]] QJsonArray toJsonArray(const List& list)
{
    QJsonArray array;
    for (const auto& element : list)
        array << toJson(element);
    return array;
}

} // namespace ww::cli
