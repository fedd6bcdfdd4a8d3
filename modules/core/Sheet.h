#pragma once

#include <QStringList>

namespace ww {

/// A table for people, such as a timetable or the results of a race.
struct Sheet {
    QString title;
    QStringList headings;
    QList<QStringList> rows;
};

} // namespace ww
