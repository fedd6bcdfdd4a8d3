#pragma once

#include "systems/language/Program.h"

#include <deque>

namespace ww::systems {

/// Names ignore case, and a space equals an underscore.
[[nodiscard]] QString keyOf(const QString& name);
/// From inside a module, what the main model is called.
inline constexpr auto topName = "top";

struct Dimension {
    QString name;
    QStringList members;
};

/// A member of each of some dimensions.
using Members = QList<std::pair<const Dimension*, qsizetype>>;

/// A name for one cell, or for those of an array, whose last dimension varies fastest.
struct Variable {
    Object object;
    std::size_t first = 0;
    QList<const Dimension*> dimensions;
    std::optional<std::size_t> lookup;

    /// Each combination of its dimensions' members, in the order of its cells.
    [[nodiscard]] QList<Members> members() const;
};

/// The main model, a module, or one call of a macro.
struct Scope {
    Object object;
    Scope* parent = nullptr;
    QString prefix; ///< What its variables' names start with in tables.
    bool isHidden = false;
    std::uint64_t salt = 0;
    std::map<QString, Variable> variables; ///< By keyOf().
    std::map<QString, Scope*> modules;
    QHash<QString, std::size_t> given; ///< A macro's parameters, which hide variables.
};

/// What a formula is written for, and so which names it has.
struct Context {
    const Scope* scope = nullptr;
    Site site;
    Members members;
    std::optional<std::size_t> species;
    std::optional<std::size_t> other;
    bool isForField = false;
    std::optional<std::size_t> asker; ///< Inside a question about other agents: the species that "my" means.
    bool isInner = false;
};

/// A Program on its way, with what is needed only until it is done.
struct Builder {
    explicit Builder(const Document& source);

    std::size_t addCell(Cell cell);
    /// Puts a cell in the log, unless it is there.
    void keepHistory(std::size_t cell);
    void blame(const Site& site, const Problem& problem);
    /// Empty after a mistake, which is noted. The cells that it reads are added to `reads`.
    Formula compile(const QString& text, const Context& context, std::vector<std::size_t>* reads = nullptr);
    /// Gives a cell one more formula.
    void define(std::size_t cell, const QString& text, const Context& context);
    [[nodiscard]] Scope& top() { return scopes.front(); }
    [[nodiscard]] bool isFull() const { return program.cells.size() > Program::mostCells; }

    const Document& document;
    Program program;
    std::deque<Scope> scopes;
    std::map<QString, Dimension> dimensions;
    std::map<QString, Object> macros;
    QHash<QString, Objects> contents;          ///< The variables and modules in each scope, by its id.
    QHash<QString, const Variable*> variables; ///< Outside macros, by id.
    QHash<QString, const Scope*> homes;        ///< Likewise.
    QHash<QString, std::size_t> kinds;         ///< By keyOf().
    QHash<QString, std::size_t> fields;
    QStringList calling; ///< The macros that are being expanded.
};

[[nodiscard]] Site siteOf(const Object& object, int index = -1);

/// Makes the cells of a scope's variables, and its modules. Their formulas follow with defineScope().
Scope& declareScope(Builder& builder, const Object& object, Scope* parent);
void defineScope(Builder& builder, const Scope& scope);
/// The cell that has the result of one call.
std::size_t expandMacro(Builder& builder, const Object& macro, const std::vector<std::size_t>& arguments,
                        std::uint64_t salt);
/// Finds the mistakes in macros that nothing calls.
void checkMacros(Builder& builder);

void declareAgents(Builder& builder);
void defineAgents(Builder& builder);
/// Nothing if it is not something that an agent can head for.
[[nodiscard]] std::optional<Goal> goalOf(const Builder& builder, const Object& object);
/// The column of an attribute, or of one of the numbers that every agent has.
[[nodiscard]] std::optional<std::size_t> columnOf(const Species& species, const QString& name);

/// Sorts the cells, and names any loop.
void orderCells(Builder& builder);

} // namespace ww::systems
