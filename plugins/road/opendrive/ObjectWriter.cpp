#include "core/Parallel.h"
#include "road/opendrive/RoadsideWriter.h"

namespace ww::road {
namespace {

/// Finds the road that is nearest to a place, among those outside junctions.
class RoadFinder
{
public:
    explicit RoadFinder(const Town& town) : m_town(town)
    {
        constexpr double longestPart = 100.0;
        const bool hasOthers = std::ranges::count(town.roads, none, &Road::junction) > 0;
        for (int index = 0; index < std::ssize(town.roads); ++index) {
            const Road& road = town.roads[index];
            const int steps = hasOthers && road.junction != none ? -1 : 1 + static_cast<int>(road.length() / spacing);
            for (int i = 0; i <= steps; ++i) {
                if (i % static_cast<int>(longestPart / spacing) == 0)
                    m_parts.push_back({index});
                const double s = road.length() * i / steps;
                m_parts.back().bounds.include(
                    Vec3(m_parts.back().samples.emplace_back(road.line.at(s).xy, s).first, 0.0));
            }
        }
    }

    /// And the s on it.
    [[nodiscard]] std::pair<int, double> nearestTo(const Vec2& xy) const
    {
        std::tuple best(infinity, none, 0.0);
        for (const Part& part : m_parts) {
            if (glm::distance(glm::clamp(xy, Vec2(part.bounds.low), Vec2(part.bounds.high)), xy) >= std::get<0>(best))
                continue;
            for (const auto& [place, s] : part.samples)
                best = std::min(best, {glm::distance(place, xy), part.road, s});
        }
        const auto [gap, road, s] = best;
        const ReferenceLine& line = m_town.roads[road].line;
        return {road,
                std::clamp(line.nearest(xy, s), std::max(s - spacing, 0.0), std::min(s + spacing, line.length()))};
    }

private:
    static constexpr double spacing = 2.0;

    struct Part {
        int road;
        Box bounds;
        std::vector<std::pair<Vec2, double>> samples;
    };

    const Town& m_town;
    std::vector<Part> m_parts;
};

/// Outlines on the map, as one object of a road.
struct Outlined {
    QString id;
    QString name;
    const char* kind;
    std::span<const Solid> solids;
    double s;

    /// Its box, which is all that some readers draw, follows the first side of its first outline.
    void write(XmlWriter& xml, const Road& road) const
    {
        const Solid& main = solids.front();
        const Stance corner{main.outline[0], directionOr(main.outline[1] - main.outline[0], {1.0, 0.0})};
        const Box box = boxOf(main, corner);
        const Stance there = road.line.at(s);
        const double t = there.toLocal(middleOf(main)).y;
        const Stance origin{road.pointAt(s, t).xy, corner.direction};
        const auto rounded = [](double value) { return roundTo(value, 1e-4); };
        const auto element = xml.open(u"object", {{"id", id},
                                                  {"name", name},
                                                  {"type", kind},
                                                  {"s", s},
                                                  {"t", t},
                                                  {"zOffset", rounded(main.base - road.pointAt(s, t).height)},
                                                  {"orientation", "none"},
                                                  {"hdg", angleBetween(there.direction, origin.direction)},
                                                  {"length", rounded(std::max(box.high.x - box.low.x, 0.01))},
                                                  {"width", rounded(box.high.y - box.low.y)},
                                                  {"height", rounded(std::max(main.height, 0.0))}});
        writeOutlines(xml, origin);
        for (const auto& [code, value] : main.attributes.asKeyValueRange())
            xml.add(u"userData",
                    {{"code", code},
                     {"value", value.typeId() == QMetaType::Double ? exactText(value.toDouble()) : value.toString()}});
    }

    void writeOutlines(XmlWriter& xml, const Stance& origin) const
    {
        const auto list = xml.open(u"outlines");
        for (int number = 0; const Solid& solid : solids) {
            const auto outline = xml.open(u"outline", {{"id", number++}, {"closed", true}, {"outer", true}});
            for (const Vec2& xy : solid.outline) {
                const Vec2 local = origin.toLocal(xy);
                xml.add(u"cornerLocal", {{"u", roundTo(local.x, 1e-4)},
                                         {"v", roundTo(local.y, 1e-4)},
                                         {"z", 0},
                                         {"height", roundTo(std::max(solid.height, 0.0), 1e-4)}});
            }
        }
    }

    static Box boxOf(const Solid& solid, const Stance& from)
    {
        Box box;
        for (const Vec2& xy : solid.outline)
            box.include(Vec3(from.toLocal(xy), 0.0));
        return box;
    }

    static Vec2 middleOf(const Solid& solid)
    {
        const Stance corner{solid.outline[0], directionOr(solid.outline[1] - solid.outline[0], {1.0, 0.0})};
        return corner.toMap(Vec2(boxOf(solid, corner).centre()));
    }
};

void writeRepeats(XmlWriter& xml, const Town::Post& post)
{
    const ThingType& thing = types().thing;
    const RepeatType& type = thing.repeat;
    for (const Object& repeat : post.object.get(thing.repeats)) {
        XmlWriter::Attributes attributes{{"s", std::max(post.s + repeat.get(type.ahead), 0.0)},
                                         {"length", std::max(repeat.get(type.span), 0.0)},
                                         {"distance", std::max(repeat.get(type.spacing), 0.0)}};
        const auto add = [&](const char* start, const char* end, const RepeatType::Pair& pair,
                             std::optional<double> usual, double least = 0.0) {
            std::optional<double> value = usual;
            for (const auto& [name, field] : {std::pair(start, pair[0]), std::pair(end, pair[1])}) {
                value = repeat.get(field) ? std::max(repeat.get(field).value_or(0.0), least) : value;
                attributes.emplace_back(name, value);
            }
        };
        add("tStart", "tEnd", type.left, post.object.get(thing.left), -infinity);
        add("zOffsetStart", "zOffsetEnd", type.lift, post.object.get(thing.lift), -infinity);
        add("heightStart", "heightEnd", type.height, post.object.get(thing.height).value_or(0.0));
        add("widthStart", "widthEnd", type.width, {});
        add("lengthStart", "lengthEnd", type.length, {});
        add("radiusStart", "radiusEnd", type.radius, {});
        xml.add(u"repeat", attributes);
    }
}

void writeCorners(XmlWriter& xml, const Objects& corners)
{
    const CornerType& type = types().thing.corner;
    std::map<int, Objects> outlines;
    for (const Object& corner : corners)
        outlines[corner.get(type.outline)] << corner;
    if (outlines.empty())
        return;
    const auto list = xml.open(u"outlines");
    for (const auto& [number, own] : outlines) {
        const auto outline =
            xml.open(u"outline", {{"id", std::abs(number)}, {"closed", !own.first().get(type.isOpen)}});
        for (const Object& corner : own)
            xml.add(u"cornerLocal", {{"u", corner.get(type.u)},
                                     {"v", corner.get(type.v)},
                                     {"z", corner.get(type.z)},
                                     {"height", std::max(corner.get(type.height), 0.0)}});
    }
}

void writeThing(XmlWriter& xml, const Town::Post& post, const QString& id)
{
    const ThingType& type = types().thing;
    const Object& thing = post.object;
    const auto positive = [&](Field<std::optional<double>> field) {
        return thing.get(field) > 0.0 ? thing.get(field) : std::nullopt;
    };
    const auto element = xml.open(u"object", {{"id", id},
                                              {"name", thing.title()},
                                              {"type", thing.get(type.kind)},
                                              {"subtype", unlessEmpty(thing.get(type.subkind))},
                                              {"s", post.s},
                                              {"t", thing.get(type.left)},
                                              {"zOffset", thing.get(type.lift)},
                                              {"orientation", orientationOf(thing)},
                                              {"hdg", glm::radians(thing.get(type.turn))},
                                              {"pitch", thing.get(type.pitch)},
                                              {"roll", thing.get(type.roll)},
                                              {"length", positive(type.length)},
                                              {"width", thing.get(type.width)},
                                              {"height", thing.get(type.height)},
                                              {"radius", positive(type.radius)},
                                              {"validLength", positive(type.validLength)},
                                              {"dynamic", thing.get(type.isDynamic) ? "yes" : "no"}});
    writeRepeats(xml, post);
    writeCorners(xml, thing.get(type.corners));
    writeValidity(xml, thing);
    writeUserData(xml, thing);
}

} // namespace

ObjectWriter::ObjectWriter(const Export& out, const Layer& roadLayer, const Town& town) : m_town(town)
{
    for (const LayerPtr& layer : out.layers) {
        if (layer.get() != &roadLayer)
            addBuildings(out, layer->land.solids);
    }
    for (const Town::Post& post : town.things)
        m_writers.emplace(post.road, [&post, id = m_ids.idFor(post.object.get(types().thing.fileId), post.object.id())](
                                         XmlWriter& xml) { writeThing(xml, post, id); });
    addCrossings();
    addStretches(Stretch::Kind::Tunnel);
    addStretches(Stretch::Kind::Bridge);
}

void ObjectWriter::addBuildings(const Export& out, std::span<const Solid> solids)
{
    std::vector<std::span<const Solid>> buildings;
    for (auto first = solids.begin(); first != solids.end();) {
        const auto last =
            std::find_if(first, solids.end(), [&](const Solid& each) { return each.objectId != first->objectId; });
        if (first->outline.size() > 2)
            buildings.emplace_back(first, last);
        first = last;
    }
    if (buildings.empty())
        return;
    const RoadFinder finder(m_town);
    std::vector<std::pair<int, double>> sites(buildings.size());
    inParallel(sites.size(), 64,
               [&](std::size_t i) { sites[i] = finder.nearestTo(Outlined::middleOf(buildings[i].front())); });
    for (std::size_t i = 0; i < sites.size(); ++i) {
        const QString& id = buildings[i].front().objectId;
        const Object object = out.find(id);
        const Outlined building{m_ids.idFor(id, id), object ? object.title() : id, "building", buildings[i],
                                sites[i].second};
        m_writers.emplace(sites[i].first, [building, &road = m_town.roads[sites[i].first]](XmlWriter& xml) {
            building.write(xml, road);
        });
    }
    m_buildingCount += buildings.size();
}

void ObjectWriter::addCrossings()
{
    for (const Gate& gate : m_town.gates) {
        const auto [index, s] = m_town.roadAt(*gate.street, gate.distance);
        if (gate.kind != Gate::Kind::Zebra || index == none)
            continue;
        Solid strip{.base = gate.pointAt(Vec2(0.0)).height};
        for (const Vec2& corner : {Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1), Vec2(-1, -1)})
            strip.outline.push_back(gate.pointAt(corner * Vec2(gate.halfLength, gate.halfWidth())).xy);
        const QString id = m_ids.idFor(gate.object ? gate.object.id() : QString(), m_town.roads[index].id);
        m_writers.emplace(index, [strip, id, name = gate.object ? gate.object.title() : types().crossing.label(),
                                  along = s, &road = m_town.roads[index]](XmlWriter& xml) {
            Outlined{id, name, "crosswalk", {&strip, 1}, along}.write(xml, road);
        });
    }
}

void ObjectWriter::addStretches(Stretch::Kind kind)
{
    for (int index = 0; index < std::ssize(m_town.edges); ++index) {
        const Edge& edge = m_town.edges[index];
        const double scale = m_town.roads[index].length() / (edge.part.high - edge.part.low);
        for (const Stretch& stretch : edge.street->path->stretches()) {
            const Range own{std::max(stretch.from, edge.part.low), std::min(stretch.to, edge.part.high)};
            if (stretch.kind != kind || own.low >= own.high)
                continue;
            const bool isBridge = kind == Stretch::Kind::Bridge;
            const XmlWriter::Attributes attributes{{"id", m_ids.idFor(stretch.id, stretch.id)},
                                                   {"s", (own.low - edge.part.low) * scale},
                                                   {"length", (own.high - own.low) * scale},
                                                   {"type", isBridge ? "concrete" : "standard"}};
            m_writers.emplace(index, [=](XmlWriter& xml) { xml.add(isBridge ? u"bridge" : u"tunnel", attributes); });
        }
    }
}

void ObjectWriter::writeObjectsOf(XmlWriter& xml, int road) const
{
    const auto element = xml.open(u"objects");
    for (auto [each, last] = m_writers.equal_range(road); each != last; ++each)
        each->second(xml);
}

} // namespace ww::road
