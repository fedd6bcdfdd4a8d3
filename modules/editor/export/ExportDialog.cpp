#include "editor/export/ExportDialog.h"

#include "editor/export/Findings.h"
#include "editor/export/OptionsForm.h"
#include "play/shell/Dialogs.h"
#include "play/shell/Theme.h"

#include <QBuffer>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>

#include <future>

namespace ww {
namespace {

constexpr QSize packagePictureSize(640, 360);

QLabel* quietRemark(const QString& text = {})
{
    auto* label = new QLabel(text);
    label->setWordWrap(true);
    label->setProperty("tone", "quiet");
    return label;
}

} // namespace

/// Carries an export's news from the worker to the dialog.
class ExportDialog::Watch final : public ExportProgress
{
public:
    Watch(ExportDialog& dialog, const Job& job) : m_dialog(dialog), m_job(job) {}

    [[nodiscard]] bool isCancelled() const override { return m_dialog.m_isCancelled || m_job.isCancelled(); }
    void report(double fraction) const override
    {
        if (const int percent = static_cast<int>(100.0 * fraction); m_percent.exchange(percent) != percent)
            m_job.report(fraction);
    }
    void begin(const QString& step) const override
    {
        report(0.0);
        m_job.deliver([&dialog = m_dialog, step] { dialog.m_findings->beginStep(step); });
    }
    [[nodiscard]] bool mayReplace(const QStringList& names) const override
    {
        const auto answer = std::make_shared<std::promise<bool>>();
        std::future<bool> given = answer->get_future();
        m_job.deliver([&dialog = m_dialog, answer, names] { answer->set_value(dialog.askToReplace(names)); });
        while (!isCancelled() && given.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout) {
        }
        return !isCancelled() && given.get();
    }

private:
    ExportDialog& m_dialog;
    const Job& m_job;
    mutable std::atomic_int m_percent = -1;
};

ExportDialog::ExportDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent)
    , m_workspace(workspace)
    , m_formats(new QListWidget)
    , m_help(new QLabel)
    , m_onlySelection(new QCheckBox)
    , m_forms(new QStackedWidget)
    , m_pictureBox(new QWidget)
    , m_preview(new QLabel)
    , m_findings(new Findings)
    , m_progress(new QProgressBar)
{
    addFormats();
    m_details = makeDetails();
    auto* buttons = new QDialogButtonBox;
    m_close = buttons->addButton(QDialogButtonBox::Close);
    m_close->setObjectName("close");
    m_export = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    m_export->setObjectName("export");
    m_progress->setAccessibleName(tr("Progress"));

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->addWidget(m_formats, 0, 0, 2, 1);
    grid->addWidget(m_details, 0, 1, 1, 2);
    grid->addWidget(m_findings, 1, 1, 1, 2);
    grid->addWidget(m_progress, 2, 1);
    grid->addWidget(buttons, 2, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);
    setObjectName("exportDialog");
    setWindowTitle(tr("Export"));
    resize(820, 600);

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(m_findings, &Findings::chosen, this, &ExportDialog::makeWay);
    connect(m_findings, &Findings::chosen, this, &ExportDialog::problemChosen);
    connect(m_formats, &QListWidget::currentRowChanged, this, &ExportDialog::check);
    connect(&workspace.selection(), &Selection::changed, this, [this] { enter(m_stage); });
    connect(m_onlySelection, &QCheckBox::clicked, this, [this] { enter(m_stage); });
    // A summary stays while what it lists is being mended.
    connect(&workspace, &Workspace::settled, this, [this] {
        if (isVisible() && m_stage <= Stage::Ready)
            check();
    });
    connect(&workspace, &Workspace::opened, this, [this] {
        m_isCancelled = true;
        hide();
    });
    connect(&m_worker, &Worker::progressed, this,
            [this](double fraction) { m_progress->setValue(static_cast<int>(100.0 * fraction)); });
}

ExportDialog::~ExportDialog() = default;

void ExportDialog::addFormats()
{
    QStringList groups;
    for (const Exporter* format : m_workspace.registry().exporters())
        groups << format->info().group;
    groups.removeDuplicates();
    for (const QString& group : std::as_const(groups)) {
        auto* heading = new QListWidgetItem(group, m_formats);
        QFont bold = font();
        bold.setBold(true);
        heading->setFont(bold);
        heading->setForeground(palette().text());
        heading->setFlags(Qt::NoItemFlags);
        for (const Exporter* format : m_workspace.registry().exporters()) {
            if (format->info().group != group)
                continue;
            auto* options = new OptionsForm(*format);
            connect(options, &OptionsForm::changed, this, [this] { enter(m_stage); });
            (new QListWidgetItem(icon(format->info().icon), format->label(), m_formats))
                ->setData(Qt::UserRole, m_forms->addWidget(options));
        }
    }
    m_formats->setObjectName("formats");
    m_formats->setAccessibleName(tr("Format"));
    m_formats->setCurrentRow(1);
    m_formats->setFixedWidth(m_formats->sizeHintForColumn(0) + 40);
}

QWidget* ExportDialog::makeDetails()
{
    m_help->setWordWrap(true);
    m_onlySelection->setObjectName("onlySelection");
    m_preview->setScaledContents(true);
    m_preview->setFixedSize(packagePictureSize * 0.3);
    auto* picture = new QHBoxLayout(m_pictureBox);
    picture->setContentsMargins({});
    picture->addWidget(m_preview);
    picture->addWidget(
        quietRemark(tr("The view, as it was when you opened this window, is its picture in the player’s menu.")), 1);

    auto* details = new QWidget;
    auto* column = new QVBoxLayout(details);
    column->setContentsMargins({});
    for (QWidget* part : QList<QWidget*>{m_help, m_pictureBox, m_onlySelection, m_forms})
        column->addWidget(part);
    return details;
}

void ExportDialog::present(const QImage& view, const QString& name, const QString& folder)
{
    const QImage scaled = view.scaled(packagePictureSize, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    const QImage cropped =
        scaled.copy({scaled.rect().center() - QRect({}, packagePictureSize).center(), packagePictureSize});
    QBuffer bytes(&m_picture);
    cropped.save(&bytes, "JPEG", 85);
    m_preview->setPixmap(QPixmap::fromImage(cropped));
    m_name = name;
    m_folder = folder;
    if (m_stage != Stage::Exporting && m_stage != Stage::Cancelling)
        check();
    show();
    raise();
    activateWindow();
}

/// The view is above the panels, in the middle of the window.
void ExportDialog::makeWay()
{
    const QRect window = parentWidget()->geometry();
    resize(width(), std::min(height(), window.height() / 2));
    move(x(), std::max(y(), window.bottom() - frameGeometry().height()));
}

OptionsForm& ExportDialog::form() const
{
    return *static_cast<OptionsForm*>(m_forms->currentWidget());
}

const Exporter& ExportDialog::exporter() const
{
    return *form().options().typeAs<Exporter>();
}

void ExportDialog::check()
{
    m_forms->setCurrentIndex(m_formats->currentItem()->data(Qt::UserRole).toInt());
    form().offer(m_workspace.document());
    m_findings->forget();
    m_hasFailedTests = false;
    m_worker.cancel();
    enter(Stage::Checking);
    m_worker.submit([this, document = m_workspace.document(), previous = m_workspace.world(),
                     isForStudents = exporter().form.isForStudents](const Job& job) {
        const auto built = std::make_shared<const World>(m_workspace.registry(), document, previous.get());
        job.deliver([this, built, isForStudents] { m_findings->showChecks(*(m_world = built), isForStudents); });
        if (isForStudents && !hasErrors(built->problems())) {
            for (const Object& exercise : exercisesIn(document)) {
                if (const Status started = Run(built, {exercise.id()}).approach({}, job); !started)
                    job.deliver([this, exercise, started] {
                        m_findings->list(
                            {exercise.problem(tr("%1: %2").arg(exercise.title(), started.problem().message()), {})});
                    });
            }
            job.deliver([this, document, results = runTests(built, job)] {
                m_hasFailedTests = !std::ranges::all_of(results, &TestResult::hasPassed);
                m_findings->showTests(document, results);
            });
        }
        job.deliver([this] { enter(Stage::Ready); });
    });
}

void ExportDialog::start()
{
    const QString& suffix = exporter().form.suffix;
    // A folder must not get the name of the scenario's own.
    const QString path =
        suffix.isEmpty() ? chooseFileToWrite(this, tr("Export as a New Folder"), tr("Folders (*)"),
                                             m_name + ' ' + exporter().key(), {}, m_folder)
                         : chooseFileToWrite(this, tr("Export"), QString("%1 (*.%2)").arg(exporter().label(), suffix),
                                             m_name, suffix, m_folder);
    if (path.isEmpty())
        return;
    m_folder.clear();
    m_isCancelled = false;
    m_findings->forget();
    m_worker.cancel();
    enter(Stage::Exporting);
    const bool isPart = exporter().form.takesSelection && m_onlySelection->isChecked();
    const ExportRequest request{form().options(), path, isPart ? m_workspace.selection().ids() : QStringList(),
                                m_picture};
    m_worker.submit([this, request, document = m_workspace.document(), previous = m_world](const Job& job) {
        const World world(m_workspace.registry(), document, previous.get());
        job.deliver([this, request, result = exportWorld(m_workspace.registry(), world, request, Watch(*this, job))] {
            finish(request.path, result);
        });
    });
}

void ExportDialog::finish(const QString& path, const Result<ExportSummary>& result)
{
    m_findings->endSteps(bool(result));
    if (result) {
        m_findings->showSummary(path, *result);
    } else if (m_isCancelled) {
        m_findings->say("stop", tr("It was cancelled, and nothing was written."));
    } else {
        m_findings->list({result.problem()});
        m_findings->say("stop", tr("Nothing was written."));
    }
    enter(Stage::Done);
}

bool ExportDialog::askToReplace(const QStringList& names)
{
    QMessageBox box(QMessageBox::Question, tr("Replace Files"),
                    tr("The export would replace %n file(s) that are there already: %1", nullptr, int(names.size()))
                        .arg(names.mid(0, 4).join(", ") + (names.size() > 4 ? ", …" : "")),
                    QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* replace = box.addButton(tr("Replace"), QMessageBox::DestructiveRole);
    box.exec();
    m_isCancelled = m_isCancelled || box.clickedButton() != replace;
    return !m_isCancelled;
}

void ExportDialog::reject()
{
    if (m_stage == Stage::Exporting) {
        m_isCancelled = true;
        enter(Stage::Cancelling);
    } else if (m_stage != Stage::Cancelling) {
        m_worker.cancel();
        QDialog::reject();
    }
}

void ExportDialog::enter(Stage stage)
{
    const bool isWriting = stage == Stage::Exporting || stage == Stage::Cancelling;
    if (std::exchange(m_stage, stage) != stage)
        m_progress->setValue(0);
    const int selected = static_cast<int>(m_workspace.selection().ids().size());
    m_help->setText(exporter().info().help);
    m_pictureBox->setVisible(exporter().form.isForStudents);
    m_onlySelection->setVisible(exporter().form.takesSelection);
    m_onlySelection->setEnabled(selected > 0);
    m_onlySelection->setChecked(selected > 0 && m_onlySelection->isChecked());
    m_onlySelection->setText(selected > 0 ? tr("&Only the %n selected object(s), without terrain", nullptr, selected)
                                          : tr("Only the selection (nothing is selected)"));
    form().setPartial(exporter().form.takesSelection && m_onlySelection->isChecked());
    m_forms->setFixedHeight(form().sizeHint().height());
    m_formats->setEnabled(!isWriting);
    m_details->setEnabled(!isWriting);
    m_progress->setVisible(isWriting || stage == Stage::Checking);
    m_progress->setFormat(stage == Stage::Checking ? tr("Checking…") : "%p%");
    m_close->setText(isWriting ? tr("Cancel") : tr("Close"));
    m_close->setEnabled(stage != Stage::Cancelling);
    m_export->setText(m_hasFailedTests ? tr("&Export Anyway…") : tr("&Export…"));
    m_export->setEnabled(!isWriting && stage != Stage::Checking && form().isSound() && !hasErrors(m_world->problems()));
    m_export->setDefault(!m_hasFailedTests);
}

} // namespace ww
