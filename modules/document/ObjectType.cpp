#include "document/ObjectType.h"

#include <utility>

namespace ww {
namespace {

Value naturalDefault(const Property& property)
{
    switch (property.kind) {
    case Kind::Flag:
        return false;
    case Kind::Number:
        return {};
    case Kind::Integer:
        return 0.0;
    case Kind::Choice:
        return property.choices.first().key;
    case Kind::Anchor:
        return Anchor();
    case Kind::Records:
        return Objects();
    case Kind::Text:
    case Kind::Reference:
    case Kind::Asset:
        break;
    }
    return QString();
}

} // namespace

ObjectType::~ObjectType() = default;

bool ObjectType::isA(const QString& keyOrFamily) const
{
    return keyOrFamily == m_info.key || keyOrFamily == m_info.family || keyOrFamily == anyType;
}

const Property* ObjectType::findProperty(const QString& propertyKey) const
{
    const auto found = std::ranges::find(m_properties, propertyKey, &Property::key);
    return found == m_properties.end() ? nullptr : &*found;
}

QString ObjectType::suggestKey(const QString& unknownKey) const
{
    QStringList keys;
    for (const Property& property : m_properties)
        keys << property.key;
    const QString meant = likelyMeant(unknownKey, keys);
    return meant.isEmpty() ? Tr::tr("Its keys are: %1.").arg(keys.join(", ")) : Tr::tr("Did you mean “%1”?").arg(meant);
}

int ObjectType::declare(Property property, Kind kind)
{
    Q_ASSERT(m_properties.size() < maxProperties && !findProperty(property.key));
    property.kind = kind;
    property.index = static_cast<int>(m_properties.size());
    if (property.isOptional())
        property.fallback = naturalDefault(property);
    if (kind == Kind::Integer)
        property.step = 1.0;
    return m_properties.emplace_back(std::move(property)).index;
}

} // namespace ww
