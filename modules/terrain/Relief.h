#pragma once

#include "terrain/HeightGraph.h"
#include "terrain/Stroke.h"

namespace ww {

/// The ground before anything is built on it: the graph, and then the brush strokes. Immutable.
class Relief
{
public:
    /// What has not changed is taken from `previous`.
    Relief(const Document& document, const SurfacePtr& surface, const Relief* previous = nullptr);
    explicit Relief(HeightGraph graph);

    [[nodiscard]] const HeightGraph& graph() const { return m_graph; }

    /// See Places for `spacing`.
    void sample(std::span<const Vec2> places, std::span<double> heights, double spacing = 0.0) const;
    /// Given zeros as the heights: the heights, and what the output's other channels and the paint add to `makeup`.
    void survey(const Places& places, std::span<double> heights, std::span<Makeup> makeup) const;
    /// Of a sphere: about the lowest and the highest that it gets, with room to spare.
    [[nodiscard]] const Range& heights() const { return m_heights; }

    /// Changes whenever anything does within the area.
    [[nodiscard]] std::uint64_t signature(const Box& area) const;
    /// Likewise, anywhere.
    [[nodiscard]] std::uint64_t signature() const { return signature({Vec3(-infinity), Vec3(infinity)}); }

private:
    struct Applied {
        Box area;
        std::uint64_t signature;
        std::shared_ptr<const Stroke> stroke;
    };

    [[nodiscard]] std::vector<const Stroke*> strokesAt(std::span<const Vec2> places) const;

    HeightGraph m_graph;
    Range m_heights;
    std::vector<Applied> m_strokes;
};

using ReliefPtr = std::shared_ptr<const Relief>;

} // namespace ww
