#include "classroom/server/Sights.h"

#include "scene/Texture.h"
#include "terrain/GroundColour.h"

#include <QBuffer>
#include <QColor>

#include <glm/gtc/color_space.hpp>

namespace ww::classroom {
namespace {

constexpr TileDetail browserDetail{.cells = 16, .split = 1.5, .sight = 30.0};

template <typename T>
void append(QByteArray& body, const std::vector<T>& numbers)
{
    static_assert(sizeof(T) % 4 == 0 && std::endian::native == std::endian::little);
    body.append(reinterpret_cast<const char*>(numbers.data()), qsizetype(std::span(numbers).size_bytes()));
}

QString nameOf(const TileKey& key)
{
    return QString("%1_%2_%3_%4").arg(key.face).arg(key.level).arg(key.x).arg(key.y);
}

std::optional<TileKey> keyCalled(const QString& name, const Tiling& tiling)
{
    constexpr double furthest = 2e7;
    const auto part = [&name](int index) { return name.section('_', index, index).toInt(); };
    const TileKey key{part(1), part(2), part(3), part(0)};
    if (nameOf(key) != name || key.level < 0 || key.level > tiling.topLevel() || key.face < 0
        || key.face > (tiling.sphere() ? 5 : 0))
        return std::nullopt;
    const bool isThere =
        tiling.sphere() ? std::min(key.x, key.y) >= 0 && std::max(key.x, key.y) < 1 << (tiling.topLevel() - key.level)
                        : glm::length(key.corner()) < furthest;
    return isThere ? std::optional(key) : std::nullopt;
}

Mesh meshOf(const Tile& tile, const Ground& ground)
{
    Mesh mesh{.indices = {tile.triangles->begin(), tile.triangles->end()}};
    for (const GroundVertex& vertex : tile.vertices) {
        const glm::vec3 up = ground.surface().upAt(tile.origin + Vec3(vertex.position));
        mesh.positions.push_back(vertex.position);
        mesh.normals.push_back(vertex.place.w > 0.0F ? up : vertex.normal);
        mesh.colours.push_back(
            glm::convertLinearToSRGB(groundColour(vertex, glm::dot(vertex.normal, up), ground.cover())));
    }
    return mesh;
}

} // namespace

quint32 Sights::idOf(const ModelPtr& model)
{
    constexpr std::chrono::seconds keptFor(5);
    const std::scoped_lock lock(m_mutex);
    Kept& kept = m_kept[model];
    if (kept.id == 0) {
        kept = {++m_lastId, QDeadlineTimer(keptFor)};
        m_models.insert(kept.id, model);
    }
    return kept.id;
}

void Sights::forgetUnused()
{
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_kept, [this](const auto& entry) {
        return entry.first.use_count() == 1 && entry.second.until.hasExpired() && m_models.remove(entry.second.id);
    });
}

QJsonObject Sights::write(const Mesh& mesh, QByteArray& body)
{
    std::vector<glm::i8vec4> normals;
    std::vector<glm::u8vec4> colours;
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        normals.emplace_back(mesh.normals[vertex] * 127.0F, 0);
        colours.emplace_back(glm::clamp(mesh.colours[vertex], 0.0F, 1.0F) * 255.0F + 0.5F, 255);
    }
    append(body, mesh.positions);
    append(body, normals);
    append(body, colours);
    append(body, mesh.indices);
    QJsonObject json{{"vertices", std::ssize(normals) + 0LL},
                     {"indices", std::ssize(mesh.indices) + 0LL},
                     {"finish", int(mesh.finish)},
                     {"twoSided", mesh.isTwoSided}};
    if (mesh.texture) {
        append(body, mesh.texturePlaces);
        const std::scoped_lock lock(m_mutex);
        const qsizetype index =
            std::ranges::find(m_textures, mesh.texture, &std::weak_ptr<const Texture>::lock) - m_textures.begin();
        if (index == m_textures.size())
            m_textures << mesh.texture;
        json["texture"] = index + 1;
    }
    return json;
}

QByteArray Sights::view(const Vec3& eye)
{
    constexpr std::size_t mostCopies = 2500;
    constexpr double leastAngle = 0.004;
    const Ground& ground = *m_world->ground();
    const Lookout lookout(ground, eye, browserDetail);
    std::vector<TileKey> keys = selectTiles(ground, eye, browserDetail);
    std::ranges::stable_sort(keys, {}, &TileKey::level);
    QJsonArray tiles;
    for (const TileKey& key : keys) {
        if (!lookout.isOverHorizon(key, ground.heights().high))
            tiles << nameOf(key);
    }

    std::vector<std::pair<double, const Instance*>> seen;
    QJsonArray lamps;
    for (const Scene* scene : m_world->scenes()) {
        for (const Instance& instance : scene->instances) {
            const double angle =
                instance.model->bounds().radius() * instance.scale / (glm::distance(eye, instance.centre()) + 1.0);
            if (angle > leastAngle && instance.isSeenFrom(eye))
                seen.emplace_back(-angle, &instance);
        }
        for (const Lamp& lamp : scene->lamps) {
            if (glm::distance(eye, lamp.position) < lamp.range && lamps.size() < qsizetype(mostCopies))
                lamps << QJsonObject{{"at", jsonOf(lamp.position)},
                                     {"way", jsonOf(lamp.direction)},
                                     {"colour", jsonOf(Vec3(lamp.colour))},
                                     {"radius", lamp.radius}};
        }
    }
    std::ranges::sort(seen);
    QJsonArray copies;
    for (const auto& [angle, instance] : std::span(seen).first(std::min(seen.size(), mostCopies)))
        copies << QJsonValue(jsonOf(instance->pose) << instance->scale << qint64(idOf(instance->model)));
    return deflated(
        Packet{{{"tiles", tiles}, {"copies", copies}, {"lamps", lamps}, {"altitude", ground.altitudeOf(eye)}}}
            .encoded());
}

Packet Sights::tile(const TileKey& key)
{
    const QString name = nameOf(key);
    if (const std::scoped_lock lock(m_mutex); const Packet* kept = m_tiles.object(name))
        return *kept;
    const TilePtr built = buildTile(*m_world->ground(), key, browserDetail);
    Packet packet;
    const QJsonObject mesh = write(meshOf(*built, *m_world->ground()), packet.body);
    QJsonArray stands;
    for (const TileStand& stand : built->stands) {
        std::vector<glm::vec4> numbers;
        for (const TileStand::Copy& copy : stand.copies)
            numbers.insert(numbers.end(), {copy.foot, copy.turn});
        append(packet.body, numbers);
        QJsonArray forms;
        for (const ModelPtr& form : stand.forms.models)
            forms << qint64(idOf(form));
        stands << QJsonObject{{"forms", forms}, {"size", stand.size}, {"copies", qint64(stand.copies.size())}};
    }
    packet.head = {{"name", name}, {"origin", jsonOf(built->origin)}, {"mesh", mesh}, {"stands", stands}};
    const std::scoped_lock lock(m_mutex);
    m_tiles.insert(name, new Packet(packet), packet.body.size());
    return packet;
}

QByteArray Sights::tiles(const QStringList& names)
{
    QJsonArray heads;
    QByteArray body;
    for (const QString& name : names.mid(0, mostAtOnce)) {
        if (const std::optional<TileKey> key = keyCalled(name, Tiling(m_world->surface()))) {
            const Packet one = tile(*key);
            heads << one.head;
            body += one.body;
        }
    }
    return deflated(Packet{{{"tiles", heads}}, body}.encoded());
}

QByteArray Sights::models(const QStringList& ids)
{
    QJsonArray heads;
    QByteArray body;
    for (const QString& id : ids.mid(0, mostAtOnce)) {
        const ModelPtr model = [&] {
            const std::scoped_lock lock(m_mutex);
            return m_models.value(id.toUInt()).lock();
        }();
        QJsonArray meshes;
        for (const Mesh& mesh : model ? std::span(model->meshes()) : std::span<const Mesh>())
            meshes << write(mesh, body);
        if (model)
            heads << QJsonObject{{"id", qint64(id.toUInt())}, {"meshes", meshes}};
    }
    return deflated(Packet{{{"models", heads}}, body}.encoded());
}

QByteArray Sights::texture(quint32 id)
{
    const TexturePtr found = [&] {
        const std::scoped_lock lock(m_mutex);
        return m_textures.value(qsizetype(id) - 1).lock();
    }();
    return found ? found->encoded() : QByteArray();
}

} // namespace ww::classroom
