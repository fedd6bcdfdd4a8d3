#pragma once

#include "road/running/Roadside.h"
#include "road/running/Traffic.h"

namespace ww::road {

/// A car as seen from above.
struct Silhouette {
    Silhouette(const Stance& frontAxle, const Bodywork& size)
        : middle{frontAxle.toMap({Bodywork::nose - size.length / 2.0, 0.0}), frontAxle.direction}
        , half(size.length / 2.0, Bodywork::width / 2.0)
    {}

    [[nodiscard]] bool touches(const Silhouette& other) const;
    [[nodiscard]] bool touches(const Vec2& xy, double radius) const;

    Stance middle;
    Vec2 half; ///< Of its length and its width.
};

[[nodiscard]] Silhouette silhouetteOf(const Traffic& traffic, int index);

enum class Hit { Car, Person, Train, Obstacle };

/// Stops a seat's car against whatever it has run into. Being run into from behind, or while it stands, is no hit of
/// its own, unless it is by a train.
std::optional<Hit> collide(Traffic& traffic, int index, const Roadside& roadside);

} // namespace ww::road
