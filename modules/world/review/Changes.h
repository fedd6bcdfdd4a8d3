#pragma once

#include "document/Document.h"

namespace ww {

/// One difference between two versions of a scenario, in an instructor's words.
struct Change {
    enum class Kind { Added, Removed, Changed };

    Kind kind = Kind::Changed;
    QString id;      ///< Of its object; empty for a file.
    QString key;     ///< Of its property, if it is about one.
    QString subject; ///< The fullTitle() of its object.
    QString text;
    std::optional<Vec2> before; ///< Where on the map it was, and is.
    std::optional<Vec2> after;
    bool isEverywhere = false; ///< It has no place, but changes how the whole world looks.

    [[nodiscard]] std::optional<Vec2> place() const { return after ? after : before; }
    /// "added", "removed" or "changed", for scripts.
    [[nodiscard]] QString kindKey() const
    {
        return QStringList{"added", "removed", "changed"}.at(static_cast<int>(kind));
    }
};

/// By type and name. Comments, unknown keys, the objects of missing plugins and the assets' contents count too.
[[nodiscard]] QList<Change> changesBetween(const Document& before, const Document& after);

/// "km 1.840".
[[nodiscard]] QString kilometres(double metres, int decimals = 3);
/// "35 m north-east".
[[nodiscard]] QString shiftText(const Vec2& shift);
/// "Signal Entry A".
[[nodiscard]] QString fullTitle(const Object& object);

/// Says what would go with these objects, and what else uses any of them. Empty if nothing does.
[[nodiscard]] QString consequencesOfRemoving(const Document& document, const QStringList& ids);

} // namespace ww
