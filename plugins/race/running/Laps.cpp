#include "race/running/Laps.h"

namespace ww::race {

double Headway::coveredAt(const Course& course, qint64 count)
{
    const auto [lap, gate] = std::lldiv(count, std::ssize(course.gates));
    return double(lap) * course.length + course.wrapped(course.gates[gate].along - course.gates.front().along);
}

Headway Headway::underWay(const Course& course, double along)
{
    Headway progress;
    progress.skip(course, course.wrapped(along - course.gates.front().along));
    return progress;
}

void Headway::skip(const Course& course, double metres)
{
    covered += metres;
    while (coveredAt(course, passed) <= covered)
        ++passed;
    while (passed > 0 && coveredAt(course, passed - 1) > covered)
        --passed;
}

std::optional<double> Headway::follow(const Course& course, const Craft& before, const Craft& now)
{
    // A gate is a hoop round the road, with room over it for a jump.
    constexpr double room = 25.0;
    constexpr double longestStride = 60.0;
    const double moved = course.between(before.spot.along, now.spot.along);
    const double was = std::exchange(covered, covered + moved);
    while (passed > 0 && coveredAt(course, passed - 1) > covered)
        --passed;
    std::optional<double> share;
    for (double gate = coveredAt(course, passed); was <= gate && gate <= covered && moved < longestStride;
         gate = coveredAt(course, passed)) {
        const Rib& rib = course.ribAt(course.gates[nextGate(course)].along);
        if (now.isFlying() && glm::distance(now.position, rib.pose.position) > rib.width / 2.0 + room)
            break;
        ++passed;
        share = moved > 0.0 ? (gate - was) / moved : 1.0;
    }
    return share;
}

} // namespace ww::race
