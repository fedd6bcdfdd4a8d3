#include "buildings/rules/Parser.h"

#include "buildings/rules/ExpressionParser.h"
#include "buildings/rules/Vocabulary.h"
#include "core/Tr.h"

namespace ww::buildings {
namespace {

class RuleParser
{
public:
    explicit RuleParser(const QString& text) : m_tokens(text) {}

    Program parse()
    {
        while (m_tokens.peek().kind != Token::Kind::End) {
            if (m_tokens.peek().is("import"))
                throw Fault{m_tokens.peek().at, Tr::tr("Rules cannot import other files."),
                            Tr::tr("Copy the rules that you need into this text.")};
            if (m_tokens.accept("version"))
                m_tokens.take();
            else
                define();
        }
        return std::move(m_program);
    }

private:
    QString name(const QString& wanted)
    {
        if (m_tokens.peek().kind != Token::Kind::Name || ruleKeywords().contains(m_tokens.peek().text))
            m_tokens.refuse(wanted,
                            Tr::tr("Write a rule as “Lot --> extrude(6)”, and a setting as “attr floors = 3”."));
        return m_tokens.take().text;
    }

    void define()
    {
        Definition definition;
        while (m_tokens.accept("@"))
            definition.annotations << annotation();
        definition.isOpen = m_tokens.accept("attr");
        const bool isAttribute = definition.isOpen || m_tokens.accept("const");
        definition.at = m_tokens.peek().at;
        definition.name = name(isAttribute ? Tr::tr("a name") : Tr::tr("a rule"));
        if (const Token& opening = m_tokens.peek(); !isAttribute && m_tokens.accept("(")) {
            while (!m_tokens.peek().is(")") && (definition.parameters.isEmpty() || m_tokens.accept(",")))
                definition.parameters << name(Tr::tr("a parameter’s name"));
            m_tokens.close(opening);
        }
        if (isAttribute)
            m_tokens.expect("=", Tr::tr("Write it as in: attr floors = 3"));
        if (isAttribute || m_tokens.accept("=")) {
            definition.value = m_expressions.whole();
            if (m_tokens.peek().is(",") && m_tokens.peek(1).kind == Token::Kind::Number)
                throw Fault{m_tokens.peek().at, Tr::tr("A number has a decimal comma."), Tr::tr("Write a point.")};
            (isAttribute ? m_program.attributes : m_program.functions).push_back(std::move(definition));
            return;
        }
        m_tokens.expect("-->", Tr::tr("Follow a rule’s name with an arrow of two hyphens: -->"));
        definition.steps = body();
        m_program.rules.push_back(std::move(definition));
    }

    Annotation annotation()
    {
        Annotation made{name(Tr::tr("an annotation’s name"))};
        const Token& opening = m_tokens.peek();
        if (!m_tokens.accept("("))
            return made;
        while (!m_tokens.peek().is(")") && (made.arguments.isEmpty() || m_tokens.accept(","))) {
            const QString key = m_tokens.peek(1).is("=") ? m_tokens.take().text : QString();
            m_tokens.accept("=");
            const double sign = m_tokens.accept("-") ? -1.0 : 1.0;
            if (m_tokens.peek().kind == Token::Kind::Sign || m_tokens.peek().kind == Token::Kind::End)
                m_tokens.refuse(Tr::tr("a value"), Tr::tr("Write it as in: @Range(min = 1, max = 8)"));
            const Token& value = m_tokens.take();
            made.arguments.emplace_back(key, value.kind == Token::Kind::Number ? QVariant(sign * value.text.toDouble())
                                                                               : QVariant(value.text));
        }
        m_tokens.close(opening);
        return made;
    }

    [[nodiscard]] bool isAtChance() const { return m_tokens.peek(m_tokens.skipping(0)).is("%:"); }

    /// Nothing marks the end of a rule but the start of what follows.
    [[nodiscard]] bool isAtStep() const
    {
        const Token& first = m_tokens.peek();
        if (first.kind != Token::Kind::Name || first.is("NIL"))
            return first.is("[") || first.is("NIL");
        const Token& next = m_tokens.peek(m_tokens.peek(1).is("(") ? m_tokens.skipping(1) : 1);
        return !ruleKeywords().contains(first.text) && !next.is("-->") && !next.is("=") && !isAtChance();
    }

    /// Within an alternative, a `case` after operations starts the next alternative.
    Steps body(bool isAlternative = false)
    {
        const auto guard = m_tokens.nested();
        Steps steps;
        while (isAtStep())
            steps.push_back(step());
        if ((steps.empty() || !isAlternative) && (m_tokens.peek().is("case") || isAtChance()))
            steps.push_back(choice());
        if (m_tokens.peek().is("-") && m_tokens.peek(1).is(">"))
            m_tokens.refuse(Tr::tr("“%1”").arg("-->"),
                            Tr::tr("Follow a rule’s name with an arrow of two hyphens: -->"));
        if (steps.empty())
            m_tokens.refuse(Tr::tr("an operation or a rule’s name"), Tr::tr("Write NIL if there is to be nothing."));
        return steps;
    }

    Step choice()
    {
        const bool isCase = m_tokens.peek().is("case");
        Step made{.operation = isCase ? Operation::Case : Operation::Chance, .at = m_tokens.peek().at};
        while (isCase ? m_tokens.accept("case") : isAtChance()) {
            Branch& branch = made.branches.emplace_back(Branch{.measure = m_expressions.plain()});
            m_tokens.expect(isCase ? ":" : "%:", Tr::tr("Write it as in: case scope.sx > 8: Wide else: Narrow"));
            branch.steps = body(true);
        }
        m_expressions.expectElse();
        made.branches.push_back({.steps = body(true)});
        return made;
    }

    Step step()
    {
        const Token& first = m_tokens.take();
        Step made{.name = first.text, .at = first.at};
        if (first.is("[")) {
            made.operation = Operation::Group;
            made.branches.push_back({.steps = body()});
            m_tokens.close(first);
        } else if (first.is("NIL") || m_tokens.accept(".")) {
            made.operation = first.is("NIL") ? Operation::Nil : Operation::Leaf;
        } else {
            made.arguments = m_expressions.arguments();
            if (const Term<Operation>* term = findTerm(operationTerms(), first.text))
                completeOperation(made, *term);
        }
        return made;
    }

    void completeOperation(Step& made, const Term<Operation>& term)
    {
        made.operation = term.meaning;
        const QString mend = Tr::tr("Write it as in: %1").arg(term.example);
        std::size_t slots = 0;
        if (term.meaning == Operation::Split)
            made.branches = pattern(mend, slots);
        else if (term.meaning == Operation::Comp || term.meaning == Operation::Setback)
            made.branches = selections(mend);
    }

    /// A group without a `*` is the same as its entries.
    std::vector<Branch> pattern(const QString& mend, std::size_t& slots)
    {
        const auto guard = m_tokens.nested();
        const Token& opening = m_tokens.peek();
        m_tokens.expect("{", mend);
        std::vector<Branch> entries;
        do {
            if (m_tokens.peek().is("{")) {
                std::ranges::move(pattern(mend, slots), std::back_inserter(entries));
                continue;
            }
            Branch& entry = entries.emplace_back(Branch{.floats = m_tokens.accept("~"), .slot = slots++});
            entry.measure = m_expressions.plain();
            m_tokens.expect(":", mend);
            entry.steps = body();
        } while (m_tokens.accept("|"));
        m_tokens.close(opening);
        if (!m_tokens.accept("*"))
            return entries;
        std::vector<Branch> group(1);
        group.front().pattern = std::move(entries);
        return group;
    }

    std::vector<Branch> selections(const QString& mend)
    {
        const Token& opening = m_tokens.peek();
        m_tokens.expect("{", mend);
        std::vector<Branch> entries;
        do {
            Branch& entry = entries.emplace_back();
            const Token& first = m_tokens.peek();
            if (const SelectorTerm* term = findTerm(selectorTerms(), first.text)) {
                entry.selector = term->selector;
                entry.isByLot = term->isByLot;
                m_tokens.take();
            } else if (first.kind == Token::Kind::Name) {
                const QStringList known = namesOf(selectorTerms());
                throw Fault{first.at, Tr::tr("“%1” is not a selector.").arg(first.text),
                            suggestion(first.text, known, Tr::tr("Use one of: %1.").arg(known.join(", ")))};
            } else {
                entry.selector = Selector::Index;
                entry.measure = m_expressions.plain();
            }
            if (entry.merges = m_tokens.accept("="); !entry.merges)
                m_tokens.expect(":", mend);
            entry.steps = body();
        } while (m_tokens.accept("|"));
        m_tokens.close(opening);
        return entries;
    }

    Tokens m_tokens;
    Program m_program;
    ExpressionParser m_expressions{m_tokens, m_program.texts};
};

} // namespace

Program parseRules(const QString& text)
{
    return RuleParser(text).parse();
}

} // namespace ww::buildings
