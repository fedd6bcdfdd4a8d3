#include "support/Fixtures.h"
#include "support/Tests.h"

#include <QJsonArray>

#include <pugixml.hpp>

namespace ww::test {

class TranslationTest : public QObject
{
    Q_OBJECT

    static QSet<QString> placeholdersIn(const QString& text)
    {
        QSet<QString> found;
        for (const QRegularExpressionMatch& match :
             QRegularExpression(R"(%L?[0-9n]|\{[a-z]+\.[\w.]+\})").globalMatch(text))
            found << match.captured();
        return found;
    }

    static void addLanguages()
    {
        QTest::addColumn<QString>("passed");
        QTest::newRow("nb") << "Bestått";
        QTest::newRow("de") << "Bestanden";
    }

private Q_SLOTS:
    void noneIsUnfinishedOrLosesAPlaceholder_data() { addLanguages(); }
    void noneIsUnfinishedOrLosesAPlaceholder()
    {
        pugi::xml_document file;
        QVERIFY(file.load_file(
            qPrintable(QString(WAYWRIGHT_SOURCE_DIR "/translations/waywright_%1.ts").arg(QTest::currentDataTag()))));
        const pugi::xpath_node_set messages = file.select_nodes("//message");
        QVERIFY(messages.size() > 4000);
        for (const pugi::xpath_node& message : messages) {
            const char* source = message.node().child_value("source");
            QVERIFY2(message.node().child("translation").attribute("type").empty(), source);
            for (const pugi::xpath_node& form :
                 message.node().select_nodes("translation[not(*)] | translation/numerusform"))
                QVERIFY2(!form.node().text().empty()
                             && placeholdersIn(form.node().child_value()) == placeholdersIn(source),
                         source);
        }
    }

    void anExampleAndItsReportAreInTheLanguageAndStillPass_data() { addLanguages(); }
    void anExampleAndItsReportAreInTheLanguageAndStillPass()
    {
        QFETCH(QString, passed);
        const QTemporaryDir home;
        const auto run = [&](const QStringList& arguments) {
            return runProgram("waywright", arguments, home.path(),
                              {{"LANGUAGE", QTest::currentDataTag()}, {"LC_ALL", QTest::currentDataTag()}});
        };
        for (const QString name : {"first-drive", "pond"}) {
            QCOMPARE(run({"new", name, "--from", name}).status, 0);
            QVERIFY(!bytesOf(home.filePath(name + "/scenario.toml"))
                         .contains(example(name).scenario().get(scenarioType().description).toUtf8()));
            QCOMPARE(run({"test", name}).status, 0);
        }
        QCOMPARE(run({"run", "first-drive", "--report", "report.html", "--json"}).json()["outcome"], "passed");
        VERIFY_CONTAINS(bytesOf(home.filePath("report.html")), passed);
    }
};

WAYWRIGHT_TEST(TranslationTest)

} // namespace ww::test

#include "TranslationTest.moc"
