#include "road/models/RoadSurface.h"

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
        , m_stations(stationsOver(road, part, footing == Footing::Rails ? 1.0 : infinity))
    {}

    void draw()
    {
        m_sketch.asphalt(rowsOf(false, [this](double s) { return outwards(false, m_road.edges(m_index, s, false)); }));
        for (const Lane& lane : m_section.lanes)
            drawLane(lane);
        for (const bool isLeft : {false, true})
            drawSide(isLeft);
        // With several lanes each way, one line would not tell which is the middle.
        const bool isDouble =
            m_section.centre == Marking::Solid && isDriven(1) && isDriven(-1) && (isDriven(2) || isDriven(-2));
        for (const double shift : isDouble ? QList{-lineWidth, lineWidth} : QList{centreInset()})
            drawLine(m_section.centre, [&](double s) { return m_road.laneOffset.at(s) + shift; });
    }

private:
    static Range outwards(bool isLeft, const Range& edges) { return isLeft ? edges : Range{edges.high, edges.low}; }

    [[nodiscard]] bool isDriven(int id) const
    {
        return m_section.find(id) && m_section.find(id)->use != Lane::Use::Pavement;
    }
    /// The centre line of a one-way road is an edge line.
    [[nodiscard]] double centreInset() const { return edgeLineInset * (int(isDriven(1)) - int(isDriven(-1))); }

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
        const double inset = isDriven(lane.id + (lane.id > 0 ? 1 : -1)) ? 0.0 : std::copysign(edgeLineInset, lane.id);
        drawLine(lane.marking, [&](double s) { return across(s).high - inset; });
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

    void drawLine(Marking marking, const std::function<double(double)>& tAt)
    {
        const double period = m_road.speedLimit > 15.0 ? 12.0 : 6.0;
        const auto piece = [&](double from, double to) {
            m_sketch.marking(
                {m_road.pointAt(from, tAt(from) - lineWidth / 2.0), m_road.pointAt(to, tAt(to) - lineWidth / 2.0),
                 m_road.pointAt(to, tAt(to) + lineWidth / 2.0), m_road.pointAt(from, tAt(from) + lineWidth / 2.0)});
        };
        for (std::size_t i = 1; marking == Marking::Solid && i < m_stations.size(); ++i)
            piece(m_stations[i - 1], m_stations[i]);
        for (int dash = static_cast<int>(m_part.low / period);
             marking == Marking::Dashed && dash * period < m_part.high; ++dash) {
            const Range own{std::max(dash * period + 1.0, m_part.low), std::min(dash * period + 4.0, m_part.high)};
            if (own.low < own.high)
                piece(own.low, own.high);
        }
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

} // namespace ww::road
