#pragma once

#include "buildings/shapes/Sink.h"

#include <QVariantMap>

#include <map>

namespace ww::buildings {

/// All that rules are told of one lot, or one piece of pavement.
struct Brief {
    Patch outline; ///< At y = 0, facing up. Its first edge is at the street.
    std::shared_ptr<const Underlay> underlay = std::make_shared<Underlay>();
    std::uint64_t seed = 0;
    QString startRule;    ///< Where to start, if there is such a rule.
    QVariantMap settings; ///< What attrs are to be: a double, a bool or a string each.
    QVariantMap givens;   ///< By the names that rules read them under, such as `lot.number`.

    /// A level rectangle, with x from 0 to `width` and z from 0 to `depth`.
    static Brief rectangle(float width, float depth)
    {
        return {{{{0.0F, 0.0F, depth}, {width, 0.0F, depth}, {width, 0.0F, 0.0F}, {0.0F, 0.0F, 0.0F}}}};
    }
};

/// The models and pictures that rules can name.
struct Supplies {
    std::map<QString, Forms> models;
    std::map<QString, Picture> pictures;
};

} // namespace ww::buildings
