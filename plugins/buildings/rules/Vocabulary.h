#pragma once

#include "buildings/rules/Program.h"

#include <span>

namespace ww::buildings {

/// How an operation or a built-in function is written.
template <typename Meaning>
struct Term {
    const char* name;
    Meaning meaning;
    std::size_t least = 0; ///< Of its arguments, not counting bare words.
    std::size_t most = 0;
    const char* example = "";
    const char* words = ""; ///< The bare words that it takes, with spaces between.
};

struct SelectorTerm {
    const char* name;
    Selector selector;
    bool isByLot = false;
};

[[nodiscard]] std::span<const Term<Operation>> operationTerms();
[[nodiscard]] std::span<const Term<Calculation>> functionTerms();
[[nodiscard]] std::span<const SelectorTerm> selectorTerms();
[[nodiscard]] const QStringList& ruleKeywords();
/// What a bare word stands for: `scope.xy` is X and Y.
[[nodiscard]] decltype(Step::words) meaningOfWord(const QString& word);

/// Null if there is none of that name.
template <typename T>
[[nodiscard]] const T* findTerm(std::span<const T> terms, const QString& name)
{
    const auto found = std::ranges::find_if(terms, [&](const T& term) { return name == QLatin1String(term.name); });
    return found == terms.end() ? nullptr : &*found;
}

template <typename T>
[[nodiscard]] QStringList namesOf(std::span<const T> terms)
{
    QStringList names;
    for (const T& term : terms)
        names << term.name;
    return names;
}

/// "Did you mean …?" if one of `known` is close, and else `otherwise`.
[[nodiscard]] QString suggestion(const QString& name, const QStringList& known, const QString& otherwise);

} // namespace ww::buildings
