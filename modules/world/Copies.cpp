#include "world/Copies.h"

#include "document/References.h"
#include "sim/exercise/CueTypes.h"

namespace ww {

Object copyOf(const Object& original, const QString& id)
{
    Object copy(original.type(), id);
    for (const Property& property : original.type().properties())
        copy.setValue(property.index, original.value(property.index));
    return copy;
}

QStringList putCopies(Document& document, const Objects& originals)
{
    QSet<QString> titles;
    QSet<const ObjectType*> typesHere;
    for (const Object& object : document.all()) {
        titles << object.title();
        typesHere << &object.type();
    }
    QHash<QString, QString> copyIds;
    QStringList ids;
    for (const Object& original : originals) {
        const ObjectType& type = original.type();
        // What comes along with its exercise keeps its name.
        const auto* part = original.typeAs<PartType>();
        const bool isCarried = part && indexOfId(originals, original.get(part->exercise)) >= 0;
        const QString name = titles.contains(original.title()) && !isCarried ? document.unusedName(type.label())
                                                                             : original.get(type.name);
        Object copy = original.copiedAs(document.create(type, name).id()).set(type.name, name);
        for (const Property& property : type.properties()) {
            if (property.isSingular && typesHere.contains(&type))
                copy.setValue(property.index, property.fallback);
        }
        document.put(copy);
        titles << copy.title();
        ids << *copyIds.insert(original.id(), copy.id());
    }

    QStringList orphans;
    for (const QString& id : std::as_const(ids)) {
        const Object copy = withReferences(document.find(id), [&](const Property& property, const QString& original) {
            const QString target = copyIds.value(original, original);
            return document.find(target) || property.choiceIndex(target) >= 0 ? target : QString();
        });
        if (std::ranges::any_of(referencesOf(copy),
                                [](const Reference& each) { return each.property->isOwner && each.target.isEmpty(); }))
            orphans << id;
        document.put(copy);
    }
    document.remove(orphans);
    ids.removeIf([&](const QString& id) { return !document.find(id); });
    return ids;
}

} // namespace ww
