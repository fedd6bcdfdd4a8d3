#include "play/Drive.h"

#include "input/Controls.h"
#include "world/Runs.h"

namespace ww {

ActionMaps Drive::commonMaps()
{
    const auto button = [](const QString& name, const QString& label, const QList<Qt::Key>& keys) {
        return Action{name, label, Action::Kind::Button, pressedBy(keys)};
    };
    const Action look{"camera.look",
                      tr("Look around with the mouse"),
                      Action::Kind::Button,
                      {{Input::button(Qt::LeftButton)}, {Input::button(Qt::RightButton)}}};
    const Action zoom{
        .name = "camera.zoom",
        .label = tr("Zoom"),
        .kind = Action::Kind::Lever,
        .bindings = {{Input::wheel(true), Binding::Effect::Increase}, {Input::wheel(false), Binding::Effect::Decrease}},
        .minimum = -21.0,
        .maximum = 6.0};
    return {{"camera",
             tr("Camera"),
             {button("camera.switch", tr("Cab or outside view"), {Qt::Key_C}),
              look,
              {"camera.turn", tr("Look around"), Action::Kind::Axis2D},
              zoom,
              button("camera.reset", tr("Look ahead"), {Qt::Key_Home}),
              button("display.focus", tr("Enlarge the display"), {Qt::Key_Z}),
              button("display.window", tr("Display in its own window"), {Qt::Key_M})}},
            {"menu",
             tr("Menu"),
             {button("menu.accept", tr("Start, or drive again"), {Qt::Key_Return, Qt::Key_Enter}),
              button("drive.pause", tr("Pause"), {Qt::Key_P, Qt::Key_Pause}),
              button("drive.automatic", tr("Automatic driver"), {Qt::Key_O}),
              button("sound.mute", tr("Sound on or off"), {Qt::Key_N})}}};
}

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
    m_router.setMaps(m_role.maps + commonMaps());
    readValues();
    connect(&m_router, &InputRouter::acted, this, &Drive::act);
}

Drive::~Drive()
{
    Q_EMIT closing();
}

void Drive::rebind(const Controls& controls)
{
    ActionMaps maps = controls.maps();
    maps.removeIf(
        [this](const ActionMap& map) { return std::ranges::count(m_router.maps(), map.key, &ActionMap::key) == 0; });
    m_router.setMaps(maps);
    for (const ActionMap& map : std::as_const(maps)) {
        for (const Action& action : map.actions)
            m_hints[action.name] = controls.hint(action.name);
    }
    Q_EMIT rebound();
}

void Drive::showStrayLevers()
{
    QVariantMap strays;
    for (const InputRouter::StrayLever& lever : m_router.strayLevers())
        strays[lever.action->name] = lever.position;
    if (std::exchange(m_strays, strays) != strays)
        Q_EMIT straysMoved();
}

QString Drive::cabLeverAt(const Camera& camera, const Vec2& pixel) const
{
    constexpr double knobRadius = 0.06;
    for (const auto& [control, knob] : m_simulation->viewpoint(m_seat, m_ahead).levers) {
        const std::optional<Vec2> at = m_isOutside ? std::nullopt : camera.project(knob);
        if (at && glm::distance(*at, pixel) * camera.pixelSize(knob) < knobRadius)
            return m_role.name + '.' + control;
    }
    return {};
}

void Drive::advance(double seconds)
{
    // After a stall, such as a sleeping laptop, the drive goes on from where it was.
    constexpr double longestStride = 1.0;
    if (m_isPaused || m_simulation->isOver())
        return;
    m_ahead += std::min(seconds, longestStride) * m_pace;
    const auto steps = static_cast<int>(m_ahead / tickSeconds);
    m_ahead -= steps * tickSeconds;
    if (const Vec2 turn(m_router.value("camera.turn"), m_router.value("camera.turn", true)); turn != Vec2(0.0))
        turnCamera(turn * 1.8 * std::min(seconds, longestStride));
    takeSteps(steps);
}

void Drive::stepOnce()
{
    setPaused(true);
    if (!m_simulation->isOver())
        takeSteps(1);
}

void Drive::setPace(int pace)
{
    m_pace = pace;
    Q_EMIT modeChanged();
    Q_EMIT advanced();
}

void Drive::takeSteps(int steps)
{
    const qsizetype known = m_simulation->board().events().size();
    for (int i = 0; i < steps; ++i) {
        m_router.advance(tickSeconds);
        m_simulation->step();
    }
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
    if (m_router.value("camera.look") != 0.0)
        turnCamera(Vec2(pixels.x, -pixels.y) * radiansPerPixel);
}

void Drive::turnCamera(const Vec2& radians)
{
    m_glance.heading += radians.x;
    m_glance.pitch = std::clamp(m_glance.pitch + radians.y, -1.3, m_isOutside ? 0.26 : 0.6);
    Q_EMIT cameraMoved();
}

void Drive::trigger(const QString& action)
{
    m_router.set(action, 1.0);
    m_router.set(action, 0.0);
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
    const QString time = clockText(toSeconds(m_simulation->board().tick()));
    return m_pace == 1 ? time : tr("%1 ×%2").arg(time).arg(m_pace);
}

void Drive::act(const Action& action, double value, bool isVertical)
{
    if (mapOf(m_role.maps, action.name)) {
        // Touching a lever takes over from the automatic driver.
        if (m_isPaused && (action.kind == Action::Kind::Lever || value != 0.0)) {
            readValues();
        } else {
            if (action.kind == Action::Kind::Lever)
                setAutomatic(false);
            // Someone who walks has to see where to.
            if (action.kind == Action::Kind::Axis2D && value != 0.0 && !m_isOutside)
                m_glance.heading = 0.0;
            m_simulation->setControl(m_seat, action.control(isVertical), value);
        }
    } else if (action.name == "camera.zoom") {
        m_glance.zoom = std::pow(0.85, value);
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
        m_router.mirror("camera.zoom", 0.0);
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
    if (m_router.setMode(m_values.value("mode").toInt()))
        m_glance = {.zoom = m_glance.zoom};
    for (const ActionMap& map : std::as_const(m_role.maps)) {
        for (const Action& action : map.actions) {
            if (action.kind == Action::Kind::Lever && m_slots.contains(action.control()))
                m_router.mirror(action.name, m_simulation->board()[m_slots[action.control()]]);
        }
    }
}

} // namespace ww
