#include "buildings/BuildingsLayer.h"

#include "buildings/BuildingTypes.h"
#include "buildings/town/Kerbside.h"
#include "buildings/town/Sites.h"
#include "buildings/town/TownChecks.h"
#include "core/Parallel.h"

#include <algorithm>

namespace ww::buildings {
namespace {

Land streetsOf(const QList<LayerPtr>& layers)
{
    Land all;
    for (const LayerPtr& layer : layers) {
        all.pavings.insert(all.pavings.end(), layer->land.pavings.begin(), layer->land.pavings.end());
        all.verges.insert(all.verges.end(), layer->land.verges.begin(), layer->land.verges.end());
    }
    return all;
}

/// The beds of the lines that show theirs, such as tracks, in short pieces.
std::vector<Ring> bedsOf(const LayerInput& input)
{
    constexpr double step = 20.0;
    constexpr double clearance = 3.0;
    std::vector<Ring> beds;
    for (const Object& line : input.document.ofFamily(PathType::family)) {
        const PathPtr path = input.paths.value(line.id());
        const Bed bed = path ? line.typeAs<PathType>()->bedOf(line) : Bed{.isBare = false};
        for (int i = 0; bed.isBare && i * step < path->length(); ++i) {
            const Stretch* stretch = path->stretchAt(i * step);
            if (stretch && stretch->kind == Stretch::Kind::Tunnel)
                continue;
            const Vec2 from = path->curve().position(i * step);
            const Vec2 to = path->curve().position(std::min((i + 1) * step + 1.0, path->length()));
            const Vec2 side = leftOf(directionOr(to - from, {1.0, 0.0})) * (bed.halfWidth + clearance);
            beds.push_back({from - side, to - side, to + side, from + side});
        }
    }
    return beds;
}

} // namespace

BuildingsLayer::BuildingsLayer(const LayerInput& input) : m_ground(input.sharedGround)
{
    const auto* previous = static_cast<const BuildingsLayer*>(input.previous);
    const Document& document = input.document;
    const Land streets = streetsOf(input.earlier);
    m_rules = RuleBook(document, input.shelf, previous ? &previous->m_rules : nullptr);
    problems << m_rules.problems();

    std::vector<Site> sites = singleSitesOf(document, m_rules, problems);
    keepOffStreets(sites, streets.pavings, document, problems);
    const std::vector<Claim> claims = claimsOf(document, m_rules, problems);
    std::vector<Ring> taken = claims.empty() ? std::vector<Ring>() : bedsOf(input);
    std::ranges::transform(sites, std::back_inserter(taken), &Site::outline);
    m_zoning = Zoning::of(streets, claims, taken, previous ? previous->m_zoning : nullptr);
    const std::size_t singles = sites.size();
    sites.resize(singles + m_zoning->lots.size());
    inParallel(m_zoning->lots.size(), 256,
               [&](std::size_t i) { sites[singles + i] = siteOf(m_zoning->lots[i], document, m_rules); });

    build(std::move(sites), previous);
    dress(document, streets, previous);
    publish(document);
    problems << checkTown(document, *this);
}

void BuildingsLayer::build(std::vector<Site> sites, const BuildingsLayer* previous)
{
    m_buildings.resize(sites.size());
    inParallel(sites.size(), 4, [&](std::size_t i) {
        const BuildingPtr old = previous ? previous->building(sites[i].id) : nullptr;
        const bool isSameLand = old && previous->m_ground == m_ground && old->site.outline == sites[i].outline;
        const auto ground = isSameLand ? old->ground : std::make_shared<const LotGround>(*m_ground, sites[i].outline);
        if (old && old->site == sites[i] && old->ground->signature() == ground->signature())
            m_buildings[i] = old;
        else if (!ground->isUnderWater() || sites[i].districtId.isEmpty())
            m_buildings[i] = std::make_shared<const Building>(std::move(sites[i]), ground, m_ground->surface());
    });
    std::erase(m_buildings, nullptr);
    m_byId.reserve(std::ssize(m_buildings));
    for (const BuildingPtr& each : m_buildings)
        m_byId.insert(each->site.id, each);
}

void BuildingsLayer::dress(const Document& document, const Land& streets, const BuildingsLayer* previous)
{
    const bool isNight = isNightIn(document);
    std::vector<DressingPtr> made(streets.verges.size());
    inParallel(made.size(), 8, [&](std::size_t i) {
        const Verge& verge = streets.verges[i];
        if (verge.isBare)
            return;
        const bool isKnown = previous && previous->m_dressings.contains(verge.key);
        made[i] = Dressing::of(verge, m_rules.find(rulesIdOf(verge)), document.find(verge.dressingId), isNight,
                               *m_ground, isKnown ? previous->m_dressings.at(verge.key) : nullptr);
    });
    for (std::size_t i = 0; i < made.size(); ++i) {
        if (made[i])
            m_dressings[streets.verges[i].key] = made[i];
    }
}

void BuildingsLayer::publish(const Document& document)
{
    const Object colouring = document.find(ColouringType::id);
    const QString key = colouring ? colouring.get(types().colouring.report) : QString();
    const Tally tally = key.isEmpty() ? Tally() : buildingTallies()[key];
    scene.instances.reserve(Forms::count * m_buildings.size());
    for (const BuildingPtr& each : m_buildings) {
        if (key.isEmpty())
            each->show(scene);
        else
            each->show(scene, tally.colourOf(each->reports.value(key)));
        land.plots.push_back(each->site.outline);
        for (const Ring& footprint : each->footprints)
            land.solids.push_back(
                {footprint, boundsOf(footprint), each->site.id, each->base, each->height, each->reports});
        if (!each->footprints.empty() && each->clutter() > 0.0) {
            const MapPoint middle{Vec2(boundsOf(each->footprints.front()).centre()), each->base + each->height / 2.0};
            land.eyecatchers.push_back({m_ground->surface().toWorld(middle), each->clutter()});
        }
    }
    for (const auto& [verge, dressing] : m_dressings) {
        scene.append(dressing->scene);
        land.eyecatchers.insert(land.eyecatchers.end(), dressing->eyecatchers.begin(), dressing->eyecatchers.end());
    }
}

Object BuildingsLayer::derived(const QString& id) const
{
    const BuildingPtr found = building(id);
    if (!found || found->site.districtId.isEmpty())
        return {};
    const LotType& type = types().lot;
    return Object(type, id).set(type.name, found->site.address).set(type.district, found->site.districtId);
}

Tallies BuildingsLayer::buildingTallies(const QString& id) const
{
    Tallies tallies;
    for (const BuildingPtr& each : m_buildings) {
        if (id.isEmpty() || each->site.id == id || each->site.districtId == id || each->site.styleId == id)
            addReports(tallies, each->reports);
    }
    return tallies;
}

Tallies BuildingsLayer::streetTallies(const QString& id) const
{
    Tallies tallies;
    for (const auto& [verge, dressing] : m_dressings) {
        if (id.isEmpty() || dressing->streetId == id || dressing->sourceId == id)
            addReports(tallies, dressing->reports);
    }
    return tallies;
}

} // namespace ww::buildings
