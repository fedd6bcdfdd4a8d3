#include "formula/Formula.h"

#include <QVarLengthArray>

#include <cmath>

namespace ww {
namespace {

void applyUnary(Opcode operation, std::span<double> rows)
{
    const auto each = [rows](auto function) { std::ranges::transform(rows, rows.begin(), function); };
    using enum Opcode;
    switch (operation) {
    case Negate:
        return each(std::negate());
    case Not:
        return each([](double x) { return double(x == 0.0); });
    case Absolute:
        return each([](double x) { return std::abs(x); });
    case Floor:
        return each([](double x) { return std::floor(x); });
    case Ceiling:
        return each([](double x) { return std::ceil(x); });
    case Round:
        return each([](double x) { return std::round(x); });
    case Exponential:
        return each([](double x) { return std::exp(x); });
    case Logarithm:
        return each([](double x) { return std::log(x); });
    case Decades:
        return each([](double x) { return std::log10(x); });
    case Sine:
        return each([](double x) { return std::sin(x); });
    case Cosine:
        return each([](double x) { return std::cos(x); });
    case Tangent:
        return each([](double x) { return std::tan(x); });
    case ArcSine:
        return each([](double x) { return std::asin(x); });
    case ArcCosine:
        return each([](double x) { return std::acos(x); });
    case ArcTangent:
        return each([](double x) { return std::atan(x); });
    default:
        return each([](double x) { return std::sqrt(x); });
    }
}

void applyBinary(Opcode operation, std::span<double> left, std::span<const double> right)
{
    const auto each = [=](auto function) { std::ranges::transform(left, right, left.begin(), function); };
    using enum Opcode;
    switch (operation) {
    case Add:
        return each(std::plus());
    case Subtract:
        return each(std::minus());
    case Multiply:
        return each(std::multiplies());
    case Divide:
        return each(std::divides());
    case Power:
        return each([](double a, double b) { return std::pow(a, b); });
    case Remainder:
        return each([](double a, double b) { return a - b * std::floor(a / b); });
    // Neither hides what is no number.
    case Least:
        return each([](double a, double b) { return std::isnan(b) ? b : std::min(a, b); });
    case Most:
        return each([](double a, double b) { return std::isnan(b) ? b : std::max(a, b); });
    case Less:
        return each(std::less());
    case AtMost:
        return each(std::less_equal());
    case More:
        return each(std::greater());
    case AtLeast:
        return each(std::greater_equal());
    case Equal:
        return each(std::equal_to());
    case Unequal:
        return each(std::not_equal_to());
    case And:
        return each([](double a, double b) { return a != 0.0 && b != 0.0; });
    default:
        return each([](double a, double b) { return a != 0.0 || b != 0.0; });
    }
}

} // namespace

double Formula::evaluate(std::span<const double> values) const
{
    double result = 0.0;
    evaluate(values, nullptr, {&result, 1});
    return std::isfinite(result) ? result : 0.0;
}

void Formula::evaluate(std::span<const double> values, const Oracle* oracle, std::span<double> results) const
{
    const std::size_t rows = results.size();
    if (rows == 0 || m_code.empty()) {
        std::ranges::fill(results, 0.0);
        return;
    }
    QVarLengthArray<double, 512> stack(static_cast<qsizetype>(m_depth * rows));
    std::size_t height = 0;
    for (const auto& [operation, operands, constant, index] : m_code) {
        height -= operands;
        const std::span<double> top(stack.data() + height++ * rows, rows);
        const double* above = top.data() + rows;
        if (operation <= Opcode::Read) {
            std::ranges::fill(top, operation == Opcode::Read ? values[index] : constant);
        } else if (operation == Opcode::Ask) {
            oracle->answer(index, {{top.data(), operands * rows}, rows}, operands == 0 ? top : results);
            if (operands > 0)
                std::ranges::copy(results, top.begin());
        } else if (operation < Opcode::Add) {
            applyUnary(operation, top);
        } else if (operation < Opcode::Choose) {
            applyBinary(operation, top, {above, rows});
        } else {
            for (std::size_t row = 0; row < rows; ++row)
                top[row] = above[top[row] != 0.0 ? row : rows + row];
        }
    }
    std::copy_n(stack.data(), rows, results.begin());
}

} // namespace ww
