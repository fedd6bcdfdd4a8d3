#include "editor/window/Menus.h"

#include "editor/SelectionEdits.h"
#include "editor/view/EditView.h"
#include "editor/window/CommandSearch.h"
#include "editor/window/FittingBar.h"
#include "editor/window/HelpDialogs.h"
#include "editor/window/LineCommands.h"
#include "editor/window/StudioWindow.h"
#include "play/Stage.h"
#include "play/controls/Shortcuts.h"
#include "play/shell/Dialogs.h"
#include "play/shell/QualityMenu.h"
#include "play/shell/Theme.h"
#include "play/shell/WelcomePage.h"
#include "render/Viewport.h"

#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QDockWidget>
#include <QGuiApplication>
#include <QMenuBar>
#include <QStatusBar>

namespace ww {
namespace {

using Caption = FittingBar::Caption;

/// In a menu, an ampersand would mark a mnemonic.
QString menuText(QString text)
{
    return text.replace('&', "&&");
}

} // namespace

Menus::Menus(StudioWindow& window, const QList<LibraryItem>& library)
    : QObject(&window)
    , m_window(window)
    , m_bar(new FittingBar(tr("Tool Bar"), &window))
    , m_isOpen([&window] { return window.files().isOpen(); })
    , m_isEditing([&window] { return window.isEditing(); })
{
    window.addToolBar(m_bar);
    m_bar->setObjectName("toolBar");
    m_bar->setMovable(false);
    m_bar->setIconSize({20, 20});
    m_bar->toggleViewAction()->setVisible(false);
    m_updates << [this] { m_bar->setVisible(m_isOpen() || m_window.stage().drive()); };
    addFileMenu();
    addEditMenu();
    addToolsMenu(library);
    addLineMenu();
    addViewMenu();
    addPlayMenu();
    addResultsMenu();
    addHelpMenu();
    m_bar->addSeparator();
    m_bar->add(m_export, Caption::Needed);

    // These work during a drive too, so their keys are taken then as well.
    const QStringList always{"save",     "saveAs",      "quit",  "play",   "pause", "stop",  "step",
                             "faster",   "drivePanels", "log",   "values", "keep",  "end",   "controls",
                             "tutorial", "keys",        "about", "light",  "help",  "search"};
    const auto editing = std::ranges::stable_partition(
        m_actions, [&](const QAction* action) { return always.contains(action->objectName()); });
    addShortcuts(window.stage().controls(), {"studio", tr("Studio"), {}, ActionMap::Editing},
                 {editing.begin(), editing.end()});
    addShortcuts(window.stage().controls(), {"window", tr("Window"), {}, ActionMap::Always},
                 {m_actions.begin(), editing.begin()});
}

void Menus::refresh()
{
    for (const auto& update : std::as_const(m_updates))
        update();
}

void Menus::showContextMenu(const QPoint& at)
{
    auto* menu = new QMenu(&m_window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction* action : std::as_const(m_forSelection)) {
        if (action->isEnabled())
            menu->addAction(action);
    }
    menu->popup(at);
}

QAction* Menus::add(QMenu& menu, const Spec& spec, const std::function<void()>& run, const Condition& isEnabled)
{
    QAction* action = menu.addAction(spec.text);
    action->setObjectName(spec.name);
    if (!spec.icon.isEmpty())
        action->setIcon(icon(spec.icon));
    action->setShortcut(spec.shortcut);
    action->setIconText(action->iconText().remove(u'…'));
    action->setStatusTip(spec.tip);
    m_actions << action;
    connect(action, &QAction::triggered, this, [this, run] {
        run();
        refresh();
    });
    if (isEnabled)
        m_updates << [action, isEnabled] { action->setEnabled(isEnabled()); };
    return action;
}

void Menus::setCheckedWhen(QAction* action, const Condition& isChecked)
{
    action->setCheckable(true);
    m_updates << [action, isChecked] { action->setChecked(isChecked()); };
}

void Menus::addFileMenu()
{
    ScenarioFiles& files = m_window.files();
    const Condition isIdle = [this] { return !m_window.stage().drive(); };
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&File"));
    m_starts << add(
        menu,
        {"new", tr("&New Scenario"), "new", QKeySequence::New, tr("Start with gentle hills, and nothing on them.")},
        [&files] { files.startNew(); }, isIdle);
    m_starts << add(
        menu, {"open", tr("&Open Scenario…"), "open", QKeySequence::Open}, [&files] { files.chooseAndOpen(); }, isIdle);
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    connect(&menu, &QMenu::aboutToShow, this, [&files, recent, isIdle] {
        recent->clear();
        for (const QString& path : recentPaths())
            recent->addAction(menuText(QDir::toNativeSeparators(path)), &files, [&files, path] { files.open(path); });
        recent->setEnabled(isIdle() && !recent->isEmpty());
    });
    menu.addSeparator();
    QAction* save = add(menu, {"save", tr("&Save"), "save", QKeySequence::Save}, [&files] { files.save(); }, m_isOpen);
    add(
        menu, {"saveAs", tr("Save &As…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [&files] { files.saveAs(); },
        m_isOpen);
    menu.addSeparator();
    m_starts << add(
        menu,
        {"import", tr("&Import…"), "import", Qt::CTRL | Qt::Key_I,
         tr("Bring in real ground, a map, roads, an aerial photo or a model.")},
        [&files] { files.chooseAndImport(); }, isIdle);
    m_export = add(
        menu,
        {"export", tr("&Export…"), "export", Qt::CTRL | Qt::Key_E,
         tr("Write a package for the player, or meshes, roads and scenarios for other programs.")},
        [this] { m_window.showExport(); }, m_isEditing);
    add(
        menu,
        {"host",
         tr("&Host a Class…"),
         "classroom",
         {},
         tr("Let students share this scenario from browsers, headsets and the player.")},
        [this] { m_window.hostClass(); }, isIdle);
    menu.addSeparator();
    add(menu, {"close", tr("&Close"), {}, Qt::CTRL | Qt::Key_W}, [&files] { files.close(); }, m_isEditing);
    add(menu, {"quit", tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q}, [this] { m_window.close(); });
    for (QAction* action : {m_starts[1], save, m_starts[2]})
        m_bar->add(action);
}

void Menus::addEditMenu()
{
    Workspace& workspace = m_window.workspace();
    History& history = workspace.history();
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Edit"));
    QAction* undo = add(
        menu, {"undo", tr("&Undo"), "undo", QKeySequence::Undo}, [&history] { history.undo(); },
        [this, &history] { return m_isEditing() && history.canUndo(); });
    QAction* redo = add(
        menu, {"redo", tr("&Redo"), "redo", Qt::CTRL | Qt::SHIFT | Qt::Key_Z}, [&history] { history.redo(); },
        [this, &history] { return m_isEditing() && history.canRedo(); });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    m_updates << [undo, redo, &history] {
        undo->setText(tr("&Undo %1").arg(menuText(history.undoTitle())).trimmed());
        redo->setText(tr("&Redo %1").arg(menuText(history.redoTitle())).trimmed());
    };
    m_bar->addSeparator();
    m_bar->add(undo);
    m_bar->add(redo);
    menu.addSeparator();

    const Condition hasSelection = [this, &workspace] {
        return m_isEditing() && !workspace.selection().ids().isEmpty();
    };
    const Condition canTurn = [this, &workspace] {
        return m_isEditing()
               && std::ranges::any_of(workspace.selection().objectsIn(workspace.document()), [](const Object& object) {
                      return object.typeAs<AnchoredType>() || object.typeAs<PlacedType>();
                  });
    };
    m_forSelection.append(add(
        menu, {"turn", tr("&Turn Round"), "turn", Qt::Key_R, tr("Make the selection face the other way.")},
        [&workspace] { turnSelectionRound(workspace); }, canTurn));
    m_forSelection.append(add(
        menu, {"duplicate", tr("D&uplicate"), {}, Qt::CTRL | Qt::Key_D},
        [&workspace] { duplicateSelection(workspace); }, hasSelection));
    const auto copy = [&workspace] {
        const Result<QString> text = selectionText(workspace);
        if (text)
            QGuiApplication::clipboard()->setText(*text);
        else
            Q_EMIT workspace.noticed(tr("Nothing was copied. %1").arg(text.problem().message()));
        return bool(text);
    };
    add(
        menu, {"cut", tr("Cu&t"), {}, QKeySequence::Cut},
        [&workspace, copy] {
            if (copy())
                deleteSelection(workspace);
        },
        hasSelection);
    m_forSelection.append(add(menu, {"copy", tr("&Copy"), {}, QKeySequence::Copy}, copy, hasSelection));
    m_forSelection.append(add(
        menu, {"paste", tr("&Paste"), {}, QKeySequence::Paste},
        [&workspace] { pasteText(workspace, QGuiApplication::clipboard()->text()); }, m_isEditing));
    QAction* remove = add(
        menu, {"delete", tr("&Delete"), "delete", QKeySequence::Delete}, [&workspace] { deleteSelection(workspace); },
        hasSelection);
    remove->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    m_forSelection.append(remove);
}

void Menus::addToolsMenu(const QList<LibraryItem>& library)
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Tools"));
    m_bar->addSeparator();
    QList<LibraryItem> items =
        QList<LibraryItem>{{{}, tr("Select"), tr("Select things, and move them."), "select", Qt::Key_V}} + library;
    std::ranges::stable_sort(
        items, {}, [](const LibraryItem& item) { return item.shortcut.isEmpty() ? 1 + int(item.theme.isEmpty()) : 0; });
    QHash<QString, QMenu*> themes{{QString(), &menu}};
    for (const LibraryItem& item : std::as_const(items)) {
        QMenu*& own = themes[item.shortcut.isEmpty() ? item.theme : QString()];
        if (!own && themes.size() == 2)
            menu.addSeparator();
        if (!own)
            own = menu.addMenu(menuText(item.theme));
        QAction* action = add(
            *own,
            {"tool." + (item.key.isEmpty() ? "select" : item.key), menuText(item.label), item.icon, item.shortcut,
             item.help},
            [this, key = item.key] { m_window.useTool(key); }, m_isEditing);
        setCheckedWhen(action, [this, key = item.key] { return m_isEditing() && m_window.view().toolKey() == key; });
        if (!item.shortcut.isEmpty())
            m_bar->add(action, Caption::Wanted);
    }
}

void Menus::addLineMenu()
{
    Workspace& workspace = m_window.workspace();
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Line"));
    m_forSelection.append(menu.addSeparator());
    for (const LineCommand& command : lineCommands()) {
        m_forSelection.append(add(
            menu, {command.name, command.text, {}, command.shortcut, command.tip},
            [this, &workspace, command] {
                command.run(workspace, m_window,
                            [this](Document& document, const QString& id) { m_window.completeLine(document, id); });
            },
            [this, &workspace, command] { return m_isEditing() && command.applies(workspace); }));
    }
}

void Menus::addViewMenu()
{
    EditView& view = m_window.view();
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&View"));
    QAction* frame = add(
        menu, {"frame", tr("&Frame Selection"), "frame", Qt::Key_F, tr("Move the camera to what is selected.")},
        [&view] { view.frameSelection(); }, m_isEditing);
    add(menu, {"frameAll", tr("Frame &Everything"), {}, Qt::Key_Home}, [&view] { view.frameAll(); }, m_isEditing);
    QAction* top = add(
        menu, {"top", tr("&Top View"), "top", Qt::Key_7, tr("Look straight down, with north up and contour lines.")},
        [&view] { view.setTopView(!view.isTopView()); }, m_isEditing);
    setCheckedWhen(top, [&view] { return view.isTopView(); });
    m_forSelection.prepend(frame);
    m_bar->addSeparator();
    m_bar->add(frame);
    m_bar->add(top, Caption::IfRoom);

    menu.addSeparator();
    addWorkspaces(menu);
    for (QDockWidget* dock : m_window.docks().all())
        menu.addAction(dock->toggleViewAction());
    add(menu, {"resetLayout", tr("&Reset Layout")}, [this] { m_window.docks().resetLayout(); }, m_isEditing);
    menu.addSeparator();
    addQualityMenu(menu, m_window.stage().viewport());
    QAction* light = add(menu, {"light", tr("&Light Theme")}, [] {
        saveTheme(savedTheme() == Theme::Light ? Theme::Dark : Theme::Light);
        applyTheme(savedTheme());
    });
    connect(&menu, &QMenu::aboutToShow, light, [light] { light->setChecked(savedTheme() == Theme::Light); });
    light->setCheckable(true);
}

void Menus::addWorkspaces(QMenu& view)
{
    Docks& docks = m_window.docks();
    QMenu* menu = view.addMenu(tr("&Workspace"));
    auto* chooser = new QComboBox;
    chooser->setObjectName("workspace");
    chooser->setAccessibleName(tr("Workspace"));
    chooser->setToolTip(tr("Show only the panels for one job"));
    for (const Choice& each : docks.workspaces()) {
        chooser->addItem(each.label, each.key);
        setCheckedWhen(add(
                           *menu, {"workspace." + (each.key.isEmpty() ? "all" : each.key), menuText(each.label)},
                           [&docks, key = each.key] { docks.setWorkspace(key); }, m_isEditing),
                       [&docks, key = each.key] { return docks.workspace() == key; });
    }
    connect(chooser, &QComboBox::activated, menu, [menu](int index) { menu->actions().at(index)->trigger(); });
    m_window.statusBar()->addPermanentWidget(chooser);
    m_updates << [this, chooser, &docks] {
        chooser->setVisible(m_isEditing());
        chooser->setCurrentIndex(std::max(chooser->findData(docks.workspace()), 0));
    };
}

void Menus::addHelpMenu()
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Help"));
    add(menu, {"search", tr("&Search for a Command…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_P},
        [this] { showCommandSearch(m_window); });
    add(menu,
        {"help",
         tr("&Help on This"),
         {},
         Qt::Key_F1,
         tr("Open the manual at the tool in hand, or at what is selected.")},
        [this] {
            Workspace& workspace = m_window.workspace();
            const Object selected = workspace.find(workspace.selection().ids().value(0));
            const QString tool = m_window.view().toolKey();
            showManual(m_window, tool.isEmpty() && selected ? selected.type().key() : tool);
        });
    add(menu, {"tutorial", tr("&Tutorial and Manual")}, [this] { showManual(m_window); });
    add(menu, {"keys", tr("&Mouse and Keys"), {}, Qt::SHIFT | Qt::Key_F1},
        [this] { showKeys(m_window, m_window.stage().controls()); });
    add(menu, {"about", tr("&About Waywright")},
        [this] { showAbout(m_window, m_window.workspace().registry().plugins()); });
}

} // namespace ww
