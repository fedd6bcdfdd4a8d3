#pragma once

#include "document/CoreTypes.h"
#include "scene/Model.h"

#include <QVariantMap>

namespace ww {

/// One model at one place, and the document object that it shows.
struct Instance {
    QString objectId;
    ModelPtr model;
    Pose pose;
    /// The distances from the eye between which it is drawn. Levels of detail are instances with ranges that meet.
    double nearest = 0.0;
    double furthest = infinity;
    /// What it means, for exporters.
    QVariantMap attributes;
    double scale = 1.0;
    /// Tells apart the copies of one object that come and go, as agents do. Others have 0.
    std::uint32_t serial = 0;
    /// If its object has several seats, the number of the one that it moves with: see Seat::targetOf().
    int seat = 1;

    [[nodiscard]] Vec3 centre() const { return pose.toWorld(model->bounds().centre() * scale); }
    [[nodiscard]] bool isSeenFrom(const Vec3& eye) const;
    [[nodiscard]] Box worldBounds() const;
};

/// A light that is looked at, as a signal's is: it glows, and stays readable from far away.
struct Lamp {
    Vec3 position{0.0};
    Vec3 direction{0.0, 1.0, 0.0};
    Colour colour{1.0F};
    double radius = 0.1;
    double range = 2500.0; ///< From further away it is not drawn.
};

/// The one description of what is in the world. Plugins write it; viewports, previews and exporters read it.
struct Scene {
    std::vector<Instance> instances;
    std::vector<Lamp> lamps;
    /// Lights that show what is ahead of them in the dark. The one nearest to the eye is drawn.
    std::vector<Pose> headlights;
    double seconds = 0.0; ///< The time that it shows, for what moves by itself.

    std::optional<Weather> weather; ///< If a run has its own, and not the scenario's.
    std::optional<double> hour;     ///< Likewise.

    void append(const Scene& other);
};

} // namespace ww
