#include "document/Checks.h"
#include "document/merge/Conflicts.h"
#include "headless/Properties.h"
#include "path/PathEdits.h"
#include "support/Fixtures.h"
#include "support/Tests.h"

#include <QStringEncoder>

namespace ww::test {

class TextFormatTest : public QObject
{
    Q_OBJECT

    const QByteArray m_untidy =
        "# Our line\nformat = 1\n\n\n# Students brake late here.\n[marker.a]   # the first\n"
        "y   = 2  # north\nname='Å'\ncolour = \"red\"\n\n[boat.b]\nsails = [\n  1, # main\n]\n[boat.b.crew]\ncount = 3\n\n"
        "[track.t]\npoints = [\n  # the start\n  {id=\"p\"},\n  { id = \"q\", x = 1e2 }, # the end\n]\n";

    static Document read(const QByteArray& bytes)
    {
        return *readDocument(registry().schema(), {{mainFileName, bytes}});
    }
    static QByteArray written(const Document& document, Spelling spelling = Spelling::AsRead)
    {
        return writeDocument(document, spelling)[mainFileName];
    }

private Q_SLOTS:
    void filesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("plain") << m_untidy;
        QTest::newRow("CRLF") << QByteArray(m_untidy).replace("\n", "\r\n");
        QTest::newRow("byte order mark") << "\xef\xbb\xbf" + m_untidy;
        QTest::newRow("no last line end") << m_untidy.chopped(1);
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(m_untidy)));
    }

    void filesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, bytes);
        QVERIFY(read(bytes).changesSince(read(m_untidy)).isEmpty());
        QCOMPARE(written(read(bytes)), bytes);
    }

    void changingOnePropertyChangesOneLine()
    {
        Document document = read(m_untidy);
        document.put(document.find("a").set(markerType().y, 7.25));
        QCOMPARE(written(document), QByteArray(m_untidy).replace("y   = 2  # north", "y = 7.25  # north"));
    }

    void movingOnePointChangesOneLine()
    {
        Document document = read(m_untidy);
        Objects points = pointsOf(document.find("t"));
        points[1].set(pointType().y, 5.0);
        setPoints(document, "t", points);
        QCOMPARE(written(document), QByteArray(m_untidy).replace("x = 1e2 }", "x = 100.0, y = 5.0 }"));
    }

    void theCanonicalFormKeepsCommentsAndWhatIsUnknown()
    {
        const QByteArray canonical = written(read(m_untidy), Spelling::Canonical);
        for (const char* kept : {"# Our line", "# Students brake late here.", "# the first", "# north", "# main",
                                 "# the start", "# the end", "colour = \"red\"", "count = 3"})
            VERIFY_CONTAINS(canonical, kept);
        QCOMPARE(written(read(canonical), Spelling::Canonical), canonical);
    }

    void aCopyHasTheCommentsAndUnknownKeysUnderItsOwnId()
    {
        Document document =
            *parse("# Why.\n[marker.a] # First.\nx = 1 # East.\ncolour = 2\n[marker.a.crew]\ncount = 3\n");
        document.put(document.find("a").copiedAs("b"));
        document.remove({"a"});
        QCOMPARE(written(document),
                 "format = 1\n\n# Why.\n[marker.b] # First.\nx = 1 # East.\ncolour = 2\n[marker.b.crew]\ncount = 3\n");
        QCOMPARE(checkDeclarations(document).first().objectId, "b");
    }

    void unknownKeysAndTypesAreWarnings()
    {
        const Problems problems = checkDeclarations(read(m_untidy));
        QVERIFY(!hasErrors(problems));
        VERIFY_CONTAINS(messagesOf(problems), "scenario.toml:9:");
        VERIFY_CONTAINS(messagesOf(problems), "boat");
    }

    void aWrongValueIsReportedAndItsTextKept()
    {
        Document document = *parse("[marker.a]\nx = 'far'\nheading_deg = 400\n");
        const QString messages = messagesOf(checkDeclarations(document));
        VERIFY_CONTAINS(messages, "scenario.toml:3:5: error");
        VERIFY_CONTAINS(messages, "scenario.toml:4:15: error");
        document.put(document.find("a").set(markerType().y, 1.0));
        VERIFY_CONTAINS(written(document), "x = 'far'\ny = 1.0\nheading_deg = 400\n");
    }

    void unreadableFilesNameThePlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("syntax") << QByteArray("format = 1\n[marker.a]\nx = \n") << "scenario.toml:3:";
        QTest::newRow("open quote") << QByteArray("format = 1\nname = \"Lia\nnote = \"\"\n") << "closing quote";
        QTest::newRow("newer") << QByteArray("format = 2\n") << "newer";
        QTest::newRow("same id twice") << QByteArray("format = 1\n[marker.a]\n[track.a]\n") << "scenario.toml:3:";
        QTest::newRow("merge conflict") << QByteArray("format = 1\n<<<<<<< HEAD\n") << "merge";
        QTest::newRow("conflict in a list") << "format = 1\n[track.t]\npoints = [\n  { id = 'a' },\n"
                                                   + conflictText("", "  { id = 'b' },\n", "").toUtf8() + "]\n"
                                            << "scenario.toml:5:1: error: A merge conflict";
        QTest::newRow("Windows-1252") << QByteArray("format = 1\nname = \"\xe5s\"\n") << "UTF-8";
        QTest::newRow("endless key") << "format = 1\n" + QByteArray("a.").repeated(40'000) + "a = 1\n"
                                     << "scenario.toml:2:";
        QTest::newRow("endless list") << "format = 1\na = " + QByteArray("[").repeated(40'000) << "scenario.toml:2:";
    }

    void unreadableFilesNameThePlaceAndCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        VERIFY_CONTAINS(refusal(readDocument(registry().schema(), {{mainFileName, text}})), expected);
    }

    void anyTextAndNumberSurvive()
    {
        VERIFY_PROPERTY([](const std::string& latin, int millimetres) {
            Document document;
            const QString text = QString::fromLatin1(latin.data(), static_cast<qsizetype>(latin.size()));
            document.put(document.create(markerType(), text)
                             .set(markerType().note, text)
                             .set(markerType().x, millimetres / 7000.0));
            return read(written(document)).changesSince(document).isEmpty();
        });
    }
};

WAYWRIGHT_TEST(TextFormatTest)

} // namespace ww::test

#include "TextFormatTest.moc"
