#include "race/running/Motion.h"

#include "race/running/Handling.h"

namespace ww::race {
namespace {

constexpr double longestFlight = 7.0;

/// Moves one craft through one tick.
class Mover
{
public:
    Mover(Craft& craft, const Spec& spec, const Course& course) : m_craft(craft), m_spec(spec), m_course(course) {}

    Incidents incidents;

    void glide()
    {
        // No stride is longer than a slice, so no gap, wall or pad is stepped over.
        const int strides = 1 + int(m_craft.speed() * tickSeconds / m_course.spacing);
        Footing footing = m_course.footing(m_craft.spot);
        for (int left = strides; left > 0; --left) {
            if (!stride(footing, tickSeconds / strides))
                return fly(tickSeconds * left / strides);
            usePatches(tickSeconds / strides);
        }
        m_craft.lift = glm::mix(m_craft.lift, m_spec.hover, closing(12.0));
        m_craft.position = footing.point + footing.normal * m_craft.lift;
    }

    void fly(double seconds)
    {
        const Vec3 way = m_craft.velocity * seconds;
        const std::optional<Course::Hit> hit = m_course.pierce(m_craft.position, m_craft.position + way);
        // It stops just short, so that it is still on the same side.
        m_craft.position += way * (hit ? std::max(hit->share - 0.05 / glm::length(way), 0.0) : 1.0);
        m_craft.spot.along = m_course.wrapped(m_course.beside(m_craft.position, m_craft.spot.along));
        if (hit && hit->isWall)
            bounce(hit->normal);
        else if (hit && hit->isFromAbove)
            land(hit->spot);
        else
            incidents.isLost = hit || m_craft.airTime > longestFlight;
    }

private:
    /// False if it has left the road instead.
    bool stride(Footing& footing, double seconds)
    {
        const Vec3 way = (m_craft.velocity + m_craft.right() * m_craft.strafe * strafeSpeed) * seconds;
        const double aa = glm::dot(footing.ahead, footing.ahead);
        const double ab = glm::dot(footing.ahead, footing.aside);
        const double bb = glm::dot(footing.aside, footing.aside);
        const Vec2 known(glm::dot(way, footing.ahead), glm::dot(way, footing.aside));
        const Vec2 shift =
            Vec2(known.x * bb - known.y * ab, known.y * aa - known.x * ab) / std::max(aa * bb - ab * ab, 1e-6);
        // On the inside of a very tight bend, a short way is many slices.
        Spot next{
            m_course.wrapped(m_craft.spot.along + std::clamp(shift.x, -2.0 * m_course.spacing, 2.0 * m_course.spacing)),
            m_craft.spot.across + shift.y};
        const std::size_t index = m_course.indexAt(next.along);
        const Course::Slice& slice = m_course.slices[index];
        const std::size_t side = next.across < 0.5 ? 0 : 1;
        const double margin = std::min(Craft::halfWidth / m_course.ribs[index].width, 0.4);
        const bool isAtWall = slice.hasWall[side] && std::abs(next.across - 0.5) > 0.5 - margin;
        if (isAtWall)
            next.across = std::clamp(next.across, margin, 1.0 - margin);
        else if (m_course.ribs[index].isClosed())
            next.across -= std::floor(next.across);
        const Footing there = m_course.footing(next);
        if (slice.isGap || next.across < 0.0 || next.across > 1.0
            || (slice.letsLift && isThrown(footing, there, seconds))) {
            takeOff(footing);
            return false;
        }
        m_craft.spot = next;
        settleOn(there.normal);
        footing = there;
        if (isAtWall)
            bounce(wallNormal(index, side, there));
        return true;
    }

    /// Whether the road falls away faster than the craft can be held to it.
    [[nodiscard]] bool isThrown(const Footing& here, const Footing& there, double seconds) const
    {
        constexpr double hold = 60.0;
        return glm::dot(m_craft.velocity, there.normal - here.normal) / seconds > hold
               && m_craft.lift > 0.9 * m_spec.hover;
    }

    [[nodiscard]] Vec3 wallNormal(std::size_t slice, std::size_t side, const Footing& footing) const
    {
        const std::size_t line = side * Course::strips;
        const Vec3 along = m_course.slices[m_course.after(slice)].points[line] - m_course.slices[slice].points[line];
        const Vec3 inwards = unitOr(glm::cross(along, footing.normal), glm::normalize(footing.aside));
        return inwards * std::copysign(1.0, glm::dot(inwards, footing.aside) * (side == 0 ? 1.0 : -1.0));
    }

    void settleOn(const Vec3& normal)
    {
        const auto inPlane = [&](const Vec3& vector) {
            const Vec3 turned = carried(vector, m_craft.normal, normal);
            return turned - normal * glm::dot(turned, normal);
        };
        m_craft.forward = unitOr(inPlane(m_craft.forward), m_course.ribAt(m_craft.spot.along).pose.forward());
        m_craft.velocity = inPlane(m_craft.velocity);
        m_craft.normal = normal;
    }

    void bounce(const Vec3& normal)
    {
        const double impact = std::max(-glm::dot(m_craft.velocity, normal), 0.0);
        m_craft.velocity += normal * impact * 1.25;
        m_craft.velocity *= 1.0 - std::min(0.0015 + impact / 700.0, 0.5);
        m_craft.energy -= (0.0003 + impact / 900.0) / std::sqrt(m_spec.weight);
        incidents.impact = std::max(incidents.impact, impact);
        // The nose is knocked along the wall, so that the craft never sticks to it.
        const Vec3 inPlane = unitOr(normal - m_craft.normal * glm::dot(normal, m_craft.normal), m_craft.right());
        m_craft.forward = unitOr(m_craft.forward + inPlane * 0.7 * std::max(-glm::dot(m_craft.forward, inPlane), 0.0),
                                 m_craft.right());
    }

    void takeOff(const Footing& footing)
    {
        m_craft.position = footing.point + footing.normal * std::max(m_craft.lift, 0.1);
        m_craft.velocity += m_craft.right() * std::exchange(m_craft.strafe, 0.0) * strafeSpeed;
        m_craft.fallSpeed = 25.0 + 0.17 * m_craft.speed();
        m_craft.airTime = 0.0;
        m_craft.leftAt = m_craft.spot.along;
    }

    void land(const Spot& spot)
    {
        const Footing footing = m_course.footing(spot);
        m_craft.spot = spot;
        m_craft.velocity -= footing.normal * glm::dot(m_craft.velocity, footing.normal);
        m_craft.forward = unitOr(m_craft.forward - footing.normal * glm::dot(m_craft.forward, footing.normal),
                                 glm::normalize(footing.aside));
        m_craft.normal = footing.normal;
        m_craft.fallSpeed = 0.0;
        m_craft.lift = 0.2;
        m_craft.position = footing.point + footing.normal * m_craft.lift;
    }

    void usePatches(double seconds)
    {
        for (const Course::Patch& patch : m_course.patches) {
            if (!m_course.covers(patch, m_craft.spot))
                continue;
            if (patch.isBoost)
                m_craft.padLeft = 1.0;
            else
                m_craft.energy = std::min(m_craft.energy + 0.45 * seconds, 1.0);
        }
    }

    Craft& m_craft;
    const Spec& m_spec;
    const Course& m_course;
};

} // namespace

Incidents move(Craft& craft, const Spec& spec, const Controls& controls, const Course& course, const Ground& ground)
{
    Mover mover(craft, spec, course);
    if (craft.isFlying()) {
        handleInAir(craft, spec, controls, course.surface->upAt(craft.position));
        mover.fly(tickSeconds);
        // The ground is slow to ask, and a few ticks in it do not show.
        if (craft.isFlying() && std::lround(craft.airTime / tickSeconds) % 8 == 0
            && ground.altitudeOf(craft.position) < 0.0)
            mover.incidents.isLost = true;
    } else {
        handleOnRoad(craft, spec, controls);
        mover.glide();
    }
    craft.attitude = glm::normalize(
        glm::slerp(craft.attitude, Pose::facing(craft.position, craft.forward, craft.normal).rotation, closing(35.0)));
    craft.energy = std::max(craft.energy, 0.0);
    mover.incidents.isLost = mover.incidents.isLost || craft.energy == 0.0;
    return mover.incidents;
}

void collide(Craft& one, const Spec& ofOne, Craft& other, const Spec& ofOther)
{
    const Vec3 apart = other.position - one.position;
    if (glm::dot(apart, apart) > 4.0 * Craft::halfLength * Craft::halfLength || one.isFlying() || other.isFlying()
        || glm::dot(one.normal, other.normal) < 0.0)
        return;
    // Each is an ellipse.
    const Vec2 local(glm::dot(apart, one.right()) / Craft::halfWidth, glm::dot(apart, one.forward) / Craft::halfLength);
    const double depth = 2.0 - glm::length(local);
    if (depth <= 0.0)
        return;
    const Vec3 normal =
        unitOr(one.right() * local.x / Craft::halfWidth + one.forward * local.y / Craft::halfLength, one.right());
    const double impact = std::max(glm::dot(one.velocity - other.velocity, normal), 0.0);
    const auto push = [&](Craft& craft, double share) {
        const Vec3 change = normal * share * (1.3 * impact + 6.0 * depth);
        craft.velocity += change - craft.normal * glm::dot(change, craft.normal);
        craft.energy -= std::abs(share) * (0.0005 + impact / 900.0);
    };
    push(one, -ofOther.weight / (ofOne.weight + ofOther.weight));
    push(other, ofOne.weight / (ofOne.weight + ofOther.weight));
}

} // namespace ww::race
