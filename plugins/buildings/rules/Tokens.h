#pragma once

#include "buildings/rules/Lexer.h"

#include <QScopeGuard>

namespace ww::buildings {

/// A parser's place among the tokens of a text. What it does not find as expected, it throws as a Fault.
class Tokens
{
public:
    explicit Tokens(const QString& text);

    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const
    {
        return m_tokens[std::min(m_next + ahead, m_tokens.size() - 1)];
    }
    const Token& take();
    /// Takes the next one if it is this word or sign.
    bool accept(const char* word);
    void expect(const char* word, const QString& mend);
    /// The same for the partner of an opening bracket.
    void close(const Token& opening);
    [[noreturn]] void refuse(const QString& wanted, const QString& mend) const;

    /// How far ahead the token is that follows the one at `ahead`, or its brackets if it opens some.
    [[nodiscard]] std::size_t skipping(std::size_t ahead) const;

    /// Counts one level of nesting until the guard goes, so that no text can use up the stack.
    [[nodiscard]] auto nested()
    {
        deepen();
        return qScopeGuard([this, depth = m_depth - 1] { m_depth = depth; });
    }
    /// One more level, until the guard around it goes.
    void deepen();

private:
    std::vector<Token> m_tokens;
    std::size_t m_next = 0;
    int m_depth = 0;
};

} // namespace ww::buildings
