#include "systems/language/Compiler.h"

#include <QRegularExpression>

namespace ww::systems {

bool Compiler::needsModel(const Term& term)
{
    if (hasPlace())
        fail(term, {Tr::tr("“%1” remembers the past, which one agent or cell cannot do with it.").arg(term.name()),
                    Tr::tr("Use it in a model variable, or keep the value in an attribute.")});
    else if (m_builder.isFull())
        fail(term, {Tr::tr("The model has more than the limit of %L1 values.").arg(Program::mostCells),
                    Tr::tr("Make its arrays smaller, or call fewer macros.")});
    return !hasFailed();
}

std::size_t Compiler::cellFor(const Term& term, Cell::Role role)
{
    Compiler inner(m_builder, m_context);
    Result<Formula> formula = inner.compile(term);
    if (!formula) {
        fail(formula.problem());
        return Program::timeCell;
    }
    if (term.kind == Term::Kind::Name && role == Cell::Role::Auxiliary && inner.m_reads.size() == 1)
        return inner.m_reads.front();
    return m_builder.addCell({.role = role, .site = m_context.site, .formulas = {*formula}, .reads = inner.m_reads});
}

std::size_t Compiler::cellOver(const QString& text, const QHash<QString, std::size_t>& given, Cell::Role role)
{
    const Scope scope{.given = given};
    const std::size_t cell = m_builder.addCell({.role = role, .site = m_context.site, .isOfMemory = true});
    m_builder.define(cell, text, {&scope, m_context.site});
    return cell;
}

bool Compiler::callMemory(const Term& term, const QString& key)
{
    static const QRegularExpression cascade("^(smth|delay)[13n]$");
    static const QHash<QString, std::optional<Fold>> histories{{"history", std::nullopt},
                                                               {"history sum", Fold::Sum},
                                                               {"history mean", Fold::Mean},
                                                               {"history min", Fold::Least},
                                                               {"history max", Fold::Most}};
    if (histories.contains(key))
        callHistory(term, histories[key]);
    else if (key == "delay" || key == "previous")
        callDelay(term, key == "previous");
    else if (key == "trend" || key == "forcst")
        callTrend(term, key == "forcst");
    else if (cascade.match(key).hasMatch())
        callCascade(term, key);
    else if (key != "init")
        return false;
    else if (needsModel(term) && takes(term, 1, 1))
        readCell(cellFor(term.parts[0], Cell::Role::Level));
    return true;
}

void Compiler::callHistory(const Term& term, std::optional<Fold> fold)
{
    if (!takes(term, 2, fold ? 3 : 2))
        return;
    // An agent may ask for the model's past too.
    Compiler model(m_builder, {m_context.scope, m_context.site, m_context.members});
    const std::size_t cell = model.cellFor(term.parts[0]);
    const Result<Formula> sound = model.compile({});
    if (!sound)
        return fail(sound.problem());
    m_builder.keepHistory(cell);
    // At the start, it is the only past that there is.
    m_reads.push_back(m_builder.addCell({.role = Cell::Role::Level, .site = m_context.site}));
    m_builder.program.cells.back().reads.push_back(cell);
    add(term.parts[1]);
    add(fold ? (term.parts.size() == 3 ? term.parts[2] : Term()) : term.parts[1]);
    pose({.kind = Question::Kind::History, .subject = cell, .fold = fold.value_or(Fold::Mean)}, 2);
}

void Compiler::callDelay(const Term& term, bool isOneStep)
{
    const std::size_t least = isOneStep ? 1 : 2;
    if (!needsModel(term) || !takes(term, least, least + 1))
        return;
    const std::size_t cell = cellFor(term.parts[0]);
    m_builder.keepHistory(cell);
    if (isOneStep)
        constant(m_builder.program.clock.dt);
    else
        add(term.parts[1]);
    readCell(term.parts.size() > least ? cellFor(term.parts.back(), Cell::Role::Level)
                                       : cellOver("input", {{"input", cell}}, Cell::Role::Level));
    pose({.kind = Question::Kind::Delay, .subject = cell}, 2);
}

/// Stocks in a row. Those of a smooth each close in on the one before, and those of a delay each drain into the next.
void Compiler::callCascade(const Term& term, const QString& key)
{
    constexpr double mostStages = 100.0;
    const std::size_t least = key.endsWith('n') ? 3 : 2;
    if (!needsModel(term) || !takes(term, least, least + 1))
        return;
    const double stages = least == 3 ? term.parts[2].number : key.last(1).toDouble();
    if (stages < 1.0 || stages > mostStages)
        return fail(term.parts[2], {Tr::tr("The order has to be a plain number from 1 to %1.").arg(mostStages)});
    using enum Cell::Role;
    const bool isDelay = key.startsWith("delay");
    QHash<QString, std::size_t> given{{"input", cellFor(term.parts[0])}, {"span", cellFor(term.parts[1])}};
    given["first"] = term.parts.size() > least ? cellFor(term.parts.back()) : given["input"];
    given["span"] = cellOver(QString("span / %1").arg(int(stages)), given, Auxiliary);
    for (int stage = 0; stage < int(stages); ++stage) {
        given["level"] = cellOver(isDelay ? "first * span" : "first", given, Level);
        const std::size_t rate = cellOver(isDelay ? "input - level / span" : "(input - level) / span", given, Rate);
        m_builder.program.pipes.push_back({.rate = rate, .to = given["level"]});
        given["input"] = isDelay ? cellOver("level / span", given, Auxiliary) : given["level"];
    }
    readCell(given["input"]);
}

void Compiler::callTrend(const Term& term, bool isForecast)
{
    const std::size_t least = isForecast ? 3 : 2;
    if (!needsModel(term) || !takes(term, least, least + 1))
        return;
    using enum Cell::Role;
    QHash<QString, std::size_t> given{{"input", cellFor(term.parts[0])},
                                      {"span", cellFor(term.parts[1])},
                                      {"ahead", cellFor(isForecast ? term.parts[2] : Term())},
                                      {"first", cellFor(term.parts.size() > least ? term.parts.back() : Term())}};
    given["level"] = cellOver("input / (1 + first * span)", given, Level);
    const std::size_t rate = cellOver("(input - level) / span", given, Rate);
    m_builder.program.pipes.push_back({.rate = rate, .to = given["level"]});
    given["trend"] = cellOver("safediv(input - level, abs(level) * span)", given, Auxiliary);
    readCell(isForecast ? cellOver("input * (1 + trend * ahead)", given, Auxiliary) : given["trend"]);
}

} // namespace ww::systems
