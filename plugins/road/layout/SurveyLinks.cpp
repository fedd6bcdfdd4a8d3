#include "road/layout/SurveyLinks.h"

#include "road/layout/Signage.h"

namespace ww::road {
namespace {

class SurveyLinker
{
public:
    explicit SurveyLinker(Town& town) : m_town(town)
    {
        for (int i = 0; i < std::ssize(town.edges); ++i) {
            const Edge& edge = town.edges[i];
            if (!edge.street->survey)
                continue;
            auto& ends = m_ends.try_emplace(edge.street->object.id(), std::array{none, none}).first->second;
            if (edge.part.low <= 0.0)
                ends[0] = i;
            if (edge.part.high >= edge.street->length())
                ends[1] = i;
        }
    }

    void addConnections(const Object& street)
    {
        const ConnectionType& type = surveyTypes().connection;
        const bool isDirect = street.get(types().street.junctionId).isEmpty();
        for (const Object& record : street.get(types().street.connections)) {
            const QString id = record.get(type.junction);
            Junction::Connection connection{incomingAt(record.get(type.incoming), id),
                                            roadAt(street.id(), record.get(type.end)), record.get(type.end),
                                            lanePairsOf(record.get(type.lanes)), record.get(type.connectionId)};
            if (connection.incoming == none || connection.connecting == none || id.isEmpty())
                continue;
            const auto [known, isNew] = m_junctions.try_emplace(id, m_town.junctions.size());
            if (isNew)
                m_town.junctions.push_back({.id = id, .title = id, .number = id, .isDirect = isDirect});
            // Of a street whose two ends are both there, the connecting road knows which is meant.
            if (const LinkFields& link = types().street.links.at(std::size_t(connection.end));
                !isDirect && linkedStreetOf(street, connection.end) == record.get(type.incoming))
                connection.incoming = std::max(roadAt(record.get(type.incoming), street.get(link.end)), 0);
            m_town.junctions[known->second].connections.push_back(std::move(connection));
        }
    }

    void addLinks(const Object& street)
    {
        const StreetType& type = types().street;
        for (const End end : {End::Start, End::Finish}) {
            const LinkFields& fields = type.links.at(std::size_t(end));
            const int own = roadAt(street.id(), end);
            if (own == none || m_town.roads[own].link(end).junction != none)
                continue;
            Road& road = m_town.roads[own];
            road.junction = junctionCalled(street.get(type.junctionId));
            road.link(end) = {roadAt(linkedStreetOf(street, end), street.get(fields.end)), street.get(fields.end),
                              junctionCalled(street.get(fields.junction))};
        }
    }

    /// Each junction gets an apron with no kerbs, whose arms are the roads that it joins.
    void addAprons(const Document& document, Problems& problems)
    {
        const JunctionType& type = types().junction;
        std::map<int, Node> nodes;
        for (const auto& [id, junction] : m_junctions)
            nodes[junction] = {Object(type, {}), Node::Form::Surveyed};
        for (const Object& object : document.ofType(type)) {
            if (const int junction = junctionCalled(object.get(type.fileId)); junction != none)
                nodes[junction].object = object;
        }
        for (int i = 0; i < std::ssize(m_town.edges); ++i) {
            const Edge& edge = m_town.edges[i];
            for (const End end : {End::Start, End::Finish}) {
                if (const auto node = nodes.find(m_town.roads[i].link(end).junction);
                    node != nodes.end() && m_town.roads[i].junction == none)
                    node->second.arms.push_back({edge.street, i, end,
                                                 end == End::Start ? edge.part.low : edge.part.high,
                                                 edge.part.high - edge.part.low});
            }
        }
        const Signage signage(m_town, document);
        for (auto& [index, node] : nodes) {
            Junction& junction = m_town.junctions[index];
            junction.title = node.object.id().isEmpty() ? junction.title : node.object.title();
            if (junction.isDirect)
                addWaysBack(junction, node);
            signage.rule(m_town.aprons.emplace_back(Apron{std::move(node), index}), junction, problems);
        }
    }

private:
    [[nodiscard]] int roadAt(const QString& streetId, End end) const
    {
        const auto ends = m_ends.find(streetId);
        return ends == m_ends.end() ? none : ends->second.at(std::size_t(end));
    }

    [[nodiscard]] int junctionCalled(const QString& id) const
    {
        const auto known = m_junctions.find(id);
        return known == m_junctions.end() ? none : known->second;
    }

    [[nodiscard]] int incomingAt(const QString& streetId, const QString& junctionId) const
    {
        const int last = roadAt(streetId, End::Finish);
        return last != none && m_town.edges[last].street->object.get(types().street.links[1].junction) == junctionId
                   ? last
                   : roadAt(streetId, End::Start);
    }

    /// A direct junction's lane links hold both ways.
    static void addWaysBack(Junction& junction, const Node& node)
    {
        for (const Junction::Connection& given : std::vector(junction.connections)) {
            const auto arm = std::ranges::find(node.arms, given.incoming, &Arm::edge);
            if (arm == node.arms.end())
                continue;
            Junction::Connection& back = junction.connections.emplace_back(Junction::Connection{
                .incoming = given.connecting, .connecting = given.incoming, .end = arm->end, .isImplied = true});
            for (const auto& [from, to] : given.lanes)
                back.lanes.emplace_back(to, from);
        }
    }

    Town& m_town;
    std::map<QString, std::array<int, 2>> m_ends; ///< The roads that a street begins and ends with.
    std::map<QString, int> m_junctions;
};

} // namespace

void linkSurveyedStreets(Town& town, const Document& document, Problems& problems)
{
    SurveyLinker linker(town);
    for (const auto add : {&SurveyLinker::addConnections, &SurveyLinker::addLinks}) {
        for (const Street& street : town.streets) {
            if (street.survey)
                (linker.*add)(street.object);
        }
    }
    linker.addAprons(document, problems);
}

} // namespace ww::road
