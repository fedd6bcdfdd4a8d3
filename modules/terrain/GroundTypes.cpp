#include "terrain/GroundTypes.h"

namespace ww {

QList<Choice> materialChoices()
{
    return {{"meadow", Tr::tr("Meadow")},
            {"forest", Tr::tr("Forest")},
            {"rock", Tr::tr("Rock")},
            {"sand", Tr::tr("Sand")},
            {"snow", Tr::tr("Snow")}};
}

std::vector<Vec2> StrokeType::lineOf(const Object& stroke) const
{
    std::vector<Vec2> line;
    for (const Object& each : stroke.get(points))
        line.push_back(point.position(each));
    return line;
}

const GroundTypes& groundTypes()
{
    static const GroundTypes types;
    return types;
}

} // namespace ww
