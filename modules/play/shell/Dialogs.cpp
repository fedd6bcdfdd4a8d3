#include "play/shell/Dialogs.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "play/shell/Theme.h"

#include <QDesktopServices>
#include <QDir>
#include <QEventLoop>
#include <QFileDialog>
#include <QMessageBox>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QTextDocument>
#include <QTimer>
#include <QToolTip>

namespace ww {
namespace {

void describe(QMessageBox& box, const QString& title, const Problem& problem)
{
    QStringList paragraphs{QDir::toNativeSeparators(problem.location()), problem.cause, problem.mend};
    paragraphs.removeAll(QString());
    box.setIcon(QMessageBox::Warning);
    box.setWindowTitle(title);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.setText(paragraphs.join("\n\n"));
}

} // namespace

void showProblem(QWidget* parent, const QString& title, const Problem& problem)
{
    QMessageBox box(parent);
    describe(box, title, problem);
    box.exec();
}

void showFatalProblem(const Problem& problem)
{
    using namespace std::chrono_literals;
    QMessageBox box;
    describe(box, Tr::tr("Waywright cannot start"), problem);
    QTimer::singleShot(15s, &box, &QDialog::accept);
    box.exec();
}

bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work)
{
    constexpr int patienceMs = 400;
    constexpr int steps = 100;

    Worker worker;
    QEventLoop loop;
    QObject::connect(&worker, &Worker::busyChanged, &loop, &QEventLoop::quit);
    worker.submit(work);
    QTimer patience;
    patience.setSingleShot(true);
    patience.callOnTimeout(&loop, &QEventLoop::quit);
    patience.start(patienceMs);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    patience.stop();
    if (!worker.isBusy())
        return true;

    QProgressDialog dialog(label, Tr::tr("Cancel"), 0, 0, parent);
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.setAutoClose(false);
    dialog.setAutoReset(false);
    bool isCancelled = false;
    QObject::connect(&dialog, &QProgressDialog::canceled, &worker, [&] {
        isCancelled = true;
        worker.cancel();
        loop.quit();
    });
    QObject::connect(&worker, &Worker::progressed, &dialog, [&dialog](double fraction) {
        dialog.setMaximum(steps);
        dialog.setValue(static_cast<int>(fraction * steps));
    });
    dialog.show();
    loop.exec();
    if (worker.isBusy())
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    return !isCancelled;
}

QPushButton* makeButton(const QString& label, const std::function<void()>& run)
{
    auto* button = new QPushButton(label);
    button->setAccessibleName(label);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, run);
    return button;
}

QString chooseFileToWrite(QWidget* parent, const QString& title, const QString& filter, const QString& name,
                          const QString& suffix, const QString& folder)
{
    QFileDialog dialog(parent, title, folder.isEmpty() ? lastFolder() : folder, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(suffix.isEmpty() ? fileNameFor(name) : fileNameFor(name) + '.' + suffix);
    return dialog.exec() == QDialog::Accepted ? rememberFolderOf(dialog.selectedFiles().first()) : QString();
}

void openReport(QWidget* parent, const Result<QString>& path)
{
    if (!path)
        showProblem(parent, Tr::tr("There is no report"), path.problem());
    else if (!QDesktopServices::openUrl(QUrl::fromLocalFile(*path)))
        showProblem(parent, Tr::tr("The report is saved"),
                    {Tr::tr("No web browser could be started."),
                     Tr::tr("Open this file in one to read and print it."),
                     {*path}});
    else // A browser that starts may still fail, or open behind this window.
        QToolTip::showText(
            QCursor::pos(),
            literalTip(Tr::tr("It opens in your web browser, from %1").arg(QDir::toNativeSeparators(*path))), parent);
}

void printPage(QWidget* parent, const QString& title, const QByteArray& page)
{
    QPrinter printer;
    printer.setDocName(fileNameFor(title));
    if (QPrintDialog(&printer, parent).exec() != QDialog::Accepted)
        return;
    QTextDocument document;
    document.setHtml(QString::fromUtf8(page));
    document.print(&printer);
    if (printer.printerState() == QPrinter::Error)
        showProblem(parent, Tr::tr("It was not printed"),
                    {Tr::tr("The printer or the file could not be written to."),
                     Tr::tr("Choose another."),
                     {printer.outputFileName()}});
}

QString lastFolder()
{
    const QString saved = QSettings().value("lastFolder").toString();
    for (const QString& folder : {saved, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir())
            return folder;
    }
    return QDir::homePath();
}

QString rememberFolderOf(const QString& path)
{
    if (!path.isEmpty())
        QSettings().setValue("lastFolder", QFileInfo(path).absolutePath());
    return path;
}

} // namespace ww
