#include "document/References.h"

namespace ww {
namespace {

bool isListOfReferrers(const Property& property)
{
    return property.element && std::ranges::count(property.element->properties(), Kind::Reference, &Property::kind) > 0;
}

} // namespace

std::vector<Reference> referencesOf(const Object& object)
{
    std::vector<Reference> found;
    for (const Property& property : object.type().properties()) {
        if (property.kind == Kind::Reference)
            found.push_back({&property, std::get<QString>(object.value(property.index)), &property});
        if (!isListOfReferrers(property))
            continue;
        for (const Object& record : std::get<Objects>(object.value(property.index))) {
            for (const Reference& inner : referencesOf(record))
                found.push_back({inner.property, inner.target, &property});
        }
    }
    return found;
}

Object withAssetNames(Object object, const QHash<QString, QString>& names)
{
    for (const Property& property : object.type().properties()) {
        if (const auto* name = std::get_if<QString>(&object.value(property.index));
            property.kind == Kind::Asset && names.contains(*name))
            object.setValue(property.index, names[*name]);
    }
    return object;
}

Object withReferences(Object object, const std::function<QString(const Property&, const QString&)>& retarget)
{
    const auto isOrphan = [](const Object& record) {
        return std::ranges::any_of(referencesOf(record), [](const Reference& each) {
            return each.property->isOwner && each.target.isEmpty();
        });
    };
    for (const Property& property : object.type().properties()) {
        if (object.isUnreadable(property.index))
            continue;
        if (property.kind == Kind::Reference)
            object.setValue(property.index, retarget(property, std::get<QString>(object.value(property.index))));
        if (!isListOfReferrers(property))
            continue;
        Objects records = std::get<Objects>(object.value(property.index));
        for (Object& record : records)
            record = withReferences(record, retarget);
        records.removeIf(isOrphan);
        object.setValue(property.index, records);
    }
    return object;
}

} // namespace ww
