#include "play/Drive.h"

#include "world/Runs.h"

#include <QKeySequence>

namespace ww {
namespace {

ActionMap commonActions()
{
    using enum Action::Kind;
    return {
        {"drive.pause", Drive::tr("Pause"), Button, {{Input::key(Qt::Key_P)}, {Input::key(Qt::Key_Pause)}}},
        {"drive.automatic", Drive::tr("Automatic driver"), Button, {{Input::key(Qt::Key_O)}}},
        {"camera.switch", Drive::tr("Cab or outside view"), Button, {{Input::key(Qt::Key_C)}}},
        {"display.focus", Drive::tr("Enlarge the display"), Button, {{Input::key(Qt::Key_Z)}}},
        {"display.window", Drive::tr("Display in its own window"), Button, {{Input::key(Qt::Key_M)}}},
        {"sound.mute", Drive::tr("Sound on or off"), Button, {{Input::key(Qt::Key_N)}}},
        {"camera.reset", Drive::tr("Look ahead"), Button, {{Input::key(Qt::Key_Home)}}},
        {"camera.look",
         Drive::tr("Look around"),
         Button,
         {{Input::button(Qt::LeftButton)}, {Input::button(Qt::RightButton)}}},
        {"camera.zoom", Drive::tr("Zoom"), Motion, {{Input::wheel()}}},
    };
}

} // namespace

Drive::Drive(WorldPtr world, const QList<Role>& roles)
    : m_world(std::move(world))
    , m_simulation(m_world->simulate())
    , m_seat(m_simulation->studentSeat().value_or(0))
{
    const Seat& seat = m_simulation->seats().at(m_seat);
    // Without its role's plugin a seat has no controls, and can only be watched.
    if (const auto role = std::ranges::find(roles, seat.role, &Role::name); role != roles.end()) {
        m_role = *role;
        m_simulation->setDriver(m_seat, std::nullopt);
    }
    const QString prefix = seat.target + '.';
    const QStringList& names = m_simulation->board().names();
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (names[i].startsWith(prefix))
            m_slots.insert(names[i].mid(prefix.size()), {static_cast<std::size_t>(i)});
    }
    m_router.addActions(commonActions() + m_role.actions);
    readValues();
    connect(&m_router, &InputRouter::acted, this, &Drive::act);
}

Drive::~Drive()
{
    Q_EMIT closing();
}

void Drive::advance(double seconds)
{
    // After a stall, such as a sleeping laptop, the drive goes on from where it was.
    constexpr double longestStride = 1.0;
    if (m_isPaused || m_simulation->isOver())
        return;
    const qsizetype known = m_simulation->board().events().size();
    m_ahead += std::min(seconds, longestStride);
    const auto steps = static_cast<int>(m_ahead / tickSeconds);
    m_ahead -= steps * tickSeconds;
    for (int i = 0; i < steps; ++i)
        m_simulation->step();
    if (steps > 0)
        readValues();
    Q_EMIT advanced();
    for (const Event& event : m_simulation->board().events().mid(known))
        Q_EMIT happened(event);
    if (m_simulation->isOver())
        Q_EMIT ended();
}

void Drive::setPaused(bool isPaused)
{
    if (std::exchange(m_isPaused, isPaused) != isPaused)
        Q_EMIT modeChanged();
}

void Drive::look(const Vec2& pixels)
{
    constexpr double radiansPerPixel = 0.005;
    if (m_router.value("camera.look") == 0.0)
        return;
    m_glance.heading += pixels.x * radiansPerPixel;
    m_glance.pitch = std::clamp(m_glance.pitch - pixels.y * radiansPerPixel, -1.3, m_isOutside ? 0.26 : 0.6);
    Q_EMIT cameraMoved();
}

void Drive::trigger(const QString& action)
{
    m_router.set(action, 1.0);
    m_router.set(action, 0.0);
}

QString Drive::keys(const QString& action) const
{
    QStringList names;
    QList<Binding::Effect> seen;
    const Action* found = m_router.find(action);
    for (const Binding& binding : found ? found->bindings : QList<Binding>()) {
        if (binding.input.source == Input::Source::Key && !seen.contains(binding.effect)) {
            seen << binding.effect;
            names << QKeySequence(binding.input.code).toString(QKeySequence::NativeText);
        }
    }
    return names.join(" · ");
}

Pose Drive::cameraPose() const
{
    const Viewpoint viewpoint = m_simulation->viewpoint(m_seat, m_ahead);
    return m_isOutside ? outsideView(viewpoint, *m_world->ground(), m_glance) : cabView(viewpoint, m_glance);
}

void Drive::instruct(const QString& target, const QString& control, double value)
{
    m_simulation->submit({m_simulation->board().tick(), Command::instructor, target, control, value});
}

QString Drive::clock() const
{
    return clockText(toSeconds(m_simulation->board().tick()));
}

void Drive::act(const Action& action, double value)
{
    if (std::ranges::find(m_role.actions, action.name, &Action::name) != m_role.actions.end()) {
        // Touching a lever takes over from the automatic driver.
        if (m_isPaused && !(action.kind == Action::Kind::Button && value == 0.0)) {
            readValues();
        } else {
            if (action.kind == Action::Kind::Lever)
                setAutomatic(false);
            m_simulation->setControl(m_seat, action.control(), value);
        }
    } else if (action.name == "camera.zoom") {
        m_glance.zoom = std::clamp(m_glance.zoom * std::pow(0.85, value), 0.35, 30.0);
        Q_EMIT cameraMoved();
    } else if (value == 0.0) {
        return;
    } else if (action.name == "drive.pause") {
        setPaused(!m_isPaused);
    } else if (action.name == "drive.automatic") {
        setAutomatic(!isAutomatic());
    } else if (action.name == "camera.switch" || action.name == "camera.reset") {
        m_isOutside = m_isOutside != (action.name == "camera.switch");
        m_glance = {};
        Q_EMIT modeChanged();
        Q_EMIT cameraMoved();
    }
}

void Drive::setAutomatic(bool isAutomatic)
{
    if (isAutomatic == this->isAutomatic())
        return;
    m_simulation->setDriver(m_seat, isAutomatic ? std::optional(DriverStyle::Careful) : std::nullopt);
    Q_EMIT modeChanged();
}

void Drive::readValues()
{
    m_values = m_simulation->readings(m_seat);
    for (const auto& [name, slot] : m_slots.asKeyValueRange())
        m_values.insert(name, m_simulation->board()[slot]);
    m_router.setMode(m_values.value("mode").toInt());
    for (const Action& action : std::as_const(m_role.actions)) {
        if (action.kind == Action::Kind::Lever && m_slots.contains(action.control()))
            m_router.mirror(action.name, m_simulation->board()[m_slots[action.control()]]);
    }
}

} // namespace ww
