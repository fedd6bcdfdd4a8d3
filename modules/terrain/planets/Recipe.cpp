#include "terrain/planets/Recipe.h"

#include "core/Hash.h"
#include "terrain/Ground.h"

#include <QColor>

namespace ww {
namespace {

void replaceGraph(Document& document, const Recipe& recipe)
{
    Objects old = document.all();
    old.removeIf([](const Object& each) { return !each.typeAs<GraphItemType>() || each.typeAs<FileNodeType>(); });
    document.remove(idsOf(old));

    const PlanetTypes& types = planetTypes();
    const auto add = [&document](Object node, double x, double y) {
        const auto& type = *node.typeAs<GraphItemType>();
        document.put(node.set(type.canvasX, x).set(type.canvasY, y));
        return node.id();
    };
    const OutputType& type = nodes().output;
    Object output = document.create(type).set(type.seaLevel, recipe.seaLevel).set(type.wetness, recipe.wetness);
    QString ground = recipe.kind == PlanetKind::Gas
                         ? add(document.create(nodes().perlin).set(nodes().perlin.height, 0.0), 0, 0)
                         : add(document.create(types.continents)
                                   .set(types.continents.size, recipe.continentSize)
                                   .set(types.continents.mountains, recipe.mountains),
                               0, 0);
    if (recipe.kind == PlanetKind::Moon || recipe.kind == PlanetKind::Asteroid)
        ground = add(document.create(types.craters).set(types.craters.ground, ground), 260, 0);
    if (recipe.kind <= PlanetKind::Ice)
        output.set(
            type.moistureMap,
            add(document.create(types.rain).set(types.rain.strength, std::min(1.6 * recipe.wetness, 100.0)), 260, 70));
    else
        output.set(type.forest, 0.0).set(type.treeLine, 9000.0).set(type.snowLine, 9000.0);
    output.set(type.temperatureMap,
               add(document.create(types.warmth).set(types.warmth.warmth, recipe.warmth), 260, 210));
    add(output.set(type.ground, ground), 520, 0);
}

LonLat goodPlaceToBuild(const Ground& ground)
{
    const Sphere& sphere = *ground.surface().sphere();
    std::vector<LonLat> candidates;
    std::vector<Vec2> places;
    for (int latitude = 20; latitude <= 50; latitude += 2) {
        for (int longitude = -180; longitude < 180; longitude += 5)
            places.push_back(
                sphere.mapAt(Sphere::directionOf(candidates.emplace_back(LonLat{1.0 * longitude, 1.0 * latitude}))));
    }
    std::vector<Makeup> makeup;
    const std::vector<GroundSample> samples = ground.survey(places, 0.0, makeup);
    const double wanted = std::max(ground.waters().seaLevel(), 0.0) + std::min(sphere.radius() / 500.0, 150.0);
    const auto best = std::ranges::min_element(samples, {}, [&](const GroundSample& sample) {
        return std::abs(sample.height - wanted) + 300.0 * std::abs(makeup[&sample - samples.data()].moisture - 0.7);
    });
    return candidates[best - samples.begin()];
}

} // namespace

QList<Choice> planetKinds()
{
    return {{"earth", Tr::tr("Earth-like")}, {"desert", Tr::tr("Desert")},     {"ice", Tr::tr("Ice")},
            {"moon", Tr::tr("Moon")},        {"asteroid", Tr::tr("Asteroid")}, {"gas", Tr::tr("Gas giant")}};
}

Recipe Recipe::of(PlanetKind kind, int seed)
{
    const PlanetType& type = planetTypes().planet;
    Object planet = Object(type, "planet").set(type.seed, seed);
    const auto with = [&](double air, double clouds, const QString& soil, int moons) -> Object& {
        return planet.set(type.air, air).set(type.clouds, clouds).set(type.soil, soil).set(type.moons, moons);
    };
    switch (kind) {
    case PlanetKind::Desert:
        return {kind, with(55, 4, "#b8774a", 2).set(type.airColour, "#f0b98a"), 3400, 80, {}, 150, 22, 6};
    case PlanetKind::Ice:
        return {kind, with(70, 25, "#9aa4ad", 1), 4800, 60, -150.0, 120, -34, 45};
    case PlanetKind::Moon:
        return {kind, with(0, 0, "#7d7b78", 0), 1737, 90, {}, 35, 80, 0};
    case PlanetKind::Asteroid:
        return {kind, with(0, 0, "#70665c", 0), 6, 160, {}, 150, 80, 0};
    case PlanetKind::Gas:
        return {kind, with(40, 0, "#c9a271", 4).set(type.isGas, true).set(type.rings, 80.0), 58'000, 70, {}, 0, 0, 0};
    default:
        return {kind, planet};
    }
}

Recipe Recipe::varied(PlanetKind kind, int seed)
{
    const PlanetType& type = planetTypes().planet;
    Recipe recipe = of(kind, seed);
    Random random(hashOf(seed, 1));
    const auto vary = [&random](double value, double least, double most) {
        return std::round(value * random.between(least, most));
    };
    recipe.radius = vary(recipe.radius, 0.45, 1.2);
    recipe.continentSize = std::min(vary(recipe.continentSize, 0.4, 1.5), 200.0);
    recipe.mountains = vary(recipe.mountains, 0.5, 1.7);
    recipe.wetness = vary(recipe.wetness, 0.7, 1.3);
    recipe.warmth = std::min(recipe.warmth + vary(1.0, -7.0, 7.0), 80.0);
    if (recipe.seaLevel)
        *recipe.seaLevel += vary(1.0, -150.0, 150.0);
    const QColor soil(recipe.planet.get(type.soil));
    const double turn = kind == PlanetKind::Gas && seed % 3 == 0 ? 170.0 : 0.0;
    recipe.planet
        .set(type.soil,
             QColor::fromHsv(int(360.0 + soil.hue() + turn + vary(1.0, -14.0, 14.0)) % 360,
                             int(vary(soil.saturation(), 0.7, 1.3)), std::min(int(vary(soil.value(), 0.8, 1.15)), 255))
                 .name())
        .set(type.clouds, vary(recipe.planet.get(type.clouds), 0.5, 1.4))
        .set(type.moons, int(vary(recipe.planet.get(type.moons), 0.2, 1.6)))
        .set(type.rings,
             random.between(0.0, 1.0) < (kind == PlanetKind::Gas ? 0.6 : 0.15) ? vary(70.0, 0.6, 1.3) : 0.0);
    return recipe;
}

Recipe Recipe::surprise(int seed)
{
    using enum PlanetKind;
    constexpr std::array kinds{Earth, Earth, Earth, Earth, Desert, Desert, Ice, Moon};
    return varied(kinds.at(hashOf(seed) % kinds.size()), seed);
}

void usePlanet(Document& document, const Recipe& recipe, const std::optional<LonLat>& middle)
{
    const Object old = planetOf(document);
    document.put(recipe.planet.copiedAs(old.id().isEmpty() ? document.create(old.type()).id() : old.id()));
    document.put(
        document.scenario().set(scenarioType().shape, WorldShape::Sphere).set(scenarioType().radius, recipe.radius));
    replaceGraph(document, recipe);
    setMapOrigin(document, middle ? *middle : goodPlaceToBuild(*naturalGround(document)));
}

} // namespace ww
