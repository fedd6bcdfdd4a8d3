#pragma once

#include "editor/Workspace.h"

#include <QWidget>

namespace ww {

class ProfilePlot;

/// The selected line and the ground under it, seen from the side, with the commands for its gradients.
class ProfilePanel final : public QWidget
{
    Q_OBJECT

public:
    explicit ProfilePanel(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {600, 200}; }

private:
    void fitBest();

    Workspace& m_workspace;
    ProfilePlot* m_plot;
};

} // namespace ww
