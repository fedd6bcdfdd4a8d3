#include "play/Notice.h"
#include "play/player/PlayerWindow.h"
#include "ui/Studio.h"
#include "world/Scenarios.h"

#include <QQuickItem>
#include <QQuickWidget>
#include <QTreeWidget>

#include <numeric>

namespace ww::test {

class DrivingTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("\\.qml")); }

    void thePlayerIsDrivenByMouse()
    {
        const QTemporaryDir home;
        VERIFY_OK(exportAs("package", World(registry(), firstDrive()), home.filePath("a.waypack")));
        PlayerWindow player(registry());
        showAndActivate(player);
        withDialogs([&] { click(onItem(player, "menu", "Open…")); }, {pickFile(home.filePath("a.waypack"))});
        WAIT_UNTIL(player.page() == "name");
        typeIn("Student A");
        click(onItem(player, "menu", "Continue"));
        WAIT_UNTIL(player.stage().drive() && player.isSettled());
        const Drive& drive = *player.stage().drive();
        const auto value = [&](const QString& name) { return drive.values()[name].toDouble(); };
        VERIFY_CONTAINS(itemIn(player, "menu", "text")->property("text").toString(), "from Lia to Vik");
        QCOMPARE(drive.simulation().board().tick(), 0);
        click(onItem(player, "menu", "Start"));

        const auto reading = [&](const QString& gauge) {
            const auto& desk = dynamic_cast<QQuickWidget&>(widgetCalled(player, "desk"));
            return desk.rootObject()->findChild<QQuickItem*>(gauge)->property("reading").toString();
        };
        QCOMPARE(reading("speed"), "0");
        QCOMPARE(reading("pressure"), "3.5");
        QCOMPARE(reading("aspect"), "Stop");

        click(onDesk(player, "train.reverser", 0.17));
        drag(onDesk(player, "train.brake", 0.25), onDesk(player, "train.brake", 0.9));
        drag(onDesk(player, "train.power", 0.7), onDesk(player, "train.power", 0.05));
        WAIT_UNTIL(value("speed") > 0.5);
        QVERIFY(value("power") == 1.0 && value("pipe_pressure") > 4e5);
        QCOMPARE(reading("speed"), QString::number(qRound(value("speed") * 3.6)));
        WAIT_UNTIL(itemIn(player, "desk", "advice")->property("text") == "Keep to 40 km/h until the next main signal.");
        press(Qt::Key_Space);
        WAIT_UNTIL(value("speed") == 0.0 && value("pipe_pressure") == 0.0);
        QCOMPARE(reading("pressure"), "0.0");

        // Below the horizon the cab sees ground and track, and from outside much else.
        Viewport& viewport = player.stage().viewport();
        const QImage cab = viewport.grabFramebuffer();
        const QColor grass = cab.pixelColor(cab.width() / 10, cab.height() * 4 / 5);
        QVERIFY(grass.green() > grass.blue() + 15);
        click(onDesk(player, "camera"));
        QVERIFY(difference(viewport.grabFramebuffer(), cab) > 0.2);
        const Vec3 eye = viewport.camera().pose.position;
        drag(viewport, Spot(viewport) + QPoint(150, 0));
        QVERIFY(glm::distance(viewport.camera().pose.position, eye) > 10.0);
    }

    void pauseHoldsTheClockAndALeverTakesOver()
    {
        const Studio studio(firstDrive());
        press(Qt::Key_F5);
        WAIT_UNTIL(studio.window->stage().drive());
        const Drive& drive = *studio.window->stage().drive();
        press(Qt::Key_O);
        WAIT_UNTIL(drive.values()["reverser"] == 1.0);

        click(studio.button("pause"));
        const Tick paused = drive.simulation().board().tick();
        studio.settle();
        QCOMPARE(drive.simulation().board().tick(), paused);
        press(Qt::Key_P);
        press(Qt::Key_Space);
        QVERIFY(!drive.isAutomatic());
        WAIT_UNTIL(drive.values()["brake"] == 8.0);

        press(Qt::Key_Delete);
        press(Qt::Key_Escape);
        QVERIFY(studio.window->isEditing());
        QCOMPARE(studio.steps(), 0);
    }

    void aDriveIsSteppedAndRunFastIntoItsLog()
    {
        const Studio studio(straightLine("[train.t]\ntrack = 'line'\nat = 4700\n"));
        press(Qt::Key_F5);
        WAIT_UNTIL(studio.window->stage().drive());
        const Drive& drive = *studio.window->stage().drive();
        press(Qt::Key_O);
        click(studio.button("step"));
        const Tick before = drive.simulation().board().tick();
        press(Qt::Key_F10, {}, 3);
        QCOMPARE(drive.simulation().board().tick(), before + 3);

        press(Qt::Key_F7, Qt::ShiftModifier);
        click(studio.button("faster"));
        press(Qt::Key_F9);
        VERIFY_CONTAINS(drive.clock(), "×16");
        press(Qt::Key_P);
        WAIT_UNTIL(drive.simulation().isOver());
        const auto& log = dynamic_cast<QTreeWidget&>(studio.widget("Event Log"));
        QCOMPARE(log.topLevelItemCount(), 1);
        VERIFY_CONTAINS(log.topLevelItem(0)->text(1), "end of the line");
    }

    void aLeverInTheCabIsDragged()
    {
        const Studio studio(firstDrive());
        press(Qt::Key_F5);
        WAIT_UNTIL(studio.window->stage().drive());
        const Drive& drive = *studio.window->stage().drive();
        const auto knob = [&] {
            return Spot(
                studio.viewport(),
                toPoint(
                    studio.viewport().camera().project(drive.simulation().viewpoint(0).levers.at(1).second).value()));
        };
        studio.settle();
        const Spot off = knob();
        drag(off, off + QPoint(0, -80));
        WAIT_UNTIL(drive.values()["power"] == 0.5);
        QVERIFY(knob().at.y() < off.at.y() - 5);
    }

    void aTrainIsHeard()
    {
        Problems problems;
        const QList<Role> roles = loadRoles(registry().plugins(), problems);
        const Role& role = *std::ranges::find(roles, "train", &Role::name);
        const auto loudness = [&](const QVariantMap& values) {
            std::vector<float> samples(Voice::sampleRate);
            role.makeVoice()->render(values, samples);
            return std::sqrt(std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0)
                             / Voice::sampleRate);
        };
        QCOMPARE(loudness({}), 0.0);
        QVERIFY(loudness({{"speed", 30.0}}) > 2.0 * loudness({{"speed", 3.0}}));
        QVERIFY(loudness({{"horn", 1.0}}) > 0.1);
    }

    void playSaysWhatIsMissing()
    {
        const Studio studio(straightLine());
        click(studio.button("play"));
        WAIT_UNTIL(studio.notice().contains("nothing to drive"));
        QVERIFY(studio.window->isEditing());
    }

    void anAccidentEndsTheDriveAndItCanBeTriedAgain()
    {
        const Studio studio(straightLine("[train.t]\ntrack = 'line'\nat = 4995\n"));
        press(Qt::Key_F5);
        WAIT_UNTIL(studio.window->stage().drive());
        typeIn("faaaaaaawwwwwwwwww");
        WAIT_UNTIL(studio.notice().contains("hit the buffer stop"));
        click(studio.widget("Play Again"));
        WAIT_UNTIL(!studio.window->stage().drive()->simulation().isOver());
        QCOMPARE(studio.window->stage().drive()->values()["position"], 4995.0);
    }

    void theFrameRateDoesNotChangeADrive()
    {
        Problems problems;
        const QList<Role> roles = loadRoles(registry().plugins(), problems);
        const auto world = std::make_shared<const World>(registry(), firstDrive());
        QSet<QString> hashes;
        for (const auto& [rate, pace] : {std::pair(4, 1), {64, 1}, {256, 1}, {64, 4}}) {
            Drive drive(std::make_unique<Run>(world, RunSetup()), roles);
            drive.trigger("drive.automatic");
            while (drive.pace() != pace)
                drive.cyclePace();
            for (int frame = 0; frame < 40 * rate / pace; ++frame)
                drive.advance(1.0 / rate);
            drive.advance(tickSeconds / 2.0 / pace);
            QVERIFY(drive.values()["distance"].toDouble() > 100.0);
            hashes << drive.simulation().stateHash();
        }
        QCOMPARE(hashes.size(), 1);
    }
};

WAYWRIGHT_TEST(DrivingTest)

} // namespace ww::test

#include "DrivingTest.moc"
