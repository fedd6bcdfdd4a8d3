#include "race/course/Checks.h"

#include "race/running/Laps.h"
#include "race/running/Motion.h"
#include "race/running/Pilot.h"

#include <set>

namespace ww::race {
namespace {

class Checker
{
public:
    Checker(const Course& course, const Ground& ground) : m_course(course), m_ground(ground) {}

    Problems problems;

    void checkSelf()
    {
        const std::size_t count = m_course.slices.size();
        forFirstOfEachRun(
            [&](std::size_t index) {
                const Course::Slice& own = m_course.slices[index];
                const Course::Slice& next = m_course.slices[m_course.after(index)];
                const auto isElsewhere = [&](std::size_t other) {
                    return std::min((other + count - index) % count, (index + count - other) % count) > 6;
                };
                for (std::size_t line = 0; line <= Course::strips; line += Course::strips / 6) {
                    const Vec3 top = own.points[line] + own.normals[line] * Course::wallHeight;
                    if (m_course.pierce(own.points[line] - own.normals[line], top, isElsewhere)
                        || m_course.pierce(own.points[line], next.points[line], isElsewhere))
                        return true;
                }
                return false;
            },
            Tr::tr("“%1” cuts through itself, %2 from its first point."),
            Tr::tr("Raise one of the two stretches, or move them apart."));
        forFirstOfEachRun(
            [&](std::size_t index) {
                const Vec3 way = m_course.ribs[index].pose.forward();
                return !std::ranges::equal(m_course.slices[index].points, m_course.slices[m_course.after(index)].points,
                                           [&](const Vec3& here, const Vec3& next) {
                                               return glm::dot(next - here, way) > 0.15 * m_course.spacing;
                                           });
            },
            Tr::tr("“%1” bends so tightly that it folds, %2 from its first point."),
            Tr::tr("Move its points apart there, or make it narrower."));
    }

    void checkGround()
    {
        constexpr std::size_t each = 5;
        std::vector<Vec2> places;
        std::vector<double> heights;
        for (const Course::Slice& slice : m_course.slices) {
            for (std::size_t line = 0; line <= Course::strips; line += Course::strips / (each - 1)) {
                const MapPoint point = m_ground.surface().toMap(slice.points[line]);
                places.push_back(point.xy);
                heights.push_back(point.height);
            }
        }
        const std::vector<GroundSample> samples = m_ground.sample(places);
        forFirstOfEachRun(
            [&](std::size_t index) {
                return !std::ranges::equal(
                    std::span(heights).subspan(index * each, each), std::span(samples).subspan(index * each, each),
                    [](double height, const GroundSample& sample) { return height > sample.height - 0.5; });
            },
            Tr::tr("“%1” cuts into the ground, %2 from its first point."), Tr::tr("Raise its points there."));
    }

    void checkJumps(const Spec& slowest)
    {
        for (const double lip : lips(&Course::Slice::isGap)) {
            const Flight flight = fly(slowest, lip, 0.85 * slowest.topSpeed, {});
            const auto jump = std::ranges::find(m_course.jumps, lip, &Course::Patch::from);
            if (!flight.hasLanded)
                warn(jump == m_course.jumps.end() ? m_course.circuit : jump->object, lip,
                     Tr::tr("“%1” cannot clear the gap %2 from the first point of “%3”.")
                         .arg(slowest.name, metres(lip), m_course.circuit.title()),
                     Tr::tr("Shorten the gap, steepen its ramp, or lower and straighten the road after it."));
        }
    }

    void checkGates(const Spec& fastest)
    {
        std::set<qint64> bypassed;
        const auto tryFrom = [&](double along, const Controls& held) {
            if (const Flight flight = fly(fastest, along, fastest.topSpeed * (1.0 + fastest.boost), held);
                flight.missed >= 0)
                bypassed.insert(flight.missed);
        };
        for (const auto start : {&Course::Slice::isGap, &Course::Slice::letsLift}) {
            for (const double lip : lips(start)) {
                for (const double steer : {-0.6, -0.3, 0.0, 0.3, 0.6})
                    tryFrom(lip, {.throttle = 1.0, .steer = steer, .pitch = 1.0});
            }
        }
        for (std::size_t index = 0; index < m_course.slices.size(); index += 20) {
            for (const std::size_t side : {0, 1}) {
                if (!m_course.slices[index].hasWall[side] && !m_course.ribs[index].isClosed())
                    tryFrom(double(index) * m_course.spacing,
                            {.throttle = 1.0, .steer = side == 0 ? -0.5 : 0.5, .pitch = 1.0});
            }
        }
        for (const qint64 index : bypassed) {
            const Course::Gate& gate = m_course.gates[index];
            warn(
                gate.object ? gate.object : m_course.circuit, gate.along,
                Tr::tr(
                    "A craft in the air can bypass the checkpoint %1 from the first point of “%2”, and is then sent back.")
                    .arg(metres(gate.along), m_course.circuit.title()),
                Tr::tr("Move the checkpoint to where craft are on the road, or wall the edges before it."));
        }
    }

private:
    struct Flight {
        bool hasLanded = false;
        qint64 missed = -1;
    };

    static QString metres(double along) { return displayText(along, Unit::Metre, 0); }

    void warn(const Object& object, double along, const QString& cause, const QString& mend)
    {
        problems.emplace_back(asWarning(object.problem(cause, mend))).spot =
            m_ground.surface().toMap(m_course.ribAt(along).pose.position).xy;
    }

    void forFirstOfEachRun(const std::function<bool(std::size_t)>& isFaulty, const QString& cause, const QString& mend)
    {
        constexpr int mostWarnings = 4;
        constexpr std::size_t oneRun = 60;
        int count = 0;
        for (std::size_t index = 0; index < m_course.slices.size() && count < mostWarnings; ++index) {
            if (m_course.slices[index].isGap || !isFaulty(index))
                continue;
            warn(m_course.circuit, double(index) * m_course.spacing,
                 cause.arg(m_course.circuit.title(), metres(double(index) * m_course.spacing)), mend);
            index += oneRun;
            ++count;
        }
    }

    /// Where each run of such slices starts.
    [[nodiscard]] std::vector<double> lips(bool Course::Slice::* is) const
    {
        constexpr std::size_t most = 40;
        std::vector<double> found;
        for (std::size_t index = 0; index < m_course.slices.size() && found.size() < most; ++index) {
            if (const std::size_t next = m_course.after(index);
                m_course.slices[next].*is && !(m_course.slices[index].*is))
                found.push_back(double(next) * m_course.spacing);
        }
        return found;
    }

    /// With no controls `held`, a pilot flies it.
    [[nodiscard]] Flight fly(const Spec& spec, double lip, double speed, std::optional<Controls> held) const
    {
        constexpr int patience = 2 * ticksPerSecond;
        Craft craft = placedAt(m_course, {lip - 15.0}, spec, speed);
        Headway progress = Headway::underWay(m_course, craft.spot.along);
        bool hasFlown = false;
        for (int tick = 0; hasFlown ? craft.isFlying() : tick < patience; ++tick) {
            const Craft before = craft;
            const Incidents incidents =
                move(craft, spec, held ? *held : pilot({m_course, spec, craft}), m_course, m_ground);
            hasFlown = hasFlown || craft.isFlying();
            progress.follow(m_course, before, craft);
            if (incidents.isLost)
                return {};
        }
        return {true, progress.hasMissed(m_course, craft) ? progress.nextGate(m_course) : -1};
    }

    const Course& m_course;
    const Ground& m_ground;
};

} // namespace

Problems checkCourse(const Course& course, const Ground& ground, const std::vector<Spec>& craft)
{
    const Object& circuit = course.circuit;
    if (course.ribs.empty())
        return {circuit.problem(
            Tr::tr("“%1” is %2 long.").arg(circuit.title(), displayText(course.length, Unit::Metre, 0)),
            Tr::tr("A circuit has to be from %1 to %2 long.")
                .arg(displayText(Spine::shortest, Unit::Metre), displayText(Spine::longest, Unit::Metre)))};
    for (int position = 0; position < mostCraft; ++position) {
        if (course.sliceAt(course.gridSpot(position).along).isGap)
            return {circuit.problem(Tr::tr("The starting grid of “%1” has no road under it.").arg(circuit.title()),
                                    course.isDraped ? Tr::tr("Move the line to within 15 m of its model.")
                                                    : Tr::tr("Move the grid or the jump."))};
    }
    Checker checker(course, ground);
    checker.checkSelf();
    checker.checkGround();
    checker.checkJumps(std::ranges::min(craft, {}, &Spec::topSpeed));
    checker.checkGates(std::ranges::max(craft, {}, &Spec::topSpeed));
    return checker.problems;
}

} // namespace ww::race
