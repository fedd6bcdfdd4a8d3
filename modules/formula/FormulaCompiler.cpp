#include "formula/FormulaCompiler.h"

#include "core/Spelling.h"
#include "core/Tr.h"

#include <QMap>

namespace ww {
namespace {

std::size_t operandsOf(Opcode operation)
{
    return 1 + std::size_t(operation >= Opcode::Add) + std::size_t(operation == Opcode::Choose);
}

class ReadingCompiler final : public FormulaCompiler
{
public:
    explicit ReadingCompiler(const Formula::Resolver& resolve) : m_resolve(resolve) {}

private:
    void name(const Term& term) override
    {
        const Result<std::size_t> index =
            term.subscripts.isEmpty()
                ? m_resolve({term.path.first(term.path.size() - 1).join('.'), term.name()})
                : Problem{Tr::tr("“%1” is no array.").arg(term.name()), Tr::tr("Take away the brackets after it.")};
        if (index)
            read(*index);
        else
            fail(term, index.problem());
    }

    const Formula::Resolver& m_resolve;
};

} // namespace

Result<Formula> Formula::compile(const QString& text, const Resolver& resolve)
{
    const Result<Term> term = Term::parse(text);
    return term ? ReadingCompiler(resolve).compile(*term) : term.problem();
}

Result<Formula> FormulaCompiler::compile(const Term& term)
{
    add(term);
    if (m_problem)
        return *m_problem;
    return m_formula;
}

void FormulaCompiler::add(const Term& term)
{
    if (hasFailed())
        return;
    switch (term.kind) {
    case Term::Kind::Number:
        return constant(term.number);
    case Term::Kind::Name:
        return name(term);
    case Term::Kind::Call:
        return call(term) ? void() : commonCall(term);
    case Term::Kind::Operator:
        for (const Term& part : term.parts)
            add(part);
        return apply(term.operation);
    }
}

void FormulaCompiler::commonCall(const Term& term)
{
    using enum Opcode;
    static const QMap<QString, Opcode> common{
        {"abs", Absolute},  {"floor", Floor},      {"int", Floor},         {"ceil", Ceiling},  {"round", Round},
        {"sqrt", Root},     {"exp", Exponential},  {"ln", Logarithm},      {"log10", Decades}, {"sin", Sine},
        {"cos", Cosine},    {"tan", Tangent},      {"arcsin", ArcSine},    {"min", Least},     {"max", Most},
        {"mod", Remainder}, {"arccos", ArcCosine}, {"arctan", ArcTangent}, {"if", Choose}};
    const auto found = common.find(term.path.join('.').toLower());
    if (found == common.end()) {
        const QString meant = likelyMeant(term.name(), common.keys() + functions());
        fail(term, {Tr::tr("There is no function “%1”.").arg(term.name()),
                    meant.isEmpty() ? Tr::tr("Use one of: %1.").arg((common.keys() + functions()).join(", "))
                                    : Tr::tr("Did you mean “%1”?").arg(meant)});
        return;
    }
    const bool takesMany = (*found == Least || *found == Most) && term.parts.size() > 2;
    if (!takesMany && !takes(term, operandsOf(*found), operandsOf(*found)))
        return;
    for (const Term& part : term.parts)
        add(part);
    for (std::size_t left = term.parts.size(); left >= operandsOf(*found); --left)
        apply(*found);
}

void FormulaCompiler::apply(Opcode operation)
{
    push({operation, operandsOf(operation)});
}

void FormulaCompiler::push(const Formula::Instruction& instruction)
{
    if (hasFailed())
        return;
    m_formula.m_code.push_back(instruction);
    m_height = m_height + 1 - instruction.operands;
    m_formula.m_depth = std::max(m_formula.m_depth, m_height);
}

void FormulaCompiler::fail(const Term& term, const Problem& problem)
{
    fail(problemAt(term.at, problem));
}

void FormulaCompiler::fail(const Problem& placed)
{
    if (!m_problem)
        m_problem = placed;
}

bool FormulaCompiler::takes(const Term& call, std::size_t least, std::size_t most)
{
    if (call.parts.size() < least || call.parts.size() > most)
        fail(call, {least == most ? Tr::tr("“%1” takes %n value(s).", nullptr, int(least)).arg(call.name())
                                  : Tr::tr("“%1” takes from %2 to %3 values.").arg(call.name()).arg(least).arg(most),
                    Tr::tr("Put commas between them.")});
    return !hasFailed();
}

} // namespace ww
