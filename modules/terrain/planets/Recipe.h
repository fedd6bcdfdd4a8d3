#pragma once

#include "terrain/planets/PlanetTypes.h"

namespace ww {

enum class PlanetKind { Earth, Desert, Ice, Moon, Asteroid, Gas };

/// In the order of PlanetKind.
[[nodiscard]] QList<Choice> planetKinds();

/// All that it takes to make a planet. The numbers are in the units of the properties that they go to.
struct Recipe {
    [[nodiscard]] static Recipe of(PlanetKind kind, int seed);
    /// Of the kind, with every number chosen by the seed.
    [[nodiscard]] static Recipe varied(PlanetKind kind, int seed);
    /// Of any kind that can be landed on.
    [[nodiscard]] static Recipe surprise(int seed);

    PlanetKind kind = PlanetKind::Earth;
    Object planet;
    double radius = 6371.0;
    double continentSize = 70.0;
    std::optional<double> seaLevel = 0.0;
    double mountains = 100.0;
    double warmth = 0.0;
    double wetness = 65.0;
};

/// Makes the world that planet: its shape, its sky, and its terrain graph, of which only files are kept. The middle of
/// the map moves to `middle`, or else to low and moist land.
void usePlanet(Document& document, const Recipe& recipe, const std::optional<LonLat>& middle = {});

} // namespace ww
