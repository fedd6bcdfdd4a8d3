#include "path/HeightProfile.h"

#include <algorithm>

namespace ww {
namespace {

/// Being fixed, it keeps the samples where they were when the far end of the line is changed.
constexpr double sampleSpacing = 5.0;
/// Three passes of this half-width round a change from 25 ‰ up to 25 ‰ down with a radius of about 2 km.
constexpr int smoothingSamples = 10;

/// The mean of the highest line under the ground and the lowest line over it that are no steeper than `rise`.
void limitSteepness(std::vector<double>& heights, double rise)
{
    std::vector<double> under = heights;
    std::vector<double> over = heights;
    const auto follow = [&](std::size_t i, std::size_t from) {
        under[i] = std::min(under[i], under[from] + rise);
        over[i] = std::max(over[i], over[from] - rise);
    };
    for (std::size_t i = 1; i < heights.size(); ++i)
        follow(i, i - 1);
    for (std::size_t i = heights.size() - 1; i > 0; --i)
        follow(i - 1, i);
    for (std::size_t i = 0; i < heights.size(); ++i)
        heights[i] = (under[i] + over[i]) / 2.0;
}

/// An average never makes a line steeper.
void smooth(std::vector<double>& heights)
{
    const int last = static_cast<int>(heights.size()) - 1;
    for (int pass = 0; pass < 3; ++pass) {
        const std::vector<double> rough = heights;
        for (int i = 0; i <= last; ++i) {
            double sum = 0.0;
            for (int j = i - smoothingSamples; j <= i + smoothingSamples; ++j)
                sum += rough[std::clamp(j, 0, last)];
            heights[i] = sum / (2 * smoothingSamples + 1);
        }
    }
}

} // namespace

HeightProfile::HeightProfile(const Curve& curve, const GroundSampler& ground, double maxGradient, double aboveGround,
                             std::span<const Stretch> stretches)
{

    std::vector<Vec2> places(static_cast<std::size_t>(curve.length() / sampleSpacing) + 2);
    for (std::size_t i = 0; i < places.size(); ++i)
        places[i] = curve.position(double(i) * sampleSpacing);
    m_heights.resize(places.size());
    ground(places, m_heights);
    for (double& height : m_heights)
        height += aboveGround;
    for (const Stretch& stretch : stretches) {
        const auto first = static_cast<std::size_t>(stretch.from / sampleSpacing);
        const std::size_t last =
            std::min(static_cast<std::size_t>(stretch.to / sampleSpacing) + 1, m_heights.size() - 1);
        // A portal is cut into the hillside, and a bridge starts from an embankment.
        const double lift = stretch.kind == Stretch::Kind::Bridge ? 4.0 : -8.0;
        const Vec2 ends = Vec2(m_heights[first], m_heights[last]) + lift;
        for (std::size_t i = first; i <= last; ++i)
            m_heights[i] = glm::mix(ends.x, ends.y, double(i - first) / double(last - first));
    }

    limitSteepness(m_heights, maxGradient * sampleSpacing);
    const Knot* previous = nullptr;
    for (const Knot& knot : curve.knots()) {
        if (!knot.height)
            continue;
        // Between two fixed heights that are too far apart for the limit, the gradient is as even as it can be.
        const double needed = previous ? std::abs(*knot.height - previous->height.value_or(0.0))
                                             / std::max(knot.distance - previous->distance, 1.0)
                                       : 0.0;
        for (std::size_t i = 0; i < m_heights.size(); ++i) {
            const double along = double(i) * sampleSpacing - knot.distance;
            const double room = std::abs(along) * (along < 0.0 ? std::max(maxGradient, needed) : maxGradient);
            if (!previous || double(i) * sampleSpacing > previous->distance)
                m_heights[i] = std::clamp(m_heights[i], *knot.height - room, *knot.height + room);
        }
        previous = &knot;
    }
    smooth(m_heights);
    pin(curve);
}

HeightProfile::HeightProfile(const Curve& curve, std::span<const Vec2> grades)
    : m_heights(static_cast<std::size_t>(curve.length() / sampleSpacing) + 2)
{
    for (std::size_t i = 0; i < m_heights.size(); ++i)
        m_heights[i] = heightAmong(grades, double(i) * sampleSpacing);
    smooth(m_heights);
}

HeightProfile::HeightProfile(const Curve& curve, const std::function<double(double distance)>& surveyed)
    : m_heights(static_cast<std::size_t>(curve.length() / sampleSpacing) + 2)
{
    for (std::size_t i = 0; i < m_heights.size(); ++i)
        m_heights[i] = surveyed(std::min(double(i) * sampleSpacing, curve.length()));
    // The last sample is beyond the end.
    const double last = std::max(curve.length() / sampleSpacing - double(m_heights.size() - 2), 0.05);
    m_heights.back() = glm::mix(m_heights[m_heights.size() - 2], m_heights.back(), 1.0 / last);
    pin(curve);
}

void HeightProfile::adopt(const std::function<std::optional<double>(double distance)>& wanted)
{
    std::vector<Vec2> errors;
    for (std::size_t i = 0; i < m_heights.size(); ++i) {
        if (const std::optional<double> given = wanted(double(i) * sampleSpacing))
            errors.emplace_back(double(i) * sampleSpacing, *given - m_heights[i]);
    }
    correct(std::move(errors));
}

std::vector<Vec2> HeightProfile::asGrades(double length) const
{
    std::vector<Vec2> points;
    points.reserve(m_heights.size());
    for (std::size_t i = 0; i < m_heights.size(); ++i)
        points.emplace_back(std::min(double(i) * sampleSpacing, length),
                            height(std::min(double(i) * sampleSpacing, length)));
    return simplifiedLine(points, 0.8);
}

/// Smoothing has moved the line off the fixed heights. This bends it back.
void HeightProfile::pin(const Curve& curve)
{
    std::vector<Vec2> errors;
    for (const Knot& knot : curve.knots()) {
        if (knot.height)
            errors.emplace_back(knot.distance, *knot.height - height(knot.distance));
    }
    correct(std::move(errors));
}

void HeightProfile::correct(std::vector<Vec2> errors)
{
    constexpr double fadeDistance = 1000.0;
    if (errors.empty())
        return;
    errors.insert(errors.begin(), {errors.front().x - fadeDistance, 0.0});
    errors.emplace_back(errors.back().x + fadeDistance, 0.0);
    std::size_t next = 1;
    for (std::size_t i = 0; i < m_heights.size(); ++i) {
        const double distance = double(i) * sampleSpacing;
        while (next + 1 < errors.size() && errors[next].x <= distance)
            ++next;
        m_heights[i] +=
            glm::mix(errors[next - 1].y, errors[next].y, glm::smoothstep(errors[next - 1].x, errors[next].x, distance));
    }
}

double HeightProfile::height(double distance) const
{
    const double place = std::clamp(distance / sampleSpacing, 0.0, double(m_heights.size() - 1));
    const std::size_t i = std::min(static_cast<std::size_t>(place), m_heights.size() - 2);
    return glm::mix(m_heights[i], m_heights[i + 1], place - double(i));
}

double HeightProfile::gradient(double distance) const
{
    return (height(distance + sampleSpacing) - height(distance - sampleSpacing)) / (2.0 * sampleSpacing);
}

double HeightProfile::steepest() const
{
    double rise = 0.0;
    for (std::size_t i = 1; i < m_heights.size(); ++i)
        rise = std::max(rise, std::abs(m_heights[i] - m_heights[i - 1]));
    return rise / sampleSpacing;
}

} // namespace ww
