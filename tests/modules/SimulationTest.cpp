#include "support/Fixtures.h"
#include "support/Tests.h"
#include "world/debrief/Pages.h"
#include "world/runs/Summary.h"

namespace ww::test {

class SimulationTest : public QObject
{
    Q_OBJECT

    const World m_world{registry(), firstDrive()};

private Q_SLOTS:
    void theAutomaticDriversCommandsAloneRepeatItsRun()
    {
        const std::unique_ptr<Simulation> driven = m_world.simulate();
        const std::unique_ptr<Simulation> repeated = m_world.simulate();
        repeated->setDriver(0, std::nullopt);
        driven->observeCommands([&](const Command& command) { repeated->submit(command); });
        runFor(*driven, 200.0);
        runFor(*repeated, 200.0);
        QVERIFY(RunSummary::of(*repeated).distance > 2000.0);
        QCOMPARE(repeated->stateHash(), driven->stateHash());
    }

    void aRestoredRunGoesOnTheSame()
    {
        const std::unique_ptr<Simulation> original = m_world.simulate();
        runFor(*original, 61.3);
        const std::unique_ptr<Simulation> restored = m_world.simulate();
        restored->restore(original->save());
        const QString midway = restored->stateHash();
        runFor(*original, longestRun);
        runFor(*restored, longestRun);
        QCOMPARE(restored->stateHash(), original->stateHash());
        QVERIFY(restored->stateHash() != midway);
    }

    void aSeatCannotCommandAnothersTarget()
    {
        const World world(registry(),
                          straightLine("[train.a]\ntrack = 'line'\nat = 200\n[train.b]\ntrack = 'line'\nat = 900\n"));
        const std::unique_ptr<Simulation> simulation = world.simulate();
        simulation->setDriver(1, std::nullopt);
        simulation->submit({0, 0, "b", "power", 1.0});
        simulation->submit({0, 1, "b", "reverser", 1.0});
        simulation->step();
        const Blackboard& board = simulation->board();
        QCOMPARE(board[*board.find("b", "power")], 0.0);
        QCOMPARE(board[*board.find("b", "reverser")], 1.0);
    }

    void anIdStaysTextInASpreadsheet()
    {
        Blackboard board;
        board.declare("=1,\"2", "speed");
        ValueTable log(board.names());
        log.add(board.tick(), board.values());
        QCOMPARE(log.csv(), "time,\"'=1,\"\"2.speed\"\n0,0\n");
    }
};

WAYWRIGHT_TEST(SimulationTest)

} // namespace ww::test

#include "SimulationTest.moc"
