#pragma once

#include "core/Result.h"
#include "core/Units.h"
#include "document/Object.h"

#include <functional>

namespace ww {

class Document;

enum class Kind { Flag, Number, Integer, Text, Choice, Reference, Asset, Anchor, Records };

struct Range {
    double low = -1e9;
    double high = 1e9;
};

struct Choice {
    QString key; ///< As it is written in files.
    QString label;
};

/// The keys and labels of anything that has those.
template <typename T>
[[nodiscard]] QList<Choice> choicesOf(const QList<T>& list)
{
    QList<Choice> choices;
    for (const T& each : list)
        choices << Choice{each.key, each.label};
    return choices;
}

/// The one declaration of a property. Files, checks, the property sheet and the command line all follow it.
struct Property {
    QString key;
    QString label;
    QString help;
    Unit unit = Unit::None;
    Range range;
    Value fallback;          ///< The default. A number without one is optional.
    double step = 0.1;       ///< What dragging rounds to. Typed values stay exact.
    QList<Choice> choices;   ///< In the order of their enumeration. For a reference: built-in things it may name.
    QString target;          ///< The type or family that a reference may name.
    bool isOwner = false;    ///< A reference that the object cannot be without, so it is removed with its target.
    bool isLong = false;     ///< Text of several lines.
    bool isCosmetic = false; ///< Changes nothing in the world.
    bool isHidden = false;   ///< Edited only through a tool.
    bool isTable = false;    ///< A list whose records the sheet shows and edits, a row each.
    /// What an optional number or an empty reference means; or, if it means nothing, a question that asks for it.
    QString unsetLabel;
    QString filter; ///< If set, the sheet imports an asset's file by itself, and offers these: "*.png *.jpg".
    const ObjectType* element = nullptr;          ///< The type of the records in a list.
    std::function<bool(const Object&)> appliesTo; ///< If set, the sheet shows it only where it has an effect.
    std::function<bool(const Object&)> offers;    ///< If set, the sheet offers only these of a reference's targets.
    bool isColour = false;                        ///< A text such as "#b5432e", which the sheet shows as a colour.
    bool isNumbered = false;                      ///< A table whose rows are referred to by number.
    bool startsSection = false;                   ///< The sheet draws a line over it, and its label stands out.
    bool isSpelledOut = false; ///< In a record it is written even at its default, because it says what the record is.
    bool isSingular = false;   ///< It singles one object out, so a copy loses it where there are others of its type.
    /// If set, a text is the key of one of these, which depend on the rest of its object. With an `unsetLabel` it may
    /// be empty.
    std::function<QList<Choice>(const Document&, const Object&)> options;
    /// If set, a number's unit depends on the rest of its object. Where it has none, it does not apply.
    std::function<std::optional<Unit>(const Document&, const Object&)> unitIn;
    /// If set, a text is a formula, and this finds its mistake in a document. The ids are of the object, and of the
    /// record if it is in one. The problem's column is the character at fault.
    std::function<Status(const Document&, const QString& id, const QString& recordId, int index)> checkFormula;
    /// What a formula can be given from a menu. A key is the text to put in, and one that is empty starts a submenu.
    std::function<QList<Choice>(const Document&, const QString& id)> formulaWords;
    bool isCaptioned = false; ///< On a record's card it has its label beside it.

    Kind kind = Kind::Text;
    int index = -1;

    [[nodiscard]] bool isNumeric() const { return kind == Kind::Number || kind == Kind::Integer; }
    [[nodiscard]] bool isOptional() const { return std::holds_alternative<std::monostate>(fallback); }
    [[nodiscard]] int choiceIndex(const QString& choiceKey) const;
    /// Whether it has an effect on an object as that is now.
    [[nodiscard]] bool applies(const Document& document, const Object& object) const;
    /// Says why a key is not among its `options` for an object, if it is not.
    Status checkOption(const Document& document, const Object& object, const QString& optionKey) const;
    /// "0 m to 500 m".
    [[nodiscard]] QString rangeText() const;
    /// Says why a value of the right kind is not allowed, if it is not.
    Status check(const Value& value) const;
    [[nodiscard]] Value clamped(Value value) const;
    /// Reads and checks a value as a person types it. Text is taken literally; anchors and lists are TOML.
    Result<Value> parse(const QString& text) const;
};

/// A value in a user's words, as its field shows it: a choice's label, a target's name, a number with its unit.
[[nodiscard]] QString valueLabel(const Document& document, const Object& object, const Property& property);

/// The kind's name in `waywright schema`.
[[nodiscard]] QString kindName(Kind kind);

} // namespace ww
