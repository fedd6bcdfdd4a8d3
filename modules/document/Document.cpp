#include "document/Document.h"

#include "core/Ids.h"
#include "document/CoreTypes.h"
#include "document/References.h"
#include "document/text/Source.h"

#include <QSet>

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
    return m_shards[shardOf(id)].value(id);
}

Objects Document::select(const std::function<bool(const Object&)>& isWanted) const
{
    Objects found;
    for (const Shard& shard : m_shards) {
        for (const Object& object : shard) {
            if (isWanted(object))
                found << object;
        }
    }
    std::ranges::sort(found, {}, &Object::id);
    return found;
}

Objects Document::all() const
{
    return select([](const Object&) { return true; });
}

Objects Document::ofType(const ObjectType& type) const
{
    return select([&](const Object& object) { return &object.type() == &type; });
}

Objects Document::ofFamily(const QString& keyOrFamily) const
{
    return select([&](const Object& object) { return object.type().isA(keyOrFamily); });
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
    for (const Object& object : all())
        names << object.get(object.type().name);
    for (int number = 1;; ++number) {
        if (QString name = stem + ' ' + QString::number(number); !names.contains(name))
            return name;
    }
}

void Document::put(const Object& object)
{
    m_shards[shardOf(object.id())].insert(object.id(), object);
}

Objects Document::remove(const QStringList& ids)
{
    QMultiHash<QString, std::pair<QString, bool>> users;
    for (const Object& object : all()) {
        for (const Reference& each : referencesOf(object))
            users.insert(each.target, {object.id(), each.holder->isOwner});
    }

    Objects removed;
    for (QStringList doomed = ids; !doomed.isEmpty();) {
        const Object object = find(doomed.takeFirst());
        if (!object || object.id() == scenarioId)
            continue;
        removed << object;
        m_shards[shardOf(object.id())].remove(object.id());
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
    for (const Object& object : all()) {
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
        const Shard& now = m_shards[i];
        const Shard& old = before.m_shards[i];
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
