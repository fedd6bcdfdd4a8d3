#include "road/layout/Nodes.h"

#include "path/Joints.h"
#include "path/LineIndex.h"
#include "road/layout/Mouths.h"

#include <numeric>

namespace ww::road {
namespace {

constexpr double leastRoad = 3.0;
constexpr double widestNode = 70.0;
/// Streets that are further apart in height than this pass each other.
constexpr double headroom = 3.0;

/// A street may still branch off just where a bridge or a tunnel begins.
bool isWellOffGround(const Street& street, double distance)
{
    const Stretch* stretch = street.path->stretchAt(distance);
    return stretch && std::min(distance - stretch->from, stretch->to - distance) > 2.0;
}

/// An end that is on a street's carriageway joins it, although they share no point.
std::optional<Meeting::Part> landingOf(std::span<const Street> streets, const LineIndex& index,
                                       const Meeting::Part& end)
{
    const Street& own = streets[end.line];
    const Vec2 xy = own.path->curve().position(end.distance);
    std::optional<Meeting::Part> best;
    double least = infinity;
    for (const LineIndex::Piece& piece : index.near(xy)) {
        const double share = closestOnSegment(xy, piece.from, piece.to);
        const double gap = glm::distance(xy, glm::mix(piece.from, piece.to, share));
        const double distance = piece.distanceAt(share);
        const Street& other = streets[piece.line];
        if (gap < std::min(least, other.cross.halfWidth() + 1.5) && !(own.survey && other.survey)
            && (piece.line != end.line || std::abs(distance - end.distance) > 30.0)
            && std::abs(other.heightAt(distance) - own.heightAt(end.distance)) < headroom) {
            least = gap;
            best = {piece.line, distance};
        }
    }
    return best;
}

/// Surveyed streets meet each other only as their file says, and drawn ones only well away from that.
void leaveSurveyedAlone(Meeting& meeting, std::span<const Street> streets, Problems& problems)
{
    const auto isSurveyed = [&](const Meeting::Part& part) { return streets[part.line].survey.has_value(); };
    const auto drawn = std::ranges::find_if_not(meeting.parts, isSurveyed);
    if (drawn == meeting.parts.end()) {
        meeting.parts.clear();
        return;
    }
    const Object& own = streets[drawn->line].object;
    if (std::erase_if(meeting.parts,
                      [&](const Meeting::Part& part) { return !streets[part.line].mayBeJoinedAt(part.distance); })
            == 0
        || std::ranges::count(problems, own.id(), &Problem::objectId) > 0)
        return;
    problems
        .emplace_back(asWarning(own.problem(
            Tr::tr("“%1” meets an imported street at one of that street’s own junctions, so the two are not joined.")
                .arg(own.title()),
            Tr::tr("Let it meet the street at least %1 from there.")
                .arg(displayText(Street::linkClearance, Unit::Metre)))))
        .spot = meeting.xy;
}

std::vector<Meeting> meetingsOf(std::span<const Street> streets, Problems& problems)
{
    std::vector<Curve> curves;
    LineIndex index;
    for (const Street& street : streets) {
        index.add(LineIndex::piecesOf(street.path->curve(), curves.size()));
        curves.push_back(street.path->curve());
    }
    std::vector<Meeting> meetings =
        std::ranges::all_of(streets, [](const Street& street) { return street.survey.has_value(); })
            ? std::vector<Meeting>()
            : findMeetings(curves, true);
    const auto heightOf = [&](const Meeting::Part& part) { return streets[part.line].heightAt(part.distance); };
    const auto isOffGround = [&](const Meeting::Part& part) {
        return isWellOffGround(streets[part.line], part.distance);
    };
    for (Meeting& meeting : meetings) {
        if (!std::ranges::all_of(meeting.parts, isOffGround))
            std::erase_if(meeting.parts, isOffGround);
    }
    std::erase_if(meetings, [&](Meeting& meeting) {
        if (meeting.parts.size() < 2
            || (meeting.isCrossing && std::abs(heightOf(meeting.parts[0]) - heightOf(meeting.parts[1])) > headroom))
            return true;
        leaveSurveyedAlone(meeting, streets, problems);
        return meeting.parts.size() < 2;
    });

    std::vector<std::array<bool, 2>> isJoined(streets.size());
    for (const Meeting& meeting : meetings) {
        for (const auto& [line, distance] : meeting.parts) {
            isJoined[line][0] |= distance == 0.0;
            isJoined[line][1] |= distance == curves[line].length();
        }
    }
    for (std::size_t line = 0; line < streets.size(); ++line) {
        for (const int end : {0, 1}) {
            if (isJoined[line].at(end))
                continue;
            const Meeting::Part own{line, end * curves[line].length()};
            Meeting& meeting = meetings.emplace_back(Meeting{curves[line].position(own.distance), {own}});
            if (const auto landing =
                    streets[line].mayBeJoinedAt(own.distance) ? landingOf(streets, index, own) : std::nullopt) {
                meeting.parts.push_back(*landing);
                leaveSurveyedAlone(meeting, streets, problems);
            }
        }
    }
    return meetings;
}

/// Cuts the streets at their meetings, and then joins those meetings whose junctions would overlap.
class GraphFinder
{
public:
    GraphFinder(std::span<const Street> streets, const Objects& junctions, Problems& problems)
        : m_meetings(meetingsOf(streets, problems))
        , m_nodes(m_meetings.size(), Node{Object(types().junction, {})})
    {
        for (const Object& junction : junctions) {
            if (junction.get(types().junction.fileId).isEmpty())
                name(streets, junction, problems);
        }
        m_groups.resize(m_meetings.size());
        std::iota(m_groups.begin(), m_groups.end(), 0);
        std::vector<std::vector<std::pair<double, int>>> cuts(streets.size());
        for (int i = 0; i < std::ssize(m_meetings); ++i) {
            const Meeting::Part& first = m_meetings[i].parts.front();
            m_nodes[i].centre = {m_meetings[i].xy, streets[first.line].heightAt(first.distance)};
            m_extents.emplace_back().include(Vec3(m_meetings[i].xy, 0.0));
            for (const Meeting::Part& part : m_meetings[i].parts)
                cuts[part.line].emplace_back(part.distance, i);
        }
        for (std::size_t line = 0; line < streets.size(); ++line) {
            std::ranges::sort(cuts[line]);
            for (std::size_t i = 1; i < cuts[line].size(); ++i)
                m_edges.push_back({&streets[line],
                                   {cuts[line][i - 1].first, cuts[line][i].first},
                                   {cuts[line][i - 1].second, cuts[line][i].second}});
        }
    }

    Graph finish(Problems& problems)
    {
        std::erase_if(m_edges, [this](const Edge& edge) { return lengthOf(edge) < leastRoad && join(edge); });
        for (std::size_t before = 0; std::exchange(before, m_edges.size() + 1) != m_edges.size() + 1;) {
            measure();
            int index = 0;
            std::erase_if(m_edges, [&](const Edge& edge) { return isCrowded(index++) && join(edge); });
        }
        for (int index = 0; index < std::ssize(m_edges); ++index)
            trim(index);
        Graph graph{{}, m_edges};
        for (Node& node : m_nodes) {
            if (node.arms.empty())
                continue;
            if (node.object.get(types().junction.control) == Control::Roundabout && node.form != Node::Form::Roundabout)
                problems << asWarning(node.object.problem(
                    Tr::tr("There is no room for the roundabout “%1”, so it is a plain junction.")
                        .arg(node.object.title()),
                    Tr::tr("Make its streets longer, spread them more evenly round it, or make it smaller.")));
            for (const Arm& arm : node.arms)
                graph.edges[arm.edge].nodes.at(static_cast<std::size_t>(arm.end)) =
                    static_cast<int>(graph.nodes.size());
            graph.nodes.push_back(std::move(node));
        }
        return graph;
    }

private:
    static double lengthOf(const Edge& edge) { return edge.part.high - edge.part.low; }

    void name(std::span<const Street> streets, const Object& junction, Problems& problems)
    {
        const auto street = std::ranges::find(streets, junction.get(types().junction.path),
                                              [](const Street& each) { return each.object.id(); });
        const std::optional<double> distance =
            street == streets.end() ? std::nullopt : locate(junction, *street->path, problems);
        if (!distance)
            return;
        const Vec2 xy = street->path->curve().position(*distance);
        const auto gapTo = [&](const Meeting& meeting) {
            return meeting.parts.size() > 1 ? glm::distance(meeting.xy, xy) : infinity;
        };
        const auto nearest = std::ranges::min_element(m_meetings, {}, gapTo);
        Object& own = m_nodes[nearest - m_meetings.begin()].object;
        const bool isAlone = gapTo(*nearest) > Node::namingReach;
        // Lights for pedestrians, or a roundabout to turn in, need no other street.
        if (isAlone && junction.get(types().junction.control) >= Control::Lights && street->mayBeJoinedAt(*distance)) {
            m_meetings.push_back({xy, {{std::size_t(street - streets.begin()), *distance}}});
            m_nodes.push_back({junction});
        } else if (isAlone)
            problems << asWarning(junction.problem(Tr::tr("No streets meet at “%1”.").arg(junction.title()),
                                                   Tr::tr("Move it to where they do, or delete it.")));
        else if (!own.id().isEmpty())
            problems << asWarning(junction.problem(
                Tr::tr("“%1” is at the same place as “%2”, and has no effect.").arg(junction.title(), own.title()),
                Tr::tr("Delete one of them.")));
        else
            own = junction;
    }

    int groupOf(int meeting)
    {
        while (m_groups[meeting] != meeting)
            meeting = m_groups[meeting] = m_groups[m_groups[meeting]];
        return meeting;
    }

    /// Makes one node of an edge's ends, unless that would be too large, or would take what a file has laid out.
    bool join(const Edge& edge)
    {
        const Street& street = *edge.street;
        const bool isFirst = edge.part.low <= 0.0;
        const bool isLast = edge.part.high >= street.length();
        if ((street.survey && isFirst && isLast) || (isFirst && street.isLinked(End::Start))
            || (isLast && street.isLinked(End::Finish)))
            return false;
        int kept = groupOf(edge.nodes[0]);
        int other = groupOf(edge.nodes[1]);
        const auto weightOf = [this](int node) {
            const Object& object = m_nodes[node].object;
            return std::tuple(object.get(types().junction.control), !object.id().isEmpty(),
                              m_meetings[node].parts.size());
        };
        if (weightOf(other) > weightOf(kept))
            std::swap(kept, other);
        Box extent = m_extents[kept];
        extent.include(m_extents[other]);
        if (2.0 * extent.radius() > widestNode && lengthOf(edge) >= leastRoad)
            return false;
        m_groups[other] = kept;
        m_extents[kept] = extent;
        std::vector<Edge>& inner = m_nodes[kept].inner;
        inner.push_back(edge);
        if (other != kept)
            inner.insert(inner.end(), m_nodes[other].inner.begin(), m_nodes[other].inner.end());
        return true;
    }

    void measure()
    {
        for (Node& node : m_nodes)
            node.arms.clear();
        for (int index = 0; index < std::ssize(m_edges); ++index) {
            const Edge& edge = m_edges[index];
            m_nodes[groupOf(edge.nodes[0])].arms.push_back(
                {edge.street, index, End::Start, edge.part.low, lengthOf(edge)});
            m_nodes[groupOf(edge.nodes[1])].arms.push_back(
                {edge.street, index, End::Finish, edge.part.high, lengthOf(edge)});
        }
        for (Node& node : m_nodes)
            shapeMouths(node);
        m_arms.resize(m_edges.size());
        for (Node& node : m_nodes) {
            for (Arm& arm : node.arms)
                m_arms[arm.edge].at(static_cast<std::size_t>(arm.end)) = {&node, &arm};
        }
    }

    /// A turning circle gives way to all else.
    [[nodiscard]] bool isCrowded(int edge) const
    {
        double needed = leastRoad;
        for (const auto& [node, arm] : m_arms[edge])
            needed += node->form == Node::Form::Circle ? 0.0 : arm->mouth;
        return needed > m_arms[edge][0].second->room;
    }

    void trim(int index)
    {
        constexpr double roomForCar = 9.0;
        Edge& edge = m_edges[index];
        Arm& first = *m_arms[index][0].second;
        Arm& last = *m_arms[index][1].second;
        for (const auto& [node, arm] : m_arms[index]) {
            if (node->form == Node::Form::Circle && first.mouth + last.mouth + roomForCar > lengthOf(edge)) {
                node->form = Node::Form::OpenEnd;
                arm->mouth = arm->stop = 0.0;
            }
        }
        if (first.stop + last.stop + roomForCar > lengthOf(edge)) {
            const double share =
                std::min((lengthOf(edge) - 0.9 * leastRoad) / std::max(first.mouth + last.mouth, 1.0), 1.0);
            first.stop = first.mouth *= share;
            last.stop = last.mouth *= share;
        }
        edge.part = {edge.part.low + first.stop, edge.part.high - last.stop};
    }

    std::vector<Meeting> m_meetings;
    std::vector<int> m_groups;
    std::vector<Box> m_extents;
    std::vector<Node> m_nodes; ///< By meeting. Only the first of each group has arms.
    std::vector<Edge> m_edges;
    std::vector<std::array<std::pair<Node*, Arm*>, 2>> m_arms; ///< By edge and end.
};

} // namespace

Stance Arm::stanceAt(double distance) const
{
    const Stance along = street->stanceAt(origin + sign() * distance);
    return end == End::Start ? along : along.reversed();
}

double Node::flareOf(const Arm& arm) const
{
    return std::asin(std::min((arm.halfWidth() + kerbRadius()) / (radius + kerbRadius()), 1.0));
}

double Node::bearingOf(const Arm& arm) const
{
    return angleBetween({1.0, 0.0}, arm.stanceAt(std::max(arm.mouth, 1.0)).xy - centre.xy);
}

Graph findGraph(std::span<const Street> streets, const Objects& junctions, Problems& problems)
{
    return GraphFinder(streets, junctions, problems).finish(problems);
}

} // namespace ww::road
