#include "play/Drive.h"
#include "play/Notice.h"
#include "plugins/RoadRun.h"
#include "render/Mirrors.h"
#include "ui/Studio.h"
#include "world/Markers.h"

#include <QQuickItem>

namespace ww::test {

class CarDrivingTest : public QObject
{
    Q_OBJECT

    static const Drive& started(const Studio& studio)
    {
        press(Qt::Key_F5);
        WAIT_UNTIL(studio.window->stage().drive());
        return *studio.window->stage().drive();
    }

    static void holdUntil(Qt::Key key, const std::function<bool()>& isSo)
    {
        QTest::keyPress(QGuiApplication::focusWindow(), key);
        WAIT_UNTIL(isSo());
        QTest::keyRelease(QGuiApplication::focusWindow(), key);
    }

    /// The share of a part of a picture that is a car's yellow paint.
    static double yellowIn(const QImage& picture, const QRectF& shares)
    {
        const QRect part = QTransform::fromScale(picture.width(), picture.height()).mapRect(shares).toRect();
        int count = 0;
        for (int y = part.top(); y <= part.bottom(); ++y) {
            for (int x = part.left(); x <= part.right(); ++x) {
                const QColor colour = picture.pixelColor(x, y);
                count += int(colour.hue() > 35 && colour.hue() < 55 && colour.saturation() > 120);
            }
        }
        return double(count) / (part.width() * part.height());
    }

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("\\.qml")); }

    void aSelectedCarShowsItsRouteAndItsControls()
    {
        const Studio studio(crossroads({}, "route = [{ id = 'a', place = 'm' }]\n[marker.m]\nx = 300\ny = -150\n"));
        const QString car = studio.document().ofType(road::types().car).first().id();
        const auto lines = [&] {
            Marks marks;
            studio.window->view().sight().markObjects(marks);
            std::erase_if(marks.lines, [](const Marks::Line& line) { return !line.hasArrow; });
            return marks.lines;
        };
        QVERIFY(lines().empty());
        click(studio.row(studio.document().find(car).title()));
        QCOMPARE(lines().size(), 1);
        QVERIFY(QLineF(lines().front().points.last(), studio.onGround({300.0, -150.0}).at).length() < 10.0);
        QVERIFY(std::ranges::any_of(lines().front().points, [&](const QPointF& point) {
            return QLineF(point, studio.onGround({280.0, 0.0}).at).length() < 10.0;
        }));
        // Nothing of the marker stands in the car's way.
        for (const Scene* scene : studio.viewport().world()->scenes()) {
            for (const Instance& instance : scene->instances)
                QVERIFY(instance.objectId != "m" || instance.model != markerModel());
        }
        QVERIFY(actionThatControlsOpenAt().startsWith("car."));
    }

    void aCarIsDrivenByKeys()
    {
        const Studio studio(crossroads({}, "route = [{ id = 'a', place = 'm' }]\n[marker.m]\nx = 300\ny = -150\n"));
        const Drive& drive = started(studio);
        const auto value = [&](const QString& name) { return drive.values()[name].toDouble(); };
        const auto shown = [&](const QString& item, const char* property) {
            return itemIn(*studio.window, "desk", item)->property(property).toString();
        };
        QCOMPARE(shown("instruction", "text"), "Turn right into Cross");
        QCOMPARE(shown("street", "label"), "High");

        holdUntil(Qt::Key_W, [&] { return value("speed") > 3.0; });
        holdUntil(Qt::Key_A, [&] { return value("lane_offset") > 0.2; });
        QCOMPARE(shown("speed", "reading"), QString::number(qRound(value("speed") * 3.6)));
        holdUntil(Qt::Key_S, [&] { return value("speed") == 0.0 && value("steering") == 0.0; });

        press(Qt::Key_R, {}, 2);
        WAIT_UNTIL(shown("turns", "reading") == "R");
        const QString unlit = shown("rightLamp", "colour");
        click(onDesk(*studio.window, "right"));
        WAIT_UNTIL(value("indicator") == -1.0 && shown("rightLamp", "colour") != unlit);
        QCOMPARE(shown("leftLamp", "colour"), unlit);
    }

    void aDestinationOutOfReachIsNotBlamedOnTheDriver()
    {
        const Studio studio(crossroads({}, "route = [{ id = 'a', place = 'm' }]\n[marker.m]\nx = 600\ny = 900\n"
                                               + streetText("Island", {{500, 905}, {700, 905}})));
        started(studio);
        QCOMPARE(itemIn(*studio.window, "desk", "instruction")->property("text"),
                 "No street leads from here to the destination.");
    }

    void aFaultIsToldBelowTheMirror()
    {
        const Studio studio(crossroads());
        const Drive& drive = started(studio);
        const Notice& notice = studio.window->stage().notice();
        QTest::keyPress(QGuiApplication::focusWindow(), Qt::Key_W);
        holdUntil(Qt::Key_D, [&] { return notice.isVisible(); });
        QTest::keyRelease(QGuiApplication::focusWindow(), Qt::Key_W);
        const MirrorLayout layout(drive.rearView().mirrors, studio.viewport().size());
        QCOMPARE(layout.cuts.size(), 3U);
        for (const auto& cut : layout.cuts) {
            const QRect mirror(cut.to.x(), studio.viewport().height() - cut.to.bottom(), cut.to.width(),
                               cut.to.height());
            QVERIFY(!mirror.intersects(notice.geometry()));
        }
    }

    void theMirrorShowsTheCarBehind()
    {
        const Studio studio(crossroads({}, "[car.u]\nstreet = 'High'\nat = 92\ncolour = 'yellow'\nbody = 'van'\n"));
        started(studio);
        press(Qt::Key_P);
        const QRectF mirror(0.4, 0.02, 0.2, 0.1);
        const QImage picture = studio.picture();
        QVERIFY(yellowIn(picture, mirror) > 0.03);
        QCOMPARE(yellowIn(picture, mirror.translated(0.0, 0.3)), 0.0);
        press(Qt::Key_C);
        QCOMPARE(yellowIn(studio.picture(), mirror), 0.0);
    }
};

WAYWRIGHT_TEST(CarDrivingTest)

} // namespace ww::test

#include "CarDrivingTest.moc"
