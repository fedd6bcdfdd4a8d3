#pragma once

#include "play/shell/Launch.h"
#include "world/World.h"

class QStackedWidget;

namespace ww {

class Stage;

/// The player: a welcome page, and then a stage. It changes no scenario.
class PlayerWindow final : public ProgramWindow
{
    Q_OBJECT

public:
    explicit PlayerWindow(const Registry& registry);

    Status open(const QString& path) override;
    [[nodiscard]] bool isSettled() const override;
    [[nodiscard]] Stage& stage() const { return *m_stage; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus(QAction* openAction, QAction* controlsAction);
    Status begin(const Result<WorldPtr>& world);
    void chooseFile();
    void leave();
    void report(const Status& status);

    const Registry& m_registry;
    QStackedWidget* m_pages;
    Stage* m_stage = nullptr;
};

} // namespace ww
