#pragma once

#include "editor/Workspace.h"
#include "world/Exports.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace ww {

class Findings;
class OptionsForm;

/// Exports in any of the registry's formats. It stays open beside the studio, so that what it finds can be mended.
/// Errors forbid an export. Failed tests only warn.
class ExportDialog final : public QDialog
{
    Q_OBJECT

public:
    ExportDialog(Workspace& workspace, QWidget* parent);
    ~ExportDialog() override;

    /// `view` becomes a package's picture. The file dialog suggests `name`, in `folder` unless that is empty.
    void present(const QImage& view, const QString& name, const QString& folder);
    /// Cancels an export that is under way, and else closes it.
    void reject() override;

Q_SIGNALS:
    /// The user wants to see what a finding is about.
    void problemChosen(const ww::Problem& problem);

private:
    enum class Stage { Checking, Ready, Exporting, Cancelling, Done };
    class Watch;

    void addFormats();
    QWidget* makeDetails();
    [[nodiscard]] OptionsForm& form() const;
    [[nodiscard]] const Exporter& exporter() const;
    void makeWay();
    void check();
    void start();
    void finish(const QString& path, const Result<ExportSummary>& result);
    [[nodiscard]] bool askToReplace(const QStringList& names);
    void enter(Stage stage);

    Workspace& m_workspace;
    QListWidget* m_formats;
    QWidget* m_details = nullptr;
    QLabel* m_help;
    QCheckBox* m_onlySelection;
    QStackedWidget* m_forms;
    QWidget* m_pictureBox;
    QLabel* m_preview;
    Findings* m_findings;
    QProgressBar* m_progress;
    QPushButton* m_export = nullptr;
    QPushButton* m_close = nullptr;
    Stage m_stage = Stage::Checking;
    bool m_hasFailedTests = false;
    QString m_name;
    QString m_folder;
    QByteArray m_picture;
    WorldPtr m_world; ///< The one that has been checked.
    std::atomic_bool m_isCancelled = false;
    Worker m_worker;
};

} // namespace ww
