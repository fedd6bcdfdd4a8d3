#include "path/Grading.h"

#include "path/Joints.h"

#include <queue>

namespace ww {
namespace {

/// The same as a HeightProfile's.
constexpr double gradingStep = 5.0;
/// From one surface to the other. An overhead line, or the deck of a railway bridge, needs a little more.
constexpr double gradingHeadroom = 6.6;

/// Heights at places that are tied together, each tie with the most that it may rise.
class HeightMesh
{
public:
    std::size_t add(double height)
    {
        heights.push_back(height);
        m_ties.emplace_back();
        return heights.size() - 1;
    }

    void tie(std::size_t one, std::size_t other, double rise)
    {
        m_ties[one].push_back({other, rise});
        m_ties[other].push_back({one, rise});
    }

    void blur(int passes)
    {
        for (std::vector<double> next(heights.size()); passes > 0; --passes) {
            for (std::size_t i = 0; i < heights.size(); ++i) {
                double sum = heights[i];
                for (const Tie& each : m_ties[i])
                    sum += heights[each.to];
                next[i] = sum / double(m_ties[i].size() + 1);
            }
            heights.swap(next);
        }
    }

    /// With a `sign` of 1, the highest values that are nowhere over `limits` and keep to every tie; with -1, the
    /// lowest that are nowhere under them. `ease` scales the ties. By Dijkstra's method.
    [[nodiscard]] std::vector<double> envelope(std::vector<double> limits, double sign, double ease = 1.0) const
    {
        using Entry = std::pair<double, std::size_t>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        const auto spreadFrom = [&](std::size_t i) {
            for (const Tie& each : m_ties[i]) {
                if (const double reached = sign * limits[i] + ease * each.rise; reached < sign * limits[each.to]) {
                    limits[each.to] = sign * reached;
                    open.emplace(reached, each.to);
                }
            }
        };
        for (std::size_t i = 0; i < limits.size(); ++i)
            spreadFrom(i);
        while (!open.empty()) {
            const auto [value, i] = open.top();
            open.pop();
            if (value == sign * limits[i])
                spreadFrom(i);
        }
        return limits;
    }

    void keepWithin(const std::vector<double>& floors, const std::vector<double>& ceilings, double ease)
    {
        const std::vector<double> lowest = envelope(floors, -1.0, ease);
        const std::vector<double> highest = envelope(ceilings, 1.0, ease);
        for (std::size_t i = 0; i < heights.size(); ++i)
            heights[i] =
                lowest[i] > highest[i] ? (lowest[i] + highest[i]) / 2.0 : std::clamp(heights[i], lowest[i], highest[i]);
    }

    std::vector<double> heights;

private:
    struct Tie {
        std::size_t to;
        double rise;
    };

    std::vector<std::vector<Tie>> m_ties;
};

class Grader
{
public:
    Grader(std::span<const LineToGrade> lines, const GroundSampler& ground, std::span<const PathPtr> fixed,
           std::vector<Landing> landings)
        : m_free(lines.size())
        , m_landings(std::move(landings))
    {
        m_curves.reserve(lines.size() + fixed.size());
        m_strips.reserve(lines.size() + fixed.size());
        for (const LineToGrade& each : lines)
            addLine(each, ground);
        for (const PathPtr& path : fixed) {
            m_curves.push_back(path->curve());
            m_strips.push_back({.stretches = path->stretches(), .profile = path->profile(), .isGiven = true});
        }
        for (const Meeting& meeting : findMeetings(m_curves, true))
            sort(meeting);
        for (std::size_t line = 0; line < m_free; ++line)
            tieAlong(line, lines[line].line);
    }

    std::vector<HeightProfile> finish()
    {
        m_mesh.blur(36);
        const std::vector<double> under = m_mesh.envelope(m_mesh.heights, 1.0);
        const std::vector<double> over = m_mesh.envelope(m_mesh.heights, -1.0);
        std::ranges::transform(under, over, m_mesh.heights.begin(), [](double a, double b) { return (a + b) / 2.0; });
        // What goes up for one bridge may take the line under another with it.
        for (int round = 0; round < 3 && !m_passes.empty(); ++round)
            makeHeadroom();
        keepFixedHeights();
        for (std::size_t line = 0; line < m_free; ++line)
            roundOff(m_strips[line]);
        for (int round = 0; round < 3; ++round)
            agree();
        std::vector<HeightProfile> profiles;
        profiles.reserve(m_free);
        for (std::size_t line = 0; line < m_free; ++line)
            profiles.push_back(m_strips[line].profile);
        return profiles;
    }

private:
    struct Strip {
        std::vector<Stretch> stretches;
        HeightProfile profile;
        bool isGiven = false; ///< Its profile is not to be changed.
        bool hasOwnHeights = false;
        double gradient = 0.0;
        std::size_t first = 0; ///< Of its places in the mesh.
        std::size_t count = 0;
        std::vector<Vec2> pins; ///< Distances and the heights that it must have there.
        std::array<bool, 2> isJoined{};
    };
    using Part = Meeting::Part;

    static void setHeights(HeightProfile& profile, const std::function<double(double)>& heightAt)
    {
        profile.adopt([&](double distance) { return std::optional(heightAt(distance)); });
    }

    void addLine(const LineToGrade& given, const GroundSampler& ground)
    {
        const PathType& type = *given.line.typeAs<PathType>();
        const Curve& curve = m_curves.emplace_back(given.line);
        const std::vector<Vec2> grades = gradesOf(given.line, curve);
        Strip& strip = m_strips.emplace_back(
            Strip{.stretches = given.stretches,
                  .profile = HeightProfile(curve, grades.empty() ? std::vector{Vec2(0.0)} : grades),
                  .isGiven = !grades.empty(),
                  .hasOwnHeights = !grades.empty(),
                  .gradient = toSi(given.line.get(type.maxGradient), Unit::PerMille),
                  .first = m_mesh.heights.size(),
                  .count = static_cast<std::size_t>(curve.length() / gradingStep) + 2});
        for (const Knot& knot : curve.knots()) {
            if (knot.height && !strip.isGiven)
                strip.pins.emplace_back(knot.distance, *knot.height);
        }
        if (!strip.pins.empty()) {
            strip.hasOwnHeights = true;
            strip.profile = HeightProfile(curve, ground, strip.gradient, type.bed.depth, given.stretches);
        }
        std::vector<Vec2> places(strip.count);
        for (std::size_t i = 0; i < strip.count; ++i)
            places[i] = curve.position(double(i) * gradingStep);
        std::vector<double> heights(strip.count);
        ground(places, heights);
        for (const Stretch& stretch : given.stretches) {
            const std::size_t from = placeOf(strip, stretch.from) - strip.first;
            const std::size_t to = placeOf(strip, stretch.to) - strip.first;
            // A portal is cut into the hillside.
            const Vec2 ends = Vec2(heights[from], heights[to]) - (stretch.kind == Stretch::Kind::Tunnel ? 8.0 : 0.0);
            for (std::size_t i = from; i <= to; ++i)
                heights[i] = glm::mix(ends.x, ends.y, double(i - from) / double(to - from + 1));
        }
        for (std::size_t i = 0; i < strip.count; ++i)
            m_mesh.add(strip.hasOwnHeights ? strip.profile.height(double(i) * gradingStep)
                                           : heights[i] + type.bed.depth);
        m_places.insert(m_places.end(), places.begin(), places.end());
    }

    static std::size_t placeOf(const Strip& strip, double distance)
    {
        return strip.first
               + std::min(static_cast<std::size_t>(std::max(distance / gradingStep + 0.5, 0.0)), strip.count - 1);
    }

    [[nodiscard]] double heightOf(const Part& part) const
    {
        const Strip& strip = m_strips[part.line];
        return strip.isGiven ? strip.profile.height(part.distance) : m_mesh.heights[placeOf(strip, part.distance)];
    }

    /// 1 on a bridge, -1 in a tunnel. A line may still branch off just where one begins.
    [[nodiscard]] int levelOf(const Part& part) const
    {
        for (const Stretch& stretch : m_strips[part.line].stretches) {
            if (std::min(part.distance - stretch.from, stretch.to - part.distance) > 2.0)
                return stretch.kind == Stretch::Kind::Bridge ? 1 : -1;
        }
        return 0;
    }

    /// Into joints and passes.
    void sort(const Meeting& meeting)
    {
        const Part& first = meeting.parts.front();
        std::vector<Part> joint{first};
        for (const Part& part : std::span(meeting.parts).subspan(1)) {
            const bool isChosen = m_strips[part.line].hasOwnHeights || m_strips[first.line].hasOwnHeights;
            if (levelOf(part) != levelOf(first))
                m_passes.push_back(levelOf(part) > levelOf(first) ? std::array{part, first} : std::array{first, part});
            else if (!(meeting.isCrossing && isChosen && std::abs(heightOf(part) - heightOf(first)) > 4.0))
                joint.push_back(part);
        }
        if (joint.size() < 2)
            return;
        for (const Part& part : joint) {
            Strip& strip = m_strips[part.line];
            strip.isJoined[0] |= part.distance == 0.0;
            strip.isJoined[1] |= part.distance == m_curves[part.line].length();
            for (const Part& other : part.line < m_free ? std::span(joint) : std::span<Part>()) {
                // Rails lie flush across all of a level crossing.
                if (other.line >= m_free) {
                    for (const double beside : {-4.0, 4.0})
                        strip.pins.emplace_back(part.distance + beside, heightOf(other));
                } else if (&other < &part) {
                    m_mesh.tie(placeOf(strip, part.distance), placeOf(m_strips[other.line], other.distance), 0.0);
                }
            }
        }
        m_joints.push_back(std::move(joint));
    }

    void tieAlong(std::size_t line, const Object& object)
    {
        // Rounding off reaches into a landing, and can make a line a little steeper.
        constexpr double margin = 14.0;
        constexpr double reserve = 0.75;
        const Strip& strip = m_strips[line];
        const Curve& curve = m_curves[line];
        const Bed bed = object.typeAs<PathType>()->bedOf(object);
        std::vector<Landing> near;
        std::ranges::copy_if(m_landings, std::back_inserter(near), [&](const Landing& each) {
            return curve.bounds().touches(
                Box{Vec3(each.centre, 0.0), Vec3(each.centre, 0.0)}.grown(each.radius + margin));
        });
        for (const int end : {0, 1}) {
            if (!strip.isJoined.at(end) && bed.endRadius > 0.0)
                near.push_back({curve.position(end * curve.length()), bed.endRadius / 2.0});
        }
        for (std::size_t i = strip.first + 1; i < strip.first + strip.count; ++i) {
            const bool isLevel = std::ranges::any_of(near, [&](const Landing& each) {
                return glm::distance(each.centre, m_places[i]) < each.radius + margin;
            });
            const double given = strip.hasOwnHeights ? std::abs(m_mesh.heights[i] - m_mesh.heights[i - 1]) : 0.0;
            m_mesh.tie(i - 1, i, std::max(isLevel ? 0.0 : reserve * strip.gradient * gradingStep, given));
        }
    }

    /// The line that is off the ground gives way, unless its height is given.
    void makeHeadroom()
    {
        std::vector<double> floors(m_mesh.heights.size(), -infinity);
        std::vector<double> ceilings(m_mesh.heights.size(), infinity);
        for (const auto& [upper, lower] : m_passes) {
            const bool rises = !m_strips[upper.line].isGiven && (levelOf(upper) > 0 || m_strips[lower.line].isGiven);
            const Part& moved = rises ? upper : lower;
            const Strip& strip = m_strips[moved.line];
            if (strip.isGiven)
                continue;
            for (std::size_t i = placeOf(strip, moved.distance - 20.0); i <= placeOf(strip, moved.distance + 20.0);
                 ++i) {
                if (rises)
                    floors[i] =
                        std::max(floors[i], heightOf(lower) + gradingHeadroom + (lower.line < m_free ? 0.0 : 1.4));
                else
                    ceilings[i] =
                        std::min(ceilings[i], heightOf(upper) - gradingHeadroom - (upper.line < m_free ? 0.0 : 1.4));
            }
        }
        m_mesh.keepWithin(floors, ceilings, 0.8);
    }

    void keepFixedHeights()
    {
        std::vector<double> floors(m_mesh.heights.size(), -infinity);
        std::vector<double> ceilings(m_mesh.heights.size(), infinity);
        for (const Strip& strip : std::span(m_strips).first(m_free)) {
            for (const Vec2& pin : strip.pins) {
                for (std::size_t i = placeOf(strip, pin.x - 8.0); i <= placeOf(strip, pin.x + 8.0); ++i)
                    floors[i] = ceilings[i] = strip.hasOwnHeights
                                                  ? strip.profile.height(double(i - strip.first) * gradingStep)
                                                        - strip.profile.height(pin.x) + pin.y
                                                  : pin.y;
            }
            for (std::size_t i = 0; strip.isGiven && i < strip.count; ++i)
                floors[strip.first + i] = ceilings[strip.first + i] = strip.profile.height(double(i) * gradingStep);
        }
        m_mesh.keepWithin(floors, ceilings, 1.0);
    }

    /// Gives a line its heights from the mesh. A line that may be steep is for slow traffic, and may change sooner.
    void roundOff(Strip& strip) const
    {
        if (strip.isGiven)
            return;
        const auto first = m_mesh.heights.begin() + std::ptrdiff_t(strip.first);
        std::vector<double> heights(first, first + std::ptrdiff_t(strip.count));
        const int passes =
            static_cast<int>(std::clamp(0.08 / std::pow(std::max(strip.gradient, 0.01), 2.0), 6.0, 60.0));
        for (int pass = 0; pass < passes; ++pass) {
            double before = heights.front();
            for (std::size_t i = 1; i + 1 < heights.size(); ++i)
                before = std::exchange(heights[i], (before + heights[i] + heights[i + 1]) / 3.0);
        }
        setHeights(strip.profile, [&](double distance) { return heights[placeOf(strip, distance) - strip.first]; });
    }

    /// Bends the lines through their pins, and to one height at each joint.
    void agree()
    {
        constexpr double fade = 60.0;
        std::vector<std::vector<Vec2>> errors(m_strips.size());
        for (const std::vector<Part>& joint : m_joints) {
            double sum = 0.0;
            double weights = 0.0;
            for (const auto& [line, distance] : joint) {
                const double weight = m_strips[line].isGiven ? 1e6 : std::min(m_curves[line].length(), fade);
                sum += weight * m_strips[line].profile.height(distance);
                weights += weight;
            }
            for (const auto& [line, distance] : joint)
                errors[line].emplace_back(distance, sum / weights - m_strips[line].profile.height(distance));
        }
        for (std::size_t line = 0; line < m_free; ++line) {
            Strip& strip = m_strips[line];
            std::vector<Vec2>& own = errors[line];
            for (const Vec2& pin : strip.pins) {
                std::erase_if(own, [&](const Vec2& error) { return std::abs(error.x - pin.x) < 1.0; });
                own.emplace_back(pin.x, pin.y - strip.profile.height(pin.x));
            }
            if (own.empty() || strip.isGiven)
                continue;
            std::ranges::stable_sort(own, {}, [](const Vec2& error) { return error.x; });
            own.insert(own.begin(), {own.front().x - fade, 0.0});
            own.emplace_back(own.back().x + fade, 0.0);
            const HeightProfile before = strip.profile;
            setHeights(strip.profile,
                       [&](double distance) { return before.height(distance) + heightAmong(own, distance); });
        }
    }

    std::size_t m_free; ///< How many of the strips are to be graded. The fixed ones follow.
    std::vector<Landing> m_landings;
    std::vector<Curve> m_curves;
    std::vector<Strip> m_strips;
    HeightMesh m_mesh;
    std::vector<Vec2> m_places;
    std::vector<std::vector<Part>> m_joints;
    std::vector<std::array<Part, 2>> m_passes; ///< The upper line and the lower.
};

} // namespace

std::vector<HeightProfile> gradeTogether(std::span<const LineToGrade> lines, const GroundSampler& ground,
                                         std::span<const PathPtr> fixed, std::vector<Landing> landings)
{
    return Grader(lines, ground, fixed, std::move(landings)).finish();
}

} // namespace ww
