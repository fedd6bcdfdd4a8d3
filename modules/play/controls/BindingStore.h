#pragma once

#include "input/Controls.h"

namespace ww {

class History;

/// The layer that the rebinding dialog changes: the user's profile, or in the studio the scenario's own bindings.
class BindingStore final : public QObject
{
    Q_OBJECT

public:
    /// The scenario's history may be null.
    BindingStore(Controls& controls, History* history) : m_controls(controls), m_history(history) {}

    [[nodiscard]] Controls& controls() const { return m_controls; }
    [[nodiscard]] History* history() const { return m_history; }
    void setForScenario(bool isForScenario) { m_isForScenario = isForScenario && m_history; }
    [[nodiscard]] bool isForScenario() const { return m_isForScenario; }

    /// With this layer and those under it.
    [[nodiscard]] ActionMaps maps() const;
    /// One with no name if there is none.
    [[nodiscard]] Action action(const QString& name) const;
    [[nodiscard]] bool isChanged(const QString& action) const;

    /// Gives each action these bindings, in one step.
    void put(const QList<Action>& actions);
    void putRoles(const QList<DeviceRole>& roles);
    void reset(const QString& action);
    void resetAll();

Q_SIGNALS:
    void failed(const ww::Problem& problem);

private:
    void edit(const QString& title, const std::function<void(Document&)>& change);

    Controls& m_controls;
    History* m_history;
    bool m_isForScenario = false;
};

} // namespace ww
