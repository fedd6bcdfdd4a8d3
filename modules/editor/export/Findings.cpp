#include "editor/export/Findings.h"

#include "document/CoreTypes.h"
#include "play/shell/Theme.h"

namespace ww {

Findings::Findings()
{
    setAccessibleName(tr("Findings"));
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setResizeMode(Adjust);
    setSpacing(2);
    for (const auto picked : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(this, picked, this, [this](const QListWidgetItem* item) {
            if (const QVariant index = item->data(Qt::UserRole); index.isValid())
                Q_EMIT chosen(m_problems.at(index.toInt()));
        });
    }
}

QListWidgetItem* Findings::say(const QString& iconName, const QString& text)
{
    auto* item = new QListWidgetItem(icon(iconName), text, this);
    item->setFlags(Qt::ItemIsEnabled);
    return item;
}

void Findings::list(const Problems& problems)
{
    constexpr qsizetype mostShown = 500;
    for (const Problem& problem : problems.mid(0, mostShown)) {
        const bool hasObject = !problem.objectId.isEmpty();
        QListWidgetItem* item =
            say(problem.isError() ? "error" : "warning",
                hasObject || problem.place.file.isEmpty()
                    ? problem.message()
                    : tr("%1: %2").arg(QDir::toNativeSeparators(problem.location()), problem.message()));
        if (!hasObject)
            continue;
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        item->setToolTip(tr("Click to go to it."));
        item->setText(item->text() + QChar::Nbsp + u'→');
        item->setData(Qt::UserRole, m_problems.size());
        m_problems << problem;
    }
    if (problems.size() > mostShown)
        say("warning", tr("%n more problem(s) are not listed.", nullptr, int(problems.size() - mostShown)));
}

void Findings::showChecks(const World& world, bool isForStudents)
{
    if (hasErrors(world.problems()))
        say("error", tr("It cannot be exported until its errors are mended. Click one to go to it."));
    list(world.problems());
    if (world.problems().isEmpty())
        say("passed", tr("The scenario has no problems."));
    if (isForStudents && world.document().scenario().get(scenarioType().name).trimmed().isEmpty())
        list({asWarning(world.document().scenario().problem(tr("It has no name for students to read."),
                                                            tr("Give the scenario one.")))});
    if (isForStudents && !world.simulate()->studentSeat())
        say("warning", tr("It has nothing to drive."));
}

void Findings::showTests(const Document& document, const QList<TestResult>& results)
{
    const auto passed = std::ranges::count(results, true, &TestResult::hasPassed);
    if (results.isEmpty())
        say("warning", tr("It has no tests, so nothing shows that its exercises can be passed."));
    else
        say(passed == results.size() ? "passed" : "error",
            tr("%1 of %n test(s) passed.", nullptr, static_cast<int>(results.size())).arg(passed));
    for (const TestResult& result : results) {
        if (!result.hasPassed())
            list({result.test.problem(tr("%1: %2").arg(result.test.title(), result.failures.first()), {})});
    }
    for (const Object& cue : results.isEmpty() ? Objects() : unreached(document, results))
        list({asWarning(cue.problem(tr("No test reaches “%1”.").arg(cue.title()), {}))});
}

void Findings::beginStep(const QString& label)
{
    endSteps(true);
    m_step = say("play", label);
    scrollToBottom();
}

void Findings::endSteps(bool hasSucceeded)
{
    if (QListWidgetItem* step = std::exchange(m_step, nullptr))
        step->setIcon(icon(hasSucceeded ? "passed" : "stop"));
}

void Findings::showSummary(const QString& path, const ExportSummary& summary)
{
    QListWidgetItem* heading =
        say("export", tr("Exported %1: %n file(s), %2.", nullptr, int(summary.files.size()))
                          .arg(QFileInfo(path).fileName(),
                               locale().formattedDataSize(summary.bytes, 1, QLocale::DataSizeSIFormat)));
    QFont bold = font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setToolTip(literalTip(QDir::toNativeSeparators(path)));
    QStringList counts;
    for (const ExportSummary::Count& count : summary.counts)
        counts << tr("%1: %L2").arg(count.label).arg(count.value).replace(' ', QChar::Nbsp);
    if (!counts.isEmpty())
        say("passed", counts.join(",  "));
    list(summary.omissions);
    scrollToItem(heading, PositionAtTop);
}

void Findings::forget()
{
    m_step = nullptr;
    m_problems.clear();
    clear();
}

} // namespace ww
