#include "world/runs/Run.h"

#include "package/Package.h"

#include <QCoreApplication>
#include <QScopedValueRollback>

namespace ww {
namespace {

constexpr int ticksBetweenWrites = 2 * ticksPerSecond;

/// When the careful driver is first within the area's radius, or else when it comes closest, if that is near at all.
std::optional<Tick> arrivalAt(Simulation& simulation, const Area& area, const Progress& progress)
{
    const Blackboard& board = simulation.board();
    const std::optional<Blackboard::Slot> x = board.find(simulation.student(), "x");
    const std::optional<Blackboard::Slot> y = board.find(simulation.student(), "y");
    std::optional<Tick> closest;
    double least = 300.0;
    for (; x && y && !simulation.isOver() && board.tick() < toTicks(longestRun) && !progress.isCancelled();
         simulation.step()) {
        const Vec2 xy(board[*x], board[*y]);
        if (area.isTouched(xy, xy))
            return board.tick();
        if (const double gap = glm::distance(xy, (area.from + area.to) / 2.0); gap < least) {
            least = gap;
            closest = board.tick();
        }
    }
    return closest;
}

} // namespace

Run::Run(WorldPtr world, RunSetup setup)
    : m_recording{std::move(setup), QCoreApplication::applicationVersion(), QDateTime::currentDateTime()}
    , m_world(std::move(world))
    , m_simulation(m_world->simulate(m_recording.setup.seed, m_recording.setup.exercise))
{
    m_recording.scenarioTitle = m_world->document().scenario().title();
    m_recording.vehicle = m_simulation->student();
    if (const Object own = exercise()) {
        m_recording.exerciseTitle = own.title();
        m_recording.isExam = own.get(exerciseTypes().exercise.mode) == Mode::Exam;
    }
}

Run::~Run()
{
    std::ignore = close();
}

void Run::record(const Registry& registry, const QString& path)
{
    m_isRecording = true;
    m_path = path;
    m_simulation->observeCommands([this](const Command& command) {
        if (command.seat != Command::instructor && command.target != m_recording.vehicle)
            return;
        m_recording.commands << command;
        if (m_observer)
            m_observer(command);
    });
    m_recording.trace.add(*m_simulation, m_world->startingScene());
    if (!path.isEmpty())
        m_writer = std::make_unique<RecordingWriter>(
            path, m_recording,
            [document = m_world->document(), plugins = registry.pluginsUsedBy(m_world->document())](
                const QString& target) { return writePackage(target, document, plugins); });
    takeStock();
}

Status Run::close()
{
    if (m_isRecording) {
        if (m_recording.trace.ticks.last() != Run::tick())
            m_recording.trace.add(*m_simulation, m_world->startingScene());
        m_recording.isClosed = true;
        takeStock();
        m_simulation->observeCommands({});
        m_isRecording = false;
    }
    return m_writer ? m_writer->finish() : Status();
}

void Run::takeStock()
{
    if (!m_isRecording)
        return;
    m_recording.end = Run::tick();
    m_recording.events = m_simulation->board().events();
    m_recording.summary = RunSummary::of(*m_simulation);
    m_recording.hashes.insert(m_recording.end, m_simulation->stateHash());
    if (m_writer)
        m_writer->write(m_recording);
    if (m_writer && m_dropsWritten)
        m_writer->dropWritten(m_recording);
}

void Run::waitForFile() const
{
    if (m_writer)
        m_writer->wait();
}

Status Run::approach(const QString& placeId, const Progress& progress)
{
    const Document& document = m_world->document();
    const Object place =
        document.find(placeId.isEmpty() && exercise() ? exercise().get(exerciseTypes().exercise.start) : placeId);
    if (!place)
        return {};
    const std::optional<Area> area = Area::of(document, place, 25.0);
    const std::optional<Tick> arrival =
        area ? arrivalAt(*m_world->simulate(m_recording.setup.seed, m_recording.setup.exercise), *area, progress)
             : std::nullopt;
    if (!arrival)
        return place.problem(
            Tr::tr("The drive cannot start at “%1”, because the automatic driver never gets there.").arg(place.title()),
            Tr::tr("Choose a place on the student’s way."));
    const QScopedValueRollback approaching(m_isApproaching, true);
    constexpr Tick runUp = Tick(5) * ticksPerSecond;
    if (*arrival <= runUp)
        return {};
    for (const auto& [at, value] : {std::pair(Tick(0), 1.0), {*arrival - runUp, 0.0}})
        m_simulation->submit({at, Command::instructor, m_recording.vehicle, Director::leadInControl, value});
    advanceTo(*arrival - runUp, progress);
    return {};
}

void Run::follow(QList<Command> script)
{
    m_script = std::move(script);
    const std::optional<int> seat = m_simulation->studentSeat();
    if (!seat)
        return;
    m_simulation->setDriver(*seat, std::nullopt);
    for (Command& command : m_script) {
        if (command.seat != Command::instructor)
            std::tie(command.seat, command.target) = std::pair(*seat, m_simulation->student());
    }
}

void Run::resume(const Recording& earlier, Tick tick)
{
    QList<Command> script = earlier.commands;
    script.removeIf([tick](const Command& command) { return command.tick >= tick; });
    follow(script);
    m_recording.resumedAt = tick;
}

void Run::advanceTo(Tick last, const Progress& progress)
{
    constexpr int ticksBetweenReports = 60 * ticksPerSecond;
    while (!isOver() && tick() < last && !progress.isCancelled()) {
        step();
        if (tick() % ticksBetweenReports == 0)
            progress.report(double(tick()) / double(last));
    }
}

void Run::step()
{
    if (m_simulation->isOver())
        return;
    for (const Command& command :
         std::ranges::equal_range(std::as_const(m_script), m_simulation->board().tick(), {}, &Command::tick))
        m_simulation->submit(command);
    m_simulation->step();
    if (!m_isRecording)
        return;
    if (const std::optional<int> seat = m_simulation->studentSeat();
        seat && m_simulation->hasDriver(*seat) && !m_isApproaching)
        ++m_recording.automaticTicks;
    if (Run::tick() % ticksPerSecond == 0)
        m_recording.trace.add(*m_simulation, m_world->startingScene());
    if (Run::tick() % ticksBetweenWrites == 0)
        takeStock();
}

Viewpoint Run::viewpoint(double ahead) const
{
    const std::optional<int> own = seat();
    return own ? m_simulation->viewpoint(*own, ahead) : Viewpoint();
}

} // namespace ww
