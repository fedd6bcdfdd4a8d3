#include "terrain/planets/Cosmos.h"

#include "core/Recent.h"
#include "terrain/GroundColour.h"
#include "terrain/Scatter.h"
#include "terrain/Site.h"

namespace ww {

struct Cosmos::Made {
    Recent<int, StarSystem> systems{3};
    Recent<BodyId, Ground> grounds{8};
    Recent<std::pair<BodyId, std::uint64_t>, QImage> portraits{16};
};

Cosmos::Cosmos(const Document& document, GroundPtr home, const Cosmos* previous)
    : m_home(std::move(home))
    , m_recipe{.planet = planetOf(document), .radius = document.scenario().get(scenarioType().radius)}
{
    const bool isSame = previous && previous->m_recipe.planet == m_recipe.planet
                        && previous->m_recipe.radius == m_recipe.radius
                        && previous->m_home->scatter().signature() == m_home->scatter().signature();
    m_made = isSame ? previous->m_made : std::make_shared<Made>();
}

std::shared_ptr<const StarSystem> Cosmos::system(int index) const
{
    return m_made->systems.get(index, [&] {
        return std::make_shared<const StarSystem>(m_recipe.planet.get(planetTypes().planet.seed), index, m_recipe);
    });
}

BodyId Cosmos::existing(const BodyId& id) const
{
    return {id.system, std::clamp(id.index, 0, int(system(id.system)->bodies.size()) - 1)};
}

Sphere Cosmos::sphereOf(const BodyId& id) const
{
    return id.isHome() ? *m_home->surface().sphere() : Sphere(system(id.system)->bodies.at(id.index).radius, {});
}

GroundPtr Cosmos::groundOf(const BodyId& id) const
{
    return id.isHome() ? m_home : m_made->grounds.get(id, [&] {
        Document document;
        usePlanet(document, body(id).recipe, LonLat());
        return naturalGround(document, m_home->sharedScatter());
    });
}

int Cosmos::groundsMade() const
{
    return m_made->grounds.made();
}

std::shared_ptr<const QImage> Cosmos::portrait(const BodyId& id) const
{
    return m_made->portraits.get({id, id.isHome() ? m_home->signature(Box()) : 0}, [&] {
        return std::make_shared<const QImage>(portraitOf(*groundOf(id), body(id).aspect, 128));
    });
}

Pose Cosmos::spinOf(const BodyId& id, double hour) const
{
    const Pose noon = system(id.system)->bodies.at(id.index).pose;
    return noon.turned(glm::radians(sphereOf(id).lonLatAt(Vec3(0.0)).longitude - 15.0 * (hour - 12.0)));
}

Pose Cosmos::frameOf(const BodyId& id, double hour) const
{
    return spinOf(id, hour) * sphereOf(id).body().inverse();
}

std::pair<BodyId, Pose> Cosmos::placeOf(const Object& perch) const
{
    const PerchType& type = *perch.typeAs<PerchType>();
    const BodyId id = existing({perch.get(type.system), perch.get(type.body)});
    const Sphere sphere = sphereOf(id);
    const LonLat place{perch.get(type.longitude), perch.get(type.latitude)};
    const double top = groundOf(id)->topAt(sphere.mapAt(Sphere::directionOf(place)));
    return {id, sphere.facingPole(place, top + perch.get(type.altitude))
                    .turned(glm::radians(perch.get(type.heading)), glm::radians(perch.get(type.tilt)))};
}

void Cosmos::setPlace(Object& perch, const BodyId& id, const Pose& pose) const
{
    const PerchType& type = *perch.typeAs<PerchType>();
    const LonLat place = sphereOf(id).lonLatAt(pose.position);
    const Vec2 angles = glm::degrees(sphereOf(id).facingPole(place, 0.0).anglesOf(pose));
    perch.set(type.system, id.system)
        .set(type.body, id.index)
        .set(type.longitude, roundTo(place.longitude, 1e-6))
        .set(type.latitude, roundTo(place.latitude, 1e-6))
        .set(type.altitude, std::max(roundTo(groundOf(id)->altitudeOf(pose.position), 0.1), 0.1))
        .set(type.heading, roundTo(glm::mod(angles.x, 360.0), 0.1))
        .set(type.tilt, roundTo(angles.y, 0.1));
}

QImage portraitOf(const Ground& ground, const Aspect& aspect, int width)
{
    const Sphere& sphere = *ground.surface().sphere();
    QImage picture(width, width / 2, QImage::Format_RGBA8888);
    std::vector<Vec3> fixed(width);
    std::vector<Vec2> map(width);
    std::vector<Makeup> makeup;
    for (int row = 0; row < picture.height(); ++row) {
        for (int column = 0; column < width; ++column) {
            const Vec3 direction =
                Sphere::directionOf({360.0 * (column + 0.5) / width - 180.0, 90.0 - 360.0 * (row + 0.5) / width});
            fixed[column] = direction * sphere.radius();
            map[column] = sphere.mapAt(direction);
        }
        const std::vector<GroundSample> samples = ground.survey({map, fixed, pi * sphere.radius() / width}, makeup);
        for (int column = 0; column < width; ++column) {
            const Site site(ground, map[column], samples[column], makeup[column]);
            const GroundVertex vertex{
                .place = {0.0, 0.0, site.feltHeight(), site.waterDepth},
                .cover = Shares::of({site.woods(), 0.0, 0.0, 0.0}),
                .makeup = Shares::of({site.makeup.rock, site.makeup.sand, site.makeup.snow, site.makeup.moisture})};
            const double band = 1.0 + 0.3 * std::sin(0.4 * row * 128.0 / width * 2.0);
            const double shade =
                aspect.isGas ? band
                             : 1.0 + 0.3 * std::tanh(site.sample.height / std::min(sphere.radius() / 60.0, 3000.0));
            const glm::ivec3 colour =
                255.0F
                * glm::sqrt(glm::min(groundColour(vertex, 1.0, ground.cover(), aspect.soil) * float(shade), 1.0F));
            picture.setPixel(column, row, qRgb(colour.r, colour.g, colour.b));
        }
    }
    return picture;
}

} // namespace ww
