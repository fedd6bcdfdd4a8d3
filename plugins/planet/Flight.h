#pragma once

#include "sim/System.h"
#include "terrain/planets/Cosmos.h"

namespace ww::planet {

/// What an explorer does by itself, until a control is touched.
enum class Errand : qint64 { None, Landing, Travelling };

/// One explorer's motion. It has only plain numbers, so that it can be saved as it lies in memory.
struct Flight {
    static constexpr double eyeHeight = 1.7;

    /// Each from −1 to 1.
    struct Controls {
        Vec3 move{0.0}; ///< Right, ahead and up.
        Vec2 turn{0.0}; ///< Right and up.
        double time = 0.0;
    };

    BodyId body;
    Pose pose;        ///< In that body's world space.
    Pose last;        ///< Before this tick, for drawing it in between.
    Vec3 effort{0.0}; ///< The move control, which takes a moment to follow.
    Controls controls;
    Errand errand = Errand::None;
    qint64 target = 0; ///< A body of its system.
    qint64 isWalking = 0;
    double hour = 12.0;
    double altitude = 0.0;
    double speed = 0.0;
    double distance = 0.0;

    /// Near the ground it is slow, and each second in the open multiplies its speed.
    void step(const Cosmos& cosmos);
    /// By radians to the right and up.
    void turn(const Cosmos& cosmos, const Vec2& radians);
    [[nodiscard]] std::vector<Reflex> reflexes() const;
    /// Goes at once to the day side of a system's first planet.
    void jumpTo(const Cosmos& cosmos, int system);

private:
    [[nodiscard]] Vec3 travel(const Cosmos& cosmos, double room);
    [[nodiscard]] Vec3 land(const Cosmos& cosmos);
    void keepToNearestBody(const Cosmos& cosmos);
    void keepOffGround(const Cosmos& cosmos);
};

} // namespace ww::planet
