#include "buildings/BuildingTypes.h"
#include "buildings/BuildingsLayer.h"
#include "support/Blocks.h"
#include "ui/Studio.h"

#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QTreeWidget>

namespace ww::test {

class BuildingsTest : public QObject
{
    Q_OBJECT

    static const buildings::BuildingsLayer& townIn(const Studio& studio)
    {
        studio.settle();
        return *studio.window->workspace().world()->layer<buildings::BuildingsLayer>();
    }

    static QString fact(const Studio& studio, const QString& key)
    {
        studio.settle();
        return static_cast<QLabel&>(studio.field("fact." + key)).text();
    }

    static Document oneDistrict() { return blocks(1, 1, "[district.d]\nname = 'Centre'\nx = 60\ny = 60\n"); }

private Q_SLOTS:
    void aBlockIsZonedAndAnAttrChanged()
    {
        const Studio studio(blocks(1, 1));
        click(studio.button("top"));
        studio.window->view().frameSpot({60.0, 60.0});
        const QImage bare = studio.picture();
        click(studio.row("District", "Library"));
        click(studio.onGround({60.0, 60.0}));
        const auto lots = static_cast<int>(townIn(studio).buildings().size());
        QVERIFY(lots >= 14);
        QCOMPARE(fact(studio, "lots"), QString::number(lots));
        QVERIFY(difference(bare, studio.picture()) > 0.005);

        studio.select("style", "Apartment block");
        studio.settle();
        studio.enter("setting.floors", "4");
        const double blocksOfFlats = townIn(studio).buildingTallies()["floors"].count;
        QCOMPARE(fact(studio, "floors"), QString::number(4 * blocksOfFlats));
        drag(studio.field("setting.floors"), Spot(studio.field("setting.floors")) + QPoint(26, 0));
        QCOMPARE(townIn(studio).buildingTallies()["floors"].sum, 6 * blocksOfFlats);
        studio.select("setting.material", "Brick");
        studio.enter("setting.facadeColour", "brickish");
        VERIFY_CONTAINS(static_cast<QLabel&>(studio.field("setting.facadeColour.refusal")).text(), "hexadecimal");
        studio.enter("setting.facadeColour", "Magenta");
        QCOMPARE(townIn(studio).buildingTallies()["facade_colour"].texts.size(), 1);
        VERIFY_CONTAINS(fact(studio, "facade_colour"), "#ff00ff");
        QCOMPARE(studio.steps(), 6);

        press(Qt::Key_S, Qt::ControlModifier);
        WAIT_UNTIL(QFile::exists(studio.folder() + "/buildings.toml"));
        VERIFY_CONTAINS(bytesOf(studio.folder() + "/buildings.toml"), R"({ id = "floors", value = "6" })");
        studio.viewport().setFocus();
        press(Qt::Key_Z, Qt::ControlModifier, 6);
        QVERIFY(townIn(studio).buildings().empty());
    }

    void oneLotIsClickedAndChanged()
    {
        const Studio studio(oneDistrict());
        click(studio.button("top"));
        const buildings::BuildingPtr lot = townIn(studio).buildings()[2];
        const buildings::BuildingPtr neighbour = townIn(studio).buildings()[3];
        const QImage plain = studio.picture();
        click(studio.onGround(lot->ground->origin().xy));
        QCOMPARE(studio.selection().ids(), {lot->site.id});
        QCOMPARE(studio.picture(), plain);
        QCOMPARE(static_cast<QLineEdit&>(studio.field("setting.facadeColour")).text(), lot->reports["facade_colour"]);
        QCOMPARE(fact(studio, "house_number"), lot->reports["house_number"]);
        QCOMPARE(studio.steps(), 0);

        studio.enter("setting.floors", "4");
        QCOMPARE(fact(studio, "floors"), "4");
        QCOMPARE(townIn(studio).building(neighbour->site.id), neighbour);
        click(studio.field("setting.floors.reset"));
        QVERIFY(!studio.document().find(lot->site.id));
        QCOMPARE(townIn(studio).building(lot->site.id)->reports, lot->reports);

        studio.select("style", "Shop");
        QCOMPARE(fact(studio, "use"), "Shop");
        studio.enter("setting.sign", "Ark");
        QCOMPARE(townIn(studio).building(lot->site.id)->site.settings["sign"], "Ark");
        press(Qt::Key_Z, Qt::ControlModifier, 2);
        QCOMPARE(fact(studio, "use"), "Wooden house");
    }

    void totalsAreListedAndColourTheTown()
    {
        const Studio studio(oneDistrict());
        doubleClick(studio.row("Centre"));
        studio.showPanel("Totals");
        const QImage own = studio.picture();
        const auto& table = static_cast<QTreeWidget&>(studio.widget("Totals of the town"));
        QCOMPARE(table.findItems("Windows", Qt::MatchRecursive).first()->text(5),
                 QString::number(townIn(studio).buildingTallies()["windows"].sum));
        QCOMPARE(table.findItems("Lamps", Qt::MatchRecursive).first()->text(5),
                 QString::number(townIn(studio).streetTallies()["lamps"].sum));

        click(studio.widget("colouring"));
        choose("Use");
        QVERIFY(difference(own, studio.picture()) > 0.005);
        VERIFY_CONTAINS(static_cast<QLabel&>(studio.widget("legend")).text(), "Wooden");
        QCOMPARE(studio.steps(), 0);
        click(studio.widget("colouring"));
        choose("Its own colours");
        QVERIFY(difference(own, studio.picture()) < 0.001);
    }

    void rulesAreTypedWithTheirMistakesMarked()
    {
        const Studio studio(oneDistrict());
        click(studio.row("Centre"));
        studio.showPanel("Building Rules");
        auto& text = static_cast<QPlainTextEdit&>(studio.widget("ruleText"));
        VERIFY_CONTAINS(text.toPlainText(), "roofGable");
        QVERIFY(text.isReadOnly());
        click(studio.widget("ownRules"));
        click(text);
        press(Qt::Key_A, Qt::ControlModifier);
        typeIn("attr tall = 7");
        press(Qt::Key_Return);
        typeIn("Lot --> report(\"metres\", tall) extrude(tall");
        const auto& verdict = static_cast<QLabel&>(studio.widget("verdict"));
        WAIT_UNTIL(verdict.text().contains("Line 2") && verdict.text().contains("column 39"));
        QCOMPARE(text.extraSelections().first().cursor.blockNumber(), 1);
        QVERIFY(text.document()->lastBlock().layout()->formats().size() >= 4);

        typeIn(")");
        WAIT_UNTIL(verdict.text() == "Metres: 7");
        press(Qt::Key_Tab, Qt::ControlModifier);
        QVERIFY(!text.hasFocus());
        text.setFocus();
        QVERIFY(text.extraSelections().isEmpty());
        WAIT_UNTIL(townIn(studio).buildingTallies().contains("metres"));
        studio.enter("setting.tall", "12");
        VERIFY_NEAR(townIn(studio).buildings().front()->height, 12.0, 0.01);
        WAIT_UNTIL(verdict.text() == "Metres: 12");

        press(Qt::Key_Z, Qt::ControlModifier, studio.steps() - 1);
        VERIFY_CONTAINS(text.toPlainText(), "roofGable");
        QVERIFY(townIn(studio).buildingTallies().contains("windows"));
    }
};

WAYWRIGHT_TEST(BuildingsTest)

} // namespace ww::test

#include "BuildingsTest.moc"
