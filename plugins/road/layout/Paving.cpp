#include "road/layout/Paving.h"

namespace ww::road {
namespace {

/// What an edit has not moved must come out the same, although distances along its street have changed.
MapPoint settled(const MapPoint& point)
{
    return {glm::round(point.xy * 64.0 + 0.137) / 64.0, std::round(point.height * 64.0 + 0.137) / 64.0};
}

std::vector<double> stationsOf(const Road& road)
{
    const int steps = 1 + static_cast<int>(road.length() / 4.03);
    std::vector<double> stations(steps + 1);
    for (int i = 0; i <= steps; ++i)
        stations[i] = road.length() * i / steps;
    return stations;
}

Paving pavingOf(const Road& road)
{
    constexpr double overlap = 0.2;
    const std::vector<double> stations = stationsOf(road);
    Paving paving{std::vector<Vec2>(2 * stations.size())};
    for (std::size_t i = 0; i < stations.size(); ++i) {
        const Stance stance = road.line.at(stations[i]);
        const Range edges = road.edges(road.sectionOf(stations[i]), stations[i], true);
        const double beyond = overlap * (int(i + 1 == stations.size()) - int(i == 0));
        paving.outline[i] = settled({stance.toMap({beyond, edges.low})}).xy;
        paving.outline[2 * stations.size() - 1 - i] = settled({stance.toMap({beyond, edges.high})}).xy;
    }
    return paving;
}

Paving pavingOf(const Apron& apron)
{
    Paving paving;
    for (const Kerb& kerb : apron.kerbs) {
        for (const Kerb::Point& point : kerb.points)
            paving.outline.push_back(settled(point.behind(point.pavement)).xy);
    }
    return paving;
}

QString streetsAt(const Apron& apron)
{
    QStringList ids;
    for (const Arm& arm : apron.node.arms)
        ids << arm.street->object.id();
    ids.sort();
    ids.removeDuplicates();
    return ids.join('+');
}

Verge vergeOf(const Road& road, const Street& street, Hand side)
{
    const StreetType& type = types().street;
    const bool isLeft = side == Hand::Left;
    Verge verge{.streetId = road.streetId,
                .streetName = road.name,
                .streetClass = std::get<QString>(street.object.value(type.kind.index)),
                .dressingId = street.object.get(type.dressing),
                .pavementWidth = street.cross.pavements.at(isLeft ? 1 : 0),
                .speedLimit = road.speedLimit};
    verge.isBare = road.isSurveyed && verge.pavementWidth == 0.0 && verge.dressingId.isEmpty();
    for (const double s : stationsOf(road)) {
        const Range edges = road.edges(road.sectionOf(s), s, true);
        MapPoint point = road.pointAt(s, isLeft ? edges.high - verge.pavementWidth : edges.low + verge.pavementWidth);
        point.height += verge.pavementWidth > 0.0 ? kerbHeight : 0.0;
        verge.kerb.push_back(settled(point));
    }
    if (isLeft)
        std::ranges::reverse(verge.kerb);
    return verge;
}

/// Nothing is built or planted on or under a bridge, or where it would hide a level crossing.
void addOpenParts(Land& land, const Town& town, const Street& street, const Verge& whole)
{
    Box around;
    for (const MapPoint& point : whole.kerb)
        around.include(Vec3(point.xy, 0.0));
    std::vector<std::pair<Vec2, double>> closed;
    std::ranges::copy_if(town.structures, std::back_inserter(closed), [&](const auto& each) {
        return around.grown(each.second + 4.0).touches({Vec3(each.first, 0.0), Vec3(each.first, 0.0)});
    });
    for (const Gate& gate : town.gates) {
        if (gate.kind == Gate::Kind::Railway && gate.street == &street)
            closed.emplace_back(gate.stance().xy, gate.halfLength + 8.0);
    }
    const auto isClosed = [&](const MapPoint& point) {
        return std::ranges::any_of(
            closed, [&](const auto& each) { return glm::distance(each.first, point.xy) < each.second + 4.0; });
    };
    int count = 0;
    for (auto from = whole.kerb.begin(); from != whole.kerb.end();) {
        const auto to = std::find_if(from, whole.kerb.end(), isClosed);
        if (to - from > 1) {
            Verge& part = land.verges.emplace_back(whole);
            part.kerb.assign(from, to);
            part.key += count++ == 0 ? QString() : QString::number(count);
        }
        from = std::find_if_not(to, whole.kerb.end(), isClosed);
    }
}

} // namespace

Land landOf(const Town& town)
{
    Land land;
    QHash<QString, int> counts;
    for (std::size_t i = 0; i < town.edges.size(); ++i) {
        const Edge& edge = town.edges[i];
        const Road& road = town.roads[i];
        land.pavings.push_back(pavingOf(road));
        if (road.junction != none || (road.isSurveyed && road.length() < 8.0))
            continue;
        const QString key =
            QString("%1:%2:%3")
                .arg(road.streetId, streetsAt(town.aprons[edge.nodes[0]]), streetsAt(town.aprons[edge.nodes[1]]));
        const int ordinal = ++counts[key];
        for (const Hand side : {Hand::Right, Hand::Left}) {
            Verge verge = vergeOf(road, *edge.street, side);
            verge.key = QString("%1:%2%3").arg(key).arg(ordinal).arg(side == Hand::Left ? 'l' : 'r');
            addOpenParts(land, town, *edge.street, verge);
        }
    }
    for (const Apron& apron : town.aprons) {
        if (!apron.kerbs.empty())
            land.pavings.push_back(pavingOf(apron));
    }
    return land;
}

} // namespace ww::road
