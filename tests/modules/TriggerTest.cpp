#include "modules/Attempt.h"
#include "sim/exercise/Wording.h"
#include "support/Tests.h"

namespace ww::test {

class TriggerTest : public QObject
{
    Q_OBJECT

    const QByteArray m_signal = "[signal.s]\nname = 'Entry'\ntrack = 'line'\nat = 3000\n";
    const QByteArray m_other = "[train.o]\ntrack = 'line'\nat = 4000\ndepart = 9000\n";

private Q_SLOTS:
    void eachMomentComesWhenItShould()
    {
        Attempt attempt(
            "[marker.m]\nx = 1000\ny = 30\n[zone.z]\nx = 2000\nradius = 10\nlength = 400\nheading_deg = 90\n"
            + part("trigger.time", "time = 12.5") + part("trigger.place", "when = 'place'; place = 'm'; within = 50")
            + part("trigger.zone", "when = 'zone'; zone = 'z'")
            + part("trigger.value", "when = 'value'; value = 'distance'; is = 'above'; limit = 2500")
            + part("trigger.slow", "when = 'value'; value = 'speed_kmh'; is = 'below'; limit = 20")
            + part("trigger.after", "when = 'event'; event = 'time'; delay = 3")
            + part("trigger.formula", "when = 'formula'; formula = 'speed > 36 km/h and time > 1'")
            + part("trigger.end", "when = 'finish'") + part("trigger.chained", "when = 'event'; event = 'end'")
            + part("trigger.fault", "when = 'fault'"));
        while (attempt.firing("formula").tick < 0)
            attempt.run.step();
        VERIFY_NEAR(attempt.value("t", "speed"), 10.02, 0.02);
        attempt.until();
        QCOMPARE(attempt.firing("time").tick, 625);
        QCOMPARE(attempt.firing("after").tick, 775);
        VERIFY_NEAR(attempt.firing("place").distance, 763.0, 4.0);
        VERIFY_NEAR(attempt.firing("zone").distance, 1593.0, 4.0);
        VERIFY_NEAR(attempt.firing("value").distance, 2500.0, 0.5);
        QVERIFY(attempt.firing("slow").distance > 4700.0);
        QCOMPARE(attempt.firing("chained").tick, attempt.run.tick());
        QCOMPARE(attempt.firing("fault").tick, -1);
        QVERIFY(Attempt(part("trigger.a", "when = 'fault'; fault = 'speeding'"), DriverStyle::Speeding)
                    .until(100)
                    .firing("a")
                    .tick
                > 0);
    }

    void nothingFastJumpsOverAZone()
    {
        QVERIFY((Area{{0, -50}, {0, 50}, 1.0}.isTouched({-30, 0}, {30, 0})));
        QVERIFY(!(Area{{0, 5}, {0, 50}, 1.0}.isTouched({-30, 0}, {30, 0})));
    }

    void aControlCountsInAVariableWhileItsConditionsHold()
    {
        Attempt attempt(
            "[variable.v]\nname = 'Toots'\nstart = 10\n"
                + part(
                    "trigger.a",
                    "when = 'control'; control = 'horn'; repeats = true; if = [{ value = 'lights', is = 'on' }]; if_formula = 'Toots < 12'; "
                    "then = [{ do = 'set', variable = 'v', to = '[Toots] + 1' }]"),
            std::nullopt);
        QList<double> counts;
        for (const char* control : {"horn", "lights", "horn", "lights", "horn", "horn"}) {
            attempt.work(control);
            attempt.run.step();
            counts << attempt.value("v", "value");
        }
        QCOMPARE(counts, (QList<double>{11, 11, 11, 11, 12, 12}));
    }

    void triggersSwitchEachOther()
    {
        Attempt attempt(
            part(
                "trigger.a",
                "time = 1; then = [{ do = 'order', object = 'b', order = 'on' }, { do = 'order', object = 'c', order = 'off' }]")
            + part("trigger.b", "active = false") + part("trigger.c", "time = 0; delay = 5")
            + part("trigger.d", "active = false"));
        attempt.until(20);
        QCOMPARE(attempt.firing("b").tick, 500);
        QCOMPARE(std::pair(attempt.firing("c").tick, attempt.firing("d").tick), std::pair(Tick(-1), Tick(-1)));
    }

    void oneThatFiresItselfStopsAtTheLimit()
    {
        Attempt attempt(part("trigger.a", "when = 'formula'; formula = 'mod(round(time * 50), 2)'; repeats = true"));
        QCOMPARE(attempt.until(100).value("a", "count"), 1000.0);
    }

    void itWorksTheRailway()
    {
        const auto order = [](int time, const QByteArray& object, const QByteArray& deed) {
            return part("trigger." + deed + QByteArray::number(time), "time = " + QByteArray::number(time)
                                                                          + "; then = [{ do = 'order', object = '"
                                                                          + object + "', order = '" + deed + "' }]");
        };
        Attempt attempt(m_signal + m_other + order(20, "s", "stop") + order(30, "o", "start") + order(50, "o", "hold")
                        + order(300, "s", "slow") + order(0, "", "lose-power") + order(10, "", "mend")
                        + order(305, "s", "stick"));
        QCOMPARE(attempt.until(9).value("t", "speed"), 0.0);
        QVERIFY(attempt.until(29).value("t", "speed") > 5.0 && attempt.value("o", "distance") == 0.0);
        QVERIFY(attempt.until(45).value("o", "speed") > 3.0);
        QCOMPARE(attempt.until(299).value("o", "speed"), 0.0);
        VERIFY_NEAR(attempt.value("t", "position"), 2970.0, 20.0);

        Attempt free(m_signal + order(1, "s", "slow") + order(3, "s", "stick") + order(5, "s", "mend")
                     + order(7, "s", "proceed"));
        QCOMPARE((QList{free.until(2).value("s", "aspect"), free.until(4).value("s", "aspect"),
                        free.until(6).value("s", "aspect"), free.until(8).value("s", "aspect")}),
                 (QList{1.0, 0.0, 1.0, 2.0}));
    }

    void theLogSaysWhichSignalsHaveFailed()
    {
        Attempt attempt(
            part("trigger.g",
                 "name = 'Trouble'; time = 1; then = [{ id = 'a', do = 'order', object = 's', order = 'stick' }]")
            + "[signal.s]\nname = 'Entry'\ntrack = 'line'\nat = { point = 'a', offset = 2000 }\n"
              "[signal.r]\nname = 'Exit'\ntrack = 'line'\nat = { point = 'a', offset = 4000 }\nfault = 'stuck'\n");
        VERIFY_CONTAINS(attempt.until(3.0).said(), "Trouble (Entry: fail, stuck at stop)");
        VERIFY_CONTAINS(attempt.said(), "“Exit” is out of order: Stuck at stop");
    }

    void itThrowsASwitch()
    {
        Document document = example("station-shunting");
        const ExerciseTypes& types = exerciseTypes();
        document.put(Object(types.trigger, "a")
                         .set(types.trigger.exercise, "fetch_wagons_5k9r")
                         .set(types.trigger.time, 0.0)
                         .set(types.trigger.steps, {Object(types.step, "a")
                                                        .set(types.step.effect, Effect::Order)
                                                        .set(types.step.object, "switch_1_d9r4")
                                                        .set(types.step.deed, "diverge")}));
        const std::unique_ptr<Simulation> simulation = World(registry(), document).simulate(0, "fetch_wagons_5k9r");
        runFor(*simulation, 1.0);
        QCOMPARE(simulation->board()[*simulation->board().find("switch_1_d9r4", "diverging")], 1.0);
    }

    void weatherChangesThePictureAndTheGrip()
    {
        const auto stoppingDistance = [](const QByteArray& more) {
            Attempt attempt(more);
            attempt.until(60).run.simulation().setDriver(0, std::nullopt);
            const double from = attempt.value("t", "distance");
            attempt.work("brake", 8.0);
            return attempt.until(160).value("t", "distance") - from;
        };
        const QByteArray snow = part("trigger.a", "time = 59; then = [{ do = 'weather', weather = 'snow' }]");
        QVERIFY(stoppingDistance(snow) > 1.2 * stoppingDistance({}));
        QCOMPARE(Attempt(snow).until(60).run.scene(0.0).weather, Weather::Snow);
    }

    void aSeedDecidesTheVariations()
    {
        const QByteArray text =
            part(
                "variation.v",
                "one_of = [{ do = 'weather', weather = 'fog' }, { do = 'weather', weather = 'rain' }, { do = 'nothing' }]")
            + part("trigger.a", "time = 0; random_delay = 4");
        QMap<Weather, int> weathers;
        QSet<Tick> delays;
        for (int seed = 0; seed < 60; ++seed) {
            Attempt attempt(text, DriverStyle::Idle, seed);
            ++weathers[attempt.board().weather()];
            delays << attempt.until(5).firing("a").tick;
        }
        QVERIFY(weathers.size() == 3 && std::ranges::min(weathers) > 10);
        QVERIFY(delays.size() > 40 && std::ranges::min(delays) >= 0 && std::ranges::max(delays) <= 200);
        QCOMPARE(Attempt(text, {}, 7).until(5).run.simulation().stateHash(),
                 Attempt(text, {}, 7).until(5).run.simulation().stateHash());
    }

    void eachExerciseHasItsOwnVehiclesAndStart()
    {
        Attempt other("vehicle = 'o'\nwithout = [{ vehicle = 't' }]\n" + m_other);
        QCOMPARE(other.run.simulation().student(), "o");
        QCOMPARE(other.run.simulation().seats().size(), 1);
        QCOMPARE(std::ranges::count(other.until(1).run.scene(0.0).instances, "t", &Instance::objectId), 0);

        Attempt late("start = 's'\n" + m_signal + "[marker.far]\ny = 900\n");
        VERIFY_CONTAINS(refusal(late.run.approach("far")), "never gets there");
        VERIFY_OK(late.run.approach());
        VERIFY_NEAR(late.until(toSeconds(late.run.tick()) + 5.0).value("t", "position"), 2977.0, 4.0);
    }

    void whatIsIncompleteIsReportedAndLeftOut()
    {
        const QList<std::pair<QByteArray, QString>> rows{
            {"when = 'zone'", "“Zone” is not set"},
            {"when = 'event'", "No event"},
            {"then = [{ do = 'message' }]", "has no text"},
            {"then = [{ do = 'order', order = 'fly' }]", "Use one of: hold, start"},
            {"if = [{ value = 'sped', is = 'above' }]", "cannot be “sped”"},
            {"then = [{ do = 'question', text = 'Q', answers = 'a', right = 2 }]", "with the right one among them"},
            {"then = [{ do = 'set', to = '1' }]", "No variable"}};
        for (const auto& [text, words] : rows) {
            Attempt attempt(part("trigger.a", text));
            VERIFY_CONTAINS(messagesOf(attempt.run.world()->problems()), words);
            QVERIFY(attempt.until(11).board().events().size() <= 1);
        }
        const Problem typo = World(registry(), straightLine("[train.t]\ntrack = 'line'\nat = 200\n[exercise.x]"
                                                            + part("trigger.a", "if_formula = 'sped > 3'")))
                                 .problems()
                                 .first();
        VERIFY_CONTAINS(typo.toString(), "scenario.toml:14:");
        VERIFY_CONTAINS(typo.toString(), "Did you mean “speed”?");
    }

    void itReadsAsASentence()
    {
        const Document document =
            lesson(
                m_signal + "[zone.z]\nname = 'Cutting'\n"
                + part(
                    "trigger.a",
                    "when = 'zone'; zone = 'z'; if = [{ value = 'speed_kmh', is = 'above', limit = 40 }]; then = [{ do = 'order', object = 's', order = 'stop' }]"))
                ->document();
        QCOMPARE(sentenceOf(document, document.find("a")),
                 "When the student enters Cutting, if speed is above 40 km/h, then Entry: go to stop");
    }
};

WAYWRIGHT_TEST(TriggerTest)

} // namespace ww::test

#include "TriggerTest.moc"
