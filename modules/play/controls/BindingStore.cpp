#include "play/controls/BindingStore.h"

#include "document/History.h"
#include "input/BindingTypes.h"

namespace ww {

ActionMaps BindingStore::maps() const
{
    ActionMaps maps = m_isForScenario ? m_controls.scenarioMaps() : m_controls.maps();
    maps.removeIf([this](const ActionMap& map) { return m_isForScenario && map.time != ActionMap::Driving; });
    return maps;
}

Action BindingStore::action(const QString& name) const
{
    const Action* found = findAction(m_isForScenario ? m_controls.scenarioMaps() : m_controls.maps(), name);
    return found ? *found : Action();
}

bool BindingStore::isChanged(const QString& action) const
{
    if (m_isForScenario)
        return rebinds(m_history->document(), action);
    const Object control = m_controls.profiles().current().find(action);
    return control.typeAs<ControlType>() && !control.get(bindingTypes().control.adds);
}

void BindingStore::edit(const QString& title, const std::function<void(Document&)>& change)
{
    if (m_isForScenario) {
        m_history->edit(title, change);
        return;
    }
    Document profile = m_controls.profiles().current();
    change(profile);
    if (const Status saved = m_controls.changeProfiles([&](Profiles& profiles) { return profiles.save(profile); });
        !saved)
        Q_EMIT failed(saved.problem());
}

void BindingStore::put(const QList<Action>& actions)
{
    edit(tr("Bind “%1”").arg(actions.first().label), [&](Document& layer) {
        for (const Action& action : actions)
            putBindings(layer, action, action.bindings, m_controls.devices().roles());
    });
}

void BindingStore::putRoles(const QList<DeviceRole>& roles)
{
    edit(tr("Add a Device"), [&](Document& layer) {
        for (const DeviceRole& role : roles)
            putRole(layer, role);
    });
}

void BindingStore::reset(const QString& action)
{
    const Object shipped = m_isForScenario ? Object() : m_controls.profiles().shipped().find(action);
    edit(tr("Reset a Control"), [&](Document& layer) {
        layer.remove({action});
        if (shipped)
            layer.put(shipped);
    });
}

void BindingStore::resetAll()
{
    if (!m_isForScenario && m_controls.profiles().isShipped()) {
        if (const Status removed = m_controls.changeProfiles(&Profiles::remove); !removed)
            Q_EMIT failed(removed.problem());
        return;
    }
    edit(tr("Reset All Controls"), [](Document& layer) {
        layer.remove(idsOf(layer.ofType(bindingTypes().control) + layer.ofType(bindingTypes().device)));
    });
}

} // namespace ww
