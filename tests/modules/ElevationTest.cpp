#include "core/Hash.h"
#include "geo/Conversion.h"
#include "support/Fixtures.h"
#include "support/SampleFiles.h"
#include "support/Tests.h"
#include "terrain/Nodes.h"
#include "world/Imports.h"
#include "world/Scenarios.h"

#include <QImage>

namespace ww::test {

class ElevationTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_home;

    Result<Imported> import(const GeoTiff& file, const QMap<QString, QString>& options = {})
    {
        file.write(m_home.filePath("a.tif"));
        return importFiles(registry(), newScenario(), {m_home.filePath("a.tif")}, options);
    }

    static double heightAt(const Result<Imported>& imported, const Vec2& xy)
    {
        return World(registry(), imported->document).ground()->heightAt(xy);
    }

private Q_SLOTS:
    void theFileKeepsItsPlaceAndItsHeights()
    {
        const Result<Imported> imported = import({});
        VERIFY_OK(imported);
        VERIFY_NEAR(mapOrigin(imported->document)->longitude, 9.0, 1e-6);
        VERIFY_NEAR(mapOrigin(imported->document)->latitude, 60.4363, 1e-3);
        // On its central meridian UTM is 0.9996 of true scale.
        VERIFY_NEAR(heightAt(imported, {800.0, -500.0}), 500.0 + 70.0 * 0.9996, 0.01);
    }

    void theOldGraphStaysUnconnectedUnlessItIsTheFirstHills()
    {
        QVERIFY(import({})->document.ofType(nodes().perlin).isEmpty());
        Document own = newScenario();
        own.put(own.ofType(nodes().perlin).first().set(nodes().perlin.detail, 3));
        const Document document = importFiles(registry(), own, {m_home.filePath("a.tif")})->document;
        QCOMPARE(document.ofType(nodes().perlin).size(), 1);
        QCOMPARE(document.ofType(nodes().output).first().get(nodes().output.ground),
                 document.ofType(nodes().elevationFile).first().id());
    }

    void feetBecomeMetres()
    {
        VERIFY_NEAR(heightAt(import({.unit = "ft"}), Vec2(0.0)), 152.4, 0.01);
        VERIFY_NEAR(heightAt(import({}, {{"height-unit", "ft"}}), Vec2(0.0)), 152.4, 0.01);
    }

    void voidsAreFilledWithAWarning()
    {
        const Result<Imported> imported =
            import({.height = [](double east, double north) { return std::hypot(east, north) < 50.0 ? -9999.0 : 80.0; },
                    .noData = -9999.0});
        VERIFY_NEAR(heightAt(imported, Vec2(0.0)), 80.0, 0.01);
        VERIFY_CONTAINS(messagesOf(imported->warnings), "filled");
    }

    void aFileWithoutACoordinateSystemNeedsOne()
    {
        VERIFY_CONTAINS(refusal(import({.epsg = 0})), "coordinate system");
        VERIFY_OK(import({.epsg = 0}, {{"crs", "EPSG:32632"}}));
    }

    void doubtfulHeightsNameTheOption()
    {
        const Result<Imported> imported = import({.height = [](double, double) { return 14'000.0; }});
        QCOMPARE(imported.problem().option, "height-unit");
        QCOMPARE(import({.epsg = 0}).problem().option, "crs");
    }

    void tilesOfAnyFormatAreJoinedWithoutASeam()
    {
        // Two ASCII grids and a list of points, of a plane that rises a metre in each cell eastwards.
        writeBytes(m_home.filePath("west.asc"),
                   "ncols 3\nnrows 3\nxllcorner 499970\nyllcorner 6699985\ncellsize 10\n1 2 3\n1 2 3\n1 2 3\n");
        QByteArray points;
        for (int i = 0; i < 9; ++i)
            points +=
                QString("%1 %2 %3\r\n").arg(500'005 + i % 3 * 10).arg(6'700'010 - i / 3 * 10).arg(4 + i % 3).toLatin1();
        writeBytes(m_home.filePath("east.xyz"), points);
        const Result<Imported> imported =
            importFiles(registry(), newScenario(), {m_home.filePath("west.asc"), m_home.filePath("east.xyz")},
                        {{"crs", "32632"}, {"credit", "© Survey"}});
        VERIFY_OK(imported);
        QCOMPARE(imported->document.assets().size(), 1);
        for (const double east : {-8.0, 0.0, 3.0})
            VERIFY_NEAR(heightAt(imported, {east, 0.0}), 3.5 + east / 10.0, 0.02);
        QCOMPARE(World(registry(), imported->document).ground()->credits(), QStringList{"© Survey"});
    }

    void everyFormatGivesTheSameGround_data()
    {
        QTest::addColumn<QString>("suffix");
        const QMap<QByteArray, QString> formats{{"AAIGrid", "asc"}, {"BT", "bt"},         {"EHdr", "bil"},
                                                {"ENVI", "dat"},    {"GS7BG", "grd"},     {"GSAG", "grd"},
                                                {"GSBG", "grd"},    {"HF2", "hf2"},       {"HFA", "img"},
                                                {"SAGA", "sdat"},   {"SIGDEM", "sigdem"}, {"XYZ", "xyz"}};
        for (const auto& [driver, suffix] : formats.asKeyValueRange())
            QTest::newRow(driver) << suffix;
    }

    void everyFormatGivesTheSameGround()
    {
        const QFETCH(QString, suffix);
        const QTemporaryDir folder;
        GeoTiff().write(m_home.filePath("a.tif"));
        translateRaster(m_home.filePath("a.tif"), folder.filePath("b." + suffix), QTest::currentDataTag());
        const Result<Imported> imported =
            importFiles(registry(), newScenario(), {folder.filePath("b." + suffix)}, {{"crs", "32632"}});
        VERIFY_OK(imported);
        VERIFY_NEAR(heightAt(imported, {800.0, -500.0}), 500.0 + 70.0 * 0.9996, 0.02);
    }

    void anSrtmTileLiesWhereItsNameSays()
    {
        writeBytes(m_home.filePath("N60E009.hgt"), QByteArray("\x01\x2c").repeated(qsizetype(1201) * 1201));
        const Result<Imported> imported = importFiles(registry(), newScenario(), {m_home.filePath("N60E009.hgt")});
        VERIFY_NEAR(mapOrigin(imported->document)->latitude, 60.5, 1e-6);
        VERIFY_NEAR(heightAt(imported, Vec2(0.0)), 300.0, 1e-3);
    }

    void aListFromASpreadsheetIsRead()
    {
        for (
            const QByteArray text :
            {"Survey of the site\r\n\r\n\"x\",\"y\",\"z\"\r\n\"0\",\"10\",\"5,5\"\r\n\"10\",\"10\",\"5,5\"\r\n\"0\",\"0\",\"5,5\"\r\n\"10\",\"0\",\"5,5\"\r\n,,\r\n",
             "\xef\xbb\xbfx;y;z\n0;10;5,5\n10;10;5,5\n0;0;5,5\n10;0;5,5\n"}) {
            writeBytes(m_home.filePath("a.csv"), text);
            const Result<Imported> imported =
                importFiles(registry(), newScenario(), {m_home.filePath("a.csv")}, {{"crs", "32632"}});
            VERIFY_OK(imported);
            VERIFY_NEAR(heightAt(imported, Vec2(0.0)), 5.5, 1e-6);
        }
    }

    void aWordAmongTheNumbersIsRefusedByLine()
    {
        writeBytes(m_home.filePath("a.csv"), "x,y,z\n0,10,5\n10,10,5\n0,0,5\n10,0,n/a\n");
        VERIFY_CONTAINS(refusal(importFiles(registry(), newScenario(), {m_home.filePath("a.csv")}, {{"crs", "32632"}})),
                        "a.csv:5:1: error: “n/a”");
    }

    void picturesAndWebTilesAreDecoded()
    {
        QImage grey(3, 3, QImage::Format_Grayscale16);
        grey.fill(16'384U);
        grey.setPixelColor(2, 0, Qt::white);
        QVERIFY(grey.save(m_home.filePath("grey.png")));
        const auto picture = [&](const QString& name, const QMap<QString, QString>& options) {
            return importFiles(registry(), newScenario(), {m_home.filePath(name)}, options);
        };
        QCOMPARE(picture("grey.png", {}).problem().option, "size");
        const Result<Imported> imported = picture("grey.png", {{"size", "2 km"}, {"heights", "-100,300"}});
        VERIFY_NEAR(heightAt(imported, Vec2(0.0)), 0.0, 0.01);
        VERIFY_NEAR(heightAt(imported, Vec2(1000.0)), 300.0, 0.01);

        QImage tile(4, 4, QImage::Format_RGB32);
        tile.fill(qRgb(2, 0, 100));
        QVERIFY(tile.save(m_home.filePath("11_1024_1024.png")));
        QCOMPARE(picture("11_1024_1024.png", {}).problem().option, "encoding");
        const Result<Imported> mapbox = picture("11_1024_1024.png", {{"encoding", "mapbox"}});
        VERIFY_NEAR(heightAt(mapbox, Vec2(0.0)), 3117.2, 0.01);
        VERIFY_NEAR(mapOrigin(mapbox->document)->longitude, 180.0 / 2048.0, 1e-5);
    }

    void aFileThatRefersToOthersIsNotFollowed()
    {
        GeoTiff().write(m_home.filePath("a.tif"));
        writeBytes(
            m_home.filePath("link.tif"),
            "<VRTDataset rasterXSize='101' rasterYSize='101'><VRTRasterBand dataType='Float32' band='1'><SimpleSource><SourceFilename>"
                + m_home.filePath("a.tif").toUtf8() + "</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>");
        VERIFY_CONTAINS(refusal(importFiles(registry(), newScenario(), {m_home.filePath("link.tif")})),
                        "not a kind of file");
        QVERIFY(!Raster::open(m_home.filePath("link.tif")));
    }

    void aLargeFileGivesTheSameByWindow()
    {
        VERIFY_OK(writeHeights(m_home.filePath("big.tif"), {}, {700, 600}, {}, [](int row, std::span<float> heights) {
            for (std::size_t column = 0; column < heights.size(); ++column)
                heights[column] = static_cast<float>(hashOf(row, column) % 100);
        }));
        const std::vector<Vec2> cells{{-5.0, 0.2}, {255.4, 256.3}, {256.0, 511.9}, {699.0, 599.5}, {3.3, 254.9}};
        std::vector<double> whole(cells.size());
        std::vector<double> windowed(cells.size());
        (*Raster::open(m_home.filePath("big.tif")))->sample(cells, 0.0, whole);
        (*Raster::open(m_home.filePath("big.tif"), 1000))->sample(cells, 0.0, windowed);
        for (std::size_t i = 0; i < cells.size(); ++i)
            VERIFY_NEAR(windowed[i], whole[i], 1e-6);
    }

    void theExportedGroundHasItsCuttingsAndItsPlace()
    {
        Document document = firstDrive();
        document.put(document.scenario().set(scenarioType().longitude, 9.0).set(scenarioType().latitude, 60.0));
        const World world(registry(), document);
        VERIFY_OK(exportAs("geotiff", world, m_home.filePath("out.tif"), {"cell=20"}));
        const Result<Imported> again = importFiles(registry(), document, {m_home.filePath("out.tif")});
        VERIFY_OK(again);
        const Vec2 onTrack(-1600.0, -520.0);
        double height = 0.0;
        World(registry(), again->document).ground()->graph().sample({&onTrack, 1}, {&height, 1});
        VERIFY_NEAR(height, world.ground()->heightAt(onTrack), 0.01);
    }

    void aCutOffFileIsRefusedByName()
    {
        GeoTiff().write(m_home.filePath("cut.tif"));
        writeBytes(m_home.filePath("cut.tif"), bytesOf(m_home.filePath("cut.tif")).left(9000));
        VERIFY_CONTAINS(refusal(importFiles(registry(), newScenario(), {m_home.filePath("cut.tif")})),
                        "cut.tif: error");
    }
};

WAYWRIGHT_TEST(ElevationTest)

} // namespace ww::test

#include "ElevationTest.moc"
