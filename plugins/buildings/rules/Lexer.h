#pragma once

#include "buildings/rules/Fault.h"

#include <vector>

namespace ww::buildings {

struct Token {
    enum class Kind { End, Name, Number, Text, Sign, Comment, Stray, OpenText, OpenComment };

    Kind kind = Kind::End;
    /// A name with its dots, a text without its quotes, or a sign in plain ASCII. "%:" ends a chance.
    QString text;
    Position at;
    qsizetype start = 0;
    qsizetype length = 0;

    /// Whether it is this word or sign.
    [[nodiscard]] bool is(const char* word) const
    {
        return (kind == Kind::Name || kind == Kind::Sign) && text == QLatin1String(word);
    }
};

/// All of a text, comments and mistakes too, and then an End. Quotes, dashes and arrows that a word processor has
/// prettified count as the plain ones.
[[nodiscard]] std::vector<Token> tokensOf(const QString& text);

/// A rule file's text with LF line ends, from UTF-8, UTF-16 or Windows-1252, with or without a byte order mark.
[[nodiscard]] QString decodeRules(const QByteArray& bytes);

} // namespace ww::buildings
