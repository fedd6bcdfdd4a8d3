#include "terrain/planets/PlanetTypes.h"

#include "document/CoreTypes.h"

namespace ww {

const PlanetTypes& planetTypes()
{
    static const PlanetTypes types;
    return types;
}

Object planetOf(const Document& document)
{
    return document.ofType(planetTypes().planet).value(0, Object(planetTypes().planet, {}));
}

SurfacePtr surfaceOf(const Document& document)
{
    const Object scenario = document.scenario();
    if (scenario.get(scenarioType().shape) == WorldShape::Flat)
        return flatSurface();
    return std::make_shared<const Sphere>(toSi(scenario.get(scenarioType().radius), Unit::Kilometre),
                                          mapOrigin(document).value_or(LonLat()));
}

Problems checkPlanet(const Document& document)
{
    Problems problems;
    for (const Object& extra : document.ofType(planetTypes().planet).mid(1))
        problems << extra.problem(Tr::tr("The scenario has more than one planet."), Tr::tr("Delete all but one."));
    const Objects perches = document.ofClass<PerchType>([](const Object& /*each*/) { return true; });
    for (const Object& perch : surfaceOf(document)->sphere() ? Objects() : perches)
        problems << asWarning(perch.problem(Tr::tr("“%1” needs a planet, and the world is flat.").arg(perch.title()),
                                            Tr::tr("Make a planet in the Planet panel, or delete it.")));
    return problems;
}

} // namespace ww
