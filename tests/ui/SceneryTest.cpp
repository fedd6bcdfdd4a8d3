#include "world/Scenery.h"
#include "support/SampleFiles.h"
#include "terrain/SceneryTypes.h"
#include "ui/Studio.h"

namespace ww::test {

class SceneryTest : public QObject
{
    Q_OBJECT

    static double magentaShare(const QImage& picture)
    {
        int count = 0;
        for (int i = 0; i < picture.width() * picture.height(); ++i) {
            const QRgb pixel = picture.pixel(i % picture.width(), i / picture.width());
            count += std::min(qRed(pixel), qBlue(pixel)) > qGreen(pixel) + 40 ? 1 : 0;
        }
        return double(count) / picture.width() / picture.height();
    }

    static void import(const Studio& studio, const QString& path)
    {
        withDialogs([&] { click(studio.button("import")); }, {pickFile(path)});
        WAIT_UNTIL(studio.steps() > 0);
        studio.settle();
    }

private Q_SLOTS:
    void anImportedModelIsPlacedScatteredAndSetInARow()
    {
        const Studio studio(straightLine());
        import(studio, writeHut(studio.home.path()));
        const double one = magentaShare(studio.picture());
        QVERIFY(one > 0.005);
        click(studio.row("hut", "Library"));
        click(studio.inView(0.3, 0.5));
        QVERIFY(magentaShare(studio.picture()) > 1.5 * one);

        click(studio.row("Scatter rule", "Library"));
        click(studio.widget("models.add"));
        click(studio.widget("models.1.model"));
        choose("hut");
        click(studio.widget("models.0.remove"));
        studio.enter("per_hectare", "150");
        QVERIFY(magentaShare(studio.picture()) > 5.0 * one);
        press(Qt::Key_Z, Qt::ControlModifier, 5);
        QVERIFY(studio.document().ofType(sceneryTypes().scatter).isEmpty());

        studio.viewport().setFocus();
        press(Qt::Key_Home);
        click(studio.row("Row of models", "Library"));
        click(studio.onLine("Track", 4000.0));
        click(studio.widget("model"));
        choose("hut");
        studio.settle();
        VERIFY_NEAR(studio.window->workspace().world()->bounds(studio.selection().ids()).high.x, 4980.0, 30.0);

        press(Qt::Key_S, Qt::ControlModifier);
        WAIT_UNTIL(QFile::exists(studio.folder() + "/assets/hut.glb"));
        VERIFY_CONTAINS(bytesOf(studio.folder() + "/scenery.toml"), "[row.");
    }

    void anOwnTextureCoversItsMaterial()
    {
        const Studio studio(straightLine());
        writeHut(studio.home.path());
        click(studio.row("Ground texture", "Library"));
        click(studio.widget("file"));
        withDialogs([] { choose("Another file…"); }, {pickFile(studio.home.filePath("Paint.png"))});
        WAIT_UNTIL(studio.steps() == 2);
        QVERIFY(magentaShare(studio.picture()) > 0.2);
        click(studio.widget("material"));
        choose("Snow");
        QCOMPARE(magentaShare(studio.picture()), 0.0);
    }

    void anAerialPhotoShowsInItsPlace()
    {
        const Studio studio(straightLine());
        writePhoto(studio.home.filePath("photo.tif"), Qt::red, Qt::blue);
        click(studio.button("top"));
        import(studio, studio.home.filePath("photo.tif"));
        const QImage picture = studio.picture();
        QVERIFY(qRed(picture.pixel(studio.onGround({-150.0, 400.0}).at)) > 170);
        QVERIFY(qBlue(picture.pixel(studio.onGround({150.0, 400.0}).at)) > 170);
    }

    /// The same scene at the middle of the map and 131 km from it, where the ground's textures repeat.
    void nothingJittersFarFromTheOrigin()
    {
        const auto cabAt = [](int x) {
            const Studio studio(*parse(
                QString(
                    "description = 'Wait.'\n[terrain_output.o]\nforest_percent = 0\n[track.t]\npoints = [{ id = 'a', x = %1 }, { id = 'b', x = %2 }]\n[train.z]\ntrack = 't'\nat = 300.37\n")
                    .arg(x)
                    .arg(x + 2000)
                    .toUtf8()));
            click(studio.button("play"));
            WAIT_UNTIL(studio.window->stage().drive());
            return studio.picture();
        };
        QVERIFY(difference(cabAt(0), cabAt(131'072)) < 1e-4);
    }
};

WAYWRIGHT_TEST(SceneryTest)

} // namespace ww::test

#include "SceneryTest.moc"
