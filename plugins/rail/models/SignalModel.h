#pragma once

#include "rail/layout/Stock.h"
#include "scene/Scene.h"

namespace ww::rail {

/// A signal with its lamps out: its own model, or a mast and head made to fit them. It faces backwards, at the driver.
[[nodiscard]] ModelPtr signalModel(const SignalKind& kind);

[[nodiscard]] Colour colourOf(LampColour colour);

/// Adds the lamps that are lit at a time.
void addLamps(Scene& scene, const SignalKind& kind, const Pose& mast, const SignalKind::Aspect& aspect, double time);

} // namespace ww::rail
