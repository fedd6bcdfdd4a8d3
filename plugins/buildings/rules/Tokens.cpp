#include "buildings/rules/Tokens.h"

#include "buildings/rules/Program.h"
#include "core/Tr.h"

namespace ww::buildings {

Tokens::Tokens(const QString& text) : m_tokens(tokensOf(text))
{
    using enum Token::Kind;
    std::erase_if(m_tokens, [](const Token& token) { return token.kind == Comment; });
    for (const Token& token : m_tokens) {
        if (token.kind == OpenText)
            throw Fault{token.at, Tr::tr("This text has no closing quote."),
                        Tr::tr("End it with \" on the same line.")};
        if (token.kind == OpenComment)
            throw Fault{token.at, Tr::tr("This comment never ends."), Tr::tr("End it with */.")};
        if (token.kind == Stray)
            throw Fault{token.at, Tr::tr("“%1” has no meaning in rules.").arg(token.text),
                        Tr::tr("Remove it, or start a comment with //.")};
    }
    // What is missing at the end is missing after the last word, and not on the empty lines below it.
    if (m_tokens.size() > 1) {
        const Token& last = m_tokens[m_tokens.size() - 2];
        m_tokens.back().at = {last.at.line, last.at.column + static_cast<int>(last.length)};
    }
}

const Token& Tokens::take()
{
    const Token& token = peek();
    ++m_next;
    return token;
}

bool Tokens::accept(const char* word)
{
    const bool isThere = peek().is(word);
    m_next += isThere ? 1 : 0;
    return isThere;
}

void Tokens::expect(const char* word, const QString& mend)
{
    if (!accept(word))
        refuse(Tr::tr("“%1”").arg(word), mend);
}

void Tokens::close(const Token& opening)
{
    const char* closing = opening.is("(") ? ")" : (opening.is("[") ? "]" : "}");
    if (!accept(closing))
        expect(closing, Tr::tr("Close the “%1” of line %2, column %3.")
                            .arg(opening.text)
                            .arg(opening.at.line)
                            .arg(opening.at.column));
}

void Tokens::refuse(const QString& wanted, const QString& mend) const
{
    throw Fault{peek().at,
                peek().kind == Token::Kind::End
                    ? Tr::tr("The rules end where %1 should come.").arg(wanted)
                    : Tr::tr("“%1” stands where %2 should.").arg(peek().text.left(40), wanted),
                mend};
}

std::size_t Tokens::skipping(std::size_t ahead) const
{
    int open = 0;
    do {
        open += int(peek(ahead).is("(")) - int(peek(ahead).is(")"));
    } while (peek(++ahead).kind != Token::Kind::End && open > 0);
    return ahead;
}

void Tokens::deepen()
{
    if (++m_depth > Program::maxNesting)
        throw Fault{peek().at, Tr::tr("This is nested more than %1 deep.").arg(Program::maxNesting),
                    Tr::tr("Give a part of it a rule or a function of its own.")};
}

} // namespace ww::buildings
