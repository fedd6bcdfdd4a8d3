#pragma once

#include "buildings/town/Tally.h"
#include "editor/panels/PluginPanel.h"

class QComboBox;
class QLabel;
class QTreeWidget;

namespace ww {
class Workspace;
}

namespace ww::buildings {

/// What the rules report of the whole town, and the choice of a report to colour it by.
class TotalsPanel final : public PluginPanel
{
    Q_OBJECT

public:
    explicit TotalsPanel(Workspace& workspace);

private:
    void refresh();
    void addGroup(const QString& title, const Tallies& tallies);
    void offerColourings(const Tallies& tallies);

    Workspace& m_workspace;
    QTreeWidget* m_table;
    QComboBox* m_colouring;
    QLabel* m_legend;
};

} // namespace ww::buildings
