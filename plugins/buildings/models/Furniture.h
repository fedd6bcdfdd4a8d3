#pragma once

#include "scene/Forms.h"

#include <QString>

#include <map>

namespace ww::buildings {

/// The generated models that every rule can name: street furniture, and the stock plants. Each faces along its y.
[[nodiscard]] const std::map<QString, Forms>& furniture();

} // namespace ww::buildings
