#include "rail/running/AirBrake.h"

#include <algorithm>
#include <cmath>

namespace ww::rail {
namespace {

// With these a full application reaches 95% in about 4 s in mode P and 24 s in G, and releases in 17 s and 52 s.
constexpr double serviceFallRate = 0.6;
constexpr double emergencyFallRate = 5.0;
constexpr double chargingLag = 3.6;
constexpr std::array applicationLags{0.8, 7.6};
constexpr std::array releaseLags{3.6, 16.0};
constexpr double emergencyBonus = 0.2;

double pipeAt(int notch)
{
    if (notch <= 0)
        return AirBrake::releasedPipe;
    if (notch >= AirBrake::emergency)
        return 0.0;
    return std::lerp(AirBrake::firstStepPipe, AirBrake::fullServicePipe, (notch - 1.0) / (AirBrake::fullService - 1.0));
}

double applicationAt(double pipe)
{
    return std::clamp((AirBrake::releasedPipe - pipe) / (AirBrake::releasedPipe - AirBrake::fullServicePipe), 0.0, 1.0);
}

} // namespace

void AirBrake::followValve(int notch, double seconds)
{
    const double wantedPipe = pipeAt(notch);
    if (wantedPipe < pipe)
        pipe = std::max(wantedPipe, pipe - (notch >= emergency ? emergencyFallRate : serviceFallRate) * seconds);
    else
        pipe += (wantedPipe - pipe) * seconds / chargingLag;
}

void AirBrake::followPipe(double pressure, double metres, double seconds)
{
    pipe += (pressure - pipe) * std::min(propagationSpeed * seconds / metres, 1.0);
}

void AirBrake::fillCylinder(BrakeMode mode, double seconds)
{
    const double wanted = fullCylinder * applicationAt(pipe);
    cylinder += (wanted - cylinder) * seconds
                / (wanted > cylinder ? applicationLags : releaseLags).at(static_cast<std::size_t>(mode));
}

double AirBrake::effort() const
{
    // Track brakes come down as the pipe empties.
    const double vented = std::clamp(1.0 - pipe / 2.5, 0.0, 1.0);
    return cylinder / fullCylinder * (1.0 + emergencyBonus * vented);
}

int AirBrake::notchFor(double wanted)
{
    int notch = 0;
    while (notch < fullService && applicationAt(pipeAt(notch)) < wanted)
        ++notch;
    return notch;
}

} // namespace ww::rail
