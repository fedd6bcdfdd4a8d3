#pragma once

#include "editor/EditorPlugin.h"

#include <QObject>

class QAction;
class QMenu;

namespace ww {

class FittingBar;
class StudioWindow;

/// The studio's actions, in its menus and on its tool bar, each enabled only when it can do something.
/// An action's object name says what it does: `save`, `play`, `tool.track`. Those for runs are in PlayMenus.cpp.
class Menus final : public QObject
{
    Q_OBJECT

public:
    Menus(StudioWindow& window, const QList<LibraryItem>& library);

    /// The ways to begin, for the welcome page.
    [[nodiscard]] const QList<QAction*>& starts() const { return m_starts; }
    /// With what can be done to the selection.
    void showContextMenu(const QPoint& at);
    void refresh();

private:
    using Condition = std::function<bool()>;

    struct Spec {
        QString name;
        QString text;
        QString icon;
        QKeySequence shortcut;
        QString tip;
    };

    QAction* add(QMenu& menu, const Spec& spec, const std::function<void()>& run, const Condition& isEnabled = {});
    void setCheckedWhen(QAction* action, const Condition& isChecked);
    void addFileMenu();
    void addEditMenu();
    void addToolsMenu(const QList<LibraryItem>& library);
    void addLineMenu();
    void addViewMenu();
    void addWorkspaces(QMenu& view);
    void addPlayMenu();
    void addResultsMenu();
    void addHelpMenu();

    StudioWindow& m_window;
    FittingBar* m_bar;
    QList<QAction*> m_forSelection;
    QAction* m_export = nullptr;
    QList<QAction*> m_starts;
    QList<QAction*> m_actions;
    Condition m_isOpen;
    Condition m_isEditing;
    QList<std::function<void()>> m_updates;
};

} // namespace ww
