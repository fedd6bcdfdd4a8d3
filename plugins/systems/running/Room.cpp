#include "systems/running/Room.h"

#include "core/PlainLists.h"

namespace ww::systems {

void Room::addCorner(const Vec2& xy)
{
    if (m_corners.size() < mostCorners)
        m_corners.push_back(xy);
}

void Room::close(std::optional<double> height)
{
    const std::size_t begin = m_pieces.empty() ? 0 : m_pieces.back().end;
    if (m_corners.size() >= begin + 3)
        m_pieces.push_back({begin, m_corners.size(), height.value_or(infinity)});
    else
        m_corners.resize(begin);
}

int Room::crossings(const Piece& piece, const Vec2& from, const Vec2& to) const
{
    const auto isLeft = [](const Vec2& a, const Vec2& b, const Vec2& point) {
        return (b.x - a.x) * (point.y - a.y) > (b.y - a.y) * (point.x - a.x);
    };
    int count = 0;
    for (std::size_t corner = piece.begin; corner < piece.end; ++corner) {
        const Vec2& a = m_corners[corner];
        const Vec2& b = m_corners[corner + 1 < piece.end ? corner + 1 : piece.begin];
        count += int(isLeft(a, b, from) != isLeft(a, b, to) && isLeft(from, to, a) != isLeft(from, to, b));
    }
    return count;
}

bool Room::contains(const Piece& piece, const Vec2& xy) const
{
    constexpr double beyondAll = 1e9;
    return crossings(piece, xy, {beyondAll, xy.y}) % 2 == 1;
}

bool Room::lets(const Vec2& from, const Vec2& to, bool isFlying) const
{
    return std::ranges::all_of(m_pieces, [&](const Piece& piece) {
        const bool isObstacle = piece.height == infinity;
        // One that an obstacle has come down on may leave it.
        return (isFlying && !isObstacle) || crossings(piece, from, to) == 0 || (isObstacle && contains(piece, from));
    });
}

double Room::heightAt(const Vec2& xy) const
{
    double highest = -infinity;
    for (const Piece& piece : m_pieces) {
        if (piece.height < infinity && piece.height > highest && contains(piece, xy))
            highest = piece.height;
    }
    return highest;
}

void Room::save(QDataStream& out) const
{
    writePlain(out, m_corners);
    writePlain(out, m_pieces);
}

void Room::restore(QDataStream& in)
{
    readPlain(in, m_corners);
    readPlain(in, m_pieces);
    std::erase_if(m_pieces, [this](const Piece& piece) { return piece.end > m_corners.size(); });
}

} // namespace ww::systems
