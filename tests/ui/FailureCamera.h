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
    FailureCamera() { QCoreApplication::instance()->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        const bool isGoing =
            event->type() == QEvent::Hide || event->type() == QEvent::Close || event->type() == QEvent::ChildRemoved;
        if (!isGoing || !watched->isWidgetType() || !QTest::currentTestFunction()
            || !(QTest::currentTestFailed() || std::uncaught_exceptions() > 0))
            return false;
        const QString path = QString("failures/%1.png").arg(QTest::currentTestFunction());
        if (std::exchange(m_last, path) != path && QDir().mkpath("failures")
            && QGuiApplication::primaryScreen()->grabWindow().save(path))
            qInfo("The screen is in %s", qPrintable(QFileInfo(path).absoluteFilePath()));
        return false;
    }

private:
    QString m_last;
};

} // namespace ww::test
