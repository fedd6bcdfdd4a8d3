#include "document/ScenarioFolder.h"
#include "path/LineEdits.h"
#include "plugins/RoadRun.h"
#include "road/edits/Joining.h"
#include "support/RoadFile.h"
#include "support/StreetFlaws.h"
#include "support/Tests.h"
#include "terrain/NodeType.h"
#include "world/Scenarios.h"

namespace ww::test {

class OpenDriveImportTest : public QObject
{
    Q_OBJECT

    using Changes = QList<std::pair<QByteArray, QByteArray>>;

    QTemporaryDir m_home;
    const road::Types& m_types = road::types();
    const QString m_west = "Vestre vei & «Øya»";

    Document sample(const Changes& changes = {})
    {
        return importRoads(m_home.path(), newScenario(), changes)->document;
    }

    QString exported(const Document& document, const QStringList& options = {})
    {
        std::ignore = *exportAs("opendrive", World(registry(), document), m_home.filePath("out.xodr"), options);
        return m_home.filePath("out.xodr");
    }

    /// The student's, on the west road, with a marker to drive to.
    static Document withCar(Document document, const Object& street, const Vec2& goal)
    {
        const road::CarType& type = road::types().car;
        Object marker = document.create(markerType(), "Goal");
        markerType().setPosition(marker, goal);
        document.put(marker);
        document.put(Object(type, "t")
                         .set(type.path, street.id())
                         .set(type.at, {{}, 10.0})
                         .set(type.isStudents, true)
                         .set(type.route, {Object(type.waypoint, "w").set(type.waypoint.place, marker.id())}));
        return document;
    }

    static void move(Document& document, const Object& street, qsizetype index, const Vec2& by)
    {
        Objects points = pointsOf(document.find(street.id()));
        Object& point = points[(index + points.size()) % points.size()];
        pointType().setPosition(point, pointType().position(point) + by);
        setPoints(document, street.id(), points);
    }

private Q_SLOTS:
    void aRoundTripThroughTheDiskKeepsIdsLanesSignalsAndObjects()
    {
        ScenarioFolder folder(m_home.filePath("scenario"));
        VERIFY_OK(folder.save(sample()));
        const Document document = *folder.load(registry().schema());
        QCOMPARE(messagesOf(World(registry(), document).problems()), "");
        const RoadFile before(sampleRoadsPath());
        const RoadFile after(exported(document));
        QCOMPARE(after.flaws(), "");
        VERIFY_NEAR(before.furthestFrom(after), 0.0, 1e-6);
        for (const QString path : {"//road", "/*/junction", "//connection", "//laneLink", "//signal", "//object",
                                   "//control", "//junction/controller", "//spiral"})
            QCOMPARE(after.count(path), before.count(path));
        for (const QString path :
             {"//road[@id='1']/@name", "//geoReference", "//junction[@id='9']/@name", "//signal[@id='74']/@value",
              "//object[@id='h1']/userData[@code='floors']/@value", "//repeat/@distance",
              "//road[@id='2']/type[2]/speed/@max", "//road[@id='1']//laneSection[2]//lane[@id='0']/roadMark/@color",
              "//road[@id='1']//laneSection[2]//lane[@id='-2']/@type"})
            QCOMPARE(after.text(path), before.text(path));
        VERIFY_NEAR(after.number("//signal[@id='74']/@s"), 12.5, 0.005);
        QCOMPARE(after.text("//signal[@id='74']/@country"), "DE");
        QCOMPARE(after.text("//road[@id='1']/type/speed/@max"), "40.2336");
        QCOMPARE(after.text("//object[@id='h1']//cornerLocal[1]/@u"), "-10");
    }

    void whatIsLeftOutIsListed()
    {
        const Result<Imported> imported =
            importRoads(m_home.path(), newScenario(),
                        {{"<lateralProfile>", "<lateralProfile><shape s='0' t='0' a='1' b='0' c='0' d='0'/>"},
                         {"incomingRoad=\"2\"", "incomingRoad=\"gone\""},
                         {"type=\"parking\"", "type=\"lawn\""}});
        VERIFY_OK(imported);
        const QString kept = named(imported->document, "in.xodr").get(m_types.source.leftOut);
        QCOMPARE(
            kept,
            "1 × junction/connection (what it names is missing)\n1 × lateralProfile/shape\n1 × road/surface\n1 × “type” of lane");
        VERIFY_CONTAINS(messagesOf(imported->warnings), QString(kept).replace('\n', "; "));
    }

    void filesAsOtherProgramsWriteThemAreReadAlike_data()
    {
        QTest::addColumn<Changes>("changes");
        QTest::newRow("a comment first") << Changes{{"<?xml", "<!-- made from <osm version='0.6'> -->\n<?xml"}};
        QTest::newRow("a mark and CRLF") << Changes{{"<?xml", "\xef\xbb\xbf<?xml"}, {"\n", "\r\n"}};
        QTest::newRow("1.8") << Changes{{"<OpenDRIVE>", "<OpenDRIVE xmlns='urn:example'>"},
                                        {"revMinor=\"6\"", "revMinor=\"8\""},
                                        {"sidewalk", "walking"}};
        QTest::newRow("decimal commas") << Changes{{"a=\"3.5\"", "a=\"3,5\""}};
        QTest::newRow("no contact points") << Changes{{" contactPoint=\"start\"", ""}, {" contactPoint=\"end\"", ""}};
        QTest::newRow("no pRange") << Changes{{"bU=\"1\"", "bU=\"30\""},
                                              {"cV=\"0.0002\" dV=\"0\" pRange=\"arcLength\"", "cV=\"0.18\" dV=\"0\""}};
        QTest::newRow("a piece of no length") << Changes{
            {"<planView><geometry s=\"0\" x=\"0\"",
             "<planView><geometry s='0' x='0' y='0' hdg='0' length='0'><spiral curvStart='0' curvEnd='1'/></geometry><geometry s=\"0\" x=\"0\""}};
    }

    void filesAsOtherProgramsWriteThemAreReadAlike()
    {
        QFETCH(const Changes, changes);
        const RoadFile after(exported(sample(changes)));
        QCOMPARE(after.flaws(), "");
        VERIFY_NEAR(RoadFile(sampleRoadsPath()).furthestFrom(after), 0.0, 1e-6);
        QCOMPARE(after.count("//lane[@type='sidewalk']"), 2);
    }

    void aBadFileIsRefusedWithItsPlace()
    {
        const auto said = [&](const Changes& changes) {
            return refusal(importRoads(m_home.path(), newScenario(), changes));
        };
        VERIFY_CONTAINS(said({{"hdg=\"0\" length=\"100\"", "hdg=\"east\" length=\"100\""}}),
                        "in.xodr:9:16: error: “hdg” of <geometry> is “east”");
        VERIFY_CONTAINS(said({{"</OpenDRIVE>", ""}}), "cut short or damaged");
        VERIFY_CONTAINS(said({{"length=\"100\"><line/>", "length=\"1e9\"><line/>"}}),
                        "longer than the limit of 500 km");
        VERIFY_CONTAINS(said({{"<road ", "<way "}, {"</road>", "</way>"}}), "no roads");
        VERIFY_CONTAINS(
            messagesOf(importRoads(m_home.path(), newScenario(), {{"x=\"150.00000\"", "x=\"155\""}})->warnings),
            "“Road 2” has a gap of 5 m");
    }

    void aCarDrivesThroughItsJunctionWhenItsLightIsGreen()
    {
        const Document document = sample();
        const RoadRun run(withCar(document, named(document, m_west), {112.0, 70.0}));
        QCOMPARE(messagesOf(run.world.problems()), "");
        run.drive(DriverStyle::Careful);
        // The file gives the north road the first 20 seconds.
        QVERIFY(run.until([&] { return run.value("x") > 101.0; }) > 25.0);
        run.until([&] { return run.value("y") > 65.0; });
        VERIFY_NEAR(run.value("x"), 111.75, 0.5);
        QCOMPARE(run.faults(), QStringList());
        VERIFY_NEAR(run.world.ground()->heightAt({110.0, 60.0}), 19.85, 0.1);
    }

    void itsSignsDecideWhoGivesWayUntilAnotherControlIsChosen()
    {
        Document document = sample(
            {{"id=\"73\" s=\"2\" t=\"5\" zOffset=\"2\" dynamic=\"yes\" orientation=\"-\" country=\"OpenDRIVE\" type=\"1000001\"",
              "id=\"73\" s=\"2\" t=\"5\" zOffset=\"2\" orientation=\"-\" type=\"206\""},
             {"1000001", "999"}});
        const auto signs = [&] {
            const World world(registry(), document);
            QMap<QString, road::Sign> byRoad;
            for (const road::Junction::Approach& approach : networkOf(world).town.junctions.at(0).approaches)
                byRoad[networkOf(world).town.roads[approach.road].number] = approach.sign;
            return byRoad.values();
        };
        using enum road::Sign;
        QCOMPARE(signs(), (QList{Priority, Priority, Stop}));
        const Object lights = document.create(m_types.junction)
                                  .set(m_types.junction.path, named(document, m_west).id())
                                  .set(m_types.junction.at, {{}, 92.0});
        document.put(lights);
        road::settleJunction(document, lights.id(), road::Control::Lights);
        QCOMPARE(document.ofType(m_types.junction).size(), 1);
        QCOMPARE(signs(), (QList{Lights, Lights, Lights}));
        const RoadFile file(exported(document));
        QCOMPARE(file.count("//signal[@type='206']"), 0);
        QCOMPARE(file.count("//signal[@type='1000001']"), 3);
    }

    void movingAPointBendsTheRoadAndKeepsItsLinks()
    {
        Document document = sample();
        move(document, named(document, m_west), -1, {-3.0, 2.0});
        move(document, named(document, "Road north"), -1, {25.0, 0.0});
        const RoadFile file(exported(document));
        QCOMPARE(file.flaws(), "");
        const auto endOf = [&](const QString& id) {
            return Vec2(RoadFile::poseOn(file.road(id), file.road(id).attribute("length").as_double()));
        };
        VERIFY_NEAR(glm::distance(endOf("1"), {97.0, 2.0}), 0.0, 0.01);
        VERIFY_NEAR(glm::distance(endOf("north"), {135.0, 90.0}), 0.0, 0.01);
        QCOMPARE(file.count("//road[@id='1']//laneSection"), 2);
        QCOMPARE(file.count("//road[@id='2']//spiral"), 1);
    }

    void aLaneAndAHeightCanBeChanged()
    {
        Document document = sample();
        Object north = named(document, "Road north");
        Objects lanes = north.get(m_types.street.laneList);
        lanes.first().set(road::surveyTypes().lane.width, 4.5);
        Objects points = pointsOf(north);
        points.first().set(pointType().height, 20.04);
        points.last().set(pointType().height, 23.04);
        document.put(north.set(m_types.street.laneList, lanes).set(m_types.street.points, points));
        const Result<ExportSummary> summary =
            exportAs("opendrive", World(registry(), document), m_home.filePath("out.xodr"));
        VERIFY_CONTAINS(messagesOf(summary->omissions), "A lane of “Road 12” ends 0.5 m from");
        const RoadFile file(m_home.filePath("out.xodr"));
        VERIFY_NEAR(glm::distance(RoadFile::pointIn(file.road("north"), 80.0, -1), {112.25, 90.0, 23.0}), 0.0, 0.03);
        VERIFY_CONTAINS(refusal(joinLines(document, north.id(), named(document, m_west).id())), "stays one line");
    }

    void aDrawnStreetJoinsItWellAwayFromItsJunctions()
    {
        const auto withStreetAt = [&](double y) {
            Document document = sample();
            document.put(lineThrough(Object(m_types.street, "new"), std::vector<Vec2>{{110.0, y}, {30.0, y + 40.0}}));
            return document;
        };
        Document document = withStreetAt(55.0);
        road::joinStreets(document, {"new"});
        const RoadFile file(exported(document));
        QCOMPARE(file.flaws(), "");
        QCOMPARE(file.count("//road[@name='Road north']"), 2);
        const RoadRun run(withCar(document, named(document, m_west), {50.0, 85.0}));
        QCOMPARE(messagesOf(run.world.problems()), "");
        VERIFY_CONTAINS(messagesOf(World(registry(), withStreetAt(14.0)).problems()), "so the two are not joined");
    }

    void deletingARoadTakesWhatConnectsToIt()
    {
        Document document = sample();
        document.remove({named(document, "Road north").id()});
        QCOMPARE(messagesOf(World(registry(), document).problems()), "");
        const RoadFile file(exported(document));
        QCOMPARE(file.flaws(), "");
        QCOMPARE(file.count("//road"), 4);
    }

    void coordinatesFarFromTheOriginComeBack()
    {
        const QByteArray lanes =
            "<lanes><laneSection s='0'><right><lane id='-1' type='driving'><width sOffset='0' a='3' b='0' c='0' d='0'/></lane></right></laneSection></lanes>";
        writeBytes(
            m_home.filePath("utm.xodr"),
            "<OpenDRIVE><header><geoReference>+proj=utm +zone=32 +datum=WGS84</geoReference></header><road id='1' rule='LHT'><planView>"
            "<geometry s='0' x='600123.5' y='6650456.25' hdg='1' length='50'><line/></geometry></planView>"
                + lanes + "</road></OpenDRIVE>");
        const Document fresh = importFiles(registry(), newScenario(), {m_home.filePath("utm.xodr")})->document;
        QCOMPARE(fresh.scenario().get(scenarioType().drivingSide), Hand::Left);
        VERIFY_NEAR(mapOrigin(fresh).value().latitude, 59.975, 0.01);
        QCOMPARE(RoadFile(exported(fresh)).text("//geometry/@y"), "6650456.25");
        QCOMPARE(RoadFile(exported(fresh, {"coordinates=map"})).text("//geometry/@y"), "456.25");

        // On a map that has a place, it lies where it does on Earth.
        const Document placed = importFiles(registry(), onFlatGround("longitude_deg = 10.8\nlatitude_deg = 60"),
                                            {m_home.filePath("utm.xodr")})
                                    ->document;
        const Vec2 truly =
            Projection::between("EPSG:32632", mapCrs({10.8, 60.0}))->forward({600123.5, 6650456.25}).value();
        VERIFY_NEAR(glm::distance(Curve(placed.ofType(m_types.street).first()).position(0.0), truly), 1.5, 0.05);
        VERIFY_NEAR(RoadFile(m_home.filePath("utm.xodr")).furthestFrom(RoadFile(exported(placed))), 0.0, 1e-4);
    }

    void aSecondFileGetsIdsOfItsOwn()
    {
        const Result<Imported> twice = importRoads(m_home.path(), sample());
        VERIFY_CONTAINS(messagesOf(twice->warnings), "8 roads and junctions got a new id");
        const RoadFile file(exported(twice->document));
        QCOMPARE(file.flaws(), "");
        QCOMPARE(file.count("/*/junction"), 2);
        QCOMPARE(file.count("//signal[not(@id = preceding::signal/@id)]"), 8);
    }

    void trafficRunsOnATownThatWasExportedAndImported()
    {
        const RoadFile drawn(exported(mixedTown(3, 0, 0)));
        Document document = importFiles(registry(), newScenario(), {m_home.filePath("out.xodr")})->document;
        VERIFY_NEAR(drawn.furthestFrom(RoadFile(exported(document))), 0.0, 1e-4);
        document.put(Object(m_types.traffic, "crowd").set(m_types.traffic.cars, 25));
        const RoadRun run(document);
        QCOMPARE(messagesOf(run.world.problems()), "");
        const TrafficWatch seen = run.watch(240.0);
        QCOMPARE(seen.collisions, QStringList());
        QCOMPARE(seen.redsRun, 0);
        QVERIFY(seen.meanSpeed > 2.5);
    }
};

WAYWRIGHT_TEST(OpenDriveImportTest)

} // namespace ww::test

#include "OpenDriveImportTest.moc"
