#include "support/Fixtures.h"
#include "support/Tests.h"
#include "terrain/Nodes.h"
#include "world/Imports.h"
#include "world/Scenarios.h"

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

    void theOldGraphStaysUnconnected()
    {
        const Document document = import({})->document;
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
