#include "benchmarks/Figures.h"
#include "geo/Conversion.h"
#include "render/Offscreen.h"
#include "support/Fixtures.h"
#include "terrain/SceneryTypes.h"
#include "world/Imports.h"
#include "world/Scenarios.h"
#include "world/Views.h"
#include "world/runs/Summary.h"

#include <QTemporaryDir>

#include <libnoise/noise.h>

namespace ww::test {
namespace {

/// The cells' borders fall between the points of a vector, as they mostly do in a tile.
double noiseSpeedup(double z)
{
    constexpr int side = 512;
    std::vector<Vec3> points;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column)
            points.emplace_back(0.31 + 4.0 * column / side, 0.17 + 4.0 * row / side, z);
    }
    std::vector<double> values(points.size());
    const noise::module::Perlin reference;
    return medianOf(7, [&](int /*run*/) {
        const double slow = millisecondsOf([&] {
            std::ranges::transform(points, values.begin(),
                                   [&](const Vec3& p) { return reference.GetValue(p.x, p.y, p.z); });
        });
        return slow / millisecondsOf([&] { Fractal().sample(points, values); });
    });
}

double editToPreview()
{
    Document document = example("fjord-line");
    WorldPtr world = std::make_shared<World>(registry(), document);
    const Vec3 eye = overview(*world, {}).pose(world->surface()).position;
    return medianOf(15, [&](int run) {
        return millisecondsOf([&] {
            document.put(named(document, "Crags").set(nodes().ridged.height, 60.0 + run));
            world = std::make_shared<World>(registry(), document, world.get());
            std::ignore = buildTiles(*world->ground(), selectTiles(*world->ground(), eye, {}), {});
        });
    });
}

/// Draws what a simulation shows.
class Canvas
{
public:
    explicit Canvas(const QSize& size) : m_screen(size) {}

    /// Builds the tiles, and draws once to upload them.
    void prepare(const World& world, const Simulation& simulation, const Pose& eye, const Effort& effort)
    {
        m_tiles = buildTiles(*world.ground(), selectTiles(*world.ground(), eye.position, effort.detail), effort.detail,
                             m_tiles);
        draw(world, simulation, eye, effort);
    }

    FrameCost draw(const World& world, const Simulation& simulation, const Pose& eye, const Effort& effort)
    {
        const Scene moving = simulation.describe();
        return m_screen.draw({{eye}, world, m_tiles, moving, {}, effort});
    }

private:
    Offscreen m_screen;
    TileSet m_tiles;
};

/// The median over a frame from the cab every 20 s of the drive.
double softwareFrame()
{
    Canvas canvas({1280, 720});
    const World world(registry(), example("fjord-line"));
    const Effort low = QualityPreset::of(Quality::Low, true).moving;
    const std::unique_ptr<Simulation> simulation = world.simulate();
    return medianOf(35, [&](int run) {
        runFor(*simulation, 20.0 * run);
        const Pose eye = cabView(simulation->viewpoint(0));
        canvas.prepare(world, *simulation, eye, low);
        return millisecondsOf([&] { canvas.draw(world, *simulation, eye, low); });
    });
}

/// With a graphics card's settings, shadows included. Only trees are scattered, so that it is they that are counted.
double updateAndCull()
{
    Canvas canvas({1280, 720});
    Document document = example("fjord-line");
    for (const Object& rule : document.ofType(sceneryTypes().scatter)) {
        if (rule.get(sceneryTypes().scatter.habitat) != Habitat::Woods)
            document.remove({rule.id()});
    }
    document.put(
        document.ofType(nodes().output).first().set(nodes().output.forest, 100.0).set(nodes().output.treeLine, 1000.0));
    const World world(registry(), document);
    const Effort high = QualityPreset::of(Quality::High, false).moving;
    const std::unique_ptr<Simulation> simulation = world.simulate();
    const Pose start = cabView(simulation->viewpoint(0));
    canvas.prepare(world, *simulation, start, high);
    return medianOf(7, [&](int run) {
        const FrameCost cost = canvas.draw(world, *simulation, start.moved({0.0, 0.5 * run, 0.0}), high);
        if (cost.scattered < 100'000)
            qFatal("Only %d trees are in range.", cost.scattered);
        return cost.updateAndCullMs;
    });
}

void fly(const World& world, double from, double to)
{
    const TileDetail detail = QualityPreset::of(Quality::Medium, true).moving.detail;
    TileSet tiles;
    for (int step = 0; from + 500.0 * step < to; ++step) {
        const Vec3 eye = world.ground()->pointAt({from + 500.0 * step, 300.0}) + Vec3(0.0, 0.0, 100.0);
        tiles = buildTiles(*world.ground(), selectTiles(*world.ground(), eye, detail), detail, tiles);
    }
}

double flightGrowth()
{
    const World world(registry(), firstDrive());
    fly(world, 0.0, 20e3);
    const double before = peakMegabytes();
    fly(world, 20e3, 120e3);
    return peakMegabytes() - before;
}

double largeFileMemory()
{
    const QTemporaryDir folder;
    std::ignore = *writeHeights(folder.filePath("large.tif"), {"EPSG:32632", {450e3, 6750e3}, {10.0, 0.0, 0.0, -10.0}},
                                {10'000, 10'000}, {}, [](int row, std::span<float> heights) {
                                    for (std::size_t column = 0; column < heights.size(); ++column)
                                        heights[column] = static_cast<float>((row + column) % 500);
                                });
    fly(World(registry(), importFiles(registry(), newScenario(), {folder.filePath("large.tif")})->document), -50e3,
        50e3);
    return peakMegabytes();
}

} // namespace

QList<Figure> terrainFigures()
{
    return {
        {"noise_speedup", "x", [] { return noiseSpeedup(0.43); }},
        {"noise_speedup_flat", "x", [] { return noiseSpeedup(0.0); }},
        {"edit_to_preview_ms", "ms", editToPreview},
        {"flight_growth_mb", "MB", flightGrowth},
        {"large_file_mb", "MB", largeFileMemory},
        {"frame_software_ms", "ms", softwareFrame},
        {"frame_cpu_ms", "ms", updateAndCull},
    };
}

} // namespace ww::test
