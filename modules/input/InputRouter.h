#pragma once

#include "input/Actions.h"

#include <QHash>
#include <QObject>
#include <QSet>

namespace ww {

/// Turns raw input into the values of named actions, and remembers where the levers stand.
class InputRouter final : public QObject
{
    Q_OBJECT

public:
    /// A lever on the desk that is not where its action's is. It takes over once it meets that.
    struct StrayLever {
        const Action* action;
        double position; ///< In the action's range.
    };

    using QObject::QObject;

    /// Lets go of everything first. Levers stay where they are.
    void setMaps(const ActionMaps& maps);
    [[nodiscard]] const ActionMaps& maps() const { return m_maps; }
    /// See ActionMap::mode. Returns whether it is a change, which lets go of everything.
    bool setMode(int mode);
    [[nodiscard]] double value(const QString& name, bool isVertical = false) const
    {
        return m_values.value({name, isVertical});
    }
    [[nodiscard]] QList<StrayLever> strayLevers() const;

    /// These return whether the input is bound to anything that applies.
    bool press(const Input& input, bool isRepeat = false);
    bool release(const Input& input);
    /// An axis has a new reading, or is no longer known.
    bool move(const Input& input, std::optional<double> raw);
    /// Lets time pass, in which sticks and a controller's held buttons move levers.
    void advance(double seconds);
    /// Lets go of every button and stick.
    void releaseAll();
    /// While it is not live, as when the window has lost the keyboard, it only notes where axes are.
    void setLive(bool isLive);

    /// Puts a lever at the nearest notch, or presses a button, as a control on screen does.
    void set(const QString& name, double value);
    /// Records where a lever stands because something else has moved it. No signal is sent.
    void mirror(const QString& name, double value) { m_values[{name, false}] = value; }

Q_SIGNALS:
    void acted(const ww::Action& action, double value, bool isVertical);

private:
    /// A binding at work.
    struct Wire {
        const ActionMap* map;
        const Action* action;
        const Binding* binding;
        bool isDown = false;
        std::optional<double> output; ///< An axis's: a stick's deflection, or the value that a lever asks for.
        double progress = 0.0;        ///< Towards the next notch.
        bool isStray = false;
    };

    [[nodiscard]] bool applies(const Wire& wire) const { return wire.map->mode.value_or(m_mode) == m_mode; }
    [[nodiscard]] double reachOf(const Wire& wire) const;
    void step(const Wire& wire, bool goesUp, bool isRepeat);
    void followLever(Wire& wire, double raw);
    void combine(const Action& action, bool isVertical);
    void change(const Action& action, double value, bool isVertical = false);

    ActionMaps m_maps;
    std::vector<Wire> m_wires;
    int m_mode = 0;
    bool m_isLive = true;
    QSet<Input> m_down;
    QHash<std::pair<QString, bool>, double> m_values;
};

} // namespace ww
