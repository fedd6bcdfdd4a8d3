#include "benchmarks/Figures.h"
#include "world/runs/Summary.h"

namespace ww::test {

QList<Figure> raceFigures()
{
    return {{"race_realtime_factor", "x", [] {
                 const World world(registry(), example("sky-circuit"));
                 return medianOf(5, [&](int seed) {
                     const std::unique_ptr<Simulation> simulation = world.simulate(seed);
                     const double milliseconds = millisecondsOf([&] { runFor(*simulation, 600.0); });
                     return 1000.0 * toSeconds(simulation->board().tick()) / milliseconds;
                 });
             }}};
}

} // namespace ww::test
