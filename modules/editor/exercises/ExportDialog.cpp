#include "editor/exercises/ExportDialog.h"

#include "play/shell/Theme.h"

#include <QBuffer>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>

namespace ww {

ExportDialog::ExportDialog(const Registry& registry, const Document& document, const WorldPtr& previous,
                           const QImage& view, QWidget* parent)
    : QDialog(parent)
    , m_findings(new QListWidget)
    , m_progress(new QProgressBar)
    , m_withPlayer(new QRadioButton(tr("A &folder with the player and the package")))
{
    constexpr QSize pictureSize(640, 360);
    const QImage scaled = view.scaled(pictureSize, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    const QImage cropped = scaled.copy({scaled.rect().center() - QRect({}, pictureSize).center(), pictureSize});
    QBuffer bytes(&m_picture);
    cropped.save(&bytes, "JPEG", 85);
    auto* preview = new QLabel;
    preview->setPixmap(QPixmap::fromImage(cropped));
    preview->setScaledContents(true);
    preview->setFixedSize(pictureSize * 0.35);

    const auto remark = [](const QString& text) {
        auto* label = new QLabel(text);
        label->setWordWrap(true);
        label->setProperty("tone", "quiet");
        return label;
    };
    auto* alone = new QRadioButton(tr("A &package"));
    alone->setChecked(true);
    m_withPlayer->setObjectName("withPlayer");
    auto* forms = new QVBoxLayout;
    forms->addWidget(alone);
    forms->addWidget(remark(tr("One file, for students who have Waywright Player.")));
    forms->addWidget(m_withPlayer);
    forms->addWidget(remark(tr("Ready to start on another machine that has the same system packages.")));
    forms->addStretch();

    m_findings->setAccessibleName(tr("Checks and tests"));
    m_findings->setWordWrap(true);
    m_findings->setSelectionMode(QAbstractItemView::NoSelection);
    m_findings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_findings->setSpacing(2);
    m_progress->setFormat(tr("Checking and testing…"));
    m_progress->setValue(0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
    m_export->setObjectName("export");
    m_export->setEnabled(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->addWidget(m_findings, 0, 0, 1, 2);
    grid->addWidget(m_progress, 1, 0, 1, 2);
    grid->addLayout(forms, 2, 0, 2, 1);
    grid->addWidget(preview, 2, 1);
    grid->addWidget(remark(tr("The present view is its picture in the player’s menu.")), 3, 1);
    grid->addWidget(buttons, 4, 0, 1, 2);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(0, 1);
    setWindowTitle(tr("Export for the Player"));
    resize(660, 440);

    connect(&m_worker, &Worker::progressed, this,
            [this](double fraction) { m_progress->setValue(static_cast<int>(100.0 * fraction)); });
    m_worker.submit([this, &registry, document, previous](const Job& job) {
        const auto built = std::make_shared<const World>(registry, document, previous.get());
        job.deliver([this, built] { showChecks(built); });
        if (hasErrors(built->problems()))
            return;
        for (const Object& exercise : exercisesIn(document)) {
            if (const Status started = Run(built, {exercise.id()}).approach({}, job); !started)
                job.deliver([this, exercise, started] {
                    say("error", tr("%1: %2").arg(exercise.title(), started.problem().message()));
                });
        }
        job.deliver([this, results = runTests(built, job)] { showTests(results); });
    });
}

bool ExportDialog::wantsPlayer() const
{
    return m_withPlayer->isChecked();
}

void ExportDialog::say(const QString& iconName, const QString& text)
{
    new QListWidgetItem(icon(iconName), text, m_findings);
}

void ExportDialog::showChecks(const WorldPtr& built)
{
    constexpr qsizetype mostShown = 20;
    m_world = built;
    if (hasErrors(built->problems())) {
        say("error", tr("It cannot be exported until its errors are mended. The Problems panel leads to each."));
        m_progress->hide();
    }
    for (const Problem& problem : built->problems().mid(0, mostShown))
        say(problem.isError() ? "error" : "warning", problem.message());
    if (built->problems().isEmpty())
        say("passed", tr("The scenario has no problems."));
    if (!built->simulate()->studentSeat())
        say("warning", tr("It has nothing to drive."));
}

void ExportDialog::showTests(const QList<TestResult>& results)
{
    const auto passed = std::ranges::count(results, true, &TestResult::hasPassed);
    if (results.isEmpty())
        say("warning", tr("It has no tests, so nothing shows that its exercises can be passed."));
    else
        say(passed == results.size() ? "passed" : "error",
            tr("%1 of %n test(s) passed.", nullptr, static_cast<int>(results.size())).arg(passed));
    for (const TestResult& result : results) {
        if (!result.hasPassed())
            say("error", tr("%1: %2").arg(result.test.title(), result.failures.first()));
    }
    for (const Object& cue : results.isEmpty() ? Objects() : unreached(m_world->document(), results))
        say("warning", tr("No test reaches “%1”.").arg(cue.title()));
    m_progress->hide();
    if (passed < results.size())
        m_export->setText(tr("&Export Anyway…"));
    m_export->setEnabled(true);
    m_export->setDefault(passed == results.size());
}

} // namespace ww
