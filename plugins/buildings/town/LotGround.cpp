#include "buildings/town/LotGround.h"

#include "core/Hash.h"

#include <algorithm>

namespace ww::buildings {

LotGround::LotGround(const Ground& ground, RingView outline)
    : m_origin{Vec2(boundsOf(outline).centre())}
    , m_along(edgeOf(outline, 0))
{
    constexpr float spacing = 5.0F;
    constexpr int mostCells = 24;
    constexpr double steps = 32.0;
    glm::vec2 high(0.0F);
    for (const Vec2& corner : outline) {
        const Point point = pointOf(corner);
        m_low = glm::min(m_low, glm::vec2(point.x, point.z));
        high = glm::max(high, glm::vec2(point.x, point.z));
    }
    m_cells = glm::clamp(glm::ivec2(glm::ceil((high - m_low) / spacing)), 1, mostCells);
    m_cell = glm::max((high - m_low) / glm::vec2(m_cells), 0.01F);

    std::vector<Vec2> places{m_origin.xy};
    for (int row = 0; row <= m_cells.y; ++row) {
        for (int column = 0; column <= m_cells.x; ++column) {
            const glm::vec2 at = m_low + m_cell * glm::vec2(column, row);
            places.push_back(placeOf({at.x, 0.0F, at.y}));
        }
    }
    const std::vector<GroundSample> samples = ground.sample(places);
    const auto settled = [&](std::size_t index) { return std::round(samples[index].height * steps + 0.137) / steps; };
    m_origin.height = settled(0);
    m_isUnderWater = ground.waters().levelAt(m_origin.xy) > m_origin.height;

    Hash hash;
    hash << m_origin.height << m_isUnderWater;
    m_heights.reserve(samples.size());
    for (std::size_t i = 1; i < samples.size(); ++i)
        hash << double(m_heights.emplace_back(static_cast<float>(settled(i) - m_origin.height)));
    m_signature = hash.value();
    const auto [lowest, highest] = std::ranges::minmax(m_heights);
    m_isEven = highest - lowest < 0.1F;
}

Point LotGround::pointOf(const Vec2& xy) const
{
    return Point(Vec3(glm::dot(xy - m_origin.xy, m_along), 0.0, -glm::dot(xy - m_origin.xy, leftOf(m_along))));
}

Vec2 LotGround::placeOf(const Point& point) const
{
    return m_origin.xy + m_along * double(point.x) - leftOf(m_along) * double(point.z);
}

float LotGround::heightAt(const Point& point) const
{
    // In this order fmax and fmin also turn what is no number into one.
    const glm::vec2 free = (glm::vec2(point.x, point.z) - m_low) / m_cell;
    const glm::vec2 at(std::fmin(std::fmax(free.x, 0.0F), float(m_cells.x)),
                       std::fmin(std::fmax(free.y, 0.0F), float(m_cells.y)));
    const glm::ivec2 cell = glm::min(glm::ivec2(at), m_cells - 1);
    const glm::vec2 share = at - glm::vec2(cell);
    const auto alongRow = [&](int row) {
        const std::size_t first = std::size_t(row) * (m_cells.x + 1) + cell.x;
        return glm::mix(m_heights[first], m_heights[first + 1], share.x);
    };
    return glm::mix(alongRow(cell.y), alongRow(cell.y + 1), share.y);
}

Point LotGround::laid(const Point& point) const
{
    return {point.x, point.y + heightAt(point), point.z};
}

/// The floor is level with the pavement or the ground at the front, unless that would bury the back's windows.
std::optional<Underlay::Floor> LotGround::floorFor(Corners outline) const
{
    constexpr float step = 0.24F;
    constexpr float mostBuried = 0.9F;
    const float front = std::ranges::max(outline, {}, [](const Point& corner) { return corner.z; }).z;
    Floor floor{std::numeric_limits<float>::lowest(), std::numeric_limits<float>::max()};
    for (const Point& corner : outline) {
        const float height = heightAt(corner);
        floor.height = std::max(floor.height, height + step - (corner.z > front - 1.5F ? 0.0F : mostBuried));
        floor.lowestGround = std::min(floor.lowestGround, height);
    }
    return floor;
}

} // namespace ww::buildings
