#pragma once

#include "scene/Model.h"

#include <array>

namespace ww {

/// One thing, as it is drawn close up, further off, and far away.
struct Forms {
    static constexpr std::size_t count = 3;

    std::array<ModelPtr, count> models;

    /// Makes the simpler forms from the whole one.
    static Forms of(const ModelPtr& model);

    [[nodiscard]] const ModelPtr& whole() const { return models.front(); }
    /// Its height over the ground, or half its width if that is more.
    [[nodiscard]] double size() const;
    /// How far from its middle it touches level ground. Sunk by this times the slope, no part of it floats.
    [[nodiscard]] double footRadius() const;
};

/// A copy with every point moved by `matrix`, which may turn, scale evenly and shift.
[[nodiscard]] ModelPtr transformed(const Model& model, const glm::dmat4& matrix);

} // namespace ww
