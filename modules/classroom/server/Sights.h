#pragma once

#include "classroom/Protocol.h"
#include "terrain/Tiling.h"
#include "world/World.h"

#include <QCache>
#include <QDeadlineTimer>

namespace ww::classroom {

/// What a browser draws a world from: its models, its ground, and what stands still. Any thread may use it.
/// Each answer is a Packet, and is deflated.
class Sights
{
public:
    static constexpr int mostAtOnce = 64;

    explicit Sights(WorldPtr world) : m_world(std::move(world)) {}

    /// From 1. A model that nothing else holds is forgotten some seconds after it was last asked for here.
    quint32 idOf(const ModelPtr& model);
    void forgetUnused();

    /// The names of the tiles round an eye, and the instances and lamps that it sees.
    [[nodiscard]] QByteArray view(const Vec3& eye);
    /// Names and ids that are unknown are left out.
    [[nodiscard]] QByteArray tiles(const QStringList& names);
    [[nodiscard]] QByteArray models(const QStringList& ids);
    /// A PNG or a JPEG, as it is.
    [[nodiscard]] QByteArray texture(quint32 id);

private:
    struct Kept {
        quint32 id = 0;
        QDeadlineTimer until;
    };

    [[nodiscard]] Packet tile(const TileKey& key);
    /// Adds its numbers to `body`, and gives what describes them.
    QJsonObject write(const Mesh& mesh, QByteArray& body);

    WorldPtr m_world;
    std::mutex m_mutex;
    std::unordered_map<ModelPtr, Kept> m_kept;
    QHash<quint32, std::weak_ptr<const Model>> m_models;
    quint32 m_lastId = 0;
    QList<std::weak_ptr<const Texture>> m_textures;
    QCache<QString, Packet> m_tiles{qsizetype(32) << 20};
};

} // namespace ww::classroom
