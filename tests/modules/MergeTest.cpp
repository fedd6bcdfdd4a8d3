#include "document/merge/Merge.h"

#include "document/CoreTypes.h"
#include "document/merge/Conflicts.h"
#include "headless/Properties.h"
#include "support/Fixtures.h"
#include "support/Tests.h"

namespace ww::test {

class MergeTest : public QObject
{
    Q_OBJECT

    static inline const QByteArray base = R"(# Top.
[marker.m]
name = "M"
x = 1.0
y = 2.0

[track.line]
points = [
  { id = "a", x = 0.0, y = 0.0 },
  { id = "b", x = 100.0, y = 0.0 },
  { id = "c", x = 200.0, y = 0.0 },
]

[later.thing]
size = 3
shape = "round"
)";

    using Edit = QByteArrayList; ///< What to replace, and by what.
    static QByteArray with(QByteArray text, const Edit& edit) { return text.replace(edit[0], edit[1]); }
    static QByteArray merged(const QByteArray& ours, const QByteArray& theirs)
    {
        return *mergeFile(registry().schema(), "a.toml", base, ours, theirs);
    }
    static TextFiles mergedFiles(const Document& start, const Document& ours, const Document& theirs)
    {
        return *mergeFiles(registry().schema(), writeDocument(start), writeDocument(ours), writeDocument(theirs));
    }

private Q_SLOTS:
    void differentThingsMergeByThemselves_data()
    {
        QTest::addColumn<Edit>("ours");
        QTest::addColumn<Edit>("theirs");
        QTest::newRow("neighbouring keys") << Edit{"x = 1.0", "x = 5.0"} << Edit{"y = 2.0", "y = 6.0"};
        QTest::newRow("neighbouring points") << Edit{"x = 100.0", "x = 90.0"} << Edit{"x = 200.0", "x = 210.0"};
        QTest::newRow("one point") << Edit{"x = 100.0", "x = 90.0"}
                                   << Edit{"y = 0.0 },\n  { id = \"c\"", "y = 7.0 },\n  { id = \"c\""};
        QTest::newRow("a point put in and one taken out")
            << Edit{"  { id = \"b\"", "  { id = \"n\", x = 50.0, y = 0.0 },\n  { id = \"b\""}
            << Edit{"  { id = \"c\", x = 200.0, y = 0.0 },\n", ""};
        QTest::newRow("a comment and its key") << Edit{"x = 1.0", "# Why.\nx = 1.0"} << Edit{"x = 1.0", "x = 4.0"};
        QTest::newRow("an unknown type") << Edit{"size = 3", "size = 4"} << Edit{"round", "square"};
        QTest::newRow("the same change") << Edit{"x = 1.0", "x = 5.0"} << Edit{"x = 1.0", "x = 5.0"};
    }

    void differentThingsMergeByThemselves()
    {
        const QFETCH(Edit, ours);
        const QFETCH(Edit, theirs);
        const QByteArray both = with(with(base, ours), theirs);
        QCOMPARE(merged(with(base, ours), with(base, theirs)), both);
        QCOMPARE(merged(with(base, theirs), with(base, ours)), both);
        const auto fromWindows = [](const QByteArray& text) { return "\xEF\xBB\xBF" + with(text, {"\n", "\r\n"}); };
        QCOMPARE(
            merged(with(base, ours), fromWindows(with(base, theirs))).replace("\r", "").replace("\xEF\xBB\xBF", ""),
            both);
    }

    void aConflictKeepsBothSides_data()
    {
        QTest::addColumn<Edit>("ours");
        QTest::addColumn<Edit>("theirs");
        QTest::newRow("a key") << Edit{"x = 1.0", "x = 5.0"} << Edit{"x = 1.0", "x = 6.0"};
        QTest::newRow("a point") << Edit{"x = 100.0", "x = 90.0"} << Edit{"x = 100.0", "x = 80.0"};
        QTest::newRow("changed and removed")
            << Edit{"x = 100.0", "x = 90.0"} << Edit{"  { id = \"b\", x = 100.0, y = 0.0 },\n", ""};
    }

    void aConflictKeepsBothSides()
    {
        const QFETCH(Edit, ours);
        const QFETCH(Edit, theirs);
        const Edit other{"round", "square"};
        const Result<Conflicts> conflicts =
            Conflicts::in({{"a.toml", merged(with(base, ours), with(with(base, theirs), other))}});
        QCOMPARE(conflicts->all().size(), 1);
        QCOMPARE(conflicts->resolved({Side::Ours}).first(), with(with(base, ours), other));
        QCOMPARE(conflicts->resolved({Side::Theirs}).first(), with(with(base, theirs), other));
        QCOMPARE(conflicts->resolved({Side::Base}).first(), with(base, other));
    }

    void anEmptiedFileStaysAndARemovedOneGoes()
    {
        const TextFiles start{{"a.toml", base}};
        const TextFiles emptied{{"a.toml", ""}};
        QCOMPARE(*mergeFiles(registry().schema(), start, start, emptied), emptied);
        QCOMPARE(*mergeFiles(registry().schema(), emptied, emptied, {}), TextFiles());
    }

    void aDanglingReferenceIsAnError()
    {
        const Document start =
            straightLine("[track.spur]\npoints = [{ id = 'a', y = 90 }, { id = 'b', x = 900, y = 90 }]\n");
        Document ours = start;
        ours.remove({"spur"});
        TextFiles theirs = writeDocument(start);
        theirs.first() += "[signal.s]\ntrack = 'spur'\nat = 100\n";
        const Result<TextFiles> files =
            mergeFiles(registry().schema(), writeDocument(start), writeDocument(ours), theirs);
        const World world(registry(), *readDocument(registry().schema(), *files));
        QVERIFY(hasErrors(world.problems()));
        VERIFY_CONTAINS(messagesOf(world.problems()), "spur");
    }

    void anyEditsOfDifferentObjectsAreAllKept()
    {
        const Document start = firstDrive();
        const Objects objects = start.all();
        VERIFY_PROPERTY(
            [&](const std::vector<std::uint8_t>& picks) {
                std::array sides{start, start};
                Document both = start;
                for (const std::uint8_t pick : picks) {
                    const qsizetype index = pick % objects.size();
                    Object object = pick % 4 == 0 ? both.create(markerType()) : objects[index];
                    object.set(object.type().name, QString::number(pick));
                    sides.at(index % 2).put(object);
                    both.put(object);
                }
                RC_ASSERT(mergedFiles(start, start, both) == writeDocument(both));
                RC_ASSERT(mergedFiles(start, both, start) == writeDocument(both));
                const Result<Document> read = readDocument(registry().schema(), mergedFiles(start, sides[0], sides[1]));
                RC_ASSERT(read->changesSince(both).isEmpty());
            },
            25);
    }
};

WAYWRIGHT_TEST(MergeTest)

} // namespace ww::test

#include "MergeTest.moc"
