#include "path/PathEdits.h"
#include "rail/RailTypes.h"
#include "ui/Studio.h"
#include "world/Scenarios.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScreen>
#include <QToolButton>
#include <QWindow>

namespace ww::test {

/// The studio for somebody who has no mouse.
class KeysOnlyTest : public QObject
{
    Q_OBJECT

    /// Those that Tab does not lead to from the view, and where it gets stuck.
    static void addOutOfReach(const Studio& studio, QSet<QString>& faults)
    {
        const auto nameOf = [](const QWidget& widget) {
            return QString("%1 “%2” %3")
                .arg(widget.metaObject()->className(), widget.accessibleName(), widget.objectName());
        };
        QCoreApplication::processEvents();
        studio.viewport().setFocus();
        QSet<const QWidget*> reached;
        for (int left = 400; left > 0 && !reached.contains(&studio.viewport()); --left) {
            const auto* code = qobject_cast<const QPlainTextEdit*>(QApplication::focusWidget());
            press(Qt::Key_Tab, code && !code->tabChangesFocus() ? Qt::ControlModifier : Qt::NoModifier);
            reached << QApplication::focusWidget();
            if (const QWidget* now = QApplication::focusWidget(); now->mapTo(studio.window.get(), QPoint()).x() < 0)
                faults << "out of sight: " + nameOf(*now);
        }
        if (!reached.contains(&studio.viewport())) {
            faults << "stuck in " + nameOf(*QApplication::focusWidget());
            return;
        }
        for (const QDockWidget* dock : studio.window->docks().all()) {
            for (const QWidget* widget : dock->widget()->findChildren<QWidget*>()) {
                const auto* button = qobject_cast<const QToolButton*>(widget);
                const bool hasKey = button && button->defaultAction() && !button->defaultAction()->shortcut().isEmpty();
                const bool isControl = std::ranges::any_of(
                    std::array{"QAbstractButton", "QComboBox", "QLineEdit", "QAbstractItemView", "QSlider"},
                    [widget](const char* type) { return widget->inherits(type); });
                const QWidget* parent = widget->parentWidget();
                const bool isPart = reached.contains(parent) || widget->inherits("QHeaderView")
                                    || widget->inherits("QToolBarExtension");
                if (isControl && !widget->visibleRegion().isEmpty() && widget->isEnabled() && !reached.contains(widget)
                    && !hasKey && !isPart)
                    faults << nameOf(*widget) + " in " + dock->objectName();
            }
        }
    }

private Q_SLOTS:
    void aLineIsDrawnAndEquippedAndMoved()
    {
        const Studio studio;
        WAIT_UNTIL(studio.window->isActiveWindow());
        while (!studio.widget("New Scenario").hasFocus())
            press(Qt::Key_Tab);
        press(Qt::Key_Return);
        WAIT_UNTIL(studio.window->isEditing());
        studio.settle();
        const auto only = [&](const ObjectType& type) { return studio.document().ofType(type).value(0); };
        press(Qt::Key_T);
        press(Qt::Key_Space);
        VERIFY_CONTAINS(studio.widget("hint").property("text").toString(), "arrows move the pointer");
        QCOMPARE(studio.steps(), 0);
        press(Qt::Key_Space);
        press(Qt::Key_Right, {}, 40);
        press(Qt::Key_Space);
        press(Qt::Key_Return);
        const Object track = only(rail::types().track);
        QCOMPARE(pointsOf(track).size(), 2);
        studio.settle();
        VERIFY_NEAR(studio.point(track.title(), 1).at.x() - studio.point(track.title(), 0).at.x(), 200.0, 3.0);

        press(Qt::Key_G);
        press(Qt::Key_Left, {}, 20);
        press(Qt::Key_Space);
        const auto place = [&] { return distanceAlong(studio.document(), only(rail::types().signal)).value_or(0.0); };
        VERIFY_NEAR(place() / Curve(track).length(), 0.5, 0.1);

        press(Qt::Key_Escape);
        const Pose eye = studio.window->workspace().eye();
        press(Qt::Key_Plus);
        QVERIFY(glm::distance(studio.window->workspace().eye().position, eye.position) > 1.0);
        press(Qt::Key_Minus);
        press(Qt::Key_Up, {}, 30);
        press(Qt::Key_Left, {}, 30);
        QTest::keyPress(QGuiApplication::focusWindow(), Qt::Key_Space);
        press(Qt::Key_Down, {}, 50);
        press(Qt::Key_Right, {}, 60);
        QTest::keyRelease(QGuiApplication::focusWindow(), Qt::Key_Space);
        QVERIFY(studio.selection().ids().contains(track.id()));

        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {}, {});
        QCoreApplication::sendEvent(QGuiApplication::focusWindow(), &menuKey);
        choose("Delete");
        QVERIFY(!only(rail::types().track));
    }

    void theSearchGoesToAPanelAndTheKeyboardIsSeenThere()
    {
        const Studio studio(firstDrive());
        const auto search = [](const QString& words) {
            press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
            WAIT_UNTIL(QApplication::activePopupWidget());
            typeIn(words + '\r');
        };
        search("tests");
        WAIT_UNTIL(studio.window->findChild<QDockWidget*>("testsDock")->isAncestorOf(QApplication::focusWidget()));
        search("island");
        WAIT_UNTIL(qobject_cast<QMenu*>(QApplication::activePopupWidget()));
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        QWidget& canvas = studio.widget("Terrain graph");
        WAIT_UNTIL(studio.steps() == 1 && canvas.hasFocus());
        const auto isFramed = [&] {
            const QImage screen = canvas.screen()->grabWindow().toImage();
            return screen.pixelColor(canvas.mapToGlobal(QPoint(40, -1))).rgb()
                   == QApplication::palette().link().color().rgb();
        };
        WAIT_UNTIL(isFramed());
        press(Qt::Key_Tab);
        WAIT_UNTIL(!canvas.hasFocus() && !isFramed());

        studio.window->workspace().selection().set(idsOf(studio.document().ofType(rail::types().train)));
        studio.field("vehicles.add").setFocus();
        press(Qt::Key_Backtab, Qt::ShiftModifier);
        QCOMPARE(QApplication::focusWidget()->objectName(), "vehicles.0.remove");
    }

    void tabLeadsToEveryControlAndBack()
    {
        QSet<QString> faults;
        QSet<const ObjectType*> seen;
        for (const char* name : {"fjord-line", "town-drive", "fishery", "blue-planet"}) {
            const Studio studio(example(name));
            studio.window->setUpdatesEnabled(false);
            for (const QDockWidget* dock : studio.window->docks().all()) {
                studio.window->docks().reveal(*dock->widget());
                addOutOfReach(studio, faults);
            }
            for (const ObjectType* type : registry().schema().types()) {
                if (const Objects some = studio.document().ofType(*type).mid(0, 1);
                    !some.isEmpty() && !seen.contains(type)) {
                    seen << type;
                    studio.window->workspace().selection().set(idsOf(some));
                    addOutOfReach(studio, faults);
                }
            }
            QCOMPARE(studio.steps(), 0);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(QStringList(faults.values()).join("; ")));
    }
};

WAYWRIGHT_TEST(KeysOnlyTest)

} // namespace ww::test

#include "KeysOnlyTest.moc"
