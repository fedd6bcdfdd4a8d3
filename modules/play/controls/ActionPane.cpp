#include "play/controls/ActionPane.h"

#include "play/controls/ResponseForm.h"
#include "play/shell/Dialogs.h"
#include "play/shell/Theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace ww {
namespace {

/// One way of working an action.
struct Way {
    Binding::Effect effect;
    bool isVertical;
    QString label;
};

QList<Way> waysOf(const Action& action)
{
    using enum Binding::Effect;
    switch (action.kind) {
    case Action::Kind::Button:
        return {{Press, false, ActionPane::tr("Key or Button")}};
    case Action::Kind::Lever:
        return {{Increase, false, ActionPane::tr("More")},
                {Decrease, false, ActionPane::tr("Less")},
                {ToMaximum, false, ActionPane::tr("Full")},
                {Lever, false, ActionPane::tr("Lever")},
                {Stick, false, ActionPane::tr("Stick")}};
    case Action::Kind::Axis:
        return {{Increase, false, ActionPane::tr("More")},
                {Decrease, false, ActionPane::tr("Less")},
                {Stick, false, ActionPane::tr("Stick")},
                {Lever, false, ActionPane::tr("Lever")}};
    case Action::Kind::Axis2D:
        break;
    }
    return {{Decrease, false, ActionPane::tr("Left")}, {Increase, false, ActionPane::tr("Right")},
            {Stick, false, ActionPane::tr("Stick ↔")}, {Increase, true, ActionPane::tr("Ahead")},
            {Decrease, true, ActionPane::tr("Back")},  {Stick, true, ActionPane::tr("Stick ↕")},
            {Lever, true, ActionPane::tr("Lever")}};
}

QString wayLabel(const Action& action, const Binding& binding)
{
    const QList<Way> ways = waysOf(action);
    const auto way = std::ranges::find_if(
        ways, [&](const Way& each) { return each.effect == binding.effect && each.isVertical == binding.isVertical; });
    return way == ways.end() || ways.size() == 1 ? QString() : way->label;
}

} // namespace

ActionPane::ActionPane(BindingStore& store, Rebinder& rebinder, QWidget& before)
    : m_store(store)
    , m_rebinder(rebinder)
    , m_before(&before)
    , m_title(new QLabel)
    , m_list(new QListWidget)
    , m_adding(new QGridLayout)
    , m_form(new ResponseForm)
{
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    m_title->setFont(bold);
    m_title->setTextFormat(Qt::PlainText);
    m_list->setAccessibleName(tr("Bindings"));
    m_list->setMinimumHeight(70);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto replace = [this] {
        const Binding old = m_action.bindings.value(m_list->currentRow());
        capture({.effect = m_action.kind == Action::Kind::Button ? Binding::Effect::Press : old.effect,
                 .isVertical = old.isVertical},
                m_list->currentRow());
    };
    m_change = makeButton(tr("Change"), replace);
    m_remove =
        makeButton(tr("Remove"), [this] { change([](Bindings& bindings, qsizetype row) { bindings.removeAt(row); }); });
    m_reset = makeButton(tr("Reset"), [this] {
        m_rebinder.rest();
        m_store.reset(m_action.name);
    });

    auto* row = new QHBoxLayout;
    for (QPushButton* button : {m_change, m_remove, m_reset})
        row->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_title);
    layout->addLayout(m_adding);
    layout->addWidget(m_list, 1);
    layout->addLayout(row);
    layout->addWidget(m_form);

    connect(m_list, &QListWidget::currentRowChanged, this, &ActionPane::showBinding);
    connect(m_list, &QListWidget::itemDoubleClicked, this, replace);
    connect(&rebinder, &Rebinder::bound, this,
            [this](qsizetype index) { m_list->setCurrentRow(static_cast<int>(index)); });
    connect(&store.controls().devices(), &Devices::changed, this, &ActionPane::showReading);
    connect(m_form, &ResponseForm::edited, this, [this](const Response& response) {
        change([&](Bindings& bindings, qsizetype index) { bindings[index].response = response; });
    });
    connect(m_form, &ResponseForm::calibrationRequested, this,
            [this] { m_rebinder.calibrate(m_action.name, m_list->currentRow()); });
}

void ActionPane::showAction(const QString& name)
{
    if (name == m_action.name)
        return;
    m_rebinder.rest();
    m_action = m_store.action(name);
    m_list->clear();
    makeAddButtons();
    refresh();
    // An axis has the most to show.
    if (const auto axis = std::ranges::find_if(std::as_const(m_action.bindings), &Input::isAxis, &Binding::input);
        axis != m_action.bindings.cend())
        m_list->setCurrentRow(static_cast<int>(axis - m_action.bindings.cbegin()));
}

void ActionPane::makeAddButtons()
{
    while (const std::unique_ptr<QLayoutItem> item{m_adding->takeAt(0)})
        delete item->widget();
    const ActionMap* map = mapOf(m_store.controls().maps(), m_action.name);
    // New widgets would come last for the Tab key.
    QWidget* previous = m_before;
    for (const Way& way : map ? waysOf(m_action) : QList<Way>()) {
        if (way.effect >= Binding::Effect::Lever && map->time != ActionMap::Driving)
            continue;
        QPushButton* button = makeButton(map->holdsShortcuts ? tr("Shortcut") : way.label, [this, way] {
            capture({.effect = way.effect, .isVertical = way.isVertical}, {});
        });
        button->setIcon(icon("add"));
        const int place = m_adding->count();
        m_adding->addWidget(button, place / 3, place % 3);
        setTabOrder(std::exchange(previous, button), button);
    }
}

void ActionPane::capture(const Binding& wanted, std::optional<qsizetype> replaced)
{
    const ActionMap& map = *mapOf(m_store.controls().maps(), m_action.name);
    Binding binding = wanted;
    QString text = tr("Press a key or a button for “%1”, or two together. For the mouse, click or scroll here.");
    if (map.time != ActionMap::Driving) {
        text = tr("Press the keys for “%1”.");
    } else if (wanted.effect == Binding::Effect::Lever) {
        text = tr("Move the lever or pedal for “%1” the way that gives more.");
        binding.response.to = std::min(m_action.shareOf(m_action.repeatsUpTo), 1.0);
    } else if (wanted.effect == Binding::Effect::Stick) {
        text = m_action.kind != Action::Kind::Axis2D ? tr("Push the stick for “%1” the way that gives more.")
               : wanted.isVertical                   ? tr("Push the stick for “%1” ahead.")
                                                     : tr("Push the stick for “%1” to the right.");
        binding.response.zone = 0.15;
    }
    m_rebinder.capture(m_action.name, binding, text.arg(m_action.label), replaced);
}

void ActionPane::change(const std::function<void(Bindings&, qsizetype)>& edit)
{
    Action changed = m_action;
    edit(changed.bindings, m_list->currentRow());
    m_rebinder.rest();
    m_store.put({changed});
}

void ActionPane::refresh()
{
    m_action = m_store.action(m_action.name);
    const Controls& controls = m_store.controls();
    const int row = std::max(m_list->currentRow(), 0);
    {
        const QSignalBlocker silence(m_list);
        m_list->clear();
        for (const Binding& binding : std::as_const(m_action.bindings)) {
            const QString way = wayLabel(m_action, binding);
            auto* item = new QListWidgetItem(
                way.isEmpty() ? controls.labelOf(binding) : tr("%1 – %2").arg(way, controls.labelOf(binding)), m_list);
            if (const auto others = controls.conflicts(m_store.maps(), m_action.name, binding); !others.isEmpty()) {
                item->setIcon(icon("warning"));
                item->setText(tr("%1 (also “%2”)").arg(item->text(), others.first().first.label));
            } else if (!m_store.controls().devices().isPresent(binding.input)) {
                item->setText(tr("%1 (not plugged in)").arg(item->text()));
            }
            item->setToolTip(literalTip(item->text()));
        }
        m_list->setCurrentRow(std::min(row, m_list->count() - 1));
    }
    m_title->setText(m_action.label);
    m_reset->setEnabled(m_store.isChanged(m_action.name));
    showBinding();
}

void ActionPane::showBinding()
{
    const Binding binding = m_action.bindings.value(m_list->currentRow());
    m_change->setEnabled(m_list->currentRow() >= 0);
    m_remove->setEnabled(m_list->currentRow() >= 0);
    m_form->showBinding(m_action, binding);
    m_form->setVisible(binding.input.isAxis());
    showReading();
}

void ActionPane::showReading()
{
    m_form->showReading(m_store.controls().devices().reading(m_action.bindings.value(m_list->currentRow()).input));
}

} // namespace ww
