#include "benchmarks/Figures.h"
#include "render/Offscreen.h"
#include "support/Descent.h"

namespace ww::test {
namespace {

/// The mean over every level, at places all round the planet. Each tile is built five times, and its median counts.
double tileTime()
{
    const World world(registry(), example("blue-planet"));
    const Tiling tiling(world.surface());
    double sum = 0.0;
    int count = 0;
    for (int level = 0; level <= tiling.topLevel(); ++level) {
        for (int face = 0; face < 6; ++face, ++count) {
            const int across = 1 << (tiling.topLevel() - level);
            const TileKey key{level, int(across * std::fmod(0.618 * count, 1.0)),
                              int(across * std::fmod(0.414 * count, 1.0)), face};
            sum += medianOf(5, [&](int /*run*/) {
                return millisecondsOf([&] { std::ignore = buildTile(*world.ground(), key, {.cells = 128}); });
            });
        }
    }
    return sum / count;
}

/// In real time, with the tiles of a graphics card, streamed as a viewport does. The picture is small, so that a
/// software renderer draws enough frames.
class Lander
{
public:
    struct Worst {
        double stall = 0.0;
        int frames = 0;
    };

    Worst descend(double seconds)
    {
        const Descent descent(*m_world.ground());
        m_tiles.update(m_world.ground(), descent.at(0.0).position, m_effort.detail);
        spinUntil([&] { return m_tiles.isSettled(); });
        draw(descent.at(0.0));
        Worst worst;
        for (const double start = now(); now() < start + seconds; ++worst.frames) {
            const Pose eye = descent.at((now() - start) / seconds);
            const double update = millisecondsOf([&] {
                QCoreApplication::processEvents();
                m_tiles.update(m_world.ground(), eye.position, m_effort.detail);
            });
            worst.stall = std::max(worst.stall, update + draw(eye).updateAndCullMs);
        }
        return worst;
    }

private:
    [[nodiscard]] double now() const
    {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count();
    }

    FrameCost draw(const Pose& eye)
    {
        Frame frame{{eye}, m_world, m_tiles.tiles(), m_world.startingScene(), {}, m_effort};
        frame.clock = now();
        return m_screen.draw(frame);
    }

    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    World m_world{registry(), example("blue-planet")};
    Effort m_effort{QualityPreset::of(Quality::High, false).moving.detail};
    Offscreen m_screen{{320, 180}};
    TileStreamer m_tiles;
};

double descentStall()
{
    const Lander::Worst worst = Lander().descend(30.0);
    qInfo("%d frames", worst.frames);
    return worst.stall;
}

double descentMemory()
{
    Lander().descend(30.0);
    return peakMegabytes();
}

double descentGrowth()
{
    Lander lander;
    lander.descend(7.0);
    lander.descend(7.0);
    const double before = peakMegabytes();
    lander.descend(7.0);
    lander.descend(7.0);
    return peakMegabytes() - before;
}

/// How long it takes to be rid of the renderer, the tiles and their workers, while those are at their busiest.
double quitTime()
{
    auto lander = std::make_unique<Lander>();
    lander->descend(2.0);
    return millisecondsOf([&] { lander.reset(); });
}

} // namespace

QList<Figure> planetFigures()
{
    return {{"planet_tile_ms", "ms", tileTime},
            {"descent_stall_ms", "ms", descentStall},
            {"descent_mb", "MB", descentMemory},
            {"descent_growth_mb", "MB", descentGrowth},
            {"descent_quit_ms", "ms", quitTime}};
}

} // namespace ww::test
