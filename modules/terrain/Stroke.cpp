#include "terrain/Stroke.h"

#include "core/Hash.h"

namespace ww {
namespace {

void blur(Grid& grid)
{
    for (const glm::ivec2 step : {glm::ivec2(1, 0), glm::ivec2(0, 1), glm::ivec2(1, 0), glm::ivec2(0, 1)}) {
        const Grid sharp = grid;
        // The rim stays, so that a plain slope does too.
        for (int row = step.y; row < grid.rows - step.y; ++row) {
            for (int column = step.x; column < grid.columns - step.x; ++column)
                grid.at(column, row) = (sharp.at(column - step.x, row - step.y) + sharp.at(column, row)
                                        + sharp.at(column + step.x, row + step.y))
                                       / 3.0F;
        }
    }
}

} // namespace

Stroke::Stroke(const Object& object, const HeightSampler& beneath)
{
    const StrokeType& type = groundTypes().stroke;
    m_brush = object.get(type.brush);
    m_material = object.get(type.material);
    m_radius = object.get(type.radius);
    m_strength = m_brush == Brush::Raise || m_brush == Brush::Lower ? object.get(type.rise)
                                                                    : toSi(object.get(type.strength), Unit::Percent);
    m_heights = {object.get(type.height), object.get(m_brush == Brush::Ramp ? type.endHeight : type.height)};
    m_line = type.lineOf(object);
    m_area = areaOf(object);
    if (m_line.size() == 1)
        m_line.push_back(m_line.front());
    if (m_brush == Brush::Smooth && !m_line.empty())
        bakeSmoothed(beneath);
}

Box Stroke::areaOf(const Object& object)
{
    const StrokeType& type = groundTypes().stroke;
    Box area;
    for (const Vec2& point : type.lineOf(object))
        area.include(Vec3(point, 0.0));
    return area.grown(object.get(type.radius));
}

std::uint64_t Stroke::signatureOf(const Object& object)
{
    const StrokeType& type = groundTypes().stroke;
    Hash hash;
    hash << static_cast<int>(object.get(type.brush)) << static_cast<int>(object.get(type.material));
    for (const Field<double> field : {type.radius, type.rise, type.strength, type.height, type.endHeight})
        hash << object.get(field);
    for (const Vec2& point : type.lineOf(object))
        hash << point.x << point.y;
    return hash.value();
}

/// Smoothing reads the ground all around a place. Done afresh for each, strokes on top of each other would multiply.
void Stroke::bakeSmoothed(const HeightSampler& beneath)
{
    constexpr double mostCells = 512.0;
    const Vec2 size(m_area.high - m_area.low);
    m_cellSize = std::max({m_radius / 4.0, size.x / mostCells, size.y / mostCells});
    m_smoothed = Grid(static_cast<int>(size.x / m_cellSize) + 2, static_cast<int>(size.y / m_cellSize) + 2);
    std::vector<Vec2> places;
    for (int row = 0; row < m_smoothed.rows; ++row) {
        for (int column = 0; column < m_smoothed.columns; ++column)
            places.push_back(Vec2(m_area.low) + Vec2(column, row) * m_cellSize);
    }
    std::vector<double> heights(places.size());
    beneath(places, heights);
    std::ranges::transform(heights, m_smoothed.values.begin(),
                           [](double height) { return static_cast<float>(height); });
    blur(m_smoothed);
}

template <typename Visit>
void Stroke::forEachWithin(std::span<const Vec2> places, Visit visit) const
{
    // A bump is round. The other brushes have a core at full strength.
    const double core = m_brush == Brush::Raise || m_brush == Brush::Lower ? 0.0 : 0.5;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Vec2& xy = places[i];
        if (xy.x < m_area.low.x || xy.x > m_area.high.x || xy.y < m_area.low.y || xy.y > m_area.high.y)
            continue;
        double nearest = m_radius * m_radius;
        double along = -1.0;
        for (std::size_t end = 1; end < m_line.size(); ++end) {
            const double share = closestOnSegment(xy, m_line[end - 1], m_line[end]);
            const Vec2 away = xy - glm::mix(m_line[end - 1], m_line[end], share);
            if (glm::dot(away, away) < nearest) {
                nearest = glm::dot(away, away);
                along = (static_cast<double>(end - 1) + share) / static_cast<double>(m_line.size() - 1);
            }
        }
        if (along >= 0.0)
            visit(i, m_strength * (1.0 - glm::smoothstep(core, 1.0, std::sqrt(nearest) / m_radius)), along);
    }
}

void Stroke::shape(std::span<const Vec2> places, std::span<double> heights) const
{
    if (m_brush == Brush::Paint)
        return;
    forEachWithin(places, [&](std::size_t i, double weight, double along) {
        if (m_brush == Brush::Raise || m_brush == Brush::Lower)
            heights[i] += m_brush == Brush::Raise ? weight : -weight;
        else if (m_brush == Brush::Smooth)
            heights[i] =
                glm::mix(heights[i], m_smoothed.interpolate((places[i] - Vec2(m_area.low)) / m_cellSize), weight);
        else
            heights[i] = glm::mix(heights[i], glm::mix(m_heights.x, m_heights.y, along), weight);
    });
}

void Stroke::paint(std::span<const Vec2> places, std::span<Makeup> makeup) const
{
    if (m_brush != Brush::Paint)
        return;
    constexpr std::array amounts{std::pair(Material::Forest, &Makeup::forest), std::pair(Material::Rock, &Makeup::rock),
                                 std::pair(Material::Sand, &Makeup::sand), std::pair(Material::Snow, &Makeup::snow)};
    forEachWithin(places, [&](std::size_t i, double weight, double /*along*/) {
        for (const auto& [material, amount] : amounts)
            makeup[i].*amount = glm::mix(makeup[i].*amount, material == m_material ? 1.0 : -1.0, weight);
    });
}

} // namespace ww
