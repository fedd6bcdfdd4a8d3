#pragma once

#include "terrain/Tile.h"

namespace ww {

/// Buffers on the graphics card that are used again for tile after tile. The context must be current when it ends.
class GroundBuffers
{
public:
    struct Set {
        unsigned layout = 0;
        unsigned vertices = 0;
        unsigned triangles = 0;
        std::size_t count = 0; ///< How many vertices it has room for.
    };

    GroundBuffers() = default;
    ~GroundBuffers();
    Q_DISABLE_COPY_MOVE(GroundBuffers)

    [[nodiscard]] Set filledWith(const Tile& tile);
    void giveBack(const Set& set);

private:
    std::vector<Set> m_spare;
};

} // namespace ww
