#include "buildings/models/Cladding.h"

#include "core/Hash.h"
#include "scene/Texture.h"

namespace ww::buildings {
namespace {

constexpr int claddingSide = 128;

/// From 0 to 1, the same for the same numbers.
double speckle(int a, int b)
{
    return Random(hashOf(a, b)).between(0.0, 1.0);
}

/// Units that are laid in rows, such as bricks or tiles.
struct Bond {
    glm::ivec2 unit;   ///< In pixels.
    int stagger = 0;   ///< How far each other row is shifted.
    glm::dvec2 joint;  ///< The brightness of the joints between columns, and between rows.
    double variety;    ///< How much the units differ.
    glm::dvec2 relief; ///< How much one darkens towards its right side, and towards its top.

    [[nodiscard]] double brightnessAt(int x, int y) const
    {
        const int row = y / unit.y;
        x = (x + row % 2 * stagger) % claddingSide;
        const glm::ivec2 inside(x % unit.x, y % unit.y);
        const double lit = 1.0 - relief.x * inside.x / unit.x - relief.y * (unit.y - 1 - inside.y) / unit.y;
        return lit * (inside.x == 0 ? joint.x : 1.0) * (inside.y == 0 ? joint.y : 1.0)
               * (1.0 - variety * speckle(x / unit.x, row) - 0.04 * speckle(x + 1000, y));
    }
};

Picture claddingOf(const Bond& bond, const glm::vec2& size)
{
    QImage image(claddingSide, claddingSide, QImage::Format_RGB32);
    for (int y = 0; y < claddingSide; ++y) {
        for (int x = 0; x < claddingSide; ++x) {
            const int grey = static_cast<int>(255.0 * std::min(bond.brightnessAt(x, y), 1.0));
            image.setPixel(x, y, qRgb(grey, grey, grey));
        }
    }
    return pictureOf(Texture::of(image), size);
}

/// Upright bars with nothing between them. `share` of it is solid.
Picture palingOf(double share, float spacing)
{
    constexpr int side = 32;
    QImage image(side, side, QImage::Format_ARGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x)
            image.setPixel(x, y, qRgba(255, 255, 255, x < share * side ? 255 : 0));
    }
    return {Texture::of(image), {spacing, 1.0F}};
}

} // namespace

const std::map<QString, Picture>& claddings()
{
    static const std::map<QString, Picture> all{
        {"brick", claddingOf({{16, 8}, 8, {0.78, 0.74}, 0.2, {0.0, 0.0}}, {2.0F, 1.3F})},
        {"stone", claddingOf({{64, 32}, 32, {0.7, 0.7}, 0.14, {0.0, 0.0}}, {1.8F, 1.6F})},
        {"plaster", claddingOf({{2, 2}, 1, {1.0, 1.0}, 0.04, {0.0, 0.0}}, {2.5F, 2.5F})},
        {"boards", claddingOf({{128, 16}, 0, {1.0, 0.55}, 0.05, {0.0, 0.14}}, {4.0F, 1.4F})},
        {"planks", claddingOf({{16, 128}, 0, {0.58, 1.0}, 0.08, {0.08, 0.0}}, {1.5F, 4.0F})},
        {"tiles", claddingOf({{16, 16}, 0, {0.8, 0.6}, 0.14, {0.16, 0.2}}, {2.2F, 2.8F})},
        {"metal", claddingOf({{16, 128}, 0, {0.75, 1.0}, 0.02, {0.2, 0.0}}, {2.4F, 4.0F})},
        {"panels", claddingOf({{64, 64}, 0, {0.62, 0.62}, 0.06, {0.0, 0.0}}, {3.0F, 1.8F})},
        {"leaves", claddingOf({{4, 4}, 2, {1.0, 1.0}, 0.42, {0.0, 0.0}}, {2.2F, 2.2F})},
        {"pickets", palingOf(0.58, 0.16F)},
        {"bars", palingOf(0.3, 0.12F)},
        {"paving", claddingOf({{32, 32}, 16, {0.72, 0.72}, 0.1, {0.0, 0.0}}, {2.0F, 2.0F})}};
    return all;
}

Picture pictureOf(std::shared_ptr<const Texture> texture, const glm::vec2& size)
{
    const QRgb average = texture->image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0);
    return {std::move(texture), size, rgb(average)};
}

} // namespace ww::buildings
