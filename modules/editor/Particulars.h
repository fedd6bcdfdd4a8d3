#pragma once

#include "core/Geometry.h"
#include "document/Property.h"

namespace ww {

/// What a plugin knows of an object in a world, beyond what its type declares.
struct Particulars {
    /// A field of the sheet that is kept among the object's settings. See extension/Settings.h.
    struct Setting {
        std::shared_ptr<const Property> property;
        /// What holds while the object has not set it. It is of the property's kind.
        Value inherited;
        bool varies = false; ///< `inherited` holds only for some of its parts.
    };
    /// A line of the sheet that cannot be edited.
    struct Fact {
        QString key;
        QString label;
        QString text;
    };

    QList<Setting> settings;
    QList<Fact> facts;
    /// On the map. They are drawn while it is selected.
    std::vector<std::vector<Vec2>> outlines;
    std::vector<Vec2> route; ///< Likewise, with an arrow at its end.

    [[nodiscard]] bool isEmpty() const
    {
        return settings.isEmpty() && facts.isEmpty() && outlines.empty() && route.empty();
    }
    /// Null if it has none with that key.
    [[nodiscard]] const Setting* setting(const QString& key) const
    {
        for (const Setting& each : settings) {
            if (each.property->key == key)
                return &each;
        }
        return nullptr;
    }
};

} // namespace ww
