#pragma once

#include "buildings/styles/RuleSet.h"
#include "scene/Shelf.h"
#include "scene/Texture.h"

namespace ww::buildings {

/// All the rules that a document can use: the shipped ones and its own. Immutable.
class RuleBook
{
public:
    RuleBook() = default;
    /// What has not changed is taken from `previous`, which may be null.
    RuleBook(const Document& document, const Shelf& shelf, const RuleBook* previous);

    /// By an object's id or a shipped key; null if there are none. They may have failed to compile.
    [[nodiscard]] RuleSetPtr find(const QString& name) const;
    /// The document's own models and pictures.
    [[nodiscard]] const Supplies& supplies() const { return m_supplies; }
    /// Whether any of them has an attr of that name.
    [[nodiscard]] bool knowsAttr(const QString& name) const;
    [[nodiscard]] const Problems& problems() const { return m_problems; }

private:
    struct Entry {
        RuleSetPtr rules;
        std::uint64_t source = 0; ///< Of all that it was made from.
        std::optional<Problem> unreadable;
    };

    void gatherSupplies(const Document& document, const Shelf& shelf, const RuleBook* previous);

    QHash<QString, Entry> m_own;
    QHash<QString, Result<TexturePtr>> m_pictures; ///< By their assets' cache keys.
    Supplies m_supplies;
    std::uint64_t m_suppliesSignature = 0;
    Problems m_problems;
};

/// Null if no rules of that key are shipped.
[[nodiscard]] RuleSetPtr shippedRules(const QString& key);

/// The text of a style's or a dressing's rules, however its file was saved.
Result<QString> ruleTextOf(const Document& document, const Object& rules);
/// A problem that has a line and a column of some rules, placed in the file that holds them, and tied to their object.
/// `rules` is null for shipped ones.
[[nodiscard]] Problem placedInRules(Problem problem, const Object& rules);

} // namespace ww::buildings
