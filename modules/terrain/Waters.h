#pragma once

#include "terrain/Relief.h"

namespace ww {

/// The sea and the lakes. Immutable.
class Waters
{
public:
    Waters(const Document& document, const Relief& relief, const Waters* previous = nullptr);

    /// The height of the water that belongs to a place, even if the ground there is higher; -infinity if none does.
    [[nodiscard]] double levelAt(const Vec2& xy) const { return m_lakes.empty() ? m_seaLevel : levelAmongLakes(xy); }
    [[nodiscard]] double seaLevel() const { return m_seaLevel; }
    /// Changes whenever the water does within the area.
    [[nodiscard]] std::uint64_t signature(const Box& area = {Vec3(-infinity), Vec3(infinity)}) const;
    [[nodiscard]] const Problems& problems() const { return m_problems; }

private:
    /// The cells of a square that the water reaches from its middle.
    struct Lake {
        static constexpr int side = 129;

        Box area;
        std::uint64_t signature = 0;
        double level = 0.0;
        bool overflows = false;
        /// For each cell, how far its water is under `level`. That grows away from the lake, so that a beach fades out
        /// and does not end in the cells' steps.
        std::vector<double> drops;

        void flood(const Relief& relief, double depth);
        void spreadDrops(std::span<const double> heights);
    };

    [[nodiscard]] double levelAmongLakes(const Vec2& xy) const;

    double m_seaLevel = -infinity;
    std::vector<Lake> m_lakes;
    Problems m_problems;
};

} // namespace ww
