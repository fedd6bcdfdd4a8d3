#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace ww {

/// Something that a person can press or move.
struct Input {
    enum class Source { Key, MouseButton, MouseWheel };

    Source source = Source::Key;
    int code = 0; ///< A Qt::Key or a Qt::MouseButton.

    static Input key(Qt::Key key) { return {Source::Key, key}; }
    static Input button(Qt::MouseButton button) { return {Source::MouseButton, static_cast<int>(button)}; }
    static Input wheel() { return {Source::MouseWheel}; }
    bool operator==(const Input&) const = default;
};

/// What an input does to an action.
struct Binding {
    enum class Effect { Press, Increase, Decrease, ToMaximum };

    Input input;
    Effect effect = Effect::Press;
};

/// Something that a person means to do. Code listens for actions, and never for keys.
struct Action {
    enum class Kind {
        Button, ///< 1 when pressed and 0 when let go.
        Lever,  ///< Stays where it is put, from `minimum` to `maximum` in notches of `notch`.
        Motion  ///< An amount of movement, such as turns of a wheel.
    };

    QString name; ///< Such as `train.power`. For a seat's actions, the last part is the control that it sets.
    QString label;
    Kind kind = Kind::Button;
    QList<Binding> bindings;
    double minimum = 0.0;
    double maximum = 1.0;
    double notch = 1.0;
    /// Holding a key down takes a lever no further than this; the notches beyond need a press each.
    double repeatsUpTo = 1e9;
    /// If set, it works only while the seat's target publishes this as its `mode`, as on foot and in a cab.
    std::optional<int> mode;

    [[nodiscard]] QString control() const { return name.section('.', -1); }
};

/// The actions of one role, such as driving a train.
using ActionMap = QList<Action>;

} // namespace ww
