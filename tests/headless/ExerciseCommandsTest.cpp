#include "support/Fixtures.h"
#include "support/Tests.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QXmlStreamReader>

namespace ww::test {

/// Running, testing and debriefing, from outside.
class ExerciseCommandsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_home;

    [[nodiscard]] Exit call(const QStringList& arguments) const
    {
        return runProgram("waywright", arguments, m_home.path());
    }
    [[nodiscard]] QString text(const QString& name) const { return bytesOf(m_home.filePath(name)); }

    /// How many elements have this name, or -1 if it is not well-formed.
    static int countIn(const QString& xml, const QString& element)
    {
        int count = 0;
        QXmlStreamReader reader(xml);
        while (!reader.atEnd())
            count += int(reader.readNext() == QXmlStreamReader::StartElement && reader.name() == element);
        return reader.hasError() ? -1 : count;
    }

private Q_SLOTS:
    void initTestCase() { QCOMPARE(call({"new", "s", "--from", "fjord-line"}).status, 0); }

    void aModelsReportHasItsChartsAndNoPlaces()
    {
        QCOMPARE(call({"new", "f", "--from", "fishery"}).status, 0);
        QCOMPARE(call({"run", "f", "--record", "f.wayrec"}).status, 0);
        QCOMPARE(call({"replay", "f.wayrec", "--report", "f.html"}).status, 0);
        const QString page = text("f.html");
        const QString svg = "<svg" + page.section("<svg", 1, 1).section("</svg>", 0, 0) + "</svg>";
        QVERIFY(countIn(svg, "polyline") > 4);
        QVERIFY(svg.section("class=\"series\"", 1).section('>', 0, 0).count(',') > 100);
        VERIFY_CONTAINS(page, "<h2>In the lake");
        QVERIFY(page.contains("What else happened") && !page.contains("km 0.00"));
    }

    void aRunIsReplayedAndReported()
    {
        const QJsonDocument run =
            call({"run", "s", "--driver", "ignore-signals", "--student", "<script>A", "--record", "a.wayrec", "--json"})
                .json();
        QCOMPARE(run["outcome"], "failed");
        const QJsonDocument replay =
            call({"replay", "a.wayrec", "--comment", "Look <up>", "--report", "a.html", "--csv", "a.csv", "--json"})
                .json();
        for (const QString& key : run.object().keys())
            QCOMPARE(replay[key], run[key]);

        const QString page = text("a.html");
        for (const char* part : {"&lt;script&gt;A", "Look &lt;up&gt;", "Failed, with a score of 0",
                                 "km 7.34, at Nes entry A", "passed Nes entry A at stop"})
            VERIFY_CONTAINS(page, part);
        QVERIFY(!page.contains("<script") && !page.contains("src=") && !page.contains("href="));
        const QString svg = page.mid(page.indexOf("<svg"), page.indexOf("</svg>") + 6 - page.indexOf("<svg"));
        QVERIFY(svg.section("class=\"speed\"", 1).section('>', 0, 0).count(',') > 100);
        QVERIFY(svg.section("class=\"limit\"", 1).section('>', 0, 0).count(',') > 3);
        QCOMPARE(countIn(svg, "circle"), run["faults"].toArray().size() + 1);
        VERIFY_CONTAINS(svg, ">Vik exit<");

        const QStringList rows = text("a.csv").trimmed().split('\n');
        VERIFY_NEAR(rows.last().section(',', 0, 0).toDouble(), run["time_s"].toDouble(), 1e-9);
        VERIFY_NEAR(rows.last().split(',')[rows.first().split(',').indexOf("regional_5m2x.distance")].toDouble(),
                    run["distance_m"].toDouble(), 1e-3);
    }

    void anExerciseIsChosenByIdOrName()
    {
        VERIFY_CONTAINS(call({"run", "s", "--exercise", "a signal fails"}).out, "Done: Call the dispatcher");
        QVERIFY(call({"run", "s", "--exercise", "none", "--for", "1", "--json"}).json()["score"].isNull());
        VERIFY_CONTAINS(call({"run", "s", "--exercise", "nope"}).err, "vik_to_sund_4n7b");
        QCOMPARE(call({"run", "s", "--for", "1", "--record", "b.wayrec", "--report", "no/where.html"}).status, 1);
        QVERIFY(!QFile::exists(m_home.filePath("b.wayrec")));
    }

    void aBriefingHasTheTimetableAndTheRoute()
    {
        QCOMPARE(call({"briefing", "s", "-o", "b.html"}).status, 0);
        const QString plain = text("b.html").remove(QRegularExpression("<[^>]*>")).simplified();
        for (const char* part : {"Call at Nes", "8.10 Nes 7:30 8:00", "7.34 Main signal Nes entry A",
                                 "Temporary limit 60 km/h", "time limit is 23:00"})
            VERIFY_CONTAINS(plain, part);
    }

    void testsAreReportedToCi()
    {
        QCOMPARE(call({"new", "t", "--from", "first-drive"}).status, 0);
        QCOMPARE(call({"test", "s", "t"}).status, 0);
        QCOMPARE(call({"set", "t", "idle_5v9h", "driver=auto", "name=a <&\x01 b"}).status, 0);
        const Exit exit = call({"test", "t", "missing", "--junit", "j.xml", "--json"});
        QCOMPARE(exit.status, 1);
        QCOMPARE(exit.json().array().size(), 3);
        QCOMPARE((QList{countIn(text("j.xml"), "testcase"), countIn(text("j.xml"), "failure"),
                        countIn(text("j.xml"), "error")}),
                 (QList{3, 1, 1}));
    }

    void aFolderBecomesAClassTable()
    {
        QDir(m_home.path()).mkpath("class/late");
        for (const auto& [file, student, driver] :
             {std::tuple("z", "Student B", "idle"), {"late/a", "student  b", "auto"}, {"m", "=SUM(1;2)", "auto"}})
            QCOMPARE(call({"run", "s", "--student", student, "--driver", driver, "--record",
                           QString("class/%1.wayrec").arg(file)})
                         .status,
                     0);
        QFile::copy(m_home.filePath("class/z.wayrec"), m_home.filePath("class/z copy.wayrec"));
        writeBytes(m_home.filePath("class/bad.wayrec"), "hello");
        const Exit exit = call({"class", "class", "--csv", "c.csv", "--report", "c.html"});
        VERIFY_CONTAINS(exit.err, "bad.wayrec");
        const QStringList rows = text("c.csv").trimmed().split('\n');
        QCOMPARE(rows.size(), 4);
        QVERIFY(rows[1].startsWith("\"'=SUM(1;2)\",Fjord line,Vik to Sund,1,"));
        QVERIFY(rows[2].contains("Vik to Sund,1,") && rows[2].contains(",Failed,0,1,1380,"));
        QVERIFY(rows[3].contains("Vik to Sund,2,") && rows[3].contains(",Passed,100,0,"));
        VERIFY_CONTAINS(text("c.html"), "bad.wayrec is left out");
    }
};

WAYWRIGHT_TEST(ExerciseCommandsTest)

} // namespace ww::test

#include "ExerciseCommandsTest.moc"
