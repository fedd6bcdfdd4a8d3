#include "extension/PluginLoader.h"
#include "headless/Properties.h"
#include "support/Models.h"
#include "support/Tests.h"
#include "world/Builtins.h"
#include "world/Edits.h"

namespace ww::test {

class StockTest : public QObject
{
    Q_OBJECT

    using Numbers = std::vector<double>;

    static QByteArray variable(const QByteArray& id, const QByteArray& formula)
    {
        return "[auxiliary." + id + "]\nformula = '" + formula + "'\n";
    }

private Q_SLOTS:
    void smallValuesAreNeitherRoundedAwayNorDrawnFlat()
    {
        ModelRun run(clockOf()
                     + "[stock.a]\nname = 'Small'\nstart = '0.085'\n[stock.b]\nname = 'Large'\nstart = '20'\n"
                       "[chart.c]\nlines = [{ id = 'a', of = 'a' }, { id = 'b', of = 'b' }]\n");
        VERIFY_CONTAINS(run.steps(3).simulation->account(), "Small 0.085");
        const QList<Chart::Line> lines = run.simulation->system<Playground>()->charts().first().lines;
        QCOMPARE(lines[0].label + lines[1].label, "Small (drawn ×100)Large");
        QCOMPARE(lines[0].points.back().y, 8.5);
    }

    void eachMethodHasItsOrder()
    {
        const auto errorOf = [](const QByteArray& method, double dt) {
            ModelRun run(
                clockOf(dt, "method = '" + method + "'")
                + "[stock.x]\nstart = '1'\nmay_be_negative = true\n[stock.v]\nmay_be_negative = true\n[stock.area]\n"
                  "[flow.moving]\nrate = 'v'\nto = 'x'\ntwo_way = true\n[flow.spring]\nrate = 'x'\nfrom = 'v'\ntwo_way = true\n"
                  "[flow.square]\nrate = 'time ^ 2'\nto = 'area'\n");
            run.steps(qRound(2.0 / dt));
            return std::abs(run["x"] - std::cos(2.0)) + std::abs(run["area"] - 8.0 / 3.0);
        };
        VERIFY_NEAR(errorOf("euler", 0.02) / errorOf("euler", 0.01), 2.0, 0.05);
        VERIFY_NEAR(errorOf("rk4", 0.1) / errorOf("rk4", 0.05), 16.0, 1.0);
        QVERIFY(errorOf("rk4", 0.1) < 2e-6);
    }

    void aStockAtItsLimitSharesWhatThereIs()
    {
        ModelRun run(
            clockOf()
            + "[stock.tank]\nstart = '8'\nminimum = 2\n[stock.a]\n[stock.b]\n[stock.cup]\nmaximum = 1\n[stock.jug]\nstart = '5'\n"
              "[flow.toA]\nrate = '10'\nfrom = 'tank'\nto = 'a'\n[flow.toB]\nrate = '20'\nfrom = 'tank'\nto = 'b'\n"
              "[flow.pour]\nrate = '3'\nfrom = 'jug'\nto = 'cup'\n"
            + variable("seen", "toA"));
        QCOMPARE(run["seen"], 2.0);
        run.steps(3);
        QCOMPARE((Numbers{run["tank"], run["a"], run["b"], run["cup"], run["jug"]}), (Numbers{2, 2, 4, 1, 4}));
    }

    void aFlowMayTakeMoreThanItGives()
    {
        ModelRun run(
            clockOf()
            + "[stock.water]\nstart = '250'\n[stock.crop]\n[flow.grow]\nrate = '1'\nfrom = 'water'\nto = 'crop'\ntakes = 100\n");
        QCOMPARE(run.steps(4).history("crop"), (Numbers{0, 1, 2, 2.5, 2.5}));
    }

    void nothingIsMadeOrLostAndOrderNeverMatters()
    {
        VERIFY_PROPERTY(
            [] {
                const auto pick = [](int most) { return *rc::gen::resize(100, rc::gen::inRange(0, most)); };
                QByteArray stocks = clockOf(0.5, pick(2) == 0 ? "method = 'rk4'" : "");
                for (int stock = 0; stock < 4; ++stock)
                    stocks += QString("[stock.s%1]\nstart = '5'\nminimum = %2\nmaximum = %3\n")
                                  .arg(stock)
                                  .arg(pick(6))
                                  .arg(5 + pick(6))
                                  .toUtf8();
                std::array<QByteArray, 2> texts{stocks, stocks};
                for (int flow = 0; flow < 7; ++flow) {
                    const QString rest = QString("rate = '%1 - s%2'\nfrom = 's%3'\nto = 's%4'\ntwo_way = true\n")
                                             .arg(pick(40))
                                             .arg(pick(4))
                                             .arg(pick(4))
                                             .arg(pick(4));
                    texts[0] += QString("[flow.f%1]\n%2").arg(flow).arg(rest).toUtf8();
                    texts[1] += QString("[flow.f%1]\n%2").arg(9 - flow).arg(rest).toUtf8();
                }
                ModelRun one(texts[0]);
                ModelRun other(texts[1]);
                one.steps(6);
                other.steps(6);
                RC_ASSERT(std::abs(one["s0"] + one["s1"] + one["s2"] + one["s3"] - 20.0) < 1e-9);
                for (const char* stock : {"s0", "s1", "s2", "s3"})
                    RC_ASSERT(std::abs(one[stock] - other[stock]) < 1e-6);
            },
            60);
    }

    void rainFallsForWholeIntervalsAsOftenAsItShould()
    {
        const QByteArray text =
            clockOf(0.25)
            + "[source.rain]\nchance = '30 %'\ninterval = 1\n[stock.soil]\n[flow.fall]\nrate = '1'\nfrom = 'rain'\nto = 'soil'\n";
        ModelRun run(text, 1);
        const Numbers open = run.steps(8000).history("rain");
        VERIFY_NEAR(run["soil"], 600.0, 60.0);
        for (std::size_t step = 0; step < open.size(); ++step)
            QCOMPARE(open[step], open[step / 4 * 4]);
        QCOMPARE(ModelRun(text + variable("other", "random(0, 1)"), 1).steps(8000).history("rain"), open);
        QVERIFY(ModelRun(text, 2).steps(8000).history("rain") != open);
    }

    void functionsOfTime_data()
    {
        QTest::addColumn<Numbers>("values");
        const QList<std::pair<const char*, Numbers>> rows{
            {"step(5, 2)", {0, 0, 5, 5, 5}},
            {"ramp(2, 1, 3)", {0, 0, 2, 4, 4}},
            {"pulse(3, 1, 2)", {0, 3, 0, 3, 0}},
            {"every(3)", {1, 0, 0, 1, 0}},
            {"delay(square, 2, -1)", {-1, -1, 0, 1, 4}},
            {"previous(it + 1, 0)", {0, 1, 2, 3, 4}},
            {"init(square + 7)", {7, 7, 7, 7, 7}},
            {"smth1(8, 2, 0)", {0, 4, 6, 7, 7.5}},
            {"delayn(4, 2, 2, 0)", {0, 0, 4, 4, 4}},
            {"history(square, 2)", {0, 0, 0, 1, 4}},
            {"history_mean(square, 3, 2)", {0, 0, 0, 0.5, 2.5}},
            {"history_sum(square, 100)", {0, 0, 1, 5, 14}},
            {"history_max(0 - square, 2)", {0, 0, 0, -1, -4}},
            {"curve(time - 1)", {10, 10, 15, 20, 20}},
            {"twice(time) + twice(1)", {0, 2, 6, 12, 20}},
            {"sum(size) + size[South] * 10 + inner.half", {33, 33.5, 35, 37.5, 41}}};
        for (const auto& [text, values] : rows)
            QTest::newRow(text) << values;
    }

    void functionsOfTime()
    {
        ModelRun run(
            clockOf() + variable("square", "time ^ 2") + variable("it", QTest::currentDataTag())
            + "[lookup.curve]\npoints = [{id = 'b', x = 2, y = 20}, {id = 'a', x = 0, y = 10}]\n"
              "[macro.twice]\nparameters = 'x'\nformula = '2 * total'\n[stock.total]\nmodule = 'twice'\n[flow.adding]\nmodule = 'twice'\nrate = 'x'\nto = 'total'\n"
              "[dimension.Region]\nmembers = 'North, South'\n[auxiliary.size]\narray = 'Region'\nformula = '0'\nmembers = [{id = 'a', for = 'south', formula = '3'}]\n"
              "[module.inner]\n[auxiliary.half]\nmodule = 'inner'\nformula = 'top.square / 2'\n");
        QTEST(run.steps(4).history("it"), "values");
    }

    void aMistakeSaysWhereAndHowToMendIt()
    {
        const QByteArray fish = "[stock.f]\nname = 'Young fish'\n";
        const QList<std::pair<QByteArray, QString>> rows{
            {fish + variable("a", "2 * [Yong fish]"),
             "“a”: At character 5 of the formula: Nothing is called “Yong fish”. Did you mean “[Young fish]”?"},
            {"[source.rain]\nchance = '30'\n", "Did you mean “30 %”?"},
            {"[agent_kind.fox]\ncount = '10'\nlimit = 2\n", "more than its limit"},
            {variable("a", "smht1(1, 2)"), "Did you mean “smth1”?"},
            {variable("a", "b") + variable("b", "c + 1") + variable("c", "a") + variable("d", "a"), "a → b → c → a"},
            {"[stock.s]\nstart = 'a'\n" + variable("a", "s"), "a → s → a"},
            {variable("a", "1") + "[stock.s]\nname = 'A'\n", "same name"},
            {"[stock.s]\nminimum = 5\nmaximum = 1\n", "more than its maximum"},
            {"[macro.m]\nformula = 'm()'\n", "calls itself"},
            {"[macro.m]\nformula = 'nobody'\n", "Nothing is called “nobody”"},
            {"[module.m]\nmodule = 'n'\n[module.n]\nmodule = 'm'\n", "inside itself"},
            {"[dimension.D]\n[stock.s]\narray = 'D'\n" + variable("a", "s"), "is an array"},
            {"[dimension.D]\n[stock.s]\narray = 'D'\n" + variable("a", "s[C]"), "Use one of: A, B"},
            {"[dimension.D]\n[stock.s]\narray = '" + QByteArray("D,").repeated(40) + "'\n", "limit of 100"},
            {variable("a", QByteArray("pulse(1, ").repeated(15) + '1' + QByteArray(15, ')')), "too many functions"},
            {clockOf(1.0, "stop = 1e9") + variable("a", "1"), "limit of 20"},
            {variable("a", "distance(a)"), "needs a place"}};
        for (const auto& [text, words] : rows)
            VERIFY_CONTAINS(mistakesIn(text), words);
    }

    void whatIsNoNumberHaltsTheRunAndInfinityDoesNot()
    {
        ModelRun run(clockOf() + variable("root", "max(sqrt(2.5 - time), 0)") + variable("endless", "1 / 0"));
        QCOMPARE(run.steps(10).state().steps, 3);
        VERIFY_CONTAINS(run.halt(), "At time 3: “root” gives no number");
        QCOMPARE(run["endless"], infinity);
    }

    void formulasFollowANewName()
    {
        Document document = modelOf(
            "[stock.Fish]\n" + variable("a", "2*fish {kept} + Fisher + m.Fish") + variable("Fisher", "1")
            + "[module.m]\n[auxiliary.own]\nname = 'Fish'\nmodule = 'm'\nformula = 'top.Fish'\n"
              "[agent_kind.Cat]\nattributes = [{id = 'e', called = 'fed'}]\nrules = [{id = 'r', if = 'Fish > fed', do = 'set', attribute = 'fed', to = 'fed + 1'}]\n");
        VERIFY_OK(assign(document, "Fish", {"name=Young cod"}));
        VERIFY_OK(assign(document, "Cat", {"attributes=[{id = 'e', called = 'full'}]"}));
        const systems::Types& types = systems::types();
        QCOMPARE(document.find("a").get(types.auxiliary.formula), "2*[Young cod] {kept} + Fisher + m.Fish");
        QCOMPARE(document.find("own").get(types.auxiliary.formula), "top.[Young cod]");
        QCOMPARE(document.find("Cat").get(types.kind.rules).first().get(types.kind.rule.test), "[Young cod] > full");
        QCOMPARE(messagesOf(World(registry(), document).problems()), "");
    }

    void aModelReadsATrainAndTheTrainKeepsItsSeat()
    {
        Document document = straightLine("[train.t]\nname = 'Local'\ntrack = 'line'\nat = 200\n" + clockOf(0.02)
                                         + "[stock.s]\nname = 'Way'\n[flow.f]\nrate = 'Local.speed'\nto = 's'\n");
        ModelRun run(document);
        run.steps(1500);
        QCOMPARE(run.simulation->student(), "t");
        QVERIFY(run["Way"] > 50.0);
        VERIFY_NEAR(run["Way"], run.simulation->board().odometer(), 1.0);
    }

    void aPluginAddsAStockAndABehaviour()
    {
        Registry extended = builtinRegistry();
        extended.loadPlugins(pluginFolders("headless")
                             + QStringList{QCoreApplication::applicationDirPath() + "/orchard/headless"});
        const Result<Document> document = readDocument(
            extended.schema(),
            {{mainFileName,
              "format = 1\n[terrain_output.out]\nground = 'flat'\n[const.flat]\nheight = 5\n" + clockOf()
                  + "[stroke.hill]\nradius = 60\nby = 20\npoints = [{id = 'p', x = 20}]\n[habitat.h]\n[perishable.p]\nname = 'Apples'\nstart = '80'\nhalf_life = 5\n"
                    "[climb.up]\nstride = 2\n[agent_kind.goat]\nrules = [{id = 'r', do = 'behaviour', behaviour = 'up'}]\n[agent.one]\nkind = 'goat'\ny = 10\n"}});
        VERIFY_OK(document);
        ModelRun run(*document, 0, extended);
        VERIFY_NEAR(run.steps(15)["Apples"], 10.0, 1e-9);
        QVERIFY(glm::distance(run.herd("goat").place(0), Vec2(20.0, 0.0)) < 8.0);
    }
};

WAYWRIGHT_TEST(StockTest)

} // namespace ww::test

#include "StockTest.moc"
