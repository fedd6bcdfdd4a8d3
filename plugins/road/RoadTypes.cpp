#include "road/RoadTypes.h"

#include "road/layout/Street.h"

namespace ww::road {

Bed StreetType::bedOf(const Object& path) const
{
    const CrossSection section(path, Hand::Right);
    Bed own = bed;
    own.halfWidth = section.halfWidth() + std::max(section.pavements[0], section.pavements[1]) + 0.6;
    own.endRadius = endsInCircle(path) ? std::max(bed.endRadius, own.halfWidth + 3.0) : 0.0;
    return own;
}

QString JunctionType::iconOf(const Object& junction) const
{
    const Control chosen = junction.get(control);
    if (chosen == Control::Lights)
        return "lights";
    return chosen == Control::Roundabout ? "roundabout" : "junction";
}

double JunctionType::groundRadius(const Object& object) const
{
    return object.get(control) == Control::Roundabout ? object.get(radius) + mostGrowth + 4.0 : 0.0;
}

const Types& types()
{
    static const Types all;
    return all;
}

} // namespace ww::road
