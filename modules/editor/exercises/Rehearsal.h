#pragma once

#include "editor/Workspace.h"

namespace ww {

class Stage;

/// What the studio says and offers around a drive, in place of the player's menus: the briefing, the result, the
/// replays of tests and recordings, and keeping a run as a test.
class Rehearsal final : public QObject
{
    Q_OBJECT

public:
    Rehearsal(Workspace& workspace, Stage& stage);

    /// Whether the run on the stage is of one of the open scenario's exercises.
    [[nodiscard]] bool canKeepRun() const;
    void keepRun();
    void watchTest(const QString& testId);
    Status watchRecording(const QString& path);

private:
    void brief();
    void debrief();

    Workspace& m_workspace;
    Stage& m_stage;
};

} // namespace ww
