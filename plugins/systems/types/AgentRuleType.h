#pragma once

#include "systems/types/Declaring.h"

namespace ww::systems {

/// The rules of a button or a tool have only the first four, and `Step` is the moment that it is used.
enum class When { Step, Near, And, Otherwise, Collision, Message, Start, Spawn, Removal };

enum class Act {
    Nothing,
    Wander,
    Move,
    Seek,
    Flee,
    Flock,
    Follow,
    Turn,
    Face,
    Avoid,
    Keep,
    Jump,
    Hop,
    Relocate,
    Walk,
    Swim,
    Fly,
    Add,
    Set,
    Look,
    Spawn,
    Remove,
    RemoveOther,
    Bring,
    Take,
    Give,
    Assign,
    Replace,
    Send,
    Say,
    Draw,
    Best,
    Reward,
    Behave
};

/// One "when, if, then" row.
struct AgentRuleType final : ObjectType {
    static constexpr int mostRules = 50;

    explicit AgentRuleType(bool isForPlayers);

    [[nodiscard]] Object nextRecord(Object copy) const override { return {*this, copy.id()}; }
    /// "Near Wolf: Flee", for lists and messages.
    [[nodiscard]] QString wordsFor(const Document& document, const Object& rule) const;

    Field<When> when;
    Field<QString> with;
    Field<QString> within;
    Field<QString> heard;
    Field<QString> test;
    Field<Act> act;
    Field<QString> kind;
    Field<QString> goal;
    Field<QString> path;
    Field<QString> store;
    Field<QString> flow;
    Field<QString> behaviour;
    Field<QString> words;
    Field<QString> attribute;
    Field<QString> purse;
    Field<QString> speed;
    Field<QString> degrees;
    Field<QString> metres;
    Field<QString> amount;
    Field<bool> isRate;
    Field<QString> value;
    Field<QString> range;
    Field<QString> colour;
    Field<QString> model;
    Field<double> cohesion;
    Field<double> alignment;
    Field<double> separation;
    Field<double> spacing;

private:
    void declareOccasion(bool isForPlayers);
    void declareTargets();
    void declareAmounts();
    void declareFlocking();
    /// The property, for rows that do one of `acts`.
    [[nodiscard]] Property onlyFor(const QList<Act>& wanted, Property property) const;
};

/// The declaration of a property that names a creature, a stock model or an imported one.
[[nodiscard]] Property bodyChoice(const QString& help, const QString& fallback);

} // namespace ww::systems
