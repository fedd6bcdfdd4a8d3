#include "road/lanes/Road.h"

namespace ww::road {
namespace {

/// Of things that each hold from their `s` on: those that hold within a part, measured from its start.
template <typename T>
std::vector<T> stretchedOver(const std::vector<T>& all, Range part, double stretch)
{
    std::vector<T> kept;
    for (std::size_t i = 0; i < all.size() && all[i].s <= std::max(part.low, part.high - 1e-6); ++i) {
        if (i + 1 == all.size() || all[i + 1].s > part.low)
            kept.emplace_back(all[i]).s = std::max(all[i].s - part.low, 0.0) * stretch;
    }
    return kept;
}

} // namespace

Marking Mark::marking() const
{
    if (kind.contains("solid"))
        return Marking::Solid;
    return kind.contains("broken") || kind == "botts dots" ? Marking::Dashed : Marking::None;
}

const Lane* LaneSection::find(int id) const
{
    const auto found = std::ranges::find(lanes, id, &Lane::id);
    return found == lanes.end() ? nullptr : &*found;
}

Range Road::extentOf(std::size_t section) const
{
    return {sections[section].s, section + 1 < sections.size() ? sections[section + 1].s : length()};
}

std::size_t Road::sectionOf(double s) const
{
    return std::ranges::upper_bound(sections.begin() + 1, sections.end(), s, {}, &LaneSection::s) - sections.begin()
           - 1;
}

double Road::limitOf(const Lane& lane, double s) const
{
    const auto after = std::ranges::upper_bound(reaches, s, {}, &Reach::s);
    if (lane.speedLimit > 0.0)
        return lane.speedLimit;
    return after == reaches.begin() ? speedLimit : (after - 1)->speedLimit;
}

bool Road::leadsTo(End end) const
{
    return std::ranges::any_of(sections[sectionAt(end)].lanes, [&](const Lane& lane) {
        return lane.use == Lane::Use::Driving && isForward(lane.id) == (end == End::Finish);
    });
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
        if (lane.use != Lane::Use::Other && (withPavements || lane.use != Lane::Use::Pavement)) {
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

Road Road::stretched(Range part, ReferenceLine along) const
{
    const double stretch = along.length() / std::max(part.high - part.low, 1e-6);
    Road road = *this;
    road.line = std::move(along);
    for (Profile* profile : {&road.elevation, &road.banking, &road.laneOffset})
        *profile = profile->over(part.low, part.high, stretch);
    road.reaches = stretchedOver(reaches, part, stretch);
    road.sections = stretchedOver(sections, part, stretch);
    for (std::size_t i = 0; i < road.sections.size(); ++i) {
        LaneSection& section = road.sections[i];
        const Range extent = extentOf(sectionOf(part.low) + i);
        const Range own{std::max(part.low - extent.low, 0.0), std::min(part.high, extent.high) - extent.low};
        section.centreMarks = stretchedOver(section.centreMarks, own, stretch);
        for (Lane& lane : section.lanes) {
            lane.width = lane.width.over(own.low, own.high, stretch);
            lane.marks = stretchedOver(lane.marks, own, stretch);
        }
    }
    return road;
}

} // namespace ww::road
