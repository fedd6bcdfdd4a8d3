#include "support/Fixtures.h"
#include "support/Tests.h"

#include <QJsonArray>
#include <QJsonObject>

namespace ww::test {

/// Runs the real program, with relative paths, as a script would.
class CommandLineTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    Exit call(const QStringList& arguments)
    {
        return runProgram("waywright", arguments, m_folder->path(),
                          {{"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}, {"QT_QPA_PLATFORM", "xcb"}});
    }
    QString path(const QString& name) { return m_folder->filePath(name); }

private Q_SLOTS:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        QCOMPARE(call({"new", "s", "--from", "first-drive"}).status, 0);
    }

    void examplesAreCleanAndCanonical()
    {
        const QJsonArray all = call({"examples", "--json"}).json().array();
        QVERIFY(!all.isEmpty());
        for (const auto& example : all) {
            const QString name = example[u"name"].toString();
            QCOMPARE(call({"new", name, "--from", name}).status, 0);
            QCOMPARE(call({"check", name, "--json"}).out, "[]\n");
            QCOMPARE(call({"format", name, "--check"}).status, 0);
            QVERIFY(QFile::exists(WAYWRIGHT_SOURCE_DIR "/resources/examples/" + name + ".jpg"));
        }
    }

    void addingSettingAndRemovingLeavesNoTrace()
    {
        const auto before = contentsOf(path("s"));
        const QString id = call({"add", "s", "marker", "--json"}).json()["id"].toString();
        const QString name = "=a \"b\" \\ [c]\n# ø";
        QCOMPARE(call({"set", "s", id, "name=" + name, "x=-1,5", "y=2 km"}).status, 0);
        QJsonValue properties;
        for (const auto& marker : call({"list", "s", "--type", "marker", "--json"}).json().array())
            properties = marker[u"id"] == id ? marker[u"properties"] : properties;
        QCOMPARE(properties["name"], name);
        QCOMPARE(properties["x"], -1.5);
        QCOMPARE(properties["y"], 2000.0);
        QCOMPARE(call({"remove", "s", id}).status, 0);
        QCOMPARE(contentsOf(path("s")), before);
    }

    void aSignalIsAddedToTheOnlyTrack()
    {
        const QString id = call({"add", "s", "signal", "at=2000"}).out.trimmed();
        VERIFY_CONTAINS(bytesOf(path("s/rail.toml")),
                        "[signal." + id + "]\ntrack = \"valley_line_7q2m\"\nat = { point = \"p_x6m4\"");
    }

    void aFailedCommandChangesNothing_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString& line, int status, const char* cause) {
            QTest::newRow(qPrintable(line)) << line.split(' ') << status << QString(cause);
        };
        row("new s", 1, "already here");
        row("new t --from nowhere", 1, "first-drive");
        row("add s singal", 1, "signal");
        row("add s scenario", 1, "settings");
        row("add s signal at=9000", 1, "off the end");
        row("set s exit_k3f9 name=New aspcet=stop", 1, "aspect");
        row("set s exit_k3f9 aspect=blue", 1, "stop, slow, proceed");
        row("set s local_2w9d depart=99999", 1, "0 s to 14400 s");
        row("set s upland_w7d3 ground=landscape_m8f4", 1, "loop");
        row("remove s exit_k3f8", 1, "exit_k3f9");
        row("import s/rail.toml --into t", 1, "rail.toml");
        row("probe s --lonlat=7,60", 1, "no place on Earth");
        row("run nowhere", 1, "no scenario");
        row("render s -o a.png", 1, "OpenGL");
        row("probe s", 2, "--xy");
        row("run s --for -1", 2, "--for");
        row("run s --driver nobody", 2, "idle");
        row("render s -o a.png --size 0x0", 2, "--size");
        row("export s --format package", 2, "--output");
        row("frobnicate", 2, "frobnicate");
    }

    void aFailedCommandChangesNothing()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, cause);
        const auto before = contentsOf(path(""));
        const Exit exit = call(arguments);
        QTEST(exit.status, "status");
        VERIFY_CONTAINS(exit.err, cause);
        QCOMPARE(contentsOf(path("")), before);
        QCOMPARE(QDir(path("")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"s"});
    }

    void checkNamesTheFileAndLine()
    {
        writeBytes(path("s/extra.toml"), "[marker.a]\nx = \"far\"\n");
        const Exit exit = call({"check", "s"});
        QCOMPARE(exit.status, 1);
        QVERIFY2(exit.out.startsWith("s/extra.toml:2:5: error: "), qPrintable(exit.out));
        const QJsonValue problem = call({"check", "s", "--json"}).json()[0];
        QCOMPARE(problem["line"], 2);
        QCOMPARE(problem["id"], "a");
        const Exit listed = call({"list", "s", "--type", "marker", "--json"});
        QVERIFY(listed.json()[0]["properties"]["x"].isNull() && listed.err.contains("extra.toml:2:5"));
        QCOMPARE(call({"export", "s", "--format", "package", "-o", "a.waypack"}).status, 1);
    }

    void formatRewritesOnlyWhenAsked()
    {
        writeBytes(path("s/extra.toml"), "[ marker.a ]\ny=2 # north\nx=0\n");
        QCOMPARE(call({"format", "s", "--check"}).status, 1);
        QCOMPARE(call({"format", "s"}).status, 0);
        QCOMPARE(bytesOf(path("s/extra.toml")), "[marker.a]\ny = 2.0 # north\n");
    }

    void aPackageRunsAsItsFolderDid()
    {
        const QJsonDocument fromFolder = call({"run", "s", "--json"}).json();
        QCOMPARE(fromFolder["outcome"], "passed");
        QCOMPARE(fromFolder["faults"], QJsonArray());
        QVERIFY(fromFolder["distance_m"].toDouble() > 4000.0);
        QCOMPARE(call({"export", "s", "--format", "package", "-o", "a.waypack"}).status, 0);
        QVERIFY(QDir(path("s")).removeRecursively());
        QCOMPARE(call({"run", "a.waypack", "--json"}).json(), fromFolder);
        VERIFY_CONTAINS(call({"set", "a.waypack", "exit_k3f9", "name=x"}).err, "package cannot be changed");
    }

    void aRunTakesOverridesAndWritesATable()
    {
        const Exit exit =
            call({"run", "--set", "exit_k3f9.changes=never", "s", "--for", "90", "--csv", "a.csv", "--json"});
        QVERIFY(exit.json()["distance_m"].toDouble() < 60.0);
        const QByteArrayList rows = bytesOf(path("a.csv")).trimmed().split('\n');
        QCOMPARE(rows.size(), 92);
        QVERIFY(rows.first().startsWith("time,local_2w9d.position,"));
        VERIFY_CONTAINS(call({"run", "s", "--driver", "speeding"}).out, "is too fast: the limit is 80 km/h.");
    }

    void importMakesTheScenarioAndProbeFindsItsHeights()
    {
        GeoTiff().write(path("høyde.dat"));
        QCOMPARE(call({"import", "høyde.dat", "--into", "t", "--json"}).json()["created"][0]["type"], "elevation_file");
        QFile::remove(path("høyde.dat"));
        VERIFY_NEAR(call({"probe", "t", "--xy=-300,0", "--json"}).json()["height_m"].toDouble(), 470.0, 0.05);
    }

    void theSchemaHasEveryPluginsTypes()
    {
        VERIFY_CONTAINS(call({"schema"}).out, "speed_limit_kmh (number, 5 km/h to 400 km/h, default 80.0)");
    }
};

WAYWRIGHT_TEST(CommandLineTest)

} // namespace ww::test

#include "CommandLineTest.moc"
