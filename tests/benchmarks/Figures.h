#pragma once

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

inline double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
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
