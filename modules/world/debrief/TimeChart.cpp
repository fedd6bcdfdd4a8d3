#include "world/debrief/TimeChart.h"

#include "core/Units.h"
#include "world/debrief/Svg.h"

#include <QRectF>

namespace ww {
namespace {

constexpr QRectF field(70.0, 10.0, 770.0, 220.0);

bool isDrawn(const Vec2& point)
{
    constexpr double most = 1e100;
    return std::abs(point.x) < most && std::abs(point.y) < most;
}

/// From a round number to a round number.
struct Axis {
    Axis(Range values, double parts)
        : step(roundStep(std::max(values.high - values.low, 1e-9) / parts))
        , first(int(std::floor(std::clamp(values.low / step, -1e9, 1e9))))
        , last(std::max(int(std::ceil(std::clamp(values.high / step, -1e9, 1e9))), first + 1))
    {}

    [[nodiscard]] double shareOf(double value) const { return (value / step - first) / (last - first); }
    [[nodiscard]] QString textAt(int mark) const { return displayText(mark * step, Unit::None, 9); }

    double step;
    int first;
    int last;
};

QString strokeOf(qsizetype line)
{
    return QString(R"( stroke="#%1" stroke-dasharray="%2")")
        .arg(Chart::colourOf(line), 6, 16, QChar('0'))
        .arg(QStringList{"none", "9 4", "2 3", "9 3 2 3"}.at(line % 4));
}

} // namespace

QString timeChart(const Chart& chart)
{
    Box box{Vec3(0.0), Vec3(0.0)};
    if (isDrawn({chart.time.low, chart.time.high}))
        std::tie(box.low.x, box.high.x) = std::minmax(chart.time.low, chart.time.high);
    for (const Chart::Line& line : chart.lines) {
        for (const Vec2& point : line.points)
            box.include(isDrawn(point) ? Vec3(point, 0.0) : box.low);
    }
    const Axis across({box.low.x, box.high.x}, 10.0);
    const Axis up({box.low.y, box.high.y}, 6.0);
    const auto x = [&](double time) { return field.left() + field.width() * across.shareOf(time); };
    const auto y = [&](double value) { return field.bottom() - field.height() * up.shareOf(value); };

    QString parts = svg::label({field.right() + 22.0, field.bottom() + 17.0}, chart.timeUnit);
    for (int mark = up.first; mark <= up.last; ++mark)
        parts += svg::line({{field.left(), y(mark * up.step)}, {field.right(), y(mark * up.step)}}, "grid")
                 + svg::label({field.left() - 6.0, y(mark * up.step) + 4.0}, up.textAt(mark), R"(text-anchor="end")");
    for (int mark = across.first; mark <= across.last; ++mark)
        parts +=
            svg::label({x(mark * across.step), field.bottom() + 17.0}, across.textAt(mark), R"(text-anchor="middle")");
    QPointF key;
    for (qsizetype index = 0; index < chart.lines.size(); ++index) {
        QPolygonF points;
        for (const Vec2& point : chart.lines[index].points) {
            if (isDrawn(point))
                points << QPointF(x(point.x), y(point.y));
        }
        const auto [row, column] = std::div(int(index), 4);
        key = field.bottomLeft() + QPointF(200.0 * column, 40.0 + 18.0 * row);
        parts += svg::line(points, "series", strokeOf(index))
                 + svg::line({key, key + QPointF(30.0, 0.0)}, "series", strokeOf(index))
                 + svg::label(key + QPointF(36.0, 4.0), chart.lines[index].label);
    }
    return svg::drawing(std::max(key.y(), field.bottom() + 10.0) + 12.0, chart.title, parts);
}

} // namespace ww
