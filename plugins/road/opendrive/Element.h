#pragma once

#include "core/Tr.h"
#include "extension/XmlFile.h"

namespace ww::road {

using Element = XmlElement;

/// Fails the file if it is no number, or too high a one.
inline int laneIdOf(const Element& element, const char* name)
{
    constexpr double highest = 99.0;
    const double id = element.required(name);
    if (std::abs(id) > highest)
        element.fail(Tr::tr("A road can have at most %1 lanes on each side.").arg(highest),
                     Tr::tr("Correct the lane’s id."));
    return static_cast<int>(std::clamp(id, -highest, highest));
}

} // namespace ww::road
