#pragma once

#include "buildings/rules/Evaluator.h"

namespace ww::buildings {

/// Where a split cuts. Absolute sizes are kept, and what does not fit is clipped. Floating sizes share the rest. A
/// pattern repeats as often as stretches them least.
class SplitLayout
{
public:
    struct Piece {
        const Branch* branch;
        float from;
        float to;
    };

    /// It stops once it has taken more than `mostTurns`.
    SplitLayout(const Step& split, Shape& shape, Evaluator& evaluator, int mostTurns);

    /// How many pieces it has tried, with those that were too thin to keep.
    [[nodiscard]] int turns() const { return m_turns; }

    [[nodiscard]] const QVarLengthArray<Piece, 16>& pieces() const { return m_pieces; }

private:
    struct Need {
        double fixed = 0.0;
        double floating = 0.0;

        [[nodiscard]] double total() const { return fixed + floating; }
    };

    [[nodiscard]] Need needOf(std::span<const Branch> branches) const;
    void measure(std::span<const Branch> branches, float length, Shape& shape, Evaluator& evaluator);
    void lay(std::span<const Branch> branches, double length);
    void place(const Branch& branch, double stretch, double end);

    QVarLengthArray<float, 16> m_sizes;
    QVarLengthArray<Piece, 16> m_pieces;
    double m_cursor = 0.0;
    int m_turns = 0;
    int m_mostTurns;
};

} // namespace ww::buildings
