#include "buildings/BuildingsLayer.h"
#include "support/Blocks.h"
#include "support/MeshFile.h"
#include "support/RoadFile.h"
#include "support/SampleFiles.h"
#include "support/Tests.h"
#include "support/Towns.h"
#include "terrain/SceneryTypes.h"

#include <QImageReader>
#include <QJsonArray>

namespace ww::test {

class MeshExportTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_home;

    [[nodiscard]] QString path(const QString& name) const { return m_home->filePath(name); }

    static qint64 countIn(const Result<ExportSummary>& summary, const QString& key)
    {
        return std::ranges::find(summary->counts, key, &ExportSummary::Count::key)->value;
    }

    /// With one placed copy, `p`.
    static Document withModel(const QString& file)
    {
        Document document = importFiles(registry(), onFlatGround({}), {file})->document;
        const Object prop = document.ofType(sceneryTypes().prop).first();
        document.remove({prop.id()});
        document.put(prop.copiedAs("p"));
        return document;
    }

    /// A gentle wave of so many cells a side, with no normals.
    QString writeSheet(int cells)
    {
        QByteArray text;
        for (int i = 0; i < (cells + 1) * (cells + 1); ++i) {
            const int row = i / (cells + 1);
            text += QString("v %1 %2 %3\n").arg(i % (cells + 1)).arg(std::sin(0.05 * row)).arg(-row).toLatin1();
            if (row > 0 && i % (cells + 1) > 0)
                text += QString("f %1 %2 %3 %4\n").arg(i - cells - 1).arg(i - cells).arg(i + 1).arg(i).toLatin1();
        }
        writeBytes(path("sheet.obj"), text);
        return path("sheet.obj");
    }

    static Document village()
    {
        return blocks(
            1, 1,
            "[district_outline.all]\nstyle = 'house'\npoints = [{id = 'a', x = 0, y = 0}, {id = 'b', x = 120, y = 0}, {id = 'c', x = 120, y = 40}, {id = 'd', x = 0, y = 40}]\n");
    }

    static QJsonObject nodeCalled(const QJsonObject& file, const QString& name)
    {
        const QJsonArray nodes = file["nodes"].toArray();
        const auto isCalled = [&](const QJsonValue& node) { return node["name"] == name; };
        return std::count_if(nodes.begin(), nodes.end(), isCalled) == 1
                   ? std::find_if(nodes.begin(), nodes.end(), isCalled)->toObject()
                   : QJsonObject();
    }

private Q_SLOTS:
    void init() { m_home = std::make_unique<QTemporaryDir>(); }

    void noFormatHasMoreThanItsSource_data()
    {
        QTest::addColumn<QByteArray>("faces");
        QTest::addColumn<int>("vertices");
        QTest::newRow("no normals") << QByteArray("usemtl red\nf 1 2 3 4\nf 2 5 6 3\n") << 6;
        QTest::newRow("a crease") << QByteArray("usemtl red\nf 1//1 2//1 3//1 4//1\nf 2//2 5//2 6//2 3//2\n") << 8;
        QTest::newRow("two colours that share an edge")
            << QByteArray("usemtl red\nf 1//1 2//1 3//1 4//1\nusemtl blue\nf 2//1 5//1 6//1 3//1\n") << 6;
    }

    void noFormatHasMoreThanItsSource()
    {
        QFETCH(const QByteArray, faces);
        QFETCH(const int, vertices);
        writeBytes(path("in.mtl"), "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1\n");
        writeBytes(path("in.obj"),
                   "mtllib in.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 2 0 -1\nv 2 1 -1\nvn 0 0 1\nvn 0.6 0 0.8\n"
                       + faces);
        const World world(registry(), withModel(path("in.obj")));
        for (const QString format : {"gltf", "obj", "ogre"}) {
            const Result<ExportSummary> summary = exportAs(format, world, path("out." + format), {}, {"p"});
            VERIFY_OK(summary);
            QCOMPARE(countIn(summary, "vertices"), vertices);
            QCOMPARE(countIn(summary, "triangles"), 4);
        }
        QCOMPARE(bytesOf(path("out.obj")).count("\nv "), vertices);
        QCOMPARE(bytesOf(path("out.obj")).count("\nf "), 4);
        QCOMPARE(bytesOf(path("out.mtl")).count("newmtl"), faces.count("usemtl"));
        QVERIFY(bytesOf(path("out.mtl")).contains("Kd 1 0 0"));
        const XmlTree ogre(path("out.ogre/p.mesh.xml"));
        QCOMPARE(ogre.count("//vertex/normal"), vertices);
        QCOMPARE(ogre.number("sum(//@vertexcount)"), vertices);
        QCOMPARE(ogre.number("sum(//faces/@count)"), 4);
        const QJsonObject gltf = gltfOf(path("out.gltf"));
        QCOMPARE(gltf["accessors"][gltf["meshes"][0]["primitives"][0]["attributes"]["POSITION"].toInt()]["count"],
                 vertices);
    }

    void everyFormatPutsAThingWhereTheWorldHasIt()
    {
        const PropType& type = sceneryTypes().prop;
        Document document = withModel(writeHut(m_home->path()));
        document.put(
            document.find("p").set(type.x, 100.0).set(type.y, 50.0).set(type.heading, 90.0).set(type.size, 200.0));
        const World world(registry(), document);
        const Box wanted = world.bounds({"p"});
        const Vec3 offset(10.0, -20.0, 5.0);
        const QStringList options{"offset_east=10", "offset_north=-20", "offset_up=5"};
        for (const auto& [format, name] : {std::pair("gltf", "out.glb"), {"obj", "out.obj"}}) {
            VERIFY_OK(exportAs(format, world, path(name), options, {"p"}));
            const MeshFile file(path(name));
            VERIFY_NEAR(glm::distance(file.bounds.low, wanted.low + offset)
                            + glm::distance(file.bounds.high, wanted.high + offset),
                        0.0, 0.001);
            // Its roof faces up, and its floor does not.
            QCOMPARE(file.over({110.3, 31.0}).size(), 1);
            VERIFY_NEAR(file.over({110.3, 31.0}).front().second, 17.0, 0.001);
        }
        VERIFY_OK(exportAs("ogre", world, path("out"), options, {"p"}));
        const XmlTree scene(path("out/out.scene"));
        QCOMPARE(scene.text("concat(//position/@x, ' ', //position/@y, ' ', //position/@z, ' ', //scale/@x)"),
                 "110 5 -30 2");
        VERIFY_NEAR(scene.number("//rotation/@qy") * scene.number("//rotation/@qw"), -0.5, 1e-9);
    }

    void eachObjectIsOneNodeWithItsAttributesAndRepeatsShareAMesh()
    {
        const World world(registry(), village());
        VERIFY_OK(exportAs("gltf", world, path("out.glb"), {"terrain=false"}));
        VERIFY_OK(exportAs("ogre", world, path("out"), {"terrain=false"}));
        const QJsonObject file = gltfOf(path("out.glb"));
        const XmlTree scene(path("out/out.scene"));
        const auto& buildings = world.layer<buildings::BuildingsLayer>()->buildings();
        QVERIFY(buildings.size() > 3);
        for (const buildings::BuildingPtr& each : buildings) {
            const QJsonObject extras = nodeCalled(file, each->site.id)["extras"].toObject();
            for (const auto& [key, value] : each->reports.asKeyValueRange())
                QCOMPARE(extras[key], QJsonValue::fromVariant(value));
            QCOMPARE(extras["name"], each->site.address);
            QCOMPARE(scene.number("/scene/nodes/node[@name='" + each->site.id
                                  + "']/userData/property[@name='floors'][@type='INT']/@data"),
                     each->reports["floors"].toDouble());
        }
        const QString street = world.document().ofType(road::types().street).first().id();
        QCOMPARE(nodeCalled(file, street).value("extras")["type"], "street");
        QVERIFY(nodeCalled(file, "terrain").isEmpty());
        QVERIFY(file["meshes"].toArray().size() + 10 < scene.count("//entity"));
        QCOMPARE(QDir(path("out")).entryList({"*.mesh.xml"}).size(), file["meshes"].toArray().size());
    }

    void aSelectionHasOnlyWhatWasChosenWithItsLots()
    {
        const World world(registry(), village());
        QCOMPARE(countIn(exportAs("gltf", world, path("out.glb"), {}, {"all", "all"}), "objects"),
                 std::ssize(world.layer<buildings::BuildingsLayer>()->buildings()));
        VERIFY_CONTAINS(refusal(exportAs("gltf", world, path("out.glb"), {}, {"alll"})), "Did you mean “all”?");
        VERIFY_CONTAINS(refusal(exportAs("gltf", world, path("out.glb"), {}, {"scenario"})), "has anything to show");
        VERIFY_CONTAINS(refusal(exportAs("opendrive", world, path("out.xodr"), {}, {"all"})),
                        "takes the whole scenario");
    }

    void theTerrainLiesOnTheGroundUnderAllThatIsPlaced()
    {
        const World world(
            registry(),
            *parse("[terrain_output.out]\nground = 'h'\n[perlin.h]\nheight = 30\n[marker.m]\nx = 700\ny = -300\n"));
        VERIFY_OK(exportAs("gltf", world, path("out.glb"), {"margin=100"}));
        const MeshFile file(path("out.glb"));
        for (const Vec2& xy : {Vec2(701.3, -301.7), Vec2(605.2, -205.9), Vec2(795.1, -395.4)}) {
            QCOMPARE(file.over(xy).at(0).first->owner, "terrain");
            VERIFY_NEAR(file.over(xy).at(0).second, world.ground()->heightAt(xy), 0.2);
        }
        QVERIFY(file.over({0.0, 0.0}).empty());
    }

    void plantsAndVehiclesAreOptions()
    {
        const World world(registry(), firstDrive());
        const QString train = markedVehicles(world.document()).first().id();
        for (const QString answer : {"false", "true"}) {
            VERIFY_OK(exportAs("gltf", world, path("out.glb"), {"margin=0", "plants=" + answer, "vehicles=" + answer}));
            QCOMPARE(nodeCalled(gltfOf(path("out.glb")), "plants")["children"].toArray().size() > 1000,
                     answer == "true");
            QCOMPARE(nodeCalled(gltfOf(path("out.glb")), train).isEmpty(), answer == "false");
        }
    }

    void ogreFilesAreAsItsReadersNeedThem()
    {
        VERIFY_OK(exportAs("ogre", World(registry(), withModel(writeSheet(260))), path("large"), {}, {"p"}));
        const XmlTree large(path("large/p.mesh.xml"));
        QCOMPARE(large.text("//submesh/@use32bitindexes"), "true");
        QCOMPARE(large.count("//face[@v1 = 68120 or @v2 = 68120 or @v3 = 68120]") > 0, true);

        VERIFY_OK(exportAs("ogre", World(registry(), village()), path("out"), {"margin=0"}));
        const XmlTree scene(path("out/out.scene"));
        QCOMPARE(scene.text("concat(/scene/@formatVersion, ' ', count(//nodes), ' ', count(//entity/*))"), "1.0.1 1 0");
        const QString script = bytesOf(path("out/out.material"));
        QVERIFY(!script.contains('\t') && !script.contains("  ") && !script.contains("import"));
        QVERIFY(script.contains("scene_blend alpha_blend"));
        for (const QString& line : script.split('\n')) {
            QVERIFY(!line.startsWith("specular ") || line.count(' ') == 5);
            QVERIFY(!line.startsWith("texture ")
                    || QImageReader::imageFormat(path("out/" + line.mid(8)))
                           == (line.endsWith(".png") ? "png" : "jpeg"));
        }
        for (const pugi::xml_node entity : scene.all("//entity[not(@meshFile = preceding::entity/@meshFile)]")) {
            const XmlTree mesh(path("out/") + entity.attribute("meshFile").value() + ".xml");
            QCOMPARE(mesh.count("//*[@vertexcount != count(*/vertex)] | //faces[@count != count(face)]"), 0);
            QCOMPARE(
                mesh.count("//submesh[geometry][faces/face/@* >= geometry/@vertexcount or not(faces/face/@* = 0)]"), 0);
            QCOMPARE(
                mesh.count(
                    "//vertexbuffer[boolean(@texture_coords) != boolean(vertex/texcoord) or boolean(@colours_diffuse) != boolean(vertex/colour_diffuse)]"),
                0);
            for (const pugi::xml_node part : mesh.all("//submesh"))
                VERIFY_CONTAINS(script, QString("material %1\n").arg(part.attribute("material").value()));
        }
    }

    void aBitmapBecomesAJpegAndStaysTheRightWayUp()
    {
        QImage picture(16, 16, QImage::Format_RGB32);
        picture.fill(Qt::blue);
        std::fill_n(picture.bits(), picture.sizeInBytes() / 2, 255);
        picture.save(path("a paint.bmp"));
        writeBytes(path("in.mtl"), "newmtl m\nmap_Kd a paint.bmp\n");
        writeBytes(path("in.obj"), "mtllib in.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.5 0.9\nusemtl m\nf 1/1 2/1 3/1\n");
        const World world(registry(), withModel(path("in.obj")));
        VERIFY_OK(exportAs("obj", world, path("my town.obj"), {}, {"p"}));
        QVERIFY(bytesOf(path("my town.obj")).startsWith("mtllib my_town.mtl\n"));
        QVERIFY(bytesOf(path("my town.obj")).contains("\nvt 0.5 0.9\n"));
        const QString texture = path(QString(bytesOf(path("my_town.mtl"))).section("map_Kd ", 1).trimmed());
        QCOMPARE(QImageReader::imageFormat(texture), "jpeg");
        QVERIFY(QImage(texture).pixelColor(8, 1).red() > 240);
        VERIFY_OK(exportAs("ogre", world, path("out"), {}, {"p"}));
        VERIFY_NEAR(XmlTree(path("out/p.mesh.xml")).number("//texcoord/@v"), 0.1, 1e-6);
    }

    void simplifyingKeepsWithinItsToleranceAndGivesBothCounts()
    {
        const World world(registry(), withModel(writeSheet(60)));
        VERIFY_OK(exportAs("gltf", world, path("whole.glb"), {}, {"p"}));
        const Result<ExportSummary> summary = exportAs("gltf", world, path("out.glb"), {"simplify=0.02"}, {"p"});
        const MeshFile whole(path("whole.glb"));
        const MeshFile simple(path("out.glb"));
        QCOMPARE(countIn(summary, "triangles_before"), 7200);
        QCOMPARE(countIn(summary, "vertices_before"), 61 * 61);
        QCOMPARE(countIn(summary, "triangles"), std::ssize(simple.triangles));
        QVERIFY(simple.triangles.size() < 720);
        for (int i = -28; i <= 28; ++i)
            VERIFY_NEAR(simple.over({0.3, i + 0.1}).at(0).second, whole.over({0.3, i + 0.1}).at(0).second, 0.05);
    }

    void splittingLosesNothingAndKeepsToItsBudget()
    {
        Document document = withModel(writeSheet(120));
        document.put(Object(markerType(), "flag"));
        const World world(registry(), document);
        const qint64 triangles = countIn(exportAs("gltf", world, path("whole.glb"), {"terrain=false"}), "triangles");
        QCOMPARE(exportAs("gltf", world, path("each.glb"), {"terrain=false", "split=object"})->files,
                 (QStringList{"each_flag.glb", "each_p.glb"}));
        for (const auto& [format, suffix] : {std::pair("gltf", ".glb"), {"obj", ".obj"}, {"ogre", ".mesh.xml"}}) {
            const bool isFolder = format == std::string("ogre");
            const Result<ExportSummary> summary =
                exportAs(format, world, path(QString("part") + (isFolder ? "" : suffix)),
                         {"terrain=false", "split=size", "size_mb=0.2"});
            VERIFY_OK(summary);
            qint64 found = 0;
            for (const QString& name : summary->files.filter(suffix)) {
                const QString file = path(isFolder ? "part/" + name : name);
                QVERIFY(QFileInfo(file).size() <= 200'000);
                found += isFolder ? XmlTree(file).count("//face") : std::ssize(MeshFile(file).triangles);
            }
            QCOMPARE(found, triangles);
        }
    }

    void anyNameSurvives()
    {
        const QString name = "<Å & \"q\"> 'x'\n大街 #1";
        Document document = withModel(writeHut(m_home->path()));
        document.put(document.find("p").set(sceneryTypes().prop.name, name).set(sceneryTypes().prop.note, "secret"));
        const World world(registry(), document);
        for (const QString format : {"gltf", "obj", "ogre"})
            VERIFY_OK(exportAs(format, world, path("Øy & 大." + format), {}, {"p"}));
        QCOMPARE(nodeCalled(gltfOf(path("Øy & 大.gltf")), "p").value("extras")["name"], name);
        QCOMPARE(XmlTree(path("Øy & 大.ogre/Øy_大.scene")).text("//property[@name='name']/@data"), name);
        QCOMPARE(QJsonDocument::fromJson(bytesOf(path("Øy & 大.obj")).split('\n').at(2).mid(2))["name"], name);
        QCOMPARE(MeshFile(path("Øy & 大.obj")).triangles.size(), 12);
        QVERIFY(!contentsOf(m_home->path()).values().join().contains("secret"));
    }
};

WAYWRIGHT_TEST(MeshExportTest)

} // namespace ww::test

#include "MeshExportTest.moc"
