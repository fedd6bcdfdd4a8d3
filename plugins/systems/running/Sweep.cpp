#include "systems/running/Sweep.h"

#include "core/Csv.h"
#include "core/Parallel.h"
#include "systems/SystemsLayer.h"

namespace ww::systems {
namespace {

/// Every combination of the parameters' values and the seeds.
std::vector<SweepResult::Run> runsOf(const Object& sweep)
{
    const SweepType& type = types().sweep;
    std::vector<SweepResult::Run> runs(1);
    const auto multiply = [&](int count, const std::function<void(SweepResult::Run&, int)>& vary) {
        std::vector<SweepResult::Run> more;
        for (const SweepResult::Run& run : runs) {
            for (int index = 0; index < count && more.size() <= SweepResult::mostRuns; ++index)
                vary(more.emplace_back(run), index);
        }
        runs = std::move(more);
    };
    for (const Object& varied : sweep.get(type.parameters)) {
        const int count = varied.get(type.varied.count);
        multiply(count, [&](SweepResult::Run& run, int index) {
            const double value = glm::mix(varied.get(type.varied.from), varied.get(type.varied.to),
                                          double(index) / std::max(count - 1, 1));
            run.parameters.push_back(QString::number(value, 'g', 14).toDouble());
        });
    }
    multiply(sweep.get(type.seeds), [](SweepResult::Run& run, int index) { run.seed = index; });
    return runs;
}

qsizetype watchedColumn(const Program& program, const std::vector<std::size_t>& cells, const QString& id)
{
    const auto found = std::ranges::find_if(cells, [&](std::size_t cell) {
        const Object& object = program.cells[cell].site.object;
        return id.isEmpty() ? object.typeAs<StockType>() || object.typeAs<KindType>() : object.id() == id;
    });
    return found == cells.end() ? 0 : found - cells.begin();
}

struct SweepExporter final : Exporter {
    SweepExporter()
        : Exporter({"sweep",
                    Tr::tr("Sweep as CSV"),
                    Tr::tr("Runs a sweep, and writes every value at every step of every run."),
                    Tr::tr("Models"),
                    {},
                    {},
                    "sweep"},
                   {.suffix = "csv"})
    {}

    Field<QString> sweep = text({.key = "sweep",
                                 .label = Tr::tr("Sweep"),
                                 .help = Tr::tr("The id of the sweep. By default it is the first."),
                                 .unsetLabel = Tr::tr("The first sweep"),
                                 .options = [](const Document& document, const Object& /*options*/) {
                                     QList<Choice> choices;
                                     for (const Object& each : byTitle(document.ofType(types().sweep)))
                                         choices << Choice{each.id(), each.title()};
                                     return choices;
                                 }});

    Status write(const Export& out) const override
    {
        const QString id = out.options.get(sweep);
        const Object chosen =
            id.isEmpty() ? byTitle(out.document.ofType(types().sweep)).value(0) : out.document.find(id);
        if (!chosen.typeAs<SweepType>())
            return Problem{Tr::tr("The scenario has no such sweep."), Tr::tr("Add one in the Sweeps panel.")};
        return out.step(Tr::tr("Running the sweep"), [&]() -> Status {
            const Result<SweepResult> result = runSweep(out.document, out.layers, chosen, out.progress);
            if (!result)
                return result.problem();
            out.count("runs", Tr::tr("Runs"), result->runs.size());
            for (std::size_t run = 0; run < result->runs.size(); ++run) {
                if (!result->runs[run].halt.isEmpty())
                    out.summary.omissions
                        << asWarning({Tr::tr("Run %1 ended early.").arg(run + 1), result->runs[run].halt});
            }
            return out.files.write(out.name(), result->csv());
        });
    }
};

} // namespace

QByteArray SweepResult::csv() const
{
    QStringList first{"run", "seed"};
    for (const QString& parameter : parameters)
        first << Tr::tr("%1 (set)").arg(parameter);
    QByteArray text = csvMark + csvLine(first + QStringList{"time"} + headings);
    const auto width = std::size_t(headings.size());
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const Run& run = runs[index];
        std::vector<double> start{double(index + 1), double(run.seed)};
        start.insert(start.end(), run.parameters.begin(), run.parameters.end());
        start.push_back(0.0);
        for (std::size_t step = 0; step < run.values.size() / width; ++step) {
            start.back() = clock.shownTime(qint64(step));
            text += csvLine(start, std::span(run.values).subspan(step * width, width));
        }
    }
    return text;
}

Result<SweepResult> runSweep(const Document& document, const QList<LayerPtr>& layers, const Object& sweep,
                             const Progress& progress)
{
    const SweepType& type = types().sweep;
    const auto own = std::ranges::find_if(
        layers, [](const LayerPtr& layer) { return dynamic_cast<const SystemsLayer*>(layer.get()) != nullptr; });
    const SystemsLayer& layer = static_cast<const SystemsLayer&>(**own);
    if (!layer.isRunnable())
        return sweep.problem(Tr::tr("There is no model that can be run."),
                             Tr::tr("Add a stock or some agents, and mend any problems."));
    const Program& program = layer.model().program;
    const auto table = tableOf(program);
    const std::vector<std::size_t>& cells = table.first;
    SweepResult result{.clock = program.clock,
                       .headings = table.second,
                       .watched = watchedColumn(program, cells, sweep.get(type.watched)),
                       .runs = runsOf(sweep)};
    std::vector<std::size_t> varied;
    for (const Object& each : sweep.get(type.parameters)) {
        const Object object = document.find(each.get(type.varied.of));
        if (!object.typeAs<DiagramType>() || program.cellsOf.value(object.id()).size() != 1)
            return sweep.problem(Tr::tr("A parameter of “%1” is not one number.").arg(sweep.title()),
                                 Tr::tr("Choose a slider, a variable or a stock that is no array."),
                                 type.parameters.index);
        varied.push_back(program.cellsOf[object.id()].front());
        result.parameters << object.title();
    }
    const double stop = std::min(sweep.get(type.stop).value_or(infinity), program.clock.stop.value_or(infinity));
    if (stop == infinity)
        return sweep.problem(Tr::tr("The runs of “%1” would never end.").arg(sweep.title()),
                             Tr::tr("Set Stop on its sheet."), type.stop.index);
    const qint64 steps = program.clock.stepsUntil(stop);
    if (result.runs.size() > SweepResult::mostRuns
        || double(result.runs.size() * cells.size()) * double(steps + 1) > SweepResult::mostValues)
        return sweep.problem(Tr::tr("“%1” is past the limit of %L2 runs or %L3 values.")
                                 .arg(sweep.title())
                                 .arg(SweepResult::mostRuns)
                                 .arg(SweepResult::mostValues, 0, 'f', 0),
                             Tr::tr("Use fewer values or seeds, or stop earlier."));

    std::atomic_int done = 0;
    inParallel(result.runs.size(), 1, [&](std::size_t index) {
        SweepResult::Run& run = result.runs[index];
        QHash<std::size_t, double> pinned;
        for (std::size_t each = 0; each < varied.size(); ++each)
            pinned.insert(varied[each], run.parameters[each]);
        Simulation simulation(run.seed);
        simulation.board().setWeather(document.scenario().get(scenarioType().weather));
        // A train that reaches its end must not end the run, so the others take part only if the model reads them.
        for (const LayerPtr& each : program.imports.empty() ? QList<LayerPtr>() : layers) {
            if (each != *own)
                each->populate(simulation, layers);
        }
        layer.populate(simulation, pinned);
        const Ecosystem& world = simulation.system<ModelSystem>()->world();
        while (world.steps < steps && !simulation.isOver() && !progress.isCancelled())
            simulation.step();
        for (qint64 step = 0; step < std::min(world.log.steps(), steps + 1); ++step)
            std::ranges::transform(cells, std::back_inserter(run.values),
                                   [&](std::size_t cell) { return world.logged(step, cell); });
        run.halt = world.halt ? world.halt->text : QString();
        progress.report(double(++done) / double(result.runs.size()));
    });
    return result;
}

const Exporter& sweepExporter()
{
    static const SweepExporter exporter;
    return exporter;
}

} // namespace ww::systems
