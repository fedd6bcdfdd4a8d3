#include "support/Models.h"
#include "support/Tests.h"
#include "world/Imports.h"

#include <QStringEncoder>

namespace ww::test {

class XmileTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_home;

    static QByteArray sample() { return bytesOf(WAYWRIGHT_SOURCE_DIR "/tests/fuzz/seeds/xmile/town.xmile"); }
    static QByteArray tableOf(const Document& document)
    {
        return *ModelRun(document).steps(1000).simulation->logAsCsv();
    }
    static Vec2 placeOf(const Object& item) { return item.typeAs<systems::DiagramType>()->position(item); }

    Result<Imported> imported(const QByteArray& bytes, const Document& into = {})
    {
        writeBytes(m_home.filePath("town.stmx"), bytes);
        return importFiles(registry(), into, {m_home.filePath("town.stmx")});
    }

    Document writtenAndRead(const Document& document, QString* omissions = nullptr)
    {
        const Result<ExportSummary> summary =
            exportAs("xmile", World(registry(), document), m_home.filePath("out.xmile"));
        if (omissions)
            *omissions = messagesOf(summary->omissions);
        return imported(bytesOf(m_home.filePath("out.xmile")))->document;
    }

private Q_SLOTS:
    void aModelComesInWithItsNumbersAndItsDiagram()
    {
        const Result<Imported> result = imported(sample());
        VERIFY_OK(result);
        QCOMPARE(messagesOf(result->warnings), "");
        ModelRun run(result->document);
        QCOMPARE(run["School.pupils"], 100.0);
        QCOMPARE(run.steps(1)["People[West bank]"], 315.0);
        QCOMPARE(run["Bridge (old)"], -4.0);
        QCOMPARE(run.steps(100).state().steps, 8);
        const Object people = named(result->document, "People");
        QCOMPARE(people.get(people.type().note), "=Everyone & their <dog>");
        QCOMPARE(placeOf(people) - placeOf(named(result->document, "moving in")), Vec2(200.0, 0.0));
        QVERIFY(glm::distance(placeOf(named(result->document, "appeal")), placeOf(named(result->document, "moving in")))
                >= 70.0);
    }

    void itGoesOutAndComesBackTheSame()
    {
        const Document first = imported(sample())->document;
        QString omissions;
        const Document second = writtenAndRead(first, &omissions);
        QCOMPARE(omissions, "");
        QCOMPARE(tableOf(second), tableOf(first));
        QCOMPARE(placeOf(named(second, "People")) - placeOf(named(second, "appeal")),
                 placeOf(named(first, "People")) - placeOf(named(first, "appeal")));
    }

    void ownWordsBecomeStandardOnes()
    {
        const Document own = modelOf(
            clockOf(0.5, "stop = 3")
            + "[auxiliary.a]\nformula = 'floor(time) + ceil(time) + round(-time) + clamp(time, 1, 2) + max(1, time, 2) + if(not time > 1; 50 %; every(1)) - (-2) ^ 2'\n"
              "[stock.w]\nstart = '900'\n[stock.c]\n[flow.g]\nrate = '2'\nfrom = 'w'\nto = 'c'\ntakes = 100\n");
        ModelRun there(writtenAndRead(own));
        ModelRun here(own);
        for (const char* name : {"a", "w", "c"})
            QCOMPARE(there.steps(6).history(name), here.steps(6).history(name));
        QVERIFY(!QString(bytesOf(m_home.filePath("out.xmile")))
                     .contains(QRegularExpression("floor|ceil|round|clamp|every")));
    }

    void whatDoesNotFitIsNamed()
    {
        const Result<Imported> result = imported(sample()
                                                     .replace("<units>", "<conveyor><len>3</len></conveyor><units>")
                                                     .replace("SMTH1", "COOKTIME")
                                                     .replace("Euler", "Gear")
                                                     .replace("<connector", "<graph type='x'/><connector"));
        VERIFY_OK(result);
        for (const char* words : {"stock/conveyor", "view/graph", "no function “COOKTIME”", "“gear” is not supported"})
            VERIFY_CONTAINS(messagesOf(result->warnings), words);

        QString omissions;
        writtenAndRead(example("forest"), &omissions);
        for (const char* words :
             {"“Deer” is left out", "The limits of “Trees”", "“Rain” is opened by chance", "They do not have: Deer"})
            VERIFY_CONTAINS(omissions, words);
    }

    void aFileAsPeopleSaveItGivesTheSame()
    {
        const QByteArray clean = tableOf(imported(sample())->document);
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(QString(sample()));
        for (const QByteArray& bytes :
             {"\xEF\xBB\xBF" + sample().replace("\n", "\r\n"), wide, sample().replace("* appeal", "*\n\t\"APPEAL\""),
              sample().replace("<eqn>100, 300</eqn>", "<eqn>100</eqn><eqn>300</eqn>")})
            QCOMPARE(tableOf(imported(bytes)->document), clean);
    }

    void aBadFileIsRefusedWithItsPlace()
    {
        VERIFY_CONTAINS(refusal(imported(sample().left(700))), "cut short");
        VERIFY_CONTAINS(refusal(imported(sample().replace("2004", "soon"))), "town.stmx:4:");
        VERIFY_CONTAINS(refusal(imported(sample().replace(">2</dt>", ">0</dt>"))), "out of range");
        VERIFY_CONTAINS(refusal(imported(sample().replace("100, 300", "1, 2, 3"))), "3 values for 2 members");
    }

    void aSecondModelGetsAModuleOfItsOwn()
    {
        const Result<Imported> twice = imported(sample(), imported(sample())->document);
        VERIFY_CONTAINS(messagesOf(twice->warnings), "in the module “town");
        ModelRun run(twice->document);
        run.steps(3);
        QCOMPARE(run["town 1.School.pupils"], run["School.pupils"]);
    }
};

WAYWRIGHT_TEST(XmileTest)

} // namespace ww::test

#include "XmileTest.moc"
