#pragma once

#include "editor/exercises/PartList.h"
#include "world/runs/ScenarioTests.h"

class QLabel;

namespace ww {

/// Runs the scenario's own tests on a worker, and lists how each went and what none of them reached.
class TestsPanel final : public PartList
{
    Q_OBJECT

public:
    explicit TestsPanel(Workspace& workspace);

    void runAll();

Q_SIGNALS:
    /// A test is to be watched, from the moment of its failure if it has one.
    void replayWanted(const QString& testId);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void listTest(const Object& test);
    void showStatus();

    QLabel* m_status;
    QAction* m_watch;
    QList<TestResult> m_results;
    std::optional<Document> m_tested; ///< What the results are of.
    bool m_isRunning = false;
    Worker m_worker;
};

} // namespace ww
