#include "core/Units.h"
#include "headless/Properties.h"
#include "support/Tests.h"

namespace ww::test {

class UnitsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void readsNumbersAsPeopleTypeThem_data()
    {
        QTest::addColumn<double>("metres");
        for (const char* text : {"1250.5", "1250,5", " 1 250,5 m", "1250.5m", "1.2505 km", "+1250.5", "1\u00a0250.5"})
            QTest::newRow(text) << 1250.5;
        QTest::newRow("\u22123") << -3.0;
        QTest::newRow("0,125") << 0.125;
    }

    void readsNumbersAsPeopleTypeThem()
    {
        const Result<double> number = parseQuantity(QTest::currentDataTag(), Unit::Metre);
        VERIFY_OK(number);
        QTEST(*number, "metres");
    }

    void refusesWhatIsNoNumberOrCouldBeTwo()
    {
        QCOMPARE(*parseQuantity("8:31", Unit::Second), 511.0);
        for (const char* text : {"", "far", "1,500", "1.2.3", "nan", "8:31", "inf", "5 km/h", "1e999"})
            QVERIFY2(!parseQuantity(text, Unit::Metre), text);
    }

    void whatIsShownReadsBack()
    {
        const QLocale before;
        for (const QLocale& locale : {QLocale(QLocale::English), QLocale(QLocale::NorwegianBokmal)}) {
            QLocale::setDefault(locale);
            for (const Unit unit :
                 {Unit::None, Unit::Metre, Unit::Degree, Unit::KmPerHour, Unit::PerMille, Unit::Acceleration}) {
                for (const double value : {-1234.5, 1.125, 0.001, 20000.0})
                    QCOMPARE(*parseQuantity(displayText(value, unit), unit), value);
            }
        }
        QLocale::setDefault(before);
    }

    void exactTextLosesNothing()
    {
        VERIFY_PROPERTY([](double value) { return exactText(value).toDouble() == value; });
    }

    void roundingLeavesNoNoise() { QCOMPARE(exactText(roundTo(0.1 + 0.2, 0.1)), "0.3"); }
};

WAYWRIGHT_TEST(UnitsTest)

} // namespace ww::test

#include "UnitsTest.moc"
