#include "formats/Splitting.h"

#include "scene/Texture.h"

#include <set>
#include <unordered_map>

namespace ww::formats {
namespace {

constexpr std::size_t bytesPerNode = 500;
constexpr std::size_t bytesPerPart = 1200;

std::size_t bytesFor(const QVariantMap& attributes)
{
    std::size_t bytes = 0;
    for (const auto& [key, value] : attributes.asKeyValueRange())
        bytes += 80 + 6 * (key.size() + value.toString().size());
    return bytes;
}

/// The first or the second half of its triangles, with only their vertices.
ModelPtr halfOf(const Model& model, bool isSecond)
{
    Model::Meshes half;
    model.visit([&](const Model::Meshes& meshes) {
        std::size_t all = 0;
        for (const Mesh& mesh : meshes)
            all += mesh.indices.size() / 3;
        std::size_t seen = 0;
        for (const Mesh& mesh : meshes) {
            Mesh& own = half.emplace_back(Mesh{.finish = mesh.finish,
                                               .texture = mesh.texture,
                                               .isTwoSided = mesh.isTwoSided,
                                               .isFaceted = mesh.isFaceted});
            for (const std::uint32_t index : mesh.indices) {
                if ((seen++ / 3 >= all / 2) != isSecond)
                    continue;
                own.indices.push_back(static_cast<std::uint32_t>(own.positions.size()));
                own.positions.push_back(mesh.positions[index]);
                own.normals.push_back(mesh.normals[index]);
                own.colours.push_back(mesh.colours[index]);
                if (mesh.texture)
                    own.texturePlaces.push_back(mesh.texturePlaces[index]);
            }
        }
    });
    return std::make_shared<Model>(std::move(half));
}

class Packer
{
public:
    Packer(const Export& out, const Rates& rates, std::size_t budget) : m_out(out), m_rates(rates), m_budget(budget) {}

    std::vector<Batch> pack(Items items)
    {
        const std::vector<ShapePtr> shapes = shapesOf(items);
        forEachWelded(shapes, m_out.progress, [&](std::size_t i, const Welded& welded) { measure(shapes[i], welded); });
        for (Item& item : items) {
            if (m_out.progress.isCancelled())
                break;
            cutLargeShapes(item);
            if (bytesOf(item, item.placements, {}) <= m_budget)
                add(item, item.placements, true);
            else
                for (const Placement& each : item.placements)
                    add(item, {&each, 1}, &each == item.placements.data());
        }
        return std::move(m_batches);
    }

private:
    struct Size {
        std::size_t geometry = 0;
        std::size_t pictures = 0;
    };

    void measure(const ShapePtr& shape, const Welded& welded)
    {
        Size& size = m_sizes[shape];
        size.geometry = welded.counts().vertices * m_rates.perVertex + welded.counts().triangles * m_rates.perTriangle
                        + welded.parts.size() * bytesPerPart;
        std::set<TexturePtr> textures;
        for (const Welded::Part& part : welded.parts) {
            if (const TexturePtr& texture = part.material.texture;
                texture && m_rates.holdsTextures && textures.insert(texture).second) {
                std::size_t& bytes = m_pictureBytes[texture];
                size.pictures += bytes = bytes > 0 ? bytes : texture->encoded().size();
            }
        }
    }

    std::vector<ShapePtr> piecesOf(const ShapePtr& shape, std::size_t room)
    {
        const Size size = m_sizes.at(shape);
        // Cutting does not make a picture smaller.
        if (size.geometry <= (size.pictures < room / 10 * 9 ? room - size.pictures : room)
            || shape->before.triangles < 2)
            return {shape};
        std::vector<ShapePtr>& pieces = m_pieces[shape];
        for (const bool isSecond : pieces.empty() ? QList{false, true} : QList<bool>()) {
            const auto half = std::make_shared<Shape>(shape->name + (isSecond ? "+b" : "+a"),
                                                      halfOf(*shape->model, isSecond), shape->recipe);
            half->isRepeated = shape->isRepeated;
            measure(half, *half->welded());
            std::ranges::copy(piecesOf(half, room), std::back_inserter(pieces));
        }
        return pieces;
    }

    void cutLargeShapes(Item& item)
    {
        bool isTooLarge = false;
        for (const Placement& whole : std::exchange(item.placements, {})) {
            const std::size_t overhead = 3 * bytesPerNode + bytesFor(item.attributes) + bytesFor(whole.attributes);
            for (const ShapePtr& piece : piecesOf(whole.shape, m_budget - std::min(overhead, m_budget / 2))) {
                item.placements.emplace_back(whole).shape = piece;
                isTooLarge |= bytesOf(item, {&item.placements.back(), 1}, {}) > m_budget;
            }
        }
        if (isTooLarge)
            m_out.summary.omissions << asWarning(
                {Tr::tr("The textures of “%1” alone are larger than a file may be.").arg(item.id),
                 Tr::tr("Allow larger files."),
                 {},
                 item.id});
    }

    /// In a batch that has some shapes already.
    [[nodiscard]] std::size_t bytesOf(const Item& item, std::span<const Placement> placements,
                                      const std::set<ShapePtr>& present) const
    {
        std::size_t bytes = 2 * bytesPerNode + bytesFor(item.attributes);
        std::set<ShapePtr> added;
        for (const Placement& each : placements) {
            const bool isNew =
                !m_rates.hasInstances || (!present.contains(each.shape) && added.insert(each.shape).second);
            const Size& size = m_sizes.at(each.shape);
            bytes += bytesPerNode + bytesFor(each.attributes) + (isNew ? size.geometry + size.pictures : 0);
        }
        return bytes;
    }

    void add(const Item& item, std::span<const Placement> placements, bool isFirst)
    {
        if (m_batches.empty() || m_used + bytesOf(item, placements, m_present) > m_budget) {
            m_batches.push_back({QString("%1_%2").arg(m_out.stem()).arg(m_batches.size() + 1, 3, 10, QChar('0'))});
            m_present.clear();
            m_used = 0;
        }
        m_used += bytesOf(item, placements, m_present);
        Items& items = m_batches.back().items;
        if (isFirst || items.empty())
            items.push_back({item.id, item.attributes});
        for (const Placement& each : placements)
            m_present.insert(items.back().placements.emplace_back(each).shape);
    }

    const Export& m_out;
    Rates m_rates;
    std::size_t m_budget;
    std::unordered_map<ShapePtr, Size> m_sizes;
    std::unordered_map<ShapePtr, std::vector<ShapePtr>> m_pieces;
    std::unordered_map<TexturePtr, std::size_t> m_pictureBytes;
    std::vector<Batch> m_batches;
    std::set<ShapePtr> m_present; ///< In the last batch.
    std::size_t m_used = 0;
};

} // namespace

std::vector<Batch> splitByObject(Items items, const QString& stem)
{
    std::vector<Batch> batches;
    std::set<QString> taken;
    for (Item& item : items) {
        QString name = stem + '_' + portableName(item.id);
        while (!taken.insert(name.toCaseFolded()).second)
            name += '_';
        batches.push_back({name, {std::move(item)}});
    }
    return batches;
}

std::vector<Batch> splitBySize(const Export& out, Items items, const Rates& rates, std::size_t budget)
{
    return Packer(out, rates, budget).pack(std::move(items));
}

} // namespace ww::formats
