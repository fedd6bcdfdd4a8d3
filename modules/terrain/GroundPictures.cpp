#include "terrain/GroundPictures.h"

#include "core/Files.h"
#include "core/Hash.h"
#include "terrain/NodeType.h"

namespace ww {

GroundPictures::GroundPictures(const Document& document, const GroundPictures* previous)
{
    readTextures(document, previous);
    readPhotos(document, previous);
}

void GroundPictures::readTextures(const Document& document, const GroundPictures* previous)
{
    const GroundTextureType& type = sceneryTypes().texture;
    for (const Object& object : document.ofType(type)) {
        const Asset asset = document.assets().value(object.get(type.file));
        if (object.get(type.file).isEmpty())
            m_problems << asWarning(object.problem(Tr::tr("“%1” has no picture yet.").arg(object.title()),
                                                   Tr::tr("Choose one in its properties."), type.file.index));
        if (asset.path.isEmpty())
            continue;
        Result<TexturePtr> texture = previous ? previous->m_textureFiles.value(asset.cacheKey()) : nullptr;
        if (!*texture) {
            const Result<QByteArray> bytes = readFile(asset.path, Texture::maxBytes);
            texture = bytes ? Texture::decode(*bytes) : bytes.problem();
        }
        Repeated& used = m_textures.at(static_cast<std::size_t>(object.get(type.material)));
        if (!texture)
            m_problems << object.problem(object.get(type.file) + ": " + texture.problem().cause, texture.problem().mend,
                                         type.file.index);
        else if (used.texture)
            m_problems << asWarning(
                object.problem(Tr::tr("“%1” is not used: its material has a texture already.").arg(object.title()),
                               Tr::tr("Give it another material, or delete one of the two."), type.material.index));
        else
            used = {m_textureFiles[asset.cacheKey()] = *texture, object.get(type.size)};
    }
}

void GroundPictures::readPhotos(const Document& document, const GroundPictures* previous)
{
    const AerialPhotoType& type = sceneryTypes().photo;
    const std::optional<LonLat> origin = mapOrigin(document);
    const std::span<const Laid> old = previous ? std::span(previous->m_photos) : std::span<const Laid>();
    for (const Object& object : document.ofType(type)) {
        const Asset asset = document.assets().value(object.get(type.file));
        if (asset.path.isEmpty())
            continue;
        const std::uint64_t key =
            origin ? hashOf(asset.cacheKey(), origin->longitude, origin->latitude) : hashOf(asset.cacheKey());
        const auto same = std::ranges::find(old, key, &Laid::key);
        const Result<PhotoPtr> photo = same != old.end() ? same->photo : Photo::open(asset.path, origin);
        if (!photo) {
            m_problems << object.problem(object.get(type.file) + ": " + photo.problem().cause, photo.problem().mend,
                                         type.file.index);
            continue;
        }
        m_photos.push_back({*photo, static_cast<float>(toSi(object.get(type.strength), Unit::Percent)), key});
        m_credits << object.get(type.credit).simplified();
    }
    m_credits.removeAll(QString());
    // The sharpest lies on top.
    std::ranges::stable_sort(m_photos, std::greater(), [](const Laid& laid) { return laid.photo->pixelSize(); });
}

QImage GroundPictures::photoOver(const Tiling& tiling, const TileKey& key, int side) const
{
    const Box square = tiling.areaOf(key);
    std::vector<Laid> here;
    std::ranges::copy_if(m_photos, std::back_inserter(here),
                         [&](const Laid& laid) { return laid.photo->extent().touches(tiling.onMap(key, 0.0)); });
    if (here.empty())
        return {};
    const double width = square.high.x - square.low.x;
    while (side > 4 && width / side < here.back().photo->pixelSize() / 3.0)
        side /= 2;

    const double spacing = width / (side - 1);
    std::vector<Vec2> places;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            places.push_back(tiling.mapAt(key.face, Vec2(square.low) + Vec2(x, y) * spacing));
    }
    std::vector<glm::vec4> sum(places.size());
    for (const Laid& laid : here) {
        std::ranges::transform(sum, laid.photo->sample(places, spacing), sum.begin(),
                               [&](const glm::vec4& under, const glm::vec4& over) {
                                   return glm::mix(under, glm::vec4(glm::vec3(over), 1.0F), over.a * laid.strength);
                               });
    }
    QImage image(side, side, QImage::Format_RGBA8888_Premultiplied);
    std::ranges::transform(sum, reinterpret_cast<glm::u8vec4*>(image.bits()),
                           [](const glm::vec4& colour) { return glm::u8vec4(colour * 255.0F + 0.5F); });
    return image;
}

std::uint64_t GroundPictures::signature(const Box& area) const
{
    Hash hash;
    for (const Laid& laid : m_photos) {
        if (laid.photo->extent().touches(area))
            hash << laid.key << double(laid.strength);
    }
    return hash.value();
}

} // namespace ww
