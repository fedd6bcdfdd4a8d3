#pragma once

#include "editor/sheet/Editors.h"
#include "terrain/planets/Recipe.h"

#include <QWidget>

class QGridLayout;

namespace ww::planet {

/// The few numbers of the scenario and of its terrain graph that make a planet what it is.
class PlanetSheet final : public QWidget
{
    Q_OBJECT

public:
    explicit PlanetSheet(Workspace& workspace);

    void refresh();

private:
    /// Makes the world that planet, as one undo step.
    void use(const QString& title, const Recipe& recipe);
    void selectSky();

    Workspace& m_workspace;
    QGridLayout* m_grid;
    QStringList m_shown; ///< The ids of the objects that the fields are for.
    QList<QWidget*> m_widgets;
    QList<Editor> m_editors;
};

} // namespace ww::planet
