#include "road/models/RoadSurface.h"

#include <ranges>

namespace ww::road {
namespace {

/// Closer together in bends, and where the gradient changes.
std::vector<double> stationsOver(const Road& road, Range part, double longest)
{
    std::vector<double> stations{part.low};
    while (stations.back() < part.high) {
        const double s = stations.back();
        const double turn = std::abs(angleBetween(road.line.at(s).direction, road.line.at(s + 6.0).direction));
        const double sag =
            std::abs(road.elevation.at(s) - 2.0 * road.elevation.at(s + 3.0) + road.elevation.at(s + 6.0));
        const double stride = turn > 0.25 ? 1.0 : (turn > 0.05 || sag > 0.012 ? 2.0 : 6.0);
        stations.push_back(std::min(s + std::min(stride, longest), part.high));
    }
    return stations;
}

class SectionDrawer
{
public:
    SectionDrawer(Sketch& sketch, const Road& road, std::size_t index, Range part, Footing footing)
        : m_sketch(sketch)
        , m_road(road)
        , m_index(index)
        , m_section(road.sections[index])
        , m_part(part)
        , m_footing(footing)
        , m_stations(stationsOver(road, part, footing == Footing::Rails ? 1.0 : (road.isSurveyed ? 3.0 : infinity)))
    {}

    void draw()
    {
        if (m_road.isSurveyed) {
            drawSurveyed();
            return;
        }
        m_sketch.asphalt(rowsOf(false, [this](double s) { return outwards(false, m_road.edges(m_index, s, false)); }));
        for (const Lane& lane : m_section.lanes)
            drawLane(lane);
        for (const bool isLeft : {false, true})
            drawSide(isLeft);
        for (const double shift : m_section.hasDoubleCentre() ? QList{-lineWidth, lineWidth} : QList{centreInset()})
            drawLine(m_section.centre, [&](double s) { return m_road.laneOffset.at(s) + shift; }, m_part);
    }

private:
    /// Its lanes may be of any use, in any order. A verge is drawn only between others, and outside junctions.
    void drawSurveyed()
    {
        for (const Lane& lane : m_section.lanes) {
            const auto across = [&](double s) { return outwards(lane.id > 0, m_road.edgesOf(m_index, lane.id, s)); };
            const bool isOutside =
                lane.use == Lane::Use::Other && std::ranges::none_of(m_section.lanes, [&](const Lane& other) {
                    return other.use != Lane::Use::Other && (other.id - lane.id) * lane.id > 0;
                });
            const double widest = isOutside ? 0.0 : std::ranges::max(m_stations | std::views::transform([&](double s) {
                                                                         return lane.width.at(s - m_section.s);
                                                                     }));
            if (widest > 0.0 && lane.use == Lane::Use::Pavement)
                m_sketch.pavement(rowsOf(lane.id > 0, across, m_footing == Footing::Rails));
            else if (widest > 0.0 && (lane.use != Lane::Use::Other || widest < 1.0))
                m_sketch.asphalt(rowsOf(lane.id > 0, across));
            else if (widest > 0.0 && m_road.junction == none)
                m_sketch.verge(rowsOf(lane.id > 0, across));
            drawMarks(lane.marks, [&](double s) { return across(s).high; });
        }
        drawMarks(m_section.centreMarks, [&](double s) { return m_road.laneOffset.at(s); });
        if (m_road.junction == none && !m_section.lanes.empty()) {
            for (const bool isLeft : {false, true})
                drawSide(isLeft);
        }
    }

    void drawMarks(std::span<const Mark> marks, const std::function<double(double)>& tAt)
    {
        for (std::size_t i = 0; i < marks.size(); ++i) {
            const Range part{std::max(m_section.s + marks[i].s, m_part.low),
                             i + 1 < marks.size() ? std::min(m_section.s + marks[i + 1].s, m_part.high) : m_part.high};
            const QStringList lines = marks[i].kind == "botts dots" ? QStringList{"broken"} : marks[i].kind.split(' ');
            for (qsizetype line = 0; line < lines.size(); ++line) {
                // The inner one comes first, and on the centre line the left one.
                const double outwardsIs = tAt(part.low) > m_road.laneOffset.at(part.low) ? 1.0 : -1.0;
                const double shift = lines.size() == 1 ? 0.0 : (line == 0 ? -lineWidth : lineWidth) * outwardsIs;
                drawLine(
                    Mark{.kind = lines[line]}.marking(), [&](double s) { return tAt(s) + shift; }, part,
                    marks[i].colour);
            }
        }
    }

    static Range outwards(bool isLeft, const Range& edges) { return isLeft ? edges : Range{edges.high, edges.low}; }

    /// The centre line of a one-way road is an edge line.
    [[nodiscard]] double centreInset() const
    {
        return edgeLineInset * (int(m_section.isDriven(1)) - int(m_section.isDriven(-1)));
    }

    /// From the t of `low` to that of `high`. On the left side they run backwards, so that outwards is to the right.
    [[nodiscard]] std::vector<Sketch::Row> rowsOf(bool isLeft, const std::function<Range(double)>& across,
                                                  bool dips = false) const
    {
        std::vector<Sketch::Row> rows(m_stations.size());
        std::ranges::transform(m_stations, rows.begin(), [&](double s) {
            Sketch::Row row{m_road.pointAt(s, across(s).low), m_road.pointAt(s, across(s).high)};
            const double depth = dips ? std::min({s - m_part.low, m_part.high - s, 1.0}) : 0.0;
            for (MapPoint& point : row)
                point.height -= depth * (kerbHeight - 0.005);
            return row;
        });
        if (isLeft)
            std::ranges::reverse(rows);
        return rows;
    }

    void drawLane(const Lane& lane)
    {
        const auto across = [&](double s) { return outwards(lane.id > 0, m_road.edgesOf(m_index, lane.id, s)); };
        if (lane.use == Lane::Use::Pavement)
            m_sketch.pavement(rowsOf(lane.id > 0, across, m_footing == Footing::Rails));
        const double inset =
            m_section.isDriven(lane.id + (lane.id > 0 ? 1 : -1)) ? 0.0 : std::copysign(edgeLineInset, lane.id);
        drawLine(lane.marking, [&](double s) { return across(s).high - inset; }, m_part);
    }

    void drawSide(bool isLeft)
    {
        const Lane& outermost = isLeft ? m_section.lanes.back() : m_section.lanes.front();
        const bool isPaved = outermost.use == Lane::Use::Pavement && (outermost.id > 0) == isLeft;
        const auto beyond = [&](double s) {
            const double edge = outwards(isLeft, m_road.edges(m_index, s, true)).high;
            return Range{edge, edge + (isLeft ? 1.0 : -1.0)};
        };
        const std::vector<Sketch::Row> rows = rowsOf(isLeft, beyond, isPaved && m_footing == Footing::Rails);
        if (m_footing == Footing::Ground)
            m_sketch.bank(rows, isPaved);
        else
            m_sketch.ledge(rows, isPaved);
    }

    void drawLine(Marking marking, const std::function<double(double)>& tAt, Range part, const QString& colour = {})
    {
        const double period = m_road.speedLimit > 15.0 ? 12.0 : 6.0;
        const auto piece = [&](double low, double high) {
            const double from = std::max(low, part.low);
            const double to = std::min(high, part.high);
            if (from < to)
                m_sketch.marking(
                    {m_road.pointAt(from, tAt(from) - lineWidth / 2.0), m_road.pointAt(to, tAt(to) - lineWidth / 2.0),
                     m_road.pointAt(to, tAt(to) + lineWidth / 2.0), m_road.pointAt(from, tAt(from) + lineWidth / 2.0)},
                    colour);
        };
        for (std::size_t i = 1; marking == Marking::Solid && i < m_stations.size(); ++i)
            piece(m_stations[i - 1], m_stations[i]);
        for (int dash = static_cast<int>(part.low / period); marking == Marking::Dashed && dash * period < part.high;
             ++dash)
            piece(dash * period + 1.0, dash * period + 4.0);
    }

    Sketch& m_sketch;
    const Road& m_road;
    std::size_t m_index;
    const LaneSection& m_section;
    Range m_part;
    Footing m_footing;
    std::vector<double> m_stations;
};

} // namespace

void drawRoad(Sketch& sketch, const Road& road, Range part, Footing footing)
{
    for (std::size_t i = 0; i < road.sections.size(); ++i) {
        const Range own{std::max(road.extentOf(i).low, part.low), std::min(road.extentOf(i).high, part.high)};
        if (own.low < own.high)
            SectionDrawer(sketch, road, i, own, footing).draw();
    }
}

void drawStopLine(Sketch& sketch, const Road& road, const Junction::Approach& approach)
{
    const std::size_t section = road.sectionAt(approach.end);
    const double s = road.sAt(approach.end);
    const double back = approach.end == End::Start ? s + 0.4 : s - 0.4;
    const int dashes = approach.sign == Sign::GiveWay ? 4 : 1;
    for (const Lane& lane : road.sections[section].lanes) {
        const Range edges = road.edgesOf(section, lane.id, s);
        const double each = (edges.high - edges.low) / dashes;
        for (int i = 0;
             lane.use == Lane::Use::Driving && road.isForward(lane.id) == (approach.end == End::Finish) && i < dashes;
             ++i) {
            const double right = edges.low + (i + (dashes > 1 ? 0.2 : 0.0)) * each;
            const double left = right + (dashes > 1 ? 0.6 : 1.0) * each;
            sketch.marking(
                {road.pointAt(back, right), road.pointAt(s, right), road.pointAt(s, left), road.pointAt(back, left)});
        }
    }
}

} // namespace ww::road
