#pragma once

#include "core/Result.h"

#include <functional>
#include <span>
#include <vector>

namespace ww {

/// A calculation that a user has typed, such as `speed > 40 km/h and [Entry A].aspect = 0`, compiled for a stack
/// machine. All is in SI. What is true is 1, and anything but 0 counts as true.
class Formula
{
public:
    static constexpr int maxLength = 2000;
    static constexpr int maxDepth = 40;

    /// A name in a formula: `speed`, `[Local to Vik].speed` or `local_2w9d.speed`.
    struct Name {
        QString owner; ///< Empty if the name has one part.
        QString value;
    };
    /// Gives the index of a name's value among those that evaluate() will get, or says why it has none.
    using Resolver = std::function<Result<std::size_t>(const Name&)>;

    enum class Operation {
        Constant,
        Read,
        Negate,
        Not,
        Absolute,
        Floor,
        Ceiling,
        Round,
        Root,
        Add,
        Subtract,
        Multiply,
        Divide,
        Power,
        Remainder,
        Least,
        Most,
        Less,
        AtMost,
        More,
        AtLeast,
        Equal,
        Unequal,
        And,
        Or,
        Choose
    };
    struct Instruction {
        Operation operation = Operation::Constant;
        double constant = 0.0;
        std::size_t index = 0;
    };

    /// A problem's cause says at which character it is.
    static Result<Formula> compile(const QString& text, const Resolver& resolve);

    /// What has no finite result, such as a division by zero, gives 0. So does a formula that was never compiled.
    [[nodiscard]] double evaluate(std::span<const double> values) const;

private:
    std::vector<Instruction> m_code;
};

} // namespace ww
