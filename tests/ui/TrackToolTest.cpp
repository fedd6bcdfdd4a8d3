#include "path/PathEdits.h"
#include "rail/RailTypes.h"
#include "ui/Studio.h"

namespace ww::test {

class TrackToolTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Studio> m_studio;

    [[nodiscard]] Objects points() const { return pointsOf(m_studio->object("Track")); }
    [[nodiscard]] Knot knot(int index) const { return Curve(m_studio->object("Track")).knots().at(index); }
    [[nodiscard]] double along(const QString& name) const
    {
        return distanceAlong(m_studio->document(), m_studio->object(name)).value();
    }

private Q_SLOTS:
    void init()
    {
        m_studio = std::make_unique<Studio>(straightLine(
            "[signal.s]\ntrack = 'line'\nat = { point = 'b', offset = 1500 }\n[train.t]\ntrack = 'line'\nat = { point = 'a', offset = 600 }\n"));
        click(m_studio->button("top"));
    }

    void cleanup() { m_studio.reset(); }

    void aDraggedPointFollowsThePointerInOneStep()
    {
        click(m_studio->onLine("Track", 1500.0));
        const QImage straight = m_studio->picture();
        const Spot target = m_studio->point("Track", 1) + QPoint(20, -90);
        drag(m_studio->point("Track", 1), target);
        QVERIFY(QLineF(m_studio->point("Track", 1).at, target.at).length() < 2.0);
        QCOMPARE(m_studio->steps(), 1);
        QVERIFY(difference(m_studio->picture(), straight) > 0.0005);
    }

    void aClickFarFromTheLastPointAddsNothing()
    {
        m_studio.reset();
        const Studio studio(straightLine("[marker.far]\ny = 40000\n"));
        click(studio.button("top"));
        press(Qt::Key_Home);
        click(studio.button("tool.track"));
        click(studio.onGround({9000.0, 5000.0}));
        click(studio.onGround({9000.0, 35'000.0}));
        VERIFY_CONTAINS(studio.notice(), "30 km away");
        QCOMPARE(studio.steps(), 0);
        click(studio.onGround({9000.0, 20'000.0}));
        QCOMPARE(studio.steps(), 1);
        // It is the last point that counts, and not the first.
        click(studio.onGround({9000.0, 30'000.0}));
        QCOMPARE(studio.steps(), 2);
    }

    void escapeCancelsADrag()
    {
        const Document before = m_studio->document();
        click(m_studio->onLine("Track", 1500.0));
        const Spot target = m_studio->point("Track", 1) + QPoint(0, 80);
        grab(m_studio->point("Track", 1), target);
        QVERIFY(knot(1).position.y < -100.0);
        press(Qt::Key_Escape);
        letGo(target);
        QVERIFY(m_studio->document().changesSince(before).isEmpty());
        QCOMPARE(m_studio->steps(), 0);
    }

    void pointsAreInsertedAndDeletedAndTheSignalStays()
    {
        click(m_studio->onLine("Track", 3400.0));
        doubleClick(m_studio->onLine("Track", 3400.0));
        QCOMPARE(points().size(), 4);
        VERIFY_NEAR(knot(2).position.x, 3400.0, 15.0);
        click(m_studio->point("Track", 1), Qt::ShiftModifier);
        press(Qt::Key_Delete);
        QCOMPARE(idsOf(points()), (QStringList{"a", "c"}));
        VERIFY_NEAR(along("Signal"), 4000.0, 0.2);

        click(m_studio->point("Track", 1));
        press(Qt::Key_Delete);
        QCOMPARE(points().size(), 2);
        VERIFY_CONTAINS(m_studio->notice(), "two points");
    }

    void handlesBecomeAlignedThenFreeThenAutomaticAgain()
    {
        const auto handle = [&] { return m_studio->onGround(knot(1).position + knot(1).out); };
        click(m_studio->onLine("Track", 1500.0));
        click(m_studio->point("Track", 1));
        drag(handle(), handle() + QPoint(0, -50));
        QCOMPARE(points()[1].get(pointType().handles), Handles::Aligned);
        QVERIFY(knot(1).out.y > 100.0 && knot(1).in.y < -100.0);

        const Vec2 in = knot(1).in;
        drag(handle(), handle() + QPoint(0, 100), Qt::ShiftModifier);
        QCOMPARE(points()[1].get(pointType().handles), Handles::Free);
        QVERIFY(knot(1).out.y < -100.0 && glm::distance(knot(1).in, in) < 0.2);

        click(m_studio->widget("handles"));
        choose("Automatic");
        QCOMPARE(knot(1).out.y, 0.0);
    }

    void theToolGoesOnFromEitherEndOrStartsAnew()
    {
        click(m_studio->button("tool.track"));
        click(m_studio->point("Track", 0));
        click(m_studio->point("Track", 0) + QPoint(-10, 100));
        QCOMPARE(idsOf(points()).mid(1), (QStringList{"a", "b", "c"}));
        press(Qt::Key_Escape);

        press(Qt::Key_T);
        click(m_studio->inView(0.4, 0.2));
        QCOMPARE(m_studio->steps(), 1);
        doubleClick(m_studio->inView(0.7, 0.15));
        QCOMPARE(pointsOf(m_studio->object("Track 1")).size(), 2);
        QCOMPARE(m_studio->window->view().toolKey(), "");
    }

    void signalsAndTrainsSlideAlongTheTrack()
    {
        const QPoint kilometre = m_studio->onLine("Track", 3000.0).at - m_studio->onLine("Track", 4000.0).at;
        drag(m_studio->pin("Signal"), m_studio->pin("Signal") + kilometre + QPoint(0, 60));
        VERIFY_NEAR(along("Signal"), 3000.0, 15.0);
        drag(m_studio->pin("Train"), m_studio->pin("Train") + kilometre);
        QCOMPARE(along("Train"), 105.5);
        press(Qt::Key_R);
        QCOMPARE(m_studio->object("Train").get(rail::types().train.direction), Direction::Backward);
        QCOMPARE(along("Train"), 0.0);
        QCOMPARE(m_studio->steps(), 3);
    }

    void aSignalIsNotPlacedAwayFromATrack()
    {
        click(m_studio->button("tool.signal"));
        click(m_studio->inView(0.5, 0.9));
        QCOMPARE(m_studio->steps(), 0);
        VERIFY_CONTAINS(m_studio->notice(), "Click on a line");
    }

    void duplicatingATrackWithItsSignalKeepsThemTogether()
    {
        click(m_studio->onLine("Track", 1500.0));
        click(m_studio->pin("Signal"), Qt::ShiftModifier);
        press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(m_studio->object("Signal 1").get(rail::types().signal.path), m_studio->object("Track 1").id());
        VERIFY_NEAR(along("Signal 1"), 4000.0, 1e-6);
    }
};

WAYWRIGHT_TEST(TrackToolTest)

} // namespace ww::test

#include "TrackToolTest.moc"
