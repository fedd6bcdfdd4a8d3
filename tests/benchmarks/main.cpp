// Prints `FIGURE VALUE UNIT` for each figure that is named, or for all. docs/performance.md says what each measures.

#include "benchmarks/Figures.h"
#include "core/Program.h"
#include "document/ScenarioFolder.h"
#include "editor/window/StudioWindow.h"
#include "play/Stage.h"
#include "play/player/PlayerWindow.h"
#include "play/shell/Theme.h"
#include "render/Graphics.h"
#include "render/Viewport.h"
#include "support/Fixtures.h"
#include "support/PrivateDesktop.h"
#include "terrain/Nodes.h"
#include "world/Scenarios.h"
#include "world/runs/Summary.h"

#include <QApplication>

namespace ww::test {
namespace {

double driveFrameRate()
{
    Document free = firstDrive();
    free.remove(idsOf(exercisesIn(free)));
    Opened<PlayerWindow> player(free);
    Drive& drive = *player->stage().drive();
    drive.trigger("drive.automatic");
    for (int second = 0; second < 40; ++second)
        drive.advance(1.0);
    const int before = player->stage().viewport().framesDrawn();
    const double time = millisecondsOf(
        [&] { spinUntil([&] { return drive.simulation().board().tick() > Tick(55) * ticksPerSecond; }); });
    return (player->stage().viewport().framesDrawn() - before) * 1000.0 / time;
}

/// From loading the plugins, until the example can be edited and has drawn its ground.
double exampleOpeningTime()
{
    std::unique_ptr<StudioWindow> window;
    return millisecondsOf([&] {
               window = std::make_unique<StudioWindow>(registry());
               window->resize(1366, 768);
               window->show();
               window->files().startFromExample("first-drive");
               spinUntil([&] { return window->isEditing() && window->stage().viewport().hasDrawnGround(); });
           })
           / 1000.0;
}

double idleLoad()
{
    constexpr int seconds = 10;
    const Opened<StudioWindow> window(firstDrive());
    QEventLoop loop;
    std::clock_t start = 0;
    QTimer::singleShot(std::chrono::seconds(3), [&start] { start = std::clock(); });
    QTimer::singleShot(std::chrono::seconds(3 + seconds), &loop, &QEventLoop::quit);
    loop.exec();
    return 100.0 * double(std::clock() - start) / CLOCKS_PER_SEC / seconds;
}

double simulationSpeed()
{
    const World world(registry(), firstDrive());
    return medianOf(9, [&](int /*run*/) {
        const std::unique_ptr<Simulation> simulation = world.simulate();
        return 200e3 / millisecondsOf([&] { runFor(*simulation, 200.0); });
    });
}

int measure(QStringList names)
{
    const QList<Figure> figures = terrainFigures() + railFigures() + trafficFigures() + buildingFigures()
                                  + exportFigures() + recordingFigures() + agentFigures() + raceFigures()
                                  + planetFigures() + classFigures() + largeFigures()
                                  + QList<Figure>{{"open_example_s", "s", exampleOpeningTime},
                                                  {"idle_cpu_percent", "%", idleLoad},
                                                  {"drive_fps", "1/s", driveFrameRate},
                                                  {"simulation_speed", "x", simulationSpeed}};
    if (names.isEmpty())
        std::ranges::transform(figures, std::back_inserter(names), &Figure::name);
    for (const QString& name : std::as_const(names)) {
        const auto figure = std::ranges::find(figures, name, &Figure::name);
        if (figure == figures.end()) {
            printMessage("There is no figure called " + name);
            return ExitWrongCall;
        }
        printLine(QString("%1 %2 %3").arg(name).arg(figure->measure(), 0, 'f', 2).arg(figure->unit));
    }
    return ExitDone;
}

} // namespace
} // namespace ww::test

int main(int argc, char** argv)
{
    const ww::test::PrivateDesktop desktop;
    ww::prepareWindows();
    const QApplication application(argc, argv);
    if (const ww::Status usable = ww::checkGraphics(); !usable) {
        ww::printMessage(usable.problem().toString());
        return ww::ExitProblem;
    }
    ww::applyTheme(ww::Theme::Dark);
    return ww::test::measure(QApplication::arguments().mid(1));
}
