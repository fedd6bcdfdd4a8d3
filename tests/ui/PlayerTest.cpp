#include "core/Hash.h"
#include "play/Notice.h"
#include "play/controls/ControlsDialog.h"
#include "play/player/Catalogue.h"
#include "ui/Studio.h"
#include "ui/VirtualDevice.h"
#include "world/Scenarios.h"

#include <QDesktopServices>

#include <QQuickItem>
#include <QSettings>

namespace ww::test {

class PlayerTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_home;
    std::unique_ptr<PlayerWindow> m_player;
    QUrl m_browsed;

    [[nodiscard]] Drive& drive() const { return *m_player->stage().drive(); }
    [[nodiscard]] double value(const QString& name) const { return drive().values()[name].toDouble(); }
    void pick(const QString& label) const { click(onItem(*m_player, "menu", label)); }
    void waitFor(const QString& page) const
    {
        waitUntil([&] { return m_player->page() == page && !QApplication::activeModalWidget(); },
                  qPrintable("page " + page));
        // On a slow machine a progress dialog has come and gone, and no window manager hands the keyboard back.
        if (!m_player->isActiveWindow())
            showAndActivate(*m_player);
    }

    void openLesson(const QByteArray& more) const
    {
        std::ignore = *exportAs("package", *lesson(more), m_home.filePath("a.waypack"));
        std::ignore = *m_player->open(m_home.filePath("a.waypack"));
    }

public Q_SLOTS:
    void browse(const QUrl& url) { m_browsed = url; }

private Q_SLOTS:
    void init()
    {
        QTest::failOnWarning(QRegularExpression("\\.qml"));
        QDesktopServices::setUrlHandler("file", this, "browse");
        QSettings().clear();
        QDir(installedScenarioFolder()).removeRecursively();
        m_player = std::make_unique<PlayerWindow>(registry());
        QDir(m_player->stage().runs().path).removeRecursively();
        m_player->resize(1366, 768);
        showAndActivate(*m_player);
        WAIT_UNTIL(m_player->isSettled());
    }

    void cleanup()
    {
        m_player.reset();
        QDesktopServices::unsetUrlHandler("file");
    }

    void aRunAtUnevenFrameRatesReplaysWithoutAWindow()
    {
        pick("Fjord line");
        pick("Vik to Sund");
        passBriefing(*m_player);
        // Frames of up to 0.7 s come between the real ones.
        Random random(4);
        for (const char* keys : {"faaaaaaa", "wwwwwwww", "h", "ssdd", "aaw", "o", "q", "l", "w"}) {
            typeIn(keys);
            for (int frame = 0; frame < 12; ++frame)
                drive().advance(random.between(0.001, 0.7));
            const Tick before = drive().run().tick();
            WAIT_UNTIL(drive().run().tick() > before);
        }
        press(Qt::Key_Escape);
        pick("End here, and see the debrief");
        waitFor("debrief");
        QVERIFY(value("distance") > 50.0);
        const QJsonDocument replay =
            runProgram("waywright", {"replay", drive().run().path(), "--json"}, m_home.path()).json();
        QCOMPARE(replay["state_hash"], drive().simulation().stateHash());
        QCOMPARE(replay["student"], "Student A");

        // Another scenario, without a restart. A briefing that is only read is no attempt.
        pick("Main menu");
        pick("First drive");
        pick("I am Student A");
        waitFor("briefing");
        QCOMPARE(drive().simulation().student(), "local_2w9d");
        const std::uint64_t seed = drive().simulation().seed();
        press(Qt::Key_Escape);
        pick("I am Student A");
        waitFor("briefing");
        QCOMPARE(drive().simulation().seed(), seed);
        press(Qt::Key_Escape);
        waitFor("name");
        QCOMPARE(m_player->stage().runs().recordings().size(), 1);
    }

    void aPadAloneWorksIt()
    {
        const VirtualDevice pad(VirtualDevice::Kind::Pad);
        VERIFY_OK(m_player->stage().controls().changeProfiles([](Profiles& profiles) {
            profiles.choose("keyboard");
            return Status();
        }));
        const auto tap = [&](std::initializer_list<int> buttons) {
            for (const int button : buttons) {
                pad.tap(button);
                m_player->stage().controls().devices().poll();
                for (int round = 0; round < 2; ++round)
                    QCoreApplication::processEvents();
                if (!m_player->page().isEmpty())
                    itemIn(*m_player, "menu", {});
            }
        };
        constexpr int a = SDL_CONTROLLER_BUTTON_A;
        constexpr int b = SDL_CONTROLLER_BUTTON_B;
        constexpr int up = SDL_CONTROLLER_BUTTON_DPAD_UP;
        constexpr int down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
        constexpr int right = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
        WAIT_UNTIL(!m_player->stage().controls().devices().all().isEmpty());
        tap({right, SDL_CONTROLLER_BUTTON_DPAD_LEFT, down, a});
        waitFor("exercises");
        tap({down, a});
        waitFor("name");
        tap({up, up, up, a, right, a, a, SDL_CONTROLLER_BUTTON_X, down, down, down, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
             a});
        waitFor("briefing");
        QCOMPARE(drive().run().recording().setup.student, "Kl");
        QCOMPARE(drive().run().recording().exerciseTitle, "A signal fails");

        tap({a});
        waitFor({});
        tap({SDL_CONTROLLER_BUTTON_START});
        waitFor("pause");
        QVERIFY(drive().isPaused());
        tap({down, down, down, down, a});
        WAIT_UNTIL(QApplication::activeModalWidget());
        QApplication::activeModalWidget()->activateWindow();
        WAIT_UNTIL(QApplication::activeModalWidget()->isActiveWindow());
        const QWidget* focused = QApplication::focusWidget();
        tap({SDL_CONTROLLER_BUTTON_RIGHTSHOULDER});
        QVERIFY(QApplication::focusWidget() != focused);
        tap({b});
        WAIT_UNTIL(!QApplication::activeModalWidget());
        showAndActivate(*m_player);
        tap({down, a, down, down, a});
        QVERIFY(QSettings().value("muted").toBool());
        tap({b, b});
        waitFor({});
        QVERIFY(!drive().isPaused() && value("brake") < 8.0);
        tap({b});
        WAIT_UNTIL(value("brake") == 8.0);
    }

    void anExamHidesTheAidsAndCannotBePaused()
    {
        openLesson(
            "mode = 'exam'\n[signal.s]\ntrack = 'line'\nat = 600\n[objective.o]\nname = 'Arrive'\nexercise = 'x'\n"
            "[trigger.a]\nexercise = 'x'\ntime = 0\nthen = [{ do = 'penalty', text = 'A fault' }]\n");
        passBriefing(*m_player);
        const Drive* exam = &drive();
        typeIn("oc");
        press(Qt::Key_F5);
        press(Qt::Key_F8);
        press(Qt::Key_P);
        waitFor("pause");
        const Tick before = exam->run().tick();
        WAIT_UNTIL(drive().run().tick() > before + 5);
        QVERIFY(&drive() == exam && !exam->isAutomatic() && !exam->isOutside()
                && !m_player->findChild<ControlsDialog*>());
        QVERIFY(!itemIn(*m_player, "menu", "Start again"));
        pick("Go on");
        waitFor({});
        QVERIFY(!itemIn(*m_player, "desk", "signal") && !itemIn(*m_player, "desk", "automatic")
                && !m_player->stage().notice().isVisible());
        QCOMPARE(itemIn(*m_player, "desk", "advice")->property("text"), "");
        QCOMPARE(widgetCalled(*m_player, "standing").property("text"), "Exam");

        QVERIFY(!m_player->close());
        pick("Go on");
        waitFor({});
        press(Qt::Key_Escape);
        pick("Give up…");
        pick("Give up");
        waitFor("debrief");
        VERIFY_CONTAINS(itemIn(*m_player, "menu", "text")->property("text").toString(), "A fault");
        QVERIFY(!itemIn(*m_player, "menu", "Play again"));
        pick("Replay");
        waitFor({});
        press(Qt::Key_T);
        WAIT_UNTIL(m_player->stage().notice().text().contains("cannot be taken over"));
        QVERIFY(drive().isReplaying());
    }

    void aQuestionIsAskedAndAnswered()
    {
        openLesson("rules = [{ rule = 'wrong-answer' }]\n[trigger.a]\nexercise = 'x'\ntime = 0\nthen = [\n"
                   "{ do = 'question', text = 'One?', answers = \"Yes\\nNo & never\", right = 1 },\n"
                   "{ do = 'question', text = 'Two?', answers = \"Red\\nGreen\", right = 2 },\n"
                   "{ do = 'question', text = 'Three?', answers = \"Up\\nDown\" }]\n");
        passBriefing(*m_player);
        click(widgetCalled(*m_player, "2   No && never"));
        widgetCalled(*m_player, "2   Green");
        press(Qt::Key_2);
        widgetCalled(*m_player, "2   Down");
        typeIn("00\r");
        WAIT_UNTIL(drive().events().last().text.startsWith("Answered “Down”"));
        QCOMPARE(widgetCalled(*m_player, "standing").property("text"), "Score 90");
    }

    void aReplayIsScrubbedReportedAndTakenOver()
    {
        const QString path = m_home.filePath("run.wayrec");
        {
            Run run(lesson("[marker.m]\nname = 'Hill'\nx = 2000\ny = 100\n"), {"x", 0, "Student B"});
            run.record(registry(), path);
            run.simulation().setDriver(0, DriverStyle::Speeding);
            run.advanceTo(toTicks(120.0));
        }
        VERIFY_OK(writeComments(path, {{0, "Watch the dial"}}));
        VERIFY_OK(m_player->open(path));
        const auto button = [&](const QString& action) { click(onItem(*m_player, "replaybar", action)); };
        drag(onItem(*m_player, "replaybar", "track", {0.1, 0.6}), onItem(*m_player, "replaybar", "track", {0.75, 0.6}));
        VERIFY_NEAR(toSeconds(drive().run().tick()), 90.0, 0.3);
        button("replay.previous");
        const Event fault = drive().run().recording().summary.faults.first();
        QCOMPARE(drive().run().tick(), fault.tick);
        VERIFY_CONTAINS(itemIn(*m_player, "replaybar", "caption")->property("text").toString(), "too fast");
        VERIFY_NEAR(value("speed") * 3.6, 85.5, 0.5);

        typeIn("ccc");
        VERIFY_NEAR(m_player->stage().viewport().camera().pose.position.y, 100.0, 1.0);
        QVERIFY(!itemIn(*m_player, "replaybar", "replay.comment"));
        button("replay.report");
        WAIT_UNTIL(m_browsed.toLocalFile() == m_home.filePath("run.html"));
        VERIFY_CONTAINS(bytesOf(m_browsed.toLocalFile()), "Watch the dial");
        withDialogs([&] { button("replay.trace"); }, {pickFile(m_home.filePath("run.csv"))});
        WAIT_UNTIL(QFile::exists(m_home.filePath("run.csv")));
        QCOMPARE(bytesOf(m_home.filePath("run.csv")).count('\n'), 122);

        const QString hash = drive().simulation().stateHash();
        button("replay.takeOver");
        WAIT_UNTIL(!drive().isReplaying());
        QCOMPARE(drive().simulation().stateHash(), hash);
        press(Qt::Key_Space);
        WAIT_UNTIL(value("brake") == 8.0);
    }

    void aPackageIsInstalledAndADamagedOneIsExplained()
    {
        Document document = lesson()->document();
        document.put(document.scenario().set(scenarioType().name, "Own <b>line"));
        const QString path = m_home.filePath("own.waypack");
        VERIFY_OK(exportAs("package", World(registry(), document), path));
        withDialogs([&] { pick("Install a package…"); }, {pickFile(path)});
        WAIT_UNTIL(itemIn(*m_player, "menu", "Own <b>line"));
        writeBytes(installedScenarioFolder() + "/own.waypack", bytesOf(path).chopped(40));
        pick("Own <b>line");
        waitFor("problem");
        VERIFY_CONTAINS(itemIn(*m_player, "menu", "text")->property("text").toString(), "damaged");
        press(Qt::Key_Escape);
        waitFor("home");
    }
};

WAYWRIGHT_TEST(PlayerTest)

} // namespace ww::test

#include "PlayerTest.moc"
