#include "road/layout/Survey.h"

#include "core/Hash.h"
#include "road/layout/Street.h"

namespace ww::road {
namespace {

Cubic cubicOf(const Object& record, const std::array<Field<double>, 4>& terms)
{
    return {record.get(terms[0]), record.get(terms[1]), record.get(terms[2]), record.get(terms[3])};
}

Profile profileOf(const Objects& records)
{
    const CubicType& type = surveyTypes().cubic;
    Profile profile;
    for (const Object& record : records)
        profile.pieces.emplace_back(record.get(type.s), cubicOf(record, type.terms));
    std::ranges::stable_sort(profile.pieces, {}, &std::pair<double, Cubic>::first);
    return profile;
}

ReferenceLine::Shape shapeOf(const Object& piece)
{
    const PieceType& type = surveyTypes().piece;
    switch (piece.get(type.shape)) {
    case PieceType::Shape::Arc:
        return ReferenceLine::Arc{piece.get(type.curvature)};
    case PieceType::Shape::Spiral:
        return ReferenceLine::Spiral{piece.get(type.curvature), piece.get(type.endCurvature)};
    case PieceType::Shape::Polynomial:
        return ReferenceLine::Polynomial{cubicOf(piece, type.left)};
    case PieceType::Shape::Parametric:
        return ReferenceLine::Parametric{cubicOf(piece, type.ahead), cubicOf(piece, type.left)};
    default:
        return ReferenceLine::Line{};
    }
}

ReferenceLine lineOf(const Objects& pieces)
{
    const PieceType& type = surveyTypes().piece;
    ReferenceLine line;
    for (const Object& piece : pieces)
        line.add({{piece.get(type.x), piece.get(type.y)}, turnedClockwise({1.0, 0.0}, -piece.get(type.heading))},
                 std::min(piece.get(type.length), Path::maxLength), shapeOf(piece));
    return line;
}

Lane::Use useOf(const QString& kind)
{
    static const QStringList driven{"driving",        "entry",    "exit",    "onRamp",       "offRamp",
                                    "connectingRamp", "mwyEntry", "mwyExit", "bidirectional"};
    if (driven.contains(kind))
        return Lane::Use::Driving;
    if (kind == "sidewalk" || kind == "curb")
        return Lane::Use::Pavement;
    return kind == "median" || kind == "border" || kind == "none" ? Lane::Use::Other : Lane::Use::Shoulder;
}

void addLanes(Road& road, const Object& street)
{
    const LaneType& type = surveyTypes().lane;
    std::map<double, std::map<int, Lane>> sections;
    for (const Object& record : street.get(types().street.laneList)) {
        Lane lane{.id = record.get(type.lane),
                  .use = useOf(record.get(type.kind)),
                  .height = record.get(type.height),
                  .links = {record.get(type.links[0]), record.get(type.links[1])},
                  .kind = record.get(type.kind),
                  .speedLimit = toSi(record.get(type.speedLimit).value_or(0.0), Unit::KmPerHour),
                  .isLevel = record.get(type.isLevel)};
        if (const std::optional<double> width = record.get(type.width))
            lane.width = Profile::constant(*width);
        if (lane.id != 0 && (record.get(type.s) < road.length() || record.get(type.s) == 0.0))
            sections[record.get(type.s)].try_emplace(lane.id, std::move(lane));
    }
    for (auto& [s, lanes] : sections) {
        LaneSection& section = road.sections.emplace_back(LaneSection{road.sections.empty() ? 0.0 : s});
        for (auto& [id, lane] : lanes)
            section.lanes.push_back(std::move(lane));
    }
    if (road.sections.empty())
        road.sections.emplace_back();
}

void addWidths(Road& road, const Object& street)
{
    const CubicType& type = surveyTypes().cubic;
    std::map<std::pair<std::size_t, int>, Objects> byLane;
    for (const Object& record : street.get(types().street.widths))
        byLane[{road.sectionOf(record.get(type.s)), record.get(type.lane)}] << record;
    for (std::size_t i = 0; i < road.sections.size(); ++i) {
        for (Lane& lane : road.sections[i].lanes) {
            if (!lane.width.pieces.empty())
                continue;
            lane.width = profileOf(byLane[{i, lane.id}]);
            for (auto& [s, cubic] : lane.width.pieces)
                s -= road.sections[i].s;
        }
    }
}

void addMarks(Road& road, const Object& street)
{
    const MarkType& type = surveyTypes().mark;
    Objects records = street.get(types().street.marks);
    std::ranges::stable_sort(records, {}, [&](const Object& record) { return record.get(type.s); });
    for (const Object& record : std::as_const(records)) {
        LaneSection& section = road.sections[road.sectionOf(record.get(type.s))];
        const auto lane = std::ranges::find(section.lanes, record.get(type.lane), &Lane::id);
        const bool isCentre = record.get(type.lane) == 0;
        if (!isCentre && lane == section.lanes.end())
            continue;
        const Mark& mark =
            (isCentre ? section.centreMarks : lane->marks)
                .emplace_back(Mark{record.get(type.s) - section.s, record.get(type.kind), record.get(type.colour),
                                   record.get(type.width), record.get(type.height), record.get(type.isBold),
                                   record.get(type.laneChange)});
        Marking& rule = isCentre ? section.centre : lane->marking;
        rule = std::max(rule, mark.marking());
    }
}

} // namespace

Survey::Survey(const Object& street) : curve(street)
{
    const StreetType& type = types().street;
    const ReachType& reach = surveyTypes().reach;
    road = {.streetId = street.id(),
            .name = street.title(),
            .traffic = street.get(type.keepsTo),
            .speedLimit = speedLimitOf(street),
            .line = lineOf(street.get(type.pieces)),
            .elevation = profileOf(street.get(type.elevation)),
            .banking = profileOf(street.get(type.banking)),
            .laneOffset = profileOf(street.get(type.laneOffset)),
            .isSurveyed = true};
    middle = street.get(type.middle);
    isUnmoved = road.length() > 0.0 && street.get(type.fingerprint) == fingerprintOf(curve);
    hasOwnHeights = !street.get(type.grades).isEmpty()
                    || std::ranges::any_of(curve.knots(), [](const Knot& knot) { return knot.height.has_value(); });
    if (road.length() == 0.0)
        road.line.add({}, std::max(curve.length(), 0.01), ReferenceLine::Line{});
    addLanes(road, street);
    addWidths(road, street);
    addMarks(road, street);
    road.reaches.push_back({0.0, roadKindOf(street.get(type.kind)), road.speedLimit});
    for (const Object& record : street.get(type.reaches)) {
        const std::optional<double> own = record.get(reach.speedLimit);
        road.reaches.push_back(
            {record.get(reach.s), record.get(reach.kind), own ? toSi(*own, Unit::KmPerHour) : road.speedLimit});
    }
    std::ranges::stable_sort(road.reaches, {}, &Reach::s);
    if (road.reaches.size() > 1 && road.reaches[1].s == 0.0)
        road.reaches.erase(road.reaches.begin());
}

double Survey::sAt(double distance) const
{
    const double even = road.length() * std::clamp(distance / std::max(curve.length(), 1e-9), 0.0, 1.0);
    return isUnmoved && even > 0.0 && even < road.length() ? road.line.nearest(curve.position(distance), even) : even;
}

double Survey::heightAt(double distance) const
{
    const double s = sAt(distance);
    const Range edges = road.edges(road.sectionOf(s), s, false);
    const double rise = std::sin(road.banking.at(s));
    return std::clamp(road.elevation.at(s) + std::min(edges.low * rise, edges.high * rise), -12e3, 12e3)
           + Street::depth;
}

double Survey::halfWidth() const
{
    double widest = 1.0;
    for (std::size_t i = 0; i < road.sections.size(); ++i) {
        for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
            const Range edges = road.edges(i, glm::mix(road.extentOf(i).low, road.extentOf(i).high, share), true);
            widest = std::max({widest, middle - edges.low, edges.high - middle});
        }
    }
    return std::min(widest, 100.0);
}

Road Survey::roadOver(Range part, const Path& path) const
{
    constexpr double longestSegment = 6.0;
    Road own = road;
    if (!isUnmoved || part.low > 0.0 || part.high < curve.length()) {
        const int steps = 2 + static_cast<int>((part.high - part.low) / longestSegment);
        std::vector<Stance> stances(steps + 1);
        for (int i = 0; i <= steps; ++i) {
            const double distance = glm::mix(part.low, part.high, double(i) / steps);
            stances[i] = Stance{curve.position(distance), curve.direction(distance)}.aside(-middle);
        }
        ReferenceLine line = ReferenceLine::smooth(stances);
        if (line.length() == 0.0)
            line.add(stances.front(), 2e-3, ReferenceLine::Line{});
        own = road.stretched({sAt(part.low), sAt(part.high)}, std::move(line));
    }
    for (const End end : {End::Start, End::Finish}) {
        const bool isCut = end == End::Start ? part.low > 0.0 : part.high < curve.length();
        for (Lane& lane : isCut ? std::span(own.sections[own.sectionAt(end)].lanes) : std::span<Lane>())
            lane.links.at(std::size_t(end)) = 0;
    }
    if (hasOwnHeights)
        own.elevation = Profile::following(
            [&, given = own.elevation](double s) {
                const double distance = glm::mix(part.low, part.high, s / own.length());
                return given.at(s) + path.profile().height(distance) - heightAt(distance);
            },
            own.length());
    return own;
}

QString fingerprintOf(const Curve& curve)
{
    Hash hash;
    for (const Knot& knot : curve.knots()) {
        for (const Vec2& part : {knot.position, knot.in, knot.out})
            hash << std::llround(part.x * 1e3 + 0.137) << std::llround(part.y * 1e3 + 0.137);
    }
    return QString::number(hash.value() >> 24U, 36);
}

std::vector<std::pair<int, int>> lanePairsOf(const QString& text)
{
    std::vector<std::pair<int, int>> pairs;
    for (const QString& pair : text.split(' ', Qt::SkipEmptyParts))
        pairs.emplace_back(pair.section(':', 0, 0).toInt(), pair.section(':', 1).toInt());
    return pairs;
}

} // namespace ww::road
