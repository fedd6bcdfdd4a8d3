#include "core/Files.h"
#include "input/BindingTypes.h"
#include "modules/InputDesk.h"
#include "support/Fixtures.h"
#include "support/Tests.h"
#include "world/World.h"

namespace ww::test {

class InputProfileTest : public QObject
{
    Q_OBJECT

    static Status bindHorn(const InputDesk& desk, const Bindings& bindings, const QList<DeviceRole>& roles = {})
    {
        Document profile = desk.controls->profiles().current();
        putBindings(profile, *findAction(desk.controls->maps(), "train.horn"), bindings, roles);
        return desk.controls->changeProfiles([&](Profiles& profiles) { return profiles.save(profile); });
    }

private Q_SLOTS:
    void theUserComesBeforeTheScenarioAndThatBeforeTheDefaults()
    {
        const InputDesk desk;
        QCOMPARE(desk.controls->hint("train.horn"), "H");
        desk.controls->setScenario(
            *parse("[control.'train.horn']\nbindings = [{ id = 'a', input = 'key J' }]\n"
                   "[control.'train.power']\nbindings = [{ id = 'a', input = 'key U', effect = 'more' }]\n"));
        QCOMPARE(desk.controls->hint("train.horn"), "J");
        VERIFY_OK(bindHorn(desk, pressedBy({Qt::Key_K})));
        QCOMPARE(desk.controls->withHints("{train.horn}, {train.power}, {other}"), "K, U, {other}");
    }

    void aProfileIsCopiedToAnotherDeskWithAbsentDevicesAndUnknownActions()
    {
        InputDesk first;
        writeBytes(first.home.filePath("keyboard.toml"),
                   "format = 1\n\n# For the cars.\n[control.'car.horn']\nbindings = [{ id = 'a', input = 'key J' }]\n");
        first.restart();
        const Bindings bindings{{.input = {Input::Source::Axis, 1, "far"},
                                 .effect = Binding::Effect::Lever,
                                 .response = {.low = -0.9, .isInverted = true, .curve = 1.5, .notches = 4}}};
        VERIFY_OK(bindHorn(first, bindings, {{"far", "Far away", "1234:5678"}}));
        first.restart();
        VERIFY_OK(first.controls->profiles().exportTo(first.home.filePath("Room 2.toml")));
        const QString text = *readFile(first.home.filePath("Room 2.toml"), 10'000);
        VERIFY_CONTAINS(text, "# For the cars.");
        VERIFY_CONTAINS(text, "input = \"far axis 2\"");

        InputDesk second;
        VERIFY_OK(second.controls->changeProfiles(
            [&](Profiles& profiles) { return profiles.import(first.home.filePath("Room 2.toml")); }));
        second.restart();
        QCOMPARE(second.controls->profiles().key(), "Room 2");
        QVERIFY(findAction(second.controls->maps(), "train.horn")->bindings == bindings);
        QVERIFY(!second.controls->changeProfiles([](Profiles& profiles) { return profiles.copyAs("../out"); }));
        QVERIFY(!second.controls->changeProfiles([](Profiles& profiles) { return profiles.copyAs("room 2"); }));
    }

    void aNamedCopyTakesTheChangesAndIsMissedWhenItIsGone()
    {
        InputDesk desk;
        VERIFY_OK(bindHorn(desk, pressedBy({Qt::Key_K})));
        VERIFY_OK(desk.controls->changeProfiles([](Profiles& profiles) { return profiles.copyAs("Mine"); }));
        QCOMPARE(desk.controls->hint("train.horn"), "K");
        QFile::remove(desk.home.filePath("Mine.toml"));
        desk.restart();
        QCOMPARE(desk.controls->hint("train.horn"), "H");
        VERIFY_CONTAINS(desk.controls->profiles().problem().value_or(Problem()).message(), "“Mine” is no longer there");
    }

    void aDamagedProfileIsNamedAndSetAside_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("cut short") << QByteArray("format = 1\n[control.'train.horn']\nbindings = [{ id = 'a', inp");
        QTest::newRow("no such key") << QByteArray(
            "format = 1\n[control.'train.horn']\nbindings = [{ id = 'a', input = 'key Wobble' }]\n");
        QTest::newRow("no such device") << QByteArray(
            "format = 1\n[control.'train.horn']\nbindings = [{ id = 'a', input = 'x button 1' }]\n");
    }

    void aDamagedProfileIsNamedAndSetAside()
    {
        const QFETCH(QByteArray, text);
        InputDesk desk;
        writeBytes(desk.home.filePath("keyboard.toml.damaged"), "older");
        writeBytes(desk.home.filePath("keyboard.toml"), text);
        desk.restart();
        const QString said = desk.controls->profiles().problem().value_or(Problem()).message();
        VERIFY_CONTAINS(said, "Line 3");
        VERIFY_CONTAINS(said, "keyboard.toml.damaged2");
        QCOMPARE(desk.controls->hint("train.horn"), "H");
        VERIFY_OK(bindHorn(desk, pressedBy({Qt::Key_K})));
        QCOMPARE(*readFile(desk.home.filePath("keyboard.toml.damaged2"), 1000), text);
        QCOMPARE(*readFile(desk.home.filePath("keyboard.toml.damaged"), 1000), "older");
    }

    void aScenariosWrongBindingIsAProblem()
    {
        VERIFY_CONTAINS(
            messagesOf(
                World(registry(), straightLine("[control.'train.horn']\nbindings = [{ id = 'a', input = 'pad lt' }]\n"))
                    .problems()),
            "cannot have this effect");
    }
};

WAYWRIGHT_TEST(InputProfileTest)

} // namespace ww::test

#include "InputProfileTest.moc"
