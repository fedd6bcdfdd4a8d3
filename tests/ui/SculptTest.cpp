#include "path/PathEdits.h"
#include "ui/Studio.h"

#include <QToolBar>

namespace ww::test {

class SculptTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Studio> m_studio;

    [[nodiscard]] double heightAt(const Vec2& xy) const
    {
        WAIT_UNTIL(m_studio->window->workspace().isSettled());
        return m_studio->window->workspace().world()->ground()->heightAt(xy);
    }

    void pick(const QString& key) const
    {
        auto& bar = dynamic_cast<QToolBar&>(m_studio->widget("brushBar"));
        click(*bar.widgetForAction(bar.findChild<QAction*>("brush." + key)));
        m_studio->settle();
    }

private Q_SLOTS:
    void init()
    {
        m_studio = std::make_unique<Studio>(straightLine());
        click(m_studio->button("top"));
    }

    void cleanup() { m_studio.reset(); }

    void eachBrushIsOneStepAndIsSaved()
    {
        const Vec2 hill(2000.0, 600.0);
        const Vec2 plain(3000.0, 600.0);
        press(Qt::Key_B);
        pick("raise");
        press(Qt::Key_BracketRight, {}, 2);
        drag(m_studio->onGround(hill - Vec2(400.0, 0.0)), m_studio->onGround(hill));
        VERIFY_NEAR(heightAt(hill), 25.0, 0.5);
        QVERIFY(heightAt(hill + Vec2(0.0, 180.0)) > 1.0);

        pick("ramp");
        drag(m_studio->onGround(hill), m_studio->onGround(plain));
        VERIFY_NEAR(heightAt((hill + plain) / 2.0), 12.5, 0.5);
        pick("flatten");
        drag(m_studio->onGround(plain + Vec2(500.0, 0.0)), m_studio->onGround(hill));
        VERIFY_NEAR(heightAt(hill), 0.0, 0.1);
        pick("lower");
        click(m_studio->onGround(plain));
        pick("smooth");
        click(m_studio->onGround(plain));
        VERIFY_NEAR(heightAt(plain), -16.0, 6.0);

        QCOMPARE(m_studio->steps(), 5);
        press(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_NEAR(heightAt(plain), -25.0, 0.5);
        press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(bytesOf(m_studio->folder() + "/sculpting.toml"), "brush = \"flatten\"");
    }

    void paintShowsAndEscapeTakesItBack()
    {
        click(m_studio->button("tool.stroke"));
        pick("paint");
        pick("snow");
        const QImage before = m_studio->picture();
        const Spot middle = m_studio->onGround({2500.0, 600.0});
        grab(middle + QPoint(-100, 0), middle + QPoint(100, 0));
        WAIT_UNTIL(qBlue(m_studio->viewport().grabFramebuffer().pixel(middle.at)) > 170);
        press(Qt::Key_Escape);
        letGo(middle);
        QVERIFY(difference(m_studio->picture(), before) < 0.001);
    }

    void aLakeAndABridgeArePlacedFromTheLibrary()
    {
        press(Qt::Key_B);
        pick("lower");
        const Spot hollow = m_studio->onGround({1500.0, 600.0});
        click(hollow);
        click(m_studio->row("Lake", "Library"));
        m_studio->settle();
        click(m_studio->onGround({1500.0, 600.0}));
        m_studio->enter("depth", "22");
        const QRgb water = m_studio->picture().pixel(m_studio->onGround({1500.0, 600.0}).at);
        QVERIFY(qBlue(water) > qRed(water) + 20);

        click(m_studio->row("Bridge", "Library"));
        click(m_studio->onLine("Track", 3000.0));
        m_studio->settle();
        QVERIFY(m_studio->window->workspace().world()->path("line")->stretchAt(3080.0));
    }
};

WAYWRIGHT_TEST(SculptTest)

} // namespace ww::test

#include "SculptTest.moc"
