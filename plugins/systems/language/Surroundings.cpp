#include "systems/language/Compiler.h"

namespace ww::systems {
namespace {

QString keyOfName(const Term& term)
{
    return term.kind == Term::Kind::Name ? keyOf(term.path.join('.')) : QString();
}

} // namespace

void Compiler::addPlace(const Term& term)
{
    if (!needsPlace(term))
        return;
    pose({.kind = Question::Kind::CellX});
    pose({.kind = Question::Kind::CellY});
}

void Compiler::askOfOthers(Question question, const Term& inner)
{
    Compiler others(m_builder, {.scope = m_context.scope,
                                .site = m_context.site,
                                .members = m_context.members,
                                .species = question.subject,
                                .asker = m_context.species,
                                .isInner = true});
    const Result<Formula> formula = others.compile(inner);
    if (!formula)
        return fail(formula.problem());
    m_reads.insert(m_reads.end(), others.m_reads.begin(), others.m_reads.end());
    question.inner = *formula;
    question.isPaired = others.m_usesAsker;
    m_builder.program.questions.push_back(std::move(question));
}

bool Compiler::callOnAgents(const Term& term, Fold fold)
{
    const QString key = term.parts.empty() ? QString() : keyOfName(term.parts[0]);
    if (m_builder.fields.contains(key) && term.parts.size() == 1) {
        pose({.kind = Question::Kind::FieldFold, .subject = m_builder.fields[key], .fold = fold});
        return true;
    }
    if (!m_builder.kinds.contains(key))
        return false;
    const std::size_t least = fold == Fold::Count ? 1 : 2;
    const bool hasRange = term.parts.size() > least;
    if (!takes(term, least, least + 1) || (hasRange && !needsPlace(term)))
        return true;
    if (hasRange)
        add(term.parts.back());
    askOfOthers({.kind = Question::Kind::Gather, .subject = m_builder.kinds[key], .fold = fold},
                fold == Fold::Count ? Term() : term.parts[1]);
    ask(m_builder.program.questions.size() - 1, std::size_t(hasRange));
    return true;
}

void Compiler::askOfGoal(const Term& term, Question::Kind kind)
{
    if (!takes(term, 1, 1) || !needsPlace(term))
        return;
    const QString key = keyOfName(term.parts[0]);
    std::optional<Goal> goal = key == "other" && m_context.other ? std::optional(Goal()) : std::nullopt;
    for (const Object& object : m_builder.document.all([&](const Object& each) { return keyOf(each.title()) == key; }))
        goal = goal ? goal : goalOf(m_builder, object);
    if (!goal || goal->kind == Goal::Kind::Field)
        fail(term.parts[0], {Tr::tr("“%1” has no place.").arg(term.parts[0].text()),
                             Tr::tr("Name a kind of agent, a marker, a zone, or a stock that has a place.")});
    else
        pose({.kind = kind, .goal = *goal});
}

bool Compiler::callSurroundings(const Term& term, const QString& key)
{
    using enum Question::Kind;
    static const QHash<QString, Question::Kind> ofPlaces{{"ground", Ground}, {"slope", Slope}, {"water", Water}};
    const QString first = term.parts.empty() ? QString() : keyOfName(term.parts[0]);
    if (key == "distance" || key == "bearing") {
        askOfGoal(term, key == "distance" ? Distance : Bearing);
    } else if (ofPlaces.contains(key) || m_builder.fields.contains(key)) {
        takes(term, 2, 2);
        std::ranges::for_each(term.parts, [this](const Term& part) { add(part); });
        pose({.kind = ofPlaces.value(key, FieldAt), .subject = m_builder.fields.value(key)}, 2);
    } else if (key == "nearest") {
        if (!m_builder.kinds.contains(first))
            fail(term,
                 {Tr::tr("“nearest” needs a kind of agent first."), Tr::tr("Write such as nearest(Wolf, energy).")});
        if (takes(term, 2, 2) && needsPlace(term))
            askOfOthers({.kind = Nearest, .subject = m_builder.kinds[first]}, term.parts[1]);
        ask(m_builder.program.questions.size() - 1, 0);
    } else if (key == "learnt" && m_context.species) {
        const auto& options = m_builder.program.species[*m_context.species].options;
        const auto option = std::ranges::find(options, first, [](const auto& each) { return keyOf(each.name); });
        if (option == options.end())
            fail(term, {Tr::tr("“learnt” needs one of the kind’s choices."), Tr::tr("Write such as learnt(Rest).")});
        else
            pose({.subject = option->column});
    } else {
        return false;
    }
    return true;
}

} // namespace ww::systems
