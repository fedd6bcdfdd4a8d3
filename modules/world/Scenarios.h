#pragma once

#include "world/World.h"

namespace ww {

struct Example {
    QString name;
    QString title;
    QString description;
    QString picture; ///< A resource path.
};

[[nodiscard]] QList<Example> examples(const Schema& schema);
Result<Document> openExample(const Schema& schema, const QString& name);
/// What a new scenario starts as: gentle hills, and nothing on them.
[[nodiscard]] Document newScenario();
/// The node of those hills.
[[nodiscard]] Object firstHills(const QString& id);

/// Whether the path names a package rather than a scenario's folder or one of its files.
[[nodiscard]] bool isPackage(const QString& path);
/// Reads a scenario folder or a package.
Result<Document> openScenario(const Registry& registry, const QString& path, const Progress& progress = {});

/// The world's problems, with their files named from the scenario's `path`.
[[nodiscard]] Problems problemsAt(const World& world, const QString& path);
/// Builds a document that was read from `path` and is to be run. Fails with its first error.
Result<WorldPtr> buildToRun(const Registry& registry, const Document& document, const QString& path);
/// openScenario(), and then buildToRun().
Result<WorldPtr> openWorld(const Registry& registry, const QString& path, const Progress& progress = {});

} // namespace ww
