#include "benchmarks/Figures.h"
#include "support/Models.h"

namespace ww::test {
namespace {

/// From the document to the last step: building the world, compiling the rules and placing the agents count too.
double wholeRun(const Document& document, int steps)
{
    return medianOf(5, [&](int seed) {
        return millisecondsOf([&] {
            if (ModelRun(document, seed).steps(steps).state().steps != steps)
                qFatal("The run halted.");
        });
    });
}

/// One to a square metre, so that about ten are within sight.
double largeFlockStep()
{
    ModelRun run(flockingModel(100'000, 316.0, 1.79));
    run.steps(5);
    return medianOf(21, [&](int /*step*/) { return millisecondsOf([&] { run.steps(1); }); });
}

} // namespace

QList<Figure> agentFigures()
{
    return {{"flocking_ms", "ms", [] { return wholeRun(flockingModel(), 100); }},
            {"wolf_sheep_ms", "ms", [] { return wholeRun(wolfSheepModel(), 100); }},
            {"schelling_ms", "ms", [] { return wholeRun(schellingModel(), 20); }},
            {"agents_100k_step_ms", "ms", largeFlockStep},
            {"agents_100k_mb", "MB", [] {
                 largeFlockStep();
                 return peakMegabytes();
             }}};
}

} // namespace ww::test
