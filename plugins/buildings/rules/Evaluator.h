#pragma once

#include "buildings/rules/Brief.h"
#include "buildings/rules/Program.h"
#include "buildings/shapes/Workshop.h"

#include <deque>

namespace ww::buildings {

/// Works out expressions for one lot. It throws a Fault.
class Evaluator
{
public:
    static constexpr int maxDepth = 400;
    static constexpr int maxCalls = 1'000'000;
    static constexpr double maxLength = 10'000.0;
    static constexpr qsizetype maxTextLength = 1000;

    /// Holds a rule's or a function's parameters for as long as it lives.
    class Frame
    {
    public:
        Frame(Evaluator& evaluator, const Definition& called, const std::vector<Expression>& arguments, Shape& shape);
        ~Frame();
        Q_DISABLE_COPY_MOVE(Frame)

    private:
        Evaluator& m_evaluator;
        const Definition* m_caller;
        std::size_t m_callerBase;
    };

    /// Attrs and consts see `lot` as their shape.
    Evaluator(const Program& program, const Brief& brief, const Workshop& workshop, const Shape& lot);

    /// Random numbers are drawn from the shape's own stream.
    Datum value(const Expression& expression, Shape& shape);
    double number(const Expression& expression, Shape& shape)
    {
        const bool isConstant = expression.calculation == Calculation::Constant;
        const Datum datum = isConstant ? expression.constant : value(expression, shape);
        if (datum.type != Datum::Type::Number || !std::isfinite(datum.number))
            refuse(expression, datum, Datum::Type::Number);
        return datum.number;
    }
    /// In metres, where `'` stands for a share of `whole`.
    float length(const Expression& expression, float whole, Shape& shape)
    {
        const Datum& plain = expression.constant;
        if (expression.calculation == Calculation::Constant && plain.type == Datum::Type::Number
            && std::abs(plain.number) <= maxLength)
            return static_cast<float>(plain.number);
        return workedOutLength(expression, whole, shape);
    }
    bool truth(const Expression& expression, Shape& shape);
    const RuleText& text(const Expression& expression, Shape& shape);
    Colour colour(const Expression& expression, Shape& shape);
    /// Which of `count` conditions is the first to hold, or which of as many chances comes up; else `count`.
    template <typename TestAt>
    std::size_t choose(bool isByChance, std::size_t count, TestAt testAt, Shape& shape)
    {
        double rest = isByChance ? 100.0 * draw(shape) : 0.0;
        std::size_t chosen = 0;
        while (chosen < count
               && (isByChance ? (rest -= number(testAt(chosen), shape)) >= 0.0 : !truth(testAt(chosen), shape)))
            ++chosen;
        return chosen;
    }

    Datum attribute(std::size_t index);
    [[nodiscard]] QVariant variantOf(const Datum& datum) const;
    [[nodiscard]] QString spelled(const Datum& datum) const;
    /// For a value of the wrong type, or a number that is not finite.
    [[noreturn]] void refuse(const Expression& expression, const Datum& found, Datum::Type wanted) const;
    /// The rule or the function that is being worked on.
    [[nodiscard]] const Definition& current() const { return *m_current; }
    /// One more level of nesting, until ascend().
    void descend();
    void ascend() { --m_depth; }

private:
    static double draw(Shape& shape);

    [[nodiscard]] const RuleText& textOf(const Datum& datum) const;

    Datum datumOf(const QVariant& variant);

    float workedOutLength(const Expression& expression, float whole, Shape& shape);
    Datum compare(const Expression& expression, Shape& shape);
    Datum add(const Expression& expression, Shape& shape);
    Datum convert(const Expression& expression, Shape& shape);
    double calculate(const Expression& expression, Shape& shape);
    Datum measure(const Expression& expression, Shape& shape);

    const Program& m_program;
    const Brief& m_brief;
    const Workshop& m_workshop;
    const Shape& m_lot;
    std::vector<std::optional<Datum>> m_attributes;
    std::deque<RuleText> m_texts; ///< Their indices follow those of the program's.
    std::vector<Datum> m_stack;
    std::size_t m_base = 0;
    const Definition* m_current;
    int m_depth = 0;
    int m_calls = 0;
};

} // namespace ww::buildings
