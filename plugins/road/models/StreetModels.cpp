#include "road/models/StreetModels.h"

#include "core/Hash.h"
#include "road/models/ApronSurface.h"
#include "road/models/JunctionMarkings.h"
#include "road/models/RoadSurface.h"

namespace ww::road {
namespace {

constexpr double streetSight = 12e3;

void hashPoint(Hash& hash, const MapPoint& point)
{
    hash << std::llround(point.xy.x * 500.0) << std::llround(point.xy.y * 500.0) << std::llround(point.height * 500.0);
}

void hashMarks(Hash& hash, std::span<const Mark> marks)
{
    for (const Mark& mark : marks)
        hash << mark.s << mark.kind << mark.colour << mark.width.value_or(0.0);
}

void hashSection(Hash& hash, const LaneSection& section)
{
    hash << section.s << static_cast<int>(section.centre);
    hashMarks(hash, section.centreMarks);
    for (const Lane& lane : section.lanes) {
        hash << lane.id << lane.width.at(0.0) << lane.width.at(1.0) << static_cast<int>(lane.use)
             << static_cast<int>(lane.marking);
        hashMarks(hash, lane.marks);
    }
}

std::uint64_t signatureOf(const Apron& apron, std::span<const LaneArrow> arrows)
{
    Hash hash;
    hashPoint(hash, apron.node.centre);
    for (const Kerb& kerb : apron.kerbs) {
        for (const Kerb::Point& point : kerb.points)
            hashPoint(hash, point.behind(point.pavement));
    }
    for (std::size_t i = 0; i < apron.node.arms.size(); ++i) {
        const Arm& arm = apron.node.arms[i];
        hash << static_cast<int>(apron.approaches[i].sign) << static_cast<int>(arm.end)
             << static_cast<int>(arm.street->traffic);
        hashSection(hash, arm.street->cross.section);
        for (const double reach : {16.0, 31.0})
            hashPoint(hash, arm.pointAt({std::min(arm.stop + reach, arm.room / 2.0), 0.0}));
    }
    for (const LaneArrow& arrow : arrows)
        hash << arrow.arm << arrow.ways[0] << arrow.ways[1] << arrow.ways[2];
    return hash.value();
}

struct RoadChunk {
    Range part;
    Footing footing;
};

/// Also gives the space that the chunk takes up.
std::uint64_t signatureOf(const Road& road, const RoadChunk& chunk, const Surface& surface, Box& bounds)
{
    Hash hash;
    hash << road.speedLimit << std::llround(chunk.part.low * 100.0) << road.laneOffset.at(chunk.part.low)
         << static_cast<int>(chunk.footing);
    for (const LaneSection& section : road.sections)
        hashSection(hash, section);
    constexpr int steps = 12;
    for (int i = 0; i <= steps; ++i) {
        const double s = glm::mix(chunk.part.low, chunk.part.high, double(i) / steps);
        const Range edges = road.edges(road.sectionOf(s), s, true);
        for (const double t : {edges.low, edges.high}) {
            hashPoint(hash, road.pointAt(s, t));
            bounds.include(surface.toWorld(road.pointAt(s, t)));
        }
    }
    return hash.value();
}

/// An edge's road in short parts, each of which has one footing.
std::vector<RoadChunk> chunksOf(const Town& town, const Edge& edge, double length)
{
    constexpr double longest = 120.0;
    std::vector<RoadChunk> special;
    std::ranges::transform(edge.street->path->stretches(), std::back_inserter(special),
                           [](const Stretch& each) { return RoadChunk{{each.from, each.to}, Footing::Structure}; });
    for (const Gate& gate : town.gates) {
        if (gate.kind == Gate::Kind::Railway && gate.street == edge.street)
            special.push_back({{gate.distance - gate.halfLength, gate.distance + gate.halfLength}, Footing::Rails});
    }
    std::ranges::sort(special, {}, [](const RoadChunk& each) { return each.part.low; });

    std::vector<RoadChunk> chunks;
    double done = 0.0;
    const auto addUpTo = [&](double distance, Footing footing) {
        const double from = done;
        done = std::clamp(distance - edge.part.low, from, length);
        const int count = static_cast<int>(std::ceil((done - from) / longest));
        for (int i = 0; i < count; ++i)
            chunks.push_back(
                {{glm::mix(from, done, double(i) / count), glm::mix(from, done, double(i + 1) / count)}, footing});
    };
    for (const RoadChunk& each : special) {
        addUpTo(each.part.low, Footing::Ground);
        addUpTo(each.part.high, each.footing);
    }
    addUpTo(infinity, Footing::Ground);
    return chunks;
}

Model::Meshes meshesOf(const Surface& surface, const Vec3& origin, const std::function<void(Sketch&)>& draw)
{
    Sketch sketch(surface, origin);
    draw(sketch);
    return sketch.takeMeshes();
}

} // namespace

StreetModels::StreetModels(const Town& town, const SurfacePtr& surface, const StreetModels* previous)
{
    const auto kept = [&](std::uint64_t signature, const std::function<ModelPtr()>& make) {
        const bool isKnown = previous && previous->m_models.contains(signature);
        return m_models[signature] = isKnown ? previous->m_models.at(signature) : make();
    };
    const auto drawn = [&](std::uint64_t signature, const Vec3& origin, const std::function<void(Sketch&)>& draw) {
        return kept(signature, [&] { return std::make_shared<const Model>(meshesOf(*surface, origin, draw)); });
    };

    for (std::size_t i = 0; i < town.edges.size(); ++i) {
        const auto road = std::make_shared<const Road>(town.roads[i]);
        const QVariantMap attributes{{"road", road->number},
                                     {"speed_limit_kmh", roundTo(fromSi(road->speedLimit, Unit::KmPerHour), 1e-6)}};
        for (const RoadChunk& chunk : chunksOf(town, town.edges[i], road->length())) {
            const Vec3 origin = surface->toWorld(road->pointAt(chunk.part.low, 0.0));
            const auto draw = [road, chunk](Sketch& sketch) { drawRoad(sketch, *road, chunk.part, chunk.footing); };
            Box bounds;
            const ModelPtr model = kept(signatureOf(*road, chunk, *surface, bounds), [&] {
                return std::make_shared<const Model>(Box{bounds.low - origin, bounds.high - origin}.grown(2.5),
                                                     [=] { return meshesOf(*surface, origin, draw); });
            });
            instances.push_back({road->streetId, model, {origin}, 0.0, streetSight, attributes});
        }
    }
    for (const Apron& apron : town.aprons) {
        for (const Junction::Approach& approach :
             apron.node.form == Node::Form::Surveyed ? apron.approaches : std::vector<Junction::Approach>()) {
            const Road& road = town.roads[approach.road];
            const Vec3 origin = surface->toWorld(road.pointAt(road.sAt(approach.end), 0.0));
            if (approach.sign >= Sign::GiveWay && road.leadsTo(approach.end))
                instances.push_back(
                    {road.streetId,
                     std::make_shared<const Model>(
                         meshesOf(*surface, origin, [&](Sketch& sketch) { drawStopLine(sketch, road, approach); })),
                     {origin},
                     0.0,
                     1500.0});
        }
        if (apron.kerbs.empty())
            continue;
        const Vec3 origin = surface->toWorld(apron.node.centre);
        const Object& owner =
            apron.node.object.id().isEmpty() ? apron.node.arms.front().street->object : apron.node.object;
        const std::vector<LaneArrow> arrows = arrowsAt(town, apron);
        const ModelPtr model = drawn(signatureOf(apron, arrows), origin, [&](Sketch& sketch) {
            const Asphalt asphalt(apron);
            drawApron(sketch, apron, asphalt);
            drawJunctionMarkings(sketch, apron, asphalt, arrows);
        });
        instances.push_back(
            {owner.id(), model, {origin}, 0.0, streetSight, {{"junction", town.junctions[apron.junction].number}}});
    }
    for (const Gate& gate : town.gates) {
        if (gate.kind == Gate::Kind::Pedestrian)
            continue;
        Hash hash;
        hash << static_cast<int>(gate.kind) << static_cast<int>(town.traffic) << gate.street->cross.centre;
        for (const double sign : {1.0, -1.0})
            hashPoint(hash, gate.pointAt(sign * Vec2(gate.halfLength, gate.halfWidth())));
        const Vec3 origin = surface->toWorld(gate.pointAt({0.0, 0.0}));
        const ModelPtr model = drawn(hash.value(), origin, [&](Sketch& sketch) { drawGate(sketch, gate); });
        instances.push_back({(gate.object ? gate.object : gate.street->object).id(), model, {origin}, 0.0, 1500.0});
    }
}

ModelPtr streetSample(const Object& street, bool hasCrossing)
{
    const CrossSection cross(street, Hand::Right);
    Road road{.laneOffset = Profile::constant(cross.centre), .sections = {cross.section}};
    road.line.add({{0.0, -8.5}, {0.0, 1.0}}, 17.0, ReferenceLine::Line{});
    return std::make_shared<Model>(meshesOf(*flatSurface(), Vec3(0.0), [&](Sketch& sketch) {
        drawRoad(sketch, road, {0.0, road.length()});
        if (hasCrossing)
            drawZebra(
                sketch, [&](const Vec2& local) { return road.pointAt(8.5 + local.x, local.y); }, 2.0,
                cross.halfWidth());
    }));
}

} // namespace ww::road
