#include "road/opendrive/RoadWriter.h"

#include "road/models/RoadSurface.h"

namespace ww::road {
namespace {

QStringView linkName(End end)
{
    return end == End::Start ? u"predecessor" : u"successor";
}

void writeProfile(XmlWriter& xml, QStringView name, const Profile& profile, const char* start = "s", double lift = 0.0)
{
    for (const auto& [s, cubic] : profile.pieces.empty() ? Profile::constant(0.0).pieces : profile.pieces)
        xml.add(name,
                {{start, std::max(s, 0.0)}, {"a", cubic.a + lift}, {"b", cubic.b}, {"c", cubic.c}, {"d", cubic.d}});
}

struct ShapeWriter {
    XmlWriter& xml;

    void operator()(const ReferenceLine::Line& /*line*/) const { xml.add(u"line"); }
    void operator()(const ReferenceLine::Arc& arc) const
    {
        // Readers divide by it.
        if (arc.curvature == 0.0)
            xml.add(u"line");
        else
            xml.add(u"arc", {{"curvature", arc.curvature}});
    }
    void operator()(const ReferenceLine::Spiral& spiral) const
    {
        if (spiral.from == spiral.to)
            (*this)(ReferenceLine::Arc{spiral.from});
        else
            xml.add(u"spiral", {{"curvStart", spiral.from}, {"curvEnd", spiral.to}});
    }
    void operator()(const ReferenceLine::Polynomial& cubic) const
    {
        xml.add(u"poly3", {{"a", cubic.left.a}, {"b", cubic.left.b}, {"c", cubic.left.c}, {"d", cubic.left.d}});
    }
    void operator()(const ReferenceLine::Parametric& curve) const
    {
        const auto& [u, v] = curve;
        xml.add(u"paramPoly3", {{"aU", u.a},
                                {"bU", u.b},
                                {"cU", u.c},
                                {"dU", u.d},
                                {"aV", v.a},
                                {"bV", v.b},
                                {"cV", v.c},
                                {"dV", v.d},
                                {"pRange", "normalized"}});
    }
};

void writeSpeed(XmlWriter& xml, double limit, std::optional<double> start = {})
{
    xml.add(u"speed", {{"sOffset", start}, {"max", roundTo(fromSi(limit, Unit::KmPerHour), 1e-4)}, {"unit", "km/h"}});
}

void writeMarks(XmlWriter& xml, const Road& road, std::vector<Mark> marks, Marking marking, bool isDouble = false)
{
    if (!road.isSurveyed && marking != Marking::None) {
        const char* solid = isDouble ? "solid solid" : "solid";
        marks.push_back({.kind = marking == Marking::Solid ? solid : "broken",
                         .width = lineWidth,
                         .laneChange = marking == Marking::Solid ? "none" : "both"});
    }
    if (marks.empty() || marks.front().s > 0.0)
        marks.insert(marks.begin(), {.kind = "none"});
    for (const Mark& mark : marks)
        xml.add(u"roadMark", {{"sOffset", mark.s},
                              {"type", mark.kind},
                              {"weight", mark.isBold ? "bold" : "standard"},
                              {"color", mark.colour},
                              {"width", mark.width},
                              {"height", mark.height},
                              {"laneChange", unlessEmpty(mark.laneChange)}});
}

/// The section that one meets at an end; null at a junction or an open end.
const LaneSection* sectionBeyond(const Town& town, const Road& road, std::size_t section, End end)
{
    if (section != road.sectionAt(end))
        return &road.sections[end == End::Start ? section - 1 : section + 1];
    const Link& link = road.link(end);
    return link.road == none ? nullptr : &town.roads[link.road].sections[town.roads[link.road].sectionAt(link.end)];
}

void writeLaneLinks(XmlWriter& xml, const Town& town, const Road& road, std::size_t section, const Lane& lane)
{
    const auto element = xml.open(u"link");
    for (const End end : {End::Start, End::Finish}) {
        const int other = lane.links.at(std::size_t(end));
        if (const LaneSection* beyond = sectionBeyond(town, road, section, end); beyond && beyond->find(other))
            xml.add(linkName(end), {{"id", other}});
    }
}

void writeLane(XmlWriter& xml, const Town& town, const Road& road, std::size_t section, const Lane& lane)
{
    const QString drawnKind = lane.use == Lane::Use::Pavement ? "sidewalk" : "driving";
    const auto element = xml.open(
        u"lane", {{"id", lane.id}, {"type", lane.kind.isEmpty() ? drawnKind : lane.kind}, {"level", lane.isLevel}});
    writeLaneLinks(xml, town, road, section, lane);
    writeProfile(xml, u"width", lane.width, "sOffset");
    writeMarks(xml, road, lane.marks, lane.marking);
    // Some readers look for the limit only here.
    if (lane.speedLimit > 0.0 || (lane.use == Lane::Use::Driving && road.reaches.size() < 2))
        writeSpeed(xml, road.limitOf(lane, 0.0), 0.0);
    if (lane.height != 0.0)
        xml.add(u"height", {{"sOffset", 0}, {"inner", lane.height}, {"outer", lane.height}});
}

void writeSection(XmlWriter& xml, const Town& town, const Road& road, std::size_t index)
{
    const LaneSection& section = road.sections[index];
    const auto writeSide = [&](QStringView name, int sign) {
        if (std::ranges::none_of(section.lanes, [&](const Lane& lane) { return lane.id * sign > 0; }))
            return;
        const auto side = xml.open(name);
        for (auto lane = section.lanes.rbegin(); lane != section.lanes.rend(); ++lane) {
            if (lane->id * sign > 0)
                writeLane(xml, town, road, index, *lane);
        }
    };
    const auto writeCentre = [&] {
        const auto centre = xml.open(u"center/lane", {{"id", 0}, {"type", "none"}, {"level", false}});
        writeMarks(xml, road, section.centreMarks, section.centre, section.hasDoubleCentre());
    };
    const auto element = xml.open(u"laneSection", {{"s", section.s}});
    writeSide(u"left", 1);
    writeCentre();
    writeSide(u"right", -1);
}

void writeLinks(XmlWriter& xml, const Town& town, const Road& road)
{
    const auto element = xml.open(u"link");
    for (const End end : {End::Start, End::Finish}) {
        // Where one-way streets only begin or only end, nothing is connected.
        if (const Link& link = road.link(end);
            link.junction != none && !town.junctions[link.junction].connections.empty())
            xml.add(linkName(end), {{"elementType", "junction"}, {"elementId", town.junctions[link.junction].number}});
        else if (link.road != none)
            xml.add(linkName(end), {{"elementType", "road"},
                                    {"elementId", town.roads[link.road].number},
                                    {"contactPoint", link.end == End::Start ? "start" : "end"}});
    }
}

void writePlan(XmlWriter& xml, const Road& road, const Coordinates& coordinates)
{
    const auto element = xml.open(u"planView");
    for (const ReferenceLine::Segment& segment : road.line.segments()) {
        const Stance start = coordinates.of(segment.start);
        const auto geometry = xml.open(u"geometry", {{"s", segment.s},
                                                     {"x", start.xy.x},
                                                     {"y", start.xy.y},
                                                     {"hdg", headingOf(start)},
                                                     {"length", segment.length}});
        std::visit(ShapeWriter{xml}, segment.shape);
    }
}

Vec3 laneMiddleAt(const Road& road, End end, int lane)
{
    const Range edges = road.edgesOf(road.sectionAt(end), lane, road.sAt(end));
    const MapPoint point = road.pointAt(road.sAt(end), (edges.low + edges.high) / 2.0);
    return {point.xy, point.height};
}

} // namespace

void writeRoadBody(XmlWriter& xml, const Town& town, const Road& road, const Coordinates& coordinates)
{
    writeLinks(xml, town, road);
    for (const Reach& reach : road.reaches.empty() ? std::vector{Reach{0.0, "town", road.speedLimit}} : road.reaches) {
        const auto element = xml.open(u"type", {{"s", reach.s}, {"type", reach.kind}});
        writeSpeed(xml, reach.speedLimit);
    }
    writePlan(xml, road, coordinates);
    const auto writeWithin = [&](QStringView parent, QStringView name, const Profile& profile, double lift) {
        const auto element = xml.open(parent);
        writeProfile(xml, name, profile, "s", lift);
    };
    writeWithin(u"elevationProfile", u"elevation", road.elevation, coordinates.offset.z);
    if (!road.banking.pieces.empty())
        writeWithin(u"lateralProfile", u"superelevation", road.banking, 0.0);
    const auto lanes = xml.open(u"lanes");
    writeProfile(xml, u"laneOffset", road.laneOffset);
    for (std::size_t i = 0; i < road.sections.size(); ++i)
        writeSection(xml, town, road, i);
}

std::vector<LaneGap> laneGapsIn(const Town& town)
{
    constexpr double tolerance = 0.05;
    std::vector<LaneGap> gaps;
    for (const Road& road : town.roads) {
        LaneGap widest{&road};
        for (const End end : {End::Start, End::Finish}) {
            const LaneSection* beyond = sectionBeyond(town, road, road.sectionAt(end), end);
            for (const Lane& lane : road.sections[road.sectionAt(end)].lanes) {
                const int other = lane.links.at(std::size_t(end));
                if (lane.use != Lane::Use::Driving || !beyond || !beyond->find(other))
                    continue;
                const Vec3 own = laneMiddleAt(road, end, lane.id);
                if (const double width =
                        glm::distance(own, laneMiddleAt(town.roads[road.link(end).road], road.link(end).end, other));
                    width > widest.width)
                    widest = {&road, Vec2(own), width};
            }
        }
        if (widest.width > tolerance)
            gaps.push_back(widest);
    }
    return gaps;
}

} // namespace ww::road
