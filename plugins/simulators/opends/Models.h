#pragma once

#include "simulators/Cast.h"

/// Keys are relative to OpenDS's folder `assets`.
namespace ww::simulators::opends {

/// How far over the ground the origin of a car's model is.
inline constexpr double centreOfMass = 0.4;

[[nodiscard]] QString projectKey(const Export& out);
[[nodiscard]] QString carKey(const Export& out, const Cast::Driver& driver);
[[nodiscard]] QString personKey(const Export& out);

using JavaProperties = QMap<QString, QString>;
/// In their XML form.
Status writeJavaProperties(const Export& out, const QString& fileName, const JavaProperties& entries);

/// The world as OGRE scenes, without the traffic lights, which OpenDS has to bring itself.
struct Scenery {
    QString solidKey;
    QString plantsKey; ///< Empty if there are none.
};
Result<Scenery> writeScenery(const Export& out, bool hasPlants);

/// Each kind of car, with its wheels apart and the files that say how it drives, and a person.
Status writeCastModels(const Cast& cast);

} // namespace ww::simulators::opends
