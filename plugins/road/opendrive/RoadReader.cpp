#include "road/opendrive/RoadReader.h"

#include "path/Path.h"

namespace ww::road {
namespace {

constexpr double shortestSection = 1e-6;

Cubic readCubic(const Element& element, const QByteArray& suffix = {}, double range = 1.0)
{
    const auto term = [&](const char* letter) { return element.number(QByteArray(letter + suffix).constData()); };
    return Cubic{term("a"), term("b"), term("c"), term("d")}.from(0.0, 1.0 / range);
}

Profile readProfile(const Element& parent, const char* name, const char* start = "s")
{
    Profile profile;
    for (const Element& each : parent.children(name))
        profile.pieces.emplace_back(std::max(each.number(start), 0.0), readCubic(each));
    std::ranges::stable_sort(profile.pieces, {}, &std::pair<double, Cubic>::first);
    return profile;
}

/// `first` + `factor` × `second`.
Profile sumOf(const Profile& first, double factor, const Profile& second)
{
    std::map<double, Cubic> sums{{0.0, {}}};
    for (const Profile* each : {&first, &second}) {
        for (const auto& [s, cubic] : each->pieces)
            sums[s];
    }
    for (auto& [s, sum] : sums) {
        for (const auto& [each, weight] : {std::pair(&first, 1.0), std::pair(&second, factor)}) {
            const Profile rest = each->over(s, s + 1e-9, 1.0);
            const Cubic own = rest.pieces.empty() ? Cubic() : rest.pieces.front().second;
            sum = {sum.a + weight * own.a, sum.b + weight * own.b, sum.c + weight * own.c, sum.d + weight * own.d};
        }
    }
    return {{sums.begin(), sums.end()}};
}

ReferenceLine::Shape readShape(const Element& geometry, double length)
{
    if (const Element arc = geometry.child("arc"))
        return ReferenceLine::Arc{arc.required("curvature")};
    if (const Element spiral = geometry.child("spiral"))
        return ReferenceLine::Spiral{spiral.required("curvStart"), spiral.required("curvEnd")};
    if (const Element cubic = geometry.child("poly3"))
        return ReferenceLine::Polynomial{readCubic(cubic)};
    if (const Element curve = geometry.child("paramPoly3")) {
        const bool isByLength = curve.oneOf("pRange", {"arcLength", "normalized"}) == "arcLength";
        const double range = isByLength && length > 0.0 ? length : 1.0;
        return ReferenceLine::Parametric{readCubic(curve, "U", range), readCubic(curve, "V", range)};
    }
    if (!geometry.child("line"))
        geometry.fail(Tr::tr("This <geometry> has no shape."),
                      Tr::tr("Give it a line, an arc, a spiral, a poly3 or a paramPoly3."));
    return ReferenceLine::Line{};
}

ReferenceLine readLine(const Element& road)
{
    std::vector<ReferenceLine::Segment> segments;
    for (const Element& each : road.child("planView").children("geometry")) {
        const double length = each.required("length");
        segments.push_back(
            {each.number("s"),
             {{each.required("x"), each.required("y")}, turnedClockwise({1.0, 0.0}, -each.required("hdg"))},
             length,
             readShape(each, length)});
    }
    std::ranges::stable_sort(segments, {}, &ReferenceLine::Segment::s);
    ReferenceLine line;
    for (const ReferenceLine::Segment& segment : segments)
        line.add(segment.start, segment.length, segment.shape);
    if (segments.empty())
        road.fail(Tr::tr("This road has no reference line."),
                  Tr::tr("Give its <planView> a <geometry>, or remove it."));
    else if (line.length() > Path::maxLength)
        road.fail(Tr::tr("This road is longer than the limit of %1 km.").arg(Path::maxLength / 1000.0),
                  Tr::tr("Check its lengths."));
    // It may still link two others.
    if (line.length() == 0.0)
        line.add(segments.empty() ? Stance() : segments.front().start, 2e-3, ReferenceLine::Line{});
    return line;
}

double readSpeed(const Element& speed)
{
    static const QHash<QString, double> inSi{{"km/h", 1.0 / 3.6}, {"mph", 0.44704}};
    const double factor = inSi.value(speed.oneOf("unit", {"m/s", "km/h", "mph"}), 1.0);
    std::ignore = speed.oneOf("max", {"undefined"});
    return std::max(speed.maybe("max").value_or(0.0), 0.0) * factor;
}

std::vector<Mark> readMarks(const Element& lane)
{
    std::vector<Mark> marks;
    for (const Element& each : lane.children("roadMark")) {
        const auto size = [&](const char* name) {
            const std::optional<double> value = each.maybe(name);
            return value > 0.0 ? value : std::nullopt;
        };
        const QString kind = each.keyAmong("type", markKinds());
        const QString colour = each.keyAmong("color", markColours());
        std::ignore = each.oneOf("material", {"standard"});
        marks.push_back({std::max(each.number("sOffset"), 0.0), kind.isEmpty() ? "none" : kind,
                         colour.isEmpty() ? "standard" : colour, size("width"), size("height"),
                         each.oneOf("weight", {"standard", "bold"}) == "bold",
                         each.oneOf("laneChange", {"increase", "decrease", "both", "none"})});
    }
    std::ranges::stable_sort(marks, {}, &Mark::s);
    return marks;
}

Lane readLane(const Element& element)
{
    const QString kind = element.keyAmong("type", laneKinds());
    Lane lane{.id = laneIdOf(element, "id"),
              .width = readProfile(element, "width", "sOffset"),
              .kind = kind,
              .marks = readMarks(element),
              .isLevel = element.isSet("level")};
    // These are the words of 1.8.
    static const QHash<QString, QString> newer{{"walking", "sidewalk"}, {"slipLane", "driving"}, {"shared", "biking"}};
    if (kind.isEmpty())
        lane.kind = newer.value(element.oneOf("type", newer.keys()), "none");
    std::ignore = element.oneOf("direction", {"standard"});
    const Element link = element.child("link");
    for (const End end : {End::Start, End::Finish}) {
        if (const Element other = link.child(end == End::Start ? "predecessor" : "successor"))
            lane.links.at(std::size_t(end)) = laneIdOf(other, "id");
    }
    const Element speed = element.child("speed");
    lane.speedLimit = readSpeed(speed);
    const Element height = element.child("height");
    lane.height = height.maybe("outer").value_or(0.0);
    if (height.peek("inner").toDouble() == lane.height)
        height.ignore({"inner"});
    for (const Element& first : {speed, height}) {
        if (first.peek("sOffset").toDouble() == 0.0)
            first.ignore({"sOffset"});
    }
    return lane;
}

/// A lane may give the t of its outer border instead of a width.
void addSide(LaneSection& section, const Element& side, const Profile& laneOffset)
{
    std::map<int, std::pair<Lane, Profile>> outwards;
    for (const Element& each : side.children("lane")) {
        Lane lane = readLane(each);
        const Profile border = lane.width.pieces.empty() ? readProfile(each, "border", "sOffset") : Profile();
        if (const int id = lane.id;
            id == 0 || section.find(id) || !outwards.try_emplace(std::abs(id), std::move(lane), border).second)
            each.leaveOut(Tr::tr("another has its id"));
    }
    const bool hasBorders =
        std::ranges::any_of(outwards, [](const auto& each) { return !each.second.second.pieces.empty(); });
    Profile edge = hasBorders ? laneOffset.over(section.s, infinity, 1.0) : Profile();
    for (auto& [number, entry] : outwards) {
        auto& [lane, border] = entry;
        const double sign = lane.id > 0 ? 1.0 : -1.0;
        if (!border.pieces.empty())
            lane.width = sumOf({}, sign, sumOf(border, -1.0, edge));
        if (hasBorders)
            edge = sumOf(edge, sign, lane.width);
        section.lanes.push_back(std::move(lane));
    }
}

/// For a section that changes one side only.
void carryOtherSide(LaneSection& before, LaneSection& section)
{
    const double length = section.s - before.s;
    const std::vector<Lane> given = section.lanes;
    for (Lane& lane : before.lanes) {
        if (std::ranges::any_of(given, [&](const Lane& each) { return each.id * lane.id > 0; }))
            continue;
        Lane& same = section.lanes.emplace_back(lane);
        same.width = lane.width.over(length, infinity, 1.0);
        same.links[0] = lane.links[1] = lane.id;
        for (Mark& mark : same.marks)
            mark.s = std::max(mark.s - length, 0.0);
    }
}

/// Links the lanes of its neighbours past it.
void removeSection(std::vector<LaneSection>& sections, std::size_t index)
{
    for (const std::size_t end : {0U, 1U}) {
        const std::size_t neighbour = index + 1 - 2 * end;
        for (Lane& lane : neighbour < sections.size() ? std::span(sections[neighbour].lanes) : std::span<Lane>()) {
            const Lane* passed = sections[index].find(lane.links.at(end));
            lane.links.at(end) = passed ? passed->links.at(end) : 0;
        }
    }
    sections.erase(sections.begin() + std::ptrdiff_t(index));
}

void addSections(Road& road, const Element& lanes)
{
    std::multimap<double, Element> given;
    for (const Element& each : lanes.children("laneSection"))
        given.emplace(std::clamp(each.number("s"), 0.0, road.length()), each);
    for (const auto& [s, element] : given) {
        LaneSection section{road.sections.empty() ? 0.0 : s};
        const Element centre = element.child("center").child("lane");
        centre.ignore({"id", "type", "level"});
        section.centreMarks = readMarks(centre);
        for (const char* side : {"right", "left"})
            addSide(section, element.child(side), road.laneOffset);
        if (element.isSet("singleSide") && !road.sections.empty())
            carryOtherSide(road.sections.back(), section);
        std::ranges::sort(section.lanes, {}, &Lane::id);
        road.sections.push_back(std::move(section));
    }
    std::size_t index = 0;
    for (const auto& [s, element] : given) {
        if (const Range extent = road.extentOf(index++);
            extent.high - extent.low < shortestSection && road.sections.size() > 1) {
            removeSection(road.sections, --index);
            element.leaveOut(Tr::tr("it has no length"));
        }
    }
    if (road.sections.empty())
        road.sections.emplace_back();
}

} // namespace

Road readRoad(const Element& element)
{
    Road road{.name = element.text("name"),
              .traffic = element.oneOf("rule", {"RHT", "LHT"}) == "LHT" ? Hand::Left : Hand::Right,
              .line = readLine(element),
              .elevation = readProfile(element.child("elevationProfile"), "elevation"),
              .banking = readProfile(element.child("lateralProfile"), "superelevation"),
              .laneOffset = readProfile(element.child("lanes"), "laneOffset"),
              .number = element.text("id").trimmed()};
    element.ignore({"length"});
    addSections(road, element.child("lanes"));
    for (const Element& each : element.children("type")) {
        const QString kind = each.keyAmong("type", roadKinds());
        road.reaches.push_back(
            {std::max(each.number("s"), 0.0), kind.isEmpty() ? "unknown" : kind, readSpeed(each.child("speed"))});
    }
    std::ranges::stable_sort(road.reaches, {}, &Reach::s);
    return road;
}

double widestGapIn(const ReferenceLine& line)
{
    double widest = 0.0;
    for (const ReferenceLine::Segment& segment : std::span(line.segments()).subspan(1))
        widest = std::max(widest, glm::distance(line.at(segment.s - 1e-6).xy, segment.start.xy));
    return widest;
}

} // namespace ww::road
