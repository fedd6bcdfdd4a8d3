#include "systems/running/ModelSystem.h"

#include "core/Csv.h"
#include "systems/running/Grips.h"

#include <QDataStream>

namespace ww::systems {
namespace {

/// Puts each slider at its model answer.
class Answerer final : public Driver
{
public:
    explicit Answerer(const Ecosystem& world) : m_world(world) {}

    void drive(const Blackboard& /*board*/, const SetControl& set) const override
    {
        for (const auto& [cell, answer] : answers) {
            if (m_world.values[cell] != answer)
                set(m_world.program.cells[cell].site.object.id(), answer);
        }
    }

    std::vector<std::pair<std::size_t, double>> answers;

private:
    const Ecosystem& m_world;
};

} // namespace

std::pair<std::vector<std::size_t>, QStringList> tableOf(const Program& program)
{
    std::pair<std::vector<std::size_t>, QStringList> table;
    for (const std::size_t cell : program.logged) {
        if (!program.cells[cell].name.isEmpty()) {
            table.first.push_back(cell);
            table.second << program.cells[cell].name;
        }
    }
    return table;
}

ModelSystem::ModelSystem(std::shared_ptr<const Rig> model, Simulation& simulation,
                         const QHash<std::size_t, double>& pinned)
    : m_model(std::move(model))
    , m_board(simulation.board())
    , m_world(m_model->program, m_model->arena, simulation.seed())
    , m_portrait(m_model->scenery, m_world)
    , m_isExercise(simulation.casting().isExercise)
    , m_hasSeat(simulation.seats().isEmpty())
{
    const Program& program = m_model->program;
    for (const Borrowed& import : program.imports)
        m_imports.emplace_back(m_board.declare(import.objectId, import.name), import.cell);
    for (const std::size_t cell : tableOf(program).first) {
        const Object& object = program.cells[cell].site.object;
        if (program.cellsOf[object.id()].front() == cell && !object.typeAs<KindType>())
            m_exports.emplace_back(m_board.declare(object.id(), "value"), cell);
    }
    for (const Species& species : program.species)
        m_exports.emplace_back(m_board.declare(species.object.id(), "count"), species.countCell);
    m_exports.emplace_back(m_board.declare(Document::scenarioId, "model_time"), Program::timeCell);
    m_world.pinned = pinned;
    readImports();
    m_world.start();
    publish();
}

double ModelSystem::stepsAt(double seconds) const
{
    return seconds / (m_model->program.clock.dt * m_model->program.clock.secondsPerUnit) + 1e-7;
}

double ModelSystem::shareOfStep(double ahead) const
{
    return m_world.halt || m_world.hasStopped()
               ? 1.0
               : std::clamp(stepsAt(toSeconds(m_board.tick()) + ahead) - double(m_world.steps), 0.0, 1.0);
}

void ModelSystem::readImports()
{
    for (const auto& [slot, cell] : m_imports)
        m_world.set(cell, m_board[slot]);
}

void ModelSystem::publish()
{
    for (const auto& [slot, cell] : m_exports)
        m_board[slot] = m_world.values[cell];
}

void ModelSystem::apply(const Command& command)
{
    const Program& program = m_model->program;
    const bool isFromSeat = command.target == Document::scenarioId;
    const QString& id = isFromSeat ? command.control : command.target;
    if (isFromSeat && handle(id, command.value))
        return;
    if (const std::optional<std::size_t> species = program.speciesOf(id); species && program.species[*species].isHand) {
        const bool isTool = &program.species[*species].object.type() == &types().tool;
        m_world.use(*species, isTool ? Vec2(m_aim) : m_world.arena.centre(), isTool ? m_aim.z : 0.0);
    } else if (const auto cells = program.cellsOf.find(id);
               cells != program.cellsOf.end() && program.cells[cells->front()].site.object.typeAs<SliderType>()) {
        m_world.set(cells->front(), command.value);
    }
}

void ModelSystem::step(Blackboard& board)
{
    readImports();
    advanceGrips(m_world, tickSeconds);
    for (const auto due = qint64(stepsAt(toSeconds(board.tick())));
         m_world.steps < due && !m_world.halt && !m_world.hasStopped();)
        m_world.step();
    publish();
    for (const auto& [id, words] : std::exchange(m_world.said, {})) {
        // A rule that fires at every step would drown all else.
        const auto isRecent = [&](const Event& event) {
            return event.text == words && event.tick + toTicks(10.0) > board.tick();
        };
        if (std::ranges::none_of(board.events(), isRecent))
            board.announce(id, words);
    }
    if (m_world.halt)
        board.halt(m_world.halt->objectId.isEmpty() ? Document::scenarioId : m_world.halt->objectId,
                   m_world.halt->text);
    else if (m_world.hasStopped() && m_hasSeat)
        board.finish(Outcome::Ended);
}

void ModelSystem::save(QDataStream& out) const
{
    out << m_aim.x << m_aim.y << m_aim.z;
    m_world.save(out);
}

void ModelSystem::restore(QDataStream& in)
{
    in >> m_aim.x >> m_aim.y >> m_aim.z;
    m_world.restore(in);
}

void ModelSystem::thinHistory()
{
    if (std::ranges::none_of(m_model->program.questions, [](const Question& question) {
            return question.kind == Question::Kind::Delay || question.kind == Question::Kind::History;
        }))
        m_world.log.thin();
}

void ModelSystem::describe(Scene& scene, const Blackboard& board, double ahead) const
{
    m_portrait.describe(scene, shareOfStep(ahead), toSeconds(board.tick()) + ahead);
}

QString ModelSystem::account() const
{
    constexpr qsizetype mostValues = 10;
    const Program& program = m_model->program;
    QStringList values;
    for (const std::size_t index : tableOf(program).first) {
        const Object& object = program.cells[index].site.object;
        const auto* item = object.typeAs<DiagramType>();
        if (!item || object.typeAs<StockType>() || object.typeAs<SliderType>())
            values << QString("%1 %2 %3")
                          .arg(program.cells[index].name, briefly(m_world.values[index]),
                               item ? object.get(item->unit) : QString())
                          .trimmed();
    }
    const QString time =
        (displayText(m_world.timeAt(m_world.steps), Unit::None, 1) + ' ' + program.clock.unit).trimmed();
    return Tr::tr("At time %1: %2")
        .arg(time, values.mid(0, mostValues).join("; ") + (values.size() > mostValues ? "…" : "."));
}

std::optional<QByteArray> ModelSystem::logAsCsv() const
{
    const auto [cells, headings] = tableOf(m_model->program);
    QByteArray csv = csvMark + csvLine(QStringList{"time"} + headings);
    std::vector<double> row(cells.size());
    for (qint64 step = 0; step < m_world.log.steps(); ++step) {
        std::ranges::transform(cells, row.begin(), [&](std::size_t cell) { return m_world.logged(step, cell); });
        csv += csvLine(std::array{m_model->program.clock.shownTime(step)}, row);
    }
    return csv;
}

QList<Seat> ModelSystem::seats() const
{
    return m_hasSeat ? QList<Seat>{{Document::scenarioId, modelRole, Tr::tr("The model")}} : QList<Seat>();
}

Viewpoint ModelSystem::viewpoint(const QString& /*target*/, double /*ahead*/) const
{
    return m_model->scenery.viewpoint;
}

std::unique_ptr<Driver> ModelSystem::makeDriver(const QString& /*target*/, DriverStyle style) const
{
    auto driver = std::make_unique<Answerer>(m_world);
    for (const std::size_t index : m_model->program.logged) {
        const Cell& cell = m_model->program.cells[index];
        const auto* slider = cell.site.object.typeAs<SliderType>();
        if (const auto answer = slider ? cell.site.object.get(slider->answer) : std::nullopt;
            answer && style == DriverStyle::Careful && m_isExercise)
            driver->answers.emplace_back(index, std::clamp(*answer, cell.bounds.low, cell.bounds.high));
    }
    return driver;
}

} // namespace ww::systems
