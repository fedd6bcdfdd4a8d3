#include "core/Hash.h"
#include "ui/Studio.h"
#include "world/Scenarios.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QDrag>

namespace ww::test {

/// Somebody who clicks, drags and types at random. WAYWRIGHT_WALK is how many times in each example, and
/// WAYWRIGHT_SEED makes it another walk.
class RandomWalkTest : public QObject
{
    Q_OBJECT

    class Walker
    {
    public:
        Walker(const Studio& studio, std::uint64_t seed) : m_studio(studio), m_random(seed) {}

        void step()
        {
            const int roll = below(100);
            if (m_studio.window->stage().drive() && roll < 25)
                m_studio.window->stage().stop();
            else if (roll < 25)
                click(anywhereIn(m_studio.viewport()), below(5) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
            else if (roll < 37)
                drag(anywhereIn(m_studio.viewport()), anywhereIn(m_studio.viewport()), {},
                     below(6) == 0 ? Qt::RightButton : Qt::LeftButton);
            else if (roll < 70)
                workPanel();
            else if (roll < 85)
                pressKey();
            else
                runCommand();
            QCoreApplication::processEvents();
            // Only an event loop does this by itself.
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            if (!m_studio.window->isActiveWindow() || !QGuiApplication::focusWindow())
                showAndActivate(*m_studio.window);
        }

    private:
        int below(qsizetype count) { return int(m_random.between(0.0, double(count))); }

        Spot anywhereIn(QWidget& widget)
        {
            const QRect shown = widget.visibleRegion().boundingRect();
            return {widget, QPointF(shown.x() + below(shown.width()), shown.y() + below(shown.height()))};
        }

        void workPanel()
        {
            QList<QWidget*> parts;
            for (const QDockWidget* dock : m_studio.window->docks().all())
                parts << dock->widget()->findChildren<QWidget*>();
            parts.removeIf([](const QWidget* part) {
                return !part->isVisible() || part->visibleRegion().isEmpty() || part->focusPolicy() == Qt::NoFocus;
            });
            if (parts.isEmpty())
                return;
            const QPointer<QWidget> part = parts[below(parts.size())];
            const QStringList texts{"0", "7", "-3", "1,5", "250", "x", "1e99", ""};
            below(4) == 0 ? drag(anywhereIn(*part), anywhereIn(*part)) : click(anywhereIn(*part));
            if (part && part->hasFocus() && part->inherits("QLineEdit") && QGuiApplication::focusWindow()) {
                press(Qt::Key_A, Qt::ControlModifier);
                typeIn(texts[below(texts.size())] + '\r');
            }
        }

        void pressKey()
        {
            using namespace Qt;
            const QList<QKeyCombination> keys{Key_Return,   Key_Return,   Key_Escape,   Key_Delete,   Key_Tab,
                                              Key_Down,     Key_Up,       Key_R,        Key_F,        Key_Space,
                                              Key_Space,    Key_Right,    Key_Home,     CTRL | Key_Z, CTRL | Key_Y,
                                              CTRL | Key_D, CTRL | Key_C, CTRL | Key_V, CTRL | Key_X};
            const QKeyCombination key = keys[below(keys.size())];
            if (QApplication::focusWidget() && QGuiApplication::focusWindow())
                press(key.key(), key.keyboardModifiers());
        }

        /// Not those that leave the scenario, or write files.
        void runCommand()
        {
            static const QRegularExpression kept(
                "^(tool\\..*|turn|duplicate|undo|redo|frame|frameAll|top|freeDrive|pause|step|stop)$");
            QList<QAction*> actions = m_studio.window->findChildren<QAction*>(kept);
            for (const QDockWidget* dock : m_studio.window->docks().all())
                actions << dock->toggleViewAction();
            QAction* action = actions[below(actions.size())];
            if (auto* dock = qobject_cast<QDockWidget*>(action->parent()))
                m_studio.window->docks().reveal(*dock->widget());
            else
                action->trigger();
        }

        const Studio& m_studio;
        Random m_random;
    };

    static QSet<QString> drawnIn(const Studio& studio)
    {
        WAIT_UNTIL(studio.window->workspace().isSettled());
        QSet<QString> ids;
        for (const Scene* scene : studio.window->workspace().world()->scenes()) {
            for (const Instance& instance : scene->instances)
                ids << instance.objectId;
        }
        return ids;
    }

private Q_SLOTS:
    void nothingBreaksAndUndoLeadsBack_data()
    {
        QTest::addColumn<QString>("name");
        for (const Example& each : examples(registry().schema()))
            QTest::newRow(qPrintable(each.name)) << each.name;
    }
    void nothingBreaksAndUndoLeadsBack()
    {
        QFETCH(QString, name);
        const Studio studio(example(name));
        const QMap<QString, QByteArray> original = contentsOf(studio.folder());
        const QSet<QString> drawnAtFirst = drawnIn(studio);
        // Drawing in software would take nearly all of the time.
        studio.viewport().setUpdatesEnabled(false);
        QTimer dismisser;
        dismisser.callOnTimeout([] {
            QDrag::cancel();
            if (QWidget* open = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                                  : QApplication::activeModalWidget())
                open->close();
        });
        dismisser.start(30);
        Walker walker(studio, hashOf(name, qEnvironmentVariableIntValue("WAYWRIGHT_SEED")));
        for (int left = std::max(qEnvironmentVariableIntValue("WAYWRIGHT_WALK"), 100); left > 0; --left)
            walker.step();

        studio.window->stage().stop();
        studio.window->useTool({});
        qInfo("%d steps to undo", studio.steps());
        while (studio.window->workspace().history().canUndo())
            studio.window->workspace().history().undo();
        QVERIFY(studio.window->files().save());
        QVERIFY(contentsOf(studio.folder()) == original);
        // What is derived was rebuilt in parts after each edit, and nothing of those may be left over.
        QCOMPARE(drawnIn(studio), drawnAtFirst);
    }
};

WAYWRIGHT_TEST(RandomWalkTest)

} // namespace ww::test

#include "RandomWalkTest.moc"
