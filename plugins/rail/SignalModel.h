#pragma once

#include "rail/RailTypes.h"
#include "scene/Scene.h"

namespace ww::rail {

/// Where a signal's mast stands, given the frame of the track in its direction of travel.
[[nodiscard]] Pose mastPose(const Pose& frame);
/// A Norwegian signal with its lamps out. It faces backwards, at the driver.
[[nodiscard]] ModelPtr signalModel(SignalKind kind);
/// Adds the lamps that are lit at a time. Those of a distant signal flash.
void addLamps(Scene& scene, SignalKind kind, const Pose& mast, Aspect aspect, double time);

} // namespace ww::rail
