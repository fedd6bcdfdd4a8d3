#pragma once

#include "formula/Formula.h"
#include "path/Curve.h"
#include "sim/exercise/Plan.h"
#include "systems/types/Types.h"

namespace ww::systems {

/// Where a formula is written.
struct Site {
    Object object;
    int index = -1;   ///< Of the property; of the record's, if it is in one.
    QString recordId; ///< Empty unless it is.
    int list = -1;    ///< The property that has that record.
    QString title;    ///< For messages, such as "Rule 2 of “Wolf”".
};

struct Mistake {
    Site site;
    Problem problem; ///< Its column is a character of the formula.

    [[nodiscard]] Problem placed() const;
};

/// One number of the model. An array has a cell for each member, and a smooth or a delay has hidden ones.
struct Cell {
    enum class Role { Input, Level, Rate, Auxiliary };

    Role role = Role::Input;
    Site site;
    QString name; ///< As a table heads it. Empty if it is hidden.
    /// Of a level, its start. A rate has more if rules replace it.
    std::vector<Formula> formulas;
    std::vector<std::size_t> reads;
    std::vector<std::size_t> gates; ///< Of a rate: the sources that have to be open.
    double start = 0.0;             ///< Of an input.
    Range bounds{-infinity, infinity};
    const StockType* stockType = nullptr;
    bool isOfMemory = false;           ///< It is a part of a smooth or a delay.
    std::optional<std::size_t> column; ///< In the log, which also has the hidden cells whose past is asked for.
};

struct Pipe {
    std::size_t rate = 0;
    std::optional<std::size_t> from;
    std::optional<std::size_t> to;
    double takes = 1.0;
    double gives = 1.0;
};

struct Lookup {
    std::vector<Vec2> points;
    CurveShape shape = CurveShape::Level;

    [[nodiscard]] double at(double x) const;
};

/// What an agent can be near to, or head for.
struct Goal {
    enum class Kind { Other, Agents, Spots, Field };

    Kind kind = Kind::Other;
    std::size_t index = 0; ///< Of the species or the field.
    std::vector<Area> spots;
};

enum class Fold { Count, Sum, Mean, Least, Most };

/// What a formula asks of the running world.
struct Question {
    enum class Kind {
        Column,
        OthersColumn,
        AskersColumn,
        Heading,
        Age,
        CellX,
        CellY,
        Random,
        Draw,
        Lookup,
        Delay,
        History,
        Gather,
        Nearest,
        Distance,
        Bearing,
        Ground,
        Slope,
        Water,
        FieldHere,
        FieldAt,
        FieldFold
    };

    Kind kind = Kind::Column;
    std::size_t subject = 0; ///< The column, cell, lookup, species or field.
    Fold fold = Fold::Count;
    std::uint64_t salt = 0;
    Formula inner;         ///< What is asked of other agents.
    bool isPaired = false; ///< That also depends on who asks.
    Goal goal;
};

/// The numbers that every agent has. Its kind's own follow.
namespace column {
enum : std::size_t {
    X,
    Y,
    East, ///< This and the next are its heading, as a unit vector.
    North,
    LastX, ///< Before this step, for drawing it in between.
    LastY,
    Leap, ///< How high it jumps during this step.
    Serial,
    Origin, ///< Its index among the placed agents, or -1.
    Born,
    Fate,
    Fired, ///< A bit for each rule that has worked in this step.
    Gait,
    Height,
    Size,
    Speed,
    Look,
    Choice, ///< From 1, or 0 for none yet.
    Along,  ///< Its place on the path that it follows: negative on the way back, and infinite until it has one.
    Message,
    count
};
} // namespace column

struct Row {
    Site site;
    Object record;
    When when = When::Step;
    Act act = Act::Nothing;
    Goal with;
    Goal goal;
    Formula within;
    Formula test;
    Formula amount; ///< Whichever number its act has.
    Formula range;
    std::size_t inbox = 0;   ///< The column of the message that it waits for.
    std::size_t target = 0;  ///< The species, column, cell, field or look that it acts on.
    std::size_t variant = 0; ///< Of a flow's formulas.
    bool isRate = false;     ///< Its amount is per unit of time.
    bool isOnField = false;
    std::optional<std::size_t> purse;
    std::vector<std::size_t> cells; ///< Of the flow that it replaces.
    std::shared_ptr<const Curve> path;
    bool isLoop = false;
    Object behaviour;
    std::uint64_t salt = 0;
};

/// A kind of agent, or a button or a tool.
struct Species {
    struct Attribute {
        QString name;
        std::size_t column = 0; ///< For a choice, that of what it has learnt.
        Formula formula;
        Site site;
    };
    struct Look {
        QString model;
        QString colour;
    };

    Object object;
    bool isHand = false;
    std::size_t countCell = 0;
    std::size_t columns = column::count;
    Formula count;
    std::vector<Attribute> attributes;
    std::vector<Attribute> options;
    /// By their words. The next column has what will be heard in the next step.
    QMap<QString, std::size_t> inboxes;
    std::vector<Look> looks;
    std::vector<Row> rows;
    Objects placed;
    std::optional<Area> zone;
    std::uint64_t salt = 0;
};

struct GridField {
    Object object;
    std::size_t sumCell = 0;
    Formula start;
    Formula change;
};

/// A value that another plugin publishes.
struct Borrowed {
    QString objectId;
    QString name;
    std::size_t cell = 0;
};

struct Clock {
    double start = 0.0;
    std::optional<double> stop;
    double dt = 0.1;
    Method method = Method::Euler;
    double secondsPerUnit = 1.0;
    QString unit;

    /// Without noise in its last digits.
    [[nodiscard]] double shownTime(qint64 step) const
    {
        return QString::number(start + double(step) * dt, 'g', 14).toDouble();
    }
    [[nodiscard]] qint64 stepsUntil(double time) const
    {
        return qint64(std::clamp(std::ceil((time - start) / dt - 1e-6), 0.0, 1e15));
    }
};

/// A document's stocks, flows and agents, with every name looked up. It can be run only if it has no mistakes.
struct Program {
    static constexpr std::size_t timeCell = 0;
    static constexpr std::size_t mostCells = 100'000;
    static constexpr std::size_t mostLogged = 20'000'000;
    static constexpr double mostStepsPerSecond = 100'000.0;

    Clock clock;
    std::vector<Cell> cells;
    std::vector<Pipe> pipes;
    std::vector<Lookup> lookups;
    std::vector<Question> questions;
    std::vector<Species> species;
    std::vector<GridField> fields;
    std::vector<Borrowed> imports;
    /// Each cell comes after those that it reads: at the start, and in a step, where levels are known.
    std::vector<std::size_t> startOrder;
    std::vector<std::size_t> stepOrder;
    std::vector<std::size_t> logged;
    /// An object's cells that tables show: one, or those of an array.
    QHash<QString, std::vector<std::size_t>> cellsOf;
    std::vector<Mistake> mistakes;

    [[nodiscard]] bool isEmpty() const { return logged.empty(); }
    [[nodiscard]] std::optional<std::size_t> speciesOf(const QString& id) const;
};

[[nodiscard]] Program compileProgram(const Document& document);

} // namespace ww::systems
