#include "road/growth/Growth.h"
#include "headless/Properties.h"
#include "path/PathEdits.h"
#include "road/edits/Joining.h"
#include "support/StreetFlaws.h"
#include "support/Tests.h"
#include "support/Towns.h"

#include <QPolygonF>

namespace ww::test {

class GrowthTest : public QObject
{
    Q_OBJECT

    static QByteArray plan(const QList<Vec2>& corners, const QByteArray& more = {})
    {
        return streetText("plan", corners, more).replace("[street.", "[street_plan.");
    }

    static QByteArray square(const QByteArray& more = {})
    {
        return plan({{0, 0}, {456, 0}, {456, 456}, {0, 456}}, more);
    }

    static Document grown(Document document)
    {
        if (const Result<QStringList> done = road::growStreets(document, "plan"); !done)
            throw std::runtime_error(done.problem().toString().toStdString());
        return document;
    }

    static qsizetype countOf(const Document& document, road::Control control)
    {
        const road::JunctionType& type = road::types().junction;
        return std::ranges::count(document.ofType(type), control,
                                  [&](const Object& each) { return each.get(type.control); });
    }

    static bool areWithin(const Objects& streets, const QPolygonF& outline)
    {
        return std::ranges::all_of(streets, [&](const Object& street) {
            const Curve curve(street);
            for (int i = 0; i <= 50; ++i) {
                if (const Vec2 xy = curve.position(curve.length() * i / 50.0);
                    !outline.containsPoint({xy.x, xy.y}, Qt::OddEvenFill))
                    return false;
            }
            return true;
        });
    }

private Q_SLOTS:
    void aGridHasItsBlocksAndLightsWhereMainStreetsCross()
    {
        const Document town = grown(onFlatGround(square()));
        QCOMPARE(town.ofType(road::types().street).size(), 3 + 3 + 1);
        QCOMPARE(town.ofType(road::types().junction).size(), 9 + 12);
        QCOMPARE(countOf(town, road::Control::Lights), 1);
        for (const Object& junction : town.ofType(road::types().junction)) {
            const Vec2 blocks = (road::placeOnStreet(town, junction).value() - 8.0) / 110.0;
            VERIFY_NEAR(glm::distance(blocks, glm::round(blocks)), 0.0, 1e-6);
        }
    }

    void spokesMeetInARoundabout()
    {
        const World world(registry(), grown(onFlatGround(square("pattern = 'radial'\nseed = 2"))));
        const std::vector<road::Apron>& aprons = networkOf(world).town.aprons;
        const auto hub = std::ranges::find(aprons, road::Node::Form::Roundabout,
                                           [](const road::Apron& each) { return each.node.form; });
        QVERIFY(hub != aprons.end());
        QCOMPARE(hub->node.arms.size(), 6U);
        QCOMPARE(hub->node.centre.xy, Vec2(228.0));
    }

    void anyPlanGrowsASoundTownInsideItsOutline()
    {
        VERIFY_PROPERTY(
            [] {
                const auto between = [](int low, int high) {
                    return *rc::gen::resize(100, rc::gen::inRange(low, high));
                };
                QList<Vec2> corners;
                QPolygonF outline;
                for (int degrees = 0; degrees < 330; degrees += between(35, 110)) {
                    const Vec2 xy = corners.emplace_back(
                        glm::round(turnedClockwise({0.0, double(between(170, 380))}, glm::radians(double(degrees)))));
                    outline << QPointF(xy.x, xy.y);
                }
                const QString more = QString("pattern = '%1'\nblock_size = %2\nseed = %3")
                                         .arg(*rc::gen::element<const char*>("grid", "radial", "organic"))
                                         .arg(between(60, 160))
                                         .arg(between(0, 1000));
                const World world(registry(),
                                  grown(*parse(plan(corners, more.toUtf8())
                                               + "[terrain_output.out]\nground = 'g'\n[perlin.g]\nheight = 50\n")));
                const Objects streets = world.document().ofType(road::types().street);
                QSet<QString> names;
                for (const Object& street : streets)
                    names << street.title();
                RC_ASSERT(names.size() == streets.size());
                RC_ASSERT(areWithin(streets, outline));
                RC_ASSERT((messagesOf(world.problems()) + flawsOf(world)).toStdString() == "");
                RC_ASSERT(connectedShare(world) == 1.0);
            },
            30);
    }

    void theSeedDecidesEverything()
    {
        const Document town = grown(onFlatGround(square("pattern = 'organic'")));
        QVERIFY(grown(town).changesSince(town).isEmpty());
        const Document other = grown(onFlatGround(square("pattern = 'organic'\nseed = 7")));
        QVERIFY(pointsOf(other.find("plan_s1")) != pointsOf(town.find("plan_s1")));
        QVERIFY(other.find("plan_s1").title() != town.find("plan_s1").title());
    }

    void growingAgainKeepsCarsAndWhatHasBeenClaimed()
    {
        const road::Types& types = road::types();
        Document town = grown(onFlatGround(square()));
        town.put(town.find("plan_s1").set(types.street.grownBy, {}));
        town.put(Object(types.car, "car").set(types.car.path, "plan_s3").set(types.car.at, {{}, 50.0}));
        town.put(town.find("plan").set(types.plan.blockSize, 150.0));
        const Document again = grown(town);
        QCOMPARE(again.find("plan_s1").title(), town.find("plan_s1").title());
        QVERIFY(glm::distance(road::placeOnStreet(again, again.find("car")).value(),
                              road::placeOnStreet(town, town.find("car")).value())
                < 60.0);
        const World world(registry(), again);
        QCOMPARE(messagesOf(world.problems()) + flawsOf(world), "");
    }

    void aStreetAlongTheOutlineIsJoinedAndNotDoubled()
    {
        const World world(registry(), grown(onFlatGround(square() + streetText("Old", {{-200, -3}, {700, -3}}))));
        QCOMPARE(pointsOf(world.document().find("Old")).size(), 2 + 5);
        QCOMPARE(connectedShare(world), 1.0);
        QCOMPARE(flawsOf(world), "");
    }

    void movingAJunctionBendsOnlyTheStreetsNextToIt()
    {
        Document town = grown(onFlatGround(square("pattern = 'organic'")));
        const World before(registry(), town);
        Objects points = pointsOf(town.find("plan_s1"));
        const Vec2 was = pointType().position(points.at(1));
        pointType().setPosition(points[1], was + Vec2(9.0, 7.0));
        setPoints(town, "plan_s1", points);
        const World after(registry(), town, &before);
        const std::vector<Paving>& old = before.layer<road::RoadLayer>()->land.pavings;
        int changed = 0;
        for (const Paving& paving : after.layer<road::RoadLayer>()->land.pavings) {
            const auto isSame = [&](const Paving& other) {
                return std::ranges::equal(other.outline, paving.outline,
                                          [](const Vec2& a, const Vec2& b) { return glm::distance(a, b) < 0.05; });
            };
            changed += int(std::ranges::none_of(old, isSame));
        }
        // The junction, its four streets, and the junctions at their far ends.
        QVERIFY2(changed >= 4 && changed <= 9, qPrintable(QString::number(changed)));
    }

    void aBadOutlineIsRefusedAndChangesNothing()
    {
        for (const auto& [text, cause] : {std::pair(plan({{0, 0}, {400, 0}}), "three corners"),
                                          {plan({{0, 0}, {400, 400}, {400, 0}, {0, 400}}), "crosses itself"},
                                          {plan({{0, 0}, {400, 0}, {200, 9}}), "too narrow"},
                                          {plan({{0, 0}, {9000, 0}, {0, 9000}}), "more than"}}) {
            const Document before = onFlatGround(text);
            Document document = before;
            VERIFY_CONTAINS(refusal(road::growStreets(document, "plan")), cause);
            QVERIFY(document.changesSince(before).isEmpty());
        }
    }
};

WAYWRIGHT_TEST(GrowthTest)

} // namespace ww::test

#include "GrowthTest.moc"
