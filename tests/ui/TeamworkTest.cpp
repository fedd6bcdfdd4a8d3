#include "document/merge/Conflicts.h"
#include "editor/files/Drafts.h"
#include "path/PathEdits.h"
#include "scene/Shelf.h"
#include "support/SampleFiles.h"
#include "terrain/SceneryTypes.h"
#include "ui/Studio.h"
#include "world/Imports.h"

#include <QAbstractItemView>
#include <QDialog>

namespace ww::test {

/// Nothing is lost, whatever happens to the files or to the studio.
class TeamworkTest : public QObject
{
    Q_OBJECT

    static void editOnDisk(const Studio& studio, const QByteArray& from, const QByteArray& to)
    {
        const QString path = studio.folder() + "/scenario.toml";
        writeBytes(path, bytesOf(path).replace(from, to));
    }
    static Vec2 vik(const Studio& studio)
    {
        return {studio.object("Vik").get(markerType().x), studio.object("Vik").get(markerType().y)};
    }
    static void moveVik(const Studio& studio, const QString& x)
    {
        click(studio.pin("Vik"));
        studio.enter("x", x);
    }
    static Reply keep(const QString& side)
    {
        return [side](QDialog& dialog) {
            click(Spot(widgetCalled(dialog, side), {8.0, 10.0}));
            click(widgetCalled(dialog, "accept"));
        };
    }
    static Document withHut(const QTemporaryDir& source)
    {
        return importFiles(registry(), firstDrive(), {writeHut(source.path())}, {})->document;
    }

private Q_SLOTS:
    void changesOnDiskAreReloadedOrMerged()
    {
        const Studio studio(firstDrive());
        editOnDisk(studio, "y = 790.0", "y = 800.0");
        WAIT_UNTIL(vik(studio).y == 800.0);
        QVERIFY(!studio.window->isWindowModified());

        moveVik(studio, "2100");
        editOnDisk(studio, "y = 800.0", "y = 810.0");
        WAIT_UNTIL(vik(studio).y == 810.0);
        QCOMPARE(vik(studio).x, 2100.0);
        QVERIFY(studio.window->isWindowModified());

        withDialogs(
            [&] {
                editOnDisk(studio, "x = 2130.0", "x = 2000.0");
                editOnDisk(studio, "y = 810.0", "y = 820.0");
                click(studio.button("save"));
            },
            {keep("ours.0")});
        VERIFY_CONTAINS(QString(bytesOf(studio.folder() + "/scenario.toml")), "x = 2100.0\ny = 820.0");
    }

    void anAbortedMergeLeavesOnlyTheUnsavedEdits()
    {
        const Studio studio(firstDrive());
        moveVik(studio, "2100");
        const QByteArray conflict = conflictText("y = 1.0\n", "y = 2.0\n", "y = 790.0\n").toUtf8();
        withDialogs(
            [&] {
                editOnDisk(studio, "y = 790.0\n", conflict);
                WAIT_UNTIL(vik(studio).y == 2.0);
            },
            {keep("theirs.0")});
        editOnDisk(studio, conflict, "y = 790.0\n");
        WAIT_UNTIL(vik(studio) == Vec2(2100.0, 790.0));
    }

    void anUnreadableChangeOnDiskIsNotOverwrittenUnasked()
    {
        const Studio studio(firstDrive());
        moveVik(studio, "2100");
        editOnDisk(studio, "y = 790.0", "y =");
        const auto onDisk = contentsOf(studio.folder());
        WAIT_UNTIL(studio.notice().contains("cannot be read"));
        withDialogs([&] { click(studio.button("save")); }, {answer("Cancel")});
        QCOMPARE(contentsOf(studio.folder()), onDisk);
        withDialogs([&] { click(studio.button("save")); }, {answer("Replace Them")});
        WAIT_UNTIL(bytesOf(studio.folder() + "/scenario.toml").contains("x = 2100.0\ny = 790.0"));
    }

    void aFolderThatDisappearsIsNoticedAndCanBeSavedAgain()
    {
        const QTemporaryDir source;
        const Studio studio(withHut(source));
        QVERIFY(QDir().rename(studio.folder(), source.filePath("away")));
        WAIT_UNTIL(studio.notice().contains("no longer in"));
        QVERIFY(studio.window->isWindowModified());
        QVERIFY(QDir().rename(source.filePath("away"), studio.folder()));
        WAIT_UNTIL(!studio.window->isWindowModified());
        QCOMPARE(studio.document().usedAssets().size(), 1);

        QVERIFY(QDir(studio.folder()).removeRecursively());
        WAIT_UNTIL(studio.notice().contains("no longer in"));
        click(studio.button("save"));
        QVERIFY(ScenarioFolder(studio.folder()).load(registry().schema())->changesSince(studio.document()).isEmpty());
    }

    void anAssetThatIsReplacedShowsAtOnce()
    {
        const QTemporaryDir source;
        GeoTiff().write(source.filePath("a.tif"));
        const Document imported = importFiles(registry(), firstDrive(), {source.filePath("a.tif")}, {})->document;
        const Studio studio(importFiles(registry(), imported, {writeHut(source.path())}, {})->document);
        const auto replace = [&](const QString& suffix, const QString& by) {
            writeBytes(studio.folder() + '/' + studio.document().assets().keys().filter(suffix).first(), bytesOf(by));
        };
        const auto world = [&] { return studio.window->workspace().world(); };

        GeoTiff{.height = [](double /*east*/, double /*north*/) { return 700.0; }}.write(source.filePath("b.tif"));
        const double height = world()->ground()->heightAt({0.0, 800.0});
        replace(".tif", source.filePath("b.tif"));
        WAIT_UNTIL(world()->ground()->heightAt({0.0, 800.0}) > height + 100.0);

        writeBytes(source.filePath("hut.obj"), bytesOf(source.filePath("hut.obj")).replace(" 6 ", " 9 "));
        const Document taller = importFiles(registry(), firstDrive(), {source.filePath("hut.obj")}, {})->document;
        replace(".glb", taller.assets().first().path);
        WAIT_UNTIL(world()->shelf().find(studio.document().ofType(modelType()).first().id())->forms.size() > 8.0);
        QVERIFY(!studio.window->isWindowModified());
    }

    void aSignalAndATrainArePastedOntoAnotherScenariosTrack()
    {
        const Document original = firstDrive();
        const Object signal = named(original, "Lia exit");
        {
            const Studio first(original);
            first.window->workspace().selection().set({signal.id(), named(original, "Local to Vik").id()});
            first.viewport().setFocus();
            press(Qt::Key_C, Qt::ControlModifier);
        }
        const Studio second(straightLine(
            "[track.spur]\nname = 'Spur'\npoints = [{ id = 'a', y = 90 }, { id = 'b', x = 2000, y = 90 }]\n[train.t]\ntrack = 'line'\nat = 200\nstudent = true\n"));
        second.viewport().setFocus();
        press(Qt::Key_V, Qt::ControlModifier);
        VERIFY_CONTAINS(second.notice(), "Select one");

        click(second.row("Spur"));
        second.viewport().setFocus();
        press(Qt::Key_V, Qt::ControlModifier);
        const Object pasted = second.object("Lia exit");
        QCOMPARE(pasted.get(pasted.typeAs<AnchoredType>()->path), "spur");
        QCOMPARE(pasted.get(pasted.typeAs<AnchoredType>()->at).point, "a");
        VERIFY_NEAR(*distanceAlong(second.document(), pasted), *distanceAlong(original, signal), 0.1);
        const QString text = writeDocument(second.document()).values().join();
        VERIFY_CONTAINS(text, "with time to find the levers.\n[signal." + pasted.id());
        VERIFY_CONTAINS(text, "Local to Vik");
        QCOMPARE(text.count("student = true"), 1);
    }

    void aConflictAndABrokenLineAreMendedOnOpening()
    {
        const Studio studio;
        VERIFY_OK(ScenarioFolder(studio.folder()).save(firstDrive()));
        editOnDisk(studio, "x = 2130.0\n", conflictText("x = 1.0\n", "x = 2.0\n", "x = 2130.0\n").toUtf8());
        editOnDisk(studio, "y = 790.0", "y =");
        const auto onDisk = contentsOf(studio.folder());
        withDialogs([] { press(Qt::Key_O, Qt::ControlModifier); },
                    {pickFile(studio.folder()), keep("theirs.0"), [](QDialog& dialog) {
                         typeIn(" 5");
                         click(widgetCalled(dialog, "accept"));
                     }});
        QCOMPARE(vik(studio), Vec2(2.0, 5.0));
        QCOMPARE(contentsOf(studio.folder()), onDisk);
        click(studio.button("save"));
        VERIFY_OK(ScenarioFolder(studio.folder()).load(registry().schema()));
    }

    void unsavedWorkIsOfferedBackAfterACrash()
    {
        Studio crashed(firstDrive());
        moveVik(crashed, "2111");
        QMap<QString, QByteArray> left;
        waitUntil(
            [&] {
                left = contentsOf(Drafts::root());
                return left.values().join().contains("x = 2111.0") && !left.keys().join(' ').contains("/.");
            },
            "a whole draft");
        crashed.window.reset();
        QCOMPARE(Drafts::abandoned(), QStringList());
        for (const auto& [name, bytes] : left.asKeyValueRange()) {
            if (!name.endsWith(".lock"))
                writeBytes(Drafts::root() + '/' + name, bytes);
        }

        const Studio studio;
        // One answer puts off all drafts.
        const QString second = Drafts::root() + "/second";
        for (const auto& [name, bytes] : contentsOf(Drafts::abandoned().first()).asKeyValueRange())
            writeBytes(second + '/' + name, bytes);
        QCOMPARE(Drafts::abandoned().size(), 2);
        withDialogs([&] { studio.window->greet(); }, {answer("Ask Next Time")});
        QVERIFY(QDir(second).removeRecursively());

        withDialogs([&] { studio.window->greet(); }, {answer("Restore")});
        QCOMPARE(vik(studio).x, 2111.0);
        QCOMPARE(studio.window->files().path(), crashed.folder());
        QVERIFY(studio.window->isWindowModified());
        WAIT_UNTIL(Drafts::abandoned().isEmpty());
    }

    void deletingSaysWhatUsesItAndUndoCancelsADrag()
    {
        const Studio studio(firstDrive());
        moveVik(studio, "2100");
        studio.settle();
        const Spot to = studio.pin("Vik") + QPoint(-60, 40);
        grab(studio.pin("Vik"), to);
        QVERIFY(vik(studio).x != 2100.0);
        press(Qt::Key_Z, Qt::ControlModifier);
        letGo(to + QPoint(5, 5));
        QCOMPARE(vik(studio), Vec2(2100.0, 790.0));
        QCOMPARE(studio.steps(), 1);

        click(studio.row("Valley line"));
        press(Qt::Key_Delete);
        VERIFY_CONTAINS(studio.notice(), "Signal Lia exit");
    }

    void aMissingModelIsAPlaceholderUntilItIsFound()
    {
        const QTemporaryDir source;
        const Document whole = withHut(source);
        const QString model = whole.ofType(modelType()).first().id();
        const Studio studio;
        VERIFY_OK(ScenarioFolder(studio.folder()).save(whole));
        const QString asset = whole.assets().firstKey();
        QVERIFY(QFile::rename(studio.folder() + '/' + asset, source.filePath("moved.glb")));
        VERIFY_OK(studio.window->open(studio.folder()));
        studio.settle();
        QVERIFY(Shelf(studio.document()).find(model));
        QVERIFY(hasErrors(studio.viewport().world()->problems()));

        studio.showPanel("Problems");
        const auto& problems = dynamic_cast<QAbstractItemView&>(studio.widget("Problems"));
        click(Spot(*problems.viewport(), {60.0, 8.0}));
        withDialogs([&] { click(studio.widget("fix")); }, {pickFile(source.filePath("moved.glb"))});
        studio.settle();
        QVERIFY(!hasErrors(studio.viewport().world()->problems()));
        click(studio.button("save"));
        QCOMPARE(bytesOf(studio.folder() + '/' + studio.document().usedAssets().firstKey()),
                 bytesOf(source.filePath("moved.glb")));
    }

    void aCopyBringsItsModelToAnotherScenario()
    {
        const QTemporaryDir source;
        const Document original = withHut(source);
        {
            const Studio first(original);
            first.window->workspace().selection().set(original.changesSince(firstDrive()).added);
            first.viewport().setFocus();
            press(Qt::Key_C, Qt::ControlModifier);
        }
        const Studio second(firstDrive());
        second.viewport().setFocus();
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(second.document().ofType(modelType()).size(), 1);
        click(second.button("save"));
        QCOMPARE(bytesOf(second.folder() + '/' + original.assets().firstKey()),
                 bytesOf(original.assets().first().path));
    }

    void changesAreListedAndMarkedInTheViewport()
    {
        const Studio studio(firstDrive());
        moveVik(studio, "1900");
        const auto marks = [&] {
            studio.settle();
            return studio.window->view().grab().toImage();
        };
        const QImage plain = marks();
        studio.showPanel("Changes");
        WAIT_UNTIL(studio.widget("changeCount").property("text") == "1 change");
        QVERIFY(difference(plain, marks()) > 0.0002);
        click(studio.button("undo"));
        WAIT_UNTIL(studio.widget("changeCount").property("text") == "0 changes");
    }
};

WAYWRIGHT_TEST(TeamworkTest)

} // namespace ww::test

#include "TeamworkTest.moc"
