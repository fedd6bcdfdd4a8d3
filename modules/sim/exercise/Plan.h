#pragma once

#include "formula/Formula.h"
#include "sim/Blackboard.h"
#include "sim/exercise/ExerciseTypes.h"

namespace ww {

/// All that is within a radius of a stretch on the map.
struct Area {
    Vec2 from{0.0};
    Vec2 to{0.0};
    double radius = 0.0;

    /// A zone's own, or else a circle round any other place. Nothing if the object has no place.
    static std::optional<Area> of(const Document& document, const Object& object, double radius);

    /// Whether any of the way from `a` to `b` is in it, so that nothing fast can jump over it.
    [[nodiscard]] bool isTouched(const Vec2& a, const Vec2& b) const;
};

/// Compiles a formula for a run. A name of one part is a variable, or a value of the student's vehicle or the exercise.
Result<Formula> compileFor(const QString& text, const Document& document, const Blackboard& board,
                           const QString& student, const QString& exerciseId);

/// An exercise with every name looked up, for one simulation. What is incomplete is left out, and reported.
struct Plan {
    using Slot = Blackboard::Slot;
    using Test = std::function<bool(const Blackboard&)>;

    struct Step {
        Object record;
        Effect effect = Effect::Nothing;
        QString wording; ///< For the log: of one that is drawn by chance, or that changes the world.
        Command order;
        Slot variable;
        Formula formula;
    };
    /// A trigger, an objective or a variation.
    struct Cue {
        Object object;
        std::optional<Moment> when; ///< Nothing if it can never come.
        Test holds;                 ///< For a time, a value or a formula.
        Area area;
        Slot x;
        Slot y;
        QStringList controls;
        Slot otherCount;
        QString fault;
        std::vector<Test> conditions;
        std::vector<Step> steps;
        bool picksOne = false;
        bool repeats = false;
        Slot fired;
        Slot count;
        Slot answer;
    };
    struct Marking {
        Rule rule;                 ///< With the exercise's own figures.
        std::optional<Slot> value; ///< What is measured. For a reaction, how often its event has happened.
        QStringList controls;
        QString event; ///< The title of what a reaction is to.
    };

    /// Declares the values of the exercise, its parts and the variables.
    Plan(const Document& document, Object exerciseObject, QString studentId, Blackboard& board);

    Object exercise;
    QString student;
    std::vector<Cue> cues; ///< Variations, then triggers, then objectives.
    std::vector<Marking> markings;
    Slot time;
    Slot score;
    Slot faults;
    Slot weather;
    Problems problems;
};

} // namespace ww
