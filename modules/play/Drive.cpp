#include "play/Drive.h"

#include "input/Controls.h"
#include "play/Timeline.h"
#include "world/runs/Summary.h"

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
             {button("camera.switch", tr("Next camera"), {Qt::Key_C}),
              look,
              {"camera.turn", tr("Look around"), Action::Kind::Axis2D, movedBy(Qt::Key_Period, Qt::Key_Comma)},
              zoom,
              button("camera.reset", tr("Look ahead"), {Qt::Key_Home}),
              button("display.focus", tr("Enlarge the display"), {Qt::Key_Z}),
              button("display.window", tr("Display in its own window"), {Qt::Key_M})}},
            {"menu",
             tr("Menu"),
             {button("menu.accept", tr("Start, answer, or play again"), {Qt::Key_Return, Qt::Key_Enter}),
              button("drive.pause", tr("Pause"), {Qt::Key_P, Qt::Key_Pause}),
              button("drive.automatic", tr("Automatic driver"), {Qt::Key_O}),
              button("sound.mute", tr("Sound on or off"), {Qt::Key_N})}},
            {"question",
             tr("Questions"),
             {button("question.next", tr("Mark the next answer"), {Qt::Key_0}),
              button("question.answer1", tr("Answer 1"), {Qt::Key_1}),
              button("question.answer2", tr("Answer 2"), {Qt::Key_2}),
              button("question.answer3", tr("Answer 3"), {Qt::Key_3}),
              button("question.answer4", tr("Answer 4"), {Qt::Key_4})}},
            Timeline::actions()};
}

Drive::Drive(std::unique_ptr<Run> run, const QList<Role>& roles)
    : m_run(std::move(run))
    , m_seat(m_run->seat().value_or(0))
    , m_cameras(followingViews(m_run->world()->document()).mid(0, replay() ? -1 : 2 - int(isExam())))
    , m_pastEvents(std::ranges::lower_bound(events(), m_run->tick(), {}, &Event::tick) - events().begin())
{
    const Seat& seat = simulation().seats().at(m_seat);
    // Without its role's plugin a seat has no controls, and can only be watched.
    if (const auto role = std::ranges::find(roles, seat.role, &Role::name); role != roles.end()) {
        m_role = *role;
        if (!isShared())
            m_run->simulation().setDriver(m_seat, std::nullopt);
    }
    const QString prefix = seat.target + '.';
    const QStringList& names = simulation().board().names();
    for (qsizetype i = 0; i < names.size(); ++i) {
        if (names[i].startsWith(prefix))
            m_slots.insert(names[i].mid(prefix.size()), {static_cast<std::size_t>(i)});
    }
    m_router.setMaps(m_role.maps + commonMaps());
    readValues();
    m_looked = {m_values.value("look_x").toDouble(), m_values.value("look_y").toDouble()};
    if (m_role.isSteeredByLook)
        m_cameras.resize(1);
    connect(&m_router, &InputRouter::acted, this, &Drive::act);
    if (m_role.makeConsole)
        m_console = m_role.makeConsole(*this);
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
    for (const auto& [control, knob] : m_run->viewpoint(m_ahead).levers) {
        const std::optional<Vec2> at = isOutside() || replay() ? std::nullopt : camera.project(knob);
        if (at && glm::distance(*at, pixel) * camera.pixelSize(knob) < knobRadius)
            return m_role.name + '.' + control;
    }
    return {};
}

void Drive::advance(double seconds)
{
    // After a stall, such as a sleeping laptop, the drive goes on from where it was.
    constexpr double longestStride = 1.0;
    const Vec2 turn(m_router.value("camera.turn"), m_router.value("camera.turn", true));
    if (turn != Vec2(0.0))
        turnCamera(turn * 1.8 * std::min(seconds, longestStride));
    if (m_isPaused || m_run->isOver())
        return;
    m_ahead += std::min(seconds, longestStride) * m_pace;
    const auto steps = static_cast<int>(m_ahead / tickSeconds);
    m_ahead -= steps * tickSeconds;
    takeSteps(steps);
}

void Drive::stepOnce()
{
    setPaused(true);
    if (m_isPaused && !m_run->isOver())
        takeSteps(1);
}

void Drive::cyclePace()
{
    m_pace = m_pace < 16 && !isExam() && !isShared() ? 4 * m_pace : 1;
    Q_EMIT modeChanged();
    Q_EMIT advanced();
}

void Drive::takeSteps(int steps)
{
    for (int i = 0; i < steps; ++i) {
        m_router.advance(tickSeconds);
        m_run->step();
    }
    if (steps > 0)
        readValues();
    Q_EMIT advanced();
    while (m_pastEvents < events().size() && events()[m_pastEvents].tick <= m_run->tick())
        Q_EMIT happened(Event(events()[m_pastEvents++]));
    // What has gone wrong in a scenario stays there to be looked at.
    if (m_run->isOver() && (replay() || (simulation().board().halting() && !isExam() && !isShared())))
        setPaused(true);
    else if (m_run->isOver())
        Q_EMIT ended();
}

const QList<Event>& Drive::events() const
{
    return replay() ? m_run->recording().events : simulation().board().events();
}

void Drive::seek(Tick tick)
{
    if (!replay())
        return;
    replay()->seek(tick);
    m_ahead = 0.0;
    m_pastEvents = std::ranges::upper_bound(events(), m_run->tick(), {}, &Event::tick) - events().begin();
    readValues();
    takeSteps(0);
}

void Drive::setPaused(bool isPaused)
{
    isPaused = isPaused || (!replay() && simulation().board().halting());
    if (!isExam() && !isShared() && std::exchange(m_isPaused, isPaused) != isPaused)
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
    if (m_role.isSteeredByLook && !replay()) {
        m_looked += radians;
        command("look_x", m_looked.x);
        command("look_y", m_looked.y);
        return;
    }
    m_glance.heading += radians.x;
    m_glance.pitch = std::clamp(m_glance.pitch + radians.y, -1.3, isOutside() && !m_console ? 0.26 : 0.6);
    Q_EMIT cameraMoved();
}

void Drive::trigger(const QString& action)
{
    m_router.set(action, 1.0);
    m_router.set(action, 0.0);
}

RearView Drive::rearView() const
{
    const Viewpoint viewpoint = m_run->viewpoint(m_ahead);
    // The mirrors are drawn at fixed places, where they are only for someone who looks ahead.
    if (isOutside() || std::abs(m_glance.heading) > 0.5)
        return {};
    return {viewpoint.eye.turned(pi), viewpoint.mirrors, simulation().seats().at(m_seat).objectId()};
}

Scene Drive::scene() const
{
    Scene scene = m_run->scene(m_ahead);
    if (m_console)
        m_console->mark(scene, m_ahead);
    return scene;
}

Pose Drive::cameraPose() const
{
    const std::optional<Viewpoint> own = m_console ? m_console->viewpoint(m_ahead) : std::nullopt;
    return followingView(*m_run->world(), m_cameras[m_camera].key, own ? *own : m_run->viewpoint(m_ahead), m_glance);
}

void Drive::command(const QString& control, double value)
{
    if (!replay())
        m_run->work(control, value);
}

void Drive::instruct(const QString& target, const QString& control, double value)
{
    if (!replay() && !isShared())
        m_run->simulation().submit({m_run->tick(), Command::instructor, target, control, value});
}

void Drive::answer(int number)
{
    command(Director::answerControl, number);
}

QString Drive::clock() const
{
    const QString time = clockText(toSeconds(m_run->tick()));
    return m_pace == 1 ? time : tr("%1 ×%2").arg(time).arg(m_pace);
}

void Drive::work(const Action& action, double value, bool isVertical)
{
    if (replay() || (m_isPaused && (action.kind == Action::Kind::Lever || value != 0.0))) {
        readValues();
        return;
    }
    // Touching a lever takes over from the automatic driver.
    if (action.kind == Action::Kind::Lever || (action.kind == Action::Kind::Axis && std::abs(value) > 0.2))
        setAutomatic(false);
    // Someone who walks has to see where to.
    if (action.kind == Action::Kind::Axis2D && value != 0.0 && !isOutside())
        m_glance.heading = 0.0;
    m_run->work(action.control(isVertical), value);
}

void Drive::act(const Action& action, double value, bool isVertical)
{
    if (mapOf(m_role.maps, action.name)) {
        work(action, value, isVertical);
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
        m_camera = (m_camera + int(action.name == "camera.switch")) % m_cameras.size();
        m_glance = {};
        m_router.mirror("camera.zoom", 0.0);
        Q_EMIT modeChanged();
        Q_EMIT cameraMoved();
    }
}

void Drive::setAutomatic(bool isAutomatic)
{
    if (isAutomatic == this->isAutomatic() || isExam() || replay() || isShared())
        return;
    m_run->simulation().setDriver(m_seat, isAutomatic ? std::optional(DriverStyle::Careful) : std::nullopt);
    // A lever stays where the automatic driver has left it, but a pedal springs back.
    for (const ActionMap& map : isAutomatic ? ActionMaps() : m_role.maps) {
        for (const Action& action : map.actions) {
            if (action.kind == Action::Kind::Axis)
                m_run->work(action.control(), m_router.value(action.name));
        }
    }
    Q_EMIT modeChanged();
}

void Drive::readValues()
{
    m_values = simulation().readings(m_seat);
    for (const auto& [name, slot] : m_slots.asKeyValueRange())
        m_values.insert(name, simulation().board()[slot]);
    if (m_router.setMode(replay() ? replayMode : m_values.value("mode").toInt()))
        m_glance = {.zoom = m_glance.zoom};
    for (const ActionMap& map : std::as_const(m_role.maps)) {
        for (const Action& action : map.actions) {
            const QString control = action.control();
            if (action.kind != Action::Kind::Lever || !m_slots.contains(control))
                continue;
            const double position = m_run->awaited(control).value_or(simulation().board()[m_slots[control]]);
            m_values.insert(control, position);
            m_router.mirror(action.name, position);
        }
    }
}

} // namespace ww
