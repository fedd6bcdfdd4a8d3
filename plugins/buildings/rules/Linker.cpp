#include "buildings/rules/Linker.h"

#include "buildings/rules/Vocabulary.h"
#include "core/Tr.h"

#include <map>

namespace ww::buildings {
namespace {

/// Definitions by their name and their number of parameters.
class Directory
{
public:
    explicit Directory(const std::vector<Definition>& definitions)
    {
        for (const Definition& each : definitions) {
            const auto [entry, isNew] = m_indices.emplace(Key(each.name, each.parameters.size()), m_indices.size());
            if (!isNew)
                throw Fault{each.at,
                            Tr::tr("“%1” is already defined, on line %2.")
                                .arg(each.name)
                                .arg(definitions[entry->second].at.line),
                            Tr::tr("Rename or remove one of them.")};
            names << each.name;
        }
    }

    /// Throws if the name is known, but with another number of parameters.
    [[nodiscard]] std::optional<std::size_t> find(const QString& name, std::size_t count, Position at) const
    {
        if (const auto exact = m_indices.find({name, count}); exact != m_indices.end())
            return exact->second;
        if (const auto other = m_indices.lower_bound({name, 0}); other != m_indices.end() && other->first.first == name)
            throw Fault{at, Tr::tr("“%1” is given the wrong number of values: %2.").arg(name).arg(count),
                        Tr::tr("Give it %1.").arg(other->first.second)};
        return std::nullopt;
    }

    QStringList names;

private:
    using Key = std::pair<QString, std::size_t>;
    std::map<Key, std::size_t> m_indices;
};

bool handsOn(const Step& step)
{
    using enum Operation;
    if (step.operation == Group)
        return std::ranges::any_of(step.branches.front().steps, handsOn);
    return std::ranges::count(std::array{Call, Leaf, Nil, Case, Chance, Split, Comp, Setback, Label}, step.operation)
           > 0;
}

/// A shape that is never handed on, or is changed after that, is part of the building.
bool endsInLeaf(const Steps& steps)
{
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        if (handsOn(*step))
            return false;
        if (step->operation != Operation::Report && step->operation != Operation::Group)
            break;
    }
    return true;
}

class Linker
{
public:
    explicit Linker(const Program& program)
        : m_rules(program.rules)
        , m_functions(program.functions)
        , m_attributes(program.attributes)
    {}

    void resolve(Definition& definition)
    {
        m_parameters = definition.parameters;
        resolve(definition.value);
        resolve(definition.steps, true);
    }

private:
    template <typename Meaning>
    static Fault misuse(const Term<Meaning>& term, Position at)
    {
        return {at, Tr::tr("“%1” cannot take these values.").arg(term.name),
                Tr::tr("Write it as in: %1").arg(*term.example ? term.example : term.name)};
    }

    void resolve(Expression& expression, bool mayBeRelative = false)
    {
        if (expression.calculation == Calculation::Relative && !mayBeRelative)
            throw Fault{expression.at, Tr::tr("“%1” cannot stand here.").arg(expression.name),
                        Tr::tr("Put it first in a size of split, s or t. Texts go in double quotes.")};
        for (Expression& operand : expression.operands)
            resolve(operand);
        if (expression.calculation == Calculation::Name)
            resolveName(expression);
        if (expression.calculation == Calculation::Negate
            && expression.operands.front().calculation == Calculation::Constant
            && expression.operands.front().constant.type == Datum::Type::Number)
            expression = {.constant = {-expression.operands.front().constant.number}, .at = expression.at};
    }

    void resolveName(Expression& expression) const
    {
        const QString& name = expression.name;
        const std::size_t count = expression.operands.size();
        const Term<Calculation>* term = findTerm(functionTerms(), name);
        const auto become = [&](Calculation calculation, std::size_t index) {
            expression.calculation = calculation;
            expression.index = index;
        };
        // An attr may be called `floor` or `p`, and leave the function of that name usable.
        if (count == 0 && m_parameters.contains(name))
            become(Calculation::Parameter, m_parameters.indexOf(name));
        else if (const auto attribute =
                     count > 0 && term ? std::nullopt : m_attributes.find(name, count, expression.at))
            become(Calculation::Attribute, *attribute);
        else if (const auto function = m_functions.find(name, count, expression.at))
            become(Calculation::Call, *function);
        else if (!term)
            throw Fault{
                expression.at, Tr::tr("“%1” is not known.").arg(name),
                suggestion(name, m_parameters + m_attributes.names + m_functions.names + namesOf(functionTerms()),
                           Tr::tr("Define it with “attr %1 = …”, or put it in quotes if it is a text.").arg(name))};
        else if (count < term->least || count > term->most)
            throw misuse(*term, expression.at);
        else
            become(term->meaning, 0);
    }

    void resolve(Steps& steps, bool mayEndInLeaf)
    {
        for (Step& step : steps) {
            if (step.operation == Operation::Call)
                resolveCall(step);
            else if (const Term<Operation>* term = findTerm(operationTerms(), step.name);
                     term && term->meaning == step.operation)
                checkOperation(step, *term);
            const bool takesShares = step.operation == Operation::Move || step.operation == Operation::Size
                                     || step.operation == Operation::SetupProjection;
            for (Expression& argument : step.arguments)
                resolve(argument, takesShares);
            resolve(step.branches, step.operation);
        }
        if (mayEndInLeaf && !steps.empty() && endsInLeaf(steps))
            steps.push_back({.operation = Operation::Leaf, .at = steps.back().at});
    }

    void resolve(std::vector<Branch>& branches, Operation owner)
    {
        for (Branch& branch : branches) {
            resolve(branch.measure, owner == Operation::Split);
            resolve(branch.steps, owner != Operation::Group);
            resolve(branch.pattern, owner);
        }
    }

    void resolveCall(Step& step) const
    {
        if (const std::optional<std::size_t> rule = m_rules.find(step.name, step.arguments.size(), step.at))
            step.index = *rule;
        else if (step.arguments.empty() || step.name.front().isUpper())
            step.operation = Operation::Leaf;
        else
            throw Fault{step.at, Tr::tr("“%1” is neither an operation nor a rule.").arg(step.name),
                        suggestion(step.name, namesOf(operationTerms()) + m_rules.names,
                                   Tr::tr("The manual’s page on rules lists the operations."))};
    }

    static void checkOperation(Step& step, const Term<Operation>& term)
    {
        const QStringList words = QString(term.words).split(' ');
        const auto wordCount = std::erase_if(step.arguments, [&](const Expression& argument) {
            const bool isWord = argument.calculation == Calculation::Name && words.contains(argument.name);
            if (isWord)
                step.words |= meaningOfWord(argument.name);
            return isWord;
        });
        using enum Operation;
        const std::size_t count = step.arguments.size();
        const bool needsWord = std::ranges::count(std::array{Comp, Center, Finish, SetupProjection}, term.meaning) > 0;
        const int axes = int(step.has(Word::X)) + int(step.has(Word::Y)) + int(step.has(Word::Z));
        if (count < term.least || count > term.most || (needsWord && wordCount != 1)
            || (term.meaning == Split && axes != 1) || (term.meaning == Color && count == 2))
            throw misuse(term, step.at);
        step.index = std::size_t(step.has(Word::Y)) + 2 * std::size_t(step.has(Word::Z));
    }

    Directory m_rules;
    Directory m_functions;
    Directory m_attributes;
    QStringList m_parameters;
};

} // namespace

void link(Program& program)
{
    Linker linker(program);
    for (std::vector<Definition>* definitions : {&program.attributes, &program.functions, &program.rules}) {
        for (Definition& definition : *definitions)
            linker.resolve(definition);
    }
}

} // namespace ww::buildings
