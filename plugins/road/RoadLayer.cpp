#include "road/RoadLayer.h"

#include "road/layout/Paving.h"
#include "road/running/RoadSystem.h"

namespace ww::road {

RoadLayer::RoadLayer(const LayerInput& input, const RoadLayer* previous)
    : m_sources{.paths = input.paths, .traffic = input.document.scenario().get(scenarioType().drivingSide)}
    , m_ground(input.sharedGround)
{
    const Types& road = types();
    for (const ObjectType* type :
         QList<const ObjectType*>{&road.street, &road.junction, &road.crossing, &road.levelCrossing, &road.pedestrian,
                                  &road.sign, &road.thing, &road.lightGroup})
        m_sources.objects << input.document.ofType(*type);
    const bool isUnchanged = previous && previous->m_sources == m_sources;
    const SurfacePtr& surface = input.ground.sharedSurface();
    const NetworkPtr streets =
        isUnchanged ? previous->m_users->network : std::make_shared<Network>(input.document, input.paths, *surface);
    problems = streets->problems;
    m_users = std::make_shared<RoadUsers>(input.document, streets, problems);
    m_models = isUnchanged ? previous->m_models
                           : std::make_shared<StreetModels>(streets->town, surface,
                                                            previous ? previous->m_models.get() : nullptr);
    land = isUnchanged ? previous->land : landOf(streets->town);
    land.solids = streets->furniture.solids;
    scene.instances = m_models->instances;
    std::ranges::copy(streets->furniture.instances, std::back_inserter(scene.instances));
}

void RoadLayer::populate(Simulation& simulation, const QList<LayerPtr>& all) const
{
    if (!network().town.streets.empty())
        simulation.add(std::make_unique<RoadSystem>(m_users, Roadside{m_ground, all}, simulation));
}

QList<Sheet> RoadLayer::sheetsFor(const QString& vehicleId) const
{
    const auto car = std::ranges::find(m_users->cars, vehicleId, [](const CarSpec& each) { return each.object.id(); });
    if (car == m_users->cars.end() || car->route.empty())
        return {};
    Sheet sheet{Tr::tr("Route"), {Tr::tr("After"), Tr::tr("Do this")}};
    for (const Instruction& each : Itinerary(network().town, network().ways, car->start, car->route).instructions)
        sheet.rows << QStringList{Tr::tr("%L1 m").arg(10 * qRound(each.distance / 10.0)), each.text};
    return {sheet};
}

LayerPtr buildRoadLayer(const LayerInput& input)
{
    return std::make_shared<RoadLayer>(input, dynamic_cast<const RoadLayer*>(input.previous));
}

} // namespace ww::road
