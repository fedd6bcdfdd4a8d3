#include "terrain/Tiling.h"

namespace ww {
namespace {

/// Which axes a face's x, y and outside are, so that they are right-handed. An odd face is on the negative side.
constexpr std::array<std::array<int, 3>, 6> faceAxes{
    {{1, 2, 0}, {2, 1, 0}, {2, 0, 1}, {0, 2, 1}, {0, 1, 2}, {1, 0, 2}}};

Vec3 fromFace(int face, double x, double y, double out)
{
    const double signedOut = face % 2 == 0 ? out : -out;
    const double first = face % 2 == 0 ? x : y;
    const double second = face % 2 == 0 ? y : x;
    if (face < 2)
        return {signedOut, first, second};
    return face < 4 ? Vec3(second, signedOut, first) : Vec3(first, second, signedOut);
}

} // namespace

std::array<TileKey, 4> TileKey::children() const
{
    return {{{level - 1, 2 * x, 2 * y, face},
             {level - 1, 2 * x + 1, 2 * y, face},
             {level - 1, 2 * x, 2 * y + 1, face},
             {level - 1, 2 * x + 1, 2 * y + 1, face}}};
}

Tiling::Tiling(const Surface& surface) : m_sphere(surface.sphere())
{
    if (!m_sphere)
        return;
    m_halfFace = pi / 4.0 * m_sphere->radius();
    m_topLevel = static_cast<int>(std::lround(std::log2(2.0 * m_halfFace / TileKey().size())));
    m_scale = 2.0 * m_halfFace / TileKey{m_topLevel}.size();
}

Box Tiling::areaOf(const TileKey& key) const
{
    return {key.area().low * m_scale, key.area().high * m_scale};
}

Box Tiling::onMap(const TileKey& key, double margin) const
{
    if (!m_sphere)
        return key.area().grown(margin);
    const Vec3 middle(mapAt(key.face, areaOf(key).centre()), 0.0);
    const double reach = 0.85 * sizeOf(key) + margin;
    // Sideways, the map stretches by this much, and without limit at the far side.
    const double angle = std::min((glm::length(middle) + reach) / m_sphere->radius(), pi - 1e-9);
    const double stretch = glm::length(middle) > reach ? angle / std::sin(angle) : 1.6;
    // Nothing is built out there, and the stretched box would reach what is.
    if (glm::length(middle) - reach > 1.5e6)
        return Box{middle, middle}.grown(reach / 1.5);
    return Box{middle, middle}.grown(reach * stretch);
}

Vec2 Tiling::mapAt(int face, const Vec2& chart) const
{
    return m_sphere ? m_sphere->mapAt(fixedAt(face, lineAt(chart.x), lineAt(chart.y)) / m_sphere->radius()) : chart;
}

std::array<Vec3, 2> Tiling::sidesOf(const TileKey& key) const
{
    const Box area = areaOf(key);
    const Vec3 middle = area.centre();
    const auto at = [&](double x, double y) {
        return (m_sphere ? m_sphere->body() : Pose()).rotation * fixedAt(key.face, lineAt(x), lineAt(y));
    };
    return {at(area.high.x, middle.y) - at(area.low.x, middle.y), at(middle.x, area.high.y) - at(middle.x, area.low.y)};
}

Tiling::Line Tiling::lineAt(double coordinate) const
{
    if (!m_sphere)
        return {coordinate};
    const double angle = (coordinate - m_halfFace) / m_sphere->radius();
    if (std::abs(angle) < pi / 4.0)
        return {std::tan(angle)};
    return {glm::sign(angle), std::tan(pi / 2.0 - std::abs(angle))};
}

Vec3 Tiling::fixedAt(int face, const Line& column, const Line& row) const
{
    if (!m_sphere)
        return {column.across, row.across, 0.0};
    const double out = std::min(column.out, row.out);
    const double scale =
        m_sphere->radius() / std::sqrt(column.across * column.across + row.across * row.across + out * out);
    return fromFace(face, column.across * scale, row.across * scale, out * scale);
}

Vec2 Tiling::textureAt(int face, const Vec2& chart) const
{
    // The cube, seen along one of its diagonals.
    const glm::dmat3x2 view(1.07, 0.0, -0.535, 0.927, -0.535, -0.927);
    return m_sphere ? view * fromFace(face, chart.x - m_halfFace, chart.y - m_halfFace, m_halfFace) : chart;
}

Vec3 Tiling::cubePoint(const Vec3& world) const
{
    if (!m_sphere)
        return {Vec2(world), 0.0};
    const Vec3 way = m_sphere->body().toLocal(world);
    return m_sphere->radius() * glm::atan(way / std::max({std::abs(way.x), std::abs(way.y), std::abs(way.z), 1e-9}));
}

Vec3 Tiling::inTile(const TileKey& key, const Vec3& cubePoint) const
{
    if (!m_sphere)
        return {Vec2(cubePoint) / key.size() - Vec2(key.x, key.y), 0.0};
    const auto& [x, y, out] = faceAxes.at(key.face);
    const Vec3 onFace(cubePoint[x] + m_halfFace, cubePoint[y] + m_halfFace,
                      m_halfFace - (key.face % 2 == 0 ? cubePoint[out] : -cubePoint[out]));
    return onFace / sizeOf(key) - Vec3(key.x, key.y, 0.0);
}

} // namespace ww
