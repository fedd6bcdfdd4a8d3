#pragma once

#include "buildings/rules/Program.h"
#include "buildings/rules/Tokens.h"

namespace ww::buildings {

/// Reads expressions, and leaves their names for the linker. It throws a Fault.
class ExpressionParser
{
public:
    ExpressionParser(Tokens& tokens, std::vector<RuleText>& texts) : m_tokens(tokens), m_texts(texts) {}

    /// With `case` and chances.
    Expression whole();
    /// Without them, as in front of a colon.
    Expression plain(int precedence = 0);
    /// Nothing unless a bracket comes next.
    std::vector<Expression> arguments();
    void expectElse();

private:
    Expression operand();
    Expression literal();

    Tokens& m_tokens;
    std::vector<RuleText>& m_texts;
};

} // namespace ww::buildings
