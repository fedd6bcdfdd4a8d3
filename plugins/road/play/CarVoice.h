#pragma once

#include "play/PlayPlugin.h"

namespace ww::road {

/// The engine, the tyres, the horn and the indicators' tick, all synthesised.
[[nodiscard]] std::unique_ptr<Voice> makeCarVoice();

} // namespace ww::road
