#pragma once

#include "core/Worker.h"
#include "world/runs/ScenarioTests.h"

#include <QDialog>

class QListWidget;
class QProgressBar;
class QPushButton;
class QRadioButton;

namespace ww {

/// Checks a scenario and runs its tests on a worker, shows what came of that, and asks in what form to export it.
/// Errors forbid the export. Failed tests only warn.
class ExportDialog final : public QDialog
{
    Q_OBJECT

public:
    /// `view` becomes the package's picture.
    ExportDialog(const Registry& registry, const Document& document, const WorldPtr& previous, const QImage& view,
                 QWidget* parent);

    /// These are for after it has been accepted.
    [[nodiscard]] const WorldPtr& world() const { return m_world; }
    [[nodiscard]] bool wantsPlayer() const;
    [[nodiscard]] const QByteArray& picture() const { return m_picture; }

private:
    void say(const QString& iconName, const QString& text);
    void showChecks(const WorldPtr& built);
    void showTests(const QList<TestResult>& results);

    QListWidget* m_findings;
    QProgressBar* m_progress;
    QRadioButton* m_withPlayer;
    QPushButton* m_export;
    QByteArray m_picture;
    WorldPtr m_world;
    Worker m_worker;
};

} // namespace ww
