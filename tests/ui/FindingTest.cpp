#include "sim/exercise/ExerciseTypes.h"
#include "support/SampleFiles.h"
#include "ui/Studio.h"
#include "world/Scenarios.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QQuickItem>
#include <QQuickWidget>
#include <QTextBrowser>
#include <QWindow>

namespace ww::test {

/// How a user finds things: workspaces, the command search, help, and a screen reader's names.
class FindingTest : public QObject
{
    Q_OBJECT

    static QStringList panelsIn(const Studio& studio)
    {
        QStringList titles;
        for (const QDockWidget* dock : studio.window->docks().all()) {
            if (!dock->isHidden())
                titles << dock->objectName().chopped(4);
        }
        return titles;
    }

    static QString textIn(const QWidget& panel)
    {
        QString text;
        for (const QWidget* widget : panel.findChildren<QWidget*>()) {
            const auto* list = qobject_cast<const QAbstractItemView*>(widget);
            const auto* canvas = qobject_cast<const QQuickWidget*>(widget);
            if (widget->isVisible())
                text += (list ? list->model()->index(0, 0).data() : widget->property("text")).toString();
            for (const QQuickItem* item :
                 canvas ? canvas->rootObject()->findChildren<QQuickItem*>() : QList<QQuickItem*>())
                text += item->isVisible() ? item->property("text").toString() : QString();
        }
        return text;
    }

    static void addNameless(const QWidget& window, QSet<QString>& nameless)
    {
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            QAccessibleInterface* face = QAccessible::queryAccessibleInterface(widget);
            const bool isPart = widget->focusProxy() || widget->parentWidget()->focusProxy() == widget
                                || widget->inherits("QScrollArea") || widget->inherits("QTabBar");
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart && face
                && face->text(QAccessible::Name).isEmpty())
                nameless << QString("%1 %2 in %3")
                                .arg(widget->metaObject()->className(), widget->objectName(),
                                     widget->parentWidget()->metaObject()->className());
        }
    }

private Q_SLOTS:
    void aWorkspaceShowsOnlyItsPanelsAndIsRemembered()
    {
        {
            const Studio studio(firstDrive());
            click(studio.widget("workspace"));
            choose("Stocks and agents");
            QCOMPARE(panelsIn(studio).join(' '), "outline library properties model sweeps problems");
            studio.window->close();
        }
        const Studio studio(registry(), Studio::Settings::Kept);
        click(studio.widget("New Scenario"));
        WAIT_UNTIL(studio.window->isEditing());
        QVERIFY(!panelsIn(studio).contains("graph"));
        click(studio.widget("workspace"));
        choose("Terrain");
        QCOMPARE(panelsIn(studio).join(' '), "outline library properties graph planet problems");
    }

    void theCommandSearchRunsWhatIsTyped()
    {
        const Studio studio(firstDrive());
        press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        WAIT_UNTIL(QApplication::activePopupWidget());
        typeIn("lake\r");
        WAIT_UNTIL(studio.window->view().toolKey() == "lake");
        press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        typeIn("top v\r");
        WAIT_UNTIL(studio.window->view().isTopView());
    }

    void theLibraryIsSearchedByNameFirst()
    {
        const Studio studio(firstDrive());
        const auto& list = dynamic_cast<QAbstractItemView&>(studio.widget("Library"));
        click(studio.widget("Search the library"));
        typeIn("bridge");
        QCOMPARE(list.indexAt({20, 5}).data(), "Bridge");
        press(Qt::Key_A, Qt::ControlModifier);
        typeIn("on piers");
        QCOMPARE(list.indexAt({20, 5}).data(), "Bridge");
        for (const auto& [typed, first] :
             {std::pair("tree", "Tree or rock"), {"forest", "Sculpt"}, {"undab", "Roundabout"}}) {
            press(Qt::Key_A, Qt::ControlModifier);
            typeIn(typed);
            QCOMPARE(list.indexAt({20, 5}).data(), first);
        }
    }

    void theToolsMenuIsShortAndNoDescriptionIsCut()
    {
        const Studio studio(firstDrive());
        studio.menu("Tools", "Railway");
        choose("Passing loop");
        QCOMPARE(studio.window->view().toolKey(), "loop");
        const auto& help = dynamic_cast<QLabel&>(studio.widget("libraryHelp"));
        VERIFY_CONTAINS(help.text(), "distant signals");
        WAIT_UNTIL(help.visibleRegion().boundingRect().height() >= help.heightForWidth(help.width()));
    }

    void aContextMenuHasOnlyWhatCanBeDone()
    {
        const Studio studio(lesson()->document());
        studio.showPanel("Exercises");
        click(studio.widget("add.trigger"));
        WAIT_UNTIL(studio.window->workspace().isSettled());
        const Spot row = studio.row("Trigger 1", "Parts of the exercise");
        click(row, {}, Qt::RightButton);
        WAIT_UNTIL(QApplication::activePopupWidget());
        QVERIFY(std::ranges::all_of(QApplication::activePopupWidget()->actions(),
                                    [](const QAction* each) { return each->isEnabled() || each->isSeparator(); }));
        choose("Delete");
        QVERIFY(studio.document().ofType(exerciseTypes().trigger).isEmpty());
    }

    void aDroppedFileIsImported()
    {
        const Studio studio(firstDrive());
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(writeHut(studio.home.path()))});
        const QPoint at = studio.inView(0.5, 0.5).widget->mapTo(studio.window.get(), studio.inView(0.5, 0.5).at);
        QDragEnterEvent enter(at, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, &files, Qt::LeftButton, {});
        for (QEvent* event : QList<QEvent*>{&enter, &drop})
            QCoreApplication::sendEvent(studio.window->windowHandle(), event);
        WAIT_UNTIL(studio.steps() == 1);
        QCOMPARE(studio.document().ofClass<ModelType>().size(), 1);
    }

    void helpOpensAtWhatIsSelected()
    {
        const Studio studio(example("pond"));
        click(studio.row("Drying"));
        press(Qt::Key_F1);
        WAIT_UNTIL(studio.window->findChild<QTextBrowser*>("manual"));
        QCOMPARE(studio.window->findChild<QTextBrowser*>("manual")->source().fileName(), "models.md");
    }

    void anEmptyPanelSaysWhatToDo()
    {
        const Studio studio(newScenario());
        for (const auto& [title, advice] : {std::pair("Building Rules", "Select a district"),
                                            {"Totals", "Draw streets"},
                                            {"Model", "Add a stock"},
                                            {"Sweeps", "Set them on its sheet"},
                                            {"Planet", "Choose a kind"},
                                            {"Exercises", "Add one to give"},
                                            {"Tests", "Add one, or drive"}}) {
            studio.showPanel(title);
            const QList<QDockWidget*>& docks = studio.window->docks().all();
            VERIFY_CONTAINS(textIn(**std::ranges::find(docks, title, &QDockWidget::windowTitle)), advice);
        }
    }

    void whateverTakesTheKeyboardHasAName()
    {
        QSet<QString> nameless;
        for (const char* name : {"fjord-line", "town-drive", "fishery", "sky-circuit", "blue-planet"}) {
            const Studio studio(example(name));
            studio.viewport().setUpdatesEnabled(false);
            for (const QDockWidget* dock : studio.window->docks().all()) {
                studio.window->docks().reveal(*dock->widget());
                QCoreApplication::processEvents();
                addNameless(*studio.window, nameless);
            }
            for (const ObjectType* type : registry().schema().types()) {
                studio.window->workspace().selection().set(idsOf(studio.document().ofType(*type).mid(0, 1)));
                QCoreApplication::processEvents();
                addNameless(*studio.window, nameless);
            }
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(QStringList(nameless.values()).join("; ")));
    }
};

WAYWRIGHT_TEST(FindingTest)

} // namespace ww::test

#include "FindingTest.moc"
