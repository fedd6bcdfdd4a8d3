#include "document/CoreTypes.h"
#include "document/ScenarioFolder.h"
#include "support/Fixtures.h"
#include "support/Tests.h"

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ww::test {

class SavingTest : public QObject
{
    Q_OBJECT

    /// Changes one file, and empties another.
    static Document edited(Document document)
    {
        document.put(document.scenario().set(scenarioType().name, "Second drive"));
        document.remove({named(document, "Valley line").id()});
        return document;
    }

    /// The wait status of a process of its own that does `work`, and ends with what that returns.
    static int inChild(const std::function<int()>& work)
    {
        const pid_t child = fork();
        if (child == 0)
            _exit(work());
        int status = -1;
        waitpid(child, &status, 0);
        return status;
    }

private Q_SLOTS:
    /// Unlike a save that fails, this one never gets to tidy up.
    void aSaveThatIsKilledAtAnyStepLeavesTheOldOrTheNew()
    {
        const Document before = firstDrive();
        const Document after = edited(before);
        QSet<bool> outcomes;
        for (int allowed = 0;; ++allowed) {
            const QTemporaryDir home;
            ScenarioFolder folder(home.path());
            VERIFY_OK(folder.save(before));
            int steps = 0;
            const int status = inChild([&] {
                return int(!folder.save(after, Spelling::AsRead,
                                        [&] { return steps++ < allowed || std::raise(SIGKILL) == 0; }));
            });
            if (status == 0)
                break;
            QVERIFY(WIFSIGNALED(status));
            const Result<Document> found = folder.load(registry().schema());
            VERIFY_OK(found);
            const bool isNew = found->changesSince(after).isEmpty();
            QVERIFY(isNew || found->changesSince(before).isEmpty());
            outcomes << isNew;
            VERIFY_OK(folder.save(after));
            QCOMPARE(contentsOf(home.path()), writeDocument(after));
        }
        QCOMPARE(outcomes.size(), 2);
    }

    void aReadOnlyFolderOrFileLeavesTheOldScenario()
    {
        // Nothing is read-only to root, so then the child does its work as nobody.
        constexpr uid_t nobody = 65534;
        const Document before = firstDrive();
        const Document after = edited(before);
        const QTemporaryDir home;
        QVERIFY(geteuid() != 0 || chown(qPrintable(home.path()), nobody, nobody) == 0);
        const auto savingWithReadOnly = [&](const QString& name, const QString& part) {
            return WEXITSTATUS(inChild([&] {
                ScenarioFolder folder(home.filePath(name));
                if ((geteuid() == 0 && setuid(nobody) != 0) || !folder.save(before))
                    return 2;
                QFile locked(folder.path() + part);
                const QFile::Permissions usual = locked.permissions();
                locked.setPermissions(QFile::ReadOwner | QFile::ExeOwner);
                const Status saved = folder.save(after);
                locked.setPermissions(usual);
                return int(refusal(saved).contains("cannot be written"));
            }));
        };
        QCOMPARE(savingWithReadOnly("folder", {}), 1);
        QCOMPARE(contentsOf(home.filePath("folder")), writeDocument(before));
        QCOMPARE(savingWithReadOnly("file", "/scenario.toml"), 1);
        QCOMPARE(contentsOf(home.filePath("file")), writeDocument(before));
        QCOMPARE(savingWithReadOnly("untouched", "/terrain.toml"), 0);
        QCOMPARE(contentsOf(home.filePath("untouched")), writeDocument(after));
    }

    void aFileStaysWhenItsLastObjectGoes()
    {
        const QTemporaryDir home;
        ScenarioFolder folder(home.path());
        Document document;
        const Object prop = document.create(**registry().schema().require("prop"));
        document.put(prop);
        VERIFY_OK(folder.save(document));
        document.remove({prop.id()});
        VERIFY_OK(folder.save(document));
        QCOMPARE(contentsOf(home.path()).value(prop.type().file(), "gone"), "");
    }

    void aSaveThatStopsAtAnyStepLeavesTheOldOrTheNew()
    {
        const Document before = firstDrive();
        const Document after = edited(before);
        QSet<bool> outcomes;
        for (int allowed = 0;; ++allowed) {
            const QTemporaryDir home;
            ScenarioFolder folder(home.filePath("s"));
            VERIFY_OK(folder.save(before));
            int steps = 0;
            const Status saved = folder.save(after, Spelling::AsRead, [&] { return steps++ < allowed; });
            QCOMPARE(bool(saved), steps <= allowed);

            ScenarioFolder reopened(home.filePath("s"));
            const Result<Document> found = reopened.load(registry().schema());
            VERIFY_OK(found);
            const bool isNew = found->changesSince(after).isEmpty();
            QVERIFY(isNew || (!saved && found->changesSince(before).isEmpty()));
            if (saved)
                break;
            outcomes << isNew;
            VERIFY_OK(reopened.save(after));
            QCOMPARE(contentsOf(folder.path()), writeDocument(after));
        }
        QCOMPARE(outcomes.size(), 2);
    }

    /// The system takes the first bytes of each file, and then refuses, as it does when the disk is full.
    void aFullDiskLeavesTheOldScenario()
    {
        const QTemporaryDir home;
        ScenarioFolder folder(home.path());
        VERIFY_OK(folder.save(firstDrive()));
        const auto before = contentsOf(home.path());
        const Document after = edited(firstDrive());
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{40, usual.rlim_max};
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const Status saved = folder.save(after);
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(!saved);
        QCOMPARE(contentsOf(home.path()), before);
    }

    void aFirstSaveThatFailsLeavesNoFolder()
    {
        const QTemporaryDir home;
        QVERIFY(!ScenarioFolder(home.filePath("s")).save(firstDrive(), Spelling::AsRead, [] { return false; }));
        QVERIFY(QDir(home.path()).isEmpty());
    }

    void otherFilesAreLeftAloneAndOtherEditsNoticed()
    {
        const QTemporaryDir home;
        ScenarioFolder folder(home.path());
        VERIFY_OK(folder.save(firstDrive()));
        writeBytes(home.filePath("notes.txt"), "mine");
        QCOMPARE(folder.changedByOthers(), QStringList());
        VERIFY_OK(folder.save(edited(firstDrive())));
        QCOMPARE(bytesOf(home.filePath("notes.txt")), "mine");
        writeBytes(home.filePath("terrain.toml"), "# theirs\n");
        QCOMPARE(folder.changedByOthers(), QStringList{"terrain.toml"});
        QVERIFY(!folder.save(firstDrive()));
        QCOMPARE(bytesOf(home.filePath("terrain.toml")), "# theirs\n");
    }
};

WAYWRIGHT_TEST(SavingTest)

} // namespace ww::test

#include "SavingTest.moc"
