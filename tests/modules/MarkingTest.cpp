#include "modules/Attempt.h"
#include "support/Tests.h"
#include "world/Edits.h"
#include "world/debrief/Briefing.h"

namespace ww::test {

class MarkingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void weightsAndThePassMarkDecide()
    {
        const QByteArray rules = "rules = [{ rule = 'speeding', points = 25 }]\n";
        QCOMPARE(Attempt(rules).until().summary().headline(), "Passed, with a score of 100");
        QCOMPARE(Attempt("pass_mark = 75\n" + rules, DriverStyle::Speeding).until().summary().headline(),
                 "Passed, with a score of 75");
        const Verdict strict = Attempt("pass_mark = 76\n" + rules, DriverStyle::Speeding).until().verdict();
        QCOMPARE(strict.grade, Grade::Failed);
        VERIFY_CONTAINS(strict.reason, "under the pass mark");
        QCOMPARE(Attempt(rules).until(30).summary().outcomeKey(), "ended");
    }

    void aFatalRuleEndsItAtOnce()
    {
        Attempt attempt(
            "rules = [{ rule = 'signal-passed-at-stop', fails = true }]\n[signal.s]\nname = 'A'\ntrack = 'line'\nat = 1500\naspect = 'stop'\n",
            DriverStyle::IgnoresSignals);
        VERIFY_CONTAINS(attempt.until().verdict().reason, "passed A at stop");
        VERIFY_NEAR(attempt.value("t", "position"), 1500.0, 1.0);

        Attempt idle("rules = [{ rule = 'time-limit', limit = 90, fails = true }]", DriverStyle::Idle);
        QCOMPARE(idle.until().verdict().reason, "The time limit of 1:30 is up.");
        VERIFY_NEAR(idle.summary().time, 90.0, 0.03);
    }

    void objectivesEndItOrCostPoints()
    {
        const QByteArray far =
            part("objective.far", "name = 'Far'; when = 'value'; value = 'distance'; is = 'above'; limit = 1000");
        const QByteArray horn = "name = 'Horn'; when = 'control'; control = 'horn'; points = 15";
        Attempt early(far);
        QCOMPARE(early.until().verdict().grade, Grade::Passed);
        VERIFY_NEAR(early.summary().distance, 1000.0, 1.0);
        QCOMPARE(Attempt(far + part("objective.horn", horn)).until().verdict().reason, "Not done: Horn");
        QCOMPARE(Attempt(far + part("objective.horn", horn + "; required = false")).until().summary().headline(),
                 "Passed, with a score of 85");
    }

    void aTriggerPassesFailsOrMarksDown()
    {
        const QByteArray open = part("objective.o");
        QCOMPARE(Attempt(open + part("trigger.a", "then = [{ do = 'penalty', points = 7 }, { do = 'pass' }]"))
                     .until()
                     .summary()
                     .headline(),
                 "Passed, with a score of 93");
        Attempt failed(open + part("trigger.a", "then = [{ do = 'fail', text = 'Too late' }]"));
        QCOMPARE(failed.until().verdict().reason, "Too late");
        QCOMPARE(failed.summary().time, 10.0);
    }

    void stopsAreMeasured()
    {
        const auto faultsWith = [](const QByteArray& rules) {
            Document document =
                lesson("rules = " + rules
                       + "\n[stop_point.p]\ntrack = 'line'\nat = 1500\n[stop_point.q]\ntrack = 'line'\nat = 2500\n")
                    ->document();
            std::ignore =
                *assign(document, "t", {"stops=[{ place = 'p', arrive = 30 }, { place = 'q', arrive = 60 }]"});
            Run run(std::make_shared<World>(registry(), document), {"x"});
            run.advanceTo(toTicks(1000.0));
            return RunSummary::of(run.simulation()).faults;
        };
        QCOMPARE(faultsWith(
                     "[{ rule = 'stop-accuracy' }, { rule = 'punctuality', limit = 300 }, { rule = 'harsh-braking' }]")
                     .size(),
                 0);
        QCOMPARE(faultsWith("[{ rule = 'stop-accuracy', limit = 0.01 }]").size(), 2);
        const QList<Event> late = faultsWith("[{ rule = 'punctuality', limit = 20 }]");
        QCOMPARE(late.size(), 2);
        VERIFY_NEAR(late[0].text.section(' ', 1, 1).toDouble(), toSeconds(late[0].tick) - 30.0, 1.0);
    }

    void anEmergencyStopIsOneHarshBraking()
    {
        Attempt attempt("rules = [{ rule = 'harsh-braking', points = 5 }]");
        attempt.until(60).run.simulation().setDriver(0, std::nullopt);
        attempt.work("brake", 8.0);
        QCOMPARE(attempt.until(120).faults(), QStringList{"harsh-braking"});
        QCOMPARE(attempt.verdict().score, 95.0);
    }

    void theRouteSheetTellsOfTheLimitAfterStarting()
    {
        const auto briefingWith = [](const QByteArray& at) {
            return Briefing::of(
                       World(registry(),
                             straightLine(
                                 "[train.t]\ntrack = 'line'\nat = 200\n[signal.s]\nname = 'Exit'\ntrack = 'line'\nat = "
                                 + at)),
                       {})
                .html();
        };
        VERIFY_CONTAINS(briefingWith("1100"), "At most 40 km/h until Exit");
        QVERIFY(!briefingWith("1300").contains("At most"));
    }

    void aReactionIsTimed()
    {
        const QByteArray text = "rules = [{ rule = 'reaction', event = 'a', control = 'horn', limit = 2 }]"
                                + part("trigger.a", "name = 'Elk'");
        Attempt quick(text, std::nullopt);
        quick.until(11.5).work("horn");
        VERIFY_CONTAINS(quick.until(20).said(), "Reacted to “Elk” in 1.5 s.");
        QCOMPARE(quick.faults(), QStringList());
        Attempt slow(text, std::nullopt);
        slow.until(12.1).work("horn");
        QCOMPARE(slow.until(20).faults(), QStringList{"reaction"});
        VERIFY_CONTAINS(slow.said(), "in 2.1 s.");
        QCOMPARE(slow.verdict().reactions.at(0).taken, 2.1);
        Attempt asleep(text, std::nullopt);
        QCOMPARE(asleep.until(20).verdict().reactions.at(0).event, "Elk");
        QVERIFY(!asleep.verdict().reactions.at(0).taken);
        Attempt careful(text);
        QCOMPARE(careful.until(20).faults(), QStringList());
        QCOMPARE(careful.value("t", "horn"), 0.0);
    }

    void theWayToTheStartIsNotMarked()
    {
        Attempt attempt("start = 'm'\nrules = [{ rule = 'harsh-braking', limit = 0.001 }]\n[marker.m]\nx = 4900\n"
                        + part("trigger.a", "then = [{ do = 'penalty' }]"));
        attempt.run.record(registry());
        VERIFY_OK(attempt.run.approach());
        QCOMPARE(attempt.verdict().score, 100.0);
        const Tick start = attempt.run.tick();
        VERIFY_OK(attempt.until().run.close());
        QCOMPARE(attempt.run.recording().handOver(), start);
    }

    void aQuestionIsAnsweredRightOrWrong()
    {
        const QByteArray text =
            "rules = [{ rule = 'wrong-answer', points = 40 }]"
            + part("trigger.a",
                   R"(then = [{ do = 'question', text = 'Limit?', answers = "20\r\n\n40\n", right = 2 }])");
        QCOMPARE(Attempt(text).until(20).value("a", "answer"), 2.0);
        QCOMPARE(
            Attempt(text + part("objective.o", "when = 'time'; time = 30"), DriverStyle::Idle).until().verdict().score,
            60.0);
        Attempt person(text, std::nullopt);
        person.until(11).work("answer", 3.0);
        QCOMPARE(person.until(12).run.simulation().system<Director>()->question(), (Question{"Limit?", {"20", "40"}}));
        person.work("answer", 1.0);
        QCOMPARE(person.until(13).verdict().score, 60.0);
        QVERIFY(!person.run.simulation().system<Director>()->question());
    }
};

WAYWRIGHT_TEST(MarkingTest)

} // namespace ww::test

#include "MarkingTest.moc"
