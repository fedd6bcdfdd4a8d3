#include "formula/Term.h"

#include "core/Tr.h"
#include "core/Units.h"
#include "formula/Infixes.h"

#include <QRegularExpression>

namespace ww {
namespace {

QString numberText(double number)
{
    const QString text = exactText(number);
    return text.endsWith(".0") ? text.chopped(2) : text;
}

const Infix* infixOf(const Term& term)
{
    const auto* found = std::ranges::find(infixes, term.operation, &Infix::operation);
    return found == infixes.end() ? nullptr : found;
}

/// In brackets, if it holds together less than `weakest`.
QString operandText(const Term& term, int weakest, Dialect dialect)
{
    int binding = Infix::raising + 1;
    if (const Infix* infix = infixOf(term))
        binding = infix->binding;
    else if (term.operation == Opcode::Negate || term.number < 0.0)
        binding = Infix::adding;
    else if (term.kind == Term::Kind::Operator)
        binding = 0;
    return binding < weakest ? '(' + term.text(dialect) + ')' : term.text(dialect);
}

QString operatorText(const Term& term, Dialect dialect)
{
    const auto word = [dialect](const QString& own) { return dialect == Dialect::Xmile ? own.toUpper() : own; };
    const auto part = [&](std::size_t index, int weakest) { return operandText(term.parts[index], weakest, dialect); };
    if (const Infix* infix = infixOf(term)) {
        // Programs differ on which way powers group, so those always get their brackets.
        const bool chains = infix->binding != Infix::raising && infix->binding != Infix::comparing;
        return part(0, infix->binding + int(!chains)) + ' ' + word(infix->spelling) + ' ' + part(1, infix->binding + 1);
    }
    if (term.operation == Opcode::Choose)
        return word("if ") + part(0, 1) + word(" then ") + part(1, 1) + word(" else ") + part(2, 0);
    return word(term.operation == Opcode::Not ? "not " : "-") + part(0, Infix::raising + 1);
}

} // namespace

Term Term::of(Opcode operation, std::vector<Term> parts)
{
    const qsizetype at = parts.front().at;
    return {.kind = Kind::Operator, .operation = operation, .parts = std::move(parts), .at = at};
}

QString Term::text(Dialect dialect) const
{
    if (kind == Kind::Number)
        return numberText(number);
    if (kind == Kind::Operator)
        return operatorText(*this, dialect);
    QStringList owners;
    for (const QString& part : path)
        owners << (part.isEmpty() ? part : spelled(part, dialect));
    QStringList inner;
    for (const Term& part : parts)
        inner << part.text(dialect);
    for (const QString& subscript : subscripts)
        inner << (dialect == Dialect::Xmile ? QString(subscript).replace(' ', '_') : subscript);
    if (kind == Kind::Call)
        return owners.join('.') + '(' + inner.join(", ") + ')';
    return owners.join('.') + (inner.isEmpty() ? QString() : '[' + inner.join(", ") + ']');
}

QString spelled(const QString& name, Dialect dialect)
{
    static const QRegularExpression plain(R"(^(?!(?:if|then|else|and|or|not|mod|true|false)$)[\p{L}_][\p{L}\d_]*$)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (const QString word = dialect == Dialect::Xmile ? QString(name).replace(' ', '_') : name;
        plain.match(word).hasMatch())
        return word;
    if (dialect == Dialect::Own && !name.contains(']'))
        return '[' + name + ']';
    return '"' + QString(name).replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

Problem problemAt(qsizetype character, const Problem& problem)
{
    return {Tr::tr("At character %1 of the formula: %2").arg(character + 1).arg(problem.cause),
            problem.mend,
            {.column = static_cast<int>(character) + 1}};
}

} // namespace ww
