#include "path/PathEdits.h"
#include "rail/RailTypes.h"
#include "support/StreetFlaws.h"
#include "support/Tests.h"
#include "world/Imports.h"
#include "world/Scenarios.h"

#include <QTemporaryDir>

namespace ww::test {

class StreetImportTest : public QObject
{
    Q_OBJECT

    /// Writes OpenStreetMap's XML from metres east and north of 60° N, 10° E. Ways share the nodes that are in one
    /// place.
    class MapText
    {
    public:
        /// Tags are `key=value key=value`.
        MapText& node(const Vec2& xy, const QString& tags)
        {
            m_nodes[idAt(xy) - 1].second = tags;
            return *this;
        }

        /// A place at infinity is a node that the file lacks.
        MapText& way(const QList<Vec2>& places, const QString& tags)
        {
            m_ways += QString("<way id='%1'>").arg(++m_count);
            for (const Vec2& xy : places)
                m_ways += QString("<nd ref='%1'/>").arg(xy.x == infinity ? 99'999 : idAt(xy));
            m_ways += tagsOf(tags) + "</way>\n";
            return *this;
        }

        [[nodiscard]] Result<Imported> import(const ImportOptions& options = {}) const
        {
            QString text = "<?xml version='1.0'?>\n<osm version='0.6'>\n";
            for (qsizetype i = 0; i < m_nodes.size(); ++i)
                text += QString("<node id='%1' lat='%2' lon='%3'>%4</node>\n")
                            .arg(i + 1)
                            .arg(60.0 + m_nodes[i].first.y / 111'412.3, 0, 'f', 7)
                            .arg(10.0 + m_nodes[i].first.x / 55'800.0, 0, 'f', 7)
                            .arg(tagsOf(m_nodes[i].second));
            const QTemporaryDir home;
            writeBytes(home.filePath("map.osm"), (text + m_ways + "</osm>").toUtf8());
            return importFiles(registry(), newScenario(), {home.filePath("map.osm")}, options);
        }

    private:
        static QString tagsOf(const QString& tags)
        {
            QString text;
            for (const QString& tag : tags.split(' ', Qt::SkipEmptyParts))
                text +=
                    QString("<tag k='%1' v='%2'/>").arg(tag.section('=', 0, 0), tag.section('=', 1).replace('+', ' '));
            return text;
        }

        qsizetype idAt(const Vec2& xy)
        {
            const auto known =
                std::ranges::find_if(m_nodes, [&](const auto& each) { return glm::distance(each.first, xy) < 0.01; });
            if (known != m_nodes.end())
                return known - m_nodes.begin() + 1;
            m_nodes.emplace_back(xy, QString());
            return m_nodes.size();
        }

        QList<std::pair<Vec2, QString>> m_nodes;
        QString m_ways;
        int m_count = 0;
    };

    /// With a node 12 m before the junction on each arm.
    static MapText crossroads()
    {
        return MapText()
            .way({{-200, 0}, {-12, 0}, {0, 0}, {12, 0}, {120, 0}, {200, 0}}, "highway=residential name=High")
            .way({{0, -200}, {0, -12}, {0, 0}, {0, 12}, {0, 200}}, "highway=residential name=Cross");
    }

    static Vec2 round(int step, double radius) { return turnedClockwise({0.0, radius}, -step * pi / 8.0); }

    /// Of two ways. `sense` is 1 for anticlockwise.
    static MapText ring(double radius, int sense)
    {
        MapText map;
        for (const int first : {0, 8}) {
            QList<Vec2> places;
            for (int step = first; step <= first + 8; ++step)
                places << round(sense * step, radius);
            map.way(places, "highway=tertiary junction=roundabout");
        }
        for (const int step : {0, 4, 8})
            map.way({round(step, radius), round(step, 300.0)}, "highway=tertiary");
        return map;
    }

    const road::StreetType& m_street = road::types().street;
    const road::JunctionType& m_junction = road::types().junction;

private Q_SLOTS:
    void tagsBecomeProperties()
    {
        const Result<Imported> imported =
            MapText()
                .way({{0, 0}, {300, 0}},
                     "highway=primary name=High lanes=3 lanes:backward=2 maxspeed=40+mph sidewalk=left")
                .way({{0, 100}, {300, 100}},
                     "highway=residential name=Back oneway=-1 sidewalk=right maxspeed=DE:zone20")
                .way({{0, 200}, {300, 200}}, "highway=motorway ref=E6 lanes=many maxspeed=signals")
                .way({{0, 300}, {300, 300}}, "highway=footway")
                .way({{0, 400}, {300, 400}}, "highway=service service=driveway")
                .import();
        VERIFY_OK(imported);
        QCOMPARE(imported->document.ofType(m_street).size(), 3);
        const Object high = named(imported->document, "High");
        QCOMPARE(high.get(m_street.kind), road::StreetClass::Main);
        QCOMPARE(high.get(m_street.lanes), 1);
        QCOMPARE(high.get(m_street.lanesBack), 2.0);
        QCOMPARE(high.get(m_street.speedLimit), 64.0);
        QVERIFY(high.get(m_street.leftPavement) > 0.0 && high.get(m_street.rightPavement) == 0.0);
        VERIFY_NEAR(Curve(high).length(), 300.0, 0.1);

        const Object back = named(imported->document, "Back");
        QVERIFY(back.get(m_street.isOneWay) && Curve(back).direction(0.0).x < 0.0);
        QVERIFY(back.get(m_street.leftPavement) > 0.0 && back.get(m_street.rightPavement) == 0.0);
        QCOMPARE(back.get(m_street.speedLimit), 20.0);

        const Object motorway = named(imported->document, "E6");
        QVERIFY(motorway.get(m_street.isOneWay) && !motorway.get(m_street.speedLimit));
        QCOMPARE(motorway.get(m_street.lanes), 2);
    }

    void waysJoinIntoOneStreetWithRoundedCorners()
    {
        const Result<Imported> imported =
            MapText()
                .way({{0, 0}, {100, 0}}, "highway=residential name=High sidewalk=left")
                .way({{100, 100}, {100, 50}, {100, 0}}, "highway=residential name=High sidewalk=right")
                .import();
        const Curve curve(named(imported->document, "High"));
        VERIFY_NEAR(curve.length(), 180.0 + 5.0 * pi, 0.1);
        QCOMPARE(curve.knots().size(), 4U);
    }

    void signsAndLightsGoToTheirJunction()
    {
        using enum road::Control;
        const auto junctionOf = [this](const MapText& map) {
            const Document document = map.import()->document;
            const Object junction = document.ofType(m_junction).first();
            const Object priority = document.find(junction.get(m_junction.priority));
            return std::pair(junction.get(m_junction.control), priority ? priority.title() : QString());
        };
        QCOMPARE(junctionOf(crossroads()), std::pair(ByClass, QString()));
        QCOMPARE(junctionOf(crossroads().node({-12, 0}, "highway=traffic_signals")), std::pair(Lights, QString()));
        QCOMPARE(junctionOf(crossroads().node({-12, 0}, "highway=give_way")), std::pair(GiveWay, QString("Cross")));
        QCOMPARE(junctionOf(crossroads().node({0, 12}, "highway=stop")), std::pair(Stop, QString("High")));
        QCOMPARE(junctionOf(crossroads().node({0, 12}, "highway=stop").node({12, 0}, "highway=stop")),
                 std::pair(AllStop, QString()));
        QCOMPARE(junctionOf(crossroads().node({0, 0}, "highway=mini_roundabout")), std::pair(Roundabout, QString()));
    }

    void streetsThatMeetTwiceHaveJunctionsOfTwoNames()
    {
        const Document document =
            MapText()
                .way({{-200, 0}, {-100, 0}, {100, 0}, {200, 0}}, "highway=residential name=High")
                .way({{-100, 0}, {-100, 100}, {100, 100}, {100, 0}}, "highway=residential name=Crescent")
                .import()
                ->document;
        const Objects junctions = document.ofType(m_junction);
        QCOMPARE(junctions.size(), 2);
        const auto [first, second] = std::minmax({junctions[0].title(), junctions[1].title()});
        QCOMPARE(second, first + " (2)");
    }

    void crossingsAreAtAJunctionOrOnTheirOwn()
    {
        const auto gatesOf = [](const MapText& map) {
            return networkOf(World(registry(), map.import()->document)).town.gates.size();
        };
        QCOMPARE(gatesOf(crossroads().node({120, 0}, "highway=crossing crossing=unmarked")), 0U);
        QCOMPARE(gatesOf(crossroads().node({120, 0}, "highway=crossing")), 1U);
        QCOMPARE(gatesOf(crossroads().node({120, 0}, "highway=crossing crossing=traffic_signals")), 1U);
        QCOMPARE(gatesOf(crossroads().node({12, 0}, "highway=crossing")), 4U);
    }

    void aRingWithATrafficIslandBecomesOneRoundabout()
    {
        const World world(registry(), ring(15.0, 1)
                                          .way({round(11, 15.0), round(12, 50.0)}, "highway=tertiary oneway=yes")
                                          .way({round(12, 50.0), round(13, 15.0)}, "highway=tertiary oneway=yes")
                                          .way({round(12, 50.0), round(12, 300.0)}, "highway=tertiary")
                                          .import()
                                          ->document);
        const Objects junctions = world.document().ofType(m_junction);
        QCOMPARE(junctions.size(), 1);
        QCOMPARE(junctions.first().get(m_junction.control), road::Control::Roundabout);
        QCOMPARE(junctions.first().get(m_junction.radius), 18.0);
        QCOMPARE(networkOf(world).town.traffic, Hand::Right);
        QCOMPARE(messagesOf(world.problems()) + flawsOf(world), "");
        QCOMPARE(connectedShare(world), 1.0);
    }

    void aLargeRingStaysAStreetWithPriorityAndTellsTheDrivingSide()
    {
        const World world(registry(), ring(80.0, -1).import()->document);
        QCOMPARE(networkOf(world).town.traffic, Hand::Left);
        const Objects junctions = world.document().ofType(m_junction);
        QCOMPARE(junctions.size(), 3);
        for (const Object& junction : junctions)
            QVERIFY(world.document().find(junction.get(m_junction.priority)).get(m_street.isOneWay));
        QCOMPARE(messagesOf(world.problems()) + flawsOf(world), "");
        QCOMPARE(connectedShare(world), 1.0);
    }

    void aBridgePassesOver()
    {
        const World world(registry(), MapText()
                                          .way({{-300, 0}, {-20, 0}}, "highway=secondary name=High")
                                          .way({{-20, 0}, {20, 0}}, "highway=secondary name=High bridge=yes")
                                          .way({{20, 0}, {300, 0}}, "highway=secondary name=High")
                                          .way({{0, -200}, {0, 200}}, "highway=residential")
                                          .import()
                                          ->document);
        QCOMPARE(networkOf(world).town.edges.size(), 2U);
        VERIFY_NEAR(world.path(named(world.document(), "High").id())->stretches().at(0).from, 280.0, 0.5);
    }

    void missingNodesCutAStreetAndAreReported()
    {
        const Vec2 missing(infinity);
        const Result<Imported> imported =
            MapText()
                .way({{0, 0}, {100, 0}, missing, {200, 0}, {300, 0}}, "highway=residential")
                .way({{0, 90}, missing}, "highway=residential")
                .import();
        QCOMPARE(imported->document.ofType(m_street).size(), 2);
        VERIFY_CONTAINS(messagesOf(imported->warnings), "nodes of 2 street");
    }

    void oneImportBringsInWhatEveryPluginFinds()
    {
        const MapText both = crossroads().way({{100, -300}, {100, 300}}, "railway=rail");
        const World world(registry(), both.import()->document);
        QCOMPARE(networkOf(world).town.gates.at(0).kind, road::Gate::Kind::Railway);
        const Document railway = both.import({{"only", "railway"}})->document;
        QCOMPARE(railway.ofType(rail::types().track).size(), 1);
        QCOMPARE(railway.ofType(m_street).size(), 0);
        VERIFY_CONTAINS(refusal(MapText().way({{0, 0}, {90, 0}}, "highway=footway").import()),
                        "nothing that can be imported");
    }
};

WAYWRIGHT_TEST(StreetImportTest)

} // namespace ww::test

#include "StreetImportTest.moc"
