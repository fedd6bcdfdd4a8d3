#pragma once

#include "terrain/Quadtree.h"

#include <QString>

namespace ww {

enum class Quality { Automatic, Low, Medium, High };

/// How much work goes into one picture.
struct Effort {
    TileDetail detail;
    int samples = 0;          ///< For anti-aliasing.
    int shadowSize = 0;       ///< The side of the shadow map; 0 for no shadows.
    float leastPixels = 1.0F; ///< What would be smaller than this on screen is not drawn.

    bool operator==(const Effort&) const = default;
};

struct QualityPreset {
    Effort moving;
    /// For a picture that has stopped changing, which may take its time.
    Effort still;

    /// Automatic is low on a software renderer and high on a graphics card.
    static QualityPreset of(Quality quality, bool isSoftware);
};

/// Its name in settings and on the command line.
[[nodiscard]] QString qualityKey(Quality quality);
[[nodiscard]] QString qualityLabel(Quality quality);
/// Automatic, if the key is not known.
[[nodiscard]] Quality qualityFromKey(const QString& key);

inline constexpr std::array allQualities{Quality::Automatic, Quality::Low, Quality::Medium, Quality::High};

} // namespace ww
