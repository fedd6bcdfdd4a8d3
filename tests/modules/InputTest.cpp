#include "input/InputRouter.h"
#include "support/Tests.h"

namespace ww::test {

class InputTest : public QObject
{
    Q_OBJECT

    using enum Binding::Effect;

    static Input axis(int code = 0) { return {Input::Source::Axis, code, "desk"}; }
    static Input button(int code) { return {Input::Source::Button, code, "desk"}; }

    static Action brake(const Bindings& bindings)
    {
        return {.name = "brake", .kind = Action::Kind::Lever, .bindings = bindings, .maximum = 8.0, .repeatsUpTo = 7.0};
    }

    static ActionMaps only(const QList<Action>& actions) { return {{"map", {}, actions}}; }

private Q_SLOTS:
    void aHeldKeyStopsShortOfTheLastNotch()
    {
        InputRouter router;
        const Input more = Input::key(Qt::Key_D);
        router.setMaps(only({brake({{more, Increase}})}));
        for (int i = 0; i < 20; ++i)
            router.press(more, i > 0);
        router.release(more);
        QCOMPARE(router.value("brake"), 7.0);
        router.press(more);
        router.press(more);
        QCOMPARE(router.value("brake"), 8.0);
    }

    void aButtonActsOnceAndIsLetGoWithTheFocus()
    {
        InputRouter router;
        router.setMaps(only({{.name = "horn", .bindings = pressedBy({Qt::Key_H})}}));
        QList<double> values;
        connect(&router, &InputRouter::acted, this, [&](const Action& /*action*/, double value) { values << value; });
        QVERIFY(!router.press(Input::key(Qt::Key_J)));
        router.press(Input::key(Qt::Key_H));
        router.press(Input::key(Qt::Key_H), true);
        router.setLive(false);
        router.press(Input::key(Qt::Key_H));
        QCOMPARE(values, (QList{1.0, 0.0}));
    }

    void aChordTakesThePlaceOfItsSecondButton()
    {
        InputRouter router;
        router.setMaps(only({{.name = "doors", .bindings = {{button(1)}}},
                             {.name = "lights", .bindings = {{.input = button(1), .held = button(0)}}}}));
        router.press(button(1));
        QVERIFY(router.value("doors") == 1.0 && router.value("lights") == 0.0);
        router.release(button(1));
        router.press(button(0));
        router.press(button(1));
        QVERIFY(router.value("doors") == 0.0 && router.value("lights") == 1.0);
        router.release(button(0));
        QCOMPARE(router.value("lights"), 0.0);
    }

    void keysAndSticksMakeATwoDimensionalAxisInItsOwnModeOnly()
    {
        InputRouter router;
        const Action walk{"walk",
                          {},
                          Action::Kind::Axis2D,
                          movedBy(Qt::Key_W, Qt::Key_S, true)
                              + Bindings{{.input = axis(), .effect = Stick, .response = {.zone = 0.2}}}};
        router.setMaps({{.key = "foot", .actions = {walk}, .mode = 1}});
        QVERIFY(!router.press(Input::key(Qt::Key_S)));
        router.setMode(1);
        router.press(Input::key(Qt::Key_S));
        router.move(axis(), 0.6);
        QVERIFY(router.value("walk") == 0.5 && router.value("walk", true) == -1.0);
        router.press(Input::key(Qt::Key_W));
        router.move(axis(), 0.1);
        QVERIFY(router.value("walk") == 0.0 && router.value("walk", true) == 0.0);
    }

    void aStickMovesALeverByTimeAndLeavesItThere()
    {
        InputRouter router;
        router.setMaps(only({brake({{axis(), Stick}})}));
        const auto hold = [&](double raw, int steps) {
            router.move(axis(), raw);
            for (int step = 0; step < steps; ++step)
                router.advance(0.02);
            return router.value("brake");
        };
        QCOMPARE(hold(1.0, 26), 3.0);
        QCOMPARE(hold(0.0, 100), 3.0);
        QCOMPARE(hold(1.0, 200), 7.0);
        QCOMPARE(hold(-1.0, 200), 0.0);
    }

    void aLeverHasEndZonesAndNoDeadZoneInTheMiddle()
    {
        const Response response{.low = -0.8, .high = 0.6, .zone = 0.1};
        QCOMPARE(response.ofLever(-0.7), 0.0);
        QCOMPARE(response.ofLever(0.5), 1.0);
        VERIFY_NEAR(response.ofLever(-0.1), 0.5, 1e-9);
        VERIFY_NEAR(response.ofLever(-0.09) - response.ofLever(-0.11), 0.02 / 1.4 / 0.8, 1e-9);
    }

    void invertCurveNotchesAndRangeShapeALever()
    {
        QCOMPARE((Response{.isInverted = true, .zone = 0.0}.ofLever(-0.5)), 0.75);
        QCOMPARE((Response{.zone = 0.0, .curve = 2.0}.ofLever(0.0)), 0.25);
        QCOMPARE((Response{.zone = 0.0, .notches = 2}.ofLever(0.3)), 0.5);
        QCOMPARE((Response{.from = 0.25, .to = 0.75}.ofLever(1.0)), 0.75);
    }

    void aFoldedStickIsUnfolded()
    {
        const Response response{.isUnfolded = true, .zone = 0.0};
        QList<double> values{0.0};
        for (const double raw : {0.0, 1.0, 0.5, 0.25, 0.0, 0.25, 0.75, 0.0, -0.5})
            values << response.ofStick(raw, values.last());
        QCOMPARE(values.mid(1), (QList{0.0, 0.0, 0.5, 0.75, 1.0, 0.75, 0.25, 0.0, -0.5}));
    }

    void aLeverTakesOverOnlyWhenItMeetsTheValue()
    {
        InputRouter router;
        router.setMaps(only({brake({{.input = axis(), .effect = Lever, .response = {.zone = 0.0}}})}));
        router.mirror("brake", 2.0);
        QVERIFY(router.strayLevers().isEmpty());
        router.move(axis(), 1.0);
        router.move(axis(), 0.25);
        QCOMPARE(router.value("brake"), 2.0);
        QCOMPARE(router.strayLevers().first().position, 5.0);
        router.move(axis(), -0.75);
        QCOMPARE(router.value("brake"), 1.0);
        QVERIFY(router.strayLevers().isEmpty());
        router.move(axis(), 0.5);
        QCOMPARE(router.value("brake"), 6.0);
    }

    void aLeverThatEndsAtFullServiceTakesOverFromEmergency()
    {
        InputRouter router;
        router.setMaps(only({brake({{.input = axis(), .effect = Lever, .response = {.to = 0.875}}})}));
        router.move(axis(), -1.0);
        router.move(axis(), 1.0);
        QCOMPARE(router.value("brake"), 7.0);
        router.set("brake", 8.0);
        router.move(axis(), 0.99);
        QCOMPARE(router.value("brake"), 8.0);
        router.move(axis(), -1.0);
        QCOMPARE(router.value("brake"), 0.0);
    }

    void aLeverBetweenTwoNotchesDoesNotFlicker()
    {
        InputRouter router;
        router.setMaps(only({brake({{.input = axis(), .effect = Lever, .response = {.zone = 0.0}}})}));
        router.move(axis(), -1.0);
        router.move(axis(), 0.12);
        router.move(axis(), 0.13);
        QCOMPARE(router.value("brake"), 4.0);
    }

    void everyInputIsReadBackFromItsText()
    {
        for (const QString text :
             {"key W", "key Space", "key Shift", "key ,", "key +", "shortcut Ctrl+Shift+S", "mouse right", "wheel down",
              "pad lb", "pad rt", "left axis 3", "left button 12", "left hat 2 left"})
            QCOMPARE(Input::parse(text)->toString(), text);
        QCOMPARE(Input::parse("  KEY  w ")->toString(), "key W");
        for (const QString text : {"", "key", "key Wobble", "left axis 0", "left hat 1", "left axis 1 up", "pad z"})
            QVERIFY2(!Input::parse(text), qPrintable(text));
    }
};

WAYWRIGHT_TEST(InputTest)

} // namespace ww::test

#include "InputTest.moc"
