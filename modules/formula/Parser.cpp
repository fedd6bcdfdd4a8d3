#include "core/Tr.h"
#include "core/Units.h"
#include "formula/Infixes.h"

#include <QRegularExpression>

namespace ww {
namespace {

/// Precedence climbing. After the first problem it only unwinds.
class Parser
{
public:
    Parser(const QString& text, Dialect dialect) : m_text(text), m_isOwn(dialect == Dialect::Own) {}

    Result<Term> parse()
    {
        Term term = expression(0);
        if (skipSpaces(); m_at < m_text.size())
            fail({Tr::tr("“%1” is not expected here.").arg(m_text.mid(m_at, 20)),
                  Tr::tr("Put an operator such as + or “and” before it, or take it away.")});
        if (m_problem)
            return *m_problem;
        return term;
    }

private:
    void fail(const Problem& problem)
    {
        if (!m_problem)
            m_problem = problemAt(m_at, problem);
    }

    /// And {comments}.
    void skipSpaces()
    {
        for (; m_at < m_text.size(); ++m_at) {
            if (const qsizetype end = m_text[m_at] == '{' ? m_text.indexOf('}', m_at) : -1; end >= 0)
                m_at = end;
            else if (!m_text[m_at].isSpace())
                break;
        }
    }

    bool comes(const QString& spelling)
    {
        skipSpaces();
        const QChar after = m_at + spelling.size() < m_text.size() ? m_text[m_at + spelling.size()] : QChar();
        return QStringView(m_text).mid(m_at).startsWith(spelling, Qt::CaseInsensitive)
               && !(spelling.back().isLetter() && (after.isLetterOrNumber() || after == '_'));
    }

    bool take(const QString& spelling)
    {
        const bool isThere = comes(spelling);
        m_at += isThere ? spelling.size() : 0;
        return isThere;
    }

    [[nodiscard]] QRegularExpressionMatch match(const QRegularExpression& form) const
    {
        return form.match(m_text, m_at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
    }

    Term expression(int weakest)
    {
        if (++m_depth > Term::maxDepth)
            fail({Tr::tr("It is nested more than %1 deep.").arg(Term::maxDepth),
                  Tr::tr("Use a variable for a part of it.")});
        Term term = m_problem ? Term() : operand();
        for (bool hasCompared = false; !m_problem;) {
            const auto* infix =
                std::ranges::find_if(infixes, [this](const Infix& each) { return comes(each.spelling); });
            if (infix == infixes.end() || infix->binding < weakest)
                break;
            if (std::exchange(hasCompared, infix->binding == Infix::comparing) && hasCompared && m_isOwn)
                fail({Tr::tr("Two comparisons follow each other."), Tr::tr("Join them with “and”.")});
            if (!take("=="))
                take(infix->spelling);
            std::vector<Term> sides;
            sides.push_back(std::move(term));
            sides.push_back(expression(infix->binding + int(infix->binding != Infix::raising)));
            term = Term::of(infix->operation, std::move(sides));
        }
        --m_depth;
        return term;
    }

    Term operand()
    {
        if (take("-") || take("−"))
            return Term::of(Opcode::Negate, {expression(Infix::raising)});
        if (take("+"))
            return expression(Infix::raising);
        if (take("not") || take("!"))
            return Term::of(Opcode::Not, {expression(m_isOwn ? Infix::comparing : Infix::raising)});
        if (take("(")) {
            Term inner = expression(0);
            close();
            return inner;
        }
        if (const bool isTrue = m_isOwn && take("true"); isTrue || (m_isOwn && take("false")))
            return {.number = double(isTrue), .at = m_at};
        if (comes("if") && !isIfFunction())
            return choice();
        const std::optional<Term> figure = number();
        return figure ? *figure : name();
    }

    /// `if(a, b, c)`, and not `if (a) then b else c`.
    [[nodiscard]] bool isIfFunction() const
    {
        static const QRegularExpression bracket(R"(if\s*\()", QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch opening = match(bracket);
        int depth = int(opening.hasMatch());
        for (qsizetype at = opening.capturedEnd(); depth > 0 && at < m_text.size(); ++at) {
            if (depth == 1 && (m_text[at] == ',' || m_text[at] == ';'))
                return true;
            depth += int(QStringView(u"([").contains(m_text[at])) - int(QStringView(u")]").contains(m_text[at]));
        }
        return false;
    }

    Term choice()
    {
        std::vector<Term> parts;
        for (const char* word : {"if", "then", "else"}) {
            if (!take(word))
                fail({Tr::tr("“%1” is missing.").arg(word), Tr::tr("Write: if … then … else …")});
            parts.push_back(expression(0));
        }
        return Term::of(Opcode::Choose, std::move(parts));
    }

    void close()
    {
        if (!take(")"))
            fail({Tr::tr("A bracket is not closed."), Tr::tr("Add “)”.")});
    }

    std::optional<Term> number()
    {
        static const QRegularExpression own(
            R"(((?:\d+(?:[.,]\d+)?|\.\d+)(?:[eE][+-]?\d+)?)(?:\s*(km/h|m/s[2²]?|mph|km|min|m|s|%)(?![\p{L}\d_]))?)");
        static const QRegularExpression plain(R"((?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)");
        const QRegularExpressionMatch found = match(m_isOwn ? own : plain);
        if (!found.hasMatch())
            return std::nullopt;
        if (m_calls > 0 && found.captured(1).contains(','))
            fail({Tr::tr("“%1” could be one number or two.").arg(found.captured(1)),
                  Tr::tr("Use a decimal point, or put a space after the comma.")});
        Result<double> value = m_isOwn ? parseQuantity(found.captured(1), Unit::None) : found.captured().toDouble();
        for (const Unit unit : {Unit::Metre, Unit::Second, Unit::KmPerHour, Unit::Acceleration, Unit::Percent}) {
            if (!value || !found.hasCaptured(2))
                break;
            if (const Result<double> one = parseQuantity("1 " + found.captured(2), unit))
                *value *= toSi(*one, unit);
        }
        if (!value)
            fail(value.problem());
        return Term{.number = value ? *value : 0.0, .at = std::exchange(m_at, found.capturedEnd())};
    }

    bool takeWord(Term& term)
    {
        static const QRegularExpression form(R"re(\[([^\]]+)\]|"((?:[^"\\]|\\.)+)"|([\p{L}_$][\p{L}\d_$]*))re");
        static const QRegularExpression escape(R"(\\(.))");
        static const QRegularExpression spaced(
            R"(()()([\p{L}_][\p{L}\d_]*(?: +(?!(?:and|or|not|mod|if|then|else)(?![\p{L}\d_]))[\p{L}\d_]+)+))",
            QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch found = m_isOwn && match(spaced).hasMatch() ? match(spaced) : match(form);
        if (!found.hasMatch() || (!m_isOwn && found.hasCaptured(1)))
            return false;
        const QString quoted = found.captured(2).replace("\\n", " ").replace(escape, "\\1");
        term.path << (found.captured(1) + quoted + found.captured(3)).simplified();
        term.spans.emplace_back(m_at, found.capturedEnd());
        m_at = found.capturedEnd();
        return true;
    }

    Term name()
    {
        static const QRegularExpression subscripts(R"(\[([^\]]*)\])");
        Term term{.kind = Term::Kind::Name, .at = m_at};
        if (!m_isOwn && take(".")) {
            term.path << QString();
            term.spans.emplace_back(term.at, term.at);
        }
        for (bool goesOn = true; goesOn; m_at += int(goesOn)) {
            if (!takeWord(term)) {
                fail({Tr::tr("A number or a name is missing."),
                      Tr::tr("A name with spaces goes in square brackets: [Entry A].")});
                return term;
            }
            goesOn = QStringView(m_text).mid(m_at).startsWith('.');
        }
        if (!m_isOwn)
            skipSpaces();
        if (const QRegularExpressionMatch found = match(subscripts); found.hasMatch()) {
            for (const QString& subscript : found.captured(1).split(','))
                term.subscripts << subscript.simplified().remove('"');
            m_at = found.capturedEnd();
        } else if (take("(")) {
            term.kind = Term::Kind::Call;
            ++m_calls;
            for (bool goesOn = !comes(")"); goesOn; goesOn = !m_problem && (take(",") || take(";")))
                term.parts.push_back(expression(0));
            --m_calls;
            close();
        }
        return term;
    }

    const QString& m_text;
    bool m_isOwn;
    qsizetype m_at = 0;
    int m_depth = 0;
    int m_calls = 0;
    std::optional<Problem> m_problem;
};

} // namespace

Result<Term> Term::parse(const QString& text, Dialect dialect)
{
    if (text.size() > maxLength)
        return Problem{Tr::tr("The formula is longer than the limit of %1 characters.").arg(maxLength),
                       Tr::tr("Use a variable for a part of it.")};
    // Those who know spreadsheets start with an equals sign.
    QString plain = text;
    if (plain.trimmed().startsWith('='))
        plain[plain.indexOf('=')] = ' ';
    return Parser(plain, dialect).parse();
}

} // namespace ww
