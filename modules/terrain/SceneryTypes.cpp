#include "terrain/SceneryTypes.h"

namespace ww {

ScatterType::Band ScatterType::band(const QString& key, const QString& suffix, const QStringList& labels,
                                    const QString& help, Unit unit, Range range, double falloff)
{
    const auto limit = [&](const QString& end, const QString& label) {
        return optionalNumber({.key = key + end + suffix,
                               .label = label,
                               .help = help,
                               .unit = unit,
                               .range = range,
                               .step = 1.0,
                               .unsetLabel = Tr::tr("No limit")});
    };
    const auto low = limit("_from", labels[0]);
    const auto high = limit("_to", labels[1]);
    return {low, high,
            number({.key = key + "_falloff" + suffix,
                    .label = labels[2],
                    .help = Tr::tr("How far beyond its limits they thin out to none."),
                    .unit = unit,
                    .range = {0, range.high},
                    .fallback = falloff})};
}

const SceneryTypes& sceneryTypes()
{
    static const SceneryTypes types;
    return types;
}

} // namespace ww
