#include "input/BindingTypes.h"
#include "play/Notice.h"
#include "play/controls/ControlsDialog.h"
#include "play/player/PlayerWindow.h"
#include "plugins/RoadRun.h"
#include "support/Tests.h"
#include "ui/Studio.h"
#include "ui/VirtualDevice.h"
#include "world/Scenarios.h"

#include <QLabel>
#include <QListWidget>
#include <QProcess>
#include <QProgressBar>
#include <QQuickItem>
#include <QQuickWidget>
#include <QTreeWidget>

namespace ww::test {

class InputDialogTest : public QObject
{
    Q_OBJECT

    QPointer<QWidget> m_dialog;

    static void takeKeyboard(QWidget& window)
    {
        window.activateWindow();
        WAIT_UNTIL(window.isActiveWindow() && QGuiApplication::focusWindow() == window.windowHandle());
    }

    void openDialog(QWidget& window)
    {
        press(Qt::Key_F8);
        m_dialog = &widgetCalled(window, "controlsDialog");
        takeKeyboard(*m_dialog);
    }

    void closeDialog(QWidget& window) const
    {
        push("Close");
        WAIT_UNTIL(!m_dialog);
        takeKeyboard(window);
    }

    void push(const QString& name) const { click(widgetCalled(*m_dialog, name)); }

    void waitForPrompt(const QString& text) const
    {
        WAIT_UNTIL(m_dialog->findChild<QLabel*>("promptText")->text().contains(text));
    }

    /// By searching for it.
    void chooseAction(const QString& label) const
    {
        push("Search");
        press(Qt::Key_A, Qt::ControlModifier);
        typeIn(label);
        const auto& tree = *m_dialog->findChild<QTreeWidget*>();
        click({*tree.viewport(), tree.visualItemRect(tree.findItems(label, Qt::MatchRecursive).first()).center()});
    }

    [[nodiscard]] QString lastBinding() const
    {
        const auto& list = *m_dialog->findChild<QListWidget*>();
        return list.count() > 0 ? list.item(list.count() - 1)->text() : QString();
    }

    void chooseProfile(const QString& title) const
    {
        push("profile");
        choose(title);
        takeKeyboard(*m_dialog);
    }

    static QString adviceIn(const QWidget& window)
    {
        const auto* advice = window.findChild<QLabel*>("deviceAdvice");
        return advice->isVisible() ? advice->text() : QString();
    }

    static const Drive& play(const Studio& studio)
    {
        press(Qt::Key_F5);
        WAIT_UNTIL(studio.window->stage().drive());
        return *studio.window->stage().drive();
    }

    static Document shortDrive() { return straightLine("[train.t]\ntrack = 'line'\nat = 200\n"); }

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("\\.qml")); }

    void twinQuadrantsAreBoundAndAfterARestartDriveATrain()
    {
        const VirtualDevice right;
        auto left = std::make_unique<VirtualDevice>();
        const QTemporaryDir home;
        {
            const Studio studio(shortDrive());
            VERIFY_OK(exportAs("package", *studio.window->workspace().world(), home.filePath("a.waypack")));
            openDialog(*studio.window);
            chooseAction("Brake");
            push("Lever");
            right.move(2, 0.0);
            push("Tell Them Apart");
            waitForPrompt("Move a lever on “Left Quadrant”");
            left->move(1, 0.0);
            WAIT_UNTIL(lastBinding() == "Lever – Right Quadrant: Axis 3");
            right.move(2, 1.0);
            WAIT_UNTIL(m_dialog->findChild<QProgressBar*>("raw")->value() == 100);
            QCOMPARE(m_dialog->findChild<QProgressBar*>("result")->text(), "7");

            chooseAction("Power");
            push("Lever");
            left->move(0, 1.0);
            WAIT_UNTIL(lastBinding() == "Lever – Left Quadrant: Axis 1");
            chooseAction("Reverser");
            push("More");
            left->tapHat(SDL_HAT_UP);
            WAIT_UNTIL(lastBinding() == "More – Left Quadrant: Hat 1 ↑");
            closeDialog(*studio.window);
        }

        PlayerWindow player(registry());
        showAndActivate(player);
        VERIFY_OK(player.open(home.filePath("a.waypack")));
        takeKeyboard(player);
        press(Qt::Key_Return);
        WAIT_UNTIL(player.page().isEmpty());
        const Drive& drive = *player.stage().drive();
        const auto value = [&](const QString& name) { return drive.values()[name].toDouble(); };
        // Virtual devices have no serial number and no socket.
        WAIT_UNTIL(adviceIn(player).contains("Move a lever on “Left Quadrant”"));
        left->move(1, 1.0);
        WAIT_UNTIL(adviceIn(player).startsWith("Power: your lever takes over"));
        QCOMPARE(drive.property("hints").toMap()["train.power"], "L:A1");
        left->tapHat(SDL_HAT_UP);
        right.move(2, -1.0);
        WAIT_UNTIL(value("reverser") == 1.0 && value("brake") == 0.0);
        QCOMPARE(value("power"), 0.0);
        left->move(0, -1.0);
        left->move(0, 0.55);
        WAIT_UNTIL(value("speed") > 0.5);
        QCOMPARE(value("power"), 0.8);

        left.reset();
        WAIT_UNTIL(drive.isPaused());
        VERIFY_CONTAINS(adviceIn(player), "“Left Quadrant” was unplugged");
        left = std::make_unique<VirtualDevice>();
        press(Qt::Key_P);
        WAIT_UNTIL(adviceIn(player).startsWith("Power: your lever takes over"));
        QCOMPARE(value("power"), 0.8);
    }

    void aPadDrivesByItsShippedProfileAndOnlyWithTheFocus()
    {
        const VirtualDevice pad(VirtualDevice::Kind::Pad);
        const Studio studio(shortDrive());
        const Drive& drive = play(studio);
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        WAIT_UNTIL(adviceIn(*studio.window).contains("“Test pad” is not set up"));
        openDialog(*studio.window);
        chooseProfile("Gamepad");
        closeDialog(*studio.window);
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        pad.move(SDL_CONTROLLER_AXIS_LEFTY, -1.0);
        pad.hold(SDL_CONTROLLER_BUTTON_LEFTSTICK, true);
        WAIT_UNTIL(drive.values()["power"] == 1.0 && drive.values()["horn"] == 1.0);

        QWidget other;
        showAndActivate(other);
        WAIT_UNTIL(drive.values()["horn"] == 0.0);
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_UP);
        const Tick tick = drive.simulation().board().tick();
        WAIT_UNTIL(drive.simulation().board().tick() > tick + 5);
        QCOMPARE(drive.values()["reverser"], 0.0);
    }

    void aCarIsDrivenByPad()
    {
        const VirtualDevice pad(VirtualDevice::Kind::Pad);
        const Studio studio(crossroads());
        const Drive& drive = play(studio);
        const auto value = [&](const QString& name) { return drive.values()[name].toDouble(); };
        openDialog(*studio.window);
        chooseProfile("Gamepad");
        closeDialog(*studio.window);
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        pad.move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1.0);
        pad.move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0.1);
        pad.move(SDL_CONTROLLER_AXIS_LEFTX, -0.5);
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        WAIT_UNTIL(value("speed") > 0.5 && value("steering") < -0.1 && value("indicator") == 1.0);
        VERIFY_NEAR(value("throttle"), 0.55, 0.05);
    }

    void aCarIsDrivenByWheelAndPedals()
    {
        const VirtualDevice wheel;
        const Studio studio(crossroads());
        const Drive& drive = play(studio);
        const auto value = [&](const QString& name) { return drive.values()[name].toDouble(); };
        openDialog(*studio.window);
        chooseProfile("Wheel and pedals");
        waitForPrompt("Turn or move “Wheel”");
        wheel.move(0, 0.0);
        WAIT_UNTIL(!m_dialog->findChild<QLabel*>("promptText")->text().contains("Turn or move"));
        closeDialog(*studio.window);
        press(Qt::Key_P);
        wheel.move(0, 0.004);
        wheel.move(1, -1.0);
        wheel.move(2, 1.0);
        WAIT_UNTIL(value("speed") > 0.5 && value("throttle") == 1.0 && value("brake") == 0.0);
        WAIT_UNTIL(std::abs(value("steering") - 0.004) < 1e-6);
        wheel.move(1, 1.0);
        wheel.move(2, -1.0);
        WAIT_UNTIL(value("speed") == 0.0);
    }

    void aControllerReachesTheVeryNextStep()
    {
        const VirtualDevice pad(VirtualDevice::Kind::Pad);
        Document document = shortDrive();
        putBindings(document, {"train.horn"}, {{{Input::Source::PadButton, SDL_CONTROLLER_BUTTON_A}}}, {});
        const Studio studio(document);
        const Drive& drive = play(studio);
        const Blackboard& board = drive.simulation().board();
        const Tick pressed = board.tick();
        std::optional<double> first;
        const QObject listener;
        connect(&drive, &Drive::advanced, &listener, [&] {
            if (!first && board.tick() > pressed)
                first = drive.values()["horn"].toDouble();
        });
        pad.hold(SDL_CONTROLLER_BUTTON_A, true);
        WAIT_UNTIL(first);
        QCOMPARE(first, 1.0);
    }

    void anAxisIsCalibratedAndShaped()
    {
        const VirtualDevice quadrant;
        const Studio studio(shortDrive());
        const auto response = [&] {
            return findAction(studio.window->stage().controls().maps(), "train.power")->bindings.last().response;
        };
        const auto reads = [&](const QString& bar, int percent) {
            WAIT_UNTIL(m_dialog->findChild<QProgressBar*>(bar)->value() == percent);
        };
        openDialog(*studio.window);
        push("Lever");
        quadrant.move(0, 0.0);
        WAIT_UNTIL(lastBinding() == "Lever – Quadrant: Axis 1");
        push("calibrate");
        quadrant.move(0, -0.6);
        quadrant.move(0, 0.8);
        studio.window->stage().controls().devices().poll();
        reads("raw", 90);
        push("Done");
        QVERIFY(response().low == -0.6 && response().high == 0.8);
        reads("result", 100);
        click({widgetCalled(*m_dialog, "invert"), QPointF(6, 8)});
        reads("result", 0);
        push("notches");
        press(Qt::Key_Up, {}, 3);
        QCOMPARE(response().notches, 3);
    }

    void aConflictIsSwappedOrKeptAndAllCanBeReset()
    {
        const Studio studio(shortDrive());
        const auto keys = [&] {
            return studio.window->stage().controls().withHints("{train.horn} {train.lights} {train.doors}");
        };
        openDialog(*studio.window);
        chooseAction("Horn");
        press(Qt::Key_Tab, {}, 3);
        press(Qt::Key_Return);
        press(Qt::Key_L);
        waitForPrompt("L is already used for “Lights”");
        press(Qt::Key_Return);
        QCOMPARE(m_dialog->focusWidget()->accessibleName(), "Change");
        QCOMPARE(keys(), "L H T");
        push("Key or Button");
        press(Qt::Key_T);
        push("Keep Both");
        QCOMPARE(lastBinding(), "T (also “Doors”)");
        push("Key or Button");
        press(Qt::Key_J, Qt::ShiftModifier);
        QCOMPARE(lastBinding(), "Shift + J");
        push("Key or Button");
        click(widgetCalled(*m_dialog, "prompt"), {}, Qt::MiddleButton);
        QCOMPARE(lastBinding(), "Middle mouse button");
        push("Reset");
        QCOMPARE(keys(), "H H T");
        push("Reset All");
        push("Take Them Back");
        QCOMPARE(keys(), "H L T");
    }

    void aScenariosBindingIsUndoneAndShownOnTheDesk()
    {
        const Studio studio(shortDrive());
        openDialog(*studio.window);
        chooseProfile("This scenario’s own bindings");
        chooseAction("Horn");
        push("Change");
        press(Qt::Key_J);
        QCOMPARE(studio.steps(), 1);
        closeDialog(*studio.window);
        const Drive& drive = play(studio);
        QCOMPARE(dynamic_cast<QQuickWidget&>(studio.widget("desk"))
                     .rootObject()
                     ->findChild<QQuickItem*>("horn")
                     ->property("keys"),
                 "J");
        QTest::keyPress(studio.window->windowHandle(), Qt::Key_J);
        WAIT_UNTIL(drive.values()["horn"] == 1.0);
        press(Qt::Key_Escape);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.window->stage().controls().hint("train.horn"), "H");
    }

    void aShortcutOfTheStudioIsChangedForGood()
    {
        {
            const Studio studio(shortDrive());
            openDialog(*studio.window);
            chooseAction("Turn Round");
            push("Change");
            press(Qt::Key_U, Qt::AltModifier);
            closeDialog(*studio.window);
            click(studio.pin("Train"));
            WAIT_UNTIL(dynamic_cast<QLabel&>(studio.widget("hint")).text().contains("Alt+U turns it round"));
            press(Qt::Key_U, Qt::AltModifier);
            QCOMPARE(studio.steps(), 1);
        }
        const Studio again(registry(), Studio::Settings::Kept);
        QCOMPARE(again.window->findChild<QAction*>("turn")->shortcut(), QKeySequence("Alt+U"));
    }

    void shippedProfilesNameRealActionsAndHaveNoConflicts()
    {
        const Studio studio;
        Controls& controls = studio.window->stage().controls();
        for (const Profiles::Entry& entry : controls.profiles().list()) {
            std::ignore = controls.changeProfiles([&](Profiles& profiles) {
                profiles.choose(entry.key);
                return Status();
            });
            for (const Object& control : controls.profiles().current().ofType(bindingTypes().control))
                QVERIFY2(findAction(controls.maps(), control.id()), qPrintable(control.id()));
            for (const ActionMap& map : controls.maps()) {
                for (const Action& action : map.actions) {
                    for (const Binding& binding : action.bindings)
                        QVERIFY2(controls.conflicts(controls.maps(), action.name, binding).isEmpty(),
                                 qPrintable(action.name));
                }
            }
        }
    }

    void onAFrenchKeyboardTheKeysStayInPlaceAndShowTheirLabels()
    {
        if (qEnvironmentVariableIsSet("WAYWRIGHT_WATCH"))
            QSKIP("It would change the layout of a real keyboard.");
        QCOMPARE(QProcess::execute("setxkbmap", {"fr"}), 0);
        const auto restore = qScopeGuard([] { QProcess::execute("setxkbmap", {"us"}); });
        const Studio studio(shortDrive());
        const Drive& drive = play(studio);
        QCOMPARE(drive.property("hints").toMap()["train.power"], "Z · S");
        constexpr quint32 whereWIs = 25;
        QKeyEvent event(QEvent::KeyPress, Qt::Key_Z, {}, whereWIs, 0, 0, "z");
        QCoreApplication::sendEvent(studio.window->windowHandle(), &event);
        WAIT_UNTIL(drive.values()["power"] == 0.1);
    }
};

WAYWRIGHT_TEST(InputDialogTest)

} // namespace ww::test

#include "InputDialogTest.moc"
