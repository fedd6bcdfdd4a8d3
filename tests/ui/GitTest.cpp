#include "support/Repository.h"
#include "ui/Studio.h"

#include <QComboBox>
#include <QDialog>
#include <QImage>

namespace ww::test {

/// The studio, and the pictures of a report, in a real repository.
class GitTest : public QObject
{
    Q_OBJECT

    static Result<QByteArray> git(const Studio& studio, const QStringList& arguments)
    {
        return gitIn(studio.home.path(), arguments);
    }
    static void edit(const Studio& studio, const QString& file, const QByteArray& from, const QByteArray& to)
    {
        writeBytes(studio.folder() + '/' + file, bytesOf(studio.folder() + '/' + file).replace(from, to));
    }
    /// `main` has the exit signal clear after 20 s, and `quick` has it at its default.
    static void makeBranches(const Studio& studio)
    {
        VERIFY_OK(ScenarioFolder(studio.folder()).save(firstDrive()));
        VERIFY_OK(git(studio, {"init", "-b", "quick"}));
        QCOMPARE(runProgram("waywright", {"git-setup"}, studio.home.path()).status, 0);
        VERIFY_OK(git(studio, {"add", "."}));
        VERIFY_OK(git(studio, {"commit", "-m", "Start"}));
        edit(studio, "rail.toml", "trigger_time = 15.0\n", "");
        VERIFY_OK(git(studio, {"commit", "-am", "Hurry"}));
        VERIFY_OK(git(studio, {"checkout", "-b", "main", "HEAD~1"}));
        edit(studio, "rail.toml", "trigger_time = 15.0", "trigger_time = 21.0");
        VERIFY_OK(git(studio, {"commit", "-am", "Wait"}));
    }
    static double triggerTime(const Studio& studio)
    {
        const Object signal = studio.document().find("exit_k3f9");
        return std::get<double>(signal.value(signal.type().findProperty("trigger_time")->index));
    }

private Q_SLOTS:
    void theChangesPanelFollowsCommitsAndOffersBranches()
    {
        const Studio studio;
        makeBranches(studio);
        edit(studio, "scenario.toml", "x = 2130.0", "x = 2000.0");
        edit(studio, "scenario.toml", "y = 790.0", "y = 790.0\nnote = 'Moved'");
        VERIFY_OK(studio.window->open(studio.folder()));
        studio.settle();
        studio.showPanel("Changes");
        const auto count = [&] { return studio.widget("changeCount").property("text"); };
        WAIT_UNTIL(count() == "2 changes");
        VERIFY_OK(git(studio, {"commit", "-am", "Move Vik"}));
        WAIT_UNTIL(count() == "0 changes");
        VERIFY_CONTAINS(dynamic_cast<QComboBox&>(studio.widget("Compare with")).currentText(), "Move Vik");
        click(studio.widget("Compare with"));
        choose("Branch quick");
        WAIT_UNTIL(count() == "3 changes");
    }

    void aConflictShowsItsValuesAndBranchesAndGoesWithItsMerge()
    {
        const Studio studio;
        makeBranches(studio);
        VERIFY_OK(studio.window->open(studio.folder()));
        studio.settle();
        QString said;
        withDialogs([&] { QVERIFY(!git(studio, {"merge", "quick"})); }, {[&](QDialog& dialog) {
                        for (const QWidget* part : dialog.findChildren<QWidget*>())
                            said += part->property("text").toString() + '\n';
                        VERIFY_OK(git(studio, {"merge", "--abort"}));
                        WAIT_UNTIL(!dialog.isVisible());
                    }});
        for (const char* part :
             {"Ours (main)", "Theirs (quick)", "It was: trigger_time = 15.0", "Signal Lia exit (rail.toml"})
            VERIFY_CONTAINS(said, part);
        QCOMPARE(said.count("changed from 15 s to "), 2);
        QCOMPARE(triggerTime(studio), 21.0);
        QVERIFY(!studio.window->isWindowModified());

        withDialogs([&] { QVERIFY(!git(studio, {"merge", "quick"})); }, {[](QDialog& dialog) { dialog.reject(); }});
        WAIT_UNTIL(studio.notice().contains("asks about their conflicts again"));
        withDialogs([&] { click(studio.button("save")); }, {[](QDialog& dialog) {
                        click(Spot(widgetCalled(dialog, "theirs.0"), {8.0, 10.0}));
                        click(widgetCalled(dialog, "accept"));
                    }});
        WAIT_UNTIL(triggerTime(studio) != 21.0);
        VERIFY_CONTAINS(studio.notice(), "git add");
    }

    void aReportNamesThePlaceAndRingsAMovedPoint()
    {
        const QTemporaryDir home;
        const QByteArray before = writeDocument(straightLine("[marker.m]\nname = 'Nes'\nx = 2500\ny = 300\n")).first();
        writeBytes(home.filePath("a/scenario.toml"), before);
        writeBytes(home.filePath("b/scenario.toml"),
                   QByteArray(before).replace("'b', x = 2500", "'b', x = 2500, y = 80"));
        QCOMPARE(runProgram("waywright", {"diff", "a", "b", "--report", "r.html"}, home.path()).status, 0);
        const QString page = bytesOf(home.filePath("r.html"));
        VERIFY_CONTAINS(page.section("<h2>", 1).section("</h2>", 0, 0), "at km 2.5, near Nes");

        QList<double> rows;
        for (const int side : {1, 2}) {
            const QImage picture = QImage::fromData(
                QByteArray::fromBase64(page.section("base64,", side, side).section('"', 0, 0).toLatin1()));
            QList<int> yellow;
            for (int i = 0; i < picture.width() * picture.height(); ++i) {
                if (const QRgb colour = picture.pixel(i % picture.width(), i / picture.width());
                    qRed(colour) > 225 && qGreen(colour) > 200 && qBlue(colour) < 130)
                    yellow << i / picture.width();
            }
            QVERIFY(yellow.size() > 40);
            rows << yellow[yellow.size() / 2];
        }
        // North is up.
        QVERIFY(rows[1] < rows[0] - 10.0);
    }
};

WAYWRIGHT_TEST(GitTest)

} // namespace ww::test

#include "GitTest.moc"
