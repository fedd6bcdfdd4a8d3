#include "render/Quality.h"

#include "core/Tr.h"

namespace ww {

QualityPreset QualityPreset::of(Quality quality, bool isSoftware)
{
    if (quality == Quality::Low || (quality == Quality::Automatic && isSoftware))
        return {.detail = {1.3, 4}, .stillSamples = 4, .stillShadowSize = 2048};
    if (quality == Quality::Medium)
        return {.detail = {1.6, 5}, .samples = 4, .stillSamples = 4, .shadowSize = 2048, .stillShadowSize = 2048};
    return {.detail = {2.2, 6}, .samples = 8, .stillSamples = 8, .shadowSize = 4096, .stillShadowSize = 4096};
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
