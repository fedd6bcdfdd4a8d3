#pragma once

#include "extension/Layer.h"
#include "systems/language/Program.h"

namespace ww::systems {

/// Where agents live: the habitat's rectangle and cells, and the ground in it, sampled once. Immutable.
class Arena
{
public:
    static constexpr double mostCells = 1e6;

    /// A stock that is shown as water.
    struct Pool {
        std::size_t cell = 0;
        double full = 1.0;
        Vec2 centre{0.0};
        double radius = 0.0;
        Range heights; ///< Of its surface, when it is empty and full.

        /// On level ground it shrinks instead of sinking.
        [[nodiscard]] bool isPuddle() const { return heights.high - heights.low < 0.2; }
        [[nodiscard]] double share(double level) const { return std::clamp(level / full, 0.0, 1.0); }
        [[nodiscard]] double reach(double level) const
        {
            return isPuddle() ? radius * std::sqrt(share(level)) : radius;
        }
        [[nodiscard]] double surface(double level) const;
    };

    /// What has not changed is taken from `previous`.
    Arena(const LayerInput& input, const Program& program, const Arena* previous);

    Vec2 low{0.0};
    Vec2 size{0.0};
    bool wraps = false;
    glm::ivec2 cells{1};
    std::vector<Pool> pools;

    [[nodiscard]] Vec2 centre() const { return low + size / 2.0; }
    [[nodiscard]] bool contains(const Vec2& xy) const;
    /// Wrapped round, or else moved to the edge.
    [[nodiscard]] Vec2 inside(const Vec2& xy) const;
    /// The shortest way, which may be over an edge.
    [[nodiscard]] Vec2 offset(const Vec2& from, const Vec2& to) const
    {
        const Vec2 straight = to - from;
        return wraps ? straight - size * glm::floor(straight / size + 0.5) : straight;
    }

    [[nodiscard]] std::size_t cellCount() const { return std::size_t(cells.x) * std::size_t(cells.y); }
    [[nodiscard]] glm::ivec2 squareAt(const Vec2& xy) const;
    [[nodiscard]] std::size_t cellOf(const glm::ivec2& square) const
    {
        return std::size_t(square.y) * cells.x + square.x;
    }
    [[nodiscard]] std::size_t cellAt(const Vec2& xy) const { return cellOf(squareAt(xy)); }
    [[nodiscard]] Vec2 middleOf(const glm::ivec2& square) const { return low + (Vec2(square) + 0.5) * m_cellSize; }
    [[nodiscard]] Vec2 middleOf(std::size_t cell) const { return middleOf(glm::ivec2(cell % cells.x, cell / cells.x)); }

    [[nodiscard]] double heightAt(const Vec2& xy) const;
    /// In degrees.
    [[nodiscard]] double slopeAt(const Vec2& xy) const;
    /// Of the sea and the lakes, but not the pools: -infinity if there is none.
    [[nodiscard]] double waterLevelAt(const Vec2& xy) const { return m_raster->water[nodeAt(xy)]; }
    /// Whether a building or a placed model is in the way.
    [[nodiscard]] bool isSolid(const Vec2& xy) const { return m_raster->isSolid[nodeAt(xy)]; }
    /// Whether it is dry and free everywhere.
    [[nodiscard]] bool isOpen() const { return m_raster->isOpen && pools.empty(); }

private:
    struct Raster {
        std::uint64_t signature = 0;
        int side = 2;
        std::vector<double> heights;
        std::vector<double> water;
        std::vector<bool> isSolid;
        bool isOpen = true;
    };

    void lay(const Document& document);
    void survey(const LayerInput& input, int side, const Arena* previous);
    [[nodiscard]] std::size_t nodeAt(const Vec2& xy) const;

    Vec2 m_cellSize{1.0};
    Vec2 m_cellsPerMetre{1.0};
    std::shared_ptr<const Raster> m_raster;
};

inline bool Arena::contains(const Vec2& xy) const
{
    return xy.x >= low.x && xy.y >= low.y && xy.x < low.x + size.x && xy.y < low.y + size.y;
}

inline Vec2 Arena::inside(const Vec2& xy) const
{
    if (contains(xy))
        return xy;
    return glm::clamp(wraps ? xy - size * glm::floor((xy - low) / size) : xy, low, low + size * (1.0 - 1e-9));
}

inline glm::ivec2 Arena::squareAt(const Vec2& xy) const
{
    const auto along = [&](int axis) {
        return int(std::clamp((xy[axis] - low[axis]) * m_cellsPerMetre[axis], 0.0, cells[axis] - 1.0));
    };
    return {along(0), along(1)};
}

/// The level of a stock at which all of its place shows.
[[nodiscard]] std::optional<double> fullLevelOf(const Document& document, const Object& place);

} // namespace ww::systems
