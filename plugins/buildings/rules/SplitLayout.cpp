#include "buildings/rules/SplitLayout.h"

namespace ww::buildings {
namespace {

constexpr double thinnestPiece = 1e-4;

} // namespace

SplitLayout::SplitLayout(const Step& split, Shape& shape, Evaluator& evaluator, int mostTurns) : m_mostTurns(mostTurns)
{
    const float length = shape.scope.size[static_cast<int>(split.index)];
    measure(split.branches, length, shape, evaluator);
    lay(split.branches, length);
}

void SplitLayout::measure(std::span<const Branch> branches, float length, Shape& shape, Evaluator& evaluator)
{
    for (const Branch& branch : branches) {
        if (branch.pattern.empty())
            m_sizes << std::max(evaluator.length(branch.measure, length, shape), 0.0F);
        else
            measure(branch.pattern, length, shape, evaluator);
    }
}

/// A pattern among them floats, at the size of one repeat.
SplitLayout::Need SplitLayout::needOf(std::span<const Branch> branches) const
{
    Need need;
    for (const Branch& branch : branches) {
        if (branch.pattern.empty())
            (branch.floats ? need.floating : need.fixed) += m_sizes[qsizetype(branch.slot)];
        else
            need.floating += needOf(branch.pattern).total();
    }
    return need;
}

void SplitLayout::lay(std::span<const Branch> branches, double length)
{
    Need once;
    Need period;
    for (const Branch& branch : branches) {
        const Need own = needOf(branch.pattern.empty() ? std::span(&branch, 1) : std::span(branch.pattern));
        Need& sum = branch.pattern.empty() ? once : period;
        sum = {sum.fixed + own.fixed, sum.floating + own.floating};
    }
    const auto stretchAt = [&](double count) {
        return (length - once.fixed - count * period.fixed) / std::max(once.floating + count * period.floating, 1e-9);
    };

    const double room = std::max(length - once.fixed, 0.0);
    double repeats = 0.0;
    if (period.total() > 0.0 && once.floating + period.floating == 0.0) {
        repeats = std::ceil((room - thinnestPiece) / period.fixed);
    } else if (period.total() > 0.0) {
        repeats = std::max(std::floor((room - once.floating) / period.total()), once.floating > 0.0 ? 0.0 : 1.0);
        if (const double tighter = stretchAt(repeats + 1.0);
            tighter > 0.0 && std::abs(tighter - 1.0) < std::abs(stretchAt(repeats) - 1.0))
            ++repeats;
    }

    const double stretch = std::max(stretchAt(repeats), 0.0);
    const double end = m_cursor + length;
    for (const Branch& branch : branches) {
        if (branch.pattern.empty()) {
            place(branch, stretch, end);
            continue;
        }
        const double patternEnd = std::min(m_cursor + room, end);
        for (double turn = 0.0; turn < repeats && m_turns <= m_mostTurns; ++turn) {
            for (const Branch& part : branch.pattern)
                place(part, stretch, patternEnd);
        }
    }
}

void SplitLayout::place(const Branch& branch, double stretch, double end)
{
    const Need need = needOf({&branch, 1});
    const double size = std::min(need.fixed + need.floating * stretch, end - m_cursor);
    ++m_turns;
    if (!branch.pattern.empty()) {
        lay({&branch, 1}, size);
        return;
    }
    if (size > thinnestPiece)
        m_pieces.append({&branch, static_cast<float>(m_cursor), static_cast<float>(m_cursor + size)});
    m_cursor += size;
}

} // namespace ww::buildings
