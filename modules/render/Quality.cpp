#include "render/Quality.h"

#include "core/Tr.h"

namespace ww {

QualityPreset QualityPreset::of(Quality quality, bool isSoftware)
{
    constexpr Effort medium{{32, 1.4, 80.0}, 4, 2048};
    constexpr Effort high{{64, 1.4, 130.0}, 8, 4096};
    if (quality == Quality::Low || (quality == Quality::Automatic && isSoftware))
        return {{.detail = {.sight = 22.0}, .leastPixels = 14.0F}, medium};
    return quality == Quality::Medium ? QualityPreset{medium, medium} : QualityPreset{high, high};
}

QString qualityKey(Quality quality)
{
    constexpr std::array keys{"automatic", "low", "medium", "high"};
    return keys.at(static_cast<std::size_t>(quality));
}

QString qualityLabel(Quality quality)
{
    return QStringList{Tr::tr("Automatic"), Tr::tr("Low"), Tr::tr("Medium"), Tr::tr("High")}.at(
        static_cast<int>(quality));
}

Quality qualityFromKey(const QString& key)
{
    const auto* found = std::ranges::find(allQualities, key, qualityKey);
    return found == allQualities.end() ? Quality::Automatic : *found;
}

} // namespace ww
