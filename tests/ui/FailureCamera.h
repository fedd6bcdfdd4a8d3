#pragma once

#include <QGuiApplication>
#include <QScreen>
#include <QTest>
#include <QWidget>

namespace ww::test {

/// Writes `failures/FUNCTION.png` when a test function fails: the screen as it was just before its first window went.
class FailureCamera final : public QObject
{
public:
    FailureCamera()
    {
        QCoreApplication::instance()->installEventFilter(this);
        // After an exception, Qt Test ends the program with the test class's own windows still open.
        static const std::terminate_handler usual = std::set_terminate([] {
            takePicture();
            usual();
        });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (!QTest::currentTestFunction())
            return false;
        function = QTest::currentTestFunction();
        const bool isGoing =
            event->type() == QEvent::Hide || event->type() == QEvent::Close || event->type() == QEvent::ChildRemoved;
        if (isGoing && watched->isWidgetType() && (QTest::currentTestFailed() || std::uncaught_exceptions() > 0))
            takePicture();
        return false;
    }

private:
    static void takePicture()
    {
        static QByteArray taken;
        const QString path = "failures/" + function + ".png";
        if (std::exchange(taken, function) != function && QDir().mkpath("failures")
            && QGuiApplication::primaryScreen()->grabWindow().save(path))
            qInfo("The screen is in %s", qPrintable(QFileInfo(path).absoluteFilePath()));
    }

    static inline QByteArray function;
};

} // namespace ww::test
