#include "road/models/StreetModels.h"

#include "core/Hash.h"
#include "road/layout/Aprons.h"
#include "road/models/Sketch.h"

namespace ww::road {
namespace {

constexpr double sightDistance = 12e3;
constexpr double lineWidth = 0.13;
using Rows = std::vector<Sketch::Row>;

void hashPoint(Hash& hash, const MapPoint& point)
{
    hash << std::llround(point.xy.x * 500.0) << std::llround(point.xy.y * 500.0) << std::llround(point.height * 500.0);
}

/// Closer together in bends.
std::vector<double> stationsOver(const Road& road, Range part)
{
    std::vector<double> stations{part.low};
    while (stations.back() < part.high) {
        const double s = stations.back();
        const double turn = std::abs(angleBetween(road.line.at(s).direction, road.line.at(s + 6.0).direction));
        stations.push_back(std::min(s + (turn > 0.06 ? 2.0 : 6.0), part.high));
    }
    return stations;
}

void addLine(Sketch& sketch, const Road& road, Range part, Marking marking, const std::function<double(double)>& tAt)
{
    const double period = road.speedLimit > 15.0 ? 12.0 : 6.0;
    const auto piece = [&](double from, double to) {
        sketch.marking({road.pointAt(from, tAt(from) - lineWidth / 2.0), road.pointAt(to, tAt(to) - lineWidth / 2.0),
                        road.pointAt(to, tAt(to) + lineWidth / 2.0), road.pointAt(from, tAt(from) + lineWidth / 2.0)});
    };
    if (marking == Marking::Solid) {
        const std::vector<double> stations = stationsOver(road, part);
        for (std::size_t i = 1; i < stations.size(); ++i)
            piece(stations[i - 1], stations[i]);
    }
    for (int dash = static_cast<int>(part.low / period); marking == Marking::Dashed && dash * period < part.high;
         ++dash) {
        const Range own{std::max(dash * period + 1.0, part.low), std::min(dash * period + 4.0, part.high)};
        if (own.low < own.high)
            piece(own.low, own.high);
    }
}

void addSection(Sketch& sketch, const Road& road, std::size_t index, Range part)
{
    const LaneSection& section = road.sections[index];
    const std::vector<double> stations = stationsOver(road, part);
    // From the t of `low` to that of `high`. For the left side they run backwards, so that outwards is to the right.
    const auto rowsOf = [&](bool isLeft, const std::function<Range(double)>& across) {
        Rows rows;
        for (const double s : stations)
            rows.insert(isLeft ? rows.begin() : rows.end(),
                        {road.pointAt(s, across(s).low), road.pointAt(s, across(s).high)});
        return rows;
    };
    const auto outwards = [](bool isLeft, const Range& edges) { return isLeft ? edges : Range{edges.high, edges.low}; };
    sketch.asphalt(rowsOf(false, [&](double s) { return outwards(false, road.edges(index, s, false)); }));
    for (const Lane& lane : section.lanes) {
        const auto across = [&](double s) { return outwards(lane.id > 0, road.edgesOf(index, lane.id, s)); };
        if (lane.use == Lane::Use::Pavement)
            sketch.pavement(rowsOf(lane.id > 0, across));
        const Lane* beyond = section.find(lane.id + (lane.id > 0 ? 1 : -1));
        const double inset = beyond && beyond->use != Lane::Use::Pavement ? 0.0 : std::copysign(0.2, lane.id);
        addLine(sketch, road, part, lane.marking, [&](double s) { return across(s).high - inset; });
    }
    for (const bool isLeft : {false, true}) {
        const Lane& outermost = isLeft ? section.lanes.back() : section.lanes.front();
        sketch.bank(rowsOf(isLeft,
                           [&](double s) {
                               const double edge = outwards(isLeft, road.edges(index, s, true)).high;
                               return Range{edge, edge + (isLeft ? 1.0 : -1.0)};
                           }),
                    outermost.use == Lane::Use::Pavement && (outermost.id > 0) == isLeft);
    }
    addLine(sketch, road, part, section.centre, [&](double s) { return road.laneOffset.at(s); });
}

using PointAt = std::function<MapPoint(const Vec2& aheadAndLeft)>;

void addPatch(Sketch& sketch, const PointAt& at, const Vec2& low, const Vec2& high)
{
    sketch.marking({at(low), at({high.x, low.y}), at(high), at({low.x, high.y})});
}

void addZebra(Sketch& sketch, const PointAt& at, double halfLength, double halfWidth)
{
    const int stripes = static_cast<int>(2.0 * halfWidth - 0.1);
    for (int i = 0; i < stripes; ++i) {
        const double middle = i - (stripes - 1) / 2.0;
        addPatch(sketch, at, {-halfLength, middle - 0.25}, {halfLength, middle + 0.25});
    }
}

/// The stop line or the shark's teeth across the lanes that come in.
void addStopLine(Sketch& sketch, const Arm& arm, Sign sign)
{
    const CrossSection& cross = arm.street->cross;
    const double centre = arm.sign() * cross.centre;
    const Range across =
        arm.street->traffic == Hand::Right ? Range{centre, cross.halfWidth()} : Range{-cross.halfWidth(), centre};
    const PointAt at = [&](const Vec2& local) {
        return MapPoint{arm.stanceAt(arm.stop + local.x).toMap({0.0, local.y}), arm.heightAt(arm.stop + local.x)};
    };
    if (sign >= Sign::Stop && across.high - across.low > 1.0)
        addPatch(sketch, at, {-0.45, across.low + 0.1}, {0.0, across.high - 0.1});
    for (int tooth = 0; sign == Sign::GiveWay && across.low + 0.8 * (tooth + 1) < across.high; ++tooth) {
        const double left = across.low + 0.8 * tooth + 0.25;
        sketch.marking({at({-0.5, left}), at({0.2, left + 0.25}), at({-0.5, left + 0.5})});
    }
}

void addApronSurface(Sketch& sketch, const Apron& apron)
{
    const Node& node = apron.node;
    std::vector<MapPoint> rim;
    for (std::size_t i = 0; i < node.arms.size(); ++i) {
        const Arm& arm = node.arms[i];
        const std::vector<Kerb::Point>& points = apron.kerbs[i].points;
        const std::size_t last = points.size() - (node.arms[(i + 1) % node.arms.size()].hasCrossing() ? 1 : 0);
        for (std::size_t point = arm.hasCrossing() ? 1 : 0; point < last; ++point)
            rim.push_back(points[point].behind(0.0));

        Rows stub;
        for (const double distance : {arm.mouth, arm.stop})
            stub.push_back({MapPoint{arm.stanceAt(distance).toMap({0.0, arm.halfWidth()}), arm.heightAt(distance)},
                            MapPoint{arm.stanceAt(distance).toMap({0.0, -arm.halfWidth()}), arm.heightAt(distance)}});
        if (arm.hasCrossing())
            sketch.asphalt(stub);
        addStopLine(sketch, arm, apron.approaches[i].sign);

        Rows paved;
        Rows behind;
        for (const Kerb::Point& point : points) {
            paved.push_back({point.behind(0.0), point.behind(std::max(point.pavement, 0.21))});
            behind.push_back({point.behind(point.pavement), point.behind(point.pavement + 1.0)});
        }
        const bool hasPavement = points.front().pavement + points.back().pavement > 0.0;
        if (hasPavement)
            sketch.pavement(paved);
        sketch.bank(behind, hasPavement);
    }
    Rows fan;
    for (std::size_t i = 0; i <= rim.size(); ++i)
        fan.push_back({node.centre, rim[i % rim.size()]});
    sketch.asphalt(fan);

    constexpr int sides = 40;
    Rows island;
    for (int i = 0; node.form == Node::Form::Roundabout && i <= sides; ++i) {
        const Vec2 xy = node.centre.xy + turnedClockwise({node.radius - ringWidth, 0.0}, 2.0 * pi * i / sides);
        island.push_back({MapPoint{xy, apron.heightAt(xy)}, node.centre});
    }
    sketch.island(island);
}

std::uint64_t signatureOf(const Apron& apron)
{
    Hash hash;
    hashPoint(hash, apron.node.centre);
    for (const Kerb& kerb : apron.kerbs) {
        for (const Kerb::Point& point : kerb.points)
            hashPoint(hash, point.behind(point.pavement));
    }
    for (std::size_t i = 0; i < apron.node.arms.size(); ++i)
        hash << static_cast<int>(apron.approaches[i].sign) << apron.node.arms[i].street->cross.width
             << apron.node.arms[i].street->cross.centre << static_cast<int>(apron.node.arms[i].street->traffic);
    return hash.value();
}

/// Also gives the space that the part takes up.
std::uint64_t signatureOf(const Road& road, Range part, const Surface& surface, Box& bounds)
{
    Hash hash;
    hash << road.speedLimit << std::llround(part.low * 100.0) << road.laneOffset.at(part.low);
    for (const LaneSection& section : road.sections) {
        hash << static_cast<int>(section.centre);
        for (const Lane& lane : section.lanes)
            hash << lane.id << lane.width.at(0.0) << static_cast<int>(lane.use) << static_cast<int>(lane.marking);
    }
    constexpr int steps = 12;
    for (int i = 0; i <= steps; ++i) {
        const double s = glm::mix(part.low, part.high, double(i) / steps);
        for (const double t : {road.edges(0, s, true).low, road.edges(0, s, true).high}) {
            hashPoint(hash, road.pointAt(s, t));
            bounds.include(surface.toWorld(road.pointAt(s, t)));
        }
    }
    return hash.value();
}

} // namespace

Model::Meshes roadMeshes(const Road& road, Range part, const Surface& surface, const Vec3& origin)
{
    Sketch sketch(surface, origin);
    for (std::size_t i = 0; i < road.sections.size(); ++i) {
        const Range own{std::max(road.extentOf(i).low, part.low), std::min(road.extentOf(i).high, part.high)};
        if (own.low < own.high)
            addSection(sketch, road, i, own);
    }
    return sketch.takeMeshes();
}

StreetModels::StreetModels(const Town& town, const SurfacePtr& surface, const StreetModels* previous)
{
    const auto kept = [&](std::uint64_t signature, const std::function<ModelPtr()>& make) {
        return m_models[signature] =
                   previous && previous->m_models.contains(signature) ? previous->m_models.at(signature) : make();
    };
    const auto drawn = [&](const Vec3& origin, const std::function<void(Sketch&)>& draw) {
        Sketch sketch(*surface, origin);
        draw(sketch);
        return std::make_shared<const Model>(sketch.takeMeshes());
    };

    constexpr double longestChunk = 120.0;
    for (std::size_t i = 0; i < town.edges.size(); ++i) {
        const auto road = std::make_shared<const Road>(town.roads[i]);
        const QVariantMap attributes{{"name", road->name}, {"road", road->id}, {"speed_limit", road->speedLimit}};
        const int chunks = 1 + static_cast<int>(road->length() / longestChunk);
        for (int chunk = 0; chunk < chunks; ++chunk) {
            const Range part{road->length() * chunk / chunks, road->length() * (chunk + 1) / chunks};
            const Vec3 origin = surface->toWorld(road->pointAt(part.low, 0.0));
            Box bounds;
            const ModelPtr model = kept(signatureOf(*road, part, *surface, bounds), [&] {
                return std::make_shared<const Model>(Box{bounds.low - origin, bounds.high - origin}.grown(2.5),
                                                     [=] { return roadMeshes(*road, part, *surface, origin); });
            });
            instances.push_back({road->streetId, model, {origin}, 0.0, sightDistance, attributes});
        }
    }
    for (const Apron& apron : town.aprons) {
        if (apron.kerbs.empty())
            continue;
        const Vec3 origin = surface->toWorld(apron.node.centre);
        const QString id =
            apron.node.object.id().isEmpty() ? apron.node.arms.front().street->object.id() : apron.node.object.id();
        const ModelPtr model = kept(
            signatureOf(apron), [&] { return drawn(origin, [&](Sketch& sketch) { addApronSurface(sketch, apron); }); });
        instances.push_back(
            {id, model, {origin}, 0.0, sightDistance, {{"junction", town.junctions[apron.junction].id}}});
    }
    for (const Gate& gate : town.gates) {
        if (gate.kind != Gate::Kind::Zebra)
            continue;
        const PointAt at = [&](const Vec2& local) { return gate.pointAt(local); };
        Hash hash;
        for (const Vec2& corner : {Vec2(-1.0, gate.halfWidth()), Vec2(1.0, -gate.halfWidth())})
            hashPoint(hash, at(corner));
        const Vec3 origin = surface->toWorld(at({0.0, 0.0}));
        const ModelPtr model = kept(hash.value(), [&] {
            return drawn(origin, [&](Sketch& sketch) { addZebra(sketch, at, gate.halfLength, gate.halfWidth()); });
        });
        instances.push_back({gate.object ? gate.object.id() : gate.street->object.id(), model, {origin}, 0.0, 1500.0});
    }
}

ModelPtr streetSample(const Object& street, bool hasCrossing)
{
    const CrossSection cross(street, Hand::Right);
    Road road{.sections = {cross.section}};
    road.line.add({{0.0, -8.5}, {0.0, 1.0}}, 17.0, ReferenceLine::Line{});
    Sketch sketch(*flatSurface(), Vec3(0.0));
    addSection(sketch, road, 0, {0.0, road.length()});
    if (hasCrossing)
        addZebra(
            sketch, [&](const Vec2& local) { return road.pointAt(8.5 + local.x, local.y); }, 2.0, cross.halfWidth());
    return std::make_shared<Model>(sketch.takeMeshes());
}

} // namespace ww::road
