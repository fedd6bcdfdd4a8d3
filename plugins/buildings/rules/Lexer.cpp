#include "buildings/rules/Lexer.h"

#include <QStringDecoder>

#include <array>

namespace ww::buildings {
namespace {

class Lexer
{
public:
    explicit Lexer(const QString& text) : m_text(text) {}

    Token next()
    {
        advance(lengthWhile(0, [](QChar c) { return c.isSpace() || c.category() == QChar::Other_Format; }));
        Token token = scan();
        token.at = m_position;
        token.start = m_offset;
        advance(token.length);
        return token;
    }

private:
    using enum Token::Kind;

    [[nodiscard]] QStringView rest() const { return QStringView(m_text).mid(m_offset); }
    [[nodiscard]] QChar peek(qsizetype ahead) const { return ahead < rest().size() ? rest()[ahead] : QChar(); }
    [[nodiscard]] static bool isDigit(QChar c) { return c >= '0' && c <= '9'; }

    template <typename Test>
    [[nodiscard]] qsizetype lengthWhile(qsizetype length, Test test) const
    {
        while (length < rest().size() && test(rest()[length]))
            ++length;
        return length;
    }

    void advance(qsizetype count)
    {
        for (; count > 0; --count, ++m_offset) {
            const bool endsLine = peek(0) == '\n' || (peek(0) == '\r' && peek(1) != '\n');
            m_position = endsLine ? Position{m_position.line + 1, 1} : Position{m_position.line, m_position.column + 1};
        }
    }

    [[nodiscard]] Token taken(Token::Kind kind, qsizetype length) const
    {
        return {.kind = kind, .text = rest().first(length).toString(), .length = length};
    }

    [[nodiscard]] Token scan() const
    {
        const QChar first = peek(0);
        if (rest().isEmpty())
            return {};
        if (first == '#' || rest().startsWith(u"//"))
            return taken(Comment, lengthWhile(0, [](QChar c) { return c != '\n' && c != '\r'; }));
        if (rest().startsWith(u"/*")) {
            const qsizetype end = rest().indexOf(u"*/", 2);
            return end < 0 ? taken(OpenComment, rest().size()) : taken(Comment, end + 2);
        }
        if (first.isLetter() || first == '_')
            return scanName();
        if (isDigit(first) || (first == '.' && isDigit(peek(1))))
            return scanNumber();
        return QStringView(u"\"“”„«»").contains(first) ? scanText() : scanSign();
    }

    [[nodiscard]] Token scanName() const
    {
        const auto isInName = [](QChar c) { return c.isLetterOrNumber() || c == '_'; };
        qsizetype length = lengthWhile(0, isInName);
        while (peek(length) == '.' && peek(length + 1).isLetter())
            length = lengthWhile(length + 1, isInName);
        return taken(Name, length);
    }

    [[nodiscard]] Token scanNumber() const
    {
        qsizetype length = lengthWhile(0, isDigit);
        if (peek(length) == '.')
            length = lengthWhile(length + 1, isDigit);
        if (const qsizetype digits = length + (peek(length + 1) == '-' || peek(length + 1) == '+' ? 2 : 1);
            peek(length).toLower() == 'e' && isDigit(peek(digits)))
            length = lengthWhile(digits, isDigit);
        return taken(Number, length);
    }

    [[nodiscard]] Token scanText() const
    {
        // Curly quotes within straight ones are part of the text, unless nothing else closes it.
        const qsizetype line = lengthWhile(0, [](QChar c) { return c != '\n' && c != '\r'; });
        const bool isStraight = peek(0) == '"' && rest().first(line).indexOf('"', 1) > 0;
        const QStringView closers = isStraight ? u"\"" : u"\"“”«»";
        Token token{.kind = Text, .length = 1};
        for (; token.length < line; ++token.length) {
            if (closers.contains(peek(token.length))) {
                ++token.length;
                return token;
            }
            if (peek(token.length) == '\\' && QStringView(u"\"\\").contains(peek(token.length + 1)))
                ++token.length;
            token.text += peek(token.length);
        }
        return taken(OpenText, line);
    }

    [[nodiscard]] Token scanSign() const
    {
        using Spelling = std::pair<QStringView, const char*>;
        static constexpr auto spellings = std::to_array<Spelling>({{u"-->", "-->"},
                                                                   {u"–>", "-->"},
                                                                   {u"—>", "-->"},
                                                                   {u"→", "-->"},
                                                                   {u"==", "=="},
                                                                   {u"!=", "!="},
                                                                   {u"<=", "<="},
                                                                   {u">=", ">="},
                                                                   {u"&&", "&&"},
                                                                   {u"||", "||"},
                                                                   {u"’", "'"},
                                                                   {u"‘", "'"},
                                                                   {u"´", "'"},
                                                                   {u"′", "'"},
                                                                   {u"−", "-"},
                                                                   {u"–", "-"},
                                                                   {u"˜", "~"}});
        for (const auto& [written, meant] : spellings) {
            if (rest().startsWith(written))
                return {.kind = Sign, .text = meant, .length = written.size()};
        }
        if (const qsizetype colon = lengthWhile(1, [](QChar c) { return c.isSpace(); });
            peek(0) == '%' && peek(colon) == ':')
            return {.kind = Sign, .text = "%:", .length = colon + 1};
        return taken(QStringView(u"(){}[]|:,=<>+-*/%!~'@.").contains(peek(0)) ? Sign : Stray, 1);
    }

    const QString& m_text;
    qsizetype m_offset = 0;
    Position m_position;
};

/// It is Latin-1, but for the block where it has its quotes and dashes.
QString fromWindows1252(const QByteArray& bytes)
{
    constexpr QStringView block = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& c : text) {
        if (const int index = c.unicode() - 0x80; index >= 0 && index < block.size())
            c = block[index];
    }
    return text;
}

} // namespace

std::vector<Token> tokensOf(const QString& text)
{
    Lexer lexer(text);
    std::vector<Token> tokens{lexer.next()};
    while (tokens.back().kind != Token::Kind::End)
        tokens.push_back(lexer.next());
    return tokens;
}

QString decodeRules(const QByteArray& bytes)
{
    // Rules start in ASCII, so a zero in the first two bytes gives away UTF-16 that has no mark.
    const qsizetype zero = bytes.left(2).indexOf('\0');
    const auto unmarked = zero == 0 ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(zero < 0 ? QStringConverter::Utf8 : unmarked),
        QStringConverter::Flag::Stateless);
    QString text = decoder.decode(bytes);
    if (decoder.hasError())
        text = fromWindows1252(bytes);
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace ww::buildings
