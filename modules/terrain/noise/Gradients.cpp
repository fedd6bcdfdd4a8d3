#include "terrain/noise/Gradients.h"

#include <cmath>

// libnoise exports its table, but declares it in no header that can be included twice.
namespace noise {
extern double g_randomVectors[256 * 4]; // NOLINT(modernize-avoid-c-arrays)
}

namespace ww {

const Gradients& Gradients::table()
{
    static const Gradients gradients = [] {
        Gradients made{};
        for (std::size_t i = 0; i < made.xy.size(); ++i) {
            const double* vector = &noise::g_randomVectors[4 * i];
            const auto x = static_cast<std::int32_t>(std::lround(vector[0] * 32767.0));
            const auto y = static_cast<std::int32_t>(std::lround(vector[1] * 32767.0));
            made.xy[i] = y * 65536 + (x & 0xffff);
            made.x[i] = static_cast<float>(x);
            made.y[i] = static_cast<float>(y);
            made.z[i] = static_cast<float>(vector[2] * 32767.0);
        }
        return made;
    }();
    return gradients;
}

} // namespace ww
