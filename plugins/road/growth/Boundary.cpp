#include "road/growth/Boundary.h"

#include "path/Path.h"
#include "path/PathEdits.h"
#include "road/RoadTypes.h"

namespace ww::road {
namespace {

double gapToPiece(const Vec2& xy, const std::array<Vec2, 2>& piece)
{
    return glm::distance(xy, glm::mix(piece[0], piece[1], closestOnSegment(xy, piece[0], piece[1])));
}

/// How far ahead a piece is crossed; infinity if it is not.
double distanceAhead(const Stance& from, const std::array<Vec2, 2>& piece)
{
    const Vec2 a = from.toLocal(piece[0]);
    const Vec2 b = from.toLocal(piece[1]);
    const double ahead = (a.y > 0.0) == (b.y > 0.0) ? -1.0 : glm::mix(a.x, b.x, a.y / (a.y - b.y));
    return ahead >= 0.0 ? ahead : infinity;
}

Vec2 wayOf(const std::array<Vec2, 2>& piece)
{
    return directionOr(piece[1] - piece[0], {1, 0});
}

double twiceTheArea(std::span<const Vec2> corners)
{
    double sum = 0.0;
    for (std::size_t i = 2; i < corners.size(); ++i)
        sum += glm::dot(leftOf(corners[i - 1] - corners[0]), corners[i] - corners[0]);
    return sum;
}

} // namespace

double gapBetween(const std::array<Vec2, 2>& one, const std::array<Vec2, 2>& other)
{
    if (distanceAhead({one[0], wayOf(one)}, other) <= glm::distance(one[0], one[1]))
        return 0.0;
    return std::min(
        {gapToPiece(one[0], other), gapToPiece(one[1], other), gapToPiece(other[0], one), gapToPiece(other[1], one)});
}

OtherLines::OtherLines(const Document& document)
{
    for (const Object& line : document.ofFamily(PathType::family)) {
        if (const Curve curve(line); !line.typeAs<PathType>()->isOutline() && curve.length() <= Path::maxLength) {
            m_index.add(LineIndex::piecesOf(curve, m_lines.size()));
            m_lines << line;
        }
    }
}

bool OtherLines::runsBeside(const Vec2& from, const Vec2& to, bool onlyStreets) const
{
    constexpr int samples = 12;
    const Vec2 way = wayOf({from, to});
    int beside = 0;
    for (int i = 0; i < samples; ++i) {
        // The index reaches less far than two streets have to keep apart.
        beside += int(std::ranges::any_of(std::array{-10.0, 10.0}, [&](double left) {
            const auto hit = m_index.nearest(glm::mix(from, to, (i + 0.5) / samples) + leftOf(way) * left);
            const Object line = hit ? m_lines.at(qsizetype(hit->line)) : Object();
            return hit && (!onlyStreets || line.typeAs<StreetType>())
                   && std::abs(glm::dot(Curve(line).direction(hit->distance), way)) > 0.85;
        }));
    }
    return beside > samples / (onlyStreets ? 2 : 4);
}

bool OtherLines::isBlocked(const Vec2& xy) const
{
    const std::optional<LineIndex::Hit> hit = m_index.nearest(xy);
    return hit && !m_lines.at(qsizetype(hit->line)).typeAs<StreetType>();
}

Vec2 OtherLines::landing(const Stance& from) const
{
    for (int step = -10; step <= 20; ++step) {
        const Vec2 xy = from.toMap({2.0 * step, 0.0});
        if (const auto hit = m_index.nearest(xy); hit && hit->gap < 1.5 && !isBlocked(xy))
            return xy;
    }
    return from.xy;
}

Result<Boundary> Boundary::of(const Object& plan, const OtherLines& others)
{
    constexpr double inset = 8.0;
    constexpr double leastSide = 15.0;
    const auto refusal = [&](const QString& cause, const QString& mend) {
        return plan.problem(cause.arg(plan.title()), mend, types().plan.points.index);
    };
    Boundary drawn(others);
    std::vector<Vec2>& corners = drawn.m_corners;
    for (const Object& point : pointsOf(plan)) {
        const Vec2 xy = pointType().position(point);
        if (corners.empty()
            || std::min(glm::distance(xy, corners.back()), glm::distance(xy, corners.front())) > leastSide)
            corners.push_back(xy);
    }
    if (corners.size() < 3)
        return refusal(Tr::tr("“%1” has fewer than three corners."),
                       Tr::tr("Draw it round the area that is to have streets."));
    if (drawn.crossesItself())
        return refusal(Tr::tr("The outline of “%1” crosses itself."),
                       Tr::tr("Move its corners, so that they go round in order."));
    if (twiceTheArea(corners) < 0.0)
        std::ranges::reverse(corners);

    Boundary inner(others);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 before = wayOf(drawn.side(i + corners.size() - 1));
        const Vec2 after = wayOf(drawn.side(i));
        inner.m_corners.push_back(corners[i]
                                  + leftOf(before + after) * inset / std::max(1.0 + glm::dot(before, after), 0.02));
    }
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (inner.crossesItself() || drawn.depthOf(inner.m_corners[i]) < inset / 2.0
            || glm::dot(wayOf(inner.side(i)), wayOf(drawn.side(i))) < 0.0)
            return refusal(Tr::tr("“%1” is too narrow for a street somewhere."),
                           Tr::tr("Move its corners further apart."));
        inner.m_isBorrowed.push_back(others.runsBeside(inner.side(i)[0], inner.side(i)[1], true));
    }
    return inner;
}

bool Boundary::crossesItself() const
{
    for (std::size_t i = 0; i < m_corners.size(); ++i) {
        for (std::size_t j = i + 2; j < m_corners.size() - (i == 0 ? 1 : 0); ++j) {
            if (gapBetween(side(i), side(j)) < 0.1)
                return true;
        }
    }
    return false;
}

double Boundary::depthOf(const Vec2& xy) const
{
    bool isInside = false;
    for (std::size_t i = 0; i < m_corners.size(); ++i)
        isInside ^= distanceAhead({xy}, side(i)) < infinity;
    return gapTo({xy, xy}) * (isInside ? 1.0 : -1.0);
}

double Boundary::gapTo(const std::array<Vec2, 2>& piece) const
{
    double least = infinity;
    for (std::size_t i = 0; i < m_corners.size(); ++i)
        least = std::min(least, gapBetween(piece, side(i)));
    return least;
}

std::optional<Boundary::Gate> Boundary::gateAhead(const Stance& from) const
{
    constexpr double leastSpacing = 42.0;
    constexpr double leastSine = 0.68;
    std::size_t best = 0;
    for (std::size_t i = 1; i < m_corners.size(); ++i)
        best = distanceAhead(from, side(i)) < distanceAhead(from, side(best)) ? i : best;
    const Gate gate{best, from.toMap({std::min(distanceAhead(from, side(best)), Path::maxLength), 0.0})};
    for (std::size_t i = 0; i < m_corners.size(); ++i) {
        const double turn = std::abs(angleBetween(wayOf(side(i)), wayOf(side(i + 1))));
        if (glm::distance(side(i)[1], gate.xy) < 6.0 + 18.0 * std::tan(std::min(turn, 2.8) / 2.0))
            return std::nullopt;
    }
    const bool isGood = std::abs(glm::dot(leftOf(wayOf(side(best))), from.direction)) > leastSine
                        && !m_others->isBlocked(gate.xy) && std::ranges::none_of(m_gates, [&](const Gate& other) {
                               return glm::distance(other.xy, gate.xy) < leastSpacing;
                           });
    return isGood ? std::optional(gate) : std::nullopt;
}

Vec2 Boundary::open(const Gate& gate, const Vec2& direction)
{
    const auto order = [this](const Gate& each) {
        return std::pair(each.side, glm::distance(each.xy, m_corners[each.side]));
    };
    m_gates.insert(std::ranges::upper_bound(m_gates, order(gate), {}, order), gate);
    return m_isBorrowed[gate.side] ? m_others->landing({gate.xy, direction}) : gate.xy;
}

std::vector<std::vector<Corner>> Boundary::streets() const
{
    const std::size_t count = m_corners.size();
    const auto borrowed = static_cast<std::size_t>(std::ranges::find(m_isBorrowed, true) - m_isBorrowed.begin());
    std::vector<std::vector<Corner>> all;
    for (std::size_t step = 0; step < count; ++step) {
        const std::size_t i = (borrowed + step) % count;
        if (m_isBorrowed[i])
            continue;
        const auto& [from, to] = side(i);
        const Vec2 way = wayOf(side(i));
        if (all.empty() || m_isBorrowed[(i + count - 1) % count])
            all.push_back({{borrowed == count ? from : m_others->landing({from, -way})}});
        for (const Gate& gate : m_gates) {
            if (gate.side == i)
                all.back().push_back({gate.xy, true});
        }
        all.back().push_back({m_isBorrowed[(i + 1) % count] ? m_others->landing({to, way}) : to});
    }
    if (borrowed == count) {
        // A ring starts at a gate, or else on a straight, so that every corner is rounded.
        std::vector<Corner>& ring = all.front();
        ring.pop_back();
        if (m_gates.empty())
            ring.insert(ring.begin() + 1, {(ring[0].xy + ring[1].xy) / 2.0, true});
        std::ranges::rotate(ring, std::ranges::find(ring, true, &Corner::isKept));
        ring.push_back(ring.front());
    }
    return all;
}

} // namespace ww::road
