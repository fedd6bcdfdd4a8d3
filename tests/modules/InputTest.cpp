#include "input/InputRouter.h"
#include "support/Tests.h"

namespace ww::test {

class InputTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aHeldKeyStopsShortOfTheLastNotch()
    {
        InputRouter router;
        const Input more = Input::key(Qt::Key_D);
        router.addActions({{.name = "brake",
                            .kind = Action::Kind::Lever,
                            .bindings = {{more, Binding::Effect::Increase}},
                            .maximum = 8.0,
                            .repeatsUpTo = 7.0}});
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
        router.addActions({{.name = "horn", .bindings = {{Input::key(Qt::Key_H)}}}});
        QList<double> values;
        connect(&router, &InputRouter::acted, this, [&](const Action& /*action*/, double value) { values << value; });
        QVERIFY(!router.press(Input::key(Qt::Key_J)));
        router.press(Input::key(Qt::Key_H));
        router.press(Input::key(Qt::Key_H), true);
        router.releaseAll();
        QCOMPARE(values, (QList{1.0, 0.0}));
    }
};

WAYWRIGHT_TEST(InputTest)

} // namespace ww::test

#include "InputTest.moc"
