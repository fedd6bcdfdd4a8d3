#include "support/Fixtures.h"
#include "support/Repository.h"
#include "support/Tests.h"

#include <QJsonArray>
#include <QJsonObject>

namespace ww::test {

/// A team's work with git, from outside.
class ReviewCommandsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_home;

    [[nodiscard]] Exit call(const QStringList& arguments, const QMap<QString, QString>& environment = {}) const
    {
        return runProgram("waywright", arguments, m_home->path(), environment);
    }
    [[nodiscard]] Result<QByteArray> git(const QStringList& arguments) const
    {
        return gitIn(m_home->path(), arguments);
    }
    void edit(const QByteArray& from, const QByteArray& to) const
    {
        const QString path = m_home->filePath("på linja/scenario.toml");
        writeBytes(path, bytesOf(path).replace(from, to));
    }
    void commitOn(const QString& branch, const QByteArray& from, const QByteArray& to) const
    {
        VERIFY_OK(git({"checkout", "-b", branch, "start"}));
        edit(from, to);
        VERIFY_OK(git({"commit", "-am", branch}));
    }

private Q_SLOTS:
    void init()
    {
        m_home = std::make_unique<QTemporaryDir>();
        writeBytes(m_home->filePath("på linja/scenario.toml"),
                   writeDocument(straightLine("[signal.s]\nname = 'Entry A'\ntrack = 'line'\nat = 1840\n")).first());
        VERIFY_OK(git({"init", "-b", "start"}));
        QCOMPARE(call({"git-setup"}).status, 0);
        VERIFY_OK(git({"add", "."}));
        VERIFY_OK(git({"commit", "-m", "Start"}));
    }

    void aChangeIsToldInAnInstructorsWords()
    {
        const QString words = "Signal Entry A moved from km 1.840 to km 1.900";
        QCOMPARE(call({"diff", "HEAD", "på linja"}).out, "");
        edit("1840", "1900");
        VERIFY_CONTAINS(call({"diff", "HEAD", "på linja"}).out, words);
        VERIFY_CONTAINS(QString(*git({"diff"})), words);
        VERIFY_OK(git({"commit", "-am", "Move"}));
        const QJsonArray changes = call({"diff", "HEAD~1:på linja", "HEAD", "--json"}).json().array();
        QCOMPARE(changes.size(), 1);
        QCOMPARE(changes.first()["id"], "s");
        QCOMPARE(call({"diff", "nowhere", "på linja"}).status, 1);

        edit("Entry A", "<script>");
        QCOMPARE(call({"diff", "HEAD", "på linja", "--report", "r.html"}).status, 0);
        const QString page = bytesOf(m_home->filePath("r.html"));
        QVERIFY(page.contains("&lt;script&gt;") && !page.contains("<script"));
    }

    void gitMergesByPropertyAndStopsAtAConflict()
    {
        commitOn("east", "x = 2500", "x = 2600");
        commitOn("west", "x = 2500", "x = 2400");
        commitOn("longer", "x = 5000", "x = 6000");
        VERIFY_OK(git({"merge", "--no-edit", "east"}));
        QCOMPARE(call({"check", "på linja"}).status, 0);
        QVERIFY(!git({"merge", "--no-edit", "west"}));
        const QString text = bytesOf(m_home->filePath("på linja/scenario.toml"));
        QVERIFY(text.contains("2600") && text.contains("2400") && text.contains("6000"));
        const Exit checked = call({"check", "på linja"});
        QCOMPARE(checked.status, 1);
        VERIFY_CONTAINS(checked.out + checked.err, "conflict");
    }

    void checkNamesEveryConflict()
    {
        for (const QByteArray& digit : {QByteArray("1"), QByteArray("2")}) {
            VERIFY_OK(git({"checkout", "-b", digit, "start"}));
            edit("x = 2500", "x = 250" + digit);
            edit("1840", "184" + digit);
            VERIFY_OK(git({"commit", "-am", digit}));
        }
        QVERIFY(!git({"merge", "--no-edit", "1"}));
        const QStringList lines = call({"check", "på linja"}).out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines.filter("A merge conflict").filter("på linja/scenario.toml:").size(), 2);
    }

    void removingAFilesLastObjectStillMerges()
    {
        QCOMPARE(call({"format", "på linja"}).status, 0);
        const QString first = call({"add", "på linja", "prop", "--json"}).json()["id"].toString();
        VERIFY_OK(git({"add", "."}));
        VERIFY_OK(git({"commit", "-m", "Plant"}));
        VERIFY_OK(git({"checkout", "-b", "more"}));
        const QString second = call({"add", "på linja", "prop", "--json"}).json()["id"].toString();
        VERIFY_OK(git({"commit", "-am", "Plant another"}));
        VERIFY_OK(git({"checkout", "start"}));
        QCOMPARE(call({"remove", "på linja", first}).status, 0);
        QCOMPARE(call({"format", "på linja", "--check"}).status, 0);
        VERIFY_OK(git({"commit", "-am", "Fell"}));
        VERIFY_OK(git({"merge", "--no-edit", "more"}));
        const QJsonArray props = call({"list", "på linja", "--type", "prop", "--json"}).json().array();
        QCOMPARE(props.size(), 1);
        QCOMPARE(props.first()["id"], second);
    }

    void aFieldsQuestionIsNotToldAsItsValue()
    {
        edit("at = 1840\n", "at = 1840\n[exercise.x]\n[trigger.t]\nexercise = 'x'\nwhen = 'place'\n");
        VERIFY_OK(git({"commit", "-am", "Trigger"}));
        edit("when = 'place'\n", "when = 'place'\nplace = 's'\n");
        VERIFY_CONTAINS(call({"diff", "HEAD", "på linja"}).out, "from nothing to “Entry A”");
    }

    void resavingInAnyLocaleChangesNoByte()
    {
        QCOMPARE(call({"new", "s", "--from", "fjord-line"}).status, 0);
        const auto before = contentsOf(m_home->filePath("s"));
        for (const char* locale : {"de_DE.UTF-8", "ar_EG.UTF-8", "tr_TR.UTF-8"}) {
            QCOMPARE(call({"format", "s"}, {{"LC_ALL", locale}}).status, 0);
            QCOMPARE(contentsOf(m_home->filePath("s")), before);
        }
    }

    void theJsonSchemaHasWhatThePluginsDeclare()
    {
        const QJsonDocument schema = call({"schema", "--json-schema"}).json();
        VERIFY_CONTAINS(schema["$schema"].toString(), "draft-07");
        const QString signal = QJsonDocument(schema["properties"]["signal"].toObject()).toJson();
        VERIFY_CONTAINS(signal, "\"trigger_distance\"");
        VERIFY_CONTAINS(signal, "\"train-near\"");
    }
};

WAYWRIGHT_TEST(ReviewCommandsTest)

} // namespace ww::test

#include "ReviewCommandsTest.moc"
