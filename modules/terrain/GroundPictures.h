#pragma once

#include "geo/Photo.h"
#include "scene/Texture.h"
#include "terrain/SceneryTypes.h"
#include "terrain/Tiling.h"

namespace ww {

/// The author's own textures and aerial photos. Immutable.
class GroundPictures
{
public:
    struct Repeated {
        TexturePtr texture; ///< Null for a material that is generated.
        double size = 1.0;

        bool operator==(const Repeated&) const = default;
    };
    using Textures = std::array<Repeated, materialCount>;

    /// Files that `previous` has read are not read again.
    explicit GroundPictures(const Document& document, const GroundPictures* previous = nullptr);

    /// By material.
    [[nodiscard]] const Textures& textures() const { return m_textures; }
    /// The photos over a tile, with at most `side` pixels a side; null if none reaches it. The first row is the south
    /// edge, the outer pixels lie on the edges, and colours are multiplied by their opacity.
    [[nodiscard]] QImage photoOver(const Tiling& tiling, const TileKey& key, int side) const;

    /// Changes whenever the photos do within the area.
    [[nodiscard]] std::uint64_t signature(const Box& area = {Vec3(-infinity), Vec3(infinity)}) const;
    [[nodiscard]] const QStringList& credits() const { return m_credits; }
    [[nodiscard]] const Problems& problems() const { return m_problems; }

private:
    using PhotoPtr = std::shared_ptr<const Photo>;
    struct Laid {
        PhotoPtr photo;
        float strength;
        std::uint64_t key;
    };

    void readTextures(const Document& document, const GroundPictures* previous);
    void readPhotos(const Document& document, const GroundPictures* previous);

    Textures m_textures;
    QHash<QString, TexturePtr> m_textureFiles;
    std::vector<Laid> m_photos;
    QStringList m_credits;
    Problems m_problems;
};

} // namespace ww
