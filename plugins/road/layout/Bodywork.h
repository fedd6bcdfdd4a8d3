#pragma once

#include "road/RoadTypes.h"

namespace ww::road {

/// A car's size. Its place is always that of the ground under the middle of its front axle.
struct Bodywork {
    static constexpr double nose = 0.85; ///< Ahead of the front axle.
    static constexpr double width = 1.78;

    static const Bodywork& of(Body body)
    {
        static constexpr std::array<Bodywork, 4> all{
            {{4.1, 2.55, 1.48}, {4.6, 2.7, 1.44}, {4.7, 2.7, 1.5}, {4.9, 2.9, 1.98}}};
        return all.at(static_cast<std::size_t>(body));
    }

    /// Behind the front axle.
    [[nodiscard]] double tail() const { return length - nose; }

    double length;
    double wheelbase;
    double height;
};

} // namespace ww::road
