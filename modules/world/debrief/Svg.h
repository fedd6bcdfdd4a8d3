#pragma once

#include <QPolygonF>
#include <QString>

/// Parts of a drawing in a page. Their classes are those of pages/page.css.
namespace ww::svg {

[[nodiscard]] inline QString number(double value)
{
    return QString::number(value, 'f', 1);
}

[[nodiscard]] inline QString label(const QPointF& at, const QString& words, const QString& attributes = {})
{
    return QString(R"(<text x="%1" y="%2" %3>%4</text>)")
               .arg(number(at.x()), number(at.y()), attributes, words.toHtmlEscaped())
           + '\n';
}

/// A point that would be written as the one before it is left out.
[[nodiscard]] inline QString line(const QPolygonF& points, const QString& className, const QString& attributes = {})
{
    QStringList pairs;
    for (const QPointF& point : points) {
        if (const QString next = number(point.x()) + ',' + number(point.y()); pairs.isEmpty() || pairs.last() != next)
            pairs << next;
    }
    return QString(R"(<polyline class="%1" points="%2"%3/>)").arg(className, pairs.join(' '), attributes) + '\n';
}

/// It is 900 units wide.
[[nodiscard]] inline QString drawing(double height, const QString& description, const QString& parts)
{
    return QString(R"(<svg viewBox="0 0 900 %1" role="img" aria-label="%2">%3</svg>)")
               .arg(QString::number(height), description.toHtmlEscaped(), parts)
           + '\n';
}

} // namespace ww::svg
