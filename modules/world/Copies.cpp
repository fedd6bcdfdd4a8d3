#include "world/Copies.h"

namespace ww {

QStringList putCopies(Document& document, const Objects& originals)
{
    QSet<QString> titles;
    for (const Object& object : document.all())
        titles << object.title();
    QHash<QString, QString> copyIds;
    QStringList ids;
    for (const Object& original : originals) {
        const ObjectType& type = original.type();
        Object copy = document.create(type, titles.contains(original.title()) ? document.unusedName(type.label())
                                                                              : original.get(type.name));
        for (const Property& property : type.properties()) {
            if (property.index != type.name.index)
                copy.setValue(property.index, original.value(property.index));
        }
        document.put(copy);
        titles << copy.title();
        ids << *copyIds.insert(original.id(), copy.id());
    }

    QStringList orphans;
    for (const QString& id : std::as_const(ids)) {
        Object copy = document.find(id);
        for (const Property& property : copy.type().properties()) {
            if (property.kind != Kind::Reference)
                continue;
            const QString original = std::get<QString>(copy.value(property.index));
            const QString target =
                document.find(copyIds.value(original, original)) ? copyIds.value(original, original) : QString();
            copy.setValue(property.index, target);
            if (property.isOwner && target.isEmpty())
                orphans << id;
        }
        document.put(copy);
    }
    document.remove(orphans);
    ids.removeIf([&](const QString& id) { return !document.find(id); });
    return ids;
}

} // namespace ww
