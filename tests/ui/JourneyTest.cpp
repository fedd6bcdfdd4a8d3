#include "support/Classes.h"
#include "support/Repository.h"
#include "terrain/Ground.h"
#include "ui/Studio.h"
#include "ui/VirtualDevice.h"

#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QTreeWidget>

namespace ww::test {

/// The tutorials, step by step from the welcome page.
class JourneyTest : public QObject
{
    Q_OBJECT

    static void startEmpty(const Studio& studio)
    {
        click(studio.widget("New Scenario"));
        WAIT_UNTIL(studio.window->isEditing());
        studio.settle();
    }

    static void fill(const Studio& studio, const QString& key, const QString& text)
    {
        std::ignore = studio.field(key);
        studio.enter(key, text);
    }

    static void save(const Studio& studio, const QList<Reply>& replies = {})
    {
        withDialogs([&] { click(studio.button("save")); }, replies);
        WAIT_UNTIL(!studio.window->isWindowModified());
    }

    /// A double click adds one, as a click does.
    static void add(const Studio& studio, const QString& thing) { doubleClick(studio.row(thing, "Library")); }

private Q_SLOTS:
    void anIslandWithForestsAndAGamepad()
    {
        const VirtualDevice pad(VirtualDevice::Kind::Pad);
        const Studio studio;
        startEmpty(studio);
        click(studio.widget("terrain"));
        choose("One island");
        const QImage bare = studio.picture();
        const Ground& ground = *studio.window->workspace().world()->ground();
        QVERIFY(ground.heightAt({0.0, 0.0}) > 0.0);
        QVERIFY(ground.heightAt({20'000.0, 0.0}) < 0.0);

        click(studio.row("Trees"));
        studio.select("where", "On any land");
        QVERIFY(difference(studio.picture(), bare) > 0.001);

        press(Qt::Key_F8);
        QWidget& dialog = studio.widget("controlsDialog");
        showAndActivate(dialog);
        click(widgetCalled(dialog, "profile"));
        choose("Gamepad");
        showAndActivate(dialog);
        click(widgetCalled(dialog, "Search"));
        typeIn("Horn");
        const auto& actions = *dialog.findChild<QTreeWidget*>();
        click({*actions.viewport(),
               actions.visualItemRect(actions.findItems("Horn", Qt::MatchRecursive).first()).center()});
        click(widgetCalled(dialog, "Key or Button"));
        pad.tap(SDL_CONTROLLER_BUTTON_RIGHTSTICK);
        WAIT_UNTIL(dialog.findChild<QLabel*>("promptText")->text().contains("already used"));
        click(widgetCalled(dialog, "Keep Both"));
        WAIT_UNTIL(!dialog.findChild<QListWidget*>()->findItems("R3", Qt::MatchContains).isEmpty());
    }

    void rabbitsAndGrassForTwoStudents()
    {
        const Studio studio;
        startEmpty(studio);
        add(studio, "Kind of agent");
        fill(studio, "name", "Rabbit");
        add(studio, "Field");
        fill(studio, "name", "Clover");
        fill(studio, "start", "1");
        fill(studio, "change", "0.02");

        click(studio.row("Rabbit"));
        click(studio.field("attributes.add"));
        fill(studio, "attributes.0.called", "fed");
        click(studio.field("rules.add"));
        studio.select("rules.1.do", "Take from a stock or field");
        studio.select("rules.1.store", "Clover");
        studio.select("rules.1.carried_in", "fed");
        click(studio.field("rules.add"));
        fill(studio, "rules.2.if", "fed > 5 and Rabbit < 60");
        studio.select("rules.2.do", "Set an attribute");
        studio.select("rules.2.attribute", "fed");
        fill(studio, "rules.2.to", "0");
        click(studio.field("rules.add"));
        studio.select("rules.3.when", "…and then");
        studio.select("rules.3.do", "Spawn");
        studio.select("rules.3.kind", "Rabbit");
        studio.settle();
        QCOMPARE(messagesOf(studio.window->workspace().world()->problems()), "");
        save(studio, {pickFile(studio.folder())});

        const Hosted hosted(studio);
        const Pupil first(hosted.link(), "One");
        const Pupil second(hosted.link(), "Two");
        first.settle();
        second.settle();
        const auto rabbitsOf = [](const Pupil& pupil) {
            QSet<quint32> serials;
            for (const auto& [id, thing] : pupil.things)
                serials << thing.serial;
            serials.remove(0);
            return serials.size();
        };
        QCOMPARE(rabbitsOf(second), 10);
        click(widgetCalled(*hosted.dialog, "pauseClass"));
        WAIT_UNTIL(rabbitsOf(first) > 10 && rabbitsOf(second) > 10);
        click(widgetCalled(*hosted.dialog, "pauseClass"));
        WAIT_UNTIL(first.state.value("pace") == 0 && first.things == second.things);
    }

    void twoBranchesAreMerged()
    {
        const Studio studio;
        const auto git = [&](const QStringList& arguments) { return gitIn(studio.home.path(), arguments); };
        const auto hour = [&] { return studio.document().scenario().get(scenarioType().hour); };
        startEmpty(studio);
        save(studio, {pickFile(studio.folder())});
        const double firstHour = hour();
        VERIFY_OK(git({"init", "-b", "main"}));
        QCOMPARE(runProgram("waywright", {"git-setup"}, studio.home.path()).status, 0);
        VERIFY_OK(git({"add", "."}));
        VERIFY_OK(git({"commit", "-m", "Start"}));

        VERIFY_OK(git({"checkout", "-b", "evening"}));
        fill(studio, "name", "Valley");
        fill(studio, "hour", "19");
        save(studio);
        VERIFY_OK(git({"commit", "-am", "Evening"}));

        VERIFY_OK(git({"checkout", "main"}));
        WAIT_UNTIL(hour() == firstHour);
        fill(studio, "hour", "6");
        click(studio.button("tool.marker"));
        click(studio.inView(0.5, 0.6));
        save(studio);
        VERIFY_OK(git({"commit", "-am", "Morning"}));

        withDialogs([&] { QVERIFY(!git({"merge", "evening"})); }, {[](QDialog& dialog) {
                        click(Spot(widgetCalled(dialog, "theirs.0"), {8.0, 10.0}));
                        click(widgetCalled(dialog, "accept"));
                    }});
        WAIT_UNTIL(hour() == 19.0);
        QCOMPARE(studio.document().scenario().title(), "Valley");
        QCOMPARE(studio.document().ofType(markerType()).size(), 1);
        save(studio);
        VERIFY_OK(git({"commit", "-am", "Merge"}));
        QCOMPARE(runProgram("waywright", {"check", studio.folder()}, studio.home.path()).status, 0);
    }
};

WAYWRIGHT_TEST(JourneyTest)

} // namespace ww::test

#include "JourneyTest.moc"
