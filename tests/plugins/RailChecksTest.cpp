#include "plugins/RailRun.h"
#include "support/Tests.h"
#include "world/Edits.h"

namespace ww::test {

class RailChecksTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void layoutsThatCannotWorkAreReported_data()
    {
        QTest::addColumn<QByteArray>("objects");
        QTest::newRow("only 300 m before") << signalAt("d", 1700, "kind = 'no.distant'") + signalAt("m", 2000);
        QTest::newRow("no main signal") << signalAt("d", 1000, "kind = 'no.distant'")
                                               + signalAt("m", 2000, "direction = 'backward'");
        QTest::newRow("already shows") << signalAt("m", 2000, "changes = 'timer'");
        QTest::newRow("sticks out") << QByteArray("[train.t]\ntrack = 'line'\nat = 20\n");
        QTest::newRow("stands inside") << QByteArray(
            "[train.a]\ntrack = 'line'\nat = 200\n[train.b]\ntrack = 'line'\nat = 250\n");
        QTest::newRow("which train") << QByteArray(
            "[train.a]\ntrack = 'line'\nat = 200\n[train.b]\ntrack = 'line'\nat = 900\n");
        QTest::newRow("too sharply") << QByteArray(
            "[track.t]\npoints = [{ id = 'a' }, { id = 'b', x = 900, handles = 'free', in_x = -99, out_y = 99 }, { id = 'c', x = 900, y = 900 }]\n");
        const QByteArray bend =
            "[track.t]\npoints = [{ id = 'a', x = 300, y = 900, height = -20, handles = 'free', out_y = 166 }, { id = 'b', y = 1200, height = -20, handles = 'free', in_x = 166 }]\n";
        QTest::newRow("lower the limit to 80 km/h") << bend + "speed_limit_kmh = 100\n";
        QTest::newRow("ground hides") << bend + "speed_limit_kmh = 150\n[signal.m]\ntrack = 't'\nat = 450\n";
        QTest::newRow("cannot reach") << QByteArray(
            "[track.far]\npoints = [{ id = 'a', y = 900 }, { id = 'b', x = 900, y = 900 }]\n[stop_point.p]\ntrack = 'far'\nat = 500\n[train.t]\ntrack = 'line'\nat = 200\nstops = [{ id = 's', place = 'p' }]\n");
        QTest::newRow("to itself") << QByteArray(
            "[train.t]\ntrack = 'line'\nat = 200\nstops = [{ id = 's', place = 't' }]\n");
        QTest::newRow("no pull") << QByteArray(
            "[vehicle.v]\neffort_curve = [{ id = 'e', force_kn = 0 }]\n[train.t]\ntrack = 'line'\nat = 200\nvehicles = [{ id = 'a', vehicle = 'v' }]\n");
        QTest::newRow("does not have") << QByteArray("[signal.m]\ntrack = 'line'\nat = { point = 'gone' }\n");
    }

    void layoutsThatCannotWorkAreReported()
    {
        QFETCH(QByteArray, objects);
        VERIFY_CONTAINS(messagesOf(World(registry(), straightLine(objects)).problems()), QTest::currentDataTag());
    }

    void trainsThatTouchAtASwitchAreAnError()
    {
        const auto standing = [](int metres) {
            return World(registry(),
                         straightLine(
                             "[track.branch]\npoints = [{ id = 'a', x = 2500 }, { id = 'b', x = 3000, y = 25 }]\n"
                             "[train.a]\ntrack = 'line'\nat = 2630\n[train.b]\ntrack = 'branch'\nat = "
                             + QByteArray::number(metres) + '\n'))
                .problems();
        };
        QVERIFY(hasErrors(standing(130)));
        QVERIFY(!hasErrors(standing(300)));
    }

    void aFixMendsItsProblem_data()
    {
        QTest::addColumn<QByteArray>("objects");
        QTest::newRow("Close the Gap") << QByteArray(
            "[track.t]\npoints = [{ id = 'a', x = 5002 }, { id = 'b', x = 6000 }]\n");
        QTest::newRow("Make It a Diamond") << QByteArray(
            "[track.t]\npoints = [{ id = 'a', x = 1000, y = -300 }, { id = 'b', x = 1000, y = 300 }]\n[switch.s]\ntrack = 'line'\nat = 1000\nkind = 'single-slip'\n");
        QTest::newRow("Start at Stop") << signalAt("m", 2000, "changes = 'timer'");
        QTest::newRow("Move It Back") << signalAt("d", 1700, "kind = 'no.distant'") + signalAt("m", 2000);
        QTest::newRow("Take It") << QByteArray(
            "[train.a]\ntrack = 'line'\nat = 200\n[train.b]\ntrack = 'line'\nat = 900\n");
        QTest::newRow("Limit the Curve") << QByteArray(
            "[track.t]\nspeed_limit_kmh = 100\npoints = [{ id = 'a', x = 300, y = 900, handles = 'free', out_y = 166 }, { id = 'b', y = 1200, handles = 'free', in_x = 166 }]\n");
    }

    void aFixMendsItsProblem()
    {
        QFETCH(QByteArray, objects);
        Document document = straightLine(objects);
        const Problems problems = World(registry(), document).problems();
        QVERIFY(!problems.isEmpty());
        const Fix fix = problems.first().fix.value_or(Fix());
        QCOMPARE(fix.label, QTest::currentDataTag());
        VERIFY_OK(applyFix(document, registry().schema(), fix));
        QCOMPARE(messagesOf(World(registry(), document).problems()), "");
    }
};

WAYWRIGHT_TEST(RailChecksTest)

} // namespace ww::test

#include "RailChecksTest.moc"
