#pragma once

#include "sim/Playground.h"
#include "sim/Simulation.h"

/// How what people do becomes a simulation's commands. The server and a client that predicts it share this.
namespace ww::classroom {

/// Only the student's seat is marked and recorded as such. In the others, a person acts as an instructor would.
[[nodiscard]] Command seatCommand(const Simulation& simulation, int seat, const QString& control, double value);
/// One for a Playground.
[[nodiscard]] Command handCommand(const Simulation& simulation, const QString& control, double value);
/// The same, after the commands that aim it.
[[nodiscard]] QList<Command> aimedCommands(const Simulation& simulation, const Vec2& xy, quint32 serial,
                                           const QString& control, double value);

[[nodiscard]] QByteArray packCommands(const QList<Command>& commands);
/// As many as are whole.
[[nodiscard]] QList<Command> unpackCommands(const QByteArray& packed);

} // namespace ww::classroom
