#include "headless/Properties.h"
#include "support/Models.h"
#include "support/Tests.h"
#include "systems/running/Sweep.h"
#include "world/runs/Replay.h"

#include <numeric>

namespace ww::test {

class AgentTest : public QObject
{
    Q_OBJECT

    using Numbers = std::vector<double>;

    /// A kind with the attributes `n` and `m`, and one agent at each place. Its rules get their ids here.
    static QByteArray kind(const QByteArray& id, const QList<QByteArray>& rules, const QList<Vec2>& places = {{0, 0}},
                           const QByteArray& more = {})
    {
        QByteArray text = "[agent_kind." + id + "]\n" + more
                          + "\nattributes = [{id = 'n', called = 'n'}, {id = 'm', called = 'm'}]\nrules = [";
        for (qsizetype rule = 0; rule < rules.size(); ++rule)
            text += "{id = 'r" + QByteArray::number(rule) + "', " + rules[rule] + "},";
        text += "]\n";
        for (qsizetype each = 0; each < places.size(); ++each)
            text += QString("[agent.%1_%2]\nkind = '%1'\nx = %3\ny = %4\n")
                        .arg(id)
                        .arg(each)
                        .arg(places[each].x)
                        .arg(places[each].y)
                        .toUtf8();
        return text;
    }

    static QByteArray field(const QByteArray& more = {}) { return clockOf() + "[habitat.h]\n" + more + '\n'; }
    static QByteArray counting(const QByteArray& occasion, const QByteArray& name = "n")
    {
        return occasion + ", do = 'set', attribute = '" + name + "', to = '" + name + " + 1'";
    }
    static double sumOf(const Numbers& numbers) { return std::accumulate(numbers.begin(), numbers.end(), 0.0); }

    static constexpr auto pond =
        "[stroke.pit]\nbrush = 'lower'\nradius = 25\nby = 4\npoints = [{id = 'p'}]\n[stock.Lake]\nstart = '100'\n"
        "[stock_place.shore]\nstock = 'Lake'\nlook = 'water'\nradius = 20\n";

private Q_SLOTS:
    void neighboursAreThoseThatASearchOfAllFinds()
    {
        VERIFY_PROPERTY(
            [] {
                const bool wraps = *rc::gen::arbitrary<bool>();
                const double reach = *rc::gen::element(0.5, 3.0, 14.0, 19.9, 31.0, 500.0);
                const QByteArray within = exactText(reach).toUtf8();
                ModelRun run(field(QByteArray("width = 70\ndepth = 40\nwraps = ") + (wraps ? "true" : "false"))
                                 + kind("A",
                                        {"do = 'set', attribute = 'n', to = 'count(A, " + within + ")'",
                                         "do = 'set', attribute = 'm', to = 'distance(A)'"},
                                        {}, "count = '" + QByteArray::number(*rc::gen::inRange(2, 150)) + "'"),
                             *rc::gen::inRange(0, 1000));
                const systems::Herd& herd = run.steps(1).herd("A");
                const Numbers counts = run.attribute("A", "n");
                const Numbers nearest = run.attribute("A", "m");
                for (std::uint32_t one = 0; one < herd.size(); ++one) {
                    Numbers gaps;
                    for (std::uint32_t other = 0; other < herd.size(); ++other) {
                        const Vec2 way = glm::abs(herd.place(other) - herd.place(one));
                        gaps.push_back(one == other ? infinity
                                                    : glm::length(wraps ? glm::min(way, Vec2(70.0, 40.0) - way) : way));
                    }
                    RC_ASSERT(counts[one]
                              == double(std::ranges::count_if(gaps, [&](double gap) { return gap <= reach; })));
                    RC_ASSERT(std::abs(nearest[one] - std::ranges::min(gaps)) < 1e-9);
                }
            },
            60);
    }

    void formulasAskOfTheWorld_data()
    {
        QTest::addColumn<double>("value");
        const QList<std::pair<const char*, double>> rows{{"B", 3},
                                                         {"count(B, 6)", 2},
                                                         {"sum(B, x)", 20},
                                                         {"mean(B, y, 6)", 2},
                                                         {"max(B, x)", 20},
                                                         {"min(B, x, 1)", 0},
                                                         {"sum(B, x > my.x)", 2},
                                                         {"sum(B, x - my.size, 6)", -4},
                                                         {"nearest(B, x)", 3},
                                                         {"distance(B)", 3},
                                                         {"bearing(B)", 90},
                                                         {"distance(Spot)", 30},
                                                         {"ground + slope + water", 10},
                                                         {"Grass + Grass(40, 0)", 4.2},
                                                         {"max(Grass)", 4.9},
                                                         {"Store + age + heading + size", 10}};
        for (const auto& [text, value] : rows)
            QTest::newRow(text) << value;
    }

    void formulasAskOfTheWorld()
    {
        ModelRun run(
            field()
            + "[marker.Spot]\ny = 30\n[stock.Store]\nstart = '7'\n[grid_field.Grass]\nstart = 'x / 10'\nmaximum = 9\n"
            + kind("A", {QByteArray("do = 'set', attribute = 'n', to = '") + QTest::currentDataTag() + "'"})
            + kind("B", {}, {{3, 0}, {-3, 4}, {20, 0}}));
        QTEST(run.steps(1).attribute("A", "n").front(), "value");
    }

    void eachOccasionComesWhenItShould()
    {
        ModelRun run(field() + "[stock.Graves]\n"
                     + kind("A", {counting("when = 'start'"), counting("when = 'spawn'", "m"),
                                  "if = 'time = 2', do = 'spawn'", "if = 'age > 3', do = 'remove'",
                                  "when = 'removal', do = 'give', store = 'Graves', amount = '10 * n + m'"}));
        QCOMPARE(run.steps(2).attribute("A", "m"), (Numbers{1, 2}));
        QCOMPARE(run.steps(4).history("A"), (Numbers{1, 1, 2, 2, 1, 1, 0}));
        QCOMPARE(run["Graves"], 23.0);

        ModelRun passing(field() + kind("Post", {}, {{1, 6}}, "size = 2")
                         + kind("A", {"do = 'move', speed = '1'", counting("when = 'collision', with = 'Post'"),
                                      counting("when = 'near', with = 'Post', within = '4'", "m")}));
        QCOMPARE(passing.steps(15).attribute("A", "n"), Numbers{3});
        QCOMPARE(passing.attribute("A", "m"), Numbers{7});
    }

    void anAmountCanBePerUnitOfTime()
    {
        ModelRun run(clockOf(0.25)
                     + kind("A", {"do = 'add', attribute = 'n', amount = '-2', per_time = true",
                                  "do = 'add', attribute = 'm', amount = '-2'"}));
        QCOMPARE(run.steps(4).attribute("A", "n"), Numbers{-2});
        QCOMPARE(run.attribute("A", "m"), Numbers{-8});
    }

    void rowsGoOnFromEachOther()
    {
        ModelRun run(field() + kind("Hare", {}, {{1, 0}})
                     + kind("Fox",
                            {"when = 'near', with = 'Hare', within = '5', do = 'remove-other'",
                             counting("when = 'and'"), counting("when = 'otherwise'", "m")},
                            {{0, 0}, {2, 0}, {30, 0}}));
        QCOMPARE(run.steps(1).attribute("Fox", "n"), (Numbers{1, 0, 0}));
        QCOMPARE(run.attribute("Fox", "m"), (Numbers{0, 1, 1}));
        QCOMPARE(run.herd("Fox")[systems::column::Fired], (Numbers{3, 4, 4}));
    }

    void movesEndWhereTheyShould_data()
    {
        QTest::addColumn<double>("x");
        QTest::addColumn<double>("y");
        const QList<std::pair<const char*, Vec2>> rows{
            {"do = 'move'", {0, 30}},
            {"do = 'move', speed = '20'", {0, 50}},
            {"do = 'face', degrees = '270'|do = 'jump', metres = '1'", {-10, 0}},
            {"do = 'turn', degrees = '180'|do = 'move'", {0, 0}},
            {"do = 'seek', goal = 'B'", {12, 0}},
            {"do = 'seek', goal = 'B', range = '5'", {0, 0}},
            {"when = 'near', with = 'B', within = '20', do = 'flee'", {-9, 0}},
            {"do = 'seek', goal = 'Scent', speed = '2'", {0, -20}},
            {"do = 'follow', path = 'round', speed = '5'", {10, 0}},
            {"do = 'follow', path = 'line', speed = '5'", {0, -10}}};
        for (const auto& [text, xy] : rows)
            QTest::newRow(text) << xy.x << xy.y;
    }

    void movesEndWhereTheyShould()
    {
        QFETCH(double, x);
        QFETCH(double, y);
        ModelRun run(
            field()
            + "[grid_field.Scent]\nstart = '200 - y - 2 * abs(x - 1)'\nmaximum = 999\n"
              "[trail.round]\npoints = [{id = 'a'}, {id = 'b', x = 10}, {id = 'c', x = 10, y = 10}, {id = 'd', y = 10}]\n"
              "[track.line]\npoints = [{id = 'a'}, {id = 'b', y = -30}]\n"
            + kind("A", QByteArray(QTest::currentDataTag()).split('|')) + kind("B", {}, {{12, 0}}));
        VERIFY_NEAR(glm::distance(run.steps(10).herd("A").place(0), Vec2(x, y)), 0.0, 0.05);
    }

    void flockingIsThePublishedRule()
    {
        ModelRun run(flockingModel(150, 60.0, 9.0));
        const systems::Herd& herd = run.steps(3).herd("Bird");
        std::vector<Vec2> wanted;
        for (std::uint32_t bird = 0; bird < herd.size(); ++bird) {
            Vec2 pull(0.0);
            int seen = 0;
            for (std::uint32_t other = 0; other < herd.size(); ++other) {
                const Vec2 way = run.state().arena.offset(herd.place(bird), herd.place(other));
                if (other == bird || glm::length(way) > 9.0)
                    continue;
                pull += 0.03 * way + 0.05 * herd.heading(other) - (glm::length(way) < 1.0 ? 0.015 : 0.0) * way;
                ++seen;
            }
            wanted.push_back(run.state().arena.inside(
                herd.place(bird) + glm::normalize(herd.heading(bird) + pull / double(std::max(seen, 1)))));
        }
        run.steps(1);
        for (std::uint32_t bird = 0; bird < herd.size(); ++bird)
            VERIFY_NEAR(glm::distance(herd.place(bird), wanted[bird]), 0.0, 1e-9);
    }

    void theOtherBenchmarksBehaveAsTheirModelsDo()
    {
        ModelRun town(schellingModel());
        const auto alike = [&] {
            const systems::Herd& reds = town.herd("Red");
            int pairs = 0;
            for (std::uint32_t one = 0; one < 300; ++one) {
                for (std::uint32_t other = 0; other < reds.size(); ++other)
                    pairs += int(one != other && glm::distance(reds.place(one), reds.place(other)) < 2.9);
            }
            return pairs / 300.0;
        };
        VERIFY_NEAR(alike(), 0.4 * 24.0, 0.7);
        town.steps(20);
        QVERIFY(alike() > 11.0);
        QSet<std::size_t> homes;
        for (const systems::Herd& herd : town.state().herds) {
            for (std::uint32_t row = 0; row < herd.size(); ++row)
                homes << town.state().arena.cellAt(herd.place(row));
        }
        QCOMPARE(homes.size(), 8000);

        ModelRun meadow(wolfSheepModel());
        QVERIFY(std::ranges::min(meadow.steps(100).history("Wolf")) > 100.0);
        QVERIFY(std::ranges::min(meadow.history("Sheep")) > 100.0);
    }

    void eachGaitKeepsToItsElement()
    {
        const QByteArray watching = "do = 'set', attribute = 'n', to = 'n + (water > 0.05)'";
        ModelRun run(field("width = 60\ndepth = 60") + pond
                     + kind("Walker", {"do = 'wander'", watching}, {}, "count = '20'")
                     + kind("Swimmer", {"do = 'wander'", watching}, {}, "count = '20'\nmoves = 'swim'")
                     + kind("Duck", {"when = 'start', do = 'fly', metres = '7'", "do = 'wander'", watching}, {},
                            "count = '20'"));
        QCOMPARE(sumOf(run.steps(200).attribute("Walker", "n")), 0.0);
        QCOMPARE(sumOf(run.attribute("Swimmer", "n")), 4000.0);
        VERIFY_NEAR(sumOf(run.attribute("Duck", "n")), 1300.0, 900.0);
        for (const Instance& instance : run.simulation->describe().instances)
            QVERIFY(instance.objectId != "Duck" || instance.pose.position.z > 15.0);
    }

    void obstaclesAndEdgesAreAvoided()
    {
        const QByteArray rock = "[prop.rock]\nmodel = 'boulder'\nsize_percent = 400\ny = 20\n";
        const QList<QByteArray> going{"do = 'move', speed = '1'", counting("when = 'otherwise'")};
        ModelRun blind(field() + rock + kind("A", going));
        QVERIFY(blind.steps(300).herd("A").place(0).y < 20.0);
        QVERIFY(blind.attribute("A", "n").front() > 200.0);
        QCOMPARE(ModelRun(field() + rock + kind("A", QList<QByteArray>{"do = 'avoid', metres = '2'"} + going))
                     .steps(300)
                     .attribute("A", "n"),
                 Numbers{0});
    }

    void aStockWithAPlaceIsSharedByThoseWhoGoThere()
    {
        ModelRun run(field()
                     + "[stock.Wood]\nstart = '10'\n[stock_place.grove]\nstock = 'Wood'\nradius = 5\ncount = 10\n"
                     + kind("A", {"do = 'take', store = 'Wood', carried_in = 'n', amount = '2 + x'"},
                            {{0, 0}, {2, 0}, {30, 0}}));
        const auto trees = [&] {
            return std::ranges::count(run.simulation->describe().instances, "grove", &Instance::objectId);
        };
        QCOMPARE(trees(), 10);
        QCOMPARE(run.steps(1)["Wood"], 4.0);
        QCOMPARE(trees(), 4);
        const Numbers carried = run.steps(2).attribute("A", "n");
        QCOMPARE(carried[0], 10.0 / 3.0);
        QCOMPARE(carried[1], 20.0 / 3.0);
        QCOMPARE(carried[2], 0.0);
    }

    void aLakeSinks()
    {
        ModelRun run(field() + pond + "[flow.leak]\nrate = '25'\nfrom = 'Lake'\n");
        const auto surface = [&] { return run.simulation->describe().instances.at(0).pose.position.z; };
        const double full = surface();
        run.steps(2);
        VERIFY_NEAR(surface(), (full + run.world->ground()->heightAt({0, 0})) / 2.0, 1e-6);
        QVERIFY(full - surface() > 1.0);
    }

    void aFieldSpreadsAndKeepsItsSum()
    {
        ModelRun run(field("width = 20\ndepth = 20") + "[grid_field.Scent]\nstart = '0'\nspread = 0.4\nmaximum = 100\n"
                     + kind("A", {"when = 'start', do = 'give', store = 'Scent', amount = '50'"}, {{1, 1}}));
        const auto at = [&](const Vec2& xy) { return run.state().fields[0][run.state().arena.cellAt(xy)]; };
        run.steps(1);
        QCOMPARE((Numbers{at({1, 1}), at({3, 1}), at({3, 3})}), (Numbers{30, 5, 0}));
        VERIFY_NEAR(run.steps(200)["Scent"], 50.0, 1e-9);
    }

    void aMarketHearsMessagesAndReplacesAFlow()
    {
        ModelRun run(
            field() + "[stock.Goods]\n[flow.making]\nrate = '1'\nto = 'Goods'\n"
            + kind("Buyer",
                   {"if = 'time = 1', do = 'send', kind = 'Market', text = 'Order', amount = '4'",
                    "do = 'send', text = 'hello', range = '3'", counting("when = 'message', heard = 'Hello'")},
                   {{0, 0}, {2, 0}, {9, 0}})
            + kind(
                "Market",
                {"when = 'message', heard = 'order', if = 'message = 12', do = 'replace', flow = 'making', to = '10 * Buyer'",
                 "if = 'time = 4', do = 'replace', flow = 'making'"},
                {}, "count = '1'\nmoves = 'no-body'"));
        QCOMPARE(run.steps(5).history("making"), (Numbers{1, 1, 30, 30, 1, 1}));
        QCOMPARE(run.attribute("Buyer", "n"), (Numbers{4, 4, 0}));
        QCOMPARE(run.simulation->describe().instances.size(), 3U);
    }

    void rewardsTeachAChoice()
    {
        const auto shareGoingLeft = [](const QByteArray& way, const QByteArray& reward) {
            ModelRun run(
                field() + "[auxiliary.left]\nformula = 'mean(Rat, Left)'\n"
                + kind(
                    "Rat", {"do = '" + way + "'", "do = 'reward', amount = '" + reward + "'"}, {},
                    "count = '1000'\nchoices = [{id = 'l', called = 'Left', score = '1'}, {id = 'r', called = 'Right', score = '3'}]"));
            return run.steps(60)["left"];
        };
        VERIFY_NEAR(shareGoingLeft("draw", "0"), 0.25, 0.04);
        QCOMPARE(shareGoingLeft("best", "0"), 0.0);
        QVERIFY(shareGoingLeft("draw", "Left") > 0.8);
        QCOMPARE(shareGoingLeft("best", "if Right then -0.1 else 0.1"), 1.0);
    }

    void aRunawayRuleIsNamed()
    {
        const QList<std::pair<QByteArray, QString>> rows{
            {kind("A", {"do = 'move'", "do = 'spawn'"}, {{0, 0}}, "limit = 50"),
             "At time 6: Rule 2 of “A” makes more of “A” than its limit of 50"},
            {kind("A", {"do = 'spawn', amount = '1 / 0'"}), "Rule 1 of “A” makes more"},
            {kind("A", {}, {}, "count = '10 ^ 12'"), "The start of “A” makes more"},
            {kind("A", {"do = 'move', speed = 'n / m'"}), "Rule 1 of “A” gives no number"},
            {kind("A", {"do = 'remove'", "when = 'removal', do = 'spawn'",
                        "when = 'spawn', if = 'time > 0', do = 'remove'"}),
             "never ends"},
            {"[flow.f]\n" + kind("A", {"do = 'replace', flow = 'f', to = 'sqrt(-1)'"}),
             "Rule 1 of “A” gives no number"}};
        for (const auto& [text, words] : rows)
            VERIFY_CONTAINS(ModelRun(field() + text).steps(20).halt(), words);
    }

    void aRuleThatCannotWorkIsAProblem()
    {
        const QList<std::pair<QByteArray, QString>> rows{
            {"when = 'and'", "Rule 1 of “A”: It goes on from the rule above"},
            {"do = 'seek'", "“What” has nothing that suits it"},
            {"do = 'remove-other'", "no other agent"},
            {"if = 'other.n > 1'", "“other” is no agent here"},
            {"if = 'sped > 1'", "Did you mean “speed”?"},
            {"do = 'send', text = 'hi'", "no rule for the message"},
            {"do = 'draw'", "nothing to choose between"},
            {"if = 'smth1(n, 2)'", "remembers the past"}};
        for (const auto& [rule, words] : rows)
            VERIFY_CONTAINS(mistakesIn(field() + kind("A", {rule})), words);
    }

    void whatAPlayerDoesIsReplayedAndRestored()
    {
        const auto world = std::make_shared<const World>(registry(), example("pond"));
        const auto idOf = [&](const QString& name) { return named(world->document(), name).id(); };
        const QTemporaryDir home;
        Run run(world, {{}, 3});
        run.record(registry(), home.filePath("run.wayrec"));
        run.advanceTo(100);
        for (const auto& [control, value] : QList<std::pair<QString, double>>{{idOf("Drizzle"), 99},
                                                                              {idOf("Make it rain"), 1},
                                                                              {"aim_x", 15},
                                                                              {"aim_y", 9},
                                                                              {idOf("Release butterflies"), 1},
                                                                              {idOf("Move a frog"), 1}})
            run.simulation().setControl(0, control, value);
        run.advanceTo(101);
        const auto value = [&](const QString& name, const QString& key) {
            return run.simulation().board()[*run.simulation().board().find(idOf(name), key)];
        };
        QCOMPARE((Numbers{value("Drizzle", "value"), value("Cloud", "value"), value("Frogs astray", "value")}),
                 (Numbers{2, 30, 1}));
        QVERIFY(value("Butterfly", "count") > 20.0);
        const QByteArray saved = run.simulation().save();
        run.advanceTo(900);
        QCOMPARE(value("Frogs astray", "value"), 0.0);
        VERIFY_OK(run.close());
        QCOMPARE((*Replay::open(registry(), run.path()))->finalHash(), run.simulation().stateHash());

        const std::unique_ptr<Simulation> again = world->simulate(3);
        for (again->restore(saved); again->board().tick() < 900;)
            again->step();
        QCOMPARE(again->stateHash(), run.simulation().stateHash());
    }

    void aSweepIsTheSameRunsOneByOne()
    {
        const QByteArray model = field() + "[slider.Luck]\n[stock.Won]\n"
                                 + kind("A", {"if = 'chance(Luck)', do = 'give', store = 'Won'"}, {}, "count = '3000'");
        const Document document = modelOf(
            model
            + "[sweep.s]\nseeds = 2\nstop = 5\nparameters = [{id = 'a', of = 'Luck', values = 3}, {id = 'b', of = 'Won', from = 7, values = 1}]\n");
        const World world(registry(), document);
        const Result<systems::SweepResult> result = systems::runSweep(document, world.layers(), document.find("s"));
        VERIFY_OK(result);
        const QList<QByteArray> lines = result->csv().trimmed().split('\n');
        QCOMPARE(lines.size(), 1 + 6 * 6);
        VERIFY_CONTAINS(lines[0], "run,seed,Luck (set),Won (set),time,Luck,Won,A");
        ModelRun alone(QByteArray(model).replace("[slider.Luck]", "[slider.Luck]\nstart = 0.5"), 1);
        QCOMPARE(lines[24].split(',').at(6).toDouble(), 7.0 + alone.steps(5)["Won"]);
        QVERIFY(lines[18].split(',').at(6) != lines[24].split(',').at(6));

        const systems::SweepType& type = systems::types().sweep;
        VERIFY_CONTAINS(refusal(systems::runSweep(document, world.layers(), document.find("s").set(type.stop, {}))),
                        "never end");
        VERIFY_CONTAINS(refusal(systems::runSweep(document, world.layers(), document.find("s").set(type.seeds, 1000))),
                        "past the limit");
    }
};

WAYWRIGHT_TEST(AgentTest)

} // namespace ww::test

#include "AgentTest.moc"
