#pragma once

#include "buildings/rules/Brief.h"

namespace ww::buildings {

/// The generated pictures that every rule can name, such as "brick". They are grey, so a rule's colour tints them.
[[nodiscard]] const std::map<QString, Picture>& claddings();

/// `size` is what it covers, in metres.
[[nodiscard]] Picture pictureOf(std::shared_ptr<const Texture> texture, const glm::vec2& size);

} // namespace ww::buildings
