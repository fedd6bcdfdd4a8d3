#include "terrain/planets/StarSystem.h"

#include "core/Hash.h"

#include <QColor>

namespace ww {
namespace {

Colour linearOf(const QString& name)
{
    const QColor colour(name);
    const Colour shown = colour.isValid() ? Colour(colour.redF(), colour.greenF(), colour.blueF()) : Colour(0.6F);
    return shown * shown;
}

QString starName(Random& random)
{
    static const QStringList sounds =
        QString("al be cor da el fen ga hal is ka lu mir na or pel ra sil tau ur ve").split(' ');
    QString name;
    for (int count = int(random.between(2.0, 4.0)); count > 0; --count)
        name += sounds.at(qsizetype(random.between(0.0, double(sounds.size()))));
    name[0] = name[0].toUpper();
    return name;
}

Body bodyOf(const QString& name, const Recipe& recipe, double orbit, const Pose& pose)
{
    const double radius = toSi(recipe.radius, Unit::Kilometre);
    return {name, recipe, radius, Aspect::of(recipe.planet, radius), -1, orbit, pose};
}

Vec3 onOrbit(double radius, Random& random)
{
    const Vec2 way = turnedClockwise({1.0, 0.0}, random.between(0.0, 2.0 * pi));
    return radius * glm::normalize(Vec3(way, random.between(-0.04, 0.04)));
}

void addMoons(std::vector<Body>& bodies, int parent, std::uint64_t seed)
{
    Random random(seed);
    const Body planet = bodies[parent];
    const PlanetType& type = planetTypes().planet;
    for (int moon = 0; moon < planet.recipe.planet.get(type.moons); ++moon) {
        const bool isIcy = planet.aspect.isGas && moon % 2 == 1;
        Recipe recipe = Recipe::varied(isIcy ? PlanetKind::Ice : PlanetKind::Moon, int(random.between(0.0, 1e6)));
        recipe.radius = std::max(std::min(recipe.radius, roundTo(planet.recipe.radius * 0.27, 0.1)), 0.5);
        recipe.planet.set(type.rings, 0.0);
        const double orbit = planet.radius * (planet.aspect.isGas ? 6.0 : 22.0) * std::pow(1.6, moon);
        const Vec3 centre = planet.pose.toWorld(onOrbit(orbit, random));
        bodies.emplace_back(bodyOf(planet.name + ' ' + QChar('a' + moon), recipe, orbit, {centre})).parent = parent;
    }
}

} // namespace

Aspect Aspect::of(const Object& planet, double radius)
{
    const PlanetType& type = planetTypes().planet;
    const auto share = [&](Field<double> field) { return toSi(planet.get(field), Unit::Percent); };
    return {(0.28F * linearOf(planet.get(type.airColour)) + 0.012F) * float(share(type.air)),
            std::clamp(8500.0 / radius, 1.0 / 750.0, 1.0 / 45.0),
            share(type.clouds),
            share(type.rings),
            linearOf(planet.get(type.soil)),
            planet.get(type.isGas),
            planet.get(type.seed)};
}

StarSystem::StarSystem(int seed, int index, const Recipe& home)
{
    using enum PlanetKind;
    Random random(hashOf(seed, index));
    name = starName(random);
    if (const double heat = random.between(-1.0, 1.0); index > 0) {
        light = Colour(Vec3(1.0 - 0.12 * heat, 1.0, 1.0 + 0.25 * heat));
        sunRadius *= 1.0 + 0.4 * heat;
    }
    const int inner = int(random.between(1.0, 3.0));
    const int count = inner + int(random.between(4.0, 7.0));
    const auto nameAt = [this](int place) { return name + ' ' + QString::number(place + 1); };
    const auto leaning = [](double degrees) { return glm::angleAxis(glm::radians(degrees), Vec3(0.0, 1.0, 0.0)); };
    const int livedIn = int(random.between(0.0, 1e6));
    // Its north leans towards the sun, so it is summer there.
    bodies.push_back(bodyOf(nameAt(inner), index == 0 ? home : Recipe::varied(Earth, livedIn), earthOrbit,
                            {{-earthOrbit, 0.0, 0.0}, leaning(14.0)}));
    addMoons(bodies, 0, hashOf(seed, index, inner));
    for (int place = 0; place < count; ++place) {
        if (place == inner)
            continue;
        constexpr std::array outwards{Moon, Desert, Earth, Desert, Gas, Gas, Ice, Ice};
        const Recipe recipe =
            Recipe::varied(place + 1 == count ? Ice : outwards.at(place - inner + 2), int(random.between(0.0, 1e6)));
        const double orbit = earthOrbit * std::pow(1.55, place - inner + random.between(-0.2, 0.2));
        const Vec3 centre = onOrbit(orbit, random);
        bodies.push_back(bodyOf(nameAt(place), recipe, orbit, {centre, leaning(random.between(10.0, 28.0))}));
        addMoons(bodies, int(bodies.size()) - 1, hashOf(seed, index, place));
    }
}

} // namespace ww
