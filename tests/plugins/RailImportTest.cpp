#include "plugins/RailRun.h"
#include "rail/layout/RunningTime.h"
#include "support/SampleFiles.h"
#include "support/Tests.h"
#include "world/Edits.h"
#include "world/Imports.h"
#include "world/Scenarios.h"

namespace ww::test {

class RailImportTest : public QObject
{
    Q_OBJECT

    static Result<Imported> import(const QList<QByteArray>& contents)
    {
        const QTemporaryDir home;
        QStringList paths;
        for (const QByteArray& content : contents) {
            paths << home.filePath(QString::number(paths.size()));
            writeBytes(paths.last(), content);
        }
        return importFiles(registry(), newScenario(), paths);
    }

    static QByteArray map()
    {
        return R"(<?xml version="1.0"?>
<osm version="0.6">
<node id="1" lat="60" lon="10"/>
<node id="2" lat="60.004" lon="10"><tag k="railway" v="signal"/><tag k="railway:signal:main" v="XX:main"/><tag k="railway:signal:direction" v="forward"/></node>
<node id="3" lat="60.006" lon="10"><tag k="railway" v="switch"/></node>
<node id="4" lat="60.01" lon="10"/>
<node id="5" lat="60.01" lon="10.0005"/>
<way id="1"><nd ref="1"/><nd ref="2"/><nd ref="3"/><nd ref="4"/><tag k="railway" v="rail"/><tag k="maxspeed" v="70"/></way>
<way id="2"><nd ref="3"/><nd ref="5"/><nd ref="99"/><tag k="railway" v="rail"/></way>
<way id="3"><nd ref="1"/><nd ref="5"/><tag k="highway" v="path"/></way>
</osm>)";
    }

private Q_SLOTS:
    void aMapGivesTrackSwitchesSignalsAndLimits()
    {
        const Result<Imported> imported = import({map()});
        VERIFY_OK(imported);
        const rail::Types& types = rail::types();
        const Objects tracks = imported->document.ofType(types.track);
        QCOMPARE(tracks.size(), 2);
        QVERIFY(std::ranges::any_of(tracks,
                                    [&](const Object& track) { return track.get(types.track.speedLimit) == 70.0; }));
        QCOMPARE(imported->document.ofType(types.junction).size(), 1);
        QCOMPARE(imported->document.ofType(types.signal).size(), 1);
        VERIFY_CONTAINS(messagesOf(imported->warnings), "XX");
        const Problems problems = World(registry(), imported->document).problems();
        QVERIFY(!hasErrors(problems));
        VERIFY_CONTAINS(messagesOf(problems), "cut off");
        QVERIFY(!import({map().left(300)}));
    }

    void aMapMayBeCompressedOrBinary_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"map.osm.gz", "map.osm.bz2", "map.osm.pbf"})
            QTest::newRow(name) << name;
    }

    void aMapMayBeCompressedOrBinary()
    {
        const QFETCH(QString, name);
        const QTemporaryDir home;
        writeBytes(home.filePath("map.osm"), map());
        translateMap(home.filePath("map.osm"), home.filePath(name));
        const Result<Imported> imported = importFiles(registry(), newScenario(), {home.filePath(name)});
        VERIFY_OK(imported);
        QCOMPARE(imported->document.ofType(rail::types().track).size(), 2);
        QCOMPARE(imported->document.ofType(rail::types().signal).size(), 1);
    }

    void anImportedModelBecomesAVehicleWithItsOwnEye()
    {
        const QTemporaryDir home;
        Document document = importFiles(registry(), straightLine(), {writeHut(home.path())})->document;
        const QString model = document.ofType(modelType()).first().id();
        const QString vehicle =
            *addObject(document, rail::stockTypes().vehicle, {"model=" + model, "eye_inset=1", "eye_height=4"});
        const QString train = *addObject(document, rail::types().train,
                                         {"at=200", "vehicles=[{ id = 'a', vehicle = '" + vehicle + "' }]"});
        const RailRun run(document);
        const Instance body = run.simulation->describe().instances.front();
        QCOMPARE(body.objectId, train);
        VERIFY_NEAR(body.model->bounds().high.z, 6.0, 0.01);
        const Vec3 eye = run.simulation->viewpoint(0).eye.position;
        VERIFY_NEAR(eye.x, 199.0, 0.01);
        VERIFY_NEAR(eye.z - body.pose.position.z, 4.0, 0.01);
    }

    void aPathMayHaveAnyLineEndsButNotBeEmpty()
    {
        const Result<Imported> imported = import(
            {"paths:\r  - name: Short\r    characteristic_sections:\r      - [0, 72, 0]\r      - [100, 72, 0]\r"});
        VERIFY_OK(imported);
        VERIFY_NEAR(Curve(named(imported->document, "Short")).length(), 2000.0, 0.01);
        VERIFY_CONTAINS(import({QByteArray()}).problem().message(), "is empty");
    }

    void aLineHasItsLengthOnTheGround_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("GeoJSON") << QByteArray(
            R"({"type":"Feature","properties":{},"geometry":{"type":"LineString","coordinates":[[10,60],[10,60.01]]}})");
        QTest::newRow("GPX") << QByteArray(
            R"(<?xml version="1.0"?><gpx version="1.1"><trk><trkseg><trkpt lat="60" lon="10"/><trkpt lat="60.01" lon="10"/></trkseg></trk></gpx>)");
    }

    void aLineHasItsLengthOnTheGround()
    {
        QFETCH(QByteArray, content);
        const Result<Imported> imported = import({content});
        VERIFY_OK(imported);
        VERIFY_NEAR(Curve(imported->document.ofType(rail::types().track).first()).length(), 1114.1, 1.0);
    }

    void aToolkitTrainTakesTheTimeThatItsFiguresGive()
    {
        const Result<Imported> imported = import({R"(schema: https://railtoolkit.org/schema/running-path.json
schema_version: "2022.05"
paths:
  - name: Level
    id: level
    characteristic_sections: [[0, 72, 0], [3000, 72, 0]]
)",
                                                  R"(schema: https://railtoolkit.org/schema/rolling-stock.json
schema_version: "2022.05"
trains:
  - { name: Alone, id: alone, formation: [engine] }
vehicles:
  - { name: Engine, id: engine, vehicle_type: traction unit, length: 20, mass: 100, mass_traction: 100,
      speed_limit: 100, a_braking: -0.5, rotation_mass: 1, tractive_effort: [[0, 100000], [100, 100000]] }
)"});
        VERIFY_OK(imported);
        const RailRun run(imported->document);
        // 20 s and 200 m to reach 20 m/s, 40 s and 400 m to stop, and 120 s between.
        VERIFY_NEAR(*rail::shortestRunningTime(run.traffic().railway), 180.0, 0.2);
        run.drive(DriverStyle::Careful);
        run.wait(400.0);
        QVERIFY(run.simulation->isOver());
        VERIFY_NEAR(RunSummary::of(*run.simulation).distance, 3000.0, 25.0);
    }
};

WAYWRIGHT_TEST(RailImportTest)

} // namespace ww::test

#include "RailImportTest.moc"
