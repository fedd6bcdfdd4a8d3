#include "document/Schema.h"

#include "document/CoreTypes.h"

namespace ww {

Schema::Schema() : m_types{&scenarioType(), &markerType()} {}

Status Schema::add(const ObjectType& type)
{
    if (find(type.key()))
        return Problem{Tr::tr("There is already a type called “%1”.").arg(type.key())};
    m_types << &type;
    return {};
}

const ObjectType* Schema::find(const QString& key) const
{
    const auto found = std::ranges::find(m_types, key, &ObjectType::key);
    return found == m_types.end() ? nullptr : *found;
}

Result<const ObjectType*> Schema::require(const QString& key) const
{
    if (const ObjectType* type = find(key))
        return type;
    QStringList keys;
    for (const ObjectType* type : m_types)
        keys << type->key();
    const QString meant = likelyMeant(key, keys);
    return Problem{Tr::tr("The type “%1” is not known.").arg(key),
                   meant.isEmpty() ? Tr::tr("It may belong to a plugin that is not installed.")
                                   : Tr::tr("Did you mean “%1”?").arg(meant)};
}

} // namespace ww
