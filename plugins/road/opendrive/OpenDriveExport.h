#pragma once

#include "extension/Exporter.h"

namespace ww::road {

[[nodiscard]] const Exporter& openDriveExporter();

/// Writes OpenDRIVE 1.7 as a step of an export, in the map's coordinates or else in those of the first imported file.
/// Fails if the world has no streets.
Status writeOpenDrive(const Export& out, const QString& fileName, bool isOnMap = true, const Vec3& offset = Vec3(0.0));

} // namespace ww::road
