#include "editor/exercises/ClassDialog.h"

#include "core/Files.h"
#include "play/Stage.h"
#include "play/shell/Dialogs.h"
#include "play/shell/Theme.h"
#include "world/debrief/ClassTable.h"
#include "world/debrief/Pages.h"

#include <QApplication>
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

class ClassDialog final : public QDialog
{
public:
    ClassDialog(QWidget& parent, ClassTable results, QString folder, RunFolder ownRuns)
        : QDialog(&parent)
        , m_results(std::move(results))
        , m_folder(std::move(folder))
        , m_ownRuns(std::move(ownRuns))
        , m_list(makeClassList(m_results.sheet()))
    {
        setWindowTitle(Tr::tr("Class Results"));
        QStringList lines{Tr::tr("%n attempt(s) in %1.", nullptr, static_cast<int>(m_results.attempts.size()))
                              .arg(QDir::toNativeSeparators(m_folder))};
        for (const Problem& problem : m_results.unreadable.mid(0, 5))
            lines << Tr::tr("%1 is left out. %2").arg(QFileInfo(problem.place.file).fileName(), problem.cause);
        auto* remarks = new QLabel(lines.join('\n'));
        remarks->setTextFormat(Qt::PlainText);
        remarks->setWordWrap(true);
        connect(m_list, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);

        auto* layout = new QVBoxLayout(this);
        layout->addWidget(remarks);
        layout->addWidget(m_list, 1);
        layout->addWidget(makeButtons());
        resize(1100, 520);
    }

    [[nodiscard]] QString chosenPath() const
    {
        return m_results.attempts.value(m_list->currentItem()->data(0, Qt::UserRole).toInt()).path;
    }

private:
    QDialogButtonBox* makeButtons()
    {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        const auto add = [buttons](const QString& text, const std::function<void()>& run) {
            QPushButton* button = makeButton(text, run);
            buttons->addButton(button, QDialogButtonBox::ActionRole);
            return button;
        };
        add(Tr::tr("Export as CSV…"), [this] { save(Tr::tr("Tables (*.csv)"), "csv", csvOf(m_results.sheet())); });
        add(Tr::tr("Export as a Page…"), [this] { save(Tr::tr("Pages (*.html)"), "html", m_results.page()); });
        add(Tr::tr("Report"), [this] {
            openReport(this, m_ownRuns.writeReport(chosenPath()));
        })->setEnabled(!m_results.attempts.isEmpty());
        buttons->addButton(Tr::tr("Replay"), QDialogButtonBox::AcceptRole)->setEnabled(!m_results.attempts.isEmpty());
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        return buttons;
    }

    void save(const QString& filter, const QString& suffix, const QByteArray& bytes)
    {
        const QString path =
            chooseFileToWrite(this, Tr::tr("Export the Table"), filter, Tr::tr("Class results"), suffix, m_folder);
        if (const Status written = path.isEmpty() ? Status() : writeFile(path, bytes); !written)
            showProblem(this, Tr::tr("Nothing was exported"), written.problem());
    }

    ClassTable m_results;
    QString m_folder;
    RunFolder m_ownRuns;
    QTreeWidget* m_list;
};

} // namespace

void showClassResults(QWidget& parent, Stage& stage, const std::function<void(const QString& path)>& watch)
{
    QStringList likely{QSettings().value("classFolder").toString(), RunFolder::ofPlayer(), stage.runs().path};
    likely.removeIf([](const QString& path) { return !QFileInfo(path).isDir(); });
    const QString folder = QFileDialog::getExistingDirectory(&parent, Tr::tr("The Folder with the Class’s Recordings"),
                                                             likely.value(0, lastFolder()), {});
    const auto table =
        folder.isEmpty()
            ? std::nullopt
            : resultWithProgress(&parent, Tr::tr("Reading the recordings…"),
                                 [&](const Progress& progress) { return ClassTable::of(folder, progress); });
    if (!table)
        return;
    if (!*table) {
        showProblem(&parent, Tr::tr("It could not be opened"), table->problem());
        return;
    }
    QSettings().setValue("classFolder", folder);

    delete parent.findChild<QDialog*>("classResults", Qt::FindDirectChildrenOnly);
    auto* dialog = new ClassDialog(parent, **table, folder, stage.runs());
    dialog->setObjectName("classResults");
    const auto comeBack = [dialog, &parent, &stage] {
        if (!stage.drive() && parent.isVisible() && !QApplication::activeModalWidget())
            dialog->open();
    };
    QObject::connect(dialog, &QDialog::rejected, dialog, &QObject::deleteLater);
    QObject::connect(&stage, &Stage::stateChanged, dialog, comeBack, Qt::QueuedConnection);
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, watch, comeBack] {
        watch(dialog->chosenPath());
        comeBack();
    });
    dialog->open();
}

} // namespace ww
