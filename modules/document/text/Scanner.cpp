#include "document/text/Scanner.h"

#include "core/Tr.h"

#include <algorithm>
#include <utility>

namespace ww {
namespace {

template <char... Wanted>
bool isAnyOf(QChar c)
{
    return ((c == QLatin1Char(Wanted)) || ...);
}

class Scanner
{
public:
    Scanner(QString file, const QString& text, int line = 1) : m_file(std::move(file)), m_text(text), m_line(line) {}

    Result<QList<SourceSection>> scan()
    {
        m_sections = {SourceSection{.file = m_file}};
        QStringList loose;
        while (!atEnd()) {
            const qsizetype start = m_at;
            skipSpaces();
            if (peek() == '#' || peek() == '\n') {
                skipLine();
                loose << since(start);
            } else if (peek() == '[') {
                scanHeader(start, std::exchange(loose, {}));
            } else {
                scanEntry(start, std::exchange(loose, {}).join(QString()));
            }
            if (m_tooDeep)
                return Problem{Tr::tr("Lists, tables or dotted keys are nested more than %1 deep.").arg(maxNesting),
                               Tr::tr("Remove the extra brackets or dots."),
                               {m_file, m_line, 1}};
            if (m_sections.last().entries.size() > maxKeysInTable || m_sections.size() + m_elements > maxPartsInFile)
                return Problem{
                    Tr::tr("This is past the limit of %1 keys in a table, or %2 objects and list elements in a file.")
                        .arg(maxKeysInTable)
                        .arg(maxPartsInFile),
                    Tr::tr("Split it up."),
                    {m_file, m_line, 1}};
            m_line += static_cast<int>(std::ranges::count(m_text.sliced(start, m_at - start), QChar('\n')));
        }
        m_sections.last().tail = loose.join(QString());
        return std::move(m_sections);
    }

    QList<SourceEntry> pairs()
    {
        QList<SourceEntry> found;
        for (bool hasMore = peek() == '{'; hasMore; hasMore = peek() == ',') {
            advance();
            skipSpaces();
            const qsizetype start = m_at;
            const QString key = takeKey().first();
            if (peek() != '=')
                break;
            advance();
            skipValue(1);
            found << SourceEntry{.key = key, .text = since(start)};
            skipSpaces();
        }
        return found;
    }

private:
    [[nodiscard]] bool atEnd() const { return m_at >= m_text.size(); }
    [[nodiscard]] QChar peek() const { return atEnd() ? QChar('\n') : m_text[m_at]; }
    [[nodiscard]] QString since(qsizetype start) const { return m_text.sliced(start, m_at - start).toString(); }
    void advance(qsizetype count = 1) { m_at = std::min(m_at + count, m_text.size()); }

    void skipSpaces()
    {
        while (peek() == ' ' || peek() == '\t')
            advance();
    }

    void skipWord()
    {
        while (peek().isLetterOrNumber() || peek() == '_')
            advance();
    }

    void skipToLineEnd()
    {
        while (peek() != '\n')
            advance();
    }

    void skipLine()
    {
        skipToLineEnd();
        advance();
    }

    /// Takes a comment, with the spaces before it, if one comes next on this line.
    QString takeComment()
    {
        const qsizetype start = m_at;
        skipSpaces();
        if (peek() != '#')
            return {};
        skipToLineEnd();
        return since(start);
    }

    void skipString()
    {
        const QChar quote = peek();
        const QStringView triple = quote == '"' ? uR"(""")" : u"'''";
        const bool isLong = m_text.sliced(m_at).startsWith(triple);
        advance(isLong ? 3 : 1);
        while (!atEnd() && (isLong ? !m_text.sliced(m_at).startsWith(triple) : peek() != quote && peek() != '\n'))
            advance(quote == '"' && peek() == '\\' ? 2 : 1);
        // A long string may end in up to five quotes.
        for (int closing = isLong ? 5 : 1; closing > 0 && peek() == quote; --closing)
            advance();
    }

    QStringList takeKey()
    {
        QStringList parts{QString()};
        while (!isAnyOf<'=', ']', '\n', '#'>(peek()) && !m_tooDeep) {
            const qsizetype start = m_at;
            if (peek() == '"' || peek() == '\'') {
                skipString();
                parts.last() += since(start).mid(1, m_at - start - 2);
                continue;
            }
            const QChar first = peek();
            advance();
            if (first == '.') {
                parts << QString();
            } else if (!first.isSpace()) {
                skipWord();
                parts.last() += since(start);
            }
            m_tooDeep = parts.size() > maxNesting;
        }
        return parts;
    }

    /// The first part of takeKey(). Most keys are one of a few words, which share their characters.
    QString takeFirstKey()
    {
        constexpr qsizetype mostShared = 32;
        const qsizetype start = m_at;
        skipWord();
        const QStringView word = m_text.sliced(start, m_at - start);
        skipSpaces();
        if (peek() != '=') {
            m_at = start;
            return takeKey().first();
        }
        if (const auto known =
                std::ranges::find_if(std::as_const(m_keys), [&](const QString& key) { return key == word; });
            known != m_keys.cend())
            return *known;
        return m_keys.size() < mostShared ? m_keys.emplace_back(word.toString()) : word.toString();
    }

    /// Skips one value, stopping after its last character. Returns the comments inside it.
    QString skipValue(int outerDepth)
    {
        QString comments;
        qsizetype end = m_at;
        int dots = 0;
        for (int depth = 0; !atEnd() && !m_tooDeep;) {
            const QChar c = peek();
            if (depth == 0 && isAnyOf<',', ']', '}', '#', '\n'>(c))
                break;
            if (c == '"' || c == '\'')
                skipString();
            else if (c == '#')
                comments += takeComment() + '\n';
            else
                advance();
            depth += int(c == '[' || c == '{') - int(c == ']' || c == '}');
            dots = c == ',' || c == '=' ? 0 : dots + int(c == '.');
            m_tooDeep = outerDepth + depth > maxNesting || dots > maxNesting;
            if (!c.isSpace())
                end = m_at;
        }
        m_at = end;
        return comments;
    }

    void scanList(SourceEntry& entry)
    {
        advance();
        QString lead;
        bool followsElement = false;
        while (!atEnd() && peek() != ']' && !m_tooDeep && m_elements <= maxPartsInFile) {
            const QString comment = takeComment();
            const qsizetype start = m_at;
            if (!comment.isEmpty() && followsElement) {
                entry.elements.last().comment = comment;
            } else if (!comment.isEmpty()) {
                lead += "  " + comment.trimmed() + '\n';
            } else if (isAnyOf<',', '}', '\n'>(peek())) {
                followsElement = followsElement && peek() == ',';
                advance();
            } else if (peek() != ']') {
                skipValue(1);
                entry.elements << SourceElement{std::exchange(lead, {}), since(start)};
                followsElement = true;
                ++m_elements;
                if (m_at == start)
                    advance();
            }
        }
        entry.closingComments = lead;
        advance();
    }

    void scanEntry(qsizetype start, QString lead)
    {
        SourceEntry entry{.lead = std::move(lead), .line = m_line, .column = static_cast<int>(m_at - start) + 1};
        entry.key = takeFirstKey();
        if (peek() == '=') {
            advance();
            skipSpaces();
            if (peek() == '[')
                scanList(entry);
            else
                entry.closingComments = skipValue(0);
        }
        entry.comment = takeComment();
        skipLine();
        entry.text = since(start);
        m_sections.last().entries << std::move(entry);
    }

    /// Comments that touch the header are its own. Those above a blank line stay with the section before.
    void scanHeader(qsizetype start, QStringList loose)
    {
        SourceSection section{.file = m_file, .line = m_line};
        while (!loose.isEmpty() && !loose.last().trimmed().isEmpty())
            section.lead.prepend(loose.takeLast());
        while (!loose.isEmpty() && loose.last().trimmed().isEmpty())
            section.gap.prepend(loose.takeLast());
        m_sections.last().tail = loose.join(QString());
        section.isFirst = m_sections.size() == 1 && m_sections.first().body().isEmpty();

        while (peek() == '[')
            advance();
        section.path = takeKey();
        while (peek() == ']')
            advance();
        section.comment = takeComment();
        skipLine();
        section.header = since(start);
        section.entries.reserve(4);
        m_sections << std::move(section);
    }

    QString m_file;
    QStringView m_text;
    qsizetype m_at = 0;
    int m_line;
    qsizetype m_elements = 0;
    bool m_tooDeep = false;
    QStringList m_keys;
    QList<SourceSection> m_sections;
};

} // namespace

Result<QList<SourceSection>> scanSections(const QString& file, const QString& text, int firstLine)
{
    return Scanner(file, text, firstLine).scan();
}

QList<SourceEntry> scanPairs(const QString& text)
{
    return Scanner({}, text).pairs();
}

} // namespace ww
