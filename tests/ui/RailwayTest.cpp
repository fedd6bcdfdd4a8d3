#include "editor/panels/ProfilePlot.h"
#include "path/PathEdits.h"
#include "rail/RailTypes.h"
#include "rail/layout/Building.h"
#include "ui/Studio.h"
#include <QDialog>
#include <QTabBar>

namespace ww::test {

class RailwayTest : public QObject
{
    Q_OBJECT

    static void raise(const Studio& studio, const QString& title)
    {
        for (QTabBar* bar : studio.window->findChildren<QTabBar*>()) {
            for (int tab = 0; tab < bar->count() && bar->isVisible(); ++tab) {
                if (bar->tabText(tab).startsWith(title))
                    click({*bar, bar->tabRect(tab).center()});
            }
        }
    }

    static qsizetype count(const Studio& studio, const ObjectType& type)
    {
        return studio.document().ofType(type).size();
    }

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("\\.qml")); }

    void aPassingLoopIsDrawnAndSignalledByMouse()
    {
        const Studio studio(straightLine());
        click(studio.button("top"));
        click(studio.button("tool.track"));
        click(studio.onLine("Track", 600.0));
        click(studio.onGround({1700.0, 170.0}));
        click(studio.onGround({3300.0, 170.0}));
        click(studio.onLine("Track", 4400.0));
        QCOMPARE(count(studio, rail::types().junction), 2);
        for (const QString& track : QStringList{"Track", "Track 1"}) {
            click(studio.button("tool.signal"));
            click(studio.onLine(track, track == "Track" ? 3200.0 : 2400.0));
            QCOMPARE(studio.document().find(studio.selection().ids().first()).get(rail::types().signal.path),
                     studio.object(track).id());
        }
        const QString problems = messagesOf(World(registry(), studio.document()).problems());
        QVERIFY2(!problems.contains("meet") && !problems.contains("gap"), qPrintable(problems));
    }

    void theLibrarysLoopComesWholeAndGoesInOneUndo()
    {
        const Studio studio(straightLine());
        click(studio.button("top"));

        click(studio.row("Passing loop", "Library"));
        click(studio.onLine("Track", 2000.0));
        QCOMPARE(count(studio, rail::types().junction), 2);
        QCOMPARE(count(studio, rail::types().signal), 8);
        QCOMPARE(messagesOf(World(registry(), studio.document()).problems()), "");
        doubleClick(studio.row("Passing loop 1, exit A 2"));
        const QImage withLoop = studio.picture();
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(count(studio, rail::types().track) + count(studio, rail::types().signal), 1);
        QVERIFY(difference(studio.picture(), withLoop) > 0.01);
    }

    void aLoopIsDraggedOverItsOwnTrack()
    {
        const Studio studio(straightLine());
        click(studio.button("top"));
        click(studio.row("Passing loop", "Library"));
        drag(studio.onLine("Track", 2000.0), studio.onGround({2100.0, 60.0}));
        QCOMPARE(count(studio, rail::types().junction), 2);
        QCOMPARE(studio.steps(), 1);
    }

    void eachNewStopIsTheNextPlatformAhead()
    {
        QByteArray more = "[train.t]\nname = 'Local'\ntrack = 'line'\nat = { point = 'a', offset = 1000 }\n"
                          "[signal.a]\ntrack = 'line'\nat = { point = 'a', offset = 1500 }\n";
        for (const QByteArray metres : {"4500", "2500", "800"})
            more += "[platform.p" + metres + "]\ntrack = 'line'\nat = { point = 'a', offset = " + metres + " }\n";
        const Studio studio(straightLine(more));
        click(studio.row("Local"));
        const rail::TrainType& type = rail::types().train;
        for (const char* platform : {"p2500", "p4500"}) {
            click(studio.field("stops.add"));
            QCOMPARE(studio.object("Local").get(type.stops).last().get(type.call.place), platform);
        }
    }

    void aLineIsExtendedSplitAndJoinedFromTheKeyboard()
    {
        const Studio studio(straightLine());
        click(studio.button("top"));
        click(studio.onLine("Track", 1500.0));
        withDialogs([] { press(Qt::Key_L, Qt::ControlModifier); }, {[](QDialog& /*dialog*/) {
                        press(Qt::Key_A, Qt::ControlModifier);
                        typeIn("350");
                        press(Qt::Key_Return);
                    }});
        VERIFY_NEAR(Curve(studio.object("Track")).length(), 5350.0, 0.1);
        click(studio.point("Track", 1));
        press(Qt::Key_K, Qt::ControlModifier);
        QCOMPARE(count(studio, rail::types().track), 2);
        click(studio.onLine("Track", 1500.0), Qt::ShiftModifier);
        press(Qt::Key_J, Qt::ControlModifier);
        QCOMPARE(count(studio, rail::types().track), 1);
    }

    void aGradientIsDraggedInTheProfileAndFittedBack()
    {
        const Studio studio(straightLine());
        raise(studio, "Profile");
        auto& plot = *studio.window->findChild<ProfilePlot*>();
        const auto height = [&] { return World(registry(), studio.document()).path("line")->profile().height(5000.0); };
        const double level = height();
        WAIT_UNTIL(plot.toPixel({5000.0, level}).x() < plot.width());
        const Spot end(plot, plot.toPixel({5000.0, level}));
        drag(end, end + QPoint(0, -25));
        QVERIFY(height() > level + 0.5);
        QCOMPARE(studio.steps(), 1);
        click(studio.widget("Best Fit"));
        WAIT_UNTIL(std::abs(height() - level) < 0.1);
    }

    void aProblemsButtonMendsIt()
    {
        const Studio studio(straightLine("[signal.m]\ntrack = 'line'\nat = 900\nchanges = 'timer'\n"));
        raise(studio, "Problems");
        click(studio.widget("fix"));
        WAIT_UNTIL(studio.object("Signal").get(rail::types().signal.aspect) == rail::Clearance::Stop);
    }

    void aSchoolsOwnSignalGetsALampOnItsSheet()
    {
        const Studio studio(straightLine());
        click(studio.row("Own kind of signal", "Library"));
        const auto lamps = [&] {
            return studio.object("Own kind of signal 1").get(rail::stockTypes().signalKind.lamps);
        };
        click(studio.widget("lamps.add"));
        QCOMPARE(lamps().size(), 4);
        QCOMPARE(lamps().last().get(rail::stockTypes().lamp.height), 3.8);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(lamps().size(), 3);
    }

    void theInstructorWorksTheSchematic()
    {
        Document document = straightLine("[train.t]\ntrack = 'line'\nat = 1000\n");
        VERIFY_OK(rail::addPassingLoop(document, "line", 2500.0, "Loop"));
        const Studio studio(document);
        press(Qt::Key_F5);
        WAIT_UNTIL(studio.window->stage().drive());
        const auto value = [&](const QString& name, const QString& key) {
            const Blackboard& board = studio.window->stage().drive()->simulation().board();
            return board[*board.find(named(document, name).id(), key)];
        };
        const auto placeOf = [&](const QString& name) {
            QPointF pixel;
            QMetaObject::invokeMethod(&studio.widget("Schematic"), "placeOf", Q_RETURN_ARG(QPointF, pixel),
                                      Q_ARG(QString, named(document, name).id()));
            return pixel;
        };
        const auto work = [&](const QString& name, const QString& entry) {
            click({studio.widget("Schematic"), placeOf(name)});
            choose(entry);
        };
        press(Qt::Key_F);
        WAIT_UNTIL(value("Loop, entry A", "aspect") == 2.0);
        const auto isFilled = [&] {
            const QImage picture = studio.widget("Schematic").grab().toImage();
            const QPoint at = placeOf("Loop, entry A").toPoint();
            return picture.pixelColor(at - QPoint(2, 0)) != picture.pixelColor(at + QPoint(0, 9));
        };
        QVERIFY(isFilled());
        work("Loop, entry A", "Put Back to Stop");
        WAIT_UNTIL(value("Loop, entry A", "aspect") == 0.0);
        QVERIFY2(!isFilled(), "its shape tells, and not only its colour");
        work("Switch 1", "Throw");
        WAIT_UNTIL(value("Switch 1", "diverging") == 1.0);
        work("Loop, entry A", "To Loop, exit A 2, by Loop");
        WAIT_UNTIL(value("Loop, entry A", "aspect") == 1.0);
        work("Loop, entry A", "Fault: Stuck at stop");
        WAIT_UNTIL(value("Loop, entry A", "aspect") == 0.0);
    }

    void theDisplayGrowsAndMovesToItsOwnWindow()
    {
        const Studio studio(firstDrive());
        press(Qt::Key_F5);
        WAIT_UNTIL(studio.window->stage().drive());
        press(Qt::Key_Z);
        QVERIFY(studio.widget("display").height() > 250);
        press(Qt::Key_M);
        WAIT_UNTIL(std::ranges::any_of(QApplication::topLevelWidgets(), [](const QWidget* window) {
            return window->isVisible() && window->objectName() == "display";
        }));
    }
};

WAYWRIGHT_TEST(RailwayTest)

} // namespace ww::test

#include "RailwayTest.moc"
