#include "input/Devices.h"

#include <QSet>
#include <QSettings>

namespace ww {

Devices::Devices(std::unique_ptr<DeviceSource> source, QString memoryFile)
    : m_source(std::move(source))
    , m_memoryFile(std::move(memoryFile))
{
    QSettings memory(m_memoryFile, QSettings::IniFormat);
    memory.beginGroup("devices");
    for (const QString& role : memory.childGroups()) {
        const auto text = [&](const char* key) { return memory.value(role + '/' + key).toString(); };
        m_memory.insert(role, {.model = text("model"), .serial = text("serial"), .port = text("port")});
    }
    m_timer.setInterval(10);
    connect(&m_timer, &QTimer::timeout, this, &Devices::poll);
}

void Devices::addListener(QObject& listener)
{
    connect(&listener, &QObject::destroyed, this, [this] {
        if (--m_listeners == 0)
            m_timer.stop();
    });
    if (m_listeners++ > 0)
        return;
    // What was pressed while nobody listened is not meant for this listener.
    const QSignalBlocker silence(this);
    poll();
    m_timer.start();
}

void Devices::poll()
{
    const QList<DeviceEvent> events = m_source->poll();
    // A device that is unplugged first reports its axes back at where they were first seen.
    QSet<int> going;
    for (const DeviceEvent& event : events) {
        if (event.kind == DeviceEvent::Kind::Removed)
            going << event.device.id;
    }
    // All that come together are matched together, or the first of two twins would seem to be the only one.
    bool hasChanged = !going.isEmpty();
    for (const DeviceEvent& event : events) {
        if (event.kind == DeviceEvent::Kind::Added && !going.contains(event.device.id)) {
            m_plugged.insert(event.device.id, {event.device});
            hasChanged = true;
        } else if (event.kind == DeviceEvent::Kind::Removed && m_plugged.contains(event.device.id)) {
            Q_EMIT lost(m_plugged[event.device.id].device);
            m_plugged.remove(event.device.id);
        }
    }
    if (hasChanged)
        match();
    for (const DeviceEvent& event : events) {
        if (event.kind == DeviceEvent::Kind::Changed && m_plugged.contains(event.device.id))
            take(event);
    }
}

void Devices::take(const DeviceEvent& event)
{
    constexpr double clearMove = 0.3;
    Plugged& plugged = m_plugged[event.device.id];
    plugged.readings[event.input] = event.value;
    if (!plugged.baseline.contains(event.input))
        plugged.baseline[event.input] = event.value;
    const std::optional<DeviceRole> asked = m_isAsking && !signalsBlocked() ? question() : std::nullopt;
    if (asked && candidatesFor(*asked).contains(event.device.id)) {
        if (event.input.isAxis() && std::abs(event.value - plugged.baseline[event.input]) > clearMove) {
            assign(event.device.id, asked->id);
            match();
            return;
        }
        if (!event.input.isAxis() && event.value > 0.0 && mayBeAbsent(*asked)) {
            ++m_skipped;
            Q_EMIT rearranged();
            return;
        }
    }
    if (signalsBlocked())
        plugged.baseline = plugged.readings;
    Q_EMIT changed({event.input.source, event.input.code, plugged.role}, event.value, event.device.id);
}

void Devices::setRoles(const QList<DeviceRole>& roles)
{
    if (std::exchange(m_roles, roles) == roles)
        return;
    for (Plugged& plugged : m_plugged) {
        if (std::ranges::count(roles, plugged.role, &DeviceRole::id) == 0)
            plugged.role.clear();
    }
    match();
}

QList<Device> Devices::all() const
{
    QList<Device> devices;
    for (const Plugged& plugged : m_plugged)
        devices << plugged.device;
    return devices;
}

bool Devices::isPresent(const Input& input) const
{
    return !input.isControllers() || std::ranges::any_of(m_plugged, [&](const Plugged& plugged) {
        return plugged.role == input.device && plugged.device.isPad == input.isPads();
    });
}

std::optional<double> Devices::reading(const Input& input) const
{
    for (const Plugged& plugged : m_plugged) {
        if (const Input own{input.source, input.code}; plugged.role == input.device && plugged.readings.contains(own))
            return plugged.readings[own];
    }
    return std::nullopt;
}

QString Devices::modelOf(const DeviceRole& role) const
{
    return role.model.isEmpty() ? m_memory.value(role.id).model : role.model;
}

QList<int> Devices::candidatesFor(const DeviceRole& role) const
{
    QList<int> ids;
    for (const Plugged& plugged : m_plugged) {
        if (!plugged.device.isPad && plugged.role.isEmpty()
            && (role.model.isEmpty() || plugged.device.model == role.model))
            ids << plugged.device.id;
    }
    return ids;
}

QList<DeviceRole> Devices::openRoles() const
{
    QList<DeviceRole> open = m_roles;
    open.removeIf(
        [this](const DeviceRole& role) { return std::ranges::count(m_plugged, role.id, &Plugged::role) > 0; });
    return open;
}

std::optional<DeviceRole> Devices::question() const
{
    QList<DeviceRole> open = openRoles();
    open.removeIf([this](const DeviceRole& role) { return candidatesFor(role).isEmpty(); });
    return open.isEmpty() ? std::nullopt : std::optional(open[m_skipped % open.size()]);
}

bool Devices::mayBeAbsent(const DeviceRole& role) const
{
    return candidatesFor(role).size() < std::ranges::count(openRoles(), role.model, &DeviceRole::model);
}

QString Devices::questionText() const
{
    const std::optional<DeviceRole> role = question();
    if (!role)
        return {};
    if (mayBeAbsent(*role))
        return tr("One is missing. If the one that is plugged in is “%1”, move a lever on it. If it is not, press a button on it.")
            .arg(role->name);
    return (role->model.isEmpty() ? tr("Turn or move “%1”, to show which device it is.")
                                  : tr("Move a lever on “%1”, to show which device it is."))
        .arg(role->name);
}

void Devices::setAsking(bool isAsking)
{
    if (std::exchange(m_isAsking, isAsking) == isAsking)
        return;
    for (Plugged& plugged : m_plugged)
        plugged.baseline = plugged.readings;
}

QList<DeviceRole> Devices::rolesToAdd(int device) const
{
    const Device own = m_plugged.value(device).device;
    const auto twins =
        std::ranges::count_if(m_plugged, [&](const Plugged& other) { return other.device.model == own.model; });
    const auto known = std::ranges::count_if(
        m_roles, [&](const DeviceRole& role) { return modelOf(role) == own.model || modelOf(role).isEmpty(); });
    QList<DeviceRole> roles;
    for (int number = 1; known < twins && number <= twins; ++number) {
        const QString name =
            twins == 1
                ? own.name
                : (twins > 2 ? tr("%1. %2").arg(number) : (number == 1 ? tr("Left %1") : tr("Right %1"))).arg(own.name);
        // Every desk makes the same ids, so a scenario and a profile mean the same device by them.
        roles << DeviceRole{QString("device_%1_%2").arg(QString(own.model).replace(':', '_')).arg(number), name,
                            own.model};
    }
    return roles;
}

void Devices::assign(int device, const QString& role)
{
    Plugged& plugged = m_plugged[device];
    plugged.role = role;
    m_memory.insert(role, plugged.device);
    QSettings memory(m_memoryFile, QSettings::IniFormat);
    memory.beginGroup("devices/" + role);
    memory.setValue("model", plugged.device.model);
    memory.setValue("serial", plugged.device.serial);
    memory.setValue("port", plugged.device.port);
}

void Devices::match()
{
    // Each takes a role's device only if that is the one answer both ways round: some twins share a serial number.
    const auto matchBy = [this](const std::function<bool(const DeviceRole&, const Device&)>& fits) {
        const QList<DeviceRole> open = openRoles();
        for (const DeviceRole& role : open) {
            QList<int> found = candidatesFor(role);
            found.removeIf([&](int id) {
                return m_plugged[id].device.model != modelOf(role) || !fits(role, m_plugged[id].device);
            });
            const auto isRival = [&](const DeviceRole& other) {
                return other != role && modelOf(other) == modelOf(role) && fits(other, m_plugged[found.first()].device);
            };
            if (found.size() == 1 && std::ranges::none_of(open, isRival))
                assign(found.first(), role.id);
        }
    };
    m_skipped = 0;
    for (QString Device::* const mark : {&Device::serial, &Device::port})
        matchBy([&](const DeviceRole& role, const Device& device) {
            return !(device.*mark).isEmpty() && device.*mark == m_memory.value(role.id).*mark;
        });
    matchBy([](const DeviceRole& /*role*/, const Device& /*device*/) { return true; });
    for (Plugged& plugged : m_plugged)
        plugged.baseline = plugged.readings;
    Q_EMIT rearranged();
}

void Devices::forgetRoles()
{
    QSettings memory(m_memoryFile, QSettings::IniFormat);
    for (const DeviceRole& role : std::as_const(m_roles)) {
        m_memory.remove(role.id);
        memory.remove("devices/" + role.id);
    }
    for (Plugged& plugged : m_plugged)
        plugged.role.clear();
    match();
}

} // namespace ww
