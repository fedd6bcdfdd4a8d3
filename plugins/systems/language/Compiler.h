#pragma once

#include "formula/FormulaCompiler.h"
#include "systems/language/Builder.h"

namespace ww::systems {

/// The cells of an array that some subscripts mean, for one member of the formula's own array.
Result<std::vector<std::size_t>> cellsMeant(const Builder& builder, const Variable& variable,
                                            const QStringList& subscripts, const Members& own);

/// For a chance that has been written as 30, where 30 % is meant.
[[nodiscard]] Problem overCertain(double chance);

/// The variable that a name means in a scope, or null.
[[nodiscard]] const Variable* findVariable(const Scope& scope, const QStringList& path);

/// Compiles one formula of a model. Its parts are in Names.cpp, Functions.cpp, Memories.cpp and Surroundings.cpp.
class Compiler final : public FormulaCompiler
{
public:
    Compiler(Builder& builder, Context context) : m_builder(builder), m_context(std::move(context)) {}

    [[nodiscard]] const std::vector<std::size_t>& reads() const { return m_reads; }
    /// Makes a cell the answer to a question about another.
    static void defineAsAnswer(Builder& builder, std::size_t cell, const Question& question, std::size_t argument);

private:
    void name(const Term& term) override;
    bool call(const Term& term) override;
    [[nodiscard]] QStringList functions() const override;

    void readCell(std::size_t cell);
    void pose(Question question, std::size_t arguments = 0);
    [[nodiscard]] std::uint64_t saltOf(const Term& term) const;
    [[nodiscard]] bool hasPlace() const { return m_context.species || m_context.isForField; }
    /// Fails unless the formula is an agent's or a field's.
    bool needsPlace(const Term& term);

    bool nameOfAgent(const Term& term);
    bool nameOfCompanion(const Term& term);
    bool nameOfVariable(const Term& term);
    bool nameOfWorld(const Term& term);
    bool nameOfOtherPlugin(const Term& term);
    void refuseName(const Term& term);

    bool callOwn(const Term& term);
    bool callPattern(const Term& term, const QString& key);
    bool callRandom(const Term& term, const QString& key);
    bool callOnArrays(const Term& term, Fold fold);
    /// Compiles a text in which `a`, `b` and so on stand for these terms.
    void expand(const QString& pattern, const std::vector<Term>& arguments, qsizetype at);

    bool callMemory(const Term& term, const QString& key);
    void callHistory(const Term& term, std::optional<Fold> fold);
    void callDelay(const Term& term, bool isOneStep);
    void callCascade(const Term& term, const QString& key);
    void callTrend(const Term& term, bool isForecast);
    /// Fails unless the formula is the model's own.
    bool needsModel(const Term& term);
    /// A cell that has a term's value: a hidden one, unless it is only a name.
    std::size_t cellFor(const Term& term, Cell::Role role = Cell::Role::Auxiliary);
    /// A hidden cell with a formula over some others.
    std::size_t cellOver(const QString& text, const QHash<QString, std::size_t>& given, Cell::Role role);

    bool callOnAgents(const Term& term, Fold fold);
    bool callSurroundings(const Term& term, const QString& key);
    void askOfOthers(Question question, const Term& inner);
    void askOfGoal(const Term& term, Question::Kind kind);
    void addPlace(const Term& term);

    Builder& m_builder;
    Context m_context;
    std::vector<std::size_t> m_reads;
    bool m_usesAsker = false;
    int m_expansions = 0;
};

} // namespace ww::systems
