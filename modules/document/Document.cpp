#include "document/Document.h"

#include "core/Ids.h"
#include "document/CoreTypes.h"
#include "document/References.h"
#include "document/text/Source.h"

#include <QSet>
#include <QVarLengthArray>

namespace ww {
namespace {

constexpr std::size_t shardCount = 256;

qsizetype shardOf(const QString& id)
{
    return static_cast<qsizetype>(qHash(id) % shardCount);
}

} // namespace

Document::Document() : m_shards(shardCount)
{
    put(Object(scenarioType(), scenarioId));
}

Object Document::find(const QString& id) const
{
    return m_shards[shardOf(id)].objects.value(id);
}

void Document::forEach(const TypeTest& hasType, const std::function<void(const Object&)>& visit) const
{
    QVarLengthArray<const ObjectType*, 64> seen;
    QVarLengthArray<const ObjectType*, 64> wanted;
    for (const Shard& shard : m_shards) {
        bool hasAny = false;
        for (auto type = shard.counts.keyBegin(); type != shard.counts.keyEnd(); ++type) {
            if (!seen.contains(*type) && hasType(*seen.emplace_back(*type)))
                wanted << *type;
            hasAny = hasAny || wanted.contains(*type);
        }
        for (auto object = shard.objects.begin(); hasAny && object != shard.objects.end(); ++object) {
            if (wanted.contains(&object->type()))
                visit(*object);
        }
    }
}

Objects Document::select(const TypeTest& hasType, const std::function<bool(const Object&)>& isWanted) const
{
    // With the ids at hand, sorting need not go through each object.
    std::vector<std::pair<QStringView, const Object*>> found;
    forEach(hasType, [&](const Object& object) {
        if (!isWanted || isWanted(object))
            found.emplace_back(object.id(), &object);
    });
    std::ranges::sort(found, {}, [](const auto& each) { return each.first; });
    Objects objects(std::ssize(found));
    std::ranges::transform(found, objects.begin(), [](const auto& each) { return *each.second; });
    return objects;
}

Objects Document::all(const std::function<bool(const Object&)>& isWanted) const
{
    return select([](const ObjectType&) { return true; }, isWanted);
}

Objects Document::ofType(const ObjectType& type) const
{
    return select([&](const ObjectType& other) { return &other == &type; });
}

Objects Document::ofFamily(const QString& keyOrFamily) const
{
    return select([&](const ObjectType& type) { return type.isA(keyOrFamily); });
}

Object Document::create(const ObjectType& type, const QString& name) const
{
    QString id;
    while (id.isEmpty() || find(id))
        id = makeId(name.isEmpty() ? type.key() : name);
    return Object(type, id).set(type.name, name);
}

QString Document::unusedName(const QString& stem) const
{
    QSet<QString> names;
    forEach([](const ObjectType&) { return true; },
            [&](const Object& object) {
                if (const auto& name = std::get<QString>(object.value(object.type().name.index)); name.startsWith(stem))
                    names << name;
            });
    for (int number = 1;; ++number) {
        if (QString name = stem + ' ' + QString::number(number); !names.contains(name))
            return name;
    }
}

void Document::put(const Object& object)
{
    const Object old = find(object.id());
    if (old && &old.type() != &object.type())
        take(old);
    Shard& shard = m_shards[shardOf(object.id())];
    if (!old || &old.type() != &object.type())
        ++shard.counts[&object.type()];
    shard.objects.insert(object.id(), object);
}

void Document::take(const Object& object)
{
    Shard& shard = m_shards[shardOf(object.id())];
    if (--shard.counts[&object.type()] == 0)
        shard.counts.remove(&object.type());
    shard.objects.remove(object.id());
}

Objects Document::remove(const QStringList& ids)
{
    QMultiHash<QString, std::pair<QString, bool>> users;
    const auto refers = [](const ObjectType& type) {
        return std::ranges::any_of(type.properties(), [](const Property& property) {
            return property.kind == Kind::Reference || property.element;
        });
    };
    for (const Object& object : select(refers)) {
        for (const Reference& each : referencesOf(object))
            users.insert(each.target, {object.id(), each.holder->isOwner});
    }

    Objects removed;
    for (QStringList doomed = ids; !doomed.isEmpty();) {
        const Object object = find(doomed.takeFirst());
        if (!object || object.id() == scenarioId)
            continue;
        removed << object;
        take(object);
        const auto without = [&](const Property& /*property*/, const QString& id) {
            return id == object.id() ? QString() : id;
        };
        for (const auto& [userId, isOwned] : users.values(object.id())) {
            if (isOwned)
                doomed << userId;
            else if (const Object user = find(userId))
                put(withReferences(user, without));
        }
    }
    return removed;
}

QMap<QString, Asset> Document::usedAssets() const
{
    QMap<QString, Asset> used;
    for (const Object& object : select([](const ObjectType& type) {
             return std::ranges::count(type.properties(), Kind::Asset, &Property::kind) > 0;
         })) {
        for (const Property& property : object.type().properties()) {
            if (property.kind != Kind::Asset)
                continue;
            if (const auto found = m_assets.find(std::get<QString>(object.value(property.index)));
                found != m_assets.end())
                used.insert(found.key(), *found);
        }
    }
    return used;
}

bool Document::hasForeign(const QString& id) const
{
    return std::ranges::any_of(m_sources, [&](const auto& file) {
        return std::ranges::any_of(file->foreign,
                                   [&](const SourceSection& section) { return section.path.value(1) == id; });
    });
}

ChangeSet Document::changesSince(const Document& before) const
{
    ChangeSet changes;
    for (qsizetype i = 0; i < m_shards.size(); ++i) {
        const QHash<QString, Object>& now = m_shards[i].objects;
        const QHash<QString, Object>& old = before.m_shards[i].objects;
        if (now.isSharedWith(old))
            continue;
        for (const Object& object : now) {
            if (const Object was = old.value(object.id()); was != object)
                (was ? changes.changed : changes.added) << object.id();
        }
        for (const Object& object : old) {
            if (!now.contains(object.id()))
                changes.removed << object.id();
        }
    }
    changes.added.sort();
    changes.removed.sort();
    changes.changed.sort();
    return changes;
}

} // namespace ww
