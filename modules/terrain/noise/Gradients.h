#pragma once

#include <array>
#include <cstdint>

namespace ww {

/// libnoise's 256 gradients, laid out for vectors. Gathers are what noise costs, so x and y share one word, at 16 bits
/// each. The floats are those words unpacked, so that both ways of fetching a gradient give the same bits.
struct Gradients {
    /// What one step of a packed component is worth. The components of z have the same scale.
    static constexpr float unit = 2.12F / 32767.0F;

    std::array<std::int32_t, 256> xy;
    std::array<float, 256> x;
    std::array<float, 256> y;
    std::array<float, 256> z;

    static const Gradients& table();
};

} // namespace ww
