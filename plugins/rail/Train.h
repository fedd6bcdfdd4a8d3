#pragma once

#include "rail/AirBrake.h"
#include "rail/Railway.h"

class QDataStream;

namespace ww::rail {

/// The names of a train's controls, in commands and actions.
namespace control {
inline constexpr auto power = "power";       ///< From 0 to 1.
inline constexpr auto brake = "brake";       ///< One of AirBrake's notches.
inline constexpr auto reverser = "reverser"; ///< 1 forward, 0 neutral, -1 reverse.
} // namespace control

/// Why the motors do not pull although the power lever is open.
enum class Cutout { None, BrakeApplied, ReverserNeutral, ReverserOpposed };

/// One train's levers and motion.
struct Train {
    explicit Train(const TrainSpec& trainSpec) : spec(&trainSpec), front(trainSpec.start) {}

    const TrainSpec* spec;
    Site front;
    double speed = 0.0; ///< Negative when it moves backwards.
    double travelled = 0.0;
    double power = 0.0;
    int brakeNotch = AirBrake::fullService;
    int reverser = 0;
    AirBrake brake;

    void setControl(const QString& name, double value);
    void step(const Railway& railway, double seconds);

    [[nodiscard]] Cutout cutout() const;
    /// What the gradient under the whole train adds to its acceleration.
    [[nodiscard]] double gravityPull(const Railway& railway) const;
    /// The distances along its track that it covers.
    [[nodiscard]] Range span() const;
    [[nodiscard]] bool touches(const Train& other) const;

    void save(QDataStream& out) const;
    void restore(QDataStream& in);
};

} // namespace ww::rail
