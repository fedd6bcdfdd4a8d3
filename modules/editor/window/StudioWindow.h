#pragma once

#include "editor/files/ScenarioFiles.h"
#include "editor/window/Docks.h"
#include "play/shell/Launch.h"

class QLabel;
class QStackedWidget;
class QToolButton;

namespace ww {

class BrushBar;
class PlaceLabel;
class EditView;
class ExportDialog;
class GraphPanel;
class Menus;
class ProblemsPanel;
class PropertySheet;
class Rehearsal;
class Stage;
class TestsPanel;
class DrivePanels;
class Library;

/// Puts the studio's parts together. It shows the welcome page, the editor or a drive, and does no editing itself.
class StudioWindow final : public ProgramWindow
{
    Q_OBJECT

public:
    explicit StudioWindow(const Registry& registry);
    ~StudioWindow() override;

    /// Also takes a recording, which is replayed.
    Status open(const QString& path) override;
    /// The same for a recording, with any failure shown.
    void watch(const QString& path);
    [[nodiscard]] bool isSettled() const override;
    void greet() override { m_files.offerDrafts(); }
    /// Whether a scenario is open, and is not being driven.
    [[nodiscard]] bool isEditing() const;

    Workspace& workspace() { return m_workspace; }
    ScenarioFiles& files() { return m_files; }
    [[nodiscard]] DrivePanels& drivePanels() const { return *m_drivePanels; }
    Docks& docks() { return *m_docks; }
    [[nodiscard]] Stage& stage() const { return *m_stage; }
    [[nodiscard]] EditView& view() const { return *m_view; }

    void useTool(const QString& itemKey);
    /// Adds what goes with a line that has been made or changed, as its library item says.
    void completeLine(Document& document, const QString& id) const;
    /// Starts a drive of an exercise, or a free one, or resumes one that is paused. See Sitting::startAt.
    void play(const QString& exerciseId, const QString& startAt = {});
    void runTests();
    void showExport();
    void hostClass();
    [[nodiscard]] Rehearsal& rehearsal() const { return *m_rehearsal; }

protected:
    bool focusNextPrevChild(bool isNext) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showImported();
    void showSelection();
    void showSubjectOf(const Problem& problem);
    void addPanels(const Problems& startupProblems);
    void addControls();
    void addStatusBar();
    void connectParts();
    void showMode();
    void showState();
    void showProblemCount();
    void whenWorldIsCurrent(const std::function<void()>& then);

    Workspace m_workspace;
    ScenarioFiles m_files{m_workspace, *this};
    std::unique_ptr<Library> m_library;
    std::unique_ptr<ExportDialog> m_export;
    QStackedWidget* m_pages;
    Stage* m_stage = nullptr;
    EditView* m_view = nullptr;
    PropertySheet* m_sheet = nullptr;
    GraphPanel* m_graph = nullptr;
    ProblemsPanel* m_problems = nullptr;
    TestsPanel* m_tests = nullptr;
    Rehearsal* m_rehearsal = nullptr;
    std::unique_ptr<Docks> m_docks;
    DrivePanels* m_drivePanels = nullptr;
    Menus* m_menus = nullptr;
    BrushBar* m_brushBar = nullptr;
    PlaceLabel* m_place = nullptr;
    QLabel* m_hint;
    QToolButton* m_problemCount;
};

} // namespace ww
