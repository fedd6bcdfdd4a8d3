#pragma once

#include "rail/Signalling.h"
#include "sim/Blackboard.h"

namespace ww::rail {

/// Watches one train: knows the speed that it may go at, and announces the rules that it breaks.
class Conduct
{
public:
    /// Call it after the train has moved from `before`, and before the signals have answered that.
    void observe(const Train& train, const Site& before, const Railway& railway, const Signalling& signalling,
                 Blackboard& board);
    [[nodiscard]] double speedLimit(const Train& train, const Railway& railway) const;

    void save(QDataStream& out) const;
    void restore(QDataStream& in);

private:
    bool m_isSlowed = false;
    bool m_isSpeeding = false;
};

} // namespace ww::rail
