#include "buildings/BuildingsLayer.h"
#include "support/MeshFile.h"
#include "support/RoadFile.h"
#include "support/Tests.h"
#include "support/Towns.h"

#include <QProcess>

namespace ww::test {

class OpenDriveExportTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_home;

    QString written(const Document& document, const QStringList& options = {})
    {
        std::ignore = *exportAs("opendrive", World(registry(), document), m_home.filePath("out.xodr"), options);
        return m_home.filePath("out.xodr");
    }

    /// All that it prints; it throws if it fails.
    QString sumo(const QString& program, const QString& arguments)
    {
        QProcess process;
        process.setWorkingDirectory(m_home.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, QProcess::splitCommand("--xml-validation never " + arguments));
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            throw std::runtime_error((program + ": " + process.errorString() + process.readAll()).toStdString());
        return process.readAll();
    }

private Q_SLOTS:
    void everyKindOfNetworkIsSound_data()
    {
        QTest::addColumn<QByteArray>("streets");
        QTest::addColumn<int>("leastJunctions");
        const QList<Vec2> ring{{0, 0}, {100, 0}, {140, 80}, {40, 120}, {-40, 60}, {0, 0}};
        QTest::newRow("a ring road") << streetText("ring", ring) << 1;
        QTest::newRow("both ends at one junction")
            << streetText("loop", ring) + streetText("stem", {{0, 0}, {-60, -80}}) << 2;
        QTest::newRow("dead ends") << streetText("a", {{0, 0}, {200, 0}}) << 2;
        QTest::newRow("open ends") << streetText("a", {{0, 0}, {200, 0}}, "one_way = true") << 0;
        QTest::newRow("two networks") << streetText("a", {{0, 0}, {200, 0}})
                                             + streetText("b", {{0, 900}, {100, 950}, {200, 900}})
                                      << 4;
        QTest::newRow("junctions that nearly touch")
            << streetText("a", {{0, 0}, {300, 0}}) + streetText("b", {{100, -90}, {100, 90}})
                   + streetText("c", {{112, -90}, {112, 90}})
            << 7;
        QTest::newRow("a point twice") << streetText("a", {{0, 0}, {90, 0}, {90, 0}, {200, 10}}) << 2;
        QTest::newRow("one-way streets that only begin") << streetText("a", {{0, 0}, {200, 0}}, "one_way = true")
                                                                + streetText("b", {{0, 0}, {0, 200}}, "one_way = true")
                                                         << 0;
        QTest::newRow("lanes that end") << streetText("a", {{0, 0}, {200, 0}}, "lanes = 3\nlanes_back = 1")
                                               + streetText("b", {{400, 30}, {200, 0}})
                                        << 3;
    }

    void everyKindOfNetworkIsSound()
    {
        QFETCH(const QByteArray, streets);
        QFETCH(const int, leastJunctions);
        for (const QByteArray side : {"right", "left"}) {
            const RoadFile file(written(onFlatGround("drives_on = '" + side + "'\n" + streets)));
            QCOMPARE(file.flaws(), "");
            QVERIFY(file.count("/*/junction") >= leastJunctions);
            QCOMPARE(file.count(side == "left" ? "//road[@rule='LHT']" : "//road[@rule='RHT']"), file.count("//road"));
        }
    }

    void aTownWithEveryControlIsSoundOnEitherSide()
    {
        QCOMPARE(RoadFile(written(mixedTown(4, 0, 0, "drives_on = 'left'"))).flaws(), "");
        const RoadFile file(written(mixedTown(4, 0, 0)));
        QCOMPARE(file.flaws(), "");
        for (const QString code : {"205", "206", "215", "267", "274", "1000001", "1000002"})
            QVERIFY2(file.count("//signal[@type='" + code + "']") > 0, qPrintable(code));
        QCOMPARE(file.count("//junctionGroup[@type='roundabout']"), 2);
    }

    void theCheckerSeesFaults()
    {
        const QByteArray sound = bytesOf(written(onFlatGround(streetText("a", {{0, 0}, {200, 0}}))));
        for (const auto& [from, to] : {std::pair("contactPoint=\"end\"", "contactPoint=\"start\""),
                                       {"rule=\"RHT\"", "rule=\"LHT\""},
                                       {"a=\"1.625\"", "a=\"1.65\""}}) {
            writeBytes(m_home.filePath("bad.xodr"), QByteArray(sound).replace(from, to));
            QVERIFY2(!RoadFile(m_home.filePath("bad.xodr")).flaws().isEmpty(), from);
        }
    }

    void aStreetKeepsItsNameLanesMarkingsAndLimit()
    {
        const QString name = "Å <b> & \"q\" 'x' 大街";
        Document document = onFlatGround(
            streetText("a", {{0, 0}, {300, 0}},
                       "class = 'main'\nlanes = 2\nlanes_back = 1\nspeed_limit_kmh = 60\nleft_pavement = 0"));
        document.put(document.find("a").set(road::types().street.name, name + QChar(1)));
        const RoadFile file(written(document));
        const QString own = "//road[userData[@code='street']/@value='a']";
        QCOMPARE(file.text(own + "/@name"), name + ' ');
        QCOMPARE(file.text(own + "/type[@type='townArterial']/speed[@unit='km/h']/@max"), "60");
        QCOMPARE(file.count(own + "//right/lane[@type='driving']"), 2);
        QCOMPARE(file.text(own + "//lane[@type='sidewalk']/@id"), "-3");
        QCOMPARE(file.text(own + "//lane[@id='0']/roadMark/@type"), "solid solid");
        QCOMPARE(file.text(own + "//lane[@id='-1']/roadMark/@type"), "broken");
    }

    void crossingStreetsHaveTheirLightsInDifferentGroups()
    {
        const RoadFile file(
            written(onFlatGround(streetText("a", {{-200, 0}, {200, 0}}) + streetText("b", {{0, -200}, {0, 200}})
                                 + "[junction.j]\nstreet = 'a'\nat = 200\ncontrol = 'lights'")));
        QCOMPARE(file.count("/*/junction/controller"), 2);
        for (const QString street : {"a", "b"}) {
            const QString lights = "//road[@name='" + street + "']//signal[@type='1000001']/@id";
            QCOMPARE(file.count(lights), 4);
            QCOMPARE(file.count("/*/controller[control/@signalId = " + lights + "]"), 1);
        }
        QCOMPARE(
            file.count(
                "/*/controller[control/@signalId = //road[@name='a']//signal[@type='1000001']/@id][control/@signalId = //road[@name='b']//signal[@type='1000001']/@id]"),
            0);
    }

    void theFileHasItsPlaceOnEarthAndItsOffset()
    {
        const Document document = onFlatGround("longitude_deg = 10.5\nlatitude_deg = 59.25\n"
                                               + streetText("a", {{0, 0}, {200, 0}}, "one_way = true"));
        const RoadFile file(written(document, {"offset_east=1000", "offset_up=5"}));
        VERIFY_CONTAINS(file.text("//geoReference"), "+lon_0=10.5 +lat_0=59.25");
        QCOMPARE(file.number("//geometry/@x"), 1000.0);
        QCOMPARE(file.number("//header/offset/@x"), -1000.0);
        VERIFY_NEAR(file.number("//elevation/@a"), 5.12, 0.01);
    }

    void anEditChangesNoIdElsewhere()
    {
        const QByteArray first = streetText("m", {{0, 0}, {200, 0}});
        const QString id = RoadFile(written(onFlatGround(first))).text("//road[@name='m']/@id");
        QCOMPARE(RoadFile(written(onFlatGround(streetText("a", {{0, 500}, {200, 500}}) + first)))
                     .text("//road[@name='m']/@id"),
                 id);
    }

    void eachBuildingIsOnItsNearestRoadWithItsOutlineAndReports()
    {
        const World world(registry(), example("town-drive"));
        const RoadFile file(written(world.document()));
        QCOMPARE(file.flaws(), "");
        std::vector<Vec2> samples;
        for (const pugi::xml_node road : file.all("//road[@junction='-1']")) {
            for (int s = 0; s < road.attribute("length").as_int(); s += 2)
                samples.emplace_back(RoadFile::poseOn(road, s));
        }
        const std::vector<pugi::xml_node> objects = file.all("//object[@type='building']");
        const auto& layer = *world.layer<buildings::BuildingsLayer>();
        QCOMPARE(std::ssize(objects),
                 std::ranges::count_if(layer.buildings(), [](const auto& each) { return !each->footprints.empty(); }));
        for (const pugi::xml_node object : objects) {
            const buildings::Building& building = *layer.building(object.attribute("id").value());
            const double t = object.attribute("t").as_double();
            const Vec3 pose = RoadFile::poseOn(object.parent().parent(), object.attribute("s").as_double());
            const Vec2 origin = Vec2(pose) + turnedClockwise({0.0, t}, -pose.z);
            const pugi::xml_node corner = object.child("outlines").child("outline").last_child();
            const Vec2 local(corner.attribute("u").as_double(), corner.attribute("v").as_double());
            VERIFY_NEAR(glm::distance(origin + turnedClockwise(local, -pose.z - object.attribute("hdg").as_double()),
                                      building.footprints.front().back()),
                        0.0, 0.005);
            QVERIFY(std::ranges::none_of(
                samples, [&](const Vec2& xy) { return glm::distance(xy, origin) < std::abs(t) - 8.0; }));
            QCOMPARE(qsizetype(object.select_nodes("userData").size()), building.reports.size());
            QCOMPARE(object.find_child_by_attribute("code", "floors").attribute("value").as_double(),
                     building.reports["floors"].toDouble());
        }
    }

    void theMeshAndTheRoadsAgreeWithinFiveCentimetres()
    {
        const QStringList offset{"offset_east=250", "offset_north=-40", "offset_up=3"};
        const World world(registry(), example("town-drive"));
        const RoadFile file(written(world.document(), offset));
        VERIFY_OK(exportAs(
            "gltf", world, m_home.filePath("out.glb"), offset,
            idsOf(world.document().ofType(road::types().street) + world.document().ofType(road::types().junction))));
        const MeshFile mesh(m_home.filePath("out.glb"));
        const auto gapAt = [&](const Vec3& point, const QString& owner = {}) {
            double least = infinity;
            for (const auto& [triangle, height] : mesh.over(point))
                least = std::min(least,
                                 owner.isEmpty() || triangle->owner == owner ? std::abs(height - point.z) : infinity);
            return least;
        };
        int checked = 0;
        for (const pugi::xml_node road : file.all("//road")) {
            const QString street =
                road.find_child_by_attribute("userData", "code", "street").attribute("value").value();
            for (int s = 1; s + 1 < road.attribute("length").as_int(); s += 3) {
                for (const pugi::xml_node lane : RoadFile::lanesAt(road, s)) {
                    const int id = lane.attribute("id").as_int();
                    const double width = lane.child("width").attribute("a").as_double();
                    const Vec3 lift(0.0, 0.0, lane.child("height").attribute("inner").as_double());
                    VERIFY_NEAR(gapAt(RoadFile::pointIn(road, s, id) + lift, street), 0.0, 0.05);
                    ++checked;
                    // The kerb is 12 cm high, so the mesh has to step within 5 cm of where the lanes meet.
                    for (const double across : lift.z > 0.0 ? QList{-0.05, 0.05} : QList<double>())
                        VERIFY_NEAR(
                            gapAt(RoadFile::pointIn(road, s, id, across / width) + (across > 0.0 ? lift : Vec3(0.0)),
                                  street),
                            0.0, 0.05);
                }
            }
        }
        QVERIFY(checked > 5000);
    }

    void sumoRoutesAndRunsCarsOverTheTown()
    {
        constexpr int cars = 60;
        written(example("town-drive"));
        sumo("netconvert", "--opendrive-files out.xodr -o town.net.xml");
        const XmlTree network(m_home.filePath("town.net.xml"));
        QCOMPARE(network.count("//tlLogic"), 1);
        const std::vector<pugi::xml_node> edges = network.all("//edge[not(@function)]");
        QByteArray trips = "<routes>";
        for (std::size_t i = 0; i < cars; ++i)
            trips += QString("<trip id='%1' depart='%2' from='%3' to='%4'/>")
                         .arg(i)
                         .arg(3 * i)
                         .arg(edges[i * 7 % edges.size()].attribute("id").value(),
                              edges[(i * 13 + 40) % edges.size()].attribute("id").value())
                         .toUtf8();
        writeBytes(m_home.filePath("trips.xml"), trips + "</routes>");
        sumo("duarouter", "-n town.net.xml -r trips.xml -o routes.xml");
        const QString said =
            sumo("sumo", "-n town.net.xml -r routes.xml --end 1500 --no-step-log --tripinfo-output done.xml");
        QVERIFY2(!said.contains("Teleporting"), qPrintable(said));
        const XmlTree done(m_home.filePath("done.xml"));
        QCOMPARE(done.count("//tripinfo"), cars);
        QVERIFY(done.number("sum(//tripinfo/@routeLength)") > 300.0 * cars);
    }

    void whatIsNoStreetIsListedOrRefused()
    {
        VERIFY_CONTAINS(refusal(exportAs("opendrive", World(registry(), firstDrive()), m_home.filePath("none.xodr"))),
                        "no streets. Draw or import some");
        const Result<ExportSummary> summary =
            exportAs("opendrive", World(registry(), example("level-crossing")), m_home.filePath("out.xodr"));
        VERIFY_OK(summary);
        VERIFY_CONTAINS(messagesOf(summary->omissions), "is not a street");
        QCOMPARE(RoadFile(m_home.filePath("out.xodr")).count("//signal[@type='201']"), 2);
    }
};

WAYWRIGHT_TEST(OpenDriveExportTest)

} // namespace ww::test

#include "OpenDriveExportTest.moc"
