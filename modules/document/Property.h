#pragma once

#include "core/Result.h"
#include "core/Units.h"
#include "document/Object.h"

#include <functional>

namespace ww {

enum class Kind { Flag, Number, Integer, Text, Choice, Reference, Asset, Anchor, Records };

struct Range {
    double low = -1e9;
    double high = 1e9;
};

struct Choice {
    QString key; ///< As it is written in files.
    QString label;
};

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
    QString unsetLabel;      ///< What an optional number or an empty reference means.
    QString filter;          ///< If set, the sheet imports an asset's file by itself, and offers these: "*.png *.jpg".
    const ObjectType* element = nullptr;          ///< The type of the records in a list.
    std::function<bool(const Object&)> appliesTo; ///< If set, the sheet shows it only where it has an effect.
    std::function<bool(const Object&)> offers;    ///< If set, the sheet offers only these of a reference's targets.
    bool isNumbered = false;                      ///< A table whose rows are referred to by number.
    Kind kind = Kind::Text;
    int index = -1;

    [[nodiscard]] bool isNumeric() const { return kind == Kind::Number || kind == Kind::Integer; }
    [[nodiscard]] bool isOptional() const { return std::holds_alternative<std::monostate>(fallback); }
    [[nodiscard]] int choiceIndex(const QString& choiceKey) const;
    /// "0 m to 500 m".
    [[nodiscard]] QString rangeText() const;
    /// Says why a value of the right kind is not allowed, if it is not.
    Status check(const Value& value) const;
    [[nodiscard]] Value clamped(Value value) const;
    /// Reads and checks a value as a person types it. Text is taken literally; anchors and lists are TOML.
    Result<Value> parse(const QString& text) const;
};

/// The kind's name in `waywright schema`.
[[nodiscard]] QString kindName(Kind kind);

} // namespace ww
