#pragma once

#include "core/Worker.h"
#include "document/Schema.h"

namespace ww {

/// A scenario that the player's main menu offers.
struct Offer {
    QString title;
    QString description;
    QString picture; ///< A URL; may be empty.
    QString path;    ///< Empty for an example.
    QString example;
};

/// Where a user's own packages are installed.
[[nodiscard]] QString installedScenarioFolder();

/// The packages that came with the player, those that are installed, those that were opened lately, and the examples.
/// A player that came with packages leaves the examples out. A package that cannot be read is offered with its problem.
[[nodiscard]] QList<Offer> catalogue(const Schema& schema, const QStringList& recentPaths);

/// Copies a package to the installed ones, in place of one of the same name.
Status installPackage(const QString& path);

} // namespace ww
