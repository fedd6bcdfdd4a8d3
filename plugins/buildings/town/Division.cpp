#include "buildings/town/Division.h"

#include "terrain/Plots.h"

#include <algorithm>

namespace ww::buildings {
namespace {

class Divider
{
public:
    Divider(const Course& line, const Vec2& size, const Obstacles& obstacles, RingView within, bool limitsDepth)
        : m_line(line)
        , m_size(size)
        , m_leastDepth(std::min(std::max(0.45 * size.y, 9.0), size.y))
        , m_obstacles(obstacles)
        , m_within(within)
        , m_limitsDepth(limitsDepth)
    {}

    std::vector<Ring> divide(const Vec2& middle)
    {
        constexpr double longest = 4000.0;
        int start = std::max(int(std::min(nearestTo(middle) - longest / 2.0, m_line.length() - longest)), 0);
        const double end = std::min(m_line.length(), start + longest);
        const int steps = static_cast<int>(end);
        for (int step = start; step <= steps; ++step) {
            if (step < steps && isFree(step))
                continue;
            fill(start, step == steps ? end : step);
            start = step + 1;
        }
        return std::move(m_lots);
    }

private:
    /// How far along the line, to about 100 m.
    [[nodiscard]] double nearestTo(const Vec2& xy) const
    {
        std::pair best(infinity, 0);
        for (int metres = 0; metres < m_line.length(); metres += 200)
            best = std::min(best, {glm::distance(m_line.at(metres).xy, xy), metres});
        return best.second;
    }

    /// Its front is drawn back as far as the street bulges into it.
    [[nodiscard]] Strip stripOf(double from, double to) const
    {
        Strip strip{m_line.at(from).xy, m_line.at(to).xy, m_line.leftAt(from), m_line.leftAt(to)};
        const Vec2 inward = strip.inward();
        // Sides that are all but square are made so, because rules cut rectangles much faster.
        for (Vec2* side : {&strip.fromSide, &strip.toSide})
            *side = std::abs(crossOf(*side, inward)) < 0.006 ? inward : *side;
        double bulge = 0.0;
        for (int metres = 2; from + metres < to; metres += 2)
            bulge = std::max(bulge, glm::dot(m_line.at(from + metres).xy - strip.from, inward));
        const Ring front = strip.between(bulge, bulge);
        return {front[0], front[1], strip.fromSide, strip.toSide};
    }

    /// Whether a lot could have the metre that starts here.
    [[nodiscard]] bool isFree(double distance) const
    {
        const Vec2 inside = m_line.beside(distance + 0.5, 1.0);
        const Vec2 left = m_line.leftAt(distance + 0.5);
        const Strip strip{m_line.beside(distance, 0.5), m_line.beside(distance + 1.0, 0.5), left, left};
        return (m_within.empty() || encloses(m_within, inside)) && !m_obstacles.covers(inside)
               && m_obstacles.depthOf(strip, m_leastDepth) >= m_leastDepth;
    }

    void fill(double from, double to)
    {
        const int count = static_cast<int>(std::floor((to - from) / m_size.x + 0.45));
        for (int i = 0; i < count; ++i)
            addLot(stripOf(glm::mix(from, to, double(i) / count), glm::mix(from, to, double(i + 1) / count)));
    }

    void addLot(const Strip& strip)
    {
        const Vec2 inward = strip.inward();
        double depth = m_size.y;
        if (m_limitsDepth)
            depth = std::clamp(1.0 + distanceAcross(m_within, (strip.from + strip.to) / 2.0 + inward, inward),
                               m_leastDepth, depth);
        // On the inside of a bend its sides would meet.
        const Ring metre = strip.between(0.0, 1.0);
        const double width = glm::distance(metre[0], metre[1]);
        if (const double narrowing = width - glm::distance(metre[2], metre[3]); narrowing > 0.0)
            depth = std::min(depth, 0.6 * width / narrowing);
        depth = m_obstacles.depthOf(strip, depth);
        if (depth >= 0.8 * m_leastDepth && width >= 3.0)
            m_lots.push_back(strip.between(0.0, depth));
    }

    const Course& m_line;
    Vec2 m_size;
    double m_leastDepth;
    const Obstacles& m_obstacles;
    RingView m_within;
    bool m_limitsDepth;
    std::vector<Ring> m_lots;
};

} // namespace

std::vector<Ring> lotsAlong(const Course& line, const Vec2& middle, const Vec2& size, const Obstacles& obstacles,
                            RingView within, bool limitsDepth)
{
    return Divider(line, size, obstacles, within, limitsDepth).divide(middle);
}

} // namespace ww::buildings
