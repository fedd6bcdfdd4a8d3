#pragma once

#include "scene/Model.h"
#include "terrain/planets/Recipe.h"

namespace ww {

/// How a planet looks, apart from the shape of its ground. Lengths are in its radii.
struct Aspect {
    static constexpr double ringsTo = 2.3;

    /// `radius` is in metres.
    static Aspect of(const Object& planet, double radius);

    Colour airDepth{0.0F};  ///< The optical depth straight up.
    double airHeight = 0.0; ///< Over which the air thins to a third.
    double clouds = 0.0;
    double rings = 0.0;
    Colour soil{0.0F}; ///< Linear.
    bool isGas = false;
    int seed = 0;
};

/// A planet or a moon. It is only a few numbers: Cosmos makes its ground when that is needed.
struct Body {
    QString name;
    Recipe recipe;
    double radius = 0.0; ///< In metres.
    Aspect aspect;
    int parent = -1;    ///< The index of a moon's planet.
    double orbit = 0.0; ///< The radius of its circle round that, or round the sun.
    Pose pose;          ///< Its centre, and its axes at noon. The sun is at the origin.
};

/// A sun, with what goes round it. Everything stands still on its orbit.
struct StarSystem {
    static constexpr double earthOrbit = 1.496e11;

    /// The same seed and index give the same system. The first body of each can be lived on, and in system 0 it is
    /// `home`.
    StarSystem(int seed, int index, const Recipe& home);

    QString name;
    Colour light{1.0F};
    double sunRadius = 6.96e8;
    std::vector<Body> bodies;
};

} // namespace ww
