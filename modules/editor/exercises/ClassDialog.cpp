#include "editor/exercises/ClassDialog.h"

#include "core/Files.h"
#include "play/shell/Dialogs.h"
#include "play/shell/Theme.h"
#include "world/debrief/ClassTable.h"
#include "world/debrief/Pages.h"
#include "world/runs/RecordingFile.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace ww {
namespace {

QTreeWidget* makeClassList(const Sheet& sheet)
{
    auto* list = new QTreeWidget;
    list->setAccessibleName(Tr::tr("Attempts"));
    list->setHeaderLabels(sheet.headings);
    list->setRootIsDecorated(false);
    list->setAlternatingRowColors(true);
    for (const QStringList& cells : sheet.rows) {
        auto* row = new QTreeWidgetItem(cells);
        row->setData(0, Qt::UserRole, list->topLevelItemCount());
        row->setSizeHint(1, {list->fontMetrics().horizontalAdvance(cells[1]) + 16, list->fontMetrics().height() + 10});
        // So that they sort as numbers.
        for (int column = 3; column < cells.size(); ++column) {
            row->setToolTip(column, literalTip(cells[column]));
            if (bool isNumber = false; cells[column].toDouble(&isNumber), isNumber)
                row->setData(column, Qt::DisplayRole, cells[column].toDouble());
        }
        list->addTopLevelItem(row);
    }
    list->header()->setSortIndicator(-1, Qt::AscendingOrder);
    list->setSortingEnabled(true);
    list->header()->resizeSections(QHeaderView::ResizeToContents);
    list->setCurrentItem(list->topLevelItem(0));
    return list;
}

} // namespace

QString showClassResults(QWidget& parent, const RunFolder& ownRuns)
{
    QStringList likely{QSettings().value("classFolder").toString(), RunFolder::ofPlayer(), ownRuns.path};
    likely.removeIf([](const QString& path) { return !QFileInfo(path).isDir(); });
    const QString folder = QFileDialog::getExistingDirectory(&parent, Tr::tr("The Folder with the Class’s Recordings"),
                                                             likely.value(0, lastFolder()));
    const auto table =
        folder.isEmpty()
            ? std::nullopt
            : resultWithProgress(&parent, Tr::tr("Reading the recordings…"),
                                 [&](const Progress& progress) { return ClassTable::of(folder, progress); });
    if (!table)
        return {};
    if (!*table) {
        showProblem(&parent, Tr::tr("It could not be opened"), table->problem());
        return {};
    }
    QSettings().setValue("classFolder", folder);
    const ClassTable& results = **table;

    QDialog dialog(&parent);
    dialog.setWindowTitle(Tr::tr("Class Results"));
    QStringList lines{Tr::tr("%n attempt(s) in %1.", nullptr, static_cast<int>(results.attempts.size()))
                          .arg(QDir::toNativeSeparators(folder))};
    for (const Problem& problem : results.unreadable.mid(0, 5))
        lines << Tr::tr("%1 is left out. %2").arg(QFileInfo(problem.place.file).fileName(), problem.cause);
    auto* remarks = new QLabel(lines.join('\n'));
    remarks->setTextFormat(Qt::PlainText);
    remarks->setWordWrap(true);
    QTreeWidget* list = makeClassList(results.sheet());

    const auto save = [&](const QString& filter, const QString& suffix, const QByteArray& bytes) {
        const QString path =
            chooseFileToWrite(&dialog, Tr::tr("Export the Table"), filter, Tr::tr("Class results"), suffix, folder);
        if (const Status written = path.isEmpty() ? Status() : writeFile(path, bytes); !written)
            showProblem(&dialog, Tr::tr("Nothing was exported"), written.problem());
    };
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(
        makeButton(Tr::tr("Export as CSV…"), [&] { save(Tr::tr("Tables (*.csv)"), "csv", csvOf(results.sheet())); }),
        QDialogButtonBox::ActionRole);
    buttons->addButton(
        makeButton(Tr::tr("Export as a Page…"), [&] { save(Tr::tr("Pages (*.html)"), "html", results.page()); }),
        QDialogButtonBox::ActionRole);
    const auto chosenPath = [&] {
        return results.attempts.value(list->currentItem()->data(0, Qt::UserRole).toInt()).path;
    };
    QPushButton* report = makeButton(Tr::tr("Report"), [&] {
        const Result<Recording> whole = readRecording(chosenPath());
        openReport(&dialog, whole ? ownRuns.writeReport(*whole, chosenPath()) : whole.problem());
    });
    report->setEnabled(!results.attempts.isEmpty());
    buttons->addButton(report, QDialogButtonBox::ActionRole);
    buttons->addButton(Tr::tr("Replay"), QDialogButtonBox::AcceptRole)->setEnabled(!results.attempts.isEmpty());
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(list, &QTreeWidget::itemDoubleClicked, &dialog, &QDialog::accept);

    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(remarks);
    layout->addWidget(list, 1);
    layout->addWidget(buttons);
    dialog.resize(1100, 520);
    return dialog.exec() == QDialog::Accepted ? chosenPath() : QString();
}

} // namespace ww
