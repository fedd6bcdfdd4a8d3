#pragma once

#include "document/ObjectType.h"

#include <QHash>
#include <QMap>

namespace ww {

struct SourceFile;

/// A file that belongs to a scenario, such as an elevation model.
struct Asset {
    QString path;                       ///< Where its bytes are now.
    std::shared_ptr<const void> holder; ///< Keeps a temporary copy alive until the last document lets go of it.
    std::uint64_t stamp = 0;            ///< Changes when another program replaces the file.

    /// What has been made of its bytes can be kept for as long as this stays the same.
    [[nodiscard]] QString cacheKey() const { return path + '\n' + QString::number(stamp); }
    bool operator==(const Asset& other) const { return path == other.path && stamp == other.stamp; }
};

/// What differs between two documents, as sorted ids.
struct ChangeSet {
    QStringList added;
    QStringList removed;
    QStringList changed;

    [[nodiscard]] bool isEmpty() const { return added.isEmpty() && removed.isEmpty() && changed.isEmpty(); }
};

/// A whole scenario, as a value. Copying is constant-time and copies share structure, so an edit is "copy, change,
/// swap in", and a worker can read its copy while the original moves on.
class Document
{
public:
    static constexpr auto scenarioId = "scenario";

    /// Holds only the scenario's own settings.
    Document();

    /// The object, or the null object.
    [[nodiscard]] Object find(const QString& id) const;
    [[nodiscard]] Object scenario() const { return find(scenarioId); }
    /// These are sorted by id.
    [[nodiscard]] Objects all(const std::function<bool(const Object&)>& isWanted = {}) const;
    [[nodiscard]] Objects ofType(const ObjectType& type) const;
    [[nodiscard]] Objects ofFamily(const QString& keyOrFamily) const;
    /// Those whose types derive from `T`, and that `isWanted`.
    template <typename T>
    [[nodiscard]] Objects ofClass(const std::function<bool(const Object&)>& isWanted = {}) const
    {
        return select([](const ObjectType& type) { return dynamic_cast<const T*>(&type) != nullptr; }, isWanted);
    }

    using TypeTest = std::function<bool(const ObjectType&)>;
    /// In no order, which is much quicker. It takes time only for the types that are asked for.
    void forEach(const TypeTest& hasType, const std::function<void(const Object&)>& visit) const;

    /// A new object with an unused id made from its name. It is not part of the document until it is put().
    [[nodiscard]] Object create(const ObjectType& type, const QString& name = {}) const;
    /// "Signal 3": the stem and the first number that no name has yet.
    [[nodiscard]] QString unusedName(const QString& stem) const;
    /// Adds an object, or replaces the one with its id.
    void put(const Object& object);
    /// Removes objects and whatever they own, and clears other references to them. Returns all that went.
    /// The scenario's own settings are never removed.
    Objects remove(const QStringList& ids);

    /// By their names in the scenario, which start with `assets/`.
    [[nodiscard]] const QMap<QString, Asset>& assets() const { return m_assets; }
    void putAsset(const QString& name, const Asset& asset) { m_assets.insert(name, asset); }
    void removeAsset(const QString& name) { m_assets.remove(name); }
    /// The assets that some object names.
    [[nodiscard]] QMap<QString, Asset> usedAssets() const;

    /// The text that it was read from, by file name: all that a save must keep but the objects do not hold.
    using Sources = QMap<QString, std::shared_ptr<const SourceFile>>;
    [[nodiscard]] const Sources& sources() const { return m_sources; }
    void setSources(Sources sources) { m_sources = std::move(sources); }

    /// Whether an id is that of an object which is only kept as text, because its type is not known.
    [[nodiscard]] bool hasForeign(const QString& id) const;

    /// Skips whatever the two still share, so it is quick after a small edit of a large document.
    [[nodiscard]] ChangeSet changesSince(const Document& before) const;

private:
    [[nodiscard]] Objects select(const TypeTest& hasType,
                                 const std::function<bool(const Object&)>& isWanted = {}) const;
    void take(const Object& object);

    // Qt's containers share until written, so an edit copies the list of shards and one shard, never all objects.
    struct Shard {
        QHash<QString, Object> objects;
        QHash<const ObjectType*, int> counts;
    };
    QList<Shard> m_shards;
    QMap<QString, Asset> m_assets;
    Sources m_sources;
};

} // namespace ww
