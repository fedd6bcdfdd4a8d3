#include "terrain/TileSheet.h"

#include "core/Pool.h"
#include "terrain/Site.h"

namespace ww {
namespace {

std::size_t vertexCount(int cells)
{
    return std::size_t(cells + 1) * (cells + 1) + std::size_t(4) * cells;
}

/// A few rows of a tile's grid at a time, which stay in the processor's cache. Each has one more place at both ends,
/// and there is one more row at both ends, which give the edge the same normals as its neighbour's.
class Rows
{
public:
    struct Row {
        std::span<const Vec2> map;
        std::span<const Vec3> up;
        std::span<const Vec3> position;
        std::span<const GroundSample> samples;
        std::span<const Makeup> makeup;
    };

    Rows(const Ground& ground, const Tiling& tiling, const TileKey& key, int cells, const Vec3& origin)
        : m_ground(ground)
        , m_tiling(tiling)
        , m_face(key.face)
        , m_origin(origin)
        , m_cell(tiling.sizeOf(key) / cells)
        , m_width(cells + 3)
        , m_perBatch(std::max<std::size_t>(HeightGraph::batchSize / m_width, 2))
    {
        // Counted from the chart's corner, so that neighbours get the very same bits.
        for (int line = -1; line <= cells + 1; ++line) {
            m_columns.push_back(tiling.lineAt((double(key.x) * cells + line) * m_cell));
            m_rows.push_back(tiling.lineAt((double(key.y) * cells + line) * m_cell));
        }
    }

    /// They have to be asked for in order. The two before the newest stay valid.
    Row operator[](std::size_t row)
    {
        Batch& batch = m_batches.at(row / m_perBatch % 2);
        if (row == m_filled)
            fill(batch);
        const auto part = [&](const auto& list) {
            return std::span(list).subspan(row % m_perBatch * m_width, m_width);
        };
        return {part(batch.map), part(batch.up), part(batch.position), part(batch.samples), part(batch.makeup)};
    }

private:
    struct Batch {
        std::vector<Vec2> map;
        std::vector<Vec3> fixed;
        std::vector<Vec3> up;
        std::vector<Vec3> position;
        std::vector<GroundSample> samples;
        std::vector<Makeup> makeup;
    };

    void fill(Batch& batch)
    {
        const std::size_t end = std::min(m_filled + m_perBatch, m_width);
        const std::size_t count = (end - m_filled) * m_width;
        batch.map.resize(count);
        for (std::vector<Vec3>* list : {&batch.fixed, &batch.up, &batch.position})
            list->resize(count, Vec3(0.0, 0.0, 1.0));
        for (Vec3* fixed = batch.fixed.data(); m_filled < end; ++m_filled) {
            for (const Tiling::Line& column : m_columns)
                *fixed++ = m_tiling.fixedAt(m_face, column, m_rows[m_filled]);
        }
        const Sphere* sphere = m_tiling.sphere();
        const double perRadius = sphere ? 1.0 / sphere->radius() : 0.0;
        if (sphere)
            sphere->mapRoughly(batch.fixed, batch.map);
        else
            std::ranges::copy(batch.fixed, batch.map.begin());
        batch.samples = m_ground.survey({batch.map, batch.fixed, m_cell, m_width}, batch.makeup);

        const Pose body = sphere ? sphere->body() : Pose();
        const glm::dmat3 axes = glm::mat3_cast(body.rotation);
        const Vec3 shift = body.position - m_origin;
        for (std::size_t i = 0; i < count; ++i) {
            const Vec3 base = sphere ? axes * batch.fixed[i] : batch.fixed[i];
            if (sphere)
                batch.up[i] = base * perRadius;
            batch.position[i] = base + shift + batch.up[i] * batch.samples[i].height;
        }
    }

    const Ground& m_ground;
    const Tiling& m_tiling;
    int m_face;
    Vec3 m_origin;
    double m_cell;
    std::size_t m_width;
    std::size_t m_perBatch;
    std::vector<Tiling::Line> m_columns;
    std::vector<Tiling::Line> m_rows;
    std::array<Batch, 2> m_batches;
    std::size_t m_filled = 0;
};

GroundVertex between(const GroundVertex& a, const GroundVertex& b)
{
    return {0.5F * (a.position + b.position), 0.5F * (a.normal + b.normal), 0.5F * (a.place + b.place),
            Shares::between(a.cover, b.cover), Shares::between(a.makeup, b.makeup)};
}

} // namespace

TileSheet::TileSheet(const Ground& ground, const Tiling& tiling, const TileKey& key, int cells, const Vec3& origin)
    : vertices(Pool<GroundVertex>::take(vertexCount(cells)))
    , m_cells(cells)
{
    const double cell = tiling.sizeOf(key) / cells;
    // A bed is narrower than a coarse cell, and would show as blotches there.
    const double bedShows = 1.0 - glm::smoothstep(2.0, 8.0, cell);
    const TextureFrame texture(tiling, key);
    Rows rows(ground, tiling, key, cells, origin);
    const auto perCell = static_cast<float>(1.0 / cell);
    double top = -infinity;
    GroundVertex* next = vertices.data();
    Rows::Row south = rows[0];
    Rows::Row row = rows[1];
    for (int y = 0; y <= cells; ++y) {
        const Rows::Row north = rows[y + 2];
        Vec2 place = texture.corner + texture.sides[1] * (double(y) / cells);
        const Vec2 stride = texture.sides[0] / double(cells);
        // In a loop of its own, the processor works on several roots at once.
        for (int i = 1; i <= cells + 1; ++i)
            next[i - 1].normal =
                glm::normalize(glm::cross(glm::vec3(row.position[i + 1] - row.position[i - 1]) * perCell,
                                          glm::vec3(north.position[i] - south.position[i])));
        for (int i = 1; i <= cells + 1; ++i, ++next, place += stride) {
            const Makeup& makeup = row.makeup[i];
            Site site(ground, row.map[i], row.samples[i], makeup);
            site.levelness = glm::dot(Vec3(next->normal), row.up[i]);
            const double depth = std::max(site.waterDepth, -30.0 - cell);
            const double water = std::max(depth, 0.0);
            top = std::max(top, site.sample.height + water);
            next->position = row.position[i] + row.up[i] * water;
            next->place = {place, site.feltHeight(), depth};
            next->cover.bytes = {Shares::byteOf(site.woods()), 0, 0, 0};
            if (site.sample.clearance < infinity) {
                next->cover.bytes.y = Shares::byteOf(ease((site.sample.dug - 0.3) / 2.7));
                next->cover.bytes.z = Shares::byteOf(bedShows * ease((1.5 - site.sample.bedClearance) * 0.4));
            }
            next->makeup = Shares::of({makeup.rock, makeup.sand, makeup.snow, makeup.moisture});
        }
        south = std::exchange(row, north);
    }
    highest = top;
}

TileSheet::~TileSheet()
{
    if (!vertices.empty())
        Pool<GroundVertex>::give(std::move(vertices));
}

glm::vec3 TileSheet::positionAt(const Vec2& share) const
{
    const glm::ivec2 first = glm::min(glm::ivec2(share * double(m_cells)), m_cells - 1);
    const glm::vec2 t = share * double(m_cells) - Vec2(first);
    const std::size_t i = std::size_t(first.y) * (m_cells + 1) + first.x;
    const glm::vec3& corner = vertices[t.x > t.y ? i + 1 : i + m_cells + 1].position;
    return vertices[i].position + (corner - vertices[i].position) * std::max(t.x, t.y)
           + (vertices[i + m_cells + 2].position - corner) * std::min(t.x, t.y);
}

std::vector<GroundVertex> TileSheet::doubled() const
{
    std::vector<GroundVertex> fine = Pool<GroundVertex>::take(vertexCount(2 * m_cells));
    GroundVertex* next = fine.data();
    const std::size_t side = m_cells + 1;
    for (std::size_t y = 0; y < 2 * side - 1; ++y) {
        const GroundVertex* south = &vertices[y / 2 * side];
        const GroundVertex* north = &vertices[(y + 1) / 2 * side];
        for (std::size_t x = 0; x < 2 * side - 1; ++x)
            *next++ = between(south[x / 2], north[(x + 1) / 2]);
    }
    return fine;
}

} // namespace ww
