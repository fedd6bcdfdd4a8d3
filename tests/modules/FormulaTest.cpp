#include "formula/Formula.h"

#include "headless/Properties.h"
#include "support/Tests.h"

namespace ww::test {

class FormulaTest : public QObject
{
    Q_OBJECT

    static Result<Formula> compiled(const QString& text)
    {
        return Formula::compile(text, [](const Formula::Name& name) -> Result<std::size_t> {
            const qsizetype index =
                QStringList{"/speed", "Entry A/aspect", "/order", "/Times seen"}.indexOf(name.owner + '/' + name.value);
            return index < 0 ? Result<std::size_t>(Problem{"unknown " + name.value}) : std::size_t(index);
        });
    }

private Q_SLOTS:
    void itCalculates_data()
    {
        QTest::addColumn<double>("value");
        const QList<std::pair<const char*, double>> rows{
            {"1 + 2 * 3", 7},
            {"(1 + 2) × 3", 9},
            {"10 - 3 - 2", 5},
            {"2 ^ 3 ^ 2", 512},
            {"-2 ^ 2", -4},
            {"2 ^ -1", 0.5},
            {"= 1,5 + .5", 2},
            {"speed > 70 km/h and speed < 73km/h", 1},
            {"not speed = 20 or 0", 0},
            {"[Entry A].aspect <> 2", 0},
            {"order + [Times seen]", 7},
            {"2 min + 1 km", 1120},
            {"50 %", 0.5},
            {"if(speed ≥ 20; 4; 5)", 4},
            {"MAX(1, min(2, 3))", 2},
            {"mod(-1, 3)", 2},
            {"round(2.5) + floor(-0.5) + ceil(0.1) + abs(-2) + sqrt(9)", 8},
            {"1 / 0", 0},
            {"if Times seen and Entry A.aspect then Times seen mod 3 else 0", 1},
            {"if (speed > 30) then 1 else if speed == 20 then 2 else 3", 2},
            {"7 mod 4 + max(1, 5, 2) {a remark}", 8},
            {"ln(exp(2)) + log10(100) + cos(0)", 5},
            {"true && !false", 1}};
        for (const auto& [text, value] : rows)
            QTest::newRow(text) << value;
    }

    void itCalculates()
    {
        const Result<Formula> formula = compiled(QTest::currentDataTag());
        VERIFY_OK(formula);
        QTEST(formula->evaluate(std::array{20.0, 2.0, 3.0, 4.0}), "value");
    }

    void aMistakeIsNamedWithItsPlace()
    {
        const QList<std::pair<QString, QString>> rows{{"1 + sped", "character 5 of the formula: unknown sped"},
                                                      {"(1 + 2", "not closed"},
                                                      {"1 +", "is missing"},
                                                      {"3 4", "“4” is not expected"},
                                                      {"max(1,5)", "one number or two"},
                                                      {"1,500", "two different numbers"},
                                                      {"min(1)", "takes 2"},
                                                      {"sine(1)", "no function “sine”. Did you mean “sin”?"},
                                                      {"1 < speed < 3", "Join them"},
                                                      {QString(100, '(') + '1', "nested"},
                                                      {QString(3000, '1'), "limit of 2000"}};
        for (const auto& [text, words] : rows)
            VERIFY_CONTAINS(refusal(compiled(text)), words);
    }

    void anyJumbleIsRefusedOrFinite()
    {
        VERIFY_PROPERTY(
            [] {
                const auto words = *rc::gen::container<std::vector<const char*>>(
                    *rc::gen::inRange(1, 8), rc::gen::element<const char*>("1", "0", "speed", "-", "/", "^", "(", ")",
                                                                           ", ", "if(", "min(", "not", "<", "1e308"));
                const Result<Formula> formula = compiled(QStringList(words.begin(), words.end()).join(' '));
                RC_ASSERT((formula ? std::isfinite(formula->evaluate(std::array{1.0}))
                                   : formula.problem().cause.startsWith("At character")));
            },
            3000);
    }
};

WAYWRIGHT_TEST(FormulaTest)

} // namespace ww::test

#include "FormulaTest.moc"
