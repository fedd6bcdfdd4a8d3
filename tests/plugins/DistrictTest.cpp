#include "buildings/BuildingTypes.h"
#include "buildings/BuildingsLayer.h"
#include "buildings/plane/Region.h"
#include "buildings/styles/RuleBook.h"
#include "core/Files.h"
#include "path/PathEdits.h"
#include "support/Blocks.h"
#include "support/Tests.h"
#include "world/Edits.h"
#include "world/Imports.h"

#include <QTemporaryDir>

namespace ww::test {

class DistrictTest : public QObject
{
    Q_OBJECT

    using BuildingPtr = buildings::BuildingPtr;

    static const buildings::BuildingsLayer& townOf(const World& world)
    {
        return *world.layer<buildings::BuildingsLayer>();
    }

    /// A district `dXY` in each block.
    static Document zoned(int across, int up, const QByteArray& each = {}, const QByteArray& more = {})
    {
        QString text;
        for (int i = 0; i < across * up; ++i)
            text += QString("[district.d%1%2]\nx = %3\ny = %4\n%5\n")
                        .arg(i % across)
                        .arg(i / across)
                        .arg(60 + 120 * (i % across))
                        .arg(60 + 120 * (i / across))
                        .arg(QString(each));
        return blocks(across, up, text.toUtf8() + more);
    }

    /// The lots that have not been taken over from the world before.
    static QList<BuildingPtr> rebuilt(const World& before, const World& after)
    {
        QList<BuildingPtr> found;
        for (const BuildingPtr& each : townOf(after).buildings()) {
            if (townOf(before).building(each->site.id) != each)
                found << each;
        }
        return found;
    }

    static double sharedArea(buildings::RingView a, buildings::RingView b)
    {
        double area = 0.0;
        for (const buildings::Ring& part : buildings::Region(a).within(buildings::Region(b)).outlines())
            area += buildings::areaOf(part);
        return area;
    }

    static void movePoint(Document& document, const QString& street, const QString& point, const Vec2& xy)
    {
        Objects points = pointsOf(document.find(street));
        pointType().setPosition(points[indexOfId(points, point)], xy);
        setPoints(document, street, points);
    }

    /// Nodes are metres east and north of a place on the equator.
    static QByteArray mapOf(const QList<Vec2>& nodes, const QList<std::pair<QList<int>, QString>>& ways)
    {
        QString text = "<?xml version='1.0'?><osm version='0.6'>";
        for (int id = 1; const Vec2& xy : nodes)
            text += QString("<node id='%1' lon='%2' lat='%3'/>")
                        .arg(id++)
                        .arg(xy.x / 111'319.5, 0, 'f', 7)
                        .arg(xy.y / 110'574.3, 0, 'f', 7);
        for (int id = 1; const auto& [members, tags] : ways) {
            text += QString("<way id='%1'>").arg(id++);
            for (const int member : members)
                text += QString("<nd ref='%1'/>").arg(member);
            for (const QString& tag : tags.split(','))
                text += QString("<tag k='%1' v='%2'/>").arg(tag.section('=', 0, 0), tag.section('=', 1));
            text += "</way>";
        }
        return text.toUtf8() + "</osm>";
    }

private Q_SLOTS:
    void aVeryLongStreetGetsLotsOnlyNearItsDistrict()
    {
        const World world(registry(),
                          onFlatGround(streetText("Far", {{0, 0}, {12'000, 0}}) + "[district.d]\nx = 7000\ny = 30\n"));
        Box fronts;
        for (const BuildingPtr& each : townOf(world).buildings())
            fronts.include(Vec3(each->site.outline.front(), 0.0));
        VERIFY_NEAR(fronts.low.x, 5000.0, 150.0);
        VERIFY_NEAR(fronts.high.x, 9000.0, 150.0);
    }

    void aBlockDividesIntoLotsAlongItsStreets()
    {
        const World world(registry(), blocks(2, 1, "[district.d]\nx = 60\ny = 60\n"));
        QCOMPARE(messagesOf(world.problems()), "");
        const auto& all = townOf(world).buildings();
        QVERIFY(all.size() >= 14);
        QSet<QString> addresses;
        for (const BuildingPtr& each : all) {
            addresses << each->site.address;
            const Box box = buildings::boundsOf(each->site.outline);
            // A lane and a pavement are 5.45 m.
            QVERIFY(std::min(box.low.x, box.low.y) > 5.4 && std::max(box.high.x, box.high.y) < 114.6);
            QVERIFY(std::min(box.low.x, box.low.y) < 6.0 || std::max(box.high.x, box.high.y) > 114.0);
            for (const BuildingPtr& other : all)
                QVERIFY(other == each || sharedArea(each->site.outline, other->site.outline) < 2.0);
            const buildings::Ring& house = each->footprints.front();
            VERIFY_NEAR(sharedArea(house, each->site.outline), buildings::areaOf(house), 0.01);
            QVERIFY(each->height > 2.75 * each->reports["floors"].toDouble());
            QVERIFY(each->site.address.endsWith(' ' + each->reports["house_number"].toString()));
        }
        QCOMPARE(addresses.size(), std::ssize(all));
    }

    void theLandIsToldOfWhatStandsOnIt()
    {
        const World world(registry(), zoned(1, 1, "style = 'apartments'"));
        const buildings::BuildingsLayer& town = townOf(world);
        QCOMPARE(town.land.plots.size(), town.buildings().size());
        QCOMPARE(town.land.solids.size(), town.buildings().size());
        double clutter = 0.0;
        for (const Eyecatcher& each : town.land.eyecatchers)
            clutter += each.clutter;
        VERIFY_NEAR(clutter, town.buildingTallies()["windows"].sum + town.streetTallies()["signs"].sum, 0.01);
        const BuildingPtr first = town.buildings().front();
        QCOMPARE(std::ranges::find(town.scene.instances, first->site.id, &Instance::objectId)->attributes,
                 first->reports);
        QVERIFY(first->forms.models[1]->triangleCount() * 3 < first->forms.whole()->triangleCount());
        QVERIFY(first->forms.models[2]->triangleCount() * 2 < first->forms.models[1]->triangleCount());
    }

    void theExampleIsATown()
    {
        const World world(registry(), example("town-drive"));
        QVERIFY2(townOf(world).buildings().size() >= 200, QByteArray::number(townOf(world).buildings().size()));
    }

    void anOutlineBuildsAlongOpenStreets()
    {
        const World world(
            registry(),
            blocks(1, 1,
                   "[district_outline.o]\npoints = [{id = 'a', x = 0, y = 0}, "
                   "{id = 'b', x = 0, y = -40}, {id = 'c', x = 120, y = -40}, {id = 'd', x = 120, y = 0}]\n"));
        QVERIFY(townOf(world).buildings().size() >= 5);
        for (const BuildingPtr& each : townOf(world).buildings())
            QVERIFY(buildings::boundsOf(each->site.outline).high.y < -5.0);
    }

    void aLotIsChangedAloneAndItsNeighboursKeepTheirLook()
    {
        Document document = zoned(1, 1, "settings = [{id = 'floors', value = '1'}]");
        const World before(registry(), document);
        const QString id = townOf(before).buildings()[3]->site.id;
        document.put(withSetting(before.derived(id), "floors", 3.0));
        const World after(registry(), document, &before);
        QCOMPARE(rebuilt(before, after), QList{townOf(after).building(id)});
        QCOMPARE(townOf(after).building(id)->reports["facade_colour"],
                 townOf(before).building(id)->reports["facade_colour"]);

        const World reopened(registry(), *readDocument(registry().schema(), writeDocument(document)));
        QCOMPARE(messagesOf(reopened.problems()), "");
        for (const BuildingPtr& each : townOf(reopened).buildings()) {
            QCOMPARE(each->reports["floors"].toDouble(), each->site.id == id ? 3.0 : 1.0);
            QCOMPARE(each->reports, townOf(after).building(each->site.id)->reports);
        }

        VERIFY_OK(assign(document, id, {"vacant=true"}));
        const World vacant(registry(), document, &after);
        QCOMPARE(rebuilt(after, vacant).size(), 1);
        QVERIFY(townOf(vacant).building(id)->footprints.empty());
        document.remove({"d00"});
        QVERIFY(!document.find(id));
    }

    void movingAJunctionRebuildsOnlyTheBlocksThatTouchIt()
    {
        // Automatic handles would bend the next pieces of its streets as well.
        Document document = zoned(4, 4);
        for (const QString street : {"e2", "n2"}) {
            Objects points = pointsOf(document.find(street));
            const std::vector<Knot> knots = Curve(document.find(street)).knots();
            for (qsizetype i = 0; i < points.size(); ++i)
                points[i] = withHandlesOfKind(points[i].set(pointType().handles, Handles::Aligned), knots[i]);
            setPoints(document, street, points);
        }
        const World before(registry(), document);
        movePoint(document, "e2", "p2", {247.0, 234.0});
        movePoint(document, "n2", "p2", {247.0, 234.0});
        const World after(registry(), document, &before);
        QSet<QString> districts;
        for (const BuildingPtr& each : rebuilt(before, after)) {
            districts << each->site.districtId;
            if (const BuildingPtr old = townOf(before).building(each->site.id))
                QCOMPARE(each->reports["facade_colour"], old->reports["facade_colour"]);
        }
        QCOMPARE(districts, (QSet<QString>{"d11", "d12", "d21", "d22"}));
    }

    void aLotWhoseRuleFailsKeepsItsPlainShape()
    {
        const World world(registry(), zoned(1, 1, "style = 's'",
                                            "[style.s]\n"
                                            "rules = '''\n"
                                            "Lot --> 50%: extrude(5) else: Tower\n"
                                            "Tower --> t(0, 1, 0) Tower\n"
                                            "'''\n"));
        int failed = 0;
        for (const BuildingPtr& each : townOf(world).buildings()) {
            failed += int(each->failure.has_value());
            QVERIFY(each->forms.whole()->triangleCount() > 0);
            VERIFY_NEAR(each->forms.whole()->bounds().high.z, each->failure ? 0.0 : 5.0, 0.5);
        }
        QVERIFY(failed > 0 && failed < std::ssize(townOf(world).buildings()));
        QCOMPARE(world.problems().size(), 1);
        const Problem& problem = world.problems().front();
        VERIFY_CONTAINS(problem.cause, "“Tower” never ends");
        VERIFY_CONTAINS(problem.cause, QString::number(failed) + " place");
        VERIFY_CONTAINS(writeDocument(world.document())[mainFileName].split('\n')[problem.place.line - 1],
                        "Tower --> t");
    }

    void typedRulesAreSavedLineByLine()
    {
        const buildings::RulesType& type = buildings::types().style;
        for (const QString text :
             {"Lot --> s('1, 2, '1) \"a\\\"\nA --> B\n", "A --> B\n// '''\n", "\n\tA --> B\n// '"}) {
            Document document;
            document.put(Object(type, "s").set(type.rules, text));
            const TextFiles files = writeDocument(document);
            QCOMPARE(readDocument(registry().schema(), files)->find("s").get(type.rules), text);
            QCOMPARE(files["buildings.toml"].contains("\nA --> B\n"), text.startsWith("Lot"));
        }
    }

    void aRuleFileIsImportedAsAStyle()
    {
        const QTemporaryDir home;
        QVERIFY(
            writeFile(home.filePath("Tower.CGA"), "\xEF\xBB\xBFLot -->\r\n  report(\"floors\", 17) extrude(51)\r\n"));
        const auto imported = importFiles(registry(), zoned(1, 1), {home.filePath("Tower.CGA")});
        QVERIFY(imported);
        const Document& document = imported->document;
        const Object style = document.ofType(buildings::types().style).value(0);
        QCOMPARE(style.title(), "Tower");
        QCOMPARE(*buildings::ruleTextOf(document, style), "Lot -->\n  report(\"floors\", 17) extrude(51)\n");

        QVERIFY(writeFile(home.filePath("page.cga"), "<!-- A\ncomment --><page/>"));
        QVERIFY(!importFiles(registry(), document, {home.filePath("page.cga")}));
    }

    void whatHasNoEffectIsPointedOut()
    {
        const World world(registry(),
                          zoned(1, 1,
                                "settings = [{id = 'flors', value = '2'}, {id = 'roofPitch', value = '99'}, "
                                "{id = 'facadeColour', value = 'pinkish'}]",
                                "[district.far]\nx = 900\n[lot.gone]\ndistrict = 'd00'\n"));
        QVERIFY(!hasErrors(world.problems()));
        for (const char* words : {"Did you mean “floors”?", "“Roof pitch” cannot be 99", "cannot be “pinkish”",
                                  "reaches no street", "no longer there"})
            VERIFY_CONTAINS(messagesOf(world.problems()), words);
    }

    void streetsAreDressedByTheirClassOrTheirOwnRules()
    {
        Document document =
            blocks(1, 1,
                   "[dressing.own]\n"
                   "rules = 'attr apart = 10 Verge --> split(x) { ~apart: report(\"benches\", 1) place(\"bench\") }*'\n"
                   "settings = [{id = 'apart', value = '20'}]\n");
        VERIFY_OK(assign(document, "e0", {"dressing=own"}));
        const World world(registry(), document);
        QCOMPARE(messagesOf(world.problems()), "");
        QVERIFY(townOf(world).streetTallies("e1")["lamps"].sum >= 6.0);
        QVERIFY(!townOf(world).streetTallies("e0").contains("lamps"));
        VERIFY_NEAR(townOf(world).streetTallies("e0")["benches"].sum, 2 * 190.0 / 20.0, 3.0);
        for (const Instance& instance : townOf(world).scene.instances)
            QVERIFY(instance.objectId != "e0" || std::abs(instance.pose.position.y) > 3.25);
    }

    void footprintsComeFromAMapThatLacksNodes()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("town.osm");
        writeBytes(
            path, mapOf({{-100, 0},
                         {100, 0},
                         {0, 12},
                         {20, 12},
                         {20, 24},
                         {0, 24},
                         {-40, -3},
                         {-40, -15},
                         {-30, -15},
                         {-30, -3},
                         {50, -2},
                         {56, -2},
                         {56, 2},
                         {50, 2}},
                        {{{1, 2}, "highway=residential"},
                         {{3, 4, 5, 6, 3},
                          "building=yes,shop=books,name=Ark,building:levels=3,addr:housenumber=7B,building:colour=red"},
                         {{7, 8, 90, 9, 10, 7}, "building=house,addr:street=Quay,addr:housenumber=2"},
                         {{3, 91, 92, 93, 3}, "building=yes"},
                         {{11, 12, 13, 14, 11}, "building=kiosk,name=Stall"}}));
        Document document;
        for (int time = 0; time < 2; ++time) {
            const Result<Imported> imported = importFiles(registry(), document, {path});
            VERIFY_OK(imported);
            VERIFY_CONTAINS(messagesOf(imported->warnings), "1 building");
            document = imported->document;
        }
        QCOMPARE(document.ofType(buildings::types().building).size(), 3);
        const World world(registry(), document);
        const BuildingPtr shop = townOf(world).building(named(document, "Ark").id());
        QCOMPARE(named(document, "Ark").get(buildings::types().building.heading), 180.0);
        VERIFY_NEAR(buildings::areaOf(shop->footprints.front()), 240.0, 1.0);
        QVERIFY(shop->reports["use"] == "shop" && shop->reports["floors"] == 3.0
                && shop->reports["house_number"] == "7B");
        QCOMPARE(shop->reports["facade_colour"], "#ff0000");

        // One reaches into the street and is cut back, and one stands in the middle of it.
        const double left =
            buildings::areaOf(townOf(world).building(named(document, "Quay 2").id())->footprints.front());
        QVERIFY(left > 80.0 && left < 115.0);
        VERIFY_CONTAINS(messagesOf(world.problems()), "“Stall” stands in a street");

        const buildings::BuildingType& type = buildings::types().building;
        const Object nameless = named(document, "Stall").set(type.name, QString()).set(type.x, 20.4);
        document.put(nameless);
        VERIFY_CONTAINS(messagesOf(World(registry(), document).problems()),
                        QString("The building at x 20, y %1 stands in").arg(std::lround(nameless.get(type.y))));
    }
};

WAYWRIGHT_TEST(DistrictTest)

} // namespace ww::test

#include "DistrictTest.moc"
