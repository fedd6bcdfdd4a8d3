#include "buildings/town/Tally.h"

#include "buildings/rules/Program.h"

#include <algorithm>
#include <array>

namespace ww::buildings {

void Tally::add(const QVariant& value)
{
    ++count;
    if (value.typeId() != QMetaType::Double) {
        ++texts[value.toString()];
        return;
    }
    ++numbers;
    sum += value.toDouble();
    least = std::min(least, value.toDouble());
    most = std::max(most, value.toDouble());
}

Colour Tally::colourOf(const QVariant& value) const
{
    // Both can be told apart without seeing red and green.
    constexpr std::array ramp{0xfde725U, 0x5ec962U, 0x21918cU, 0x3b528bU, 0x5a1a7aU};
    constexpr std::array kinds{0xe69f00U, 0x56b4e9U, 0x009e73U, 0xf0e442U, 0x0072b2U, 0xd55e00U, 0xcc79a7U, 0x5d4a9cU};
    if (!value.isValid())
        return rgb(0xb4b4b4);
    if (value.typeId() == QMetaType::Double) {
        const double share = most > least ? (value.toDouble() - least) / (most - least) : 0.5;
        const double place = std::fmin(std::fmax(share, 0.0), 0.9999) * (ramp.size() - 1);
        const auto step = static_cast<std::size_t>(place);
        return glm::mix(rgb(ramp.at(step)), rgb(ramp.at(step + 1)), static_cast<float>(place - double(step)));
    }
    const auto index = static_cast<std::size_t>(std::distance(texts.begin(), texts.find(value.toString())));
    return RuleText(value.toString()).colour.value_or(rgb(kinds.at(index % kinds.size())));
}

void addReports(Tallies& tallies, const QVariantMap& reports)
{
    for (const auto& [key, value] : reports.asKeyValueRange())
        tallies[key].add(value);
}

} // namespace ww::buildings
