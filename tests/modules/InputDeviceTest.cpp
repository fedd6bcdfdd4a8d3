#include "input/Capture.h"
#include "modules/InputDesk.h"
#include "support/Tests.h"

namespace ww::test {

class InputDeviceTest : public QObject
{
    Q_OBJECT

    using Desk = InputDesk;

    static constexpr auto left = "device_06a3_0c2d_1";
    static constexpr auto right = "device_06a3_0c2d_2";

    /// The second device is the left one.
    static void setUp(const Desk& desk, const QList<DeviceEvent>& twins)
    {
        desk.choose("twin-quadrants");
        desk.send(twins);
        desk.send({Desk::lever(1, -1.0), Desk::lever(2, -1.0)});
        desk.send({Desk::lever(2, 0.0)});
    }

private Q_SLOTS:
    void twinsAreNeverGuessedButAskedFor()
    {
        const Desk desk;
        desk.choose("twin-quadrants");
        desk.send({Desk::quadrant(1), Desk::lever(1, 1.0)});
        QCOMPARE(desk.devices().roleOf(1), "");
        desk.send({Desk::quadrant(2), Desk::lever(2, 1.0), Desk::lever(1, 0.95)});
        QCOMPARE(desk.devices().question().value_or(DeviceRole()).name, "Left quadrant");
        desk.send({Desk::lever(2, 0.2)});
        QCOMPARE(desk.devices().roleOf(2), left);
        QCOMPARE(desk.devices().roleOf(1), right);
        QVERIFY(!desk.devices().question());
    }

    void afterARestartRolesGoBySerialThenSocket_data()
    {
        QTest::addColumn<QStringList>("before");
        QTest::addColumn<QStringList>("after");
        QTest::addColumn<QString>("first");
        // Each device's socket, and then its serial number.
        QTest::newRow("same sockets, found in another order")
            << QStringList{"a", "", "b", ""} << QStringList{"b", "", "a", ""} << left;
        QTest::newRow("serial numbers, sockets swapped")
            << QStringList{"a", "1", "b", "2"} << QStringList{"b", "1", "a", "2"} << right;
        QTest::newRow("one serial number for both")
            << QStringList{"a", "0", "b", "0"} << QStringList{"b", "0", "a", "0"} << left;
        QTest::newRow("one has moved") << QStringList{"a", "", "b", ""} << QStringList{"c", "", "a", ""} << left;
        QTest::newRow("both have moved") << QStringList{"a", "", "b", ""} << QStringList{"c", "", "d", ""} << "";
        QTest::newRow("nothing to go by") << QStringList{"", "", "", ""} << QStringList{"", "", "", ""} << "";
    }

    void afterARestartRolesGoBySerialThenSocket()
    {
        const QFETCH(QStringList, before);
        const QFETCH(QStringList, after);
        Desk desk;
        setUp(desk, {Desk::quadrant(1, before[0], before[1]), Desk::quadrant(2, before[2], before[3])});
        desk.restart();
        desk.send({Desk::quadrant(7, after[0], after[1]), Desk::quadrant(8, after[2], after[3])});
        QTEST(desk.devices().roleOf(7), "first");
        QCOMPARE(desk.devices().question().has_value(), desk.devices().roleOf(7).isEmpty());
    }

    void aRepluggedTwinGetsTheRoleThatIsLeft()
    {
        const Desk desk;
        setUp(desk, {Desk::quadrant(1), Desk::quadrant(2)});
        desk.send({Desk::removal(2)});
        desk.send({Desk::quadrant(3)});
        QCOMPARE(desk.devices().roleOf(3), left);
    }

    void aTwinThatIsAloneCanSayThatItIsTheOther()
    {
        const Desk desk;
        desk.choose("twin-quadrants");
        desk.send({Desk::quadrant(1), Desk::lever(1, 1.0)});
        VERIFY_CONTAINS(desk.devices().questionText(), "One is missing");
        desk.send({{DeviceEvent::Kind::Changed, {1}, {Input::Source::Button, 0}, 1.0}});
        VERIFY_CONTAINS(desk.devices().questionText(), "Right quadrant");
        desk.send({Desk::lever(1, 0.0)});
        QCOMPARE(desk.devices().roleOf(1), right);
    }

    void anAxisIsNotKnownUntilItHasSpoken()
    {
        const Desk desk;
        setUp(desk, {Desk::quadrant(1), Desk::quadrant(2)});
        const Input third{Input::Source::Axis, 2, left};
        QVERIFY(!desk.devices().reading(third));
        desk.send({Desk::lever(2, 0.5, 2)});
        QCOMPARE(desk.devices().reading(third), 0.5);
    }

    void theLastWordsOfAnUnpluggedDeviceAreDropped()
    {
        const Desk desk;
        setUp(desk, {Desk::quadrant(1), Desk::quadrant(2)});
        QStringList heard;
        connect(&desk.devices(), &Devices::changed, this, [&](const Input& input) { heard << input.toString(); });
        connect(&desk.devices(), &Devices::lost, this,
                [&](const Device& device) { heard << "lost " + desk.devices().roleOf(device.id); });
        desk.send({Desk::lever(2, -1.0), Desk::removal(2)});
        QCOMPARE(heard, QStringList{QString("lost ") + left});
        QCOMPARE(findAction(desk.controls->maps(), "train.power")->bindings.last().input.device, left);
        QCOMPARE(desk.controls->hint("train.power"), "W · S");
    }

    void captureTakesWhatMovesAndNotWhatRestsAtAnEnd()
    {
        const Desk desk;
        desk.send({Desk::quadrant(1), Desk::lever(1, 1.0, 0), Desk::lever(1, 0.4, 1)});
        Capture capture({.effect = Binding::Effect::Lever}, desk.devices());
        QVERIFY(!capture.take({Input::Source::Axis, 0}, 0.98, 1));
        QVERIFY(!capture.take({Input::Source::Axis, 2}, -1.0, 1));
        QVERIFY(!capture.take({Input::Source::Button, 7}, 1.0, 1));
        const Binding caught = capture.take({Input::Source::Axis, 1}, -0.3, 1).value_or(Capture::Caught()).binding;
        QCOMPARE(caught.input.code, 1);
        QVERIFY(caught.response.isInverted);
    }

    void captureTellsAButtonFromAChord()
    {
        const Desk desk;
        const Input a = Input::key(Qt::Key_A);
        const Input b = Input::key(Qt::Key_B);
        Capture single({}, desk.devices());
        QVERIFY(!single.take(b, 0.0) && !single.take(a, 1.0));
        QVERIFY(single.take(a, 0.0).value_or(Capture::Caught()).binding == Binding{a});
        Capture chord({}, desk.devices());
        QVERIFY(!chord.take(a, 1.0));
        QVERIFY(chord.take(b, 1.0).value_or(Capture::Caught()).binding == (Binding{.input = b, .held = a}));
    }
};

WAYWRIGHT_TEST(InputDeviceTest)

} // namespace ww::test

#include "InputDeviceTest.moc"
