#include "road/layout/Conflicts.h"

namespace ww::road {
namespace {

/// A car's width, and what its corners swing out in a tight turn.
constexpr double touching = 2.65;

bool givesWay(const std::vector<Way>& ways, const Way& own, const Way& other, double sense)
{
    // Those on a roundabout have claimed their way already, and those who enter do so in turn.
    if (own.ringExit > 0 || own.from == other.from)
        return false;
    const auto rankOf = [&](const Way& passage) { return std::min(ways[passage.from].approach.sign, Sign::GiveWay); };
    if (rankOf(own) != rankOf(other))
        return rankOf(own) > rankOf(other);
    const double angle = sense * angleBetween(own.directionAt(0.0), other.directionAt(0.0));
    if (std::abs(angle) > 2.4)
        return sense * own.turn > 0.5 && sense * other.turn <= 0.5;
    return angle > 0.3;
}

/// As seen from `own`, one for each run of its samples that are near to the other.
std::vector<Way::Conflict> contactsOf(const Way& own, const Way& other)
{
    std::vector<Way::Conflict> contacts;
    double closest = infinity;
    bool wasNear = false;
    for (std::size_t i = 0; i < own.samples.size(); ++i) {
        const double s = double(i) * own.spacing();
        const bool continues = std::exchange(wasNear, false);
        for (std::size_t j = 0; j < other.samples.size(); ++j) {
            const Vec2 way = own.samples[i].point.xy - other.samples[j].point.xy;
            const double square = glm::dot(way, way);
            if (square > touching * touching
                || std::abs(own.samples[i].point.height - other.samples[j].point.height) > 3.0)
                continue;
            const double theirs = double(j) * other.spacing();
            if (!std::exchange(wasNear, true) && !continues) {
                contacts.push_back({.own = {s, s}, .theirs = {theirs, theirs}});
                closest = infinity;
            }
            Way::Conflict& contact = contacts.back();
            contact.own.high = s;
            contact.theirs = {std::min(contact.theirs.low, theirs), std::max(contact.theirs.high, theirs)};
            if (square < closest - 1e-4) {
                closest = square;
                contact.offset = s - theirs;
                // A way round a turning circle meets another twice, so that no one offset is right.
                contact.isShared = glm::dot(own.directionAt(s), other.directionAt(theirs)) > 0.85;
            }
        }
    }
    for (Way::Conflict& contact : contacts) {
        contact.isShared = contact.isShared && std::abs(contact.own.low - contact.theirs.low - contact.offset) < 5.0
                           && std::abs(contact.own.high - contact.theirs.high - contact.offset) < 5.0;
    }
    return contacts;
}

} // namespace

void addConflicts(std::vector<Way>& ways, Hand traffic)
{
    const double sense = traffic == Hand::Right ? 1.0 : -1.0;
    std::vector<std::pair<Box, int>> areas;
    for (int i = 0; i < std::ssize(ways); ++i) {
        if (ways[i].isLane())
            continue;
        Box area;
        for (const Way::Sample& sample : ways[i].samples)
            area.include(Vec3(sample.point.xy, 0.0));
        areas.emplace_back(area.grown(touching / 2.0), i);
    }
    std::ranges::stable_sort(areas, {}, [](const auto& each) { return each.first.low.x; });
    for (auto one = areas.begin(); one != areas.end(); ++one) {
        for (auto two = one + 1; two != areas.end() && two->first.low.x <= one->first.high.x; ++two) {
            if (!one->first.touches(two->first))
                continue;
            Way& own = ways[one->second];
            Way& other = ways[two->second];
            const bool yields = givesWay(ways, own, other, sense);
            const bool isYieldedTo = givesWay(ways, other, own, sense);
            for (const Way::Conflict& contact : contactsOf(own, other)) {
                own.conflicts.push_back(
                    {two->second, contact.own, contact.theirs, contact.offset, contact.isShared, yields, isYieldedTo});
                other.conflicts.push_back(
                    {one->second, contact.theirs, contact.own, -contact.offset, contact.isShared, isYieldedTo, yields});
            }
        }
    }
}

} // namespace ww::road
