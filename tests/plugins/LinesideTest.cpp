#include "plugins/RailRun.h"
#include "support/Tests.h"

namespace ww::test {

class LinesideTest : public QObject
{
    Q_OBJECT

    /// How far east the things stand that are this far north of the line, in order.
    static QList<int> standing(const World& world, double north)
    {
        QList<int> places;
        for (const Instance& instance : world.scene().instances) {
            if (instance.objectId == "line" && std::abs(instance.pose.position.y - north) < 0.01)
                places << qRound(instance.pose.position.x);
        }
        std::ranges::sort(places);
        return places;
    }

    /// How high over the rails, and of how many vertices, is what is drawn of an object from a place.
    static std::pair<double, std::size_t> drawn(const World& world, const QString& id, const Vec3& eye)
    {
        std::pair<double, std::size_t> all{0.0, 0};
        for (const Instance& instance : world.scene().instances) {
            if (instance.objectId != id || !instance.isSeenFrom(eye))
                continue;
            for (const Mesh& mesh : instance.model->meshes()) {
                all.first = std::max<double>(
                    all.first, std::ranges::max(mesh.positions, {}, [](const glm::vec3& p) { return p.z; }).z);
                all.second += mesh.positions.size();
            }
        }
        return all;
    }

private Q_SLOTS:
    void aLimitHasItsThreeBoardsEachWay()
    {
        const World world(
            registry(),
            straightLine("[speed_limit.l]\ntrack = 'line'\nat = 2500\nlength = 1000\nspeed_limit_kmh = 40\n"));
        // 5 s at 80 km/h, and then 0.5 m/s² down to 40, is 481 m.
        QCOMPARE(standing(world, -2.9), (QList{1519, 2000, 3000}));
        QCOMPARE(standing(world, 2.9), (QList{2000, 3000, 3481}));
    }

    void aTemporaryLimitHoldsUntilTheRearHasLeftAndOnlyLowers()
    {
        const RailRun run(
            "[speed_limit.l]\ntrack = 'line'\nat = 1500\nlength = 200\nspeed_limit_kmh = 36\ntemporary = true\n"
            "[speed_limit.h]\ntrack = 'line'\nat = 200\nspeed_limit_kmh = 120\ntemporary = true\n");
        VERIFY_NEAR(run.value("speed_limit") * 3.6, 80.0, 1e-6);
        run.drive(DriverStyle::Careful);
        run.until([&] { return run.value("speed_limit") < 11.0; });
        VERIFY_NEAR(run.value("position"), 1401.0, 1.5);
        run.until([&] { return run.value("speed_limit") > 11.0; });
        VERIFY_NEAR(run.value("position"), 1706.5, 1.5);
    }

    void postsStandAtWholeKilometres()
    {
        QCOMPARE(standing(World(registry(), straightLine("start_km = 11.6\n")), 3.0),
                 (QList{400, 1400, 2400, 3400, 4400}));
        QCOMPARE(standing(World(registry(), straightLine()), 3.0), QList<int>());
    }

    void anOverheadLineStandsOverTheTrack()
    {
        QVERIFY(drawn(World(registry(), straightLine()), "line", {2500, 0, 3}).first < 3.0);
        QVERIFY(drawn(World(registry(), straightLine("overhead_line = true\n")), "line", {2500, 0, 3}).first > 6.8);
    }

    void aCurveIsCantedForItsSpeedUpToTheMost()
    {
        const auto cant = [](const QByteArray& more) {
            const RailRun run(*parse(
                "[track.line]\npoints = [{ id = 'a', handles = 'free', out_x = 552.3 }, { id = 'b', x = 1000, y = -1000, handles = 'free', in_y = 552.3 }]\n"
                + more + "[train.t]\ntrack = 'line'\nat = 200\n"));
            return run.traffic().network.tracks().front()->cant(785.0);
        };
        VERIFY_NEAR(cant(""), 0.6 * 1.505 * std::pow(80.0 / 3.6, 2.0) / 1000.0 / 9.80665, 0.001);
        VERIFY_NEAR(cant("cant_mm = 20\n"), 0.02, 1e-9);
    }

    void aLongLineIsDrawnInDetailOnlyNearby()
    {
        const World world(registry(),
                          *parse("[track.line]\npoints = [{ id = 'a', x = -100000 }, { id = 'b', x = 100000 }]\n"));
        const std::size_t near = drawn(world, "line", {90'000, 0, 3}).second;
        const std::size_t far = drawn(world, "line", {90'000, 3000, 3}).second;
        QVERIFY(far > 0 && near > 2 * far && near < 100'000);
    }

    void runningPastAPlatformIsAFault()
    {
        const RailRun run("stops = [{ id = 'a', place = 'p' }]\n[platform.p]\ntrack = 'line'\nat = 800\n");
        VERIFY_NEAR(drawn(run.world, "p", {800, 0, 3}).first, 5.05, 0.01);
        run.set(1, 0.15, 0);
        run.until([&] { return run.value("position") > 1000.0; });
        QCOMPARE(run.faults(), QStringList{"missed-stop"});
    }

    void aGradientThatIsTooSteepIsReported()
    {
        const World world(
            registry(),
            *parse("[track.line]\npoints = [{ id = 'a', height = 0 }, { id = 'b', x = 600, height = 36 }]\n"));
        VERIFY_CONTAINS(messagesOf(world.problems()), "more than its steepest gradient");
    }
};

WAYWRIGHT_TEST(LinesideTest)

} // namespace ww::test

#include "LinesideTest.moc"
