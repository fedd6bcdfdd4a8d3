#include "play/controls/ControlsDialog.h"

#include "document/History.h"
#include "play/controls/ActionPane.h"
#include "play/controls/ProfileBar.h"
#include "play/controls/Prompt.h"
#include "play/shell/Dialogs.h"
#include "play/shell/Theme.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QTreeWidget>

namespace ww {

ControlsDialog::ControlsDialog(Controls& controls, History* history, QWidget* parent)
    : QDialog(parent)
    , m_store(controls, history)
    , m_prompt(new Prompt)
    , m_rebinder(m_store, *m_prompt)
    , m_profiles(new ProfileBar(m_store))
    , m_search(new QLineEdit)
    , m_actions(new QTreeWidget)
    , m_pane(new ActionPane(m_store, m_rebinder, *m_actions))
    , m_devices(new QLabel)
{
    setObjectName("controlsDialog");
    setWindowTitle(tr("Controls"));
    controls.readLayout();
    m_search->setPlaceholderText(tr("Search for an action or a key"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_actions->setAccessibleName(tr("Actions"));
    m_actions->setHeaderLabels({tr("Action"), tr("Bound to")});
    m_actions->setIndentation(14);
    m_actions->header()->resizeSection(0, 230);
    m_pane->setFixedWidth(380);

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(14);
    grid->addWidget(m_profiles, 0, 0, 1, 2);
    grid->addWidget(m_prompt, 1, 0, 1, 2);
    grid->addWidget(m_search, 2, 0);
    grid->addWidget(m_actions, 3, 0);
    grid->addWidget(m_pane, 2, 1, 2, 1);
    grid->addLayout(makeFooter(), 4, 0, 1, 2);
    grid->setRowStretch(3, 1);

    connect(&controls, &Controls::changed, this, &ControlsDialog::refresh);
    connect(&controls.devices(), &Devices::rearranged, this, &ControlsDialog::refresh);
    connect(&m_store, &BindingStore::failed, this,
            [this](const Problem& problem) { m_prompt->ask(problem.message()); });
    connect(m_profiles, &ProfileBar::chosen, this, [this] {
        m_rebinder.rest();
        listActions();
    });
    connect(m_search, &QLineEdit::textChanged, this, &ControlsDialog::filter);
    connect(m_actions, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        m_pane->showAction(item ? item->data(0, Qt::UserRole).toString() : QString());
    });
    for (const auto& [keys, step] :
         {std::pair(QKeySequence::Undo, &History::undo), {QKeySequence::Redo, &History::redo}}) {
        connect(new QShortcut(keys, this), &QShortcut::activated, this, [this, step = step] {
            m_rebinder.rest();
            if (m_store.isForScenario())
                (m_store.history()->*step)();
        });
    }
    listActions();
    m_actions->setFocus();
    resize(940, 680);
}

ControlsDialog::~ControlsDialog()
{
    // They refer to members, which would go before them.
    m_actions->disconnect(this);
    delete m_pane;
    delete m_profiles;
}

void ControlsDialog::showMap(const QString& key)
{
    const ActionMaps maps = m_store.maps();
    if (QTreeWidgetItem* heading =
            m_actions->topLevelItem(int(std::ranges::find(maps, key, &ActionMap::key) - maps.begin()))) {
        m_actions->setCurrentItem(heading->child(0));
        m_actions->scrollToItem(heading, QAbstractItemView::PositionAtTop);
    }
}

/// No button is the default, so Return presses the one that has the keyboard, or else goes on to the next thing.
void ControlsDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
    else if (auto* button = qobject_cast<QPushButton*>(focusWidget()))
        button->click();
    else
        focusNextChild();
}

QLayout* ControlsDialog::makeFooter()
{
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, const std::function<void()>& run) {
        QPushButton* button = makeButton(text, run);
        row->addWidget(button);
        return button;
    };
    m_devices->setObjectName("devices");
    m_devices->setTextFormat(Qt::PlainText);
    m_devices->setWordWrap(true);
    m_devices->setProperty("tone", "quiet");
    row->addWidget(m_devices, 1);
    m_identify = add(tr("Identify Again"), [this] {
        m_rebinder.rest();
        m_store.controls().devices().forgetRoles();
    });
    m_identify->setToolTip(tr("Say again which device is which, as after the cables have been swapped."));
    add(tr("Reset All"), [this] {
        m_rebinder.rest();
        const auto reset = [this] {
            m_rebinder.rest();
            m_store.resetAll();
        };
        const bool isOwn = !m_store.isForScenario() && !m_store.controls().profiles().isShipped();
        m_prompt->ask(
            isOwn
                ? tr("Empty this profile, with its devices and calibrations, so that only the defaults are left? It cannot be undone.")
                : tr("Take back every change to these bindings?"),
            {{isOwn ? tr("Empty It") : tr("Take Them Back"), reset}, {tr("Cancel"), [this] { m_rebinder.rest(); }}});
    });
    add(tr("Close"), [this] { accept(); });
    return row;
}

void ControlsDialog::listActions()
{
    const QVariant current = m_actions->currentItem() ? m_actions->currentItem()->data(0, Qt::UserRole) : QVariant();
    QTreeWidgetItem* chosen = nullptr;
    m_actions->clear();
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    for (const ActionMap& map : m_store.maps()) {
        auto* heading = new QTreeWidgetItem(m_actions, {map.label});
        heading->setFlags(Qt::ItemIsEnabled);
        heading->setFont(0, bold);
        heading->setExpanded(true);
        for (const Action& action : map.actions) {
            auto* item = new QTreeWidgetItem(heading, {action.label});
            item->setData(0, Qt::UserRole, action.name);
            chosen = !chosen || current == action.name ? item : chosen;
        }
    }
    m_actions->setCurrentItem(chosen);
    refresh();
}

void ControlsDialog::refresh()
{
    const Controls& controls = m_store.controls();
    const ActionMaps maps = m_store.maps();
    for (QTreeWidgetItemIterator each(m_actions, QTreeWidgetItemIterator::NoChildren); *each; ++each) {
        QTreeWidgetItem& item = **each;
        const Action action = m_store.action(item.data(0, Qt::UserRole).toString());
        QStringList labels;
        bool hasConflict = false;
        for (const Binding& binding : action.bindings) {
            labels << controls.labelOf(binding);
            hasConflict = hasConflict || !controls.conflicts(maps, action.name, binding).isEmpty();
        }
        QFont style = font();
        style.setItalic(m_store.isChanged(action.name));
        item.setFont(1, style);
        item.setText(1, labels.join(", "));
        item.setToolTip(1, literalTip(labels.join('\n')));
        item.setIcon(1, hasConflict ? icon("warning") : QIcon());
    }
    m_profiles->refresh();
    m_pane->refresh();
    showDevices();
    filter();
}

void ControlsDialog::filter()
{
    const QString wanted = m_search->text().trimmed();
    for (int i = 0; i < m_actions->topLevelItemCount(); ++i) {
        QTreeWidgetItem& heading = *m_actions->topLevelItem(i);
        bool hasMatch = false;
        for (int j = 0; j < heading.childCount(); ++j) {
            QTreeWidgetItem& item = *heading.child(j);
            // One letter is a key, and would be part of nearly every name.
            const bool matches = wanted.size() == 1 ? item.text(1).split(", ").contains(wanted, Qt::CaseInsensitive)
                                                    : (heading.text(0) + '\n' + item.text(0) + '\n' + item.text(1))
                                                          .contains(wanted, Qt::CaseInsensitive);
            item.setHidden(!matches);
            hasMatch = hasMatch || matches;
        }
        heading.setHidden(!hasMatch);
    }
}

void ControlsDialog::showDevices()
{
    const Devices& devices = m_store.controls().devices();
    QStringList lines;
    for (const DeviceRole& role : devices.roles()) {
        if (devices.isPresent({Input::Source::Axis, 0, role.id}))
            lines << role.name;
        else if (!devices.question())
            lines << tr("%1 (not plugged in)").arg(role.name);
    }
    for (const Device& device : devices.all()) {
        if (devices.roleOf(device.id).isEmpty())
            lines << device.name;
    }
    m_devices->setText(lines.isEmpty() ? tr("No controller is plugged in.")
                                       : tr("Controllers: %1").arg(lines.join(", ")));
    m_identify->setVisible(!devices.roles().isEmpty());
}

} // namespace ww
