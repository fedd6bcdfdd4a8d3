#pragma once

#include "systems/running/Ecosystem.h"

namespace ww::systems {

/// The agents of one herd that a rule is at work on, together.
struct Troop {
    Ecosystem& world;
    Herd& herd;
    std::vector<std::uint32_t> rows;
    /// Null, unless each has met another agent. Those are then in `others`.
    Herd* otherHerd = nullptr;
    std::vector<std::uint32_t> others;

    [[nodiscard]] std::size_t size() const { return rows.size(); }
    [[nodiscard]] Vec2 place(std::size_t member) const { return herd.place(rows[member]); }
    /// One of a member's numbers: see `column`, and columnOf() for an attribute's.
    [[nodiscard]] double& number(std::size_t member, std::size_t column) const { return herd[column][rows[member]]; }

    /// For each member. What is no number halts the run, and counts as 0.
    [[nodiscard]] std::vector<double> evaluate(const Formula& formula, const Site& site) const;
    /// What makes this step's draws for one purpose differ from all others: see drawn().
    [[nodiscard]] std::uint64_t stream(std::uint64_t salt) const;
    /// Moves a member along its heading. False if an edge, water or a building stops it.
    bool advance(std::size_t member, double metres) const;

    /// Keeps the members for whose index `stays` is true. It is called for each, in order.
    template <typename Stays>
    void keepIf(const Stays& stays)
    {
        std::size_t kept = 0;
        for (std::size_t member = 0; member < rows.size(); ++member) {
            const bool isKept = stays(member);
            rows[kept] = rows[member];
            if (otherHerd)
                others[kept] = others[member];
            kept += std::size_t(isKept);
        }
        rows.resize(kept);
        others.resize(otherHerd ? kept : 0);
    }
};

/// Calls `work` for ranges of indices that make up `count`, on all cores if that is worth it.
void inBatches(std::size_t count, const std::function<void(std::size_t begin, std::size_t end)>& work);

} // namespace ww::systems
