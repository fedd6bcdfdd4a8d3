#pragma once

#include "rail/layout/Network.h"

namespace ww::rail {

/// A network as a schematic shows it: its longest track is a level line, and the way between two nodes is not to scale.
class Straightened
{
public:
    explicit Straightened(const Network& network);

    /// Both coordinates run from 0 to 1.
    [[nodiscard]] Vec2 at(const Position& position) const;
    /// How many pixels it needs to be read.
    [[nodiscard]] const Vec2& leastSize() const { return m_leastSize; }

private:
    static constexpr int samples = 8;

    const Network& m_network;
    std::vector<std::array<Vec2, samples + 1>> m_edges;
    Vec2 m_leastSize{0.0};
};

} // namespace ww::rail
