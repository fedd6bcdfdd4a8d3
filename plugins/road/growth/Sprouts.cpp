#include "road/growth/Sprouts.h"

#include "core/Hash.h"

namespace ww::road {
namespace {

/// Between the lines of two streets that do not meet.
constexpr double leastStreetGap = 26.0;

/// Cuts a lattice down to the links between its nodes that are to be streets.
class Pruner
{
public:
    Pruner(const Object& plan, Lattice lattice, Boundary& boundary, const OtherLines& others)
        : m_lattice(std::move(lattice))
        , m_boundary(boundary)
        , m_others(others)
        , m_size(plan.get(types().plan.blockSize))
    {
        std::ranges::stable_partition(m_lattice.courses, &Lattice::Course::isMain);
        m_isInner.reserve(m_lattice.nodes.size());
        for (const Vec2& xy : m_lattice.nodes)
            m_isInner.push_back(boundary.depthOf(xy) > std::max(0.38 * m_size, 32.0) && !others.isBlocked(xy));
        forEachLink([this](const Piece& link) { keepIfInside(link); });
        forEachLink([this](const Piece& link) { leadOut(link); });
        std::ranges::stable_sort(m_links, {}, [](const Piece& link) { return std::pair(link.course, link.index); });
        if (plan.get(types().plan.pattern) == Pattern::Organic)
            thin(Random(hashOf(plan.get(types().plan.seed), 1)));
        dropIslands();
    }

    [[nodiscard]] std::vector<Sprout> sprouts() const
    {
        std::vector<std::vector<Piece>> runs;
        for (const Piece& link : m_links) {
            if (runs.empty() || !goesOn(runs.back().back(), link))
                runs.emplace_back();
            runs.back().push_back(link);
        }
        // A ring that has been cut may go on past where it began.
        for (std::vector<Piece>& run : runs) {
            const auto next = std::ranges::find_if(runs, [&](const std::vector<Piece>& other) {
                return &other != &run && !other.empty() && !run.empty() && goesOn(run.back(), other.front());
            });
            if (next != runs.end())
                std::ranges::copy(std::exchange(*next, {}), std::back_inserter(run));
        }
        std::vector<Sprout> all;
        for (const std::vector<Piece>& run : runs) {
            if (!run.empty())
                all.push_back(sproutOf(run));
        }
        return all;
    }

private:
    struct Piece {
        std::size_t course;
        std::size_t index;
        std::array<Lattice::Stop, 2> stops;
    };

    static bool goesOn(const Piece& link, const Piece& next)
    {
        return link.course == next.course && link.stops[1].node == next.stops[0].node;
    }

    [[nodiscard]] std::array<Vec2, 2> chordOf(const Piece& link) const
    {
        return {m_lattice.nodes[link.stops[0].node], m_lattice.nodes[link.stops[1].node]};
    }

    /// Two straights through its middle, which keep close to it even in a bend.
    [[nodiscard]] std::array<std::array<Vec2, 2>, 2> halvesOf(const Piece& link) const
    {
        const auto [from, to] = chordOf(link);
        const Vec2 middle =
            (from + to + (link.stops[0].direction - link.stops[1].direction) * glm::distance(from, to) / 4.0) / 2.0;
        return {{{from, middle}, {middle, to}}};
    }

    void forEachLink(const std::function<void(const Piece&)>& visit) const
    {
        for (std::size_t course = 0; course < m_lattice.courses.size(); ++course) {
            const std::vector<Lattice::Stop>& stops = m_lattice.courses[course].stops;
            for (std::size_t i = 1; i < stops.size(); ++i)
                visit({course, i, {stops[i - 1], stops[i]}});
        }
    }

    int addNode(const Vec2& xy, bool isInner)
    {
        m_lattice.nodes.push_back(xy);
        m_isInner.push_back(isInner);
        return static_cast<int>(m_lattice.nodes.size()) - 1;
    }

    void keepIfInside(const Piece& link)
    {
        if (m_isInner[link.stops[0].node] && m_isInner[link.stops[1].node]
            && std::ranges::all_of(halvesOf(link), [this](const std::array<Vec2, 2>& half) {
                   return m_boundary.gapTo(half) > leastStreetGap && !m_others.runsBeside(half[0], half[1]);
               }))
            m_links.push_back(link);
    }

    /// A link that leaves the inner part goes straight to the boundary instead, if nothing is in its way.
    void leadOut(Piece link)
    {
        if (m_isInner[link.stops[0].node] == m_isInner[link.stops[1].node])
            return;
        const bool isForward = m_isInner[link.stops[0].node];
        const Lattice::Stop inner = link.stops.at(isForward ? 0 : 1);
        const Stance from{m_lattice.nodes[inner.node], isForward ? inner.direction : -inner.direction};
        const std::optional<Boundary::Gate> gate = m_boundary.gateAhead(from);
        const auto isInTheWay = [&](const Piece& other) {
            return other.stops[0].node != inner.node && other.stops[1].node != inner.node
                   && std::ranges::any_of(halvesOf(other), [&](const std::array<Vec2, 2>& half) {
                          return gapBetween({from.xy, gate->xy}, half) < leastStreetGap;
                      });
        };
        if (!gate || glm::distance(gate->xy, from.xy) > 2.0 * m_size || m_others.runsBeside(from.xy, gate->xy)
            || m_boundary.gapTo({from.xy, (from.xy + gate->xy) / 2.0}) < 11.0
            || std::ranges::any_of(m_links, isInTheWay))
            return;
        link.stops.at(isForward ? 1 : 0) = {addNode(m_boundary.open(*gate, from.direction), false), inner.direction};
        m_links.push_back(link);
    }

    /// Takes away some lesser links, which makes T-junctions of crossroads, and leaves a close of some of those.
    void thin(Random random)
    {
        std::vector<int> degrees(m_lattice.nodes.size());
        for (const Piece& link : m_links) {
            ++degrees[link.stops[0].node];
            ++degrees[link.stops[1].node];
        }
        std::vector<Piece> kept;
        for (Piece link : std::exchange(m_links, {})) {
            int& first = degrees[link.stops[0].node];
            int& last = degrees[link.stops[1].node];
            const double chance = random.between(0.0, 1.0);
            const bool isCut = !m_lattice.courses[link.course].isMain && first == 4 && last == 4 && chance < 0.45;
            first -= int(isCut);
            last -= int(isCut);
            const auto [from, to] = chordOf(link);
            const bool isClose = isCut && chance < 0.15 && glm::distance(from, to) > 90.0;
            if (isClose)
                link.stops[1] = {addNode(halvesOf(link)[0][1], true), glm::normalize(to - from)};
            if (!isCut || isClose)
                kept.push_back(link);
        }
        m_links = std::move(kept);
    }

    void dropIslands()
    {
        std::vector<bool> isReached = m_isInner;
        isReached.flip();
        for (bool hasSpread = true; std::exchange(hasSpread, false);) {
            for (const Piece& link : m_links) {
                if (isReached[link.stops[0].node] != isReached[link.stops[1].node])
                    hasSpread = isReached[link.stops[0].node] = isReached[link.stops[1].node] = true;
            }
        }
        std::erase_if(m_links, [&](const Piece& link) { return !isReached[link.stops[0].node]; });
    }

    [[nodiscard]] Sprout sproutOf(const std::vector<Piece>& run) const
    {
        Sprout sprout{{{.position = chordOf(run.front())[0]}}, m_lattice.courses[run.front().course].isMain};
        for (const Piece& link : run) {
            const Vec2 chord = chordOf(link)[1] - chordOf(link)[0];
            // Of this length, a Bézier follows an arc.
            const auto handleAt = [&](const Lattice::Stop& stop) {
                return stop.direction * glm::length(chord) * 2.0
                       / (3.0 * (1.0 + glm::dot(glm::normalize(chord), stop.direction)));
            };
            sprout.knots.back().out = handleAt(link.stops[0]);
            sprout.knots.push_back({.position = chordOf(link)[1], .in = -handleAt(link.stops[1])});
        }
        return sprout;
    }

    Lattice m_lattice;
    Boundary& m_boundary;
    const OtherLines& m_others;
    double m_size;
    std::vector<bool> m_isInner; ///< By node. Of the others, only those on the boundary have links.
    std::vector<Piece> m_links;
};

} // namespace

std::vector<Sprout> sproutsOf(const Object& plan, Lattice lattice, Boundary boundary, const OtherLines& others)
{
    std::vector<Sprout> all = Pruner(plan, std::move(lattice), boundary, others).sprouts();
    std::ranges::transform(boundary.streets(), std::back_inserter(all),
                           [](const std::vector<Corner>& corners) { return Sprout{filletedKnots(corners), true}; });
    return all;
}

} // namespace ww::road
