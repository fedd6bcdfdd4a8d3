#include "road/layout/Town.h"

#include "path/Joints.h"
#include "road/lanes/Numbering.h"
#include "road/layout/Aprons.h"
#include "road/layout/Mouths.h"
#include "road/layout/SurveyLinks.h"

namespace ww::road {

Town::Town(const Document& document, const QHash<QString, PathPtr>& paths, Problems& problems)
    : traffic(document.scenario().get(scenarioType().drivingSide))
{
    for (const Object& street : document.ofType(types().street)) {
        if (const PathPtr path = paths.value(street.id()))
            streets.emplace_back(street, path, traffic);
    }
    if (streets.empty())
        return;
    Graph graph = findGraph(streets, document.ofType(types().junction), problems);
    edges = std::move(graph.edges);
    QHash<QString, int> counts;
    for (const Edge& edge : edges) {
        Road& road = roads.emplace_back(edge.street->roadOver(edge.part));
        road.id = QString("%1.%2").arg(road.streetId).arg(++counts[road.streetId]);
    }
    for (Node& node : graph.nodes)
        addApron(*this, std::move(node), problems);
    signs = postsOf(document.ofType(types().sign), problems);
    things = postsOf(document.ofType(types().thing), problems);
    linkSurveyedStreets(*this, document, problems);
    giveNumbers();
    addGates(document, problems);
    addLevelCrossings(document, paths, problems);
    for (const auto& [id, path] : paths.asKeyValueRange()) {
        const Object line = document.find(id);
        for (const Stretch& stretch : path->stretches()) {
            for (int i = 0; stretch.from + 4.0 * i <= stretch.to
                            && (stretch.kind == Stretch::Kind::Bridge || line.typeAs<StreetType>());
                 ++i)
                structures.emplace_back(path->curve().position(stretch.from + 4.0 * i),
                                        line.typeAs<PathType>()->bedOf(line).halfWidth);
        }
    }
}

std::optional<std::pair<const Street*, double>> Town::siteOf(const Object& anchored, Problems& problems) const
{
    const QString id = anchored.get(anchored.typeAs<AnchoredType>()->path);
    const auto street = std::ranges::lower_bound(streets, id, {}, [](const Street& each) { return each.object.id(); });
    if (street == streets.end() || street->object.id() != id)
        return std::nullopt;
    const std::optional<double> distance = locate(anchored, *street->path, problems);
    return distance ? std::optional(std::pair(&*street, *distance)) : std::nullopt;
}

std::pair<int, double> Town::roadAt(const Street& street, double distance) const
{
    const auto own = std::ranges::equal_range(edges, &street, {}, &Edge::street);
    const auto edge = std::ranges::min_element(
        own, {}, [&](const Edge& each) { return std::max(each.part.low - distance, distance - each.part.high); });
    if (own.empty())
        return {none, 0.0};
    const Road& road = roads[edge - edges.begin()];
    const double share = (distance - edge->part.low) / (edge->part.high - edge->part.low);
    return {edge - edges.begin(), road.line.nearest(street.path->curve().position(distance), share * road.length())};
}

std::vector<Town::Post> Town::postsOf(const Objects& objects, Problems& problems) const
{
    std::vector<Post> posts;
    for (const Object& object : objects) {
        const auto site = siteOf(object, problems);
        if (const auto [road, s] = site ? roadAt(*site->first, site->second) : std::pair(none, 0.0); road != none)
            posts.push_back({object, road, s});
    }
    return posts;
}

/// What came from a file keeps its id, and chooses first.
void Town::giveNumbers()
{
    Numbering roadIds;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if (const QString id = edges[i].street->object.get(types().street.fileId); roadIds.claim(id))
            roads[i].number = id;
    }
    for (Road& road : roads)
        road.number = road.number.isEmpty() ? roadIds.numberFor(road.id) : road.number;
    Numbering junctionIds;
    for (const Junction& junction : junctions)
        junctionIds.claim(junction.number);
    for (Junction& junction : junctions)
        junction.number = junction.number.isEmpty() ? junctionIds.numberFor(junction.id) : junction.number;
}

void Town::addGates(const Document& document, Problems& problems)
{
    for (const Apron& apron : aprons) {
        for (std::size_t i = 0; i < apron.node.arms.size(); ++i) {
            if (const Arm& arm = apron.node.arms[i]; arm.hasCrossing())
                gates.push_back({.street = arm.street,
                                 .distance = arm.origin + arm.sign() * (arm.mouth + crossingWidth / 2.0),
                                 .halfLength = crossingWidth / 2.0,
                                 .junction = apron.junction,
                                 .approach = apron.approaches[i]});
        }
    }
    for (const Object& object : document.ofType(types().crossing) + document.ofType(types().pedestrian)) {
        if (const auto site = siteOf(object, problems))
            gates.push_back({object.typeAs<PedestrianType>() ? Gate::Kind::Pedestrian : Gate::Kind::Zebra, object,
                             site->first, site->second, crossingWidth / 2.0});
    }
}

void Town::addLevelCrossings(const Document& document, const QHash<QString, PathPtr>& paths, Problems& problems)
{
    constexpr double clearance = 4.5;
    QStringList others = paths.keys();
    others.removeIf([&](const QString& id) { return document.find(id).typeAs<StreetType>() != nullptr; });
    others.sort();
    const std::size_t first = gates.size();
    const auto add = [&](const Street& street, double distance, const QString& trackId, double along) {
        const double sine = std::max(
            std::abs(glm::dot(leftOf(street.stanceAt(distance).direction), paths[trackId]->curve().direction(along))),
            0.25);
        const double slant = std::sqrt(1.0 - sine * sine);
        Gate gate{Gate::Kind::Railway, {}, &street, distance, (clearance + street.cross.halfWidth() * slant) / sine};
        const double across = street.cross.halfWidth() / sine + 2.0;
        // Tracks that lie side by side share their barriers.
        const auto beside = std::find_if(gates.begin() + std::ptrdiff_t(first), gates.end(), [&](const Gate& other) {
            return other.street == &street
                   && std::abs(other.distance - distance) < other.halfLength + gate.halfLength + 12.0;
        });
        Gate& own = beside == gates.end() ? gates.emplace_back(gate) : *beside;
        const Range both{std::min(own.distance - own.halfLength, distance - gate.halfLength),
                         std::max(own.distance + own.halfLength, distance + gate.halfLength)};
        own.distance = (both.low + both.high) / 2.0;
        own.halfLength = (both.high - both.low) / 2.0;
        own.rails.push_back({trackId,
                             {along - across, along + across},
                             {paths[trackId]->curve().position(along), paths[trackId]->curve().direction(along)}});
    };

    std::vector<Curve> curves;
    for (const Street& street : others.isEmpty() ? std::span<const Street>() : streets)
        curves.push_back(street.path->curve());
    for (const QString& id : std::as_const(others))
        curves.push_back(paths[id]->curve());
    for (const Meeting& meeting : findMeetings(curves)) {
        for (const auto& [street, distance] : meeting.parts) {
            for (const auto& [other, along] : meeting.parts) {
                if (street >= streets.size() || other < streets.size())
                    continue;
                const QString& id = others.at(qsizetype(other - streets.size()));
                if (std::abs(paths[id]->profile().height(along) - streets[street].heightAt(distance)) < 3.0)
                    add(streets[street], distance, id, along);
            }
        }
    }

    for (const Object& object : document.ofType(types().levelCrossing)) {
        const auto site = siteOf(object, problems);
        const auto own = std::find_if(gates.begin() + std::ptrdiff_t(first), gates.end(), [&](const Gate& gate) {
            return site && !gate.object && gate.street == site->first
                   && std::abs(gate.distance - site->second) < gate.halfLength + 15.0;
        });
        if (own != gates.end())
            own->object = object;
        else if (site)
            problems << asWarning(object.problem(Tr::tr("No track crosses the street at “%1”.").arg(object.title()),
                                                 Tr::tr("Move it to where one does, or delete it.")));
    }
}

} // namespace ww::road
