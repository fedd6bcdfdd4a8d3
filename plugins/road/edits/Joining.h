#pragma once

#include "road/RoadTypes.h"

namespace ww::road {

/// Wherever one of these streets crosses another on the ground, or ends on its carriageway, both get a point in the
/// same place. Where three or more arms then meet, they get a junction, unless they have one. Returns the new
/// junctions.
Objects joinStreets(Document& document, const QStringList& streetIds);

/// Moves a junction that has just been placed to where streets meet, if they do so near by. If another is there
/// already, that one stays instead. The one that is left gets `control`.
void settleJunction(Document& document, const QString& id, Control control);

/// Where an object that stands on a street is; nothing if its place is lost.
[[nodiscard]] std::optional<Vec2> placeOnStreet(const Document& document, const Object& anchored);

} // namespace ww::road
