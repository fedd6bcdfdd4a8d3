#pragma once

#include "editor/Workspace.h"
#include "editor/panels/PluginPanel.h"
#include "systems/play/Plot.h"
#include "systems/running/Sweep.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace ww::systems {

/// Runs a sweep, lays its runs over each other in a chart, and saves them as a table.
class SweepsPanel final : public PluginPanel
{
    Q_OBJECT

public:
    explicit SweepsPanel(Workspace& workspace);

    [[nodiscard]] const Plot& plot() const { return m_plot; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();
    void add();
    void run();
    void showResult();
    void save();

    Workspace& m_workspace;
    QComboBox* m_sweeps;
    QComboBox* m_shown;
    QPushButton* m_run;
    QPushButton* m_save;
    QLabel* m_status;
    QWidget* m_chart;
    std::shared_ptr<const SweepResult> m_result;
    Document m_ranOn;
    Plot m_plot;
    Worker m_worker;
};

} // namespace ww::systems
