#include "path/LineEdits.h"
#include "path/PathEdits.h"
#include "support/Fixtures.h"
#include "support/Tests.h"

namespace ww::test {

class LineEditsTest : public QObject
{
    Q_OBJECT

    static Vec2 placeOf(const Document& document, const QString& id)
    {
        const Object object = document.find(id);
        return Curve(document.find(object.get(object.typeAs<AnchoredType>()->path)))
            .position(distanceAlong(document, object).value_or(0.0));
    }

private Q_SLOTS:
    void whatStandsOnALineStaysThroughASplitAndAJoin()
    {
        Document document =
            straightLine("[signal.s]\ntrack = 'line'\nat = 4000\n[signal.r]\ntrack = 'line'\nat = 1000\n");
        const Result<QString> second = splitLine(document, "line", "b");
        VERIFY_OK(second);
        VERIFY_NEAR(Curve(document.find("line")).length(), 2500.0, 0.01);
        VERIFY_NEAR(placeOf(document, "s").x, 4000.0, 0.1);
        VERIFY_OK(joinLines(document, *second, "line"));
        QVERIFY(!document.find("line"));
        VERIFY_NEAR(Curve(document.find(*second)).length(), 5000.0, 0.01);
        VERIFY_NEAR(placeOf(document, "s").x, 4000.0, 0.1);
        VERIFY_NEAR(placeOf(document, "r").x, 1000.0, 0.1);
    }

    void aLineIsNotSplitAtItsEnd()
    {
        Document document = straightLine();
        QVERIFY(!splitLine(document, "line", "a"));
    }

    void anExtensionHasItsLengthAndRadius()
    {
        Document document = straightLine();
        extendLine(document, "line", false, 900.0, 400.0);
        const Curve curve(document.find("line"));
        VERIFY_NEAR(curve.length(), 5900.0, 0.2);
        for (const double distance : {5100.0, 5450.0, 5900.0})
            VERIFY_NEAR(glm::distance(curve.position(distance), Vec2(5000.0, -400.0)), 400.0, 0.1);
        VERIFY_NEAR(curve.position(4900.0).y, 0.0, 1e-6);
    }

    void aParallelKeepsItsDistance()
    {
        Document document = firstDrive();
        const Object line = named(document, "Valley line");
        const Curve curve(line);
        const Curve parallel(
            document.find(addLineLike(document, line, "Beside", parallelKnots(curve, {500.0, 3000.0}, 4.7))));
        for (int metres = 0; metres < 2400; metres += 170) {
            double nearest = infinity;
            for (int step = -200; step < 200; ++step)
                nearest = std::min(
                    nearest, glm::distance(parallel.position(metres), curve.position(500.0 + metres + step / 10.0)));
            VERIFY_NEAR(nearest, 4.7, 0.1);
        }
    }
};

WAYWRIGHT_TEST(LineEditsTest)

} // namespace ww::test

#include "LineEditsTest.moc"
