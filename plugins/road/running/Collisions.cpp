#include "road/running/Collisions.h"

#include "road/running/Crossings.h"

namespace ww::road {
namespace {

/// Whether a line along a side of `own` parts the two.
bool hasPartingSide(const Silhouette& own, const Silhouette& other)
{
    const Vec2 turn = glm::abs(own.middle.toLocal(own.middle.xy + other.middle.direction));
    const Vec2 reach(other.half.x * turn.x + other.half.y * turn.y, other.half.x * turn.y + other.half.y * turn.x);
    return glm::any(glm::greaterThan(glm::abs(own.middle.toLocal(other.middle.xy)), own.half + reach));
}

/// Finds what one car touches. A car is stopped only when it moves further in, so that it can always get away.
class Contact
{
public:
    Contact(Traffic& traffic, int index) : m_traffic(traffic), m_index(index) {}

    [[nodiscard]] bool isUnderTrain() const
    {
        for (std::size_t i = 0; i < m_traffic.gates.size(); ++i) {
            if (!m_traffic.gates[i].hasTrain)
                continue;
            // Its barriers stand further from the rails than a car is long by half.
            const Gate& gate = m_traffic.town.gates[i];
            const Vec2 place = glm::abs(gate.stance().toLocal(m_own.middle.xy));
            if (place.x < gate.halfLength - 1.0 && place.y < gate.halfWidth() + 3.0)
                return true;
        }
        return false;
    }

    bool hitsCar()
    {
        bool isOwnDoing = false;
        for (int other = 0; other < std::ssize(m_traffic.agents); ++other) {
            Agent& agent = m_traffic.agents[other];
            if (other == m_index || !mayTouch(other))
                continue;
            const Silhouette theirs = silhouetteOf(m_traffic, other);
            if (!m_own.touches(theirs))
                continue;
            if (!agent.hasSeat() && (agent.speed > 0.0 || agent.pause > 0.0)) {
                agent.pause = 6.0;
                agent.speed = 0.0;
            }
            isOwnDoing = isOwnDoing || isMovingTowards(theirs.middle.xy, m_chassis.speed > 2.0 ? m_own.half.x : 0.0);
        }
        return isOwnDoing;
    }

    [[nodiscard]] bool hitsPerson() const
    {
        constexpr double radius = 0.25;
        bool isHit = false;
        forEachPerson(m_traffic, 0.0, [&](const Person& person) {
            isHit = isHit
                    || (isLevelWith(person.point.height) && m_own.touches(person.point.xy, radius)
                        && isMovingTowards(person.point.xy, 0.0));
        });
        return isHit;
    }

    [[nodiscard]] bool hitsObstacle(const Roadside& roadside) const
    {
        const bool isInLane = m_traffic.agents[m_index].way != none && std::abs(m_traffic.cars[m_index].offset) < 1.2;
        return !isInLane && std::ranges::any_of(std::array{-1.0, 0.0, 1.0}, [&](double side) {
            const Vec2 corner = m_own.middle.toMap(m_own.half * Vec2(std::copysign(1.0, m_chassis.speed), side));
            return isBlocked(roadside, {corner, m_chassis.height});
        });
    }

private:
    [[nodiscard]] bool isLevelWith(double height) const { return std::abs(height - m_chassis.height) < 2.5; }

    [[nodiscard]] bool mayTouch(int other) const
    {
        const Agent& agent = m_traffic.agents[other];
        if (agent.hasSeat())
            return isLevelWith(m_traffic.cars[other].chassis.height);
        const MapPoint point = m_traffic.ways[agent.way].pointAt(agent.s);
        return glm::distance(point.xy, m_own.middle.xy) < 12.0 && isLevelWith(point.height);
    }

    /// `slack` is how far behind its middle the place may be.
    [[nodiscard]] bool isMovingTowards(const Vec2& xy, double slack) const
    {
        return m_chassis.speed != 0.0 && std::copysign(1.0, m_chassis.speed) * m_own.middle.toLocal(xy).x > -slack;
    }

    Traffic& m_traffic;
    int m_index;
    const Chassis& m_chassis = m_traffic.cars[m_index].chassis;
    Silhouette m_own = silhouetteOf(m_traffic, m_index);
};

std::optional<Hit> hitOf(Traffic& traffic, int index, const Roadside& roadside)
{
    Contact contact(traffic, index);
    if (contact.isUnderTrain())
        return Hit::Train;
    if (contact.hitsCar())
        return Hit::Car;
    if (traffic.cars[index].chassis.speed == 0.0)
        return std::nullopt;
    if (contact.hitsPerson())
        return Hit::Person;
    return contact.hitsObstacle(roadside) ? std::optional(Hit::Obstacle) : std::nullopt;
}

} // namespace

bool Silhouette::touches(const Silhouette& other) const
{
    return !hasPartingSide(*this, other) && !hasPartingSide(other, *this);
}

bool Silhouette::touches(const Vec2& xy, double radius) const
{
    return glm::length(glm::max(glm::abs(middle.toLocal(xy)) - half, 0.0)) < radius;
}

Silhouette silhouetteOf(const Traffic& traffic, int index)
{
    const Agent& agent = traffic.agents[index];
    return {agent.hasSeat() ? traffic.cars[index].chassis.stance() : traffic.stanceOf(agent), agent.size()};
}

std::optional<Hit> collide(Traffic& traffic, int index, const Roadside& roadside)
{
    const std::optional<Hit> hit = hitOf(traffic, index, roadside);
    if (Chassis& chassis = traffic.cars[index].chassis; hit)
        chassis.stopAt({chassis.stance().toMap({-chassis.speed * thoughtSeconds, 0.0}), chassis.stance().direction});
    return hit;
}

} // namespace ww::road
