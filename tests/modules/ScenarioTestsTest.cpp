#include "world/runs/ScenarioTests.h"
#include "document/ScenarioFolder.h"
#include "modules/Attempt.h"
#include "support/Tests.h"
#include "world/Edits.h"
#include "world/Scenarios.h"
#include "world/runs/Script.h"

namespace ww::test {

class ScenarioTestsTest : public QObject
{
    Q_OBJECT

    const QByteArray m_lesson = "rules = [{ rule = 'speeding', points = 40 }]" + part("trigger.a", "name = 'Soon'")
                                + part("trigger.b", "name = 'Never'; time = 9000");

private Q_SLOTS:
    void everyExampleIsSoundAndFullyTested()
    {
        for (const Example& each : examples(registry().schema())) {
            const auto world = std::make_shared<const World>(registry(), example(each.name));
            QCOMPARE(messagesOf(world->problems()), "");
            const QList<TestResult> results = runTests(world);
            QVERIFY(results.size() >= 2);
            for (const TestResult& result : results)
                QCOMPARE(result.failures, QStringList());
            QCOMPARE(idsOf(unreached(world->document(), results)), QStringList());
        }
    }

    void eachExpectationCanFail_data()
    {
        QTest::addColumn<QString>("failure");
        QTest::newRow("outcome = 'failed'") << "was to fail. Passed";
        QTest::newRow("driver = 'speeding'") << "was to pass. Failed";
        QTest::newRow("for = 20") << "was to pass. Not finished";
        QTest::newRow("driver = 'speeding'; expect = [{ that = 'no-fault' }]") << "was not to happen, at 0:";
        QTest::newRow("expect = [{ that = 'fault', rule = 'speeding' }]") << "never did: Speeding";
        QTest::newRow("expect = [{ that = 'happens', event = 'b' }]") << "never did: Never";
        QTest::newRow("expect = [{ that = 'happens', event = 'a', by = 5 }]") << "by 0:05, and did at 0:10";
        QTest::newRow("expect = [{ that = 'never', event = 'a' }]") << "not to happen, at 0:10";
        QTest::newRow("expect = [{ that = 'never' }]") << "No event";
        QTest::newRow("expect = [{ that = 'no-fault', rule = 'speding' }]") << "cannot be “speding”";
        QTest::newRow("expect = [{ that = 'score-at-most', score = 99 }]") << "at most 99, and is 100";
        QTest::newRow("driver = 'speeding'; expect = [{ that = 'score-at-least' }]") << "at least 100, and is 60";
        QTest::newRow("expect = [{ that = 'formula', formula = 'distance > 5 km' }]") << "to be true";
        QTest::newRow("outcome = 'any'") << "cannot fail";
        QTest::newRow("driver = 'recorded'") << "no recorded run";
    }

    void eachExpectationCanFail()
    {
        QFETCH(QString, failure);
        VERIFY_CONTAINS(runTests(lesson(m_lesson + part("test.z", QTest::currentDataTag()))).first().failures.value(0),
                        failure);
    }

    void aFailureHasItsMomentAndTheUnreachedAreListed()
    {
        const WorldPtr world = lesson(m_lesson + part("test.z", "driver = 'speeding'"));
        const QList<TestResult> results = runTests(world);
        QCOMPARE(results[0].moment, results[0].summary.faults[0].tick);
        QCOMPARE(idsOf(unreached(world->document(), results)), QStringList{"b"});
    }

    void aKeptRunIsSavedAndNoticesAChange()
    {
        Attempt attempt(m_lesson, DriverStyle::Speeding, 5);
        attempt.run.record(registry());
        VERIFY_OK(attempt.until().run.close());
        Document document = attempt.run.world()->document();
        VERIFY_OK(keepAsTest(document, attempt.run.recording()));
        const QTemporaryDir folder;
        VERIFY_OK(ScenarioFolder(folder.path()).save(document));
        const WorldPtr saved = *openWorld(registry(), folder.path());
        const TestResult same = runTests(saved).first();
        QCOMPARE(same.failures, QStringList());
        QCOMPARE(same.summary.distance, attempt.summary().distance);

        VERIFY_OK(assign(document, "line", {"speed_limit_kmh=160"}));
        VERIFY_CONTAINS(runTests(std::make_shared<World>(registry(), document)).first().failures.value(0), "Speeding");
    }

    void aScriptSurvivesASpreadsheet()
    {
        const QTemporaryDir folder;
        const QList<Command> commands{{25, 0, {}, "power", 0.5}, {100, Command::instructor, "s", "fault", 1.0}};
        const auto read = [&](const QByteArray& bytes) {
            writeBytes(folder.filePath("a.csv"), bytes);
            return readScript(folder.filePath("a.csv"), "a.csv");
        };
        QCOMPARE(*read(scriptText(commands)), commands);
        QCOMPARE(*read("\xEF\xBB\xBF\"Time\";Value;control;object\r\n2;1;fault;s\r\n0,5;0,5;power;\r\n;;;\r\n"),
                 commands);
        VERIFY_CONTAINS(refusal(read("time,object,control,value\n1,,brake,much\n")), "a.csv:2");
        VERIFY_CONTAINS(refusal(read("time,object,control,value\n1,,power,0,5\n")), "a.csv:2");
        VERIFY_CONTAINS(refusal(read("1,,brake,1\n")), "columns");
    }
};

WAYWRIGHT_TEST(ScenarioTestsTest)

} // namespace ww::test

#include "ScenarioTestsTest.moc"
