#include "editor/panels/ProfilePanel.h"

#include "editor/panels/ProfilePlot.h"
#include "path/LineEdits.h"
#include "play/shell/Dialogs.h"
#include "play/shell/Theme.h"

#include <QToolBar>

namespace ww {

ProfilePanel::ProfilePanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(workspace)
    , m_plot(new ProfilePlot(workspace))
{
    auto* bar = new QToolBar;
    bar->setObjectName("graphBar");
    bar->setOrientation(Qt::Vertical);
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto add = [&](const QString& iconName, const QString& text, const QString& tip,
                         const std::function<void()>& run) {
        QAction* action = bar->addAction(icon(iconName), text, this, run);
        action->setToolTip(tip);
        bar->widgetForAction(action)->setAccessibleName(text);
        bar->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
        bar->layout()->setAlignment(bar->widgetForAction(action), Qt::AlignLeft);
    };
    add("tidy", tr("Best Fit"),
        tr("Even gradients that follow the ground as closely as the line’s steepest gradient allows"),
        [this] { fitBest(); });
    add("terrain", tr("Follow Ground"),
        tr("Take the gradients away, so that the line follows the ground as that changes"), [this] {
            if (const Object line = m_plot->line(); line && withGrades(line, {}) == line)
                Q_EMIT m_workspace.noticed(
                    tr("“%1” follows the ground already, as far as its steepest gradient, its fixed heights and the lines beside it allow.")
                        .arg(line.title()));
            else if (line)
                m_workspace.history().edit(tr("Follow the Ground"),
                                           [&](Document& document) { document.put(withGrades(line, {})); });
        });
    add("frame", tr("Show All"), tr("The wheel zooms, and a right drag pans"), [this] { m_plot->showAll(); });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(m_plot, 1);
}

void ProfilePanel::fitBest()
{
    const Object line = m_plot->line();
    if (!line || line.typeAs<PathType>()->isSpatial())
        return;
    Document free = m_workspace.document();
    free.put(withGrades(line, {}));
    PathPtr path;
    if (runWithProgress(window(), tr("Fitting…"),
                        [&, previous = m_workspace.world()](const Progress& /*progress*/) {
                            path = World(m_workspace.registry(), free, previous.get()).path(line.id());
                        })
        && path)
        m_workspace.history().edit(tr("Best Fit"), [&](Document& document) {
            document.put(withGrades(line, path->profile().asGrades(path->length())));
        });
}

} // namespace ww
