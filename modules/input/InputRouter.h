#pragma once

#include "input/Actions.h"

#include <QHash>
#include <QObject>

namespace ww {

/// Turns raw input into the values of named actions, and remembers where the levers stand.
class InputRouter final : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    void addActions(const ActionMap& actions) { m_actions << actions; }
    [[nodiscard]] const ActionMap& actions() const { return m_actions; }
    [[nodiscard]] const Action* find(const QString& name) const;
    [[nodiscard]] double value(const QString& name) const { return m_values.value(name); }

    /// See Action::mode. A change lets go of every button.
    void setMode(int mode);

    /// These return whether the input is bound to anything.
    bool press(const Input& input, bool isRepeat = false);
    bool release(const Input& input);
    bool move(const Input& input, double amount);
    /// Lets go of every button, as when the window loses the keyboard.
    void releaseAll();

    /// Puts a lever at the nearest notch, or presses a button, as a control on screen does.
    void set(const QString& name, double value);
    /// Records where a lever stands because something else has moved it. No signal is sent.
    void mirror(const QString& name, double value) { m_values[name] = value; }

Q_SIGNALS:
    void acted(const ww::Action& action, double value);

private:
    bool forEachBinding(const Input& input, const std::function<void(const Action&, Binding::Effect)>& visit) const;

    ActionMap m_actions;
    int m_mode = 0;
    QHash<QString, double> m_values;
};

} // namespace ww
