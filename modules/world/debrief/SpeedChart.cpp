#include "world/debrief/SpeedChart.h"

#include "world/debrief/Svg.h"

#include <QRectF>

namespace ww {
namespace {

using svg::label;
using svg::number;

constexpr QRectF plotArea(46.0, 130.0, 800.0, 250.0);

class SpeedChart
{
public:
    struct Sample {
        double metres;
        double speed;
        double limit;
    };

    SpeedChart(std::vector<Sample> samples, const Recording& recording)
        : m_samples(std::move(samples))
        , m_recording(recording)
    {
        for (const Sample& sample : m_samples) {
            m_metres = std::max(m_metres, sample.metres);
            m_top = std::max({m_top, sample.speed + 5.0, sample.limit + 5.0});
        }
        for (const Event& event : recording.events)
            m_metres = std::max(m_metres, std::min(event.distance, m_metres + 500.0));
    }

    [[nodiscard]] QString drawn() const
    {
        return svg::drawing(440.0, Tr::tr("Speed against the limit, over distance"),
                            limits() + grid() + landmarks() + speeds() + faults() + legend());
    }

private:
    [[nodiscard]] double x(double metres) const { return plotArea.left() + plotArea.width() * metres / m_metres; }
    [[nodiscard]] double y(double speed) const { return plotArea.bottom() - plotArea.height() * speed / m_top; }
    [[nodiscard]] QPointF point(double metres, double speed) const { return {x(metres), y(speed)}; }

    static QString line(const QPointF& from, const QPointF& to, const QString& className)
    {
        return svg::line({from, to}, className);
    }

    [[nodiscard]] QString grid() const
    {
        QString parts;
        const double speedStep = roundStep(m_top / 7.0);
        for (int i = 0; i * speedStep <= m_top; ++i)
            parts += line({plotArea.left(), y(i * speedStep)}, {plotArea.right(), y(i * speedStep)}, "grid")
                     + label({plotArea.left() - 6.0, y(i * speedStep) + 4.0}, displayText(i * speedStep, Unit::None),
                             R"(text-anchor="end")");
        const double step = roundStep(m_metres / 12.0);
        for (int i = 0; i * step <= m_metres; ++i)
            parts += label({x(i * step), plotArea.bottom() + 17.0}, displayText(i * step / 1000.0, Unit::None),
                           R"(text-anchor="middle")");
        return parts + label({2.0, plotArea.top() - 8.0}, unitSymbol(Unit::KmPerHour))
               + label({plotArea.right() + 18.0, plotArea.bottom() + 17.0}, Tr::tr("km"));
    }

    [[nodiscard]] QString limits() const
    {
        QPolygonF points;
        double limit = 0.0;
        for (const Sample& sample : m_samples) {
            if (sample.limit != limit)
                points << point(sample.metres, limit) << point(sample.metres, sample.limit);
            limit = sample.limit;
        }
        points << point(m_samples.back().metres, limit) << point(m_samples.back().metres, 0.0);
        return svg::line(points, "limit");
    }

    [[nodiscard]] QString speeds() const
    {
        QPolygonF points;
        for (const Sample& sample : m_samples)
            points << point(sample.metres, sample.speed);
        return svg::line(points, "speed");
    }

    /// Their names lean, and move aside for each other as far as there is room.
    [[nodiscard]] QString landmarks() const
    {
        constexpr double spacing = 15.0;
        QString parts;
        double free = 0.0;
        QList<Event> events = m_recording.events;
        std::ranges::stable_sort(events, {}, &Event::distance);
        for (const Event& event : std::as_const(events)) {
            if (event.kind != Event::Kind::Landmark)
                continue;
            const double at = x(event.distance);
            parts += line({at, plotArea.top()}, {at, plotArea.bottom()}, "landmark");
            if (free - at > 3.0 * spacing)
                continue;
            const QPointF foot(std::max(at, free), plotArea.top() - 10.0);
            free = foot.x() + spacing;
            parts += line({at, plotArea.top()}, foot, "landmark")
                     + label(foot + QPointF(3.0, -2.0),
                             event.text.size() > 20 ? event.text.left(8) + u'…' + event.text.right(11) : event.text,
                             QString(R"svg(transform="rotate(-65 %1 %2)")svg")
                                 .arg(number(foot.x() + 3.0), number(foot.y() - 2.0)));
        }
        return parts;
    }

    static QString badge(const QPointF& at, const QString& words)
    {
        return QString(R"(<circle class="fault" cx="%1" cy="%2" r="9"/>)").arg(number(at.x()), number(at.y()))
               + label(at + QPointF(0.0, 4.0), words, R"(class="number" text-anchor="middle")");
    }

    [[nodiscard]] QString faults() const
    {
        QString parts;
        QPointF last;
        int count = 0;
        for (const Event& fault : m_recording.summary.faults) {
            const auto sample =
                std::ranges::lower_bound(m_recording.trace.ticks, fault.tick) - m_recording.trace.ticks.begin();
            const QPointF at(x(fault.distance),
                             y(m_samples[std::min<std::size_t>(sample, m_samples.size() - 1)].speed));
            last = std::abs(at.x() - last.x()) < 16.0 && at.y() > last.y() - 18.0 && last.y() > 30.0
                       ? QPointF(at.x(), last.y() - 18.0)
                       : at;
            parts += badge(last, QString::number(++count));
        }
        return parts;
    }

    static QString legend()
    {
        constexpr double row = 424.0;
        return line({46.0, row}, {76.0, row}, "speed") + label({82.0, row + 4.0}, Tr::tr("Speed"))
               + line({196.0, row}, {226.0, row}, "limit") + label({232.0, row + 4.0}, Tr::tr("Limit"))
               + line({360.0, row - 8.0}, {360.0, row + 8.0}, "landmark")
               + label({368.0, row + 4.0}, Tr::tr("Signal or stop")) + badge({540.0, row}, "#")
               + label({555.0, row + 4.0}, Tr::tr("Fault"));
    }

    std::vector<Sample> m_samples;
    const Recording& m_recording;
    double m_metres = 100.0;
    double m_top = 10.0;
};

} // namespace

QString speedChart(const Recording& recording)
{
    const auto column = [&](const char* name) { return recording.trace.names.indexOf(recording.vehicle + '.' + name); };
    const qsizetype distance = column("distance");
    const qsizetype speed = column("speed");
    const qsizetype limit = column("speed_limit");
    if (distance < 0 || speed < 0 || recording.trace.ticks.isEmpty())
        return {};
    std::vector<SpeedChart::Sample> samples;
    recording.trace.forEachSample([&](Tick /*tick*/, std::span<const double> values) {
        samples.push_back({values[distance], fromSi(std::abs(values[speed]), Unit::KmPerHour),
                           limit < 0 ? 0.0 : fromSi(values[limit], Unit::KmPerHour)});
    });
    return SpeedChart(std::move(samples), recording).drawn();
}

} // namespace ww
