#include "core/StagedFiles.h"
#include "plugins/RoadRun.h"
#include "support/Tests.h"

#include <QJsonArray>

#include <csignal>
#include <sys/resource.h>

namespace ww::test {

class ExportTest : public QObject
{
    Q_OBJECT

    struct CancelledAt final : ExportProgress {
        explicit CancelledAt(int step) : left(step) {}
        void begin(const QString& /*step*/) const override { --left; }
        [[nodiscard]] bool isCancelled() const override { return left < 0; }

        mutable int left;
    };

    static Document smallTown()
    {
        return onFlatGround(streetText("a", {{0, 0}, {90, 0}}) + "[car.t]\nstreet = 'a'\nat = 30\nstudent = true\n");
    }

    static QStringList entriesOf(const QString& folder)
    {
        return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private Q_SLOTS:
    void aCancelledExportLeavesNothingAtAnyStepOfAnyFormat()
    {
        Document document = smallTown();
        const Document model = *parse("[stock.Water]\n[sweep.s]\nstop = 5\n");
        document.put(model.find("Water"));
        document.put(model.find("s"));
        const World world(registry(), document);
        QCOMPARE(registry().exporters().size(), 11);
        for (const Exporter* format : registry().exporters()) {
            const QTemporaryDir home;
            int step = 0;
            for (; !exportAs(format->key(), world, home.filePath("out"), {}, {}, CancelledAt(step)); ++step) {
                QCOMPARE(entriesOf(home.path()), QStringList());
                QVERIFY2(step < 10, qPrintable(format->key()));
            }
            QVERIFY2(step > 0 && entriesOf(home.path()).contains("out")
                         && !entriesOf(home.path()).first().startsWith('.'),
                     qPrintable(format->key()));
        }
    }

    void aFullDiskLeavesTheLastExportWhole()
    {
        const World world(registry(), smallTown());
        for (const QString format : {"gltf", "obj", "ogre", "opendrive", "openscenario", "opends"}) {
            const QTemporaryDir home;
            VERIFY_OK(exportAs(format, World(registry(), crossroads()), home.filePath("out")));
            const QMap<QString, QByteArray> before = contentsOf(home.path());
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit small{3000, usual.rlim_max};
            std::ignore = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &small);
            const QString said = refusal(exportAs(format, world, home.filePath("out")));
            setrlimit(RLIMIT_FSIZE, &usual);
            VERIFY_CONTAINS(said, "that the disk has room");
            QVERIFY(!said.contains(".export-"));
            QVERIFY(contentsOf(home.path()) == before);
        }
    }

    void filesThatCannotAllBePlacedAreAllTakenBack()
    {
        const QTemporaryDir home;
        writeBytes(home.filePath("a"), "old");
        QDir(home.path()).mkdir("z");
        {
            const StagedFiles files(home.path());
            for (const QString name : {"a", "b/c", "z"})
                VERIFY_OK(files.write(name, "new"));
            QCOMPARE(files.clashes(), (QStringList{"a", "z"}));
            VERIFY_CONTAINS(refusal(files.commit()), "A folder has this name");
        }
        QCOMPARE(entriesOf(home.path()), (QStringList{"a", "z"}));
        QCOMPARE(bytesOf(home.filePath("a")), "old");
    }

    void aDestinationOfTheWrongKindIsRefused()
    {
        const QTemporaryDir home;
        const World world(registry(), smallTown());
        writeBytes(home.filePath("file"), "mine");
        VERIFY_CONTAINS(refusal(exportAs("ogre", world, home.filePath("file"))), "the format needs a folder");
        VERIFY_CONTAINS(refusal(exportAs("gltf", world, home.path())), "This is not a file");
        VERIFY_CONTAINS(refusal(exportAs("gltf", world, home.filePath("missing/out.glb"))),
                        "its folder does not exist");
        VERIFY_CONTAINS(refusal(exportAs("player", world, home.path())), "needs a folder of its own");
        VERIFY_OK(exportAs("ogre", world, home.path(), {"terrain=false"}));
        QCOMPARE(bytesOf(home.filePath("file")), "mine");
    }

    void theCommandLineHasEachFormatsOptions()
    {
        const QTemporaryDir home;
        const auto call = [&](const QString& line) { return runProgram("waywright", line.split(' '), home.path()); };
        QCOMPARE(call("new s --from level-crossing").status, 0);
        const Exit made = call("export s --format obj -o out.obj --no-terrain --simplify 0,05 --cell 3 --json");
        QCOMPARE(made.status, 0);
        QVERIFY(made.json()["counts"]["triangles"].toInt() < made.json()["counts"]["triangles_before"].toInt());
        QVERIFY(made.json()["files"].toArray().contains("out.mtl"));
        QVERIFY(!bytesOf(home.filePath("out.obj")).contains("\no terrain\n"));
        VERIFY_CONTAINS(made.err, "--cell has no effect on the format “obj”");
        QCOMPARE(call("export s --format obj -o out.obj --simplify much").status, 2);
        QCOMPARE(call("export s --format obj -o out.obj --split halves").status, 2);
        QCOMPARE(call("export s --format obj -o out.obj --only ,").status, 1);
        VERIFY_CONTAINS(
            call("export s --format openscenario -o out.xosc --json").json()["warnings"][0]["message"].toString(),
            "is not a street");
    }
};

WAYWRIGHT_TEST(ExportTest)

} // namespace ww::test

#include "ExportTest.moc"
