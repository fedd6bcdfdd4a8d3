#pragma once

#include "systems/types/Types.h"

namespace ww::systems {

/// What is on the diagram of the main model, which has an empty id, or of a module or a macro.
[[nodiscard]] Objects itemsIn(const Document& document, const QString& scopeId);

/// Those, and the modules that are in it.
[[nodiscard]] Objects boxesIn(const Document& document, const QString& scopeId);

/// As linksAmong(), for what goes into and out of the modules among them.
[[nodiscard]] QList<std::pair<QString, QString>> linksOfModules(const Document& document, const Objects& boxes);
/// The id of an item, and that of one whose formula uses it.
[[nodiscard]] QList<std::pair<QString, QString>> linksAmong(const Objects& items);

/// The place nearest to `wanted` where a new item covers none of these.
[[nodiscard]] Vec2 freePlace(const std::vector<Vec2>& taken, const Vec2& wanted);

/// Lays out the items of a scope that are not `kept`: stocks in chains, and the rest near what uses them.
void tidy(Document& document, const QString& scopeId, const QSet<QString>& kept = {});

} // namespace ww::systems
