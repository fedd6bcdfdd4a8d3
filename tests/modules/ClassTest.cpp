#include "support/Classes.h"
#include "support/Fixtures.h"
#include "support/Tests.h"
#include "world/runs/Replay.h"

namespace ww::test {

using namespace classroom;

/// A class over real sockets: what its students and its instructor can do.
class ClassTest : public QObject
{
    Q_OBJECT

    using Type = Request::Type;
    static constexpr auto hours = "fishing_hours_4frr";

    /// A player's part in a class, without its window.
    struct Desk {
        Desk(const Link& link, const QString& name) : attendance(registry(), link, name)
        {
            connect(&attendance, &Attendance::placed, [this] { run = attendance.takeRun(); });
            clock.callOnTimeout([this] { run ? run->step() : void(); });
            clock.start(20);
            WAIT_UNTIL(run);
        }

        Attendance attendance;
        std::unique_ptr<JoinedRun> run;
        QTimer clock;
    };

    static double valueIn(const Simulation& simulation, const QString& id, const QString& name)
    {
        return simulation.board()[simulation.board().find(id, name).value_or(Blackboard::Slot())];
    }

    static quint32 serialOf(const Pupil& pupil, const QString& object)
    {
        return std::ranges::find(pupil.things, object, [](const auto& entry) { return entry.second.object; })
            ->second.serial;
    }

    static Vec3 placeOf(const Pupil& pupil, quint32 serial)
    {
        return std::ranges::find(pupil.things, serial, [](const auto& entry) { return entry.second.serial; })
            ->second.position();
    }

    static int causeCalled(const Pupil& instructor, const QString& words)
    {
        const QStringList causes = instructor.offers["causes"].toVariant().toStringList();
        return int(causes.indexOf(causes.filter(QRegularExpression(words)).value(0, "none")));
    }

    static void verifyReplays(const QString& folder, int count)
    {
        const QFileInfoList files = QDir(folder).entryInfoList({"*.wayrec"});
        QCOMPARE(files.size(), count);
        for (const QFileInfo& file : files) {
            const Result<std::unique_ptr<Replay>> replay = Replay::open(registry(), file.filePath());
            VERIFY_OK(replay);
            QVERIFY((*replay)->recording().end > 0 && (*replay)->isFaithful());
        }
    }

private Q_SLOTS:
    void everyClientAgreesWithTheServerAfterJoinsDropsAndDelay()
    {
        HostedClass hosted(example("fishery"));
        SlowLine slow(hosted.link(), 100);
        const Desk manager(slow.link(), "Manager");
        Pupil near(hosted.link(), "Near");
        Pupil far(slow.link(), "Far");
        near.settle();
        far.settle();
        far.act({.type = Type::Steer, .at = {1.0, 0.2, 0.0}});
        manager.run->work(hours, 9.0);
        WAIT_UNTIL(near.state.value("levels")["1"] == 9.0);
        const quint32 boat = hosted.member("Far").helm;

        slow.setDown(true);
        WAIT_UNTIL(!hosted.member("Far").peer && !far.client.isJoined());
        near.act({.type = Type::Steer, .at = {0.0, -1.0, 0.0}});
        const Pupil late(hosted.link(), "Late");
        late.settle();
        slow.setDown(false);
        WAIT_UNTIL(far.places == 2 && hosted.member("Manager").peer && far.state.contains("frame"));
        QCOMPARE(hosted.member("Far").helm, boat);
        far.act({.type = Type::Steer, .at = {-1.0, 0.0, 0.0}});
        WAIT_UNTIL(manager.run->confirmed().board().tick() > far.state.value("tick").toInteger() - 50);
        manager.run->work(hours, 5.0);
        WAIT_UNTIL(late.state.value("levels")["1"] == 5.0);

        hosted.order("pause", 1.0);
        const Tick now = hosted.simulation().board().tick();
        for (const Pupil* pupil : QList<const Pupil*>{&near, &far, &late}) {
            WAIT_UNTIL(pupil->state.value("pace") == 0);
            QCOMPARE(pupil->state.value("tick").toInteger(), now);
            WAIT_UNTIL(pupil->things == hosted.room().worldOf(1)->things.things());
            VERIFY_NEAR(pupil->state.value("levels")["2"].toDouble(), hosted.value("fish_sz27", "value"), 0.001);
            QVERIFY(
                glm::distance(
                    placeOf(*pupil, boat),
                    hosted.simulation().system<Playground>()->agent(boat).value_or(Playground::Agent()).pose.position)
                < 0.01);
        }
        WAIT_UNTIL(manager.run->tick() == now && manager.run->confirmed().board().tick() == now);
        QCOMPARE(manager.run->simulation().stateHash(), hosted.simulation().stateHash());
        QCOMPARE(manager.run->resyncs(), 0);
        hosted.server.reset();
        verifyReplays(hosted.hosting.folder, 1);
    }

    void aDeskShowsItsOwnCommandsAtOnceAndEndsWhereTheServerDoes()
    {
        const HostedClass hosted(example("town-drive"));
        const SlowLine slow(hosted.link(), 100);
        const Desk desk(slow.link(), "Ada");
        const QString car = hosted.simulation().student();
        WAIT_UNTIL(desk.run->confirmed().board().tick() > 0);
        desk.run->work("gear", 1.0);
        desk.run->work("throttle", 0.5);
        desk.run->step();
        QCOMPARE(valueIn(desk.run->simulation(), car, "throttle"), 0.5);
        QCOMPARE(hosted.value(car, "throttle"), 0.0);
        WAIT_UNTIL(valueIn(desk.run->confirmed(), car, "speed") > 2.0);
        QVERIFY(desk.run->tick() > desk.run->confirmed().board().tick() + 4);
        hosted.order("pause", 1.0);
        WAIT_UNTIL(desk.run->simulation().stateHash() == hosted.simulation().stateHash());
        QCOMPARE(desk.run->resyncs(), 0);
    }

    void rolesAreHandedOutInOrderAndEnforced()
    {
        const HostedClass hosted(example("fishery"));
        std::list<Pupil> pupils;
        for (int number = 0; number < 10; ++number)
            pupils.emplace_back(hosted.link(), QString::number(number)).settle();
        QStringList roles;
        QSet<quint32> boats;
        for (const Pupil& pupil : pupils) {
            roles << pupil.place["role"].toString().left(1);
            boats << quint32(pupil.place["helm"]["serial"].toInt());
        }
        QCOMPARE(roles.join(QString()), "MSSSSSSSSW");
        QCOMPARE(boats.size(), 9);

        Pupil& skipper = *std::next(pupils.begin());
        for (const Request& request : {Request{.type = Type::Use, .name = hours, .value = 3.0},
                                       {.type = Type::Control, .name = hours, .value = 3.0},
                                       {.type = Type::Grab, .serial = hosted.member("2").helm},
                                       {.type = Type::Order, .name = "pause", .value = 1.0},
                                       {.type = Type::Again}})
            skipper.act(request);
        pupils.back().act({.type = Type::Steer, .at = {1.0, 0.0, 0.0}});
        QCOMPARE(skipper.denials.size() + pupils.back().denials.size(), 6);
        QCOMPARE(hosted.value(hours, "value"), 24.0);
        QVERIFY(!hosted.room().lesson().isPaused);

        hosted.order("role", 0.0, "1", "manager_r4m8");
        WAIT_UNTIL(skipper.place["role"] == "Manager" && skipper.state.contains("frame"));
        skipper.act({.type = Type::Use, .name = hours, .value = -3.0});
        QCOMPARE(skipper.state.value("levels")["1"], 0.0);
    }

    void theAutomaticDriverHasTheSeatOfOneWhoDropsOut()
    {
        const HostedClass hosted(firstDrive());
        auto driver = std::make_unique<Pupil>(hosted.link(), "Ada");
        driver->settle();
        const QString train = hosted.simulation().student();
        QVERIFY(!hosted.simulation().hasDriver(0));
        driver->act({.type = Type::Control, .name = "fault", .value = 1.0});
        QCOMPARE(driver->denials.size(), 1);

        driver.reset();
        hosted.order("pace", 16.0);
        WAIT_UNTIL(hosted.value(train, "speed") > 3.0);
        hosted.order("pace", 1.0);
        const Pupil other(hosted.link(), "Bo");
        other.settle();
        QVERIFY(!other.place.contains("seat"));
        Pupil back(hosted.link(), " ada ");
        back.settle();
        QCOMPARE(back.place.value("seat")["object"], train);
        back.act({.type = Type::Control, .name = "brake", .value = 4.0});
        QCOMPARE(back.state.value("values")["brake"], 4.0);
    }

    void eachRacerHasACraftAndTheRunReplays()
    {
        HostedClass hosted(example("sky-circuit"));
        Pupil first(hosted.link(), "Ada");
        first.settle();
        Pupil second(hosted.link(), "Bo");
        second.settle();
        const Desk third(hosted.link(), "Cy");
        QCOMPARE(third.run->seat(), 2);
        second.act({.type = Type::Control, .name = "throttle", .value = 1.0});
        WAIT_UNTIL(second.state.value("values")["speed"].toDouble() > 50.0);
        QVERIFY(first.state.value("values")["speed"].toDouble() < 20.0);
        QVERIFY(hosted.simulation().readings(2)["speed"].toDouble() < 20.0);
        QVERIFY(hosted.simulation().readings(3)["speed"].toDouble() > 20.0);
        hosted.order("pause", 1.0);
        WAIT_UNTIL(third.run->simulation().stateHash() == hosted.simulation().stateHash());
        hosted.server.reset();
        verifyReplays(hosted.hosting.folder, 1);
    }

    void aVehicleWaitsUntilSomebodyIsReadyAndTheNextIsToldWhyTheyWatch()
    {
        const HostedClass hosted(example("first-drive"));
        Pupil first(hosted.link(), "Ada");
        first.settle();
        const Pupil second(hosted.link(), "Bo");
        WAIT_UNTIL(second.state.value("frame").toInt() > 3);
        QCOMPARE(second.state.value("tick"), 0);
        QVERIFY(second.place["left_over"].toBool() && !first.place["left_over"].toBool());
        first.client.send({Type::Ready});
        WAIT_UNTIL(second.state.value("tick").toInt() > 0);
    }

    void oneCarriesAnAgentThatNobodyElseCanTake()
    {
        const HostedClass hosted(example("pond"));
        Pupil ada(hosted.link(), "Ada");
        Pupil bo(hosted.link(), "Bo");
        ada.settle();
        bo.settle();
        const quint32 frog = serialOf(ada, "frog_1_xmqk");
        const Vec3 aloft = placeOf(ada, frog) + Vec3(3.0, 4.0, 5.0);
        ada.act({.type = Type::Grab, .serial = frog});
        bo.act({.type = Type::Grab, .serial = frog});
        QCOMPARE(bo.denials.size(), 1);
        ada.act({.type = Type::Move, .at = aloft});
        WAIT_UNTIL(glm::distance(placeOf(bo, frog), aloft) < 0.02);
        const Tick since = hosted.simulation().board().tick();
        WAIT_UNTIL(bo.state.value("tick").toInteger() > since + 30);
        QVERIFY(glm::distance(placeOf(bo, frog), aloft) < 0.02);
        ada.act({.type = Type::Drop, .at = aloft});
        WAIT_UNTIL(placeOf(bo, frog).z < aloft.z - 3.0);

        const double before = hosted.value("butterfly_4nkc", "count");
        bo.act({.type = Type::Use, .name = "release_butterflies_thnh", .at = {20.0, 15.0, 0.0}});
        QVERIFY(hosted.value("butterfly_4nkc", "count") > before + 4.0);
    }

    void agentsKeepToARealTableAndOutOfFurniture()
    {
        const HostedClass hosted(
            *parse(
                "[terrain_output.out]\n[habitat.h]\nwidth = 60\ndepth = 60\n[model_clock.c]\ndt = 0.1\n[agent_kind.ant]\nspeed = 15\n"
                "count = '200'\nrules = [{ id = 'r', when = 'step', do = 'wander' }]\n"),
            {.pace = 16});
        Pupil pupil(hosted.link(), "Ada");
        pupil.settle();
        const auto square = [](double x, double z) {
            return std::vector<Vec3>{{x - 10, -10, z}, {x + 10, -10, z}, {x + 10, 10, z}, {x - 10, 10, z}};
        };
        pupil.act({.type = Type::Room, .outlines = {{true, square(-15.0, 2.0)}, {false, square(15.0, 0.0)}}});
        const Playground& ants = *hosted.simulation().system<Playground>();
        const auto within = [&ants](double x) {
            QMap<quint32, double> heights;
            for (const quint32 serial : ants.agentsOf("ant")) {
                if (const Vec3 at = ants.agent(serial).value_or(Playground::Agent()).pose.position;
                    std::abs(at.x - x) < 10.0 && std::abs(at.y) < 10.0)
                    heights[serial] = at.z;
            }
            return heights;
        };
        const Tick start = hosted.simulation().board().tick();
        WAIT_UNTIL(hosted.simulation().board().tick() > start + 10);
        const QList<quint32> onTable = within(-15.0).keys();
        QVERIFY(onTable.size() > 8);
        WAIT_UNTIL(hosted.simulation().board().tick() > start + 1500);
        QCOMPARE(within(-15.0).keys(), onTable);
        VERIFY_NEAR(within(-15.0).first(), 2.03, 0.01);
        QCOMPARE(within(15.0).size(), 0);
    }

    void twelveDesksEachDriveTheSameExercise()
    {
        const Document document = firstDrive();
        const HostedClass hosted(document, {.exercise = exercisesIn(document).first().id(), .groupSize = 1});
        std::list<Pupil> pupils;
        for (int number = 1; number <= 12; ++number) {
            pupils.emplace_back(hosted.link(), QString("Desk %1").arg(number)).settle();
            QVERIFY(pupils.back().place.contains("seat"));
        }
        pupils.back().act({.type = Type::Control, .name = "power", .value = 0.7});
        QCOMPARE(hosted.value(hosted.simulation().student(), "power", 12), 0.7);
        QCOMPARE(hosted.value(hosted.simulation().student(), "power", 11), 0.0);

        QCOMPARE(hosted.simulation(11).board().tick(), 0);
        hosted.order("groups", 5.0);
        QVERIFY(hosted.room().worldOf(3) && !hosted.room().worldOf(4));
        QCOMPARE(hosted.room().worldOf(3)->members().size(), 2);
        QCOMPARE(hosted.member("Desk 12").results.size(), 1);
        hosted.order("group", 1.0, "Desk 12");
        QCOMPARE(hosted.room().worldOf(1)->members().size(), 6);
    }

    void theInstructorSeesAnswersLooksCausesAndRemoves()
    {
        const WorldPtr world =
            lesson("[trigger.ask]\nname = 'Ask'\nexercise = 'x'\ntime = 9999\n"
                   "then = [{ id = 'a', do = 'question', text = 'Which?', answers = \"This\\nThat\", right = 2 }]\n");
        const HostedClass hosted(world->document(), {.exercise = "x", .groupSize = 2});
        std::list<Pupil> pupils;
        for (const char* name : {"Ada", "Bo", "Cy"}) {
            pupils.emplace_back(hosted.link(), name).settle();
            pupils.back().client.send({Type::Ready});
        }
        Pupil& ada = pupils.front();
        Pupil& bo = *std::next(pupils.begin());
        Pupil& cy = pupils.back();
        Pupil instructor(hosted.server->instructorsLink(), {});
        instructor.settle();
        const auto order = [&](const QString& name, const QString& who, double value = 0.0) {
            instructor.client.send({.type = Type::Order, .name = name, .value = value, .who = who});
        };
        order("cause", "Ada", causeCalled(instructor, "Trigger: Ask"));
        WAIT_UNTIL(ada.state.value("question").isObject() && bo.state.value("question").isObject());
        QVERIFY(!cy.state.value("question").isObject());
        ada.act({.type = Type::Answer, .value = 1.0});
        bo.act({.type = Type::Answer, .value = 2.0});
        WAIT_UNTIL(instructor.roster.value("students")[1]["answers"][0]["answer"] == "That");
        QCOMPARE(instructor.roster.value("students")[0]["answers"][0]["answer"], "This");
        VERIFY_CONTAINS(instructor.roster.value("students")[0]["faults"][0].toString(), "wrong answer");

        order("cause", "Cy", causeCalled(instructor, "own Train.*traction"));
        cy.act({.type = Type::Control, .name = "power", .value = 1.0});
        WAIT_UNTIL(hosted.simulation(2).readings(0)["cutout"] == 6 || hosted.value("t", "cutout", 2) == 6.0);
        order("look", "Cy");
        WAIT_UNTIL(instructor.place["name"] == "Cy" && instructor.state.value("values")["power"] == 1.0);
        QVERIFY(!instructor.place["own"].toBool());

        order("remove", "Cy");
        WAIT_UNTIL(cy.refusal == "removed" && instructor.roster.value("recordings").toArray().size() == 1);
        const Pupil again(hosted.link(), "cy");
        again.settle();
        VERIFY_CONTAINS(again.problem.cause, "removed");
        const QString recording = instructor.roster.value("recordings")[0].toString();
        QVERIFY(!hosted.room().order({.type = Type::Order, .name = "delete", .target = Classroom::packageName}));
        hosted.order("delete", 0.0, {}, recording);
        QVERIFY(!QFileInfo::exists(hosted.hosting.folder + '/' + recording));
    }

    void aWorldKeepsNoMoreOfItsPastThanItsChartsNeed()
    {
        const auto savedAfter = [](const QByteArray& formula, const QList<int>& minutes) {
            HostedClass hosted(*parse("[model_clock.c]\ndt = 0.02\n"
                                      "[auxiliary.a]\nname = 'Twice'\nformula = '"
                                      + formula
                                      + "'\n"
                                        "[chart.h]\nlines = [{ id = 'l', of = 'a' }]\n"),
                               {.pace = 16}, false);
            QList<qsizetype> sizes;
            {
                const Pupil pupil(hosted.link(), "Ada");
                WAIT_UNTIL(pupil.client.isJoined());
            }
            for (const int minute : minutes) {
                while (hosted.simulation().board().tick() < toTicks(60.0 * minute))
                    hosted.room().pulse();
                sizes << hosted.simulation().save().size();
            }
            const Chart chart = hosted.room().worldOf(1)->playground()->charts().value(0);
            const std::vector<Vec2> points = chart.lines.value(0).points;
            QTest::qVerify(
                points.size() > 200 && points.back().x >= 60.0 * minutes.last()
                    && std::ranges::all_of(points, [](const Vec2& at) { return std::abs(at.y - 2.0 * at.x) < 2.0; }),
                "the chart is right", "", __FILE__, __LINE__);
            hosted.server.reset();
            verifyReplays(hosted.hosting.folder, 1);
            return sizes;
        };
        const QList<qsizetype> sizes = savedAfter("2 * time", {1, 8});
        QVERIFY(sizes[1] < sizes[0] * 11 / 10);
        const QList<qsizetype> whole = savedAfter("delay(2 * time, 0.1)", {1, 2});
        QVERIFY(whole[1] > whole[0] * 3 / 2);
    }

    void whatIsDoneInAPauseCountsAfterIt()
    {
        const HostedClass hosted(firstDrive(), {.isPaused = true});
        Pupil pupil(hosted.link(), "Ada");
        pupil.settle();
        for (const double power : {0.2, 0.6})
            pupil.client.send({.type = Type::Control, .name = "power", .value = power});
        WAIT_UNTIL(!hosted.member("Ada").postponed.isEmpty() && hosted.member("Ada").postponed.first().value == 0.6);
        QCOMPARE(hosted.simulation().board().tick(), 0);
        hosted.order("pause", 0.0);
        WAIT_UNTIL(pupil.state.value("values")["power"] == 0.6);
    }

    void aClassIsResumedWhereItWas()
    {
        HostedClass hosted(example("fishery"), {.exercise = "keep_the_fish_6xh6"});
        const Link link = hosted.link();
        hosted.hosting.port.reset();
        {
            Pupil manager(hosted.link(), "Åse");
            manager.settle();
            Pupil skipper(hosted.link(), "Bo");
            skipper.settle();
            manager.act({.type = Type::Use, .name = hours, .value = 7.0});
            skipper.act({.type = Type::Steer, .at = {1.0, 0.0, 0.0}});
        }
        hosted.order("pause", 1.0);
        const QString hash = hosted.simulation().stateHash();
        const quint32 boat = hosted.member("Bo").helm;
        hosted.resume();
        QCOMPARE(hosted.simulation().stateHash(), hash);
        QCOMPARE(hosted.link().toString(), link.toString());
        const Pupil back(hosted.link(), "Bo");
        back.settle();
        QCOMPARE(back.place["helm"]["serial"].toInteger(), boat);
        QCOMPARE(back.state.value("levels")["1"], 7.0);
        hosted.order("pace", 16.0);
        hosted.order("pause", 0.0);
        WAIT_UNTIL(back.state.value("result").isObject());
        QCOMPARE(hosted.member("Åse").results.size(), 1);
        verifyReplays(hosted.hosting.folder, 1);

        hosted.server.reset();
        const QString file = hosted.hosting.folder + '/' + Classroom::fileName;
        writeBytes(file, bytesOf(file).replace("\"format\": 1", "\"format\": 99"));
        QVERIFY(Server::resume(registry(), hosted.hosting).problem().isTooNew);
        VERIFY_CONTAINS(bytesOf(file), "99");
    }
};

WAYWRIGHT_TEST(ClassTest)

} // namespace ww::test

#include "ClassTest.moc"
