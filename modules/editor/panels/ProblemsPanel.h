#pragma once

#include "editor/Workspace.h"

#include <QListWidget>

namespace ww {

/// What is wrong with the scenario, kept up to date as it is edited. A click selects the object that is meant.
class ProblemsPanel final : public QListWidget
{
    Q_OBJECT

public:
    /// `startupProblems` are those of the plugins. They stay, and come first.
    ProblemsPanel(Workspace& workspace, Problems startupProblems, QWidget* parent = nullptr);

    [[nodiscard]] const Problems& problems() const { return m_problems; }
    [[nodiscard]] QSize sizeHint() const override { return {600, 120}; }

Q_SIGNALS:
    void problemsChanged();
    /// The user wants to see what it is about.
    void chosen(const ww::Problem& problem);

private:
    void refresh();
    /// `mend` is given a copy of the document. It may leave that as it is.
    void offer(const QString& label, const std::function<Status(Document&)>& mend);
    Status relink(Document& document, const QString& missing);

    Workspace& m_workspace;
    Problems m_startupProblems;
    Problems m_problems;
};

} // namespace ww
