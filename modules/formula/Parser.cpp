#include "core/Tr.h"
#include "core/Units.h"
#include "formula/Formula.h"

#include <QRegularExpression>

#include <array>

namespace ww {
namespace {

using Operation = Formula::Operation;

struct Infix {
    const char* spelling;
    int binding;
    Operation operation;
};

constexpr int comparing = 3;
constexpr int raising = 6;

// A spelling comes before any that it starts with.
constexpr auto infixes = std::to_array<Infix>({
    {"or", 1, Operation::Or},
    {"||", 1, Operation::Or},
    {"and", 2, Operation::And},
    {"&&", 2, Operation::And},
    {"<=", comparing, Operation::AtMost},
    {"≤", comparing, Operation::AtMost},
    {">=", comparing, Operation::AtLeast},
    {"≥", comparing, Operation::AtLeast},
    {"<>", comparing, Operation::Unequal},
    {"!=", comparing, Operation::Unequal},
    {"≠", comparing, Operation::Unequal},
    {"==", comparing, Operation::Equal},
    {"=", comparing, Operation::Equal},
    {"<", comparing, Operation::Less},
    {">", comparing, Operation::More},
    {"+", 4, Operation::Add},
    {"-", 4, Operation::Subtract},
    {"−", 4, Operation::Subtract},
    {"*", 5, Operation::Multiply},
    {"×", 5, Operation::Multiply},
    {"/", 5, Operation::Divide},
    {"^", raising, Operation::Power},
});

struct Function {
    const char* name;
    int arguments;
    Operation operation;
};

constexpr auto functions = std::to_array<Function>({
    {"abs", 1, Operation::Absolute},
    {"floor", 1, Operation::Floor},
    {"ceil", 1, Operation::Ceiling},
    {"round", 1, Operation::Round},
    {"sqrt", 1, Operation::Root},
    {"min", 2, Operation::Least},
    {"max", 2, Operation::Most},
    {"mod", 2, Operation::Remainder},
    {"if", 3, Operation::Choose},
});

/// Precedence climbing. After the first problem it only unwinds.
class Parser
{
public:
    Parser(const QString& text, const Formula::Resolver& resolve) : m_text(text), m_resolve(resolve) {}

    Result<std::vector<Formula::Instruction>> parse()
    {
        expression(0);
        if (skipSpaces(); m_at < m_text.size())
            fail({Tr::tr("“%1” is not expected here.").arg(m_text.mid(m_at, 20)),
                  Tr::tr("Put an operator such as + or “and” before it, or take it away.")});
        if (m_problem)
            return *m_problem;
        return m_code;
    }

private:
    void fail(const Problem& problem)
    {
        if (!m_problem)
            m_problem = {Tr::tr("At character %1 of the formula: %2").arg(m_at + 1).arg(problem.cause), problem.mend};
    }

    void skipSpaces()
    {
        while (m_at < m_text.size() && m_text[m_at].isSpace())
            ++m_at;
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

    QRegularExpressionMatch match(const QRegularExpression& form)
    {
        skipSpaces();
        return form.match(m_text, m_at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
    }

    void expression(int weakest)
    {
        if (++m_depth > Formula::maxDepth)
            fail({Tr::tr("It is nested more than %1 deep.").arg(Formula::maxDepth),
                  Tr::tr("Use a variable for a part of it.")});
        if (!m_problem)
            operand();
        for (bool hasCompared = false; !m_problem;) {
            const auto* infix =
                std::ranges::find_if(infixes, [this](const Infix& each) { return comes(each.spelling); });
            if (infix == infixes.end() || infix->binding < weakest)
                break;
            if (std::exchange(hasCompared, infix->binding == comparing) && hasCompared)
                fail({Tr::tr("Two comparisons follow each other."), Tr::tr("Join them with “and”.")});
            take(infix->spelling);
            expression(infix->binding == raising ? raising : infix->binding + 1);
            m_code.push_back({infix->operation});
        }
        --m_depth;
    }

    void operand()
    {
        if (take("-") || take("−")) {
            expression(raising);
            m_code.push_back({Operation::Negate});
        } else if (take("not") || take("!")) {
            expression(comparing);
            m_code.push_back({Operation::Not});
        } else if (take("(")) {
            expression(0);
            close();
        } else if (const bool isTrue = take("true"); isTrue || take("false")) {
            m_code.push_back({Operation::Constant, double(isTrue)});
        } else if (!number()) {
            name();
        }
    }

    void close()
    {
        if (!take(")"))
            fail({Tr::tr("A bracket is not closed."), Tr::tr("Add “)”.")});
    }

    bool number()
    {
        static const QRegularExpression form(
            R"(((?:\d+(?:[.,]\d+)?|\.\d+)(?:[eE][+-]?\d+)?)(?:\s*(km/h|m/s[2²]?|mph|km|min|m|s|%)(?![\p{L}\d_]))?)");
        const QRegularExpressionMatch found = match(form);
        if (!found.hasMatch())
            return false;
        if (m_calls > 0 && found.captured(1).contains(','))
            fail({Tr::tr("“%1” could be one number or two.").arg(found.captured(1)),
                  Tr::tr("Use a decimal point, or put a space after the comma.")});
        Result<double> value = parseQuantity(found.captured(1), Unit::None);
        for (const Unit unit : {Unit::Metre, Unit::Second, Unit::KmPerHour, Unit::Acceleration, Unit::Percent}) {
            if (const Result<double> one = parseQuantity("1 " + found.captured(2), unit);
                value && one && found.hasCaptured(2))
                *value *= toSi(*one, unit);
        }
        if (!value)
            fail(value.problem());
        m_code.push_back({Operation::Constant, value ? *value : 0.0});
        m_at = found.capturedEnd();
        return true;
    }

    void name()
    {
        static const QRegularExpression form(
            R"((?:\[([^\]]+)\]|([\p{L}_][\p{L}\d_]*))(?:\.([\p{L}_][\p{L}\d_]*))?(\s*\()?)");
        const QRegularExpressionMatch found = match(form);
        const QString first = found.captured(1).trimmed() + found.captured(2);
        if (!found.hasMatch()) {
            fail({Tr::tr("A number or a name is missing."),
                  Tr::tr("A name with spaces goes in square brackets: [Entry A].")});
        } else if (found.hasCaptured(4)) {
            call(first, found.capturedEnd());
        } else {
            const Result<std::size_t> index =
                m_resolve(found.hasCaptured(3) ? Formula::Name{first, found.captured(3)} : Formula::Name{{}, first});
            if (!index)
                fail(index.problem());
            m_code.push_back({Operation::Read, 0.0, index ? *index : 0});
            m_at = found.capturedEnd();
        }
    }

    void call(const QString& called, qsizetype argumentsAt)
    {
        const auto* function =
            std::ranges::find(functions, called.toLower(), [](const Function& each) { return QString(each.name); });
        if (function == functions.end()) {
            QStringList names;
            std::ranges::transform(functions, std::back_inserter(names), &Function::name);
            fail({Tr::tr("There is no function “%1”.").arg(called), Tr::tr("Use one of: %1.").arg(names.join(", "))});
            return;
        }
        m_at = argumentsAt;
        int count = 0;
        for (++m_calls; count == 0 || (!m_problem && (take(",") || take(";"))); ++count)
            expression(0);
        --m_calls;
        if (count != function->arguments)
            fail({Tr::tr("“%1” takes %n value(s).", nullptr, function->arguments).arg(called),
                  Tr::tr("Put commas between them.")});
        close();
        m_code.push_back({function->operation});
    }

    const QString& m_text;
    const Formula::Resolver& m_resolve;
    qsizetype m_at = 0;
    int m_depth = 0;
    int m_calls = 0;
    std::vector<Formula::Instruction> m_code;
    std::optional<Problem> m_problem;
};

} // namespace

Result<Formula> Formula::compile(const QString& text, const Resolver& resolve)
{
    if (text.size() > maxLength)
        return Problem{Tr::tr("The formula is longer than the limit of %1 characters.").arg(maxLength),
                       Tr::tr("Use a variable for a part of it.")};
    // Those who know spreadsheets start with an equals sign.
    QString plain = text;
    if (plain.trimmed().startsWith('='))
        plain[plain.indexOf('=')] = ' ';
    const Result<std::vector<Instruction>> code = Parser(plain, resolve).parse();
    if (!code)
        return code.problem();
    Formula formula;
    formula.m_code = *code;
    return formula;
}

} // namespace ww
