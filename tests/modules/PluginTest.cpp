#include "document/Checks.h"
#include "extension/PluginLoader.h"
#include "support/Fixtures.h"
#include "support/Tests.h"
#include "world/Builtins.h"

namespace ww::test {

class PluginTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theRailwayComesFromItsPlugin()
    {
        QVERIFY(!builtinRegistry().schema().find("track"));
        QVERIFY(registry().schema().find("track"));
        QCOMPARE(registry().pluginsUsedBy(firstDrive()), QStringList{"rail"});
    }

    void brokenPluginsAreReportedAndTheRestStart()
    {
        const QTemporaryDir junk;
        writeBytes(junk.filePath("libjunk.so"), "not a library");
        Registry loaded = builtinRegistry();
        loaded.loadPlugins(QStringList{junk.path(), faultyPluginPath() + "/headless"} + pluginFolders("headless"));

        QCOMPARE(loaded.plugins(), registry().plugins());
        QVERIFY(!loaded.schema().find("faulty"));
        QCOMPARE(loaded.problems().size(), 4);
        for (const char* cause : {"libjunk.so", "out of order", "marker", "needs the plugin “nowhere”"})
            VERIFY_CONTAINS(messagesOf(loaded.problems()), cause);
    }

    void aMissingPluginsObjectsSurviveAnEdit()
    {
        const TextFiles files = writeDocument(firstDrive());
        Result<Document> document = readDocument(builtinRegistry().schema(), files);
        VERIFY_OK(document);
        QVERIFY(!hasErrors(checkDeclarations(*document)));
        document->remove({named(*document, "Vik").id()});
        QCOMPARE(writeDocument(*document)["rail.toml"], files["rail.toml"]);
    }
};

WAYWRIGHT_TEST(PluginTest)

} // namespace ww::test

#include "PluginTest.moc"
