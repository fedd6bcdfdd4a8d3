#include "input/Controls.h"

#include "input/BindingTypes.h"

#include <QRegularExpression>

namespace ww {

Controls::Controls(std::unique_ptr<DeviceSource> source, const QString& folder)
    : m_profiles(folder)
    , m_devices(std::move(source), m_profiles.deskFile())
{}

void Controls::addMaps(const ActionMaps& defaults)
{
    m_defaults << defaults;
    resolve();
}

void Controls::setScenario(const Document& scenario)
{
    Document layer;
    for (const Object& object : scenario.ofType(bindingTypes().control) + scenario.ofType(bindingTypes().device))
        layer.put(object);
    if (!std::exchange(m_scenario, layer).changesSince(layer).isEmpty())
        resolve();
}

Status Controls::changeProfiles(const std::function<Status(Profiles&)>& change)
{
    Status done = change(m_profiles);
    resolve();
    return done;
}

void Controls::readLayout()
{
    m_keyboard = {};
    Q_EMIT changed();
}

void Controls::resolve()
{
    // A scenario has no say in the program's own shortcuts.
    m_scenarioMaps = m_defaults;
    for (ActionMap& map : m_scenarioMaps)
        map = map.time == ActionMap::Driving ? withLayer({map}, m_scenario).first() : map;
    m_maps = withLayer(m_scenarioMaps, m_profiles.current());
    QList<DeviceRole> roles = rolesIn(m_profiles.current());
    for (const DeviceRole& role : rolesIn(m_scenario)) {
        if (std::ranges::count(roles, role.id, &DeviceRole::id) == 0)
            roles << role;
    }
    std::ranges::sort(roles, {}, &DeviceRole::id);
    m_devices.setRoles(roles);
    Q_EMIT changed();
}

QString Controls::labelOf(const Binding& binding) const
{
    const QString own = m_keyboard.asLabelled(binding.input).label();
    const QString label = binding.held ? m_keyboard.asLabelled(*binding.held).label() + " + " + own : own;
    const auto role = std::ranges::find(m_devices.roles(), binding.input.device, &DeviceRole::id);
    return role == m_devices.roles().end() ? label : tr("%1: %2").arg(role->name, label);
}

QString Controls::briefLabel(const Input& input) const
{
    if (input.source != Input::Source::Axis && input.source != Input::Source::Button)
        return m_keyboard.asLabelled(input).label();
    return (input.isAxis() ? tr("A%1", "an axis") : tr("B%1", "a button")).arg(input.code + 1);
}

QString Controls::hint(const QString& action) const
{
    const Action* found = findAction(m_maps, action);
    Bindings bindings = found ? found->bindings : Bindings();
    bindings.removeIf([this](const Binding& binding) { return !m_devices.isPresent(binding.input); });
    if (std::ranges::any_of(bindings, &Input::isControllers, &Binding::input))
        bindings.removeIf([](const Binding& binding) { return !binding.input.isControllers(); });

    QStringList labels;
    QList<std::tuple<Binding::Effect, bool, bool>> ways;
    for (const Binding& binding : std::as_const(bindings)) {
        // Two triggers are the two halves of one stick.
        const std::tuple way(binding.effect, binding.isVertical, binding.response.isInverted);
        if (ways.contains(way))
            continue;
        ways << way;
        // There is room only for the first letter of a device's name, which is what tells twins apart.
        const auto role = std::ranges::find(m_devices.roles(), binding.input.device, &DeviceRole::id);
        labels << (role == m_devices.roles().end() ? QString() : role->name.left(1) + ':')
                      + (binding.held ? briefLabel(*binding.held) + '+' : QString()) + briefLabel(binding.input);
    }
    return labels.join(" · ");
}

QString Controls::withHints(QString text) const
{
    static const QRegularExpression named(R"(\{([\w.]+)\})");
    for (const QRegularExpressionMatch& match : named.globalMatch(QString(text))) {
        if (findAction(m_maps, match.captured(1))) {
            const QString keys = hint(match.captured(1));
            text.replace(match.captured(), keys.isEmpty() ? tr("(no key)") : keys);
        }
    }
    return text;
}

QList<std::pair<Action, Binding>> Controls::conflicts(const ActionMaps& maps, const QString& action,
                                                      const Binding& binding) const
{
    // A shortcut goes by the letter, so it takes the key that has that label here.
    const auto plain = [this](const Input& input) {
        return input.source == Input::Source::Key ? Input{Input::Source::Shortcut, m_keyboard.asLabelled(input).code}
                                                  : input;
    };
    QList<std::pair<Action, Binding>> found;
    const ActionMap* own = mapOf(maps, action);
    for (const ActionMap& map : maps) {
        for (const Action& other : own && own->overlaps(map) ? map.actions : QList<Action>()) {
            for (const Binding& theirs : other.bindings) {
                const bool isItself =
                    other.name == action && theirs.effect == binding.effect && theirs.isVertical == binding.isVertical;
                if (!isItself && plain(theirs.input) == plain(binding.input) && theirs.held == binding.held)
                    found.emplace_back(other, theirs);
            }
        }
    }
    return found;
}

} // namespace ww
