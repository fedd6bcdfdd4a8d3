#include "buildings/rules/ExpressionParser.h"

#include "buildings/rules/Vocabulary.h"
#include "core/Tr.h"

#include <array>

namespace ww::buildings {
namespace {

struct Infix {
    const char* sign;
    Calculation calculation;
    int precedence;
};

const Infix* infixOf(const Token& token)
{
    using enum Calculation;
    static constexpr auto infixes = std::to_array<Infix>({{"||", Or, 1},
                                                          {"&&", And, 2},
                                                          {"==", Equal, 3},
                                                          {"!=", Unequal, 3},
                                                          {"<", Less, 4},
                                                          {"<=", AtMost, 4},
                                                          {">", More, 4},
                                                          {">=", AtLeast, 4},
                                                          {"+", Add, 5},
                                                          {"-", Subtract, 5},
                                                          {"*", Multiply, 6},
                                                          {"/", Divide, 6},
                                                          {"%", Remainder, 6}});
    const auto* found = std::ranges::find_if(infixes, [&](const Infix& infix) { return token.is(infix.sign); });
    return found == infixes.end() ? nullptr : found;
}

Expression applying(Calculation calculation, const Token& sign, Expression first)
{
    Expression applied{.calculation = calculation, .name = sign.text, .at = sign.at};
    applied.operands.push_back(std::move(first));
    return applied;
}

} // namespace

Expression ExpressionParser::whole()
{
    const auto guard = m_tokens.nested();
    Expression choice{.calculation = Calculation::Case, .at = m_tokens.peek().at};
    while (m_tokens.accept("case")) {
        choice.operands.push_back(plain());
        m_tokens.expect(":", Tr::tr("Write it as in: case scope.sx > 8: 2 else: 1"));
        choice.operands.push_back(whole());
    }
    if (choice.operands.empty()) {
        Expression first = plain();
        if (!m_tokens.accept("%:"))
            return first;
        choice.calculation = Calculation::Chance;
        choice.operands.push_back(std::move(first));
        choice.operands.push_back(whole());
        while (m_tokens.peek(m_tokens.skipping(0)).is("%:")) {
            choice.operands.push_back(operand());
            m_tokens.take();
            choice.operands.push_back(whole());
        }
    }
    expectElse();
    choice.operands.push_back(whole());
    return choice;
}

void ExpressionParser::expectElse()
{
    m_tokens.expect("else", Tr::tr("End each case and each chance with “else:”, and what happens otherwise."));
    m_tokens.expect(":", Tr::tr("Put a colon after “else”."));
}

Expression ExpressionParser::plain(int precedence)
{
    const auto guard = m_tokens.nested();
    Expression left = operand();
    for (const Infix* infix = infixOf(m_tokens.peek()); infix && infix->precedence > precedence;
         infix = infixOf(m_tokens.peek())) {
        m_tokens.deepen();
        left = applying(infix->calculation, m_tokens.take(), std::move(left));
        left.operands.push_back(plain(infix->precedence));
    }
    return left;
}

std::vector<Expression> ExpressionParser::arguments()
{
    std::vector<Expression> list;
    // In `A (30)%: B` the brackets belong to the next chance.
    if (!m_tokens.peek().is("(") || m_tokens.peek(m_tokens.skipping(0)).is("%:"))
        return list;
    const Token& opening = m_tokens.take();
    if (!m_tokens.peek().is(")")) {
        do {
            list.push_back(whole());
        } while (m_tokens.accept(","));
    }
    m_tokens.close(opening);
    return list;
}

Expression ExpressionParser::operand()
{
    const auto guard = m_tokens.nested();
    const Token& first = m_tokens.peek();
    if (m_tokens.accept("'") || m_tokens.accept("~"))
        return applying(Calculation::Relative, first, plain());
    if (m_tokens.accept("!"))
        return applying(Calculation::Not, first, operand());
    if (m_tokens.accept("+"))
        return operand();
    if (m_tokens.accept("-"))
        return applying(Calculation::Negate, first, operand());
    if (m_tokens.accept("(")) {
        Expression inner = whole();
        m_tokens.close(first);
        return inner;
    }
    if (first.kind != Token::Kind::Name || ruleKeywords().contains(first.text))
        return literal();
    m_tokens.take();
    return {.calculation = Calculation::Name, .operands = arguments(), .name = first.text, .at = first.at};
}

Expression ExpressionParser::literal()
{
    const Token& token = m_tokens.peek();
    Datum value;
    if (token.kind == Token::Kind::Text) {
        value = {static_cast<double>(m_texts.size()), Datum::Type::Text};
        m_texts.emplace_back(token.text);
    } else if (token.is("true") || token.is("false")) {
        value = {token.is("true") ? 1.0 : 0.0, Datum::Type::Truth};
    } else if (token.kind == Token::Kind::Number) {
        value.number = token.text.toDouble();
    } else {
        m_tokens.refuse(Tr::tr("a value"), Tr::tr("Write a number, a text in quotes, or the name of an attr."));
    }
    m_tokens.take();
    return {.constant = value, .at = token.at};
}

} // namespace ww::buildings
