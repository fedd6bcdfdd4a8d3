#include "headless/Properties.h"
#include "path/PathEdits.h"
#include "road/edits/Joining.h"
#include "road/models/JunctionMarkings.h"
#include "support/StreetFlaws.h"
#include "support/Tests.h"
#include "support/Towns.h"

namespace ww::test {

class JunctionTest : public QObject
{
    Q_OBJECT

    static constexpr auto hills = "[terrain_output.out]\nground = 'g'\n[perlin.g]\nheight = 90\n";

    /// `High` runs east and `Cross` north, through the origin.
    static QByteArray crossing(const QByteArray& junction = {}, const QByteArray& high = {},
                               const QByteArray& cross = {})
    {
        return streetText("High", {{-150, 0}, {150, 0}}, high) + streetText("Cross", {{0, -150}, {0, 150}}, cross)
               + "[junction.j]\nstreet = 'High'\nat = 150\n" + junction + '\n';
    }

    static const road::Apron& middleOf(const World& world)
    {
        return *std::ranges::min_element(networkOf(world).town.aprons, {},
                                         [](const road::Apron& apron) { return glm::length(apron.node.centre.xy); });
    }

    static QSet<int> signsOn(const World& world, const QString& street)
    {
        QSet<int> signs;
        for (const road::Junction::Approach& approach : middleOf(world).approaches) {
            if (networkOf(world).town.roads[approach.road].streetId == street)
                signs << static_cast<int>(approach.sign);
        }
        return signs;
    }

    static std::size_t waysThrough(const World& world)
    {
        return networkOf(world).town.junctions[middleOf(world).junction].connections.size();
    }

private Q_SLOTS:
    void crossingStreetsGetKerbsCrossingsAndEveryTurn()
    {
        const World world(registry(), onFlatGround(crossing()));
        QCOMPARE(messagesOf(world.problems()) + flawsOf(world), "");
        QCOMPARE(waysThrough(world), 12U);
        QCOMPARE(networkOf(world).town.gates.size(), 4U);
        QCOMPARE(connectedShare(world), 1.0);
        for (const road::Kerb& kerb : middleOf(world).kerbs) {
            for (const road::Kerb::Point& point : std::span(kerb.points).subspan(1, kerb.points.size() - 2))
                VERIFY_NEAR(glm::distance(glm::abs(point.stance.xy), Vec2(3.25 + 6.0)), 6.0, 0.3);
        }
    }

    void theControlGivesEachStreetItsSign_data()
    {
        using enum road::Sign;
        QTest::addColumn<QString>("junction");
        QTest::addColumn<int>("high");
        QTest::addColumn<int>("cross");
        for (const auto& [lines, high, cross] : {std::tuple("", Priority, GiveWay),
                                                 {"control = 'stop'", Priority, Stop},
                                                 {"control = 'give-way'\npriority = 'Cross'", GiveWay, Priority},
                                                 {"control = 'all-stop'", Stop, Stop},
                                                 {"control = 'unsigned'", None, None},
                                                 {"control = 'lights'", Lights, Lights},
                                                 {"control = 'roundabout'", GiveWay, GiveWay}})
            QTest::newRow(lines) << lines << int(high) << int(cross);
    }

    void theControlGivesEachStreetItsSign()
    {
        const QFETCH(QString, junction);
        const QFETCH(int, high);
        const QFETCH(int, cross);
        const World world(registry(), *parse(crossing(junction.toUtf8(), "class = 'main'") + hills));
        QCOMPARE(signsOn(world, "High"), QSet{high});
        QCOMPARE(signsOn(world, "Cross"), QSet{cross});
        QCOMPARE(messagesOf(world.problems()) + flawsOf(world), "");
    }

    void crossingStreetsNeverHaveGreenTogether()
    {
        const World world(registry(), onFlatGround(crossing(
                                          "control = 'lights'\nphases = [{ id = 'a', street = 'High', green = 33 }]")));
        const std::vector<road::Junction::Approach>& arms = middleOf(world).approaches;
        QCOMPARE(arms[0].phases, arms[2].phases);
        QCOMPARE(arms[0].phases + arms[1].phases, 3U);
        QCOMPARE(networkOf(world).town.junctions[middleOf(world).junction].phases, (std::vector{33.0, 20.0}));
        VERIFY_CONTAINS(messagesOf(world.problems()), "green in none");
    }

    void turnsKeepToTheirLanesAndOutOfOneWayStreets()
    {
        const World world(registry(), onFlatGround(crossing({}, "lanes = 2\nlanes_back = 1", "one_way = true")));
        QMap<double, std::array<bool, 3>> eastbound;
        for (const road::LaneArrow& arrow : road::arrowsAt(networkOf(world).town, middleOf(world))) {
            if (const Vec2 xy = middleOf(world).node.arms[arrow.arm].pointAt({20.0, arrow.left}).xy; xy.x < -10.0)
                eastbound.insert(xy.y, arrow.ways);
        }
        QCOMPARE(eastbound.values(), (QList<std::array<bool, 3>>{{false, true, false}, {true, true, false}}));
        QCOMPARE(flawsOf(world), "");
    }

    void aRoundaboutIsDrivenWithTheIslandOnTheOffside()
    {
        for (const auto& [side, sense] : {std::pair("right", 1.0), {"left", -1.0}}) {
            const World world(registry(), onFlatGround(QByteArray("drives_on = '") + side + "'\n"
                                                       + crossing("control = 'roundabout'")));
            int rings = 0;
            for (const road::Road& road : networkOf(world).town.roads)
                rings += int(road.isRing && std::abs(road.line.at(0.0).toLocal(Vec2(0.0)).y - sense * 13.0) < 0.01);
            QCOMPARE(rings, 4);
            QCOMPARE(connectedShare(world), 1.0);
        }
    }

    void lightsNeedNoOtherStreetButSignsDo()
    {
        const QByteArray lone =
            streetText("High", {{-150, 0}, {150, 0}}) + "[junction.j]\nstreet = 'High'\nat = 150\ncontrol = ";
        const World lights(registry(), onFlatGround(lone + "'lights'"));
        QCOMPARE(signsOn(lights, "High"), QSet{int(road::Sign::Lights)});
        QCOMPARE(networkOf(lights).town.gates.size(), 1U);
        VERIFY_CONTAINS(messagesOf(World(registry(), onFlatGround(lone + "'stop'")).problems()), "No streets meet");
    }

    void anyStarOfStreetsIsSound()
    {
        VERIFY_PROPERTY(
            [] {
                QByteArray text = *rc::gen::element<const char*>("", "drives_on = 'left'\n");
                int count = 0;
                for (int degrees = 0; degrees < 325; degrees += *rc::gen::resize(100, rc::gen::inRange(35, 170))) {
                    const Vec2 end = turnedClockwise({0.0, 160.0}, glm::radians(double(degrees)));
                    text += streetText("s" + QByteArray::number(count++), {Vec2(0.0), end},
                                       *rc::gen::element<const char*>(
                                           "", "lanes = 2", "class = 'main'\nleft_pavement = 0", "one_way = true"));
                }
                text += QByteArray("[junction.j]\nstreet = 's0'\ncontrol = ")
                        + *rc::gen::element<const char*>("'stop'\n", "'lights'\n", "'roundabout'\n");
                const World world(registry(), *parse(text + hills));
                RC_ASSERT(flawsOf(world).toStdString() == "");
            },
            60);
    }

    void junctionsWithNoRoomBetweenThemAreOne()
    {
        const World world(registry(),
                          onFlatGround(streetText("High", {{0, -150}, {0, 0}}) + streetText("On", {{0, 0}, {150, 0}})
                                       + streetText("Side", {{0, -15}, {-150, -30}})));
        QCOMPARE(middleOf(world).node.arms.size(), 3U);
        QCOMPARE(waysThrough(world), 6U);
        QCOMPARE(flawsOf(world), "");
    }

    void aBridgeLeavesHeadroomAndMakesNoJunction()
    {
        const World world(registry(), onFlatGround(streetText("High", {{-250, 0}, {250, 0}})
                                                   + streetText("Low", {{0, -150}, {0, 150}})
                                                   + "[bridge.b]\nline = 'High'\nat = 250\nlength = 40\n"));
        QCOMPARE(messagesOf(world.problems()) + flawsOf(world), "");
        QCOMPARE(networkOf(world).town.edges.size(), 2U);
        VERIFY_NEAR(world.path("High")->mapPoint(250.0).height - world.path("Low")->mapPoint(150.0).height, 6.5, 0.3);
    }

    void aStreetComesToTheHeightOfTheRails()
    {
        const QByteArray track =
            "[track.line]\npoints = [{ id = 'a', x = -200, height = 4 }, { id = 'b', x = 200, height = 4 }]\n";
        const World world(registry(), onFlatGround(track + streetText("High", {{0, -500}, {0, 500}})));
        VERIFY_NEAR(world.path("High")->mapPoint(500.0).height, world.path("line")->mapPoint(200.0).height, 0.01);
        QCOMPARE(world.path("line")->mapPoint(200.0).height,
                 World(registry(), onFlatGround(track)).path("line")->mapPoint(200.0).height);
        VERIFY_NEAR(world.path("High")->mapPoint(100.0).height, 0.16, 0.01);
        QCOMPARE(networkOf(world).town.gates.at(0).kind, road::Gate::Kind::Railway);
    }

    void joiningGivesSharedPointsAndOneJunctionEach()
    {
        Document document =
            onFlatGround(streetText("High", {{-150, 0}, {0, 30}, {150, 0}})
                         + streetText("Low", {{-150, -90}, {150, -90}}) + streetText("New", {{60, 150}, {60, -88}}));
        const double length = Curve(document.find("High")).length();
        QCOMPARE(road::joinStreets(document, {"New"}).size(), 2);
        QCOMPARE(road::joinStreets(document, {"New", "High"}).size(), 0);
        VERIFY_NEAR(Curve(document.find("High")).length(), length, 0.02);
        const Curve added(document.find("New"));
        QCOMPARE(added.knots().at(1).position, Curve(document.find("High")).knots().at(2).position);
        QCOMPARE(added.knots().at(2).position, Curve(document.find("Low")).knots().at(1).position);
        QCOMPARE(messagesOf(World(registry(), document).problems()), "");
    }
};

WAYWRIGHT_TEST(JunctionTest)

} // namespace ww::test

#include "JunctionTest.moc"
