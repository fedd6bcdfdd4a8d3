#pragma once

#include "core/Result.h"

#include <vector>

namespace ww {

/// Sorted by how many values each takes.
enum class Opcode {
    Constant,
    Read,
    Ask,

    Negate,
    Not,
    Absolute,
    Floor,
    Ceiling,
    Round,
    Root,
    Exponential,
    Logarithm,
    Decades,
    Sine,
    Cosine,
    Tangent,
    ArcSine,
    ArcCosine,
    ArcTangent,

    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Remainder,
    Least,
    Most,
    Less,
    AtMost,
    More,
    AtLeast,
    Equal,
    Unequal,
    And,
    Or,

    Choose
};

/// How a formula is spelled: as users type it, or as in an XMILE file.
enum class Dialect { Own, Xmile };

/// A formula as a tree, in which no name has been looked up yet.
struct Term {
    static constexpr int maxLength = 2000;
    static constexpr int maxDepth = 40;

    enum class Kind { Number, Name, Call, Operator };

    Kind kind = Kind::Number;
    double number = 0.0;
    Opcode operation = Opcode::Constant;
    /// The parts of `[Entry A].aspect`, or the name of a function. XMILE's `.area` starts with an empty one.
    QStringList path;
    QStringList subscripts; ///< `*` stands for all.
    std::vector<Term> parts;
    /// Where it starts in the text. For a name or a call: where each part of its path starts and ends.
    qsizetype at = 0;
    QList<std::pair<qsizetype, qsizetype>> spans;

    static Result<Term> parse(const QString& text, Dialect dialect = Dialect::Own);
    [[nodiscard]] static Term of(Opcode operation, std::vector<Term> parts);

    [[nodiscard]] QString text(Dialect dialect = Dialect::Own) const;
    /// For a name or a call: what is named, without its owners.
    [[nodiscard]] const QString& name() const { return path.last(); }

    /// Calls `use` for each term in it, and last for itself.
    template <typename Use>
    void visit(const Use& use)
    {
        for (Term& part : parts)
            part.visit(use);
        use(*this);
    }
};

/// A name as a formula has to spell it.
[[nodiscard]] QString spelled(const QString& name, Dialect dialect = Dialect::Own);

/// The problem at a character of a formula: its cause says which, and so does its column.
[[nodiscard]] Problem problemAt(qsizetype character, const Problem& problem);

} // namespace ww
