#pragma once

#include "document/Document.h"

namespace ww {

/// A value that an object publishes while it runs, in an author's words.
struct Quantity {
    QString name; ///< On the blackboard.
    QString label;
    Unit unit = Unit::None;  ///< What an author gives it in.
    QList<Choice> states;    ///< If it is one of a few states: these, numbered from 0.
    bool isUnsigned = false; ///< It is compared without its sign.

    /// Its name in files, which says the unit if that is not SI.
    [[nodiscard]] QString key() const { return unit == Unit::KmPerHour ? name + "_kmh" : name; }
};

/// Something that an exercise can do to an object: an instructor's command.
struct Deed {
    QString key;
    QString label;
    QString control;
    double value = 1.0;
};

/// A control that an exercise can wait for a driver to work.
struct Handling {
    QString key;
    QString label;
    QStringList controls; ///< Any of these counts.
};

/// Something that a driver can be marked down for. Either a system announces faults by its key, or it has a `value`.
struct Rule {
    QString key;
    QString label;
    double points = 10.0; ///< This and the next two are what a new exercise starts with.
    bool isFatal = false;
    double limit = 0.0;
    QString value; ///< Each time that the vehicle's value of this name rises past the limit is a fault.
    Unit unit = Unit::None;
    QString fault; ///< Says so: %1 is the value, and %2 the limit.
};

/// What exercises can ask of one type of object, and do to it.
struct Abilities {
    QList<Quantity> quantities;
    QList<Deed> deeds;
    QList<Handling> handlings;
    QList<Rule> rules;
    /// How far off a driver is when a new trigger gives it an order, so that a careful one can still answer that.
    double fairDistance = 25.0;
};

/// What a student's role can allow them to do with an object.
enum class Right { Drive, Use, Steer, Carry };

/// An ObjectType that also derives from this adds its conditions, actions and rules to every exercise's drop-downs.
class Performer
{
public:
    explicit Performer(Abilities own) : abilities(std::move(own)) {}
    virtual ~Performer();

    const Abilities abilities;

    /// Whether it has a seat.
    [[nodiscard]] virtual bool isVehicle(const Object& /*object*/) const { return false; }
    /// Whether the author has marked it as the one that a student drives.
    [[nodiscard]] virtual bool isMarked(const Object& /*vehicle*/) const { return false; }
    [[nodiscard]] virtual bool grants(const Object& object, Right right) const
    {
        return right == Right::Drive && isVehicle(object);
    }
};

[[nodiscard]] bool isVehicle(const Object& object);
/// The vehicles of all kinds that are marked as the student's.
[[nodiscard]] Objects markedVehicles(const Document& document);

/// Those of an object. An empty id means whatever a student may drive: the abilities of all vehicles together.
[[nodiscard]] Abilities abilitiesOf(const Document& document, const QString& id);

/// The entry of a list that has a key, if there is one.
template <typename T, typename Key = QString T::*>
[[nodiscard]] std::optional<T> withKey(const QList<T>& list, const QString& wanted, Key key = &T::key)
{
    const auto found = std::ranges::find(list, wanted, key);
    return found == list.end() ? std::nullopt : std::optional(*found);
}

} // namespace ww
