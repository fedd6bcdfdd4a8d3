#include "buildings/rules/Derivation.h"
#include "buildings/rules/Lexer.h"
#include "buildings/styles/RuleBook.h"
#include "buildings/styles/Sample.h"
#include "buildings/styles/Shipped.h"
#include "core/Hash.h"
#include "support/Tests.h"

#include <QColor>

namespace ww::test {

class RulesTest : public QObject
{
    Q_OBJECT

    using Brief = buildings::Brief;
    using Point = buildings::Point;

    /// What rules have made, by the colours that they have given it.
    struct Made final : buildings::Sink {
        struct Part {
            Box box;
            double area = 0.0;
        };

        void addFacet(const buildings::Facet& facet) override
        {
            Part& part = parts[QColor::fromRgbF(facet.look.colour.r, facet.look.colour.g, facet.look.colour.b).name()];
            for (const Point& corner : facet.corners)
                part.box.include(Vec3(corner));
            part.area += glm::length(buildings::areaVectorOf(facet.corners));
        }

        QMap<QString, Part> parts;
        QVariantMap reports;
        std::optional<Problem> failure;
    };

    static Made made(const QString& text, const Brief& brief = Brief::rectangle(10, 8))
    {
        const buildings::RuleSet rules(text);
        Made result;
        const Result<QVariantMap> reports =
            rules.program ? derive(*rules.program, rules.supplies, brief, result) : rules.program.problem();
        if (reports)
            result.reports = *reports;
        else
            result.failure = reports.problem();
        return result;
    }

    static Brief seeded(int seed)
    {
        Brief brief = Brief::rectangle(10, 8);
        brief.seed = seed;
        return brief;
    }

    /// 20 by 16, without a corner of 12 by 8 at the back.
    static Brief ell() { return {{{{0, 0, 16}, {20, 0, 16}, {20, 0, 8}, {8, 0, 8}, {8, 0, 0}, {0, 0, 0}}}}; }

    static constexpr auto sample = "attr storeys = rint(rand(2, 6))\n"
                                   "attr paint = 70%: \"#b5432e\" else: \"#e8d9a0\"\n"
                                   "Lot --> report(\"floors\", storeys) extrude(3 * storeys) Shell\n"
                                   "Shell --> comp(f) { top: Cap | side: Wall }\n"
                                   "Cap --> roofGable(35, 0.4) color(\"#3a3d42\")\n"
                                   "Wall --> color(paint) split(y) { ~3: Storey }*\n"
                                   "Storey --> split(x) { ~1: Pier | 1.2: Window }*\n"
                                   "Window --> report(\"windows\", 1) color(\"#9cc4d8\")\n";

private Q_SLOTS:
    void aSmallHouseComesOutAsWritten()
    {
        QSet<double> heights;
        int red = 0;
        for (int seed = 0; seed < 200; ++seed) {
            const Made house = made(sample, seeded(seed));
            const double floors = house.reports["floors"].toDouble();
            heights << floors;
            red += int(house.parts.contains("#b5432e"));
            QVERIFY(house.parts.contains("#b5432e") != house.parts.contains("#e8d9a0"));
            // Five repeats fit 10 m best, and four fit 8 m.
            QCOMPARE(house.reports["windows"].toDouble(), 18 * floors);
            VERIFY_NEAR(house.parts["#9cc4d8"].area, 18 * floors * 1.2 * 3.0, 0.01);
            VERIFY_NEAR(house.parts["#3a3d42"].box.high.y, 3 * floors + 4 * std::tan(glm::radians(35.0)), 0.01);
            VERIFY_NEAR(house.parts["#3a3d42"].box.high.x, 10.4, 0.01);
        }
        QCOMPARE(heights, (QSet<double>{2, 3, 4, 5, 6}));
        VERIFY_NEAR(red, 140, 20);
    }

    void splitsShareTheLength_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("widths");
        QTest::newRow("floating") << "{ 3.3: P | ~3: P | 5: P }" << "3.3 1.7 5";
        QTest::newRow("clipped repeat") << "{ 2: P | 1: P }*" << "2 1 2 1 2 1 1";
        QTest::newRow("relative") << "{ '0.1: P | ~1: P | ~2: P }" << "1 3 6";
        QTest::newRow("least stretch") << "{ ~2.7: P }*" << "2.5 2.5 2.5 2.5";
        QTest::newRow("nested") << "{ 1: P | { ~4.4: P }* | 1: P }" << "1 4 4 1";
        QTest::newRow("too long") << "{ 7: P | 7: P | 7: P }" << "7 3";
        QTest::newRow("too short") << "{ 2: P | 3: NIL | 1: P }" << "2 1";
    }

    void splitsShareTheLength()
    {
        QFETCH(QString, pattern);
        QStringList found;
        for (const QVariant& width :
             made("Lot --> split(x) " + pattern + " P --> report(str(split.index), scope.sx)").reports)
            found << QString::number(width.toDouble(), 'g', 4);
        QTEST(found.join(' '), "widths");
    }

    void theFirstSelectorThatSuitsAFaceTakesIt()
    {
        const Made box = made(
            "Lot --> extrude(3) comp(f) { front: color(\"#ff0000\") report(\"along\", scope.sx)\n"
            "| left: color(\"#00ff00\") | side: color(\"#0000ff\") | back: color(\"#111111\") | bottom: NIL | all: color(\"#ffffff\") }");
        QCOMPARE(box.parts["#ff0000"].box.low.z, 8.0);
        QCOMPARE(box.reports["along"].toDouble(), 10.0);
        QCOMPARE(box.parts["#00ff00"].box.high.x, 0.0);
        QCOMPARE(box.parts["#0000ff"].area, 30.0 + 24.0);
        QVERIFY(!box.parts.contains("#111111"));
        QCOMPARE(box.parts["#ffffff"].box.low.y, 3.0);
    }

    void attrsAreDrawnOnceAndFunctionsEachTime()
    {
        const QString text =
            "attr a = rand(1, 2) const c = rand(1, 2) f = rand(1, 2)\n"
            "Lot --> report(\"a\", a) report(\"c\", c) report(\"same\", a == a && c == c) report(\"other\", f != f)";
        const QVariantMap free = made(text).reports;
        QVERIFY(free["same"].toBool() && free["other"].toBool());
        Brief brief = Brief::rectangle(10, 8);
        brief.settings = {{"a", 7.0}, {"c", 7.0}};
        const QVariantMap set = made(text, brief).reports;
        QCOMPARE(set["a"].toDouble(), 7.0);
        QCOMPARE(set["c"], free["c"]);
    }

    void casesAndChancesChoose()
    {
        const QString text =
            "size(x) = case x > 9: \"large\" case x > 5: \"middling\" else: \"small\"\n"
            "Lot --> report(\"x\", size(scope.sx)) report(\"z\", size(scope.sz)) Pick(2)\n"
            "Pick(n) --> case n < 1: NIL else: 25%: report(\"won\", true) else: report(\"won\", false)";
        QCOMPARE(made(text).reports["x"], "large");
        QCOMPARE(made(text).reports["z"], "middling");
        int won = 0;
        for (int seed = 0; seed < 400; ++seed)
            won += int(made(text, seeded(seed)).reports["won"].toBool());
        VERIFY_NEAR(won, 100, 25);
    }

    void setbacksAndOffsetsDivideAFace()
    {
        const Made yard =
            made("Lot --> setback(2) { front: color(\"#ff0000\") | left: NIL | remainder: color(\"#00ff00\") }");
        VERIFY_NEAR(yard.parts["#ff0000"].area, 20.0, 0.01);
        VERIFY_NEAR(yard.parts["#00ff00"].area, 8.0 * 6.0, 0.01);
        const Made rim =
            made("Lot --> offset(-1) comp(f) { inside: color(\"#ff0000\") | border: color(\"#00ff00\") }", ell());
        VERIFY_NEAR(rim.parts["#ff0000"].area, 18.0 * 6.0 + 6.0 * 8.0, 0.01);
        VERIFY_NEAR(rim.parts["#ff0000"].area + rim.parts["#00ff00"].area, 224.0, 0.01);
    }

    void roofsRiseByTheirAngle_data()
    {
        QTest::addColumn<QString>("roof");
        QTest::addColumn<bool>("isEll");
        QTest::addColumn<double>("height");
        QTest::newRow("gable") << "roofGable(45)" << false << 4.0;
        QTest::newRow("hip") << "roofHip(45)" << false << 4.0;
        QTest::newRow("shed") << "roofShed(45, 0)" << false << 8.0;
        QTest::newRow("shed from the side") << "roofShed(45, 1)" << false << 10.0;
        QTest::newRow("pyramid") << "roofPyramid(45)" << false << 4.0;
        QTest::newRow("gable on an ell") << "roofGable(45)" << true << 4.0;
        QTest::newRow("hip on an ell") << "roofHip(45)" << true << 4.0;
    }

    void roofsRiseByTheirAngle()
    {
        QFETCH(QString, roof);
        QFETCH(bool, isEll);
        QFETCH(double, height);
        const Made::Part slopes =
            made("Lot --> " + roof + "comp(f) { aslant: color(\"#ff0000\") }", isEll ? ell() : Brief::rectangle(10, 8))
                .parts["#ff0000"];
        VERIFY_NEAR(slopes.box.high.y, height, 0.01);
        if (roof != "roofPyramid(45)")
            VERIFY_NEAR(slopes.area, (isEll ? 224.0 : 80.0) * std::numbers::sqrt2, 0.1);
    }

    void theScopeIsMovedSizedTurnedAndRestored()
    {
        const Made moved =
            made("Lot --> [ t('0.5, 2, 0) s(4, 1, 2) r(0, 90, 0) primitiveCube() color(\"#ff0000\") A ]\n"
                 "color(\"#00ff00\") B");
        QVERIFY(glm::distance(moved.parts["#ff0000"].box.low, Vec3(5, 2, -4)) < 0.01);
        QVERIFY(glm::distance(moved.parts["#ff0000"].box.high, Vec3(7, 3, 0)) < 0.01);
        QCOMPARE(moved.parts["#00ff00"].area, 80.0);
    }

    void aModelIsFittedAndAPictureProjected()
    {
        const buildings::Sample bench(buildings::RuleSet("Lot --> s(4, 5, 1) i(\"bench\")"), Brief::rectangle(10, 8));
        VERIFY_NEAR(bench.model->bounds().high.z, 5.0, 0.01);
        const buildings::Sample tiled(
            buildings::RuleSet("Lot --> setupProjection(0, scope.xz, 2, '1) texture(\"brick\") projectUV(0)"),
            Brief::rectangle(10, 8));
        Box repeats;
        for (const glm::vec2& place : tiled.model->meshes().front().texturePlaces)
            repeats.include(Vec3(place, 0.0));
        QCOMPARE(repeats.high - repeats.low, Vec3(5, 1, 0));
    }

    void mistakesHaveTheirPlaceAndAMend_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        QTest::newRow("misspelt") << "Lot -->\n\n extrud(3)" << 3 << "Did you mean “extrude”?";
        QTest::newRow("unknown") << "attr floors = 2\nLot --> extrude(flors)" << 2 << "Did you mean “floors”?";
        QTest::newRow("no else") << "Lot --> A\nA --> 50%: B" << 2 << "else";
        QTest::newRow("unclosed") << "Lot --> split(x) { 1: A\n" << 1 << "Close the “{” of line 1";
        QTest::newRow("short arrow") << "Lot --> A\nA -> B" << 2 << "two hyphens";
        QTest::newRow("twice") << "Lot --> A\nLot --> B" << 2 << "already defined, on line 1";
        QTest::newRow("no colour") << "Lot --> A\nA --> color(\"red\")" << 2 << "In “A”, “red” is not a colour";
        QTest::newRow("by zero") << "Lot -->\nextrude(1 / 0)" << 2 << "division by zero";
        QTest::newRow("no model") << "Lot --> i(\"bensh\")" << 1 << "Did you mean “bench”?";
        QTest::newRow("endless rule") << "Lot --> Again\nAgain --> t(0, 1, 0) Again" << 2
                                      << "“Again” never ends: rules may be nested 400";
        QTest::newRow("endless function") << "Lot --> extrude(f)\nf = f + 1" << 2 << "“f” never ends";
        QTest::newRow("doubling") << "Lot --> Two(40)\nTwo(n) --> case n > 0: Two(n - 1) Two(n - 1) else: NIL" << 2
                                  << "“Two” makes too many shapes: a lot may have 100000";
        QTest::newRow("tiny pieces") << "Lot --> Dust\nDust --> split(x) { 0.00000001: A }*" << 2
                                     << "“Dust” makes too many";
        QTest::newRow("slow") << "Lot --> extrude(f(60))\nf(n) = case n > 0: f(n - 1) + f(n - 1) else: 0" << 2
                              << "“f” takes too long";
        QTest::newRow("deep") << "Lot --> extrude(" + QString(5000, '(') << 1 << "nested more than 100";
    }

    void mistakesHaveTheirPlaceAndAMend()
    {
        QFETCH(QString, text);
        QFETCH(QString, words);
        const Problem problem = made(text).failure.value_or(Problem());
        VERIFY_CONTAINS(problem.message(), words);
        QTEST(problem.place.line, "line");
        QVERIFY(!problem.mend.isEmpty());
    }

    void damagedRulesBuildOrFailAtALine()
    {
        const QStringList spares{"0", "-1", "9999", "0.001", "1e300", "NIL", "(", "}", "scope.sz", "Lot", "Roof", "''"};
        Random random(1);
        const auto any = [&](auto count) { return static_cast<qsizetype>(random.between(0.0, double(count))); };
        int built = 0;
        const int trials = 600;
        for (int trial = 0; trial < trials; ++trial) {
            QString text = buildings::shippedRules(buildings::shippedStyles()[trial % 6].key)->text;
            const std::vector<buildings::Token> tokens = buildings::tokensOf(text);
            for (qsizetype i = std::ssize(tokens) - 2; i >= 0; i -= 1 + any(trial % 3 == 0 ? 2000 : 100)) {
                const bool isNumber = tokens[i].kind == buildings::Token::Kind::Number;
                if (isNumber || trial % 3 == 0)
                    text.replace(tokens[i].start, tokens[i].length, spares[any(trial % 3 == 0 ? spares.size() : 4)]);
            }
            const buildings::RuleSet rules(text);
            Brief brief = trial % 5 == 0 ? ell() : rules.sample(trial);
            brief.startRule = trial % 5 == 0 ? "Footprint" : "";
            const buildings::Sample result(rules, brief);
            built += int(!result.failure);
            QVERIFY(!result.failure || result.failure->place.line > 0);
            QVERIFY(std::isfinite(result.model->bounds().radius()));
        }
        QVERIFY(built > trials / 5 && built < trials);
    }

    void textFromAWordProcessorIsRead()
    {
        const QByteArray windows = "Lot \x96> report(\x93use\x94, \x93"
                                   "caf\xe9\x94)\r\n";
        QCOMPARE(made(buildings::decodeRules(windows)).reports["use"], "café");
    }

    void annotationsDescribeTheFields()
    {
        const buildings::RuleSet rules(
            "@Range(min = 1, max = 8, stepsize = 1) @Description(\"How tall\") attr wallHeight = 3\n"
            "attr paint = \"#112233\" @Enum(\"a\", \"b\") attr sort = \"a\" attr isOpen = true const hidden = 1 Lot --> A");
        QCOMPARE(rules.attrs.size(), 4);
        QCOMPARE(rules.attrs[0].label, "Wall height");
        QCOMPARE(rules.attrs[0].help, "How tall");
        QVERIFY(rules.attrs[0].check(8.0) && !rules.attrs[0].check(9.0) && !rules.attrs[0].check(2.5));
        QVERIFY(rules.attrs[1].isColour);
        QCOMPARE(rules.attrs[2].choices.size(), 2);
        QCOMPARE(rules.attrs[3].kind, Kind::Flag);
    }

    void everyStyleBuildsOnAnyLotAndReports()
    {
        const Brief wedge{{{{0, 0, 25}, {30, 0, 25}, {22, 0, 0}, {6, 0, 0}}}};
        for (const Choice& style : buildings::shippedStyles()) {
            const buildings::RuleSetPtr rules = buildings::shippedRules(style.key);
            for (int seed = 0; seed < 42; ++seed) {
                Brief brief =
                    std::array{
                        rules->sample(0),           ell(), wedge, Brief::rectangle(3, 3), Brief::rectangle(6, 60),
                        Brief::rectangle(200, 200), ell()}
                        .at(seed % 7);
                brief.seed = seed;
                brief.startRule = seed % 7 == 6 ? "Footprint" : "";
                brief.givens = {{"lot.number", "7B"}, {"time.isNight", seed % 2 == 0}};
                // Each number goes to one end of its range and then to the other.
                for (const Property& attr : seed < 28 ? QList<Property>() : rules->attrs) {
                    if (attr.isNumeric())
                        brief.settings[attr.key] = seed < 35 ? attr.range.low : attr.range.high;
                }
                const buildings::Sample built(*rules, brief);
                const QString place = QString("%1 %2: ").arg(style.key).arg(seed);
                QVERIFY2(!built.failure, qPrintable(place + built.failure.value_or(Problem()).toString()));
                QVERIFY2(built.reports["use"] == style.key && built.reports["house_number"] == "7B", qPrintable(place));
                QVERIFY(built.reports["facade_colour"].toString().startsWith('#'));
                QVERIFY(built.model->bounds().high.z > 2.5 * built.reports["floors"].toDouble());
                QVERIFY2(seed % 7 > 2 || seed >= 28 || built.reports["windows"].toDouble() > 2, qPrintable(place));
            }
        }
    }

    void everyClassOfStreetIsDressed()
    {
        for (const Choice& kind : buildings::shippedDressings()) {
            Brief brief = buildings::sampleVerge(1);
            brief.outline = Brief::rectangle(400, 5.2F).outline;
            brief.settings = {{"lamps", true}, {"lampSpacing", 40.0}};
            const buildings::Sample dressed(*buildings::shippedRules(kind.key), brief);
            QVERIFY2(!dressed.failure, qPrintable(kind.key + dressed.failure.value_or(Problem()).toString()));
            QCOMPARE(dressed.reports["lamps"].toDouble(), 10.0);
            QVERIFY(dressed.reports["signs"].toDouble() >= 1.0);
        }
    }
};

WAYWRIGHT_TEST(RulesTest)

} // namespace ww::test

#include "RulesTest.moc"
