#pragma once

#include "formats/Items.h"

namespace ww::formats {

/// Items that are written together, and need no other batch.
struct Batch {
    QString stem;
    Items items;
};

/// The most bytes that a format needs.
struct Rates {
    std::size_t perVertex = 0;
    std::size_t perTriangle = 0;
    bool hasInstances = true;
    bool holdsTextures = false;
};

[[nodiscard]] std::vector<Batch> splitByObject(Items items, const QString& stem);

/// An item stays whole if it fits in `budget` bytes. Else it is shared out, and a model that is too large is cut.
[[nodiscard]] std::vector<Batch> splitBySize(const Export& out, Items items, const Rates& rates, std::size_t budget);

} // namespace ww::formats
