#pragma once

#include "scene/Camera.h"
#include "sim/System.h"

#include <QObject>

namespace ww {

/// What a role keeps for a person at a drive that is no part of the run, such as the tool in their hand or the agent
/// that they follow. The role's instruments find it as the drive's `attendant`.
class Console : public QObject
{
    Q_OBJECT

public:
    /// The view has been clicked, and not dragged.
    virtual void click(const Camera& camera, const Vec2& pixel) = 0;
    /// What the camera circles in place of the seat, if anything. `ahead` is the seconds since the last tick.
    [[nodiscard]] virtual std::optional<Viewpoint> viewpoint(double ahead) const = 0;
    /// Adds what only this person sees.
    virtual void mark(Scene& scene, double ahead) const = 0;
};

} // namespace ww
