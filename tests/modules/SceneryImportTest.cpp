#include "scene/ModelBuilder.h"
#include "support/Fixtures.h"
#include "support/SampleFiles.h"
#include "support/Tests.h"
#include "terrain/GroundPictures.h"
#include "world/Edits.h"
#include "world/Imports.h"
#include "world/Scenarios.h"

namespace ww::test {

class SceneryImportTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_home;

    [[nodiscard]] QString file(const QString& name) const { return m_home->filePath(name); }
    [[nodiscard]] Result<Imported> import(const QString& name, const ImportOptions& options = {}) const
    {
        return importFiles(registry(), newScenario(), {file(name)}, options);
    }

    static ModelPtr modelIn(const Document& document)
    {
        return Shelf(document).find(document.ofType(modelType()).first().id())->forms.whole();
    }

private Q_SLOTS:
    void init()
    {
        m_home = std::make_unique<QTemporaryDir>();
        writeHut(m_home->path());
    }

    void eachFormatGivesTheSameHut_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<double>("height");
        QTest::newRow("obj") << "hut.obj" << 6.0;
        QTest::newRow("glb2") << "hut.glb" << 6.0;
        QTest::newRow("gltf2") << "hut.gltf" << 6.0;
        // This file says that its unit is the centimetre.
        QTest::newRow("fbxa") << "hut.fbx" << 0.06;
    }

    void eachFormatGivesTheSameHut()
    {
        const QFETCH(QString, name);
        const QFETCH(double, height);
        if (name != "hut.obj")
            translateModel(file("hut.obj"), file(name), QTest::currentDataTag());
        QVERIFY(QFile::rename(file(name), file("no suffix")));
        const Result<Imported> imported = import("no suffix");
        VERIFY_OK(imported);
        m_home.reset();
        const ModelPtr model = modelIn(imported->document);
        QCOMPARE(model->triangleCount(), 12);
        VERIFY_NEAR(glm::distance(model->bounds().high, Vec3(2, 1, 6) * height / 6.0), 0.0, 1e-5);
        QVERIFY(model->meshes().at(0).texture->image.pixelColor(3, 3).green() < 10);
        QCOMPARE(imported->warnings.size(), height < 0.1 ? 1 : 0);
        QCOMPARE(imported->document.ofType(sceneryTypes().prop).size(), 1);
    }

    void anAc3dFileKeepsItsColour()
    {
        writeBytes(
            file("a.ac"),
            "AC3Db\nMATERIAL \"m\" rgb 0.2 0.4 0.6 amb 0 0 0 emis 0 0 0 spec 0 0 0 shi 0 trans 0\nOBJECT world\nkids 1\nOBJECT poly\nnumvert 3\n0 0 0\n1 0 0\n0 2 0\nnumsurf 1\nSURF 0x0\nmat 0\nrefs 3\n0 0 0\n1 0 0\n2 0 0\nkids 0\n");
        const ModelPtr model = modelIn(import("a.ac")->document);
        QCOMPARE(model->bounds().high.z, 2.0);
        QVERIFY(glm::distance(model->meshes().at(0).colours.at(0), Colour(0.2F, 0.4F, 0.6F)) < 0.005F);
    }

    void filesFromAnotherMachineFindTheirTextures()
    {
        writeBytes(file("hut.obj"), "\xef\xbb\xbf" + bytesOf(file("hut.obj")).replace("\n", "\r\n"));
        writeBytes(file("hut.mtl"), "newmtl wall\r\nmap_Kd C:\\Users\\Me\\PAINT.PNG\r\n");
        QVERIFY(modelIn(import("hut.obj")->document)->meshes().at(0).texture);
    }

    void nothingOutsideTheModelsFolderIsRead()
    {
        QVERIFY(QDir(m_home->path()).mkdir("inner") && QFile::rename(file("hut.obj"), file("inner/hut.obj")));
        writeBytes(file("inner/hut.mtl"), "newmtl wall\nmap_Kd ../Paint.png\n");
        const Result<Imported> imported = import("inner/hut.obj");
        VERIFY_CONTAINS(messagesOf(imported->warnings), "../Paint.png” was left out");
        QVERIFY(!modelIn(imported->document)->meshes().at(0).texture);
    }

    void aCutOffModelIsRefusedByName()
    {
        translateModel(file("hut.obj"), file("hut.glb"), "glb2");
        writeBytes(file("hut.glb"), bytesOf(file("hut.glb")).chopped(200));
        VERIFY_CONTAINS(refusal(import("hut.glb")), "hut.glb: error: The model cannot be read");
    }

    void aModelIsResizedStoodUpAndRemovedWithItsUses()
    {
        Document document = import("hut.obj")->document;
        const QString id = document.ofType(modelType()).first().id();
        VERIFY_OK(assign(document, id, {"stand_up=true", "height=10"}));
        VERIFY_NEAR(glm::distance(modelIn(document)->bounds().high, Vec3(10, 15, 10)), 0.0, 1e-4);

        VERIFY_OK(assign(document, named(document, "Trees").id(),
                         {"models=[{ model = '" + id + "' }, { model = 'birch' }]"}));
        QCOMPARE(document.remove({id}).size(), 2);
        QCOMPARE(named(document, "Trees").get(sceneryTypes().scatter.models).size(), 1);
    }

    void aDetailedModelGetsSimplerForms()
    {
        ModelBuilder tower;
        for (int floor = 0; floor < 40; ++floor)
            tower.cylinder({0, 0, floor}, {0, 0, floor + 1}, 12, 12, 40);
        const Forms forms = Forms::of(tower.build());
        QVERIFY(forms.models[1]->triangleCount() <= 500 && forms.models[2]->triangleCount() <= 60);
        QVERIFY(forms.models[2]->bounds().radius() > 0.6 * forms.whole()->bounds().radius());
    }

    void aPhotoLiesInItsPlaceWithItsCredit()
    {
        writePhoto(file("photo.tif"), Qt::red, Qt::blue);
        const Result<Imported> imported = import("photo.tif", {{"credit", "© Survey"}});
        VERIFY_OK(imported);
        const GroundPtr ground = World(registry(), imported->document).ground();
        QCOMPARE(ground->credits(), QStringList{"© Survey"});
        const Tiling tiling(ground->surface());
        for (const int level : {0, 4}) {
            QVERIFY(ground->pictures().photoOver(tiling, {level, -1, 0}, 16).pixelColor(2, 8).red() > 240);
            QVERIFY(ground->pictures().photoOver(tiling, {level, 0, 0}, 16).pixelColor(13, 8).blue() > 240);
        }
        QVERIFY(ground->pictures().photoOver(tiling, {2, 16, 0}, 16).isNull());
    }

    void aPictureWithNoPlaceBecomesATexture()
    {
        QVERIFY(QImage(file("Paint.png")).save(file("paint.jpg")));
        QCOMPARE(import("paint.jpg").problem().option, "texture");
        const GroundPictures pictures(import("Paint.png", {{"texture", "rock"}})->document);
        QVERIFY(pictures.textures()[static_cast<std::size_t>(Material::Rock)].texture);
        QVERIFY(!pictures.textures()[static_cast<std::size_t>(Material::Meadow)].texture);
    }
};

WAYWRIGHT_TEST(SceneryImportTest)

} // namespace ww::test

#include "SceneryImportTest.moc"
