#include "road/models/Sketch.h"

#include "road/lanes/Road.h"

namespace ww::road {
namespace {

constexpr unsigned grass = 0x586b31;
constexpr unsigned tarmac = 0x55575b;
constexpr unsigned kerbstone = 0xb3b0a9;

} // namespace

void Sketch::strip(std::span<const Row> rows, const Offset& left, const Offset& right)
{
    std::vector<std::vector<Vec3>> points;
    points.reserve(rows.size());
    for (const Row& row : rows) {
        const Vec2 across = directionOr(row[1].xy - row[0].xy, Vec2(0.0));
        const auto at = [&](const Offset& offset) {
            const MapPoint& from = row.at(offset.fromRight ? 1 : 0);
            return placed({from.xy + across * offset.across, from.height + offset.up});
        };
        points.push_back({at(left), at(right)});
    }
    if (points.size() > 1)
        m_builder.skin(points);
}

void Sketch::asphalt(std::span<const Row> rows)
{
    m_builder.paint(rgb(tarmac), Finish::Paved);
    strip(rows, {0.0, 0.0}, {0.0, 0.0, true});
}

void Sketch::asphalt(std::span<const Triangle> triangles, const Vec2& slope)
{
    Mesh mesh{.finish = Finish::Paved};
    for (const Triangle& triangle : triangles) {
        for (const MapPoint& corner : triangle) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.positions.size()));
            mesh.positions.emplace_back(placed(corner));
            mesh.normals.emplace_back(m_surface.poseAt(corner).rotation * glm::normalize(Vec3(-slope, 1.0)));
            mesh.colours.push_back(rgb(tarmac));
        }
    }
    m_builder.add(Model({std::move(mesh)}));
}

void Sketch::pavement(std::span<const Row> rows)
{
    constexpr double stoneWidth = 0.2;
    m_builder.paint(rgb(kerbstone), Finish::Paved);
    strip(rows, {-0.01, -0.1}, {0.025, kerbHeight});
    strip(rows, {0.025, kerbHeight}, {stoneWidth, kerbHeight});
    m_builder.paint(rgb(0x918f8b), Finish::Paved);
    strip(rows, {stoneWidth, kerbHeight}, {0.0, kerbHeight, true});
}

void Sketch::bank(std::span<const Row> rows, bool isBehindPavement)
{
    // On a slope the ground is lower than it is on the level, so the foot goes deep.
    m_builder.paint(rgb(isBehindPavement ? grass : 0x868072), isBehindPavement ? Finish::Paved : Finish::Gravel);
    strip(rows, {0.0, isBehindPavement ? kerbHeight : 0.0}, {0.6, isBehindPavement ? -0.1 : -0.08});
    m_builder.paint(rgb(grass), Finish::Paved);
    strip(rows, {0.6, isBehindPavement ? -0.1 : -0.08}, {2.4, -1.3});
}

void Sketch::ledge(std::span<const Row> rows, bool isBehindPavement)
{
    const double top = isBehindPavement ? kerbHeight : 0.0;
    m_builder.paint(rgb(kerbstone) * 0.8F, Finish::Paved);
    strip(rows, {0.0, top}, {0.3, top});
    strip(rows, {0.3, top}, {0.32, -1.0});
}

void Sketch::verge(std::span<const Row> rows)
{
    m_builder.paint(rgb(grass), Finish::Paved);
    strip(rows, {0.0, -0.02}, {0.0, -0.02, true});
}

void Sketch::island(std::span<const Row> rows)
{
    m_builder.paint(rgb(0x9a8f84), Finish::Gravel);
    strip(rows, {0.0, 0.0}, {1.3, 0.1});
    m_builder.paint(rgb(kerbstone), Finish::Paved);
    strip(rows, {1.3, 0.1}, {1.5, 0.26});
    m_builder.paint(rgb(grass), Finish::Paved);
    strip(rows, {1.5, 0.26}, {0.0, 0.9, true});
}

void Sketch::railPanels(std::span<const Row> rows)
{
    m_builder.paint(rgb(0x38383a), Finish::Paved);
    strip(rows, {-0.65, 0.025}, {0.65, 0.025, true});
    m_builder.paint(rgb(0xb4b6b8), Finish::Gloss);
    for (const bool isRight : {false, true})
        strip(rows, {-0.04, 0.04, isRight}, {0.04, 0.04, isRight});
}

void Sketch::marking(std::initializer_list<MapPoint> corners, const QString& colour)
{
    static const QHash<QString, unsigned> paints{{"yellow", 0xe2b72c}, {"blue", 0x2f68b8},   {"green", 0x3a9150},
                                                 {"red", 0xbb3630},    {"orange", 0xe07f26}, {"violet", 0x8050b0}};
    std::vector<Vec3> points;
    points.reserve(corners.size());
    for (const MapPoint& corner : corners)
        points.push_back(placed({corner.xy, corner.height + 0.015}));
    const MapPoint* first = corners.begin();
    if (glm::dot(leftOf(first[1].xy - first[0].xy), first[2].xy - first[0].xy) < 0.0)
        std::ranges::reverse(points);
    m_builder.paint(rgb(paints.value(colour, 0xe4e4de)), Finish::Paved).face(points);
}

} // namespace ww::road
