#include "terrain/Ground.h"

#include "core/Hash.h"
#include "terrain/GroundPictures.h"
#include "terrain/Nodes.h"
#include "terrain/Scatter.h"
#include "terrain/Site.h"
#include "terrain/planets/PlanetTypes.h"

namespace ww {
namespace {

GroundPtr groundOn(SurfacePtr surface, const ReliefPtr& relief, const Document& document,
                   std::shared_ptr<const Scatter> scatter)
{
    return std::make_shared<const Ground>(Ground::Parts{
        std::move(surface), relief, std::make_shared<const Waters>(document, *relief), Cover::of(document),
        scatter ? std::move(scatter) : std::make_shared<const Scatter>(document, Shelf(document)),
        std::make_shared<const GroundPictures>(document)});
}

} // namespace

GroundPtr naturalGround(const Document& document, std::shared_ptr<const Scatter> scatter)
{
    const SurfacePtr surface = surfaceOf(document);
    return groundOn(surface, std::make_shared<const Relief>(document, surface), document, std::move(scatter));
}

GroundPtr naturalGround(const SurfacePtr& surface, std::span<const OperationPtr> channels)
{
    return groundOn(surface, std::make_shared<const Relief>(HeightGraph(surface, channels)), {}, {});
}

Cover Cover::of(const Document& document)
{
    const OutputType& type = nodes().output;
    const Object output = document.ofType(type).value(0, Object(type, {}));
    return {toSi(output.get(type.forest), Unit::Percent), toSi(output.get(type.wetness), Unit::Percent),
            output.get(type.treeLine), output.get(type.snowLine)};
}

std::vector<GroundSample> Ground::sample(std::span<const Vec2> places) const
{
    std::vector<double> natural(places.size());
    relief().sample(places, natural);
    std::vector<GroundSample> samples(places.size());
    for (std::size_t i = 0; i < places.size(); ++i)
        samples[i] = corridors().apply(places[i], natural[i], 0.0);
    return samples;
}

std::vector<GroundSample> Ground::survey(std::span<const Vec2> places, double spacing,
                                         std::vector<Makeup>& makeup) const
{
    std::vector<Vec3> fixed(places.size());
    std::ranges::transform(places, fixed.begin(), [this](const Vec2& xy) { return graph().surface().toWorld({xy}); });
    return survey({places, fixed, spacing}, makeup);
}

std::vector<GroundSample> Ground::survey(const Places& places, std::vector<Makeup>& makeup) const
{
    std::vector<double> natural(places.size());
    makeup.assign(places.size(), {cover().wetness});
    relief().survey(places, natural, makeup);
    findWildwood(*this, places, natural, makeup);
    std::vector<GroundSample> samples(natural.size());
    for (std::size_t i = 0; i < natural.size(); ++i)
        samples[i].height = natural[i];
    Box area;
    for (const Vec2& xy : places.map)
        area = {glm::min(area.low, Vec3(xy, 0.0)), glm::max(area.high, Vec3(xy, 0.0))};
    const std::size_t reached = corridors().mayReach(area) ? places.size() : 0;
    for (std::size_t i = 0; i < reached; ++i)
        samples[i] = corridors().apply(places.map[i], natural[i], std::max(places.spacing - 1.0, 0.0));
    return samples;
}

Range Ground::heights() const
{
    const Range& land = relief().heights();
    return {std::max(land.low, waters().seaLevel()), std::max(land.high, waters().seaLevel())};
}

std::shared_ptr<const Ground> Ground::clearedWithin(std::vector<std::vector<Vec2>> outlines) const
{
    Parts parts = m_parts;
    parts.scatter = std::make_shared<const Scatter>(scatter().keptOutOf(std::move(outlines)));
    return std::make_shared<const Ground>(std::move(parts));
}

QStringList Ground::credits() const
{
    QStringList all = graph().credits() + pictures().credits();
    all.removeDuplicates();
    return all;
}

double Ground::heightAt(const Vec2& xy) const
{
    return sample({&xy, 1}).front().height;
}

double Ground::altitudeOf(const Vec3& world) const
{
    const MapPoint point = surface().toMap(world);
    return point.height - topAt(point.xy);
}

Vec3 Ground::keptAbove(const Vec3& world, double clearance) const
{
    return world + surface().upAt(world) * std::max(clearance - altitudeOf(world), 0.0);
}

std::optional<Vec3> Ground::hit(const Ray& ray) const
{
    const Sphere* sphere = surface().sphere();
    const double furthest = sphere ? glm::distance(ray.origin, sphere->body().position) : 200e3;
    double above = 0.0;
    double below = 0.0;
    // Half the altitude is a safe stride on all but cliffs; the least stride keeps a grazing ray from taking long.
    for (double altitude = std::max(altitudeOf(ray.origin), 0.1); altitude > 0.0;
         altitude = altitudeOf(ray.at(below))) {
        above = below;
        below += std::max({altitude / 2.0, below / 200.0, 0.5});
        if (below > furthest)
            return std::nullopt;
    }
    while (below - above > 0.001 + 1e-12 * below) {
        const double middle = (above + below) / 2.0;
        (altitudeOf(ray.at(middle)) > 0.0 ? above : below) = middle;
    }
    return ray.at(above);
}

std::uint64_t Ground::signature(const Box& area) const
{
    return hashOf(relief().signature(area), waters().signature(area), cover().forest, cover().wetness, cover().treeLine,
                  corridors().signature(area), bores().signature(area));
}

} // namespace ww
