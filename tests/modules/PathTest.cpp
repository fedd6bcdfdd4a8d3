#include "headless/Properties.h"
#include "path/PathEdits.h"
#include "support/Fixtures.h"
#include "support/Tests.h"

namespace ww::test {

class PathTest : public QObject
{
    Q_OBJECT

    static Vec2 placeOf(const Document& document, const QString& name)
    {
        return Curve(named(document, "Valley line")).position(*distanceAlong(document, named(document, name)));
    }

private Q_SLOTS:
    void aQuarterCircleHasItsLength()
    {
        const Document document = *parse(
            "[track.t]\npoints = [{ id = 'a', x = 1000, handles = 'free', out_y = 552.285 }, { id = 'b', y = 1000, handles = 'free', in_x = 552.285 }]\n");
        const Curve curve(document.find("t"));
        VERIFY_NEAR(curve.length(), 500.0 * pi, 0.3);
        VERIFY_NEAR(glm::length(curve.position(600.0)), 1000.0, 0.3);
    }

    void anyCurvePassesThroughItsPointsAtEvenSpeed()
    {
        VERIFY_PROPERTY(
            [](const std::vector<std::int8_t>& offsets) {
                Document document = straightLine();
                Objects points = pointsOf(document.find("line"));
                for (const std::int8_t offset : offsets)
                    points << makePoint(points, {5000.0 + 150.0 * static_cast<double>(points.size()), offset});
                setPoints(document, "line", points);
                const Curve curve(document.find("line"));
                for (const Knot& knot : curve.knots()) {
                    RC_ASSERT(glm::distance(curve.position(knot.distance), knot.position) < 1e-6);
                    RC_ASSERT(std::abs(glm::distance(curve.position(knot.distance + 20.0),
                                                     curve.position(knot.distance + 21.0))
                                       - 1.0)
                              < 0.02);
                }
            },
            20);
    }

    void alignedHandlesStayOppositeAndFreeOnesDoNot()
    {
        const Object track = straightLine().find("line");
        const Knot knot = Curve(track).knots()[1];
        const Object aligned = withHandle(pointsOf(track)[1], knot, HandleSide::Out, {0.0, 300.0}, false);
        QCOMPARE(aligned.get(pointType().handles), Handles::Aligned);
        QCOMPARE(aligned.get(pointType().inX), 0.0);
        VERIFY_NEAR(aligned.get(pointType().inY), -glm::length(knot.in), 0.1);
        const Object free = withHandle(pointsOf(track)[1], knot, HandleSide::Out, {0.0, 300.0}, true);
        QCOMPARE(free.get(pointType().handles), Handles::Free);
        VERIFY_NEAR(free.get(pointType().inX), knot.in.x, 0.1);
    }

    void anEditElsewhereDoesNotMoveASignal()
    {
        Document document = firstDrive();
        const Vec2 before = placeOf(document, "Vik entry");
        Objects points = pointsOf(named(document, "Valley line"));
        points.first().set(pointType().x, -4000.0);
        points.insert(2, makePoint(points, {-1300.0, 100.0}));
        setPoints(document, named(document, "Valley line").id(), points);
        VERIFY_NEAR(glm::distance(placeOf(document, "Vik entry"), before), 0.0, 1e-6);
    }

    void aSignalOutlivesItsPoint()
    {
        Document document = straightLine("[signal.s]\ntrack = 'line'\nat = { point = 'b', offset = 100 }\n");
        Objects points = pointsOf(document.find("line"));
        points.removeAt(1);
        setPoints(document, "line", points);
        VERIFY_NEAR(distanceAlong(document, document.find("s")).value_or(0.0), 2600.0, 0.1);
    }

    void theLineKeepsToItsGradientAndItsFixedHeights()
    {
        const Document document =
            *parse("[track.t]\npoints = [{ id = 'a' }, { id = 'b', x = 3000, height = 12 }, { id = 'c', x = 6000 }]\n");
        const GroundSampler rough = [](std::span<const Vec2> places, std::span<double> heights) {
            std::ranges::transform(places, heights.begin(),
                                   [](const Vec2& xy) { return 40.0 * std::sin(xy.x / 200.0); });
        };
        const HeightProfile profile(Curve(document.find("t")), rough, 0.02, 0.0);
        QVERIFY(profile.steepest() < 0.023);
        VERIFY_NEAR(profile.height(3000.0), 12.0, 0.01);
    }
};

WAYWRIGHT_TEST(PathTest)

} // namespace ww::test

#include "PathTest.moc"
