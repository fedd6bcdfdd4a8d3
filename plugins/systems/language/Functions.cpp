#include "systems/language/Compiler.h"

namespace ww::systems {
namespace {

/// A function that is only other words for a formula. `usual` stands for its last argument, if that may be left out.
struct Pattern {
    std::size_t arguments = 0;
    const char* text = nullptr;
    std::optional<double> usual;
};

const QMap<QString, Pattern>& patterns()
{
    // Half a step is added to the time, so that rounding never makes a moment a step late.
    static const QMap<QString, Pattern> all{
        {"step", {2, "if time + dt / 2 > b then a else 0"}},
        {"ramp", {3, "a * max(min(time, c) - b, 0)", infinity}},
        {"pulse",
         {3,
          "if time + dt / 2 > b and (if c > 0 then (time + dt / 2 - b) mod c else time + dt / 2 - b) < dt then a / dt else 0",
          0.0}},
        {"every", {1, "(time - starttime + dt / 2) mod a < dt"}},
        {"safediv", {3, "if b = 0 then c else a / b", 0.0}},
        {"clamp", {3, "min(max(a, b), c)"}},
        {"pi", {0, "pi"}},
        {"inf", {0, "inf"}},
        {"time", {0, "time"}},
        {"dt", {0, "dt"}},
        {"starttime", {0, "starttime"}},
        {"stoptime", {0, "stoptime"}}};
    return all;
}

const QMap<QString, Fold>& folds()
{
    static const QMap<QString, Fold> all{{"count", Fold::Count}, {"size", Fold::Count}, {"sum", Fold::Sum},
                                         {"mean", Fold::Mean},   {"min", Fold::Least},  {"max", Fold::Most}};
    return all;
}

} // namespace

Problem overCertain(double chance)
{
    return {Tr::tr("A chance goes from 0 to 1."), Tr::tr("Did you mean “%1”?").arg(QString::number(chance) + " %")};
}

QStringList Compiler::functions() const
{
    QStringList names = patterns().keys() + folds().keys();
    names << "random" << "normal" << "chance" << "lookup" << "init" << "previous" << "delay" << "delay1" << "delay3"
          << "smth1" << "smth3" << "trend" << "history" << "history_mean" << "history_sum" << "history_min"
          << "history_max" << "nearest" << "distance" << "bearing" << "ground" << "slope" << "water" << "learnt";
    for (const auto& [key, macro] : m_builder.macros)
        names << macro.title();
    return names;
}

bool Compiler::call(const Term& term)
{
    const QString key = keyOf(term.path.join('.'));
    if (callOwn(term))
        return true;
    if (folds().contains(key))
        return callOnAgents(term, folds()[key]) || callOnArrays(term, folds()[key]);
    return callPattern(term, key) || callRandom(term, key) || callMemory(term, key) || callSurroundings(term, key);
}

bool Compiler::callOwn(const Term& term)
{
    const bool isSpelledOut =
        keyOf(term.name()) == "lookup" && term.parts.size() == 2 && term.parts[0].kind == Term::Kind::Name;
    if (const Variable* curve = findVariable(*m_context.scope, isSpelledOut ? term.parts[0].path : term.path);
        curve && curve->lookup) {
        if (isSpelledOut || takes(term, 1, 1))
            add(term.parts.back());
        pose({.kind = Question::Kind::Lookup, .subject = *curve->lookup}, 1);
        return true;
    }
    const auto macro = m_builder.macros.find(keyOf(term.path.join('.')));
    if (macro == m_builder.macros.end())
        return false;
    const auto count = std::size_t(listIn(macro->second.get(types().macro.parameters)).size());
    if (m_builder.calling.contains(macro->second.id()) || std::ssize(m_builder.calling) > Term::maxDepth)
        fail(term,
             {Tr::tr("The macro “%1” calls itself.").arg(term.name()), Tr::tr("Use a stock to repeat something.")});
    if (!needsModel(term) || !takes(term, count, count))
        return true;
    std::vector<std::size_t> arguments(count);
    std::ranges::transform(term.parts, arguments.begin(), [this](const Term& part) { return cellFor(part); });
    readCell(expandMacro(m_builder, macro->second, arguments, saltOf(term)));
    return true;
}

void Compiler::expand(const QString& pattern, const std::vector<Term>& arguments, qsizetype at)
{
    const Clock& clock = m_builder.program.clock;
    const QHash<QString, double> constants{{"pi", pi},
                                           {"inf", infinity},
                                           {"dt", clock.dt},
                                           {"starttime", clock.start},
                                           {"stoptime", clock.stop.value_or(infinity)}};
    // Its own names must not be taken for the author's.
    const std::function<void(const Term&)> emit = [&](const Term& term) {
        if (term.kind == Term::Kind::Number || constants.contains(term.path.value(0)))
            return constant(constants.value(term.path.value(0), term.number));
        if (term.kind == Term::Kind::Name)
            return term.name() == "time" ? read(Program::timeCell)
                                         : add(arguments[term.name().front().unicode() - 'a']);
        std::ranges::for_each(term.parts, emit);
        if (term.kind == Term::Kind::Operator)
            return apply(term.operation);
        apply(term.name() == "min" ? Opcode::Least : Opcode::Most);
    };
    // Each use of an argument is a copy of it, so calls inside calls grow very fast.
    constexpr int mostExpansions = 2000;
    if (++m_expansions > mostExpansions)
        fail(problemAt(
            at, {Tr::tr("It has too many functions inside each other."), Tr::tr("Use a variable for a part of it.")}));
    else
        emit(*Term::parse(pattern));
}

bool Compiler::callPattern(const Term& term, const QString& key)
{
    const auto pattern = patterns().find(key);
    if (pattern == patterns().end())
        return false;
    if (!takes(term, pattern->arguments - std::size_t(pattern->usual.has_value()), pattern->arguments))
        return true;
    std::vector<Term> arguments = term.parts;
    arguments.resize(pattern->arguments, {.number = pattern->usual.value_or(0.0)});
    expand(pattern->text, arguments, term.at);
    return true;
}

bool Compiler::callRandom(const Term& term, const QString& key)
{
    if (key != "chance" && key != "random" && key != "normal")
        return false;
    // XMILE's third argument is a seed. Here it only tells one stream from another.
    if (!(key == "chance" ? takes(term, 1, 1) : takes(term, 2, 3)))
        return true;
    if (key == "chance" && term.parts[0].number > 1.0)
        fail(term.parts[0], overCertain(term.parts[0].number));
    const auto draw = [&](std::uint64_t ordinal) {
        pose({.kind = Question::Kind::Random, .salt = saltOf(term) + ordinal});
    };
    using enum Opcode;
    add(term.parts[0]);
    if (key == "chance") {
        draw(0);
        apply(More);
    } else if (key == "random") {
        add(term.parts[1]);
        pose({.kind = Question::Kind::Random, .salt = saltOf(term)}, 2);
    } else {
        // Box and Muller's method.
        draw(1);
        apply(Logarithm);
        constant(-2.0);
        apply(Multiply);
        apply(Root);
        draw(2);
        constant(2.0 * pi);
        apply(Multiply);
        apply(Cosine);
        apply(Multiply);
        add(term.parts[1]);
        apply(Multiply);
        apply(Add);
    }
    return true;
}

bool Compiler::callOnArrays(const Term& term, Fold fold)
{
    std::size_t count = 0;
    const auto join = [&] {
        if (++count > 1)
            apply(fold == Fold::Least ? Opcode::Least : (fold == Fold::Most ? Opcode::Most : Opcode::Add));
    };
    for (const Term& part : term.parts) {
        const Variable* array = part.kind == Term::Kind::Name ? findVariable(*m_context.scope, part.path) : nullptr;
        // Alone and with no subscripts, it is the whole array, even inside one over the same dimension.
        const bool isWhole = term.parts.size() == 1 && part.subscripts.isEmpty();
        const Result<std::vector<std::size_t>> cells =
            array ? cellsMeant(m_builder, *array, part.subscripts, isWhole ? Members() : m_context.members) : Problem();
        if (!cells || cells->size() == 1) {
            add(part);
            join();
            continue;
        }
        for (const std::size_t cell : *cells) {
            readCell(cell);
            join();
        }
    }
    if (count == 0)
        takes(term, 1, 1);
    if (fold == Fold::Count) {
        constant(double(count));
        constant(double(count));
        apply(Opcode::Choose);
    } else if (fold == Fold::Mean) {
        constant(double(count));
        apply(Opcode::Divide);
    }
    return true;
}

} // namespace ww::systems
