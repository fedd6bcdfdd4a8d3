#pragma once

#include "document/Property.h"
#include "scene/Model.h"

#include <array>

namespace ww::systems {

/// The generated animals, people and things that agents can look like.
[[nodiscard]] QList<Choice> creatures();

/// At rest, and the two ends of a stride or a wing beat.
using Poses = std::array<ModelPtr, 3>;

/// About a metre long, facing north. Any other key gives a ball. The same arguments give the same pointers.
[[nodiscard]] Poses creature(const QString& key, const QString& colour);

/// Nothing if it is no colour.
[[nodiscard]] std::optional<Colour> colourOf(const QString& text);

} // namespace ww::systems
