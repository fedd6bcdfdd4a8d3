#include "package/Package.h"
#include "package/Zip.h"
#include "support/Fixtures.h"
#include "support/Tests.h"
#include "world/Imports.h"
#include "world/Scenarios.h"

namespace ww::test {

class PackageTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_home;

    QByteArray pack(const Document& document)
    {
        std::ignore = *exportAs("package", World(registry(), document), m_home.filePath("a.waypack"));
        return bytesOf(m_home.filePath("a.waypack"));
    }

private Q_SLOTS:
    void itHoldsItsAssetsAndIsTheSameAnywhere()
    {
        GeoTiff().write(m_home.filePath("a.tif"));
        const QByteArray first = pack(importFiles(registry(), firstDrive(), {m_home.filePath("a.tif")})->document);
        QFile::remove(m_home.filePath("a.tif"));
        const Result<WorldPtr> world = openWorld(registry(), m_home.filePath("a.waypack"));
        VERIFY_OK(world);
        VERIFY_NEAR((*world)->ground()->heightAt({0.0, 800.0}), 516.0, 0.05);

        QCOMPARE(runProgram("waywright", {"export", "a.waypack", "--format", "package", "-o", "b.waypack"},
                            m_home.path(), {{"TZ", "Asia/Tokyo"}, {"LC_ALL", "C"}})
                     .status,
                 0);
        QVERIFY(bytesOf(m_home.filePath("b.waypack")) == first);
    }

    void itNamesAPluginThatIsMissing()
    {
        pack(firstDrive());
        VERIFY_CONTAINS(refusal(readPackage(m_home.filePath("a.waypack"), Schema(), {})), "rail");
    }

    void damageIsRefused()
    {
        const QByteArray whole = pack(firstDrive());
        QByteArray flipped = whole;
        const qsizetype inRail = whole.indexOf("rail.toml") + 100;
        flipped[inRail] = static_cast<char>(~flipped[inRail]);
        for (const QByteArray& bytes : {whole.left(whole.size() / 2), flipped, QByteArray(), QByteArray("hello")}) {
            writeBytes(m_home.filePath("bad.waypack"), bytes);
            VERIFY_CONTAINS(refusal(openScenario(registry(), m_home.filePath("bad.waypack"))), "bad.waypack");
        }
    }

    void whatItsChecksumsDoNotVouchForIsRefused()
    {
        pack(firstDrive());
        const QTemporaryDir unpacked;
        VERIFY_OK(extractZip(m_home.filePath("a.waypack"), unpacked.path(), {}));
        QMap<QString, ZipEntry> whole;
        for (const auto& [name, bytes] : contentsOf(unpacked.path()).asKeyValueRange())
            whole.insert(name, {bytes});
        const auto refusalAfter = [&](const std::function<void(QMap<QString, ZipEntry>&)>& alter) {
            QMap<QString, ZipEntry> entries = whole;
            alter(entries);
            std::ignore = *writeZip(m_home.filePath("b.waypack"), entries, {});
            return refusal(openScenario(registry(), m_home.filePath("b.waypack")));
        };
        QCOMPARE(refusalAfter([](auto& /*entries*/) {}), "no problem");
        VERIFY_CONTAINS(
            refusalAfter([](auto& entries) { entries["scenario/exercises.toml"].bytes.replace("600.0", "900.0"); }),
            "“scenario/exercises.toml” is not as it was exported");
        VERIFY_CONTAINS(refusalAfter([](auto& entries) { entries.remove("scenario/tests.toml"); }), "tests.toml");
        VERIFY_CONTAINS(refusalAfter([](auto& entries) { entries.insert("plugin.so", {"x"}); }), "plugin.so");
    }

    void noEntryLandsOutsideItsFolder()
    {
        VERIFY_OK(writeZip(m_home.filePath("a.zip"), {{"../outside", {"x"}}}, {}));
        QDir(m_home.path()).mkdir("inside");
        QVERIFY(!extractZip(m_home.filePath("a.zip"), m_home.filePath("inside"), {}));
        QVERIFY(!QFile::exists(m_home.filePath("outside")));
    }
};

WAYWRIGHT_TEST(PackageTest)

} // namespace ww::test

#include "PackageTest.moc"
