#pragma once

#include "core/Geometry.h"

#include <span>
#include <vector>

class QDataStream;

namespace ww::systems {

/// The tables, walls and furniture of a real room, as outlines on the map.
class Room
{
public:
    static constexpr std::size_t mostCorners = 1024;

    void addCorner(const Vec2& xy);
    /// Makes the corners since the last one a surface at a height or, without one, an obstacle.
    void close(std::optional<double> height);

    [[nodiscard]] bool isEmpty() const { return m_pieces.empty(); }
    /// Whether a way leads over no surface's edge and into no obstacle. One that flies minds only obstacles.
    [[nodiscard]] bool lets(const Vec2& from, const Vec2& to, bool isFlying) const;
    /// That of the highest surface there, or -infinity.
    [[nodiscard]] double heightAt(const Vec2& xy) const;

    void save(QDataStream& out) const;
    void restore(QDataStream& in);

private:
    struct Piece {
        std::size_t begin = 0;
        std::size_t end = 0;
        double height = infinity; ///< An obstacle has no top.
    };

    /// How many of a piece's sides a way crosses.
    [[nodiscard]] int crossings(const Piece& piece, const Vec2& from, const Vec2& to) const;
    [[nodiscard]] bool contains(const Piece& piece, const Vec2& xy) const;

    std::vector<Vec2> m_corners;
    std::vector<Piece> m_pieces;
};

} // namespace ww::systems
