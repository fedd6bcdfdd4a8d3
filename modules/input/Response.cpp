#include "input/Response.h"

#include <algorithm>
#include <cmath>

namespace ww {
namespace {

double shareOf(double value, double from, double to)
{
    return from == to ? 0.0 : std::clamp((value - from) / (to - from), 0.0, 1.0);
}

double bent(double share, const Response& response)
{
    const double curved = std::pow(share, response.curve);
    return response.notches > 0 ? std::round(curved * response.notches) / response.notches : curved;
}

} // namespace

double Response::ofLever(double raw) const
{
    const double travel = shareOf(raw, low, high);
    return std::lerp(from, to, bent(shareOf(isInverted ? 1.0 - travel : travel, zone, 1.0 - zone), *this));
}

double Response::ofStick(double raw, double before) const
{
    const double travel = shareOf(raw, centre, raw > centre ? high : low);
    if (isUnfolded && travel <= zone)
        return std::abs(before) > bent(0.5, *this) ? std::copysign(1.0, before) : 0.0;
    const double amount = bent(shareOf(isUnfolded ? 1.0 - travel : travel, zone, 1.0), *this);
    return (raw > centre) != isInverted ? amount : 0.0 - amount;
}

} // namespace ww
