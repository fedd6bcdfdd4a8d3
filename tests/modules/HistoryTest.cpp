#include "document/History.h"
#include "document/CoreTypes.h"
#include "headless/Properties.h"
#include "sim/exercise/ExerciseTypes.h"
#include "support/Fixtures.h"
#include "support/Tests.h"

namespace ww::test {

class HistoryTest : public QObject
{
    Q_OBJECT

    static auto moveTo(double x)
    {
        return [x](Document& document) { document.put(Object(markerType(), "m").set(markerType().x, x)); };
    }

private Q_SLOTS:
    void aDragIsOneStep()
    {
        History history;
        Transaction drag(history, "Move");
        for (const double x : {1.0, 2.0, 3.0}) {
            drag.update(moveTo(x));
            QCOMPARE(history.document().find("m").get(markerType().x), x);
        }
        drag.commit();
        QCOMPARE(history.depth(), 1);
        history.undo();
        QVERIFY(!history.document().find("m"));
        QVERIFY(!history.isModified());
    }

    void whatIsCancelledOrChangesNothingLeavesNoStep()
    {
        History history;
        history.edit("Add", moveTo(1.0));
        history.edit("Same", moveTo(1.0));
        Transaction(history, "Dropped").update(moveTo(2.0));
        QCOMPARE(history.depth(), 1);
        QCOMPARE(history.document().find("m").get(markerType().x), 1.0);
    }

    void removingATrackTakesWhatStandsOnIt()
    {
        Document document = firstDrive();
        QCOMPARE(document.remove({named(document, "Valley line").id()}).size(), 6);
        document.remove({named(document, "Ridges").id()});
        VERIFY_CONTAINS(World(registry(), document).problems().first().toString(),
                        "warning: “Warn of the distant signal”: “Place” is not set");
        document.remove(idsOf(exercisesIn(document)));
        QCOMPARE(messagesOf(World(registry(), document).problems()), "");
    }

    void undoAndRedoRetraceEveryState()
    {
        VERIFY_PROPERTY(
            [](const std::vector<std::uint8_t>& picks) {
                History history;
                history.reset(firstDrive());
                QList<TextFiles> states{writeDocument(history.document())};
                for (const std::uint8_t pick : picks) {
                    history.edit("Edit", [pick](Document& document) {
                        Object object = document.all()[pick % document.all().size()];
                        if (pick % 3 == 0)
                            document.remove({object.id()});
                        else
                            document.put(pick % 3 == 1 ? object.set(object.type().name, QString::number(pick))
                                                       : document.create(markerType()));
                    });
                    if (history.depth() == states.size())
                        states << writeDocument(history.document());
                }
                for (; history.canUndo(); history.undo())
                    RC_ASSERT(writeDocument(history.document()) == states[history.depth()]);
                for (; history.canRedo(); history.redo())
                    RC_ASSERT(writeDocument(history.document()) == states[history.depth()]);
            },
            25);
    }
};

WAYWRIGHT_TEST(HistoryTest)

} // namespace ww::test

#include "HistoryTest.moc"
