#include "document/Checks.h"
#include "document/text/Pieces.h"
#include "support/Fixtures.h"
#include "support/Tests.h"

namespace ww::test {

/// A file that is read in pieces must seem to have been read whole.
class LargeFileTest : public QObject
{
    Q_OBJECT

    static constexpr int count = 3000;

    /// `more` goes into each marker.
    static QByteArray markers(const QString& more = {})
    {
        QString text;
        for (int i = 0; i < count; ++i)
            text +=
                QString("\n# Above %1 🚂\n[marker.m%1]\nname = 'Tromsø 站'\nx = %1\n%2# Below %1\n").arg(i).arg(more);
        return text.toUtf8();
    }
    static int lineOf(const QByteArray& text, const QByteArray& part)
    {
        return static_cast<int>(("format = 1\n" + text.first(text.indexOf(part))).count('\n')) + 1;
    }

private Q_SLOTS:
    void eachPieceCanBeReadByItself()
    {
        const auto text = std::make_shared<SourceText>(SourceText{"a.toml", markers()});
        const std::vector<TextPiece> pieces = cutIntoPieces(text->utf8);
        QVERIFY(pieces.size() > 3);
        qsizetype found = 0;
        for (const TextPiece& piece : pieces) {
            const Result<PieceContent> content = readPiece(registry().schema(), text, piece, 1, count);
            VERIFY_OK(content);
            found += content->objects.size();
        }
        QCOMPARE(found, count);
    }

    void everyObjectKeepsItsOwnText_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("plain") << markers();
        QTest::newRow("notes that look like tables") << markers("note = '''\n\n[marker.inside]\n'''\n");
    }

    void everyObjectKeepsItsOwnText()
    {
        const QFETCH(QByteArray, text);
        Document document = *parse(text);
        QCOMPARE(document.ofType(markerType()).size(), count);
        QVERIFY(writeDocument(document).first() == "format = 1\n" + text);
        for (const Object& marker : document.ofType(markerType())) {
            const SourceSection section = marker.source()->section();
            QCOMPARE(section.lead + section.tail, QString("# Above %1 🚂\n# Below %1\n").arg(marker.id().mid(1)));
        }
        QCOMPARE(document.find("m2900").problem({}, {}, markerType().x.index).place.line, lineOf(text, "x = 2900"));
        document.put(document.find("m2900").set(markerType().x, 1.5));
        QVERIFY(writeDocument(document).first() == "format = 1\n" + QByteArray(text).replace("x = 2900", "x = 1.5"));
    }

    void problemsHaveTheirLines()
    {
        const QByteArray text = markers().replace("x = 2900", "x = 'far'").replace("x = 2950", "colour = 1");
        const Problems problems = checkDeclarations(*parse(text));
        QCOMPARE(problems.size(), 2);
        QCOMPARE(problems[0].place.line, lineOf(text, "'far'"));
        QCOMPARE(problems[1].place.line, lineOf(text, "colour"));
        QCOMPARE(parse(markers().replace("x = 2900", "x = ")).problem().place.line, lineOf(text, "'far'"));
    }

    void whatClashesFromAfarIsRefused_data()
    {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("last");
        QTest::newRow("an object") << QByteArray("[marker.a]\n") << QByteArray("[marker.a]\n");
        QTest::newRow("an id") << QByteArray("[marker.a]\n") << QByteArray("[track.a]\n");
        QTest::newRow("an unknown type") << QByteArray("[boat.a]\n") << QByteArray("[boat.a]\n");
        QTest::newRow("a key and a type") << QByteArray("track = 1\n") << QByteArray("[track.a]\n");
    }

    void whatClashesFromAfarIsRefused()
    {
        const QFETCH(QByteArray, first);
        const QFETCH(QByteArray, last);
        VERIFY_OK(parse(first + markers()));
        QVERIFY(!parse(first + markers() + last));
    }
};

WAYWRIGHT_TEST(LargeFileTest)

} // namespace ww::test

#include "LargeFileTest.moc"
