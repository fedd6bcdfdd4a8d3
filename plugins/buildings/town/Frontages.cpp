#include "buildings/town/Frontages.h"

#include <QHash>
#include <QStringList>

#include <algorithm>
#include <map>

namespace ww::buildings {
namespace {

/// Whether the land goes on unbroken from the end of one line to the start of another.
bool leadsOnTo(const Course& first, const Course& second, const Obstacles& paved)
{
    constexpr double widestJunction = 45.0;
    const Vec2 from = first.points().back().xy;
    const Vec2 to = second.points().front().xy;
    const Vec2 left = first.leftAt(first.length());
    return glm::distance(from, to) < widestJunction && glm::dot(left, second.leftAt(0.0)) > 0.8
           && std::ranges::none_of(std::array{0.3, 0.5, 0.7},
                                   [&](double share) { return paved.covers(glm::mix(from, to, share) + 2.5 * left); });
}

Course joinedCourse(const Course& first, const Course& second)
{
    std::vector<MapPoint> points = first.points();
    points.insert(points.end(), second.points().begin(), second.points().end());
    return Course(points);
}

void findCornerStreets(std::vector<Frontage>& frontages)
{
    constexpr double reach = 60.0;
    std::multimap<double, const Frontage*> ends;
    for (const Frontage& frontage : frontages)
        ends.emplace(frontage.line.points().back().xy.x, &frontage);
    for (Frontage& frontage : frontages) {
        const Vec2 start = frontage.line.points().front().xy;
        double nearest = reach;
        for (auto end = ends.lower_bound(start.x - reach); end != ends.end() && end->first < start.x + reach; ++end) {
            const double gap = glm::distance(start, end->second->line.points().back().xy);
            if (gap < nearest && end->second->verge.streetId != frontage.verge.streetId) {
                nearest = gap;
                frontage.cornerStreetId = end->second->verge.streetId;
            }
        }
    }
}

} // namespace

int Frontage::rank() const
{
    static const QStringList classes{"main", "collector", "rural", "residential"};
    const qsizetype index = classes.indexOf(verge.streetClass);
    return static_cast<int>(index < 0 ? classes.size() : index);
}

Course kerbOf(const Verge& verge)
{
    return Course({verge.kerb.rbegin(), verge.kerb.rend()});
}

std::vector<Frontage> frontagesOf(const std::vector<Verge>& verges, const Obstacles& paved)
{
    constexpr double ditch = 3.5;
    constexpr double clearance = 0.06;
    std::vector<Frontage> frontages;
    QHash<QString, int> counts;
    std::map<std::pair<QString, bool>, std::size_t> latest;
    for (const Verge& verge : verges) {
        // A street's verges come in pairs from its start, the right one first.
        const int count = counts[verge.streetId]++;
        const bool isRight = count % 2 == 0;
        const Course kerb = kerbOf(verge);
        if (verge.streetClass == "motorway" || kerb.length() < 1.0)
            continue;
        const Course line(kerb.shiftedLeft(verge.pavementWidth > 0.0 ? verge.pavementWidth + clearance : ditch));
        if (line.length() < 1.0)
            continue;
        const auto known = latest.find({verge.streetId, isRight});
        Course* before = known == latest.end() ? nullptr : &frontages[known->second].line;
        if (before && leadsOnTo(isRight ? line : *before, isRight ? *before : line, paved)) {
            *before = isRight ? joinedCourse(line, *before) : joinedCourse(*before, line);
            continue;
        }
        latest[{verge.streetId, isRight}] = frontages.size();
        frontages.push_back({verge, line, count / 2, isRight});
    }
    findCornerStreets(frontages);
    return frontages;
}

} // namespace ww::buildings
