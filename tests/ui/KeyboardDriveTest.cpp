#include "rail/running/RailSystem.h"
#include "rail/running/Yard.h"
#include "ui/Studio.h"
#include "world/runs/Summary.h"

namespace ww::test {

class KeyboardDriveTest : public QObject
{
    Q_OBJECT

    Drive* m_drive = nullptr;
    QWindow* m_window = nullptr;

    [[nodiscard]] const rail::RailSystem& system() const { return *m_drive->simulation().system<rail::RailSystem>(); }
    [[nodiscard]] const rail::Traffic& traffic() const { return system().traffic(); }
    [[nodiscard]] const rail::Train& train() const { return traffic().trains[traffic().student]; }

    void tap(Qt::Key key) const
    {
        press(key);
        m_drive->advance(2.0 * tickSeconds);
    }

    void hold(Qt::Key key, const std::function<bool()>& until) const
    {
        QTest::keyPress(m_window, key);
        for (int tick = 0; tick < 100 * ticksPerSecond && !until(); ++tick)
            m_drive->advance(tickSeconds);
        QTest::keyRelease(m_window, key);
        m_drive->advance(2.0 * tickSeconds);
    }

    [[nodiscard]] Vec2 behindFront(double metres) const
    {
        return Vec2(traffic().network.frame(train().footprint.at(metres, traffic().network)).position);
    }

    void walkTo(const Vec2& place) const
    {
        const auto way = [&] { return place - train().walker.xy; };
        const auto error = [&] {
            return std::remainder(std::atan2(way().x, way().y) - train().walker.heading, 2.0 * pi);
        };
        for (int leg = 0; leg < 20 && glm::length(way()) > 1.0; ++leg) {
            hold(error() > 0.0 ? Qt::Key_D : Qt::Key_A, [&] { return std::abs(error()) < 0.06; });
            hold(Qt::Key_W, [&] { return glm::length(way()) < 0.8 || std::abs(error()) > 0.5; });
        }
    }

    void doOnFoot(const Vec2& place) const
    {
        tap(Qt::Key_G);
        if (!train().walker.isOut)
            return;
        const Vec2 door = train().walker.xy;
        walkTo(place);
        tap(Qt::Key_E);
        walkTo(door);
        tap(Qt::Key_G);
    }

    /// Does with the keys what the automatic driver would do with the controls.
    void obey(const QString& control, double wanted) const
    {
        const auto move = [&](Qt::Key less, Qt::Key more, double notch) {
            const auto lacking = [&] { return (wanted - m_drive->values()[control].toDouble()) / notch; };
            for (int taps = 0; taps < 12 && (lacking() > 0.3 || lacking() < (wanted == 0.0 ? -0.1 : -0.9)); ++taps)
                tap(lacking() > 0.0 ? more : less);
        };
        const QMap<QString, Qt::Key> buttons{
            {"vigilance", Qt::Key_Q}, {"doors", Qt::Key_T}, {"change_ends", Qt::Key_X}};
        if (control == "power")
            move(Qt::Key_S, Qt::Key_W, 0.1);
        else if (control == "dynamic")
            move(Qt::Key_V, Qt::Key_B, 0.1);
        else if (control == "brake")
            move(Qt::Key_A, Qt::Key_D, 1.0);
        else if (control == "reverser")
            move(Qt::Key_R, Qt::Key_F, 1.0);
        else if (buttons.contains(control))
            tap(buttons[control]);
        else if (control == "couple")
            doOnFoot(behindFront(train().duty.isBacking ? train().consist.length : 0.0));
        else if (control == "uncouple")
            doOnFoot(behindFront(train().startOf(int(train().cars.size()) - int(wanted))));
        else if (const auto wrong = rail::wrongHandSwitch(traffic(), traffic().student);
                 wrong && control == "throw_ahead")
            doOnFoot(traffic().network.nodes()[wrong->first].xy);
    }

private Q_SLOTS:
    void anExampleIsDrivenToItsEnd_data()
    {
        QTest::addColumn<int>("stops");
        QTest::newRow("station-shunting") << 4;
        QTest::newRow("fjord-line") << 3;
    }

    void anExampleIsDrivenToItsEnd()
    {
        // Each attempt at an exercise has another seed, and a test must not.
        Document document = example(QTest::currentDataTag());
        document.remove(idsOf(exercisesIn(document)));
        const Studio studio(document);
        press(Qt::Key_F5);
        WAIT_UNTIL(studio.window->stage().drive());
        m_drive = studio.window->stage().drive();
        m_window = studio.window->windowHandle();
        // A picture for each key would take many minutes.
        studio.window->setUpdatesEnabled(false);
        const Simulation& simulation = m_drive->simulation();
        const auto mentor = system().makeDriver(train().spec->object.id(), DriverStyle::Careful);
        tap(Qt::Key_Q);
        for (int round = 0; round < 6000 && !simulation.isOver(); ++round) {
            QList<std::pair<QString, double>> advice;
            mentor->drive(Blackboard(),
                          [&](const QString& control, double value) { advice.emplaceBack(control, value); });
            for (const auto& [control, value] : std::as_const(advice))
                obey(control, value);
            m_drive->advance(0.25);
        }
        QVERIFY(!m_drive->isAutomatic());
        QTEST(train().duty.call, "stops");
        const QList<Event> faults = RunSummary::of(simulation).faults;
        QVERIFY2(faults.isEmpty(), qPrintable(faults.value(0).text));
    }
};

WAYWRIGHT_TEST(KeyboardDriveTest)

} // namespace ww::test

#include "KeyboardDriveTest.moc"
