#include "road/lanes/Road.h"
#include "support/Tests.h"

namespace ww::test {

class LaneModelTest : public QObject
{
    Q_OBJECT

    using Plan = road::ReferenceLine;

    /// From (10, 20), heading north.
    static Plan lineOf(double length, const Plan::Shape& shape)
    {
        Plan line;
        line.add({{10.0, 20.0}, {0.0, 1.0}}, length, shape);
        return line;
    }

    static void verifyAt(const Plan& line, double s, const Vec2& aheadAndLeft, double turn)
    {
        const road::Stance stance = line.at(s);
        VERIFY_NEAR(stance.xy.x, 10.0 - aheadAndLeft.y, 1e-5);
        VERIFY_NEAR(stance.xy.y, 20.0 + aheadAndLeft.x, 1e-5);
        VERIFY_NEAR(road::angleBetween({0.0, 1.0}, stance.direction), turn, 1e-7);
    }

private Q_SLOTS:
    void linesAndArcsAreExact()
    {
        verifyAt(lineOf(30.0, Plan::Line{}), 12.0, {12.0, 0.0}, 0.0);
        verifyAt(lineOf(25.0 * pi, Plan::Arc{0.02}), 25.0 * pi, {50.0, 50.0}, pi / 2.0);
        verifyAt(lineOf(25.0 * pi, Plan::Arc{-0.02}), 50.0 * pi / 6.0, {25.0, 25.0 * std::sqrt(3.0) - 50.0}, -pi / 6.0);
        verifyAt(lineOf(30.0, Plan::Arc{0.0}), 30.0, {30.0, 0.0}, 0.0);
    }

    void aSpiralFollowsFresnelsIntegrals()
    {
        const Vec2 half(49.23442259, 6.47324329);
        const Vec2 whole(77.98934004, 43.82591474);
        const Plan spiral = lineOf(100.0, Plan::Spiral{0.0, pi / 100.0});
        verifyAt(spiral, 50.0, half, pi / 8.0);
        verifyAt(spiral, 100.0, whole, pi / 2.0);

        Plan inTwo = lineOf(50.0, Plan::Spiral{0.0, -pi / 200.0});
        inTwo.add(inTwo.at(50.0), 50.0, Plan::Spiral{-pi / 200.0, -pi / 100.0});
        verifyAt(inTwo, 100.0, {whole.x, -whole.y}, -pi / 2.0);
        verifyAt(lineOf(25.0 * pi, Plan::Spiral{0.02, 0.02}), 25.0 * pi, {50.0, 50.0}, pi / 2.0);
    }

    void aPolynomialIsMeasuredAlongItsCurve()
    {
        const double parabola = 25.0 * (std::sqrt(2.0) + std::asinh(1.0));
        verifyAt(lineOf(parabola, Plan::Polynomial{{0.0, 0.0, 0.01, 0.0}}), parabola, {50.0, 25.0}, pi / 4.0);
    }

    void aParametricCubicRunsFromNoughtToOne()
    {
        const Plan curve = lineOf(44.0, Plan::Parametric{{0.0, 40.0, 0.0, 0.0}, {0.0, 0.0, 30.0, -20.0}});
        verifyAt(curve, 22.0, {20.0, 5.0}, std::atan(15.0 / 40.0));
        verifyAt(curve, 44.0, {40.0, 10.0}, 0.0);
    }

    void aSegmentOfNoLengthIsLeftOut()
    {
        Plan line = lineOf(0.0, Plan::Spiral{0.0, 0.1});
        line.add({{10.0, 20.0}, {0.0, 1.0}}, 5.0, Plan::Line{});
        QCOMPARE(line.segments().size(), 1U);
        verifyAt(line, 9.0, {5.0, 0.0}, 0.0);
    }

    void aKerbIsALineAndTheWidestArc()
    {
        const Plan kerb =
            Plan::rounded(std::array<road::Stance, 2>{{{{10.0, 20.0}, {0.0, 1.0}}, {{4.0, 30.0}, {-1.0, 0.0}}}});
        VERIFY_NEAR(kerb.length(), 4.0 + 3.0 * pi, 1e-9);
        verifyAt(kerb, kerb.length(), {10.0, 6.0}, pi / 2.0);
    }

    void lanesHaveSectionsOffsetsHeightsAndBanking()
    {
        using Use = road::Lane::Use;
        const road::Road road{.line = lineOf(100.0, Plan::Line{}),
                              .elevation = {{{0.0, {5.0, 0.02}}, {50.0, {6.0, 0.0, 0.001, 0.00001}}}},
                              .banking = road::Profile::constant(pi / 6.0),
                              .laneOffset = road::Profile::linear(0.0, 1.0, 100.0),
                              .sections = {{.lanes = {{-1, Use::Driving, road::Profile::constant(3.0)}}},
                                           {.s = 40.0,
                                            .lanes = {{-3, Use::Pavement, road::Profile::constant(2.0)},
                                                      {-2, Use::Driving, road::Profile::linear(0.0, 3.0, 60.0)},
                                                      {-1, Use::Driving, road::Profile::constant(3.0)},
                                                      {1, Use::Driving, road::Profile::constant(3.5)}}}}};
        QCOMPARE(road.extentOf(0).high, 40.0);
        QCOMPARE(road.edgesOf(1, -2, 60.0).high, -2.4);
        QCOMPARE(road.edgesOf(1, -2, 60.0).low, -3.4);
        QCOMPARE(road.edges(1, 60.0, true).low, -5.4);
        QCOMPARE(road.edges(1, 60.0, false).high, 4.1);
        QCOMPARE(road.pointAt(25.0, 0.0).height, 5.5);
        QCOMPARE(road.pointAt(60.0, 2.0).height, 6.11 + 1.0);
        QCOMPARE(road.pointAt(60.0, 2.0).xy.x, 10.0 - std::sqrt(3.0));
        QVERIFY(road.isForward(-1) && road::Road{.traffic = Hand::Left}.isForward(1));
    }
};

WAYWRIGHT_TEST(LaneModelTest)

} // namespace ww::test

#include "LaneModelTest.moc"
