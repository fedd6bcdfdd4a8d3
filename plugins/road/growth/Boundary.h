#pragma once

#include "path/LineIndex.h"
#include "road/edits/Shapes.h"
#include "road/lanes/ReferenceLine.h"

namespace ww::road {

/// The least distance between two straight pieces.
[[nodiscard]] double gapBetween(const std::array<Vec2, 2>& one, const std::array<Vec2, 2>& other);

/// The streets and other lines that growth has to keep clear of.
class OtherLines
{
public:
    explicit OtherLines(const Document& document);

    /// Whether much of the straight between two places would lie beside one of them.
    [[nodiscard]] bool runsBeside(const Vec2& from, const Vec2& to, bool onlyStreets = false) const;
    /// Whether a junction there would be too close to a line that is not a street.
    [[nodiscard]] bool isBlocked(const Vec2& xy) const;
    /// Where a street is met a short way straight on; or else the place itself.
    [[nodiscard]] Vec2 landing(const Stance& from) const;

private:
    Objects m_lines;
    LineIndex m_index;
};

/// The street that goes round just inside an outline. Along a side that has a street already, that one serves.
class Boundary
{
public:
    /// Fails if the outline is not a simple one with room inside.
    static Result<Boundary> of(const Object& plan, const OtherLines& others);

    struct Gate {
        std::size_t side = 0;
        Vec2 xy{0.0};
    };

    /// Anticlockwise.
    [[nodiscard]] std::span<const Vec2> corners() const { return m_corners; }
    /// How far inside it a place is; negative outside.
    [[nodiscard]] double depthOf(const Vec2& xy) const;
    [[nodiscard]] double gapTo(const std::array<Vec2, 2>& piece) const;
    /// Where a street that goes straight on would meet it, if a junction would be a good one there.
    [[nodiscard]] std::optional<Gate> gateAhead(const Stance& from) const;
    /// Returns where the street that comes that way has to end.
    Vec2 open(const Gate& gate, const Vec2& direction);
    /// The streets that it is made of, through all its gates.
    [[nodiscard]] std::vector<std::vector<Corner>> streets() const;

private:
    explicit Boundary(const OtherLines& others) : m_others(&others) {}

    [[nodiscard]] std::array<Vec2, 2> side(std::size_t index) const
    {
        return {m_corners[index % m_corners.size()], m_corners[(index + 1) % m_corners.size()]};
    }
    [[nodiscard]] bool crossesItself() const;

    const OtherLines* m_others;
    std::vector<Vec2> m_corners;
    std::vector<bool> m_isBorrowed; ///< By side.
    std::vector<Gate> m_gates;
};

} // namespace ww::road
