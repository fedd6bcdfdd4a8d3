#include "ui/Hands.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QProgressDialog>
#include <QTimer>
#include <QWindow>

namespace ww::test {
namespace {

/// The widget itself may go while the mouse is over it.
Spot inWindow(const Spot& spot)
{
    QWidget* window = spot.widget->window();
    return {*window, spot.widget->mapTo(window, spot.at)};
}

void sendMouse(QTest::MouseAction action, const Spot& spot, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    QTest::mouseEvent(action, spot.widget->window()->windowHandle(), button, modifiers, inWindow(spot).at);
}

QWindow* keyboardWindow()
{
    WAIT_UNTIL(QGuiApplication::focusWindow());
    return QGuiApplication::focusWindow();
}

void activate(QWidget& window)
{
    window.activateWindow();
    WAIT_UNTIL(window.isActiveWindow() && QGuiApplication::focusWindow() == window.windowHandle());
}

} // namespace

void hover(const Spot& spot)
{
    sendMouse(QTest::MouseMove, spot, {}, Qt::NoButton);
}

void click(const Spot& spot, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    // While the mouse gets there, a layout may still move the widget, or an edit end it.
    const QPointer<QWidget> widget = spot.widget;
    const Spot first = inWindow(spot);
    hover(first);
    sendMouse(QTest::MouseClick, widget ? spot : first, modifiers, button);
}

void doubleClick(const Spot& spot)
{
    sendMouse(QTest::MouseDClick, spot, {}, Qt::LeftButton);
}

void grab(const Spot& from, const Spot& to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    constexpr int steps = 3;
    const Spot start = inWindow(from);
    const QPoint way = to.at - from.at;
    hover(start);
    sendMouse(QTest::MousePress, start, modifiers, button);
    for (int step = 1; step <= steps; ++step)
        sendMouse(QTest::MouseMove, start + way * step / steps, modifiers, Qt::NoButton);
}

void letGo(const Spot& spot, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    sendMouse(QTest::MouseRelease, spot, modifiers, button);
}

void drag(const Spot& from, const Spot& to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    const Spot end = inWindow(to);
    grab(from, to, modifiers, button);
    letGo(end, modifiers, button);
}

void turnWheel(const Spot& spot, int notches)
{
    QWheelEvent event(spot.at, spot.widget->mapToGlobal(spot.at), {}, {0, 120 * notches}, Qt::NoButton, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(spot.widget, &event);
}

void press(Qt::Key key, Qt::KeyboardModifiers modifiers, int times)
{
    for (int i = 0; i < times; ++i) {
        // The key may close its own window.
        const QPointer window = keyboardWindow();
        QTest::keyPress(window, key, modifiers);
        if (QWindow* still = window ? window.get() : QGuiApplication::focusWindow())
            QTest::keyRelease(still, key, modifiers);
    }
}

void typeIn(const QString& text)
{
    for (const QChar letter : text)
        QTest::keyClick(keyboardWindow(), letter.toLatin1());
}

void choose(const QString& text)
{
    WAIT_UNTIL(QApplication::activePopupWidget());
    QWidget& popup = *QApplication::activePopupWidget();
    const QMenu* submenu = nullptr;
    if (auto* menu = qobject_cast<QMenu*>(&popup)) {
        const QList<QAction*> actions = menu->actions();
        const auto action = std::ranges::find(actions, text, &QAction::iconText);
        if (action == actions.end())
            throw std::runtime_error("no entry " + text.toStdString());
        submenu = (*action)->menu();
        click({*menu, menu->actionGeometry(*action).center()});
    } else {
        const auto* list = popup.findChild<QAbstractItemView*>();
        const QModelIndex entry =
            list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly).value(0);
        if (!entry.isValid())
            throw std::runtime_error("no entry " + text.toStdString());
        hover(Spot(*list->viewport(), list->visualRect(entry).center()) + QPoint(20, 0));
        click({*list->viewport(), list->visualRect(entry).center()});
    }
    WAIT_UNTIL(QApplication::activePopupWidget() == submenu);
}

void withDialogs(const std::function<void()>& act, const QList<Reply>& replies)
{
    const QPointer<QWidget> window = QApplication::activeWindow();
    qsizetype next = 0;
    bool isReplying = false;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (isReplying || !dialog || qobject_cast<QProgressDialog*>(dialog) || !dialog->windowHandle()->isExposed())
            return;
        if (next == replies.size()) {
            QTest::qFail(qPrintable("An unexpected dialog: " + dialog->windowTitle()), __FILE__, __LINE__);
            dialog->reject();
            return;
        }
        isReplying = true;
        activate(*dialog);
        replies[next++](*dialog);
        isReplying = false;
    });
    watch.start(10);
    act();
    WAIT_UNTIL(next == replies.size() && !QApplication::activeModalWidget());
    if (window && window->isVisible())
        activate(*window);
}

Reply pickFile(const QString& path)
{
    return [path](QDialog& dialog) {
        QVERIFY(qobject_cast<QFileDialog*>(&dialog));
        press(Qt::Key_A, Qt::ControlModifier);
        typeIn(path);
        // A list of completions takes the first Return.
        for (int i = 0; i < 2 && QApplication::activeModalWidget() == &dialog; ++i)
            press(Qt::Key_Return);
    };
}

Reply answer(const QString& button, QString* said)
{
    return [button, said](QDialog& dialog) {
        const auto& box = dynamic_cast<QMessageBox&>(dialog);
        if (said)
            *said = box.text();
        for (QAbstractButton* candidate : box.buttons()) {
            if (candidate->text().remove('&') == button) {
                click(*candidate);
                return;
            }
        }
        dialog.reject();
        QFAIL(qPrintable("There is no button " + button));
    };
}

QWidget& widgetCalled(QWidget& parent, const QString& name)
{
    QWidget* found = nullptr;
    waitUntil(
        [&] {
            for (QWidget* widget : parent.findChildren<QWidget*>()) {
                if (widget->isVisible() && (widget->objectName() == name || widget->accessibleName() == name))
                    found = widget;
            }
            return found != nullptr;
        },
        qPrintable(name));
    // Its layout may not have placed it yet.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    return *found;
}

double difference(const QImage& a, const QImage& b)
{
    if (a.size() != b.size())
        return 1.0;
    int differing = 0;
    int all = 0;
    for (int y = 0; y < a.height(); y += 2) {
        for (int x = 0; x < a.width(); x += 2, ++all) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            differing +=
                std::abs(qRed(p) - qRed(q)) + std::abs(qGreen(p) - qGreen(q)) + std::abs(qBlue(p) - qBlue(q)) > 24 ? 1
                                                                                                                   : 0;
        }
    }
    return static_cast<double>(differing) / all;
}

} // namespace ww::test
