#pragma once

#include "terrain/Plots.h"
#include "terrain/SceneryTypes.h"

namespace ww {

class Ground;
struct Site;

/// One scattered thing.
struct Plant {
    Vec2 xy{0.0};
    Vec2 onChart{0.0};    ///< See Tiling.
    double heading = 0.0; ///< In radians.
    double scale = 1.0;
    double sink = 0.0;  ///< How far under the ground its origin has to be, so that no part of its foot floats.
    double shade = 0.0; ///< From -1 to 1.
    double reach = 0.0; ///< From further away it is not drawn, which thins a stand out with distance.
};

/// What one rule has made of one of its models, in one area.
struct Stand {
    Forms forms;
    double size = 0.0;         ///< Of a typical plant, in metres.
    double fullReach = 0.0;    ///< The first plants go at half of this distance, and the last at four times it.
    std::vector<Plant> plants; ///< By falling reach.
};

/// The scatter rules, ready to be applied. Immutable.
class Scatter
{
public:
    Scatter(const Document& document, const Shelf& shelf);

    [[nodiscard]] Scatter keptOutOf(std::vector<std::vector<Vec2>> outlines) const;

    /// What stands in an area and can be seen from `nearest` away or further. Where a plant stands depends on neither
    /// the area nor the sight: things of a size of 1 m have a full reach of `sight` metres. The area is on the chart
    /// of `face`, which for flat ground is the map.
    [[nodiscard]] std::vector<Stand> standsIn(const Ground& ground, const Box& area, double sight, double nearest = 0.0,
                                              int face = 0) const;

    /// Changes whenever the rules do, or what they keep clear within the area.
    [[nodiscard]] std::uint64_t signature(const Box& area = {Vec3(-infinity), Vec3(infinity)}) const;
    [[nodiscard]] const Problems& problems() const { return m_problems; }

private:
    class Rule;

    std::vector<std::shared_ptr<const Rule>> m_rules;
    std::vector<Box> m_clearings;
    Plots m_plots;
    Problems m_problems;
};

} // namespace ww
