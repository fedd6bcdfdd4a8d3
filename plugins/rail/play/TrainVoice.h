#pragma once

#include "play/PlayPlugin.h"

namespace ww::rail {

/// Motors, wheels, air, the horn and the alarms, all synthesised.
[[nodiscard]] std::unique_ptr<Voice> makeTrainVoice();

} // namespace ww::rail
