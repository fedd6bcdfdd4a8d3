#include "support/Fixtures.h"
#include "support/MeshFile.h"
#include "support/Tests.h"

#include <QJsonObject>
#include <QProcess>

namespace ww::test {

/// The installed tree, after it has been moved.
class InstallTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_home;

    /// Gives what it has printed, and throws if it fails.
    QString run(const QString& program, const QStringList& arguments)
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("WAYWRIGHT_PLUGIN_PATH", m_home.filePath("plugin"));
        environment.insert("LANGUAGE", "en");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_home.path());
        process.start(program, arguments);
        if (!process.waitForFinished(-1) || process.exitCode() != 0) {
            qWarning().noquote() << process.readAllStandardOutput() << process.readAllStandardError();
            throw std::runtime_error(arguments.join(' ').toStdString());
        }
        return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
    }

    QString waywright(const QStringList& arguments)
    {
        return run(m_home.filePath("moved here/bin/waywright"), arguments);
    }

private Q_SLOTS:
    void initTestCase()
    {
        run("cmake",
            {"--install", QCoreApplication::applicationDirPath() + "/..", "--prefix", m_home.filePath("first")});
        QVERIFY(QDir(m_home.path()).rename("first", "moved here"));
    }

    void itRunsAnExerciseWithNothingFromTheBuild()
    {
        waywright({"new", "lesson", "--from", "first-drive"});
        VERIFY_CONTAINS(waywright({"run", "lesson"}), "Passed");
        const QString libraries = run("ldd", {m_home.filePath("moved here/bin/waywright-studio")});
        QCOMPARE(libraries.split('\n').filter("waywright-"), libraries.split('\n').filter("moved here"));
        QVERIFY(QFileInfo::exists(m_home.filePath("moved here/lib/waywright/web/app.js")));
    }

    void anOutsidePluginAddsANodeAndAnObject()
    {
        run("cmake", {"-S", QString(WAYWRIGHT_SOURCE_DIR) + "/tests/outside", "-B", "plugin", "-G", "Ninja",
                      "-DCMAKE_PREFIX_PATH=" + m_home.filePath("moved here")});
        run("cmake", {"--build", "plugin"});
        QVERIFY(QDir(m_home.path()).mkdir("desert"));
        writeBytes(m_home.filePath("desert/scenario.toml"),
                   "format = 1\n[terrain_output.out]\nground = 'n'\n[dunes.n]\nheight = 31\n");
        const QString cairn = waywright({"add", "desert", "cairn", "y=50"});
        QCOMPARE(QJsonDocument::fromJson(waywright({"probe", "desert", "--xy=0,0", "--json"}).toUtf8())["height_m"],
                 31.0);
        waywright({"export", "desert", "--format", "gltf", "-o", "cairn.glb", "--only", cairn});
        VERIFY_NEAR(MeshFile(m_home.filePath("cairn.glb")).bounds.high.z, 33.0, 0.01);
    }

    void theManualPageNamesEveryCommand()
    {
        const QString page = QString(bytesOf(m_home.filePath("moved here/share/man/man1/waywright.1"))).remove('\\');
        int count = 0;
        for (const QRegularExpressionMatch& match :
             QRegularExpression("\n  ([a-z-]+)  ").globalMatch(waywright({"--help"}).section("Subcommands", 1))) {
            QVERIFY2(page.contains(QRegularExpression("\\.BR.* " + match.captured(1) + "\\s")),
                     qPrintable(match.captured(1)));
            ++count;
        }
        QVERIFY(count > 20);
    }

    void theReferenceIsThatOfTheSchema()
    {
        const Exit made = runProgram("waywright", {"schema", "--markdown"}, m_home.path());
        QVERIFY2(made.out.toUtf8() == bytesOf(WAYWRIGHT_SOURCE_DIR "/docs/reference.md"),
                 "Run: waywright schema --markdown > docs/reference.md");
    }
};

WAYWRIGHT_TEST(InstallTest)

} // namespace ww::test

#include "InstallTest.moc"
