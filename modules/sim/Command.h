#pragma once

#include <QString>

#include <cmath>

namespace ww {

/// The simulation's one clock.
using Tick = qint64;
inline constexpr int ticksPerSecond = 50;
inline constexpr double tickSeconds = 1.0 / ticksPerSecond;

[[nodiscard]] inline double toSeconds(Tick tick)
{
    return static_cast<double>(tick) / ticksPerSecond;
}

[[nodiscard]] inline Tick toTicks(double seconds)
{
    return std::llround(seconds * ticksPerSecond);
}

/// Minutes and seconds, as in "5:10".
[[nodiscard]] inline QString clockText(double seconds)
{
    const auto whole = static_cast<int>(seconds);
    return QString("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QChar('0'));
}

/// The only way to affect a running simulation, for people and automatic drivers alike: set a control to a value.
struct Command {
    /// The seat of an instructor, who may work any object.
    static constexpr int instructor = -1;
    /// An instructor's control of a seat's target. While it is 1, a person stands in for its automatic driver.
    static constexpr auto manual = "manual";

    Tick tick = 0;
    int seat = 0;
    QString target; ///< The id of the object whose control it is.
    QString control;
    double value = 0.0;

    bool operator==(const Command&) const = default;
};

} // namespace ww
