#include "benchmarks/Figures.h"
#include "classroom/Host.h"
#include "core/Hash.h"
#include "support/Classes.h"

namespace ww::test {
namespace {

using namespace classroom;

constexpr int classSize = 40;

struct Traffic {
    double ownMilliseconds = 0.0;
    double othersMilliseconds = 0.0;
    double kilobytesPerSecond = 0.0;
};

double worstHundredth(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.at(values.size() * 99 / 100);
}

/// The server has its own thread, and the clients share this one. Each carries a bird, and moves it five times a
/// second.
Traffic measureTraffic()
{
    const QTemporaryDir home;
    const Hosting hosting{.folder = home.filePath("class"),
                          .address = QHostAddress::LocalHost,
                          .port = 0,
                          .certificateFolder = home.path()};
    Host host;
    Link link;
    QObject::connect(&host, &Host::changed, [&link](const Host::State& state) { link = state.local; });
    std::ignore = *host.start([&] {
        return Server::start(registry(), std::make_shared<const World>(registry(), flockOf(1000 + classSize)), hosting);
    });
    spinUntil([&] { return !link.code.isEmpty(); });

    QElapsedTimer clock;
    clock.start();
    const auto now = [&clock] { return double(clock.nsecsElapsed()) / 1e6; };
    std::vector<double> own;
    std::vector<double> others;
    std::list<Pupil> pupils;
    // By the height that a bird is moved to, which is another each time: when that was.
    std::array<std::map<qint64, double>, classSize> moves;
    std::array<std::map<qint64, double>, classSize> unseen;
    for (int number = 0; number < classSize; ++number) {
        Pupil& pupil = pupils.emplace_back(link, QString::number(number));
        pupil.readsThings = number == 0;
        pupil.settle();
        pupil.act({.type = Request::Type::Grab, .serial = quint32(number + 1)});
        QObject::connect(&pupil.client, &Client::received, [&, number](const Packet& packet) {
            if (const auto shown = moves.at(number).extract(std::llround(packet.head["held"][2].toDouble())))
                own.push_back(now() - shown.mapped());
            for (const auto& [id, thing] : number == 0 && !packet.body.isEmpty() ? pupils.front().things : Things()) {
                if (const auto shown = thing.serial <= classSize
                                           ? unseen.at(thing.serial - 1).extract(std::llround(thing.position().z))
                                           : decltype(unseen[0].extract(0))())
                    others.push_back(now() - shown.mapped());
            }
        });
    }
    const double start = now();
    const qint64 before = pupils.back().client.bytesReceived();
    QTimer mover;
    Random random(1);
    mover.setTimerType(Qt::PreciseTimer);
    mover.callOnTimeout([&, count = 0]() mutable {
        const int number = count % classSize;
        const qint64 height = 100 + count++ / classSize;
        moves.at(number)[height] = unseen.at(number)[height] = now();
        std::next(pupils.begin(), number)
            ->client.send({.type = Request::Type::Move, .at = {random.between(-99, 99), 0.0, height}});
        mover.setInterval(int(random.between(2.0, 9.0)));
    });
    mover.start(5);
    spinUntil([&] { return now() > start + 15'000.0; });
    qInfo("%zu commands, and %lld snapshots for each client", own.size(),
          pupils.back().state.value("frame").toInteger());
    return {worstHundredth(own), worstHundredth(others),
            double(pupils.back().client.bytesReceived() - before) / (now() - start)};
}

/// The clock is the benchmark's, so that an hour takes less. The growth is that after the first ten minutes.
double growthInAnHour()
{
    const HostedClass hosted(flockOf(1000), {.pace = 16}, false);
    std::list<Pupil> pupils;
    for (int number = 0; number < classSize; ++number) {
        Pupil& pupil = pupils.emplace_back(hosted.link(), QString::number(number));
        pupil.readsThings = false;
        spinUntil([&] { return pupil.client.isJoined(); });
    }
    double before = 0.0;
    for (qint64 pulse = 0; hosted.simulation().board().tick() < toTicks(3600.0); ++pulse) {
        std::next(pupils.begin(), pulse % classSize)
            ->client.send({.type = Request::Type::Use, .name = "pace", .value = 3.0 + double(pulse % 3)});
        hosted.room().pulse();
        QCoreApplication::processEvents();
        before = hosted.simulation().board().tick() < toTicks(600.0) ? peakMegabytes() : before;
    }
    qInfo("%lld clients are still in", qint64(std::ranges::count(pupils, 1, &Pupil::places)));
    return peakMegabytes() - before;
}

} // namespace

QList<Figure> classFigures()
{
    return {{"classroom_p99_ms", "ms", [] { return measureTraffic().ownMilliseconds; }},
            {"classroom_others_p99_ms", "ms", [] { return measureTraffic().othersMilliseconds; }},
            {"classroom_kb_per_s", "kB/s", [] { return measureTraffic().kilobytesPerSecond; }},
            {"classroom_hour_growth_mb", "MB", growthInAnHour}};
}

} // namespace ww::test
