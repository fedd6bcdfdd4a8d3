#include "systems/running/Acts.h"
#include "systems/running/Answers.h"
#include "systems/running/Grips.h"

namespace ww::systems {
namespace {

constexpr auto aroundSquare =
    std::to_array<std::pair<int, int>>({{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}});

/// Moves one troop for one row.
class Steering
{
public:
    Steering(Troop& troop, const Row& row, const std::vector<double>& amounts)
        : m_troop(troop)
        , m_herd(troop.herd)
        , m_arena(troop.world.arena)
        , m_row(row)
        , m_amounts(amounts)
        , m_stream(troop.stream(row.salt))
    {}

    void run()
    {
        using enum Act;
        switch (m_row.act) {
        case Wander:
            return each(&Steering::wander);
        case Move:
            return m_troop.keepIf([this](std::size_t member) { return m_troop.advance(member, stride(member)); });
        case Seek:
        case Flee:
            return pursue();
        case Flock:
            return flock();
        case Follow:
            return each(&Steering::follow);
        case Turn:
        case Face:
            return each(&Steering::turn);
        case Avoid:
            return each(&Steering::avoid);
        case Keep:
            return each(&Steering::keep);
        case Jump:
            return each(&Steering::jump);
        case Hop:
            return hop();
        case Relocate:
            return relocate();
        default:
            return each(&Steering::changeGait);
        }
    }

private:
    void each(bool (Steering::*move)(std::size_t))
    {
        m_troop.keepIf([&](std::size_t member) { return (this->*move)(member); });
    }

    [[nodiscard]] double stride(std::size_t member) const
    {
        return (m_amounts.empty() ? m_troop.number(member, column::Speed) : m_amounts[member])
               * m_troop.world.program.clock.dt;
    }
    [[nodiscard]] double metres(std::size_t member) const { return std::clamp(m_amounts[member], -1e9, 1e9); }
    [[nodiscard]] double luck(std::size_t member, std::uint64_t ordinal = 0) const
    {
        return drawn(m_stream + ordinal, m_troop.number(member, column::Serial));
    }
    [[nodiscard]] Vec2 heading(std::size_t member) const { return m_herd.heading(m_troop.rows[member]); }
    void setHeading(std::size_t member, const Vec2& way) { m_herd.setHeading(m_troop.rows[member], way); }

    [[nodiscard]] bool isFree(std::size_t member, const Vec2& xy) const
    {
        const Gait gait = m_herd.gait(m_troop.rows[member]);
        return (m_arena.wraps || m_arena.contains(xy)) && m_troop.world.allows(gait, m_arena.inside(xy))
               && m_troop.world.roomLets(gait, m_troop.place(member), xy);
    }

    /// Turns as little as it has to for the way to be free so far ahead. False if it is already.
    bool veer(std::size_t member, double ahead)
    {
        constexpr int turns = 12;
        const Vec2 was = heading(member);
        const auto leadsOn = [&](const Vec2& way) {
            return isFree(member, m_troop.place(member) + way * ahead)
                   && isFree(member, m_troop.place(member) + way * ahead / 2.0);
        };
        if (leadsOn(was))
            return false;
        for (int each = 2; each <= turns; ++each) {
            const int steps = each / 2;
            // Keeping to one side takes it round an obstacle, where choosing anew each time would dither before it.
            const bool isRight = (each + qint64(m_troop.number(member, column::Serial))) % 2 == 0;
            if (const Vec2 way = turnedClockwise(was, (isRight ? steps : -steps) * 2.0 * pi / turns); leadsOn(way)) {
                setHeading(member, way);
                break;
            }
        }
        return true;
    }

    /// Goes round what is in the way.
    void press(std::size_t member, double far)
    {
        if (!m_arena.wraps || !m_arena.isOpen() || !m_troop.world.room.isEmpty())
            veer(member, far);
        m_troop.advance(member, far);
    }

    bool wander(std::size_t member)
    {
        // It forgets its heading over some tens of its own lengths, whatever the step.
        const double far = std::clamp(stride(member), -1e9, 1e9);
        const double swing =
            std::min(std::sqrt(std::abs(far) / std::max(m_troop.number(member, column::Size), 0.01)) * 0.9, pi);
        setHeading(member, turnedClockwise(heading(member), swing * (2.0 * luck(member) - 1.0)));
        press(member, far);
        return true;
    }

    /// Towards where a field is strongest, or weakest, in the next cells.
    [[nodiscard]] Bearing slopeOfField(std::size_t member, double sign) const
    {
        const std::vector<double>& cells = m_troop.world.fields[m_row.goal.index];
        const Vec2 here = m_troop.place(member);
        double best = sign * cells[m_arena.cellAt(here)];
        Bearing found;
        const auto first = std::size_t(luck(member) * aroundSquare.size());
        for (std::size_t each = 0; each < aroundSquare.size(); ++each) {
            const auto [x, y] = aroundSquare[(first + each) % aroundSquare.size()];
            const Vec2 way = Vec2(x, y) * m_arena.size / Vec2(m_arena.cells);
            if (const double value = sign * cells[m_arena.cellAt(m_arena.inside(here + way))]; value > best) {
                best = value;
                found = {sign * way, glm::length(way)};
            }
        }
        return found;
    }

    [[nodiscard]] Bearing bearingOf(std::size_t member, const Vec2& from, double reach) const
    {
        const Goal& goal = m_row.goal;
        if (goal.kind == Goal::Kind::Field)
            return slopeOfField(member, m_row.act == Act::Seek ? 1.0 : -1.0);
        if (goal.kind == Goal::Kind::Other) {
            const Vec2 way = m_arena.offset(from, m_troop.otherHerd->place(m_troop.others[member]));
            return {way, glm::length(way) <= reach ? glm::length(way) : infinity};
        }
        const bool isOwn = goal.kind == Goal::Kind::Agents && &m_troop.world.herds[goal.index] == &m_herd;
        return bearingTo(m_troop.world, goal, from, reach, isOwn ? std::optional(m_troop.rows[member]) : std::nullopt);
    }

    /// All look before any moves.
    void pursue()
    {
        const std::vector<double> ranges = rangesOf(m_troop, m_row);
        std::vector<Bearing> bearings(m_troop.size());
        for (std::size_t member = 0; member < m_troop.size(); ++member)
            bearings[member] = bearingOf(member, m_troop.place(member), ranges[member]);
        const bool seeks = m_row.act == Act::Seek;
        m_troop.keepIf([&](std::size_t member) {
            const auto& [way, distance, row] = bearings[member];
            // It stops well inside a place, and not all in its very middle.
            const double depth = glm::length(way) - distance;
            const double left = seeks ? std::max(distance + 0.25 * depth, 0.0) : infinity;
            if (distance < infinity && left > 0.0) {
                setHeading(member, seeks ? way : -way);
                press(member, std::clamp(std::min(stride(member), left), -1e9, 1e9));
            }
            return distance < infinity;
        });
    }

    [[nodiscard]] Vec2 flockHeading(std::size_t member, const Neighbours& flock, std::span<const Vec2> headings,
                                    double reach, const glm::dvec4& weights) const
    {
        Vec2 offsets(0.0);
        Vec2 crowding(0.0);
        Vec2 aligned(0.0);
        double count = 0.0;
        flock.forRuns(m_troop.place(member), reach, [&](std::uint32_t begin, std::uint32_t end, const Vec2& from) {
            // With no branches, because which are within reach cannot be foreseen.
            for (std::uint32_t slot = begin; slot < end; ++slot) {
                const Vec2 way = flock.places[slot] - from;
                const double square = glm::dot(way, way);
                const auto isSeen = double(int(square <= reach * reach));
                offsets += isSeen * way;
                aligned += isSeen * headings[slot];
                crowding += isSeen * double(int(square < weights.w * weights.w)) * way;
                count += isSeen;
            }
        });
        if (&m_troop.world.herds[m_row.target] == &m_herd) {
            aligned -= heading(member);
            count -= 1.0;
        }
        return heading(member)
               + (weights.x * offsets + weights.y * aligned - weights.z * crowding) / std::max(count, 1.0);
    }

    void flock()
    {
        const AgentRuleType& type = *m_row.record.typeAs<AgentRuleType>();
        const Object& rule = m_row.record;
        const glm::dvec4 weights(rule.get(type.cohesion), rule.get(type.alignment), rule.get(type.separation),
                                 rule.get(type.spacing));
        const std::vector<double> ranges = rangesOf(m_troop, m_row);
        const Herd& others = m_troop.world.herds[m_row.target];
        const Neighbours& neighbours = others.neighbours(ranges.front());
        std::vector<Vec2> headings(neighbours.rows.size());
        std::ranges::transform(neighbours.rows, headings.begin(),
                               [&](std::uint32_t row) { return others.heading(row); });
        // In the grid's order, each finds its neighbours still in the cache.
        const bool isWhole = &others == &m_herd && m_troop.size() == m_herd.size();
        std::vector<Vec2> turned(m_troop.size());
        inBatches(m_troop.size(), [&](std::size_t begin, std::size_t end) {
            for (std::size_t index = begin; index < end; ++index) {
                const std::size_t member = isWhole ? neighbours.rows[index] : index;
                turned[member] = flockHeading(member, neighbours, headings, ranges[member], weights);
            }
        });
        for (std::size_t member = 0; member < m_troop.size(); ++member) {
            setHeading(member, turned[member]);
            press(member, std::clamp(stride(member), -1e9, 1e9));
        }
    }

    bool follow(std::size_t member)
    {
        const Curve& path = *m_row.path;
        const Vec2 here = m_troop.place(member);
        const double far = std::clamp(stride(member), 0.0, 1e9);
        double& along = m_troop.number(member, column::Along);
        const auto gap = [&] { return glm::distance(here, m_arena.inside(path.position(std::abs(along)))); };
        if (along == infinity || gap() > 2.0 * far + 1e-6)
            along = std::copysign(path.nearest(here), along);
        if (gap() <= far + 1e-6) {
            const double round = std::max(m_row.isLoop ? path.length() : 2.0 * path.length(), 1e-6);
            along = std::fmod(along + far + round, round);
            along -= along > path.length() ? round : 0.0;
        }
        const Vec2 way = m_arena.offset(here, path.position(std::abs(along)));
        setHeading(member, way);
        return m_troop.advance(member, std::min(far, glm::length(way)));
    }

    bool turn(std::size_t member)
    {
        setHeading(member, turnedClockwise(m_row.act == Act::Turn ? heading(member) : Vec2(0.0, 1.0),
                                           glm::radians(m_amounts[member])));
        return true;
    }

    bool avoid(std::size_t member) { return veer(member, metres(member)); }

    /// Turns to the middle of the nearest one, if the place so far ahead is on none. It works either way.
    bool keep(std::size_t member)
    {
        const auto isOn = [&](const Bearing& bearing) {
            return bearing.distance
                   <= (bearing.row ? m_troop.world.herds[m_row.goal.index][column::Size][*bearing.row] / 2.0 : 0.0);
        };
        const Vec2 here = m_troop.place(member);
        if (!isOn(bearingOf(member, m_arena.inside(here + heading(member) * metres(member)), infinity)))
            setHeading(member, bearingOf(member, here, infinity).way);
        return true;
    }

    bool jump(std::size_t member)
    {
        const bool hasJumped = m_troop.advance(member, metres(member));
        m_troop.number(member, column::Leap) =
            hasJumped ? std::max(std::abs(metres(member)), m_troop.number(member, column::Size)) * 0.4 : 0.0;
        return hasJumped;
    }

    void hop()
    {
        std::array<Vec2, aroundSquare.size()> ways{};
        std::ranges::transform(aroundSquare, ways.begin(),
                               [](const auto& step) { return glm::normalize(Vec2(step.first, step.second)); });
        const auto wrapped = [](int index, int count) {
            return index + count * (int(index < 0) - int(index >= count));
        };
        m_troop.keepIf([&](std::size_t member) {
            const std::uint32_t row = m_troop.rows[member];
            const int way = int(luck(member) * aroundSquare.size());
            const glm::ivec2 next =
                m_arena.squareAt(m_herd.place(row)) + glm::ivec2(aroundSquare[way].first, aroundSquare[way].second);
            const glm::ivec2 square(wrapped(next.x, m_arena.cells.x), wrapped(next.y, m_arena.cells.y));
            const Vec2 to = m_arena.middleOf(square);
            if ((!m_arena.wraps && square != next) || !m_troop.world.allows(m_herd.gait(row), to)
                || !m_troop.world.roomLets(m_herd.gait(row), m_herd.place(row), m_arena.middleOf(next)))
                return false;
            m_herd[column::East][row] = ways[way].x;
            m_herd[column::North][row] = ways[way].y;
            m_herd.setPlace(row, to);
            return true;
        });
    }

    void relocate()
    {
        std::vector<int> counts(m_arena.cellCount());
        for (const Herd& herd : m_troop.world.herds) {
            for (std::uint32_t row = 0; row < herd.size(); ++row)
                counts[m_arena.cellAt(herd.place(row))] += int(herd.gait(row) != Gait::Bodiless);
        }
        std::vector<std::size_t> empty;
        for (std::size_t cell = 0; cell < counts.size(); ++cell) {
            if (counts[cell] == 0)
                empty.push_back(cell);
        }
        m_troop.keepIf([&](std::size_t member) {
            constexpr std::uint64_t mostTries = 20;
            for (std::uint64_t tries = 0; tries < mostTries && !empty.empty(); ++tries) {
                std::size_t& cell = empty[std::size_t(luck(member, tries) * double(empty.size()))];
                if (!isFree(member, m_arena.middleOf(cell)))
                    continue;
                const std::size_t left = m_arena.cellAt(m_troop.place(member));
                m_herd.setPlace(m_troop.rows[member], m_arena.middleOf(cell));
                ++counts[cell];
                cell = empty.back();
                empty.pop_back();
                if (--counts[left] == 0)
                    empty.push_back(left);
                return true;
            }
            return false;
        });
    }

    bool changeGait(std::size_t member)
    {
        if (m_row.act == Act::Fly)
            m_troop.number(member, column::Height) = std::max(metres(member), 0.0);
        static_assert(int(Act::Fly) - int(Act::Walk) == int(Gait::Fly)
                      && int(Act::Swim) - int(Act::Walk) == int(Gait::Swim));
        m_troop.number(member, column::Gait) = int(m_row.act) - int(Act::Walk);
        return true;
    }

    Troop& m_troop;
    Herd& m_herd;
    const Arena& m_arena;
    const Row& m_row;
    const std::vector<double>& m_amounts;
    std::uint64_t m_stream;
};

} // namespace

void steer(Troop& troop, const Row& row, const std::vector<double>& amounts)
{
    Steering(troop, row, amounts).run();
    keepGrips(troop.world);
}

} // namespace ww::systems
