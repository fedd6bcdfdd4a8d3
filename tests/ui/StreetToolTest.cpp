#include "path/PathEdits.h"
#include "road/edits/Joining.h"
#include "support/StreetFlaws.h"
#include "support/Towns.h"
#include "ui/Studio.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace ww::test {

class StreetToolTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Studio> m_studio;
    const road::Types& m_types = road::types();

    /// Whether the picture is grey, and not green, at a place on the ground.
    [[nodiscard]] bool isPaved(const Vec2& xy) const
    {
        const QImage picture = m_studio->picture();
        const QColor colour =
            picture.pixelColor(m_studio->onGround(xy).at * picture.width() / m_studio->viewport().width());
        return colour.green() < colour.blue() + 12;
    }

    void draw(const QString& item, const QList<Vec2>& places) const
    {
        click(m_studio->row(item, "Library"));
        for (const Vec2& xy : places)
            click(m_studio->onGround(xy));
        press(Qt::Key_Return);
    }

    void drawCrossroads() const
    {
        draw("Main street", {{-140, 0}, {140, 0}});
        draw("Street", {{0, -90}, {0, 90}});
        click(m_studio->onGround({150.0, -120.0}));
    }

    [[nodiscard]] Vec2 junctionPlace() const
    {
        return road::placeOnStreet(m_studio->document(), m_studio->object("Junction 1")).value();
    }

private Q_SLOTS:
    void init()
    {
        m_studio =
            std::make_unique<Studio>(onFlatGround("[marker.a]\nx = -190\ny = -130\n[marker.b]\nx = 190\ny = 130\n"));
        click(m_studio->button("top"));
        m_studio->settle();
    }

    void cleanup() { m_studio.reset(); }

    void streetsThatCrossGetAJunctionInTheSameStep()
    {
        drawCrossroads();
        QCOMPARE(m_studio->steps(), 2);
        QCOMPARE(m_studio->object("Main street 1").get(m_types.street.kind), road::StreetClass::Main);
        QCOMPARE(Curve(m_studio->object("Street 1")).knots().at(1).position, junctionPlace());
        QCOMPARE(Curve(m_studio->object("Main street 1")).knots().at(1).position, junctionPlace());
        QVERIFY(isPaved(junctionPlace() + Vec2(3.0)));
        QVERIFY(isPaved({2.0, 60.0}));
        QVERIFY(!isPaved({30.0, 30.0}));

        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_studio->document().ofType(m_types.junction).size(), 0);
        QCOMPARE(pointsOf(m_studio->object("Main street 1")).size(), 2);
        QVERIFY(!isPaved({2.0, 60.0}));
    }

    void aStreetThatStartsOnAnotherMakesATee()
    {
        draw("Main street", {{-140, 0}, {140, 0}});
        draw("Country road", {{40, 0}, {40, 90}});
        VERIFY_NEAR(glm::distance(junctionPlace(), {40.0, 0.0}), 0.0, 3.0);
        QCOMPARE(m_studio->object("Country road 1").get(m_types.street.leftPavement), 0.0);
        QCOMPARE(connectedShare(World(registry(), m_studio->document())), 1.0);
    }

    void aJunctionIsClickedChangedAndDragged()
    {
        drawCrossroads();
        const Vec2 ring = junctionPlace() + Vec2(9.0);
        QVERIFY(!isPaved(ring + Vec2(2.5)));
        click(m_studio->onGround(junctionPlace()));
        m_studio->select("control", "Roundabout");
        click(m_studio->onGround({150.0, -120.0}));
        QVERIFY(isPaved(ring));

        drag(m_studio->onGround(junctionPlace()), m_studio->onGround(junctionPlace()) + QPoint(30, -20));
        QVERIFY(junctionPlace().x > 15.0 && junctionPlace().y > 10.0);
        QCOMPARE(Curve(m_studio->object("Main street 1")).knots().at(1).position, junctionPlace());
        QCOMPARE(m_studio->steps(), 4);
    }

    void theLibrarysLightsChangeTheJunctionThatIsThere()
    {
        drawCrossroads();
        click(m_studio->row("Traffic lights", "Library"));
        click(m_studio->onGround({12.0, 0.0}));
        QCOMPARE(m_studio->document().ofType(m_types.junction).size(), 1);
        QCOMPARE(m_studio->object("Junction 1").get(m_types.junction.control), road::Control::Lights);
        QCOMPARE(m_studio->selectedNames(), QStringList{"Junction 1"});
    }

    void aJunctionIsClickedThroughItsSelectedStreet()
    {
        drawCrossroads();
        click(m_studio->onGround({0.0, 60.0}));
        QCOMPARE(m_studio->selectedNames(), QStringList{"Street 1"});
        click(m_studio->onGround(junctionPlace()));
        QCOMPARE(m_studio->selectedNames(), QStringList{"Junction 1"});
    }

    void theLibraryAndALongListAreSearched()
    {
        QByteArray text = streetText("High", {{-140, 0}, {140, 0}})
                          + "[car.c]\nname = 'Car'\nstreet = 'High'\nat = 20\nroute = [{ id = 'w', place = 'm1' }]\n";
        for (int i = 0; i < 40; ++i)
            text += QString("[marker.m%1]\nname = 'House %1'\nx = %2\ny = 9\n").arg(i).arg(6 * i - 120).toUtf8();
        m_studio.reset();
        m_studio = std::make_unique<Studio>(onFlatGround(text));
        m_studio->settle();
        QCOMPARE(std::ranges::count(m_studio->window->view().sight().pins(), false, &Marks::Pin::isCrowdedOut), 1);

        click(m_studio->row("Car", "Outline"));
        click(*m_studio->field("route").findChild<QComboBox*>());
        press(Qt::Key_A, Qt::ControlModifier);
        typeIn("se 27");
        press(Qt::Key_Return);
        WAIT_UNTIL(m_studio->object("Car").get(m_types.car.route).first().get(m_types.car.waypoint.place) == "m27");

        click(m_studio->widget("Search the library"));
        typeIn("rounda");
        const auto& list = dynamic_cast<QAbstractItemView&>(m_studio->widget("Library"));
        QCOMPARE(list.indexAt({20, 5}).data(), "Roundabout");
    }

    void aPlanGrowsInOneStep()
    {
        draw("Street plan", {{-170, -115}, {170, -115}});
        click(m_studio->widget("grow"));
        VERIFY_CONTAINS(m_studio->notice(), "three corners");
        press(Qt::Key_Z, Qt::ControlModifier);

        draw("Street plan", {{-170, -115}, {170, -115}, {170, 115}, {-170, 115}});
        const QImage bare = m_studio->picture();
        const int steps = m_studio->steps();
        click(m_studio->widget("grow"));
        QCOMPARE(m_studio->document().ofType(m_types.street).size(), 4);
        QCOMPARE(m_studio->steps(), steps + 1);
        QVERIFY(difference(m_studio->picture(), bare) > 0.01);
    }
};

WAYWRIGHT_TEST(StreetToolTest)

} // namespace ww::test

#include "StreetToolTest.moc"
