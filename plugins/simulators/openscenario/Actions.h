#pragma once

#include "core/XmlWriter.h"
#include "simulators/Cast.h"

/// The pieces that both the start of a scenario and its events are made of.
namespace ww::simulators::openscenario {

/// A text that begins with a dollar sign would be taken for a parameter's name.
[[nodiscard]] QString literal(const QString& text);

void writePlace(XmlWriter& xml, const MapPoint& point, std::optional<double> heading = {});
/// Without a `rate`, at once.
void writeSpeedAction(XmlWriter& xml, double speed, std::optional<double> rate = {});
void writeEnvironmentAction(XmlWriter& xml, const Document& document, Weather weather);

/// The lowest limit on its way, because it will not slow down by itself.
[[nodiscard]] double cruisingSpeedOf(const Cast& cast, const Cast::Driver& driver);
/// Of one state in a junction's program.
[[nodiscard]] QString phaseName(const road::Lights& lights);

} // namespace ww::simulators::openscenario
