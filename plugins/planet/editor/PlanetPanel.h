#pragma once

#include "editor/Workspace.h"
#include "editor/panels/PluginPanel.h"

class QLineEdit;
class QMenu;

namespace ww::planet {

class Globe;
class PlanetSheet;

/// Makes the world a planet, and takes the camera anywhere on it.
class PlanetPanel final : public PluginPanel
{
    Q_OBJECT

public:
    explicit PlanetPanel(Workspace& workspace);

private:
    [[nodiscard]] QWidget* makeNavigation();
    void refresh();
    void showPlace();
    void warnOfFlood();
    /// The camera keeps its altitude, heading and tilt.
    void goTo(const LonLat& place);
    void goToTyped();
    void listViews(QMenu& menu);
    void listBodies(QMenu& menu);
    /// By the scenario's clock, from 0 to 24.
    [[nodiscard]] double hourAt(const LonLat& place) const;
    void bringDaylight();
    void saveView();
    void buildHere();
    /// From where the camera is, and towards a body if one is given.
    void explore(std::optional<double> destination);
    void exploreAs(Object explorer);
    [[nodiscard]] Object atEye(Object perch) const;

    Workspace& m_workspace;
    Globe* m_globe;
    PlanetSheet* m_sheet;
    QLineEdit* m_longitude;
    QLineEdit* m_latitude;
    QWidget* m_navigation;
};

} // namespace ww::planet
