#pragma once

#include "play/Stage.h"
#include "play/player/Menu.h"
#include "play/shell/Launch.h"

class QQuickWidget;

namespace ww {

class PadKeys;

namespace classroom {
class Attendance;
struct Link;
} // namespace classroom

/// The player: a stage, with the menus over it that lead a student to a drive and through its debrief. It changes no
/// scenario. The pages that are about one run are in RunPages.cpp, those of a class in ClassPages.cpp, and the rest in
/// HomePages.cpp.
class PlayerWindow final : public ProgramWindow
{
    Q_OBJECT

public:
    explicit PlayerWindow(const Registry& registry);
    ~PlayerWindow() override;

    /// Also takes a recording.
    Status open(const QString& path) override;
    Status join(const QString& text) override;
    [[nodiscard]] bool isSettled() const override;
    [[nodiscard]] Stage& stage() const { return *m_stage; }
    /// The name of the page that is showing; empty during a drive.
    [[nodiscard]] QString page() const { return m_menu.page().name; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    using Step = std::function<void()>;

    void addShortcuts();
    void turnTo(const Page& page);
    void placeMenu();
    /// Shows the loading page while `work` runs on a worker. False if it was cancelled.
    bool load(const QString& title, const std::function<void(const Progress&)>& work);
    Status openWorldFrom(const QString& title, const std::function<Result<WorldPtr>(const Progress&)>& read);
    Status openRecording(const QString& path);
    void report(const Status& status);
    void followStage();

    /// With `isToHost`, the scenario that is chosen is hosted for a class.
    void showHome(bool isToHost = false);
    void showRecordings();
    void showSettings(const Step& back, int marked = 0);
    void chooseFile(const QString& title, const QString& filter, const std::function<Status(const QString&)>& use);
    void chooseAndOpen();

    void showExercises();
    void askName();
    void askName(const QString& title, const Step& back, const Step& then);
    void startDrive();
    void showBriefing(const Step& back = {});
    void showPause();
    void askToGiveUp();
    void resume();
    void showDebrief();

    void askForLink();
    void attend(const classroom::Link& link);
    void showClassMenu();
    [[nodiscard]] QList<Page::Item> choicesAfterClassRun();

    const Registry& m_registry;
    Stage* m_stage = nullptr;
    Menu m_menu;
    std::unique_ptr<QQuickWidget> m_menuView;
    std::unique_ptr<PadKeys> m_padKeys;
    Sitting m_sitting;
    const Drive* m_followed = nullptr;
    bool m_isToHost = false;
    std::unique_ptr<classroom::Attendance> m_attendance;
    Worker m_worker;
};

} // namespace ww
