#pragma once

#include "core/Result.h"
#include "core/Worker.h"

#include <optional>

class QPushButton;
class QWidget;

namespace ww {

/// Shows a problem with its place, cause and mend, and waits until it has been read.
void showProblem(QWidget* parent, const QString& title, const Problem& problem);
/// The same for a program that cannot start. It closes by itself, in case nobody is there.
void showFatalProblem(const Problem& problem);

/// Runs `work` on a worker while the window keeps drawing but takes no input. If that takes more than a moment, a
/// dialog shows the progress and offers to cancel. Returns false if the user did; the work has ended either way.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work);

/// The same for work that gives a result. Work that fails because it was cancelled gives nothing.
template <typename Work>
auto resultWithProgress(QWidget* parent, const QString& label, const Work& work)
{
    std::optional<std::invoke_result_t<Work, const Progress&>> result;
    if (!runWithProgress(parent, label, [&](const Progress& progress) { result = work(progress); }) && result
        && !*result)
        result.reset();
    return result;
}

/// A button for a dialog that has no default one.
[[nodiscard]] QPushButton* makeButton(const QString& label, const std::function<void()>& run);

/// Asks where to write a file, and suggests `name` with the `suffix`. Empty if the user gave up.
[[nodiscard]] QString chooseFileToWrite(QWidget* parent, const QString& title, const QString& filter,
                                        const QString& name, const QString& suffix, const QString& folder = {});

/// Shows the print dialog for an HTML page, which can also make a PDF file of it.
void printPage(QWidget* parent, const QString& title, const QByteArray& page);

/// Hands a report's file to the web browser and says where it is, or says why there is none.
void openReport(QWidget* parent, const Result<QString>& path);

/// Where file dialogs start: the folder of the last file that was chosen in one.
[[nodiscard]] QString lastFolder();
/// Returns `path`, having noted its folder unless it is empty.
QString rememberFolderOf(const QString& path);

} // namespace ww
