#include "formula/Formula.h"

#include <QVarLengthArray>

#include <cmath>

namespace ww {
namespace {

double applied(Formula::Operation operation, double x)
{
    using enum Formula::Operation;
    switch (operation) {
    case Negate:
        return -x;
    case Not:
        return double(x == 0.0);
    case Absolute:
        return std::abs(x);
    case Floor:
        return std::floor(x);
    case Ceiling:
        return std::ceil(x);
    case Round:
        return std::round(x);
    default:
        return std::sqrt(x);
    }
}

double applied(Formula::Operation operation, double a, double b)
{
    using enum Formula::Operation;
    switch (operation) {
    case Add:
        return a + b;
    case Subtract:
        return a - b;
    case Multiply:
        return a * b;
    case Divide:
        return a / b;
    case Power:
        return std::pow(a, b);
    case Remainder:
        return a - b * std::floor(a / b);
    case Least:
        return std::min(a, b);
    case Most:
        return std::max(a, b);
    case Less:
        return double(a < b);
    case AtMost:
        return double(a <= b);
    case More:
        return double(a > b);
    case AtLeast:
        return double(a >= b);
    case Equal:
        return double(a == b);
    case Unequal:
        return double(a != b);
    case And:
        return double(a != 0.0 && b != 0.0);
    default:
        return double(a != 0.0 || b != 0.0);
    }
}

} // namespace

double Formula::evaluate(std::span<const double> values) const
{
    QVarLengthArray<double, 32> stack;
    const auto pop = [&stack] {
        const double top = stack.last();
        stack.removeLast();
        return top;
    };
    for (const auto& [operation, constant, index] : m_code) {
        if (operation <= Operation::Read) {
            stack.append(operation == Operation::Read ? values[index] : constant);
        } else if (operation <= Operation::Root) {
            stack.last() = applied(operation, stack.last());
        } else if (const double right = pop(); operation == Operation::Choose) {
            const double left = pop();
            stack.last() = stack.last() != 0.0 ? left : right;
        } else {
            stack.last() = applied(operation, stack.last(), right);
        }
    }
    return !stack.isEmpty() && std::isfinite(stack.last()) ? stack.last() : 0.0;
}

} // namespace ww
