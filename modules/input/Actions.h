#pragma once

#include "input/Input.h"
#include "input/Response.h"

#include <QList>

#include <optional>

namespace ww {

/// What an input does to an action.
struct Binding {
    enum class Effect {
        Press,
        Increase, ///< A lever by a notch, or an axis for as long as it is held. With Decrease, two keys are an axis.
        Decrease,
        ToMaximum,
        Lever, ///< The position of an axis is the value.
        Stick  ///< An axis that returns to its centre. It is an axis's value, and the speed at which a lever moves.
    };

    Input input;
    Effect effect = Effect::Press;
    bool isVertical = false;   ///< Which half of a two-dimensional axis it works.
    std::optional<Input> held; ///< Makes it a chord: this has to be held first.
    Response response;

    bool operator==(const Binding&) const = default;
};

using Bindings = QList<Binding>;

/// Something that a person means to do. Code listens for actions, and never for keys.
struct Action {
    enum class Kind {
        Button, ///< 1 when pressed and 0 when let go.
        Lever,  ///< Stays where it is put, from `minimum` to `maximum` in notches of `notch`.
        Axis,   ///< From -1 to 1, and 0 when let go.
        Axis2D  ///< Two of those: to the right, and ahead or up.
    };

    QString name; ///< Such as `train.power`. For a seat's actions, the last part is the control that it sets.
    QString label;
    Kind kind = Kind::Button;
    Bindings bindings;
    double minimum = 0.0;
    double maximum = 1.0;
    double notch = 1.0;
    /// A held key or a stick takes a lever no further than this, nor does a new lever binding at first. The notches
    /// beyond need a press each.
    double repeatsUpTo = 1e9;

    /// A two-dimensional axis sets two controls, which end in `_x` and `_y`.
    [[nodiscard]] QString control(bool isVertical = false) const;
    [[nodiscard]] double shareOf(double value) const { return (value - minimum) / (maximum - minimum); }
};

/// Actions that apply together, such as those of driving a train.
struct ActionMap {
    /// When they apply.
    enum Time : unsigned { Driving = 1, InView = 2, InPanel = 4, Editing = InView | InPanel, Always = 7 };

    QString key;
    QString label;
    QList<Action> actions;
    Time time = Driving;
    /// A seat's map applies while its target publishes this as its `mode`, as on foot and in a cab.
    std::optional<int> mode;
    bool holdsShortcuts = false; ///< Its actions are those of menus, which take nothing else.

    /// Whether both can apply at once.
    [[nodiscard]] bool overlaps(const ActionMap& other) const;
};

using ActionMaps = QList<ActionMap>;

/// These give null if there is no such action.
[[nodiscard]] const Action* findAction(const ActionMaps& maps, const QString& name);
[[nodiscard]] const ActionMap* mapOf(const ActionMaps& maps, const QString& action);

/// Bindings of keys, written briefly.
[[nodiscard]] Bindings pressedBy(const QList<Qt::Key>& keys);
[[nodiscard]] Bindings movedBy(Qt::Key more, Qt::Key less, bool isVertical = false);
/// W A S D and the arrows, for a two-dimensional axis.
[[nodiscard]] Bindings steeringKeys();

} // namespace ww
