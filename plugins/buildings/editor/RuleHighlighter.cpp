#include "buildings/editor/RuleHighlighter.h"

#include "buildings/rules/Lexer.h"
#include "buildings/rules/Vocabulary.h"

#include <QWidget>

namespace ww::buildings {
namespace {

enum class Ink { Plain, Comment, Keyword, Operation, Function, Number, Text, Rule };

Ink inkOfName(const Token& token, const Token& before, const Token& after)
{
    if (ruleKeywords().contains(token.text) || before.is("@"))
        return Ink::Keyword;
    if (after.is("(") && findTerm(operationTerms(), token.text))
        return Ink::Operation;
    if (findTerm(functionTerms(), token.text) || (after.is(":") && findTerm(selectorTerms(), token.text)))
        return Ink::Function;
    return token.text.front().isUpper() ? Ink::Rule : Ink::Plain;
}

Ink inkOf(const Token& token, const Token& before, const Token& after)
{
    using enum Token::Kind;
    switch (token.kind) {
    case Comment:
    case OpenComment:
        return Ink::Comment;
    case Text:
    case OpenText:
        return Ink::Text;
    case Number:
        return Ink::Number;
    case Name:
        return inkOfName(token, before, after);
    default:
        return token.is("-->") || token.is("@") || token.is("%:") ? Ink::Keyword : Ink::Plain;
    }
}

} // namespace

void RuleHighlighter::highlightBlock(const QString& line)
{
    // From Ink::Comment on.
    constexpr std::array<QRgb, 7> onDark{0x8b949e, 0xd6a0f0, 0x6cb6ff, 0x6fd0c0, 0xf0b070, 0x9fd185, 0xecd98a};
    constexpr std::array<QRgb, 7> onLight{0x68707a, 0x8030b0, 0x0a56b8, 0x0b7268, 0xa84c00, 0x2b7018, 0x6b5200};
    const auto& inks = m_owner.palette().base().color().lightness() < 128 ? onDark : onLight;

    // A comment that is open at the end of one line is opened again at the start of the next.
    const QString opening = previousBlockState() == 1 ? "/* " : "";
    const std::vector<Token> tokens = tokensOf(opening + line);
    setCurrentBlockState(0);
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (token.kind == Token::Kind::OpenComment)
            setCurrentBlockState(1);
        const Ink ink = inkOf(token, i > 0 ? tokens[i - 1] : tokens.back(), tokens[i + 1]);
        if (ink == Ink::Plain)
            continue;
        QTextCharFormat look;
        look.setForeground(QColor(inks.at(static_cast<std::size_t>(ink) - 1)));
        if (ink == Ink::Text && RuleText(token.text).colour) {
            look.setBackground(QColor(token.text));
            look.setForeground(qGray(QColor(token.text).rgb()) < 140 ? Qt::white : Qt::black);
        }
        const qsizetype start = std::max<qsizetype>(token.start - opening.size(), 0);
        setFormat(static_cast<int>(start), static_cast<int>(token.start + token.length - opening.size() - start), look);
    }
}

} // namespace ww::buildings
