#pragma once

#include "formula/Term.h"

#include <functional>
#include <span>

namespace ww {

/// The arguments of a question: for each, a value for each row.
struct Arguments {
    std::span<const double> all;
    std::size_t rows = 0;

    [[nodiscard]] std::size_t size() const { return all.size() / rows; }
    [[nodiscard]] std::span<const double> operator[](std::size_t index) const
    {
        return all.subspan(index * rows, rows);
    }
};

/// Knows what a formula cannot work out from numbers, such as how far each of some agents is from a wolf.
class Oracle
{
public:
    virtual ~Oracle() = default;
    /// `question` is the number that the compiler gave to FormulaCompiler::ask().
    virtual void answer(std::size_t question, const Arguments& arguments, std::span<double> answers) const = 0;
};

/// A calculation that a user has typed, such as `speed > 40 km/h and [Entry A].aspect = 0`, compiled for a stack
/// machine that works on many rows at once. All is in SI. What is true is 1, and anything but 0 counts as true.
class Formula
{
public:
    /// A name in a formula: `speed`, `[Local to Vik].speed` or `local_2w9d.speed`.
    struct Name {
        QString owner; ///< Empty if the name has one part.
        QString value;
    };
    /// Gives the index of a name's value among those that evaluate() will get, or says why it has none.
    using Resolver = std::function<Result<std::size_t>(const Name&)>;

    /// For formulas that only read values; FormulaCompiler does more. See problemAt() for its failures.
    static Result<Formula> compile(const QString& text, const Resolver& resolve);

    /// What has no finite result, such as a division by zero, gives 0. So does a formula that was never compiled.
    [[nodiscard]] double evaluate(std::span<const double> values) const;
    /// A result for each row, which may be infinite or no number.
    void evaluate(std::span<const double> values, const Oracle* oracle, std::span<double> results) const;

    [[nodiscard]] bool isEmpty() const { return m_code.empty(); }

private:
    friend class FormulaCompiler;

    struct Instruction {
        Opcode operation = Opcode::Constant;
        std::size_t operands = 0;
        double constant = 0.0;
        std::size_t index = 0;
    };

    std::vector<Instruction> m_code;
    std::size_t m_depth = 1;
};

} // namespace ww
