#pragma once

#include "terrain/NodeType.h"

namespace ww {

/// The node graph, compiled into steps that each run once per batch. Immutable.
class HeightGraph
{
public:
    static constexpr int maxNodes = 1000;

    /// Never fails: a broken node gives level ground and a problem. Nodes that `previous` has compiled are reused.
    HeightGraph(const Document& document, SurfacePtr surface, const HeightGraph* previous = nullptr);

    void sample(std::span<const Vec2> places, std::span<double> heights) const;

    /// Equal for two graphs that give the same heights for the same reasons.
    [[nodiscard]] std::uint64_t signature() const { return m_signature; }
    /// The part of the map that elevation files cover; empty if there are none.
    [[nodiscard]] Box extent() const;
    [[nodiscard]] const Problems& problems() const { return m_problems; }

private:
    class Compiler;
    /// Register 0 is all zeros, and step n writes register n + 1.
    using Register = std::size_t;

    struct Step {
        OperationPtr operation;
        std::uint64_t key = 0; ///< Of the node's own values.
        std::vector<Register> inputs;
    };

    SurfacePtr m_surface;
    std::vector<Step> m_steps;
    Register m_result = 0;
    std::uint64_t m_signature = 0;
    Problems m_problems;
};

} // namespace ww
