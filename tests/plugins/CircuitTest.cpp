#include "headless/Properties.h"
#include "path/PathEdits.h"
#include "plugins/Circuits.h"
#include "race/edits/Stunts.h"
#include "support/Tests.h"
#include "terrain/SceneryTypes.h"
#include "world/Imports.h"

namespace ww::test {

class CircuitTest : public QObject
{
    Q_OBJECT

    static const race::CircuitPointType& point() { return race::types().point; }
    static QString problemsOf(const Document& document) { return messagesOf(World(registry(), document).problems()); }

    /// A ring that rises, rolls, curls and narrows at random, with a stunt and a jump.
    static Document anyCircuit(Random& random, bool hasOpenEdges)
    {
        Document document = oval("[jump.j]\ncircuit = 'c'\nat = 700\n");
        const int count = int(random.between(7.0, 13.0));
        Objects points;
        for (int index = 0; index < count; ++index) {
            const auto section = race::Section(random.between(0.0, 5.0));
            points << makePoint(points, turnedClockwise({0.0, random.between(900.0, 1500.0)}, 2.0 * pi * index / count),
                                point())
                          .set(point().height, random.between(400.0, 650.0))
                          .set(point().roll, random.between(-1.0, 1.0) * (index % 2 == 0 ? 180.0 : 20.0))
                          .set(point().section, section)
                          .set(point().width, random.between(section >= race::Section::HalfPipe ? 60.0 : 20.0, 90.0))
                          .set(point().edges,
                               hasOpenEdges ? race::Edges(random.between(0.0, 4.0)) : race::Edges::Walls);
        }
        document.put(document.find("c").set(race::types().circuit.points, points));
        race::addStunt(document, "c", random.between(2000.0, 5000.0), race::Stunt(random.between(0.0, 4.0)));
        return document;
    }

    static race::Controls anyControls(Random& random)
    {
        return {1.0, random.between(-1.3, 1.3), random.between(-1.0, 1.0), double(random.between(0.0, 1.0) < 0.3),
                double(random.between(0.0, 1.0) < 0.3)};
    }

    static double worstTwistOf(const race::Course& course)
    {
        double worst = 0.0;
        for (std::size_t index = 0; index < course.ribs.size(); ++index) {
            const Pose& here = course.ribs[index].pose;
            const Pose& next = course.ribs[course.after(index)].pose;
            if (!course.slices[index].isGap)
                worst = std::max(
                    worst, std::abs(race::angleAbout(
                               next.forward(), race::carried(here.up(), here.forward(), next.forward()), next.up())));
        }
        return glm::degrees(worst);
    }

private Q_SLOTS:
    void stuntsNeedNoMendingAndHaveNoSuddenTwist()
    {
        for (const race::Stunt stunt :
             {race::Stunt::Loop, race::Stunt::Corkscrew, race::Stunt::Tube, race::Stunt::Cylinder}) {
            Document document = oval("[boost_pad.b]\ncircuit = 'c'\nat = {point = 'p0', offset = 2900}\n");
            race::addStunt(document, "c", 1500.0, stunt);
            QCOMPARE(problemsOf(document), "");
            const race::CoursePtr course = Flight(document).course;
            QVERIFY(worstTwistOf(*course) < 2.5);
            QVERIFY(std::ranges::any_of(course->slices, [](const auto& slice) { return slice.normals[0].z < -0.99; }));
            VERIFY_NEAR(course->ribAt(-300.0).pose.up().z, 1.0, 1e-4);
            VERIFY_NEAR(course->ribAt(course->patches.front().from).pose.position.x, 2900.0, 6.0);
        }
    }

    void anyCircuitClosesSmoothly()
    {
        VERIFY_PROPERTY(
            [] {
                Random random(*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
                const race::CoursePtr course = Flight(anyCircuit(random, false)).course;
                RC_ASSERT(worstTwistOf(*course) < 12.0);
                const race::Course::Slice& last = course->slices.back();
                for (std::size_t line = 0; line <= race::Course::strips; ++line)
                    RC_ASSERT(glm::dot(last.normals[line], course->slices.front().normals[line]) > 0.99);
            },
            25);
    }

    void sectionsBlendAndBankingLeansIntoTheBend()
    {
        const race::CoursePtr course =
            Flight(withPoint(
                       withPoint(oval(), 1, [](Object& each) { each.set(point().section, race::Section::HalfPipe); }),
                       5, [](Object& each) { each.set(point().section, race::Section::Banked); }))
                .course;
        VERIFY_NEAR(course->ribAt(500.0).curl, pi / 2.0, 0.05);
        VERIFY_NEAR(course->footing({1000.0, 1.0}).point.z, 100.0 + 44.0 / pi, 0.05);
        VERIFY_NEAR(course->footing({1000.0, 1.0}).normal.y, 1.0, 0.01);
        QVERIFY(course->ribAt(Curve(course->circuit).knots()[5].distance).pose.up().x < -0.4);
    }

    void nothingPassesThroughTheRoadOrAWallAt2000KmPerHour()
    {
        VERIFY_PROPERTY(
            [] {
                Random random(*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
                const bool hasOpenEdges = random.between(0.0, 1.0) < 0.5;
                Flight flight(anyCircuit(random, hasOpenEdges));
                const race::Course& course = *flight.course;
                flight.spec.topSpeed = 2000.0 / 3.6;
                for (int run = 0; run < 12; ++run) {
                    flight.incidents = {};
                    flight.craft = race::placedAt(
                        course, {run == 0 ? 500.0 : random.between(1000.0, course.length), random.between(0.3, 0.7)},
                        flight.spec, flight.spec.topSpeed);
                    race::Controls held;
                    for (int tick = 0; tick < 200 && !flight.incidents.isLost; ++tick) {
                        held = tick % 15 == 0 ? anyControls(random) : held;
                        flight.craft.energy = 1.0;
                        flight.craft.velocity *= flight.spec.topSpeed / std::max(flight.craft.speed(), 1.0);
                        const race::Craft before = flight.craft;
                        const race::Craft& now = flight.fly(tickSeconds, held).craft;
                        RC_ASSERT(std::isfinite(glm::length(now.position + now.velocity + now.forward)));
                        if (before.isFlying() && now.isFlying())
                            RC_ASSERT(!course.pierce(before.position, now.position));
                        if (now.isFlying() && !before.isFlying() && !hasOpenEdges)
                            RC_ASSERT(course.sliceAt(now.leftAt + 2.0 * course.spacing).isGap
                                      || course.sliceAt(now.leftAt - 2.0 * course.spacing).isGap);
                        if (now.isFlying())
                            continue;
                        // Found anew from the triangles, and not from the craft's own idea of where it is.
                        const auto under =
                            course.pierce(now.position, now.position - now.normal * 2.0 * flight.spec.hover);
                        RC_ASSERT(under && under->isFromAbove && !under->isWall);
                    }
                }
            },
            25);
    }

    void noReversingOrShortcutGainsALap()
    {
        VERIFY_PROPERTY(
            [] {
                Random random(*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
                Document document = anyCircuit(random, true);
                // Checkpoints that are all close to the line are the easiest to cheat.
                if (random.between(0.0, 1.0) < 0.5)
                    race::placeCheckpoints(document, "c", {random.between(1.0, 60.0), random.between(1000.0, 1100.0)});
                const race::CoursePtr course = Flight(document).course;
                race::Craft craft{.spot = {course->wrapped(-20.0)}};
                race::Headway headway = race::Headway::onGrid(*course, craft.spot.along);
                double along = -20.0;
                std::vector<bool> isDriven(std::size_t(30.0 * course->length));
                for (int leg = 0; leg < 60; ++leg) {
                    const bool isShortcut = random.between(0.0, 1.0) < 0.15;
                    const double stride =
                        isShortcut ? random.between(100.0, 0.45 * course->length) : random.between(-9.0, 11.0);
                    for (int tick = isShortcut ? 1 : int(random.between(1.0, 250.0)); tick > 0; --tick) {
                        const race::Craft before = craft;
                        for (int metre = std::max(int(along), 0); !isShortcut && metre <= along + stride; ++metre)
                            isDriven.at(metre) = true;
                        craft.spot.along = course->wrapped(along += stride);
                        headway.follow(*course, before, craft);
                    }
                    RC_ASSERT(double(headway.laps(*course)) * course->length <= std::max(along, 0.0));
                    for (qint64 gate = 0; gate < headway.passed; ++gate)
                        RC_ASSERT(bool(isDriven.at(std::size_t(race::Headway::coveredAt(*course, gate)))));
                }
            },
            40);
    }

    void computerPilotsGetRoundAnyCircuit()
    {
        VERIFY_PROPERTY(
            [] {
                Random random(*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
                Document document = anyCircuit(random, random.between(0.0, 1.0) < 0.5);
                const race::RaceType& type = race::types().race;
                document.put(Object(type, "r").set(type.circuit, "c").set(type.laps, 1).set(type.field, 5));
                const std::unique_ptr<Simulation> simulation = World(registry(), document).simulate();
                while (!simulation->isOver() && simulation->board().tick() < toTicks(200.0))
                    simulation->step();
                RC_ASSERT(simulation->board().outcome() == Outcome::Ended);
            },
            20);
    }

    void faultsOfACircuitAreFound()
    {
        const auto moved = [](const Document& document, int index, const Vec3& to) {
            return withPoint(document, index, [&](Object& each) {
                each.set(point().x, to.x).set(point().y, to.y).set(point().height, to.z);
            });
        };
        QCOMPARE(problemsOf(oval("[jump.j]\ncircuit = 'c'\nat = 500\n")), "");
        VERIFY_CONTAINS(problemsOf(moved(oval(), 8, {1500, -300, 100})), "“Oval” cuts through itself");
        QCOMPARE(problemsOf(moved(oval(), 8, {1500, -300, 140})), "");
        VERIFY_CONTAINS(problemsOf(moved(oval(), 2, {2000, 0, -5})), "cuts into the ground");
        VERIFY_CONTAINS(problemsOf(moved(moved(oval(), 1, {2000, 5, 100}), 2, {1980, -5, 100})), "folds");
        VERIFY_CONTAINS(problemsOf(oval("[jump.j]\ncircuit = 'c'\nat = 500\nlength = 600\n")),
                        "“Midge” cannot clear the gap");
        VERIFY_CONTAINS(
            problemsOf(
                oval("[jump.j]\ncircuit = 'c'\nat = 500\nramp_deg = 20\n[checkpoint.k]\ncircuit = 'c'\nat = 800\n")),
            "can bypass the checkpoint 800");
        VERIFY_CONTAINS(
            problemsOf(oval("[jump.j]\ncircuit = 'c'\nat = 500\n[starting_grid.g]\ncircuit = 'c'\nat = 650\n")),
            "no road under it");
        VERIFY_CONTAINS(problemsOf(*parse("[circuit.c]\npoints = [{id = 'a'}, {id = 'b', x = 20}]\n")),
                        "has to be from 300");
        VERIFY_CONTAINS(problemsOf(*parse("[circuit.c]\npoints = [{id = 'a'}, {id = 'b', x = 9e5}]\n")),
                        "has to be from 300");
    }

    void anImportedMeshIsRacedOn()
    {
        // A ring that is 30 m wide, higher at its outer edge, and wavy.
        constexpr int corners = 200;
        const auto heightAt = [](double radius, double angle) {
            return 20.0 + (radius - 585.0) / 5.0 + 4.0 * std::sin(6.0 * angle);
        };
        QByteArray mesh;
        for (int corner = 0; corner < corners; ++corner) {
            const double angle = 2.0 * pi * corner / corners;
            for (const double radius : {585.0, 615.0})
                mesh += QString("v %1 %2 %3\n")
                            .arg(radius * std::cos(angle))
                            .arg(heightAt(radius, angle))
                            .arg(-radius * std::sin(angle))
                            .toUtf8();
        }
        for (int corner = 0; corner < corners; ++corner)
            mesh += QString("f %1 %2 %3 %4\n")
                        .arg(2 * corner + 1)
                        .arg(2 * corner + 2)
                        .arg((2 * corner + 3) % (2 * corners) + 1)
                        .arg((2 * corner + 2) % (2 * corners) + 1)
                        .toUtf8();
        const QTemporaryDir home;
        writeBytes(home.filePath("ring.obj"), mesh);
        Document document =
            importFiles(registry(), oval("[race.r]\ncircuit = 'c'\nlaps = 1\nfield = 3\n"), {home.filePath("ring.obj")})
                ->document;
        document.put(
            document.ofType(modelType()).first().set(modelType().keepsOrigin, true).set(modelType().height, {}));
        Objects points;
        for (int index = 0; index < 8; ++index)
            points << makePoint(points, turnedClockwise({0.0, 604.0}, -pi * index / 4.0), point())
                          .set(point().height, 26.0)
                          .set(point().width, 60.0);
        const race::CircuitType& type = race::types().circuit;
        document.put(document.find("c")
                         .set(type.points, points)
                         .set(type.road, document.ofType(sceneryTypes().prop).first().id()));
        const World world(registry(), document);
        QCOMPARE(messagesOf(world.problems()), "");
        const std::unique_ptr<Simulation> simulation = world.simulate();
        const race::Craft& craft = simulation->system<race::RaceSystem>()->contest().racers.front().craft;
        while (!simulation->isOver() && simulation->board().tick() < toTicks(60.0)) {
            simulation->step();
            const double radius = glm::length(Vec2(craft.position));
            VERIFY_NEAR(radius, 600.0, 15.0);
            VERIFY_NEAR(craft.position.z, 1.0 + heightAt(radius, std::atan2(craft.position.y, craft.position.x)) + 1.2,
                        0.2);
        }
        QCOMPARE(simulation->board().outcome(), Outcome::Ended);
    }
};

WAYWRIGHT_TEST(CircuitTest)

} // namespace ww::test

#include "CircuitTest.moc"
