#include "benchmarks/Figures.h"
#include "core/Hash.h"
#include "package/Package.h"
#include "play/Drive.h"
#include "world/Edits.h"

namespace ww::test {
namespace {

/// Records an hour of fjord-line, in which the regional goes to and fro along the line.
QString recordAnHour(const QTemporaryDir& folder)
{
    Document document = example("fjord-line");
    std::ignore = *assign(
        document, "regional_5m2x",
        {"stops=[{ place = 'nes_s7k4' }, { place = 'sund_x2g6' }, { place = 'nes_s7k4' }, { place = 'sund_x2g6' }, { place = 'nes_s7k4' }, { place = 'sund_x2g6' }, { place = 'nes_s7k4' }]"});
    std::ignore = *writePackage(folder.filePath("alone"), document, registry().pluginsUsedBy(document));
    Run run(std::make_shared<World>(registry(), document), {});
    run.record(registry(), folder.filePath("hour"));
    run.advanceTo(toTicks(3600.0));
    std::ignore = *run.close();
    if (run.tick() < toTicks(3600.0) || run.recording().summary.distance < 55e3)
        qFatal("The train did not drive for an hour.");
    return run.path();
}

double megabytesAnHour()
{
    const QTemporaryDir folder;
    const qint64 size = QFileInfo(recordAnHour(folder)).size();
    return double(size - QFileInfo(folder.filePath("alone")).size()) / 1e6;
}

double openingTime()
{
    const QTemporaryDir folder;
    return millisecondsOf([path = recordAnHour(folder)] { std::ignore = *Replay::open(registry(), path); });
}

/// The slowest of 200, up to the scene and the camera that the viewport is given.
double slowestSeek()
{
    const QTemporaryDir folder;
    Drive drive(std::move(*Replay::open(registry(), recordAnHour(folder))), {});
    Random random(1);
    double slowest = 0.0;
    for (int i = 0; i < 200; ++i) {
        slowest = std::max(slowest, millisecondsOf([&] {
                               drive.seek(toTicks(random.between(0.0, 3600.0)));
                               std::ignore = std::pair(drive.scene(), drive.cameraPose());
                           }));
    }
    return slowest;
}

} // namespace

QList<Figure> recordingFigures()
{
    return {{"recording_hour_mb", "MB", megabytesAnHour},
            {"replay_open_ms", "ms", openingTime},
            {"replay_seek_ms", "ms", slowestSeek}};
}

} // namespace ww::test
