#include "plugins/Circuits.h"
#include "support/Tests.h"
#include "world/runs/Summary.h"

namespace ww::test {

class ContestTest : public QObject
{
    Q_OBJECT

    struct Held {
        explicit Held(const Document& document)
            : world(registry(), document)
            , simulation(world.simulate(0, document.find("x") ? "x" : ""))
        {}
        explicit Held(const QByteArray& race, const QByteArray& each = {})
            : Held(oval("[exercise.x]\n[race.r]\ncircuit = 'c'\n" + race, each))
        {}

        Held& until(const std::function<bool()>& isSo)
        {
            while (!isSo() && !simulation->isOver() && simulation->board().tick() < toTicks(400.0))
                simulation->step();
            return *this;
        }
        Held& toEnd()
        {
            return until([] { return false; });
        }
        Held& by(const QList<std::pair<QString, double>>& controls)
        {
            simulation->setDriver(0, std::nullopt);
            for (const auto& [control, value] : controls)
                simulation->setControl(0, control, value);
            return *this;
        }
        [[nodiscard]] const race::Contest& contest() const { return simulation->system<race::RaceSystem>()->contest(); }
        [[nodiscard]] const race::Racer& own() const { return contest().racers.front(); }
        [[nodiscard]] QString told() const
        {
            QStringList texts;
            for (const Event& event : simulation->board().events())
                texts << event.text;
            return texts.join('\n');
        }
        [[nodiscard]] QVariant shown(const QString& key) const
        {
            return simulation->readings(0)["players"].toList().first().toMap()[key];
        }

        World world;
        std::unique_ptr<Simulation> simulation;
    };

private Q_SLOTS:
    void aRaceIsCountedDownTimedAndRanked()
    {
        Held race("laps = 2\nfield = 6\n");
        const Vec3 grid = race.own().craft.position;
        QCOMPARE(race.shown("place"), 6);
        QStringList banners;
        race.until([&] {
            banners << race.simulation->viewpoint(0).banners;
            return race.told().contains("Go!");
        });
        banners.removeDuplicates();
        QCOMPARE(banners, QStringList({"3", "2", "1", "Go!"}));
        QCOMPARE(race.simulation->board().tick(), toTicks(3.0) + 1);
        VERIFY_NEAR(glm::distance(race.own().craft.position, grid), 0.0, 0.1);
        race.until([&] { return race.own().split != 0.0; });
        QCOMPARE(race.shown("lap"), 2);
        // The first lap began from a standstill.
        QVERIFY(race.own().split < -1.0);
        const double first = race.own().lastLap;
        QCOMPARE(race.shown("time"), race::raceTime(race.contest().seconds() - first));
        race.toEnd();
        VERIFY_NEAR(first + race.own().lastLap, race.own().finish, 1e-9);
        VERIFY_NEAR(race.contest().course().length / race.own().bestLap, 310.0, 40.0);
        const RunSummary summary = RunSummary::of(*race.simulation);
        QCOMPARE(summary.grade(), Grade::Passed);
        VERIFY_CONTAINS(summary.text(), QString("You: place %1 of 6, %2")
                                            .arg(1
                                                 + std::ranges::count_if(race.contest().racers,
                                                                         [&](const race::Racer& each) {
                                                                             return each.finish > 0.0
                                                                                    && each.finish < race.own().finish;
                                                                         }))
                                            .arg(race::raceTime(race.own().finish)));
        QCOMPARE(summary.results.size(), 2);
        QCOMPARE(summary.results[0].rows,
                 QList<QStringList>({{"1", race::raceTime(first), '+' + race::raceTime(first - race.own().lastLap)},
                                     {"2", race::raceTime(race.own().lastLap), "Best lap"}}));
        QCOMPARE(summary.results[1].rows.size(), 6);
        QCOMPARE(summary.results[1].rows[race.own().place - 1].mid(1, 2),
                 QStringList({"You", race::raceTime(race.own().finish)}));
    }

    void aPlaceOrATimeCanBeAskedFor()
    {
        const auto verdictOf = [](const QByteArray& terms) {
            return *RunSummary::of(*Held("laps = 1\n" + terms).toEnd().simulation).verdict;
        };
        VERIFY_CONTAINS(verdictOf("field = 30\nskill = 'expert'\npass_place = 1\n").reason, "Place 1 was needed");
        QCOMPARE(verdictOf("field = 4\nskill = 'novice'\npass_place = 1\n").grade, Grade::Passed);
        VERIFY_CONTAINS(verdictOf("pass_time = 20\n").reason, "A time of 0:20.00 was needed");
        QCOMPARE(verdictOf("pass_time = 90\n").grade, Grade::Passed);
    }

    void betterPilotsAreFaster()
    {
        const auto lapOf = [](const QByteArray& skill) {
            Held race("laps = 3\nfield = 2\nskill = '" + skill + "'\n");
            return race.by({})
                .until([&] { return race.contest().racers[1].lastLap > 0.0; })
                .contest()
                .racers[1]
                .lastLap;
        };
        QVERIFY(lapOf("expert") < lapOf("fair") - 0.5);
        QVERIFY(lapOf("fair") < lapOf("novice") - 0.5);
    }

    void theWrongWayIsWarnedOfAndGainsNothing()
    {
        Held race("field = 1\n");
        race.by({{"steer", 1.0}}).until([&] { return race.own().craft.forward.x < -0.98; });
        race.by({{"steer", 0.0}, {"throttle", 1.0}}).until([&] { return race.own().distance > 600.0; });
        QCOMPARE(race.shown("warning"), "Wrong way");
        QCOMPARE(race.simulation->viewpoint(0).banners, QStringList{"Wrong way"});
        VERIFY_CONTAINS(race.told(), "Wrong way!");
        QCOMPARE(race.own().progress.passed, 0);
    }

    void aMissedCheckpointIsWarnedOfAndCanBeMadeGood()
    {
        Held race(
            "field = 1\nlaps = 1\n[jump.j]\ncircuit = 'c'\nat = 1500\nramp_deg = 20\nlength = 20\n[checkpoint.k]\ncircuit = 'c'\nat = 1700\n");
        race.until([&] { return race.own().craft.isFlying(); }).by({{"pitch", 1.0}});
        race.until([&] { return race.own().craft.spot.along > 1700.0; }).by({{"pitch", -1.0}});
        race.until([&] { return race.shown("warning") == "Missed checkpoint"; });
        QCOMPARE(race.shown("warning"), "Missed checkpoint");
        QCOMPARE(race.own().progress.passed, 1);
        race.until([&] { return race.own().waits > 0.0; });
        VERIFY_NEAR(race.own().craft.spot.along, 1690.0, 6.0);
        race.simulation->setDriver(0, DriverStyle::Careful);
        QCOMPARE(RunSummary::of(*race.toEnd().simulation).grade(), Grade::Passed);
        VERIFY_CONTAINS(race.told(), "A checkpoint was missed");
    }

    void aLostCraftReturnsToTheTrack()
    {
        Held race("field = 1\n[jump.j]\ncircuit = 'c'\nat = 100\nlength = 300\n", "edges = 'open'");
        race.by({{"throttle", 1.0}}).until([&] { return race.told().contains("Lost"); });
        VERIFY_NEAR(race.own().craft.spot.along, 410.0, 15.0);
        race.by({{"steer", 0.5}}).until([&] { return race.told().count("Lost") == 2; });
        QVERIFY(!race.own().craft.isFlying());
        VERIFY_NEAR(race.own().craft.position.z, 101.2, 0.01);

        Held wreck("field = 1\n");
        wreck.by({{"throttle", 1.0}, {"boost", 1.0}}).until([&] {
            return wreck.own().craft.spot.along > 2500.0 && wreck.own().progress.passed > 0;
        });
        wreck.by({{"steer", 0.4}}).until([&] { return wreck.told().contains("Out of energy"); });
        QCOMPARE(wreck.own().craft.energy, 0.35);
    }

    void theGhostRepeatsTheBestLap()
    {
        Held trial("mode = 'time-trial'\n");
        QCOMPARE(trial.contest().racers.size(), 2U);
        const Vec3 then = trial.until([&] { return trial.contest().seconds() >= 20.0; }).own().craft.position;
        QVERIFY(!trial.contest().ghostAt(0.0));
        trial.until(
            [&] { return trial.own().lastLap > 0.0 && trial.contest().seconds() >= trial.own().lastLap + 20.0; });
        VERIFY_NEAR(glm::distance(trial.contest().ghostAt(tickSeconds)->position, then), 0.0, 25.0);
        QCOMPARE(trial.shown("place"), 1);
    }

    void practiceNeverEndsAndACupAddsUpItsRounds()
    {
        Held practice("mode = 'practice'\n");
        QVERIFY(!practice.until([&] { return practice.shown("lap") == 5; }).simulation->isOver());

        Held cup(
            "mode = 'cup'\nlaps = 1\nfield = 3\nskill = 'novice'\nthen = [{id = 'a', circuit = 'd'}]\n"
            "[circuit.d]\nname = 'Ring'\npoints = [{id = 'a', y = -500, height = 90}, {id = 'b', x = 700, y = -1200}, {id = 'c', y = -1900}, {id = 'd', x = -700, y = -1200}]\n");
        QVERIFY(cup.until([&] { return cup.contest().round == 1; }).own().craft.position.y < -400.0);
        VERIFY_CONTAINS(cup.toEnd().told(), "Place 1 in the cup, with 6 points");
    }

    void eachOfFourPlayersHasTheirOwnControlsAndView()
    {
        Held race("players = 4\nfield = 4\n");
        race.by({{"throttle", 1.0}, {"throttle2", 0.3}, {"boost3", 1.0}}).until([&] {
            return race.contest().seconds() > 1.0;
        });
        const auto speedOf = [&](int player) { return race.contest().racers[player].craft.speed(); };
        QVERIFY(speedOf(0) > 50.0 && speedOf(1) < 25.0 && speedOf(2) < 1.0);
        QVERIFY(speedOf(3) > 40.0);
        const Viewpoint viewpoint = race.simulation->viewpoint(0);
        QCOMPARE(viewpoint.partners.size(), 3U);
        VERIFY_NEAR(glm::distance(viewpoint.partners[1].position, race.contest().racers[2].craft.position), 11.0, 1.0);
    }

    void theCameraSurvivesTheExampleAndItsStateRestores()
    {
        Held race(example("sky-circuit"));
        Viewpoint last = race.simulation->viewpoint(0);
        double lowest = 1.0;
        while (race.own().lastLap == 0.0) {
            race.simulation->step();
            const Viewpoint now = race.simulation->viewpoint(0, tickSeconds);
            QVERIFY(glm::dot(now.eye.up(), last.eye.up()) > 0.99);
            QVERIFY(
                !race.contest().course().pierce(now.eye.position, race.own().craft.pose().toWorld({0.0, 0.0, 1.0})));
            lowest = std::min(lowest, (last = now).eye.up().z);
        }
        QVERIFY(lowest < -0.95);
        const std::unique_ptr<Simulation> again = race.world.simulate();
        again->restore(race.simulation->save());
        for (Simulation* each : {again.get(), race.simulation.get()})
            runFor(*each, 60.0);
        QCOMPARE(again->stateHash(), race.simulation->stateHash());
    }
};

WAYWRIGHT_TEST(ContestTest)

} // namespace ww::test

#include "ContestTest.moc"
