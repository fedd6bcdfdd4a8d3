#pragma once

#include "buildings/rules/Fault.h"
#include "core/Result.h"
#include "scene/Model.h"

#include <QVariant>

#include <bitset>

namespace ww::buildings {

/// A value while rules run. A truth is 0 or 1, and a text is its index in a table.
struct Datum {
    enum class Type { Number, Truth, Text };

    double number = 0.0;
    Type type = Type::Number;
};

struct RuleText {
    explicit RuleText(QString content);

    QString text;
    std::optional<Colour> colour; ///< If it is one, such as "#b5432e".
};

// clang-format off
/// What an expression does with its operands.
enum class Calculation {
    Constant, Name, Parameter, Attribute, Call, Relative,
    Case, Chance, Pick, And, Or, Not,
    Add, Equal, Unequal, Less, AtMost, More, AtLeast,
    Negate, Subtract, Multiply, Divide, Remainder,
    Rand, Probability, Rint, Floor, Ceil, Abs, Sqrt, Pow, Exp, Ln, Log10, Min, Max, Clamp,
    Sin, Cos, Tan, Asin, Acos, Atan, Atan2,
    Str, Float, Len, Shade,
    SizeX, SizeY, SizeZ, Elevation, SplitIndex, SplitTotal, CompIndex, CompTotal, Area, IsRectangular, IsConcave, Given
};

enum class Operation {
    Call, Leaf, Nil, Group, Case, Chance,
    Split, Comp, Setback, Extrude, Offset, InnerRectangle, RoofGable, RoofHip, RoofShed, RoofPyramid,
    Move, Size, Rotate, Center, AlignToAxes, Level,
    Insert, Place, Cube, Quad, Cylinder, Label, Reverse,
    Color, Finish, Texture, SetupProjection, ProjectUv, Report
};

/// The bare words that operations take among their arguments.
enum class Word {
    X, Y, Z, F, ByAngle, ByHeight, All, Inside, Border, AboutCentre, NoAdjust, World, Matte, Gloss, Glow, Foliage, Gravel, Count
};

enum class Selector {
    All, Front, Back, Left, Right, Top, Bottom, Side, Vertical, Horizontal, Aslant, Nutant, Inside, Border, Remainder, Index
};
// clang-format on

struct Expression {
    Calculation calculation = Calculation::Constant;
    Datum constant;
    std::size_t index = 0; ///< Of a parameter, an attribute or a function.
    /// Of a Case or a Chance: each test and its value, and then the value of `else`.
    std::vector<Expression> operands;
    QString name;
    Position at;
};

struct Step;
using Steps = std::vector<Step>;

/// One alternative of a case or a chance, or one entry between the braces of a split, a comp or a setback.
struct Branch {
    Expression measure; ///< Its condition, percentage, size or index.
    Steps steps;

    bool floats = false;         ///< Its size is written with `~`.
    std::vector<Branch> pattern; ///< If it is a group with a `*`: what repeats.
    std::size_t slot = 0;        ///< Its number among all the sizes of its split.

    Selector selector = Selector::All;
    bool isByLot = false; ///< Its directions are the lot's, and not the scope's.
    bool merges = false;  ///< It is written with `=`, and makes one shape of all that it selects.
};

struct Step {
    Operation operation = Operation::Call;
    std::vector<Expression> arguments;
    std::bitset<static_cast<std::size_t>(Word::Count)> words;
    /// Of a Case or a Chance, the last is `else`. A Group has one.
    std::vector<Branch> branches;
    std::size_t index = 0; ///< Of the rule that it calls, or of the axis that it splits.
    QString name;
    Position at;

    [[nodiscard]] bool has(Word word) const { return words[static_cast<std::size_t>(word)]; }
};

/// `@Range(min = 1, max = 8)`.
struct Annotation {
    QString name;
    QList<std::pair<QString, QVariant>> arguments; ///< A key may be empty.
};

/// A rule, a function, an attr or a const.
struct Definition {
    QString name;
    QStringList parameters;
    QList<Annotation> annotations;
    Position at;
    Steps steps;
    Expression value;
    bool isOpen = false; ///< An attr, which can be overridden.

    /// Null if it has none of that name.
    [[nodiscard]] const Annotation* annotation(const char* wanted) const;
};

/// A rule text, compiled: every name in it is an index. Immutable, and used by many threads at once.
struct Program {
    static constexpr qsizetype maxLength = 500'000;
    static constexpr int maxNesting = 100;

    /// The problem has the line and the column.
    static Result<Program> compile(const QString& text);

    std::vector<Definition> rules;
    std::vector<Definition> functions;
    std::vector<Definition> attributes;
    std::vector<RuleText> texts;

    /// The rule of that name; or else the one marked @StartRule, `Lot`, or the first that has no parameters.
    [[nodiscard]] const Definition& startRule(const QString& wanted = {}) const;
};

} // namespace ww::buildings
