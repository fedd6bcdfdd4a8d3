#include "play/hosting/HostDialog.h"
#include "play/hosting/Invitation.h"
#include "support/Classes.h"
#include "ui/Studio.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QProcess>
#include <QQuickItem>
#include <QSettings>

namespace ww::test {

class HostingTest : public QObject
{
    Q_OBJECT

    static void join(PlayerWindow& player, const HostedClass& hosted)
    {
        VERIFY_OK(player.join(hosted.link().toString()));
        WAIT_UNTIL(player.page() == "name");
        typeIn("Ada");
        press(Qt::Key_Return);
        WAIT_UNTIL(player.stage().drive() && player.page().isEmpty());
    }

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("\\.qml")); }

    void anAuthorMakesARole()
    {
        const Studio studio(example("pond"));
        click(studio.row("Class role", "Library"));
        studio.enter("places", "3");
        click(studio.field("may.add"));
        studio.select("may.0.object", "Frog");
        studio.select("may.0.to", "Steer one");
        const classroom::ClassRole role = classroom::rolesIn(studio.document()).first();
        QCOMPARE(role.places, 3.0);
        QVERIFY(role.may(Right::Steer, "frog_j2mg") && !role.may(Right::Carry));
    }

    void theStudioHostsEndsResumesAndDeletesAClass()
    {
        const Studio studio(example("fishery"));
        Hosted hosted(studio);
        const Pupil pupil(hosted.link(), "<i>Ada</i>");
        pupil.settle();
        WAIT_UNTIL(hosted.text("classStudents").startsWith("In: <i>Ada</i>\n"));
        QCOMPARE(hosted.text("classCode"), hosted.link().code);
        QVERIFY(widgetCalled(*hosted.dialog, "QR code of the link").grab().save(studio.home.filePath("code.png")));
        QProcess reader;
        reader.start("zbarimg", {"--quiet", "--raw", "--nodbus", studio.home.filePath("code.png")});
        QVERIFY(reader.waitForFinished(60'000));
        QCOMPARE(reader.readAllStandardOutput().trimmed(), hosted.link().toString());
        QCOMPARE(pupil.state.value("pace"), 0);
        click(widgetCalled(*hosted.dialog, "pauseClass"));
        WAIT_UNTIL(pupil.state.value("tick").toInteger() > 10);
        click(widgetCalled(*hosted.dialog, "copyConsoleLink"));
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "secret=");
        QVERIFY(classroom::Hosting::isClass(QSettings().value("classFolder").toString()));
        click(widgetCalled(*hosted.dialog, "testConnection"));
        WAIT_UNTIL(hosted.text("classSaid").contains("answers"));
        withDialogs([&] { click(widgetCalled(*hosted.dialog, "endClass")); }, {answer("End the Class")});
        WAIT_UNTIL(pupil.refusal == "ended" && !hosted.dialog);

        hosted = Hosted(studio, "resumeClass");
        QCOMPARE(hosted.text("classStudents").section('\n', 1, 1), "Away: <i>Ada</i>");
        VERIFY_CONTAINS(hosted.text("classAdvice"), "Only this computer");
        click(widgetCalled(*hosted.dialog, "endClass"));
        WAIT_UNTIL(!hosted.dialog);
        hosted = Hosted(studio, {});
        withDialogs([&] { click(widgetCalled(*hosted.dialog, "deleteClass")); }, {answer("Delete")});
        QVERIFY(QDir(classroom::Hosting::usualFolder()).isEmpty(QDir::Dirs | QDir::NoDotAndDotDot));
    }

    void thePlayerHostsAPackage()
    {
        const QTemporaryDir home;
        VERIFY_OK(exportAs("package", World(registry(), firstDrive()), home.filePath("a.waypack")));
        QSettings().setValue("class/listen", "127.0.0.1");
        PlayerWindow player(registry());
        showAndActivate(player);
        click(onItem(player, "menu", "Host a class…"));
        WAIT_UNTIL(itemIn(player, "menu", "Back"));
        VERIFY_OK(player.open(home.filePath("a.waypack")));
        WAIT_UNTIL(player.findChild<HostDialog*>());
        HostDialog& dialog = *player.findChild<HostDialog*>();
        showAndActivate(dialog);
        click(widgetCalled(dialog, "hostClass"));
        WAIT_UNTIL(dialog.findChild<Invitation*>() && !dialog.findChild<Invitation*>()->state().links.isEmpty());
        const Pupil pupil(dialog.findChild<Invitation*>()->state().links.first(), "Ada");
        pupil.settle();
        QVERIFY(pupil.place.contains("seat"));
    }

    void thePlayerJoinsDrivesAndIsRemoved()
    {
        const HostedClass hosted(firstDrive());
        PlayerWindow player(registry());
        showAndActivate(player);
        VERIFY_CONTAINS(refusal(player.join(hosted.server->instructorsLink().toString())), "console");
        join(player, hosted);
        WAIT_UNTIL(player.stage().drive()->run().tick() > 0);
        press(Qt::Key_W, {}, 3);
        WAIT_UNTIL(std::abs(hosted.value(hosted.simulation().student(), "power") - 0.3) < 0.01);
        QVERIFY(!itemIn(player, "desk", "automatic"));
        press(Qt::Key_P);
        WAIT_UNTIL(player.page() == "class");
        QVERIFY(!player.stage().drive()->isPaused());
        press(Qt::Key_Escape);
        WAIT_UNTIL(player.page().isEmpty());

        hosted.order("restart");
        WAIT_UNTIL(player.stage().drive()->values()["power"] == 0.0);
        hosted.order("remove", 0.0, "Ada");
        WAIT_UNTIL(player.page() == "problem" && !player.stage().drive());
    }

    void aLeverKeepsTheNotchesThatTheServerHasNotTakenYet()
    {
        const HostedClass hosted(firstDrive(), {.isPaused = true});
        PlayerWindow player(registry());
        showAndActivate(player);
        join(player, hosted);
        Drive& drive = *player.stage().drive();
        for (int notch = 1; notch <= 3; ++notch) {
            press(Qt::Key_W);
            drive.advance(2 * tickSeconds);
            QCOMPARE(drive.values()["power"].toDouble(), 0.1 * notch);
        }
        hosted.order("pause", 0.0);
        WAIT_UNTIL(std::abs(hosted.value(hosted.simulation().student(), "power") - 0.3) < 0.01);
    }
};

WAYWRIGHT_TEST(HostingTest)

} // namespace ww::test

#include "HostingTest.moc"
