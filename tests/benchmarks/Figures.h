#pragma once

#include "document/ScenarioFolder.h"
#include "support/Fixtures.h"

#include <QTemporaryDir>

#include <QElapsedTimer>
#include <QList>
#include <QString>

#include <algorithm>
#include <functional>
#include <vector>

namespace ww::test {

struct Figure {
    QString name;
    QString unit;
    std::function<double()> measure;
};

[[nodiscard]] QList<Figure> terrainFigures();
[[nodiscard]] QList<Figure> railFigures();
[[nodiscard]] QList<Figure> trafficFigures();
[[nodiscard]] QList<Figure> buildingFigures();
[[nodiscard]] QList<Figure> exportFigures();
[[nodiscard]] QList<Figure> agentFigures();
[[nodiscard]] QList<Figure> raceFigures();
[[nodiscard]] QList<Figure> planetFigures();
[[nodiscard]] QList<Figure> classFigures();
[[nodiscard]] QList<Figure> largeFigures();
[[nodiscard]] QList<Figure> recordingFigures();

inline void spinUntil(const std::function<bool()>& isSo)
{
    while (!isSo())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// A window that has settled on a saved scenario. The folder outlives it, or the studio would be busy with its loss.
template <typename Window>
class Opened
{
public:
    explicit Opened(const Document& document) : m_window(registry())
    {
        std::ignore = *ScenarioFolder(m_folder.path()).save(document);
        m_window.resize(1366, 768);
        m_window.show();
        std::ignore = *m_window.open(m_folder.path());
        spinUntil([this] { return m_window.isSettled(); });
    }

    Window& operator*() { return m_window; }
    Window* operator->() { return &m_window; }

private:
    QTemporaryDir m_folder;
    Window m_window;
};

inline double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// From Linux's own account of the process.
inline double peakMegabytes()
{
    QFile status("/proc/self/status");
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024.0;
}

inline double medianOf(int runs, const std::function<double(int)>& measure)
{
    std::vector<double> values(runs);
    for (int run = 0; run < runs; ++run)
        values[run] = measure(run);
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace ww::test
