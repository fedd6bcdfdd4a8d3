#pragma once

#include "editor/Workspace.h"

#include <QToolBar>

namespace ww {

/// The settings of the workspace's brush. It is shown while that is the tool.
class BrushBar final : public QToolBar
{
    Q_OBJECT

public:
    BrushBar(Workspace& workspace, QWidget* parent);

    [[nodiscard]] const QList<QAction*>& sizeActions() const { return m_sizeActions; }

private:
    void addChoices(const Property& property);
    void addNumber(const Property& property);
    void set(const Property& property, const Value& value);

    Workspace& m_workspace;
    QList<std::function<void()>> m_updates;
    QList<QAction*> m_sizeActions;
};

} // namespace ww
