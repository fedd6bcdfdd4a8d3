#include "road/opendrive/SurveyedStreet.h"

#include "path/PathEdits.h"
#include "road/layout/Street.h"

namespace ww::road {
namespace {

void setCubic(Object& record, const std::array<Field<double>, 4>& terms, const Cubic& cubic)
{
    record.set(terms[0], cubic.a).set(terms[1], cubic.b).set(terms[2], cubic.c).set(terms[3], cubic.d);
}

bool isConstant(const Profile& profile)
{
    return std::ranges::all_of(profile.pieces, [&](const auto& piece) {
        return piece.second.a == profile.at(0.0) && piece.second.b == 0.0 && piece.second.c == 0.0
               && piece.second.d == 0.0;
    });
}

void addCubics(Objects& records, const Profile& profile, Range extent = {0.0, infinity}, int lane = 0)
{
    const CubicType& type = surveyTypes().cubic;
    const Profile within =
        isConstant(profile) ? Profile::constant(profile.at(0.0)) : profile.over(0.0, extent.high - extent.low, 1.0);
    for (const auto& [s, cubic] : isConstant(within) && within.at(0.0) == 0.0 ? Profile().pieces : within.pieces)
        setCubic(records.emplace_back(nextIn(records, type).set(type.s, extent.low + s).set(type.lane, lane)),
                 type.terms, cubic);
}

Objects piecesOf(const ReferenceLine& line)
{
    const PieceType& type = surveyTypes().piece;
    Objects pieces;
    for (const auto& [s, start, length, shape] : line.segments()) {
        Object& piece = pieces.emplace_back(nextIn(pieces, type));
        piece.set(type.shape, PieceType::Shape(shape.index())).set(type.x, start.xy.x).set(type.y, start.xy.y);
        piece.set(type.heading, angleBetween({1.0, 0.0}, start.direction)).set(type.length, length);
        if (const auto* arc = std::get_if<ReferenceLine::Arc>(&shape))
            piece.set(type.curvature, arc->curvature);
        if (const auto* spiral = std::get_if<ReferenceLine::Spiral>(&shape))
            piece.set(type.curvature, spiral->from).set(type.endCurvature, spiral->to);
        if (const auto* cubic = std::get_if<ReferenceLine::Polynomial>(&shape))
            setCubic(piece, type.left, cubic->left);
        if (const auto* curve = std::get_if<ReferenceLine::Parametric>(&shape)) {
            setCubic(piece, type.ahead, curve->ahead);
            setCubic(piece, type.left, curve->left);
        }
    }
    return pieces;
}

void addMarkRecords(Objects& records, std::span<const Mark> marks, Range extent, int lane)
{
    const MarkType& type = surveyTypes().mark;
    const auto first = std::ranges::find_if(marks, [](const Mark& mark) { return mark.kind != "none"; });
    for (const Mark& mark : std::span(first, marks.end())) {
        if (extent.low + mark.s < extent.high)
            records << nextIn(records, type)
                           .set(type.s, extent.low + mark.s)
                           .set(type.lane, lane)
                           .set(type.kind, mark.kind)
                           .set(type.colour, mark.colour)
                           .set(type.width, mark.width)
                           .set(type.height, mark.height)
                           .set(type.isBold, mark.isBold)
                           .set(type.laneChange, mark.laneChange);
    }
}

double kmPerHourOf(double speed)
{
    return roundTo(fromSi(speed, Unit::KmPerHour), 1e-4);
}

void setLanes(Object& street, const Road& road)
{
    const LaneType& type = surveyTypes().lane;
    Objects lanes;
    Objects widths;
    Objects marks;
    for (std::size_t i = 0; i < road.sections.size(); ++i) {
        const Range extent = road.extentOf(i);
        addMarkRecords(marks, road.sections[i].centreMarks, extent, 0);
        for (const Lane& lane : road.sections[i].lanes) {
            Object& record = lanes.emplace_back(nextIn(lanes, type));
            record.set(type.s, extent.low)
                .set(type.lane, lane.id)
                .set(type.kind, lane.kind)
                .set(type.height, lane.height);
            record.set(type.isLevel, lane.isLevel).set(type.links[0], lane.links[0]).set(type.links[1], lane.links[1]);
            if (lane.speedLimit > 0.0
                && (road.reaches.size() > 1 || std::abs(lane.speedLimit - speedLimitOf(street)) > 0.01))
                record.set(type.speedLimit, kmPerHourOf(lane.speedLimit));
            if (isConstant(lane.width))
                record.set(type.width, lane.width.at(0.0));
            else
                addCubics(widths, lane.width, extent, lane.id);
            addMarkRecords(marks, lane.marks, extent, lane.id);
        }
    }
    street.set(types().street.laneList, lanes).set(types().street.widths, widths).set(types().street.marks, marks);
}

StreetClass classOf(const Road& road)
{
    static const QHash<QString, StreetClass> others{{"townExpressway", StreetClass::Main},
                                                    {"lowSpeed", StreetClass::Residential},
                                                    {"townPlayStreet", StreetClass::Service},
                                                    {"pedestrian", StreetClass::Service},
                                                    {"bicycle", StreetClass::Service}};
    const QString kind = road.reaches.empty() ? QString() : road.reaches.front().kind;
    for (int each = 0; each <= int(StreetClass::Service); ++each) {
        if (roadKindOf(StreetClass(each)) == kind)
            return StreetClass(each);
    }
    const bool isOpenRoad = kind.isEmpty() && road.length() > 300.0
                            && std::ranges::count(road.sections.front().lanes, "sidewalk", &Lane::kind) == 0;
    return others.value(kind, isOpenRoad ? StreetClass::Rural : StreetClass::Collector);
}

void setLimits(Object& street, const Road& road)
{
    const StreetType& type = types().street;
    const ReachType& reachType = surveyTypes().reach;
    double limit = road.reaches.empty() ? 0.0 : road.reaches.front().speedLimit;
    for (const Lane& lane : limit > 0.0 ? std::span<const Lane>() : road.sections.front().lanes)
        limit = std::max(limit, lane.kind == "driving" ? lane.speedLimit : 0.0);
    street.set(type.kind, classOf(road));
    if (limit > 0.0)
        street.set(type.speedLimit, kmPerHourOf(limit));
    Objects reaches;
    for (const Reach& reach : road.reaches) {
        const bool hasOwnLimit = reach.speedLimit > 0.0 && std::abs(reach.speedLimit - speedLimitOf(street)) > 0.01;
        if (hasOwnLimit || !reaches.isEmpty() || reach.kind != roadKindOf(street.get(type.kind)))
            reaches << nextIn(reaches, reachType)
                           .set(reachType.s, reach.s)
                           .set(reachType.kind, reach.kind)
                           .set(reachType.speedLimit,
                                hasOwnLimit ? std::optional(kmPerHourOf(reach.speedLimit)) : std::nullopt);
    }
    street.set(type.reaches, reaches);
}

/// The mean t of the middle of its driving lanes, or else of all.
double middleOf(const Road& road)
{
    constexpr int samples = 5;
    double sum = 0.0;
    for (int i = 0; i < samples; ++i) {
        const double s = road.length() * (i + 0.5) / samples;
        const std::size_t section = road.sectionOf(s);
        Range driven{infinity, -infinity};
        for (const Lane& lane : road.sections[section].lanes) {
            if (const Range own = road.edgesOf(section, lane.id, s); lane.kind == "driving")
                driven = {std::min(driven.low, own.low), std::max(driven.high, own.high)};
        }
        const Range edges = driven.low <= driven.high ? driven : road.edges(section, s, true);
        sum += (edges.low + edges.high) / 2.0;
    }
    return roundTo(std::clamp(sum / samples, -100.0, 100.0), 0.01);
}

/// That with which a Bézier follows an arc best.
double handleBetween(const Stance& from, const Stance& to)
{
    return glm::distance(from.xy, to.xy) * 2.0
           / (3.0 * (1.0 + std::cos(angleBetween(from.direction, to.direction) / 2.0)));
}

bool oneCurveFits(const ReferenceLine& line, double middle, Range part)
{
    constexpr double tolerance = 0.015;
    const Stance from = line.at(part.low).aside(middle);
    const Stance to = line.at(part.high).aside(middle);
    if (glm::dot(from.direction, to.direction) < 0.0 || glm::distance(from.xy, to.xy) < 0.3 * (part.high - part.low))
        return false;
    const double pace = 3.0 * handleBetween(from, to);
    const Cubic x = Cubic::between(from.xy.x, pace * from.direction.x, to.xy.x, pace * to.direction.x, 1.0);
    const Cubic y = Cubic::between(from.xy.y, pace * from.direction.y, to.xy.y, pace * to.direction.y, 1.0);
    const int steps = 6 + static_cast<int>((part.high - part.low) / 5.0);
    for (int i = 1; i < steps; ++i) {
        const double share = double(i) / steps;
        const Vec2 xy(x.at(share), y.at(share));
        if (!(glm::distance(line.at(line.nearest(xy, glm::mix(part.low, part.high, share))).aside(middle).xy, xy)
              < tolerance))
            return false;
    }
    return true;
}

/// Adds the s of the points after `part.low`. It prefers to put them where the file's pieces meet.
void addStations(const ReferenceLine& line, double middle, Range part, std::vector<double>& stations, int depth = 0)
{
    const double length = part.high - part.low;
    if (length < 1.0 || depth > 13 || oneCurveFits(line, middle, part)) {
        stations.push_back(part.high);
        return;
    }
    const double half = part.low + length / 2.0;
    const double joint =
        std::ranges::min(line.segments(), {}, [&](const auto& each) { return std::abs(each.s - half); }).s;
    const double cut = std::abs(joint - half) < 0.5 * length - 0.4 && depth < 8 ? joint : half;
    addStations(line, middle, {part.low, cut}, stations, depth + 1);
    addStations(line, middle, {cut, part.high}, stations, depth + 1);
}

} // namespace

Object nextIn(const Objects& list, const ObjectType& type)
{
    return {type, QString("%1_%2").arg(type.key().front()).arg(list.size() + 1)};
}

SurveyedStreet::SurveyedStreet(const Document& document, Road ofRoad)
    : road(std::move(ofRoad))
    , object(document.create(types().street,
                             road.name.trimmed().isEmpty() ? Tr::tr("Road %1").arg(road.number) : road.name))
    , m_middle(middleOf(road))
{
    const StreetType& type = types().street;
    object.set(type.fileId, road.number).set(type.keepsTo, road.traffic).set(type.pieces, piecesOf(road.line));
    for (const auto& [field, profile] : {std::pair(type.elevation, &road.elevation),
                                         {type.banking, &road.banking},
                                         {type.laneOffset, &road.laneOffset}}) {
        Objects records;
        addCubics(records, *profile);
        object.set(field, records);
    }
    setLimits(object, road);
    setLanes(object, road);
    fitPoints();
    object.set(type.isOneWay, !Survey(object).road.leadsTo(End::Start));
}

void SurveyedStreet::fitPoints()
{
    const PointType& type = pointType();
    m_stations = {0.0};
    addStations(road.line, m_middle, {0.0, road.length()}, m_stations);
    const auto stanceAt = [&](std::size_t i) {
        return road.line.at(m_stations[std::min(i, m_stations.size() - 1)]).aside(m_middle);
    };
    const auto rounded = [](double value) { return std::isfinite(value) ? roundTo(value, 1e-4) : 0.0; };
    Objects points;
    for (std::size_t i = 0; i < m_stations.size(); ++i) {
        const Stance own = stanceAt(i);
        const Vec2 in = -own.direction * handleBetween(stanceAt(std::max<std::size_t>(i, 1) - 1), own);
        const Vec2 out = own.direction * handleBetween(own, stanceAt(i + 1));
        points << nextIn(points, type)
                      .set(type.x, rounded(own.xy.x))
                      .set(type.y, rounded(own.xy.y))
                      .set(type.handles, Handles::Aligned)
                      .set(type.inX, rounded(in.x))
                      .set(type.inY, rounded(in.y))
                      .set(type.outX, rounded(out.x))
                      .set(type.outY, rounded(out.y));
    }
    object.set(types().street.points, points).set(types().street.middle, m_middle);
    object.set(types().street.fingerprint, fingerprintOf(Curve(object)));
}

Anchor SurveyedStreet::anchorAt(double s) const
{
    const Curve curve(object);
    const auto next = std::upper_bound(m_stations.begin() + 1, m_stations.end() - 1, s) - m_stations.begin();
    const Range window{curve.knots()[next - 1].distance + 1e-6, curve.knots()[next].distance - 1e-6};
    return curve.anchorAt(curve.nearest(road.line.at(s).aside(m_middle).xy, window), 0.001);
}

} // namespace ww::road
