#include "document/CoreTypes.h"
#include "document/ScenarioFolder.h"
#include "support/Fixtures.h"
#include "support/Tests.h"

#include <csignal>
#include <sys/resource.h>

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

private Q_SLOTS:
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
