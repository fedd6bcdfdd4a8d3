#pragma once

#include "input/Actions.h"
#include "input/Devices.h"
#include "input/Keyboard.h"
#include "input/Profiles.h"

namespace ww {

/// A program's actions with the bindings that apply: the defaults, under the scenario's own, under the user's profile.
class Controls final : public QObject
{
    Q_OBJECT

public:
    explicit Controls(std::unique_ptr<DeviceSource> source, const QString& folder = Profiles::usualFolder());

    void addMaps(const ActionMaps& defaults);
    void setScenario(const Document& scenario);
    /// Does something with the profiles, and takes up the result.
    Status changeProfiles(const std::function<Status(Profiles&)>& change);
    /// Asks the system for the keyboard's layout again.
    void readLayout();

    Devices& devices() { return m_devices; }
    [[nodiscard]] const Profiles& profiles() const { return m_profiles; }
    [[nodiscard]] const ActionMaps& maps() const { return m_maps; }
    /// As they are for a user who has changed nothing.
    [[nodiscard]] const ActionMaps& scenarioMaps() const { return m_scenarioMaps; }

    /// "Left quadrant: Axis 2", "Shift + W".
    [[nodiscard]] QString labelOf(const Binding& binding) const;
    /// For the screen: one binding for each way that an action moves, as in "W · S". Controllers that are plugged in
    /// come before keys.
    [[nodiscard]] QString hint(const QString& action) const;
    /// The text with the hint of each action that it names in braces, as in "{studio.turn} turns it round."
    [[nodiscard]] QString withHints(QString text) const;

    /// The bindings among `maps` that the same input would set off, each with its action.
    [[nodiscard]] QList<std::pair<Action, Binding>> conflicts(const ActionMaps& maps, const QString& action,
                                                              const Binding& binding) const;

Q_SIGNALS:
    /// The bindings may have changed.
    void changed();

private:
    void resolve();
    [[nodiscard]] QString briefLabel(const Input& input) const;

    Profiles m_profiles;
    Devices m_devices;
    Keyboard m_keyboard;
    ActionMaps m_defaults;
    Document m_scenario;
    ActionMaps m_scenarioMaps;
    ActionMaps m_maps;
};

} // namespace ww
