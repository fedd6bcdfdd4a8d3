#include "systems/editor/SweepsPanel.h"

#include "core/Files.h"
#include "editor/Library.h"
#include "play/shell/Dialogs.h"
#include "play/shell/Theme.h"

#include <QComboBox>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace ww::systems {

SweepsPanel::SweepsPanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_sweeps(new QComboBox)
    , m_shown(new QComboBox)
    , m_run(new QPushButton)
    , m_save(new QPushButton(icon("export"), tr("CSV…")))
    , m_status(new QLabel)
    , m_chart(new QWidget)
{
    setObjectName("sweeps");
    job = {"model", Tr::tr("Stocks and agents")};
    setWindowTitle(tr("Sweeps"));
    auto* addButton = new QPushButton(icon("add"), tr("New"));
    for (const auto& [widget, name, label] : std::initializer_list<std::tuple<QWidget*, const char*, QString>>{
             {m_sweeps, "sweepList", tr("Sweep")},
             {m_shown, "sweepValue", tr("What the chart shows")},
             {addButton, "addSweep", tr("New sweep")},
             {m_run, "runSweep", tr("Run the sweep")},
             {m_save, "saveSweep", tr("Save the runs as CSV")},
             {m_chart, "sweepChart", tr("Chart of the runs")}}) {
        widget->setObjectName(name);
        widget->setAccessibleName(label);
    }
    m_status->setObjectName("sweepStatus");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setAlignment(Qt::AlignTop);
    m_status->setProperty("tone", "quiet");
    for (QWidget* widget : std::initializer_list<QWidget*>{m_sweeps, m_shown, m_status})
        widget->setSizePolicy(QSizePolicy::Ignored, widget == m_status ? QSizePolicy::Ignored : QSizePolicy::Fixed);
    m_chart->installEventFilter(this);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 4, 6, 4);
    grid->addWidget(m_sweeps, 0, 0, 1, 3);
    grid->addWidget(addButton, 1, 0);
    grid->addWidget(m_run, 1, 1);
    grid->addWidget(m_save, 1, 2);
    grid->addWidget(m_shown, 2, 0, 1, 3);
    grid->addWidget(m_status, 3, 0, 1, 3);
    grid->addWidget(m_chart, 0, 3, 4, 1);
    grid->setColumnStretch(3, 1);
    grid->setRowStretch(3, 1);

    connect(addButton, &QPushButton::clicked, this, &SweepsPanel::add);
    connect(m_run, &QPushButton::clicked, this, &SweepsPanel::run);
    connect(m_save, &QPushButton::clicked, this, &SweepsPanel::save);
    connect(m_shown, &QComboBox::activated, this, &SweepsPanel::showResult);
    connect(m_sweeps, &QComboBox::activated, this,
            [this] { m_workspace.selection().set({m_sweeps->currentData().toString()}); });
    connect(this, &PluginPanel::sightChanged, this, &SweepsPanel::refresh);
    connect(&workspace, &Workspace::worldChanged, this, &SweepsPanel::refresh);
    connect(&workspace, &Workspace::opened, this, [this] {
        m_worker.cancel();
        m_result.reset();
        showResult();
    });
    connect(&workspace.selection(), &Selection::changed, this, [this] {
        if (m_workspace.document().find(m_workspace.selection().ids().value(0)).typeAs<SweepType>()) {
            Q_EMIT wanted();
            refresh();
        }
    });
    connect(&m_worker, &Worker::busyChanged, this, &SweepsPanel::refresh);
    connect(&m_worker, &Worker::progressed, this,
            [this](double share) { m_status->setText(tr("Running… %1 %").arg(qRound(100.0 * share))); });
    showResult();
}

void SweepsPanel::refresh()
{
    if (!isInSight())
        return;
    const QString chosen = m_sweeps->currentData().toString();
    m_sweeps->clear();
    for (const Object& sweep : byTitle(m_workspace.document().ofType(types().sweep)))
        m_sweeps->addItem(sweep.title(), sweep.id());
    const int selected = m_sweeps->findData(m_workspace.selection().ids().value(0));
    m_sweeps->setCurrentIndex(selected >= 0 ? selected : std::max(m_sweeps->findData(chosen), 0));
    m_sweeps->setEnabled(m_sweeps->count() > 0);
    m_run->setEnabled(m_sweeps->count() > 0);
    m_run->setText(m_worker.isBusy() ? tr("Stop") : tr("Run"));
    m_run->setIcon(icon(m_worker.isBusy() ? "stop" : "play"));
    if (m_result && !m_worker.isBusy() && !m_workspace.document().changesSince(m_ranOn).isEmpty())
        m_status->setText(tr("The scenario has changed since these runs."));
}

void SweepsPanel::add()
{
    const SweepType& type = types().sweep;
    addAtOnce(m_workspace,
              {.label = type.label(), .type = &type, .complete = [&type](Document& document, const QString& id) {
                   Object sweep = document.find(id);
                   const SliderType& sliders = types().slider;
                   if (const Object slider = byTitle(document.ofType(sliders)).value(0))
                       sweep.set(type.parameters, {Object(type.varied, "v_1")
                                                       .set(type.varied.of, slider.id())
                                                       .set(type.varied.from, slider.get(sliders.least))
                                                       .set(type.varied.to, slider.get(sliders.most))});
                   const Object clock = document.ofType(types().clock).value(0, Object(types().clock, {}));
                   if (!clock.get(types().clock.stop))
                       sweep.set(type.stop, clock.get(types().clock.start) + 1000.0 * clock.get(types().clock.step));
                   const bool hasLuck =
                       !document.ofType(types().kind).isEmpty() || !document.ofType(types().source).isEmpty();
                   document.put(sweep.set(type.seeds, hasLuck ? 3 : 1));
               }});
}

void SweepsPanel::run()
{
    if (m_worker.isBusy()) {
        m_worker.cancel();
        m_status->setText(tr("Stopped."));
        return;
    }
    // The list follows the world, which may be an edit behind.
    if (!m_workspace.document().find(m_sweeps->currentData().toString()))
        return refresh();
    m_status->setText(tr("Running…"));
    m_worker.submit([this, &registry = m_workspace.registry(), document = m_workspace.document(),
                     previous = m_workspace.world(), id = m_sweeps->currentData().toString()](const Job& job) {
        const World world(registry, document, previous.get());
        const auto result =
            std::make_shared<Result<SweepResult>>(runSweep(document, world.layers(), document.find(id), job));
        job.deliver([this, result, document] {
            if (!*result)
                return m_status->setText(result->problem().message());
            m_result = {result, &**result};
            m_ranOn = document;
            m_shown->clear();
            m_shown->addItems(m_result->headings);
            m_shown->setCurrentIndex(int(m_result->watched));
            showResult();
        });
    });
}

void SweepsPanel::showResult()
{
    m_save->setEnabled(m_result != nullptr);
    m_shown->setVisible(m_result != nullptr);
    m_plot = {};
    m_chart->update();
    if (!m_result)
        return m_status->setText(tr("A sweep runs the model for many values and seeds. Set them on its sheet."));
    const SweepResult& result = *m_result;
    const qsizetype width = result.headings.size();
    const auto timeAt = [&](qint64 step) { return result.clock.start + double(step) * result.clock.dt; };
    m_plot = {m_shown->currentText(), result.clock.unit, {result.clock.start, result.clock.start}};
    QStringList halts;
    qsizetype group = -1;
    for (const SweepResult::Run& each : result.runs) {
        QStringList label;
        for (qsizetype index = 0; index < result.parameters.size() && each.seed == 0; ++index)
            label << (group < 0 || result.parameters.size() > 1 ? result.parameters[index] + ' ' : QString())
                         + briefly(each.parameters[index]);
        group += int(each.seed == 0 || result.parameters.isEmpty());
        const qint64 steps = std::ssize(each.values) / width;
        m_plot.time.high = std::max(m_plot.time.high, timeAt(steps - 1));
        m_plot.lines << Plot::Line{label.join(", "), Plot::colourAt(group), Plot::thinned(steps, [&](qint64 step) {
                                       return QPointF(timeAt(step),
                                                      each.values[step * width + m_shown->currentIndex()]);
                                   })};
        halts << (each.halt.isEmpty() ? QStringList() : QStringList{each.halt});
    }
    const QString ran = tr("%n run(s).", nullptr, int(result.runs.size()));
    m_status->setText(halts.isEmpty() ? ran
                                      : ran + ' ' + tr("%1 ended early. %2").arg(halts.size()).arg(halts.first()));
}

void SweepsPanel::save()
{
    const QString path =
        chooseFileToWrite(this, tr("Save the Runs"), tr("Tables (*.csv)"), m_sweeps->currentText(), "csv");
    if (const Status written = path.isEmpty() ? Status() : writeFile(path, m_result->csv()); !written)
        showProblem(this, tr("Nothing was saved"), written.problem());
}

bool SweepsPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::Paint)
        return false;
    QPainter painter(m_chart);
    painter.fillRect(m_chart->rect(), palette().base());
    if (m_result)
        m_plot.paint(painter, QRectF(m_chart->rect()).adjusted(8, 5, -10, -3), palette().text().color());
    return true;
}

} // namespace ww::systems
