#pragma once

#include "buildings/plane/Ring.h"
#include "extension/Land.h"

#include <QStringList>

namespace ww::buildings {

/// A district, as far as it decides where the lots are.
struct Claim {
    QString id;
    Ring place; ///< One point in its block, or the corners of its outline.
    bool isOutline = false;
    Vec2 lotSize{0.0};

    bool operator==(const Claim&) const = default;
};

struct Lot {
    /// Its district's id, its side of the street, and its place along that.
    QString id;
    QString districtId;
    Ring outline; ///< Its first edge is at the street.
    int number = 0;
    QString streetName;
    QString streetClass;
    double speedLimit = 0.0;
    /// Whether the next lot starts where it ends, as seen from the street.
    bool adjoinsLeft = false;
    bool adjoinsRight = false;
};

/// The lots of all districts. Immutable.
struct Zoning {
    /// `taken` is what is not free besides the pavings. A block's own district comes before any outline over it.
    /// The blocks are taken from `previous` if the pavings are the same, and so are the lots if all is.
    static std::shared_ptr<const Zoning> of(const Land& streets, const std::vector<Claim>& claims,
                                            const std::vector<Ring>& taken,
                                            const std::shared_ptr<const Zoning>& previous);

    std::vector<Ring> blocks; ///< The holes in what is paved. They are looked for only if a claim needs them.
    std::vector<Lot> lots;
    QStringList streetless; ///< The districts that reach no street.

    std::uint64_t pavingSignature = 0;
    std::uint64_t signature = 0;
};

} // namespace ww::buildings
