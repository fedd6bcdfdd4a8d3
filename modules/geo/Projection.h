#pragma once

#include "core/Result.h"
#include "core/Surface.h"

#include <memory>

namespace ww {

/// The coordinate system of a scenario's map: a transverse Mercator in metres, true to scale at its origin.
[[nodiscard]] QString mapCrs(const LonLat& origin);
inline constexpr auto lonLatCrs = "EPSG:4326";

/// Converts between two coordinate systems, with east or longitude first in both. It never uses the network.
/// One thread at a time may use it and its copies.
class Projection
{
public:
    /// Each is an authority code, WKT or a PROJ string.
    static Result<Projection> between(const QString& from, const QString& to);

    /// Nothing for a point that the other system cannot express.
    [[nodiscard]] std::optional<Vec2> forward(const Vec2& point) const;
    [[nodiscard]] std::optional<Vec2> backward(const Vec2& point) const;

private:
    struct Handles;
    std::shared_ptr<Handles> m_handles;
};

} // namespace ww
