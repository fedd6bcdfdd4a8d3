#include "road/lanes/Road.h"

namespace ww::road {

const Lane* LaneSection::find(int id) const
{
    const auto found = std::ranges::find(lanes, id, &Lane::id);
    return found == lanes.end() ? nullptr : &*found;
}

Range Road::extentOf(std::size_t section) const
{
    return {sections[section].s, section + 1 < sections.size() ? sections[section + 1].s : length()};
}

Range Road::edgesOf(std::size_t section, int laneId, double s) const
{
    double inner = 0.0;
    double own = 0.0;
    for (const Lane& lane : sections[section].lanes) {
        if (lane.id * laneId > 0 && std::abs(lane.id) <= std::abs(laneId))
            (lane.id == laneId ? own : inner) += std::max(lane.width.at(s - sections[section].s), 0.0);
    }
    const double centre = laneOffset.at(s);
    return laneId > 0 ? Range{centre + inner, centre + inner + own} : Range{centre - inner - own, centre - inner};
}

Range Road::edges(std::size_t section, double s, bool withPavements) const
{
    int right = 0;
    int left = 0;
    for (const Lane& lane : sections[section].lanes) {
        if (withPavements || lane.use != Lane::Use::Pavement) {
            right = std::min(right, lane.id);
            left = std::max(left, lane.id);
        }
    }
    return {edgesOf(section, right, s).low, edgesOf(section, left, s).high};
}

MapPoint Road::pointAt(double s, double t) const
{
    const double roll = banking.at(s);
    return {line.at(s).toMap({0.0, t * std::cos(roll)}), elevation.at(s) + t * std::sin(roll)};
}

} // namespace ww::road
