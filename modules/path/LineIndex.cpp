#include "path/LineIndex.h"

#include "core/Hash.h"

namespace ww {
namespace {

glm::ivec2 lineCell(const Vec2& xy)
{
    return glm::floor(xy / (4.0 * LineIndex::reach));
}

} // namespace

std::vector<LineIndex::Piece> LineIndex::piecesOf(const Curve& curve, std::size_t line,
                                                  const std::optional<Box>& around)
{
    constexpr double longest = 8.0;
    const int count = static_cast<int>(std::ceil(curve.length() / longest));
    std::vector<Piece> pieces;
    for (int i = 0; i < count; ++i) {
        const Range distances{curve.length() * i / count, curve.length() * (i + 1) / count};
        const bool follows = !pieces.empty() && pieces.back().distances.high == distances.low;
        const Vec2 from = follows ? pieces.back().to : curve.position(distances.low);
        const double away = around ? glm::distance(from, glm::clamp(from, Vec2(around->low), Vec2(around->high))) : 0.0;
        if (away > 2.0 * reach)
            i += static_cast<int>(std::min((away - 2.0 * reach) / longest, double(count)));
        else
            pieces.push_back({line, from, curve.position(distances.high), distances});
    }
    return pieces;
}

void LineIndex::add(std::span<const Piece> pieces)
{
    for (const Piece& piece : pieces) {
        const glm::ivec2 first = lineCell(glm::min(piece.from, piece.to) - reach);
        const glm::ivec2 last = lineCell(glm::max(piece.from, piece.to) + reach);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x)
                m_cells[hashOf(x, y)].push_back(piece);
        }
    }
}

std::span<const LineIndex::Piece> LineIndex::near(const Vec2& xy) const
{
    const auto cell = m_cells.find(hashOf(lineCell(xy).x, lineCell(xy).y));
    return cell == m_cells.end() ? std::span<const Piece>() : cell->second;
}

std::optional<LineIndex::Hit> LineIndex::nearest(const Vec2& xy, std::optional<std::size_t> except) const
{
    std::optional<Hit> best;
    for (const Piece& piece : near(xy)) {
        const double share = closestOnSegment(xy, piece.from, piece.to);
        if (const double gap = glm::distance(xy, glm::mix(piece.from, piece.to, share));
            piece.line != except && gap < (best ? best->gap : reach))
            best = {piece.line, piece.distanceAt(share), gap};
    }
    return best;
}

} // namespace ww
