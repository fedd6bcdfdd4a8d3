#include "scene/Welded.h"

#include <meshoptimizer.h>

#include <unordered_map>
#include <unordered_set>

namespace ww {
namespace {

constexpr std::size_t mostPlainColours = 64;
constexpr std::uint32_t unplaced = ~0U;

/// It is compared byte by byte, so no zero in it is negative. A normal of no length stands for none.
struct WeldedVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec2 texturePlace;
    Colour colour;
};

using WeldedVertices = std::vector<WeldedVertex>;

std::uint32_t packedColour(const Colour& colour, float levels)
{
    const glm::uvec3 bytes = glm::round(glm::round(glm::clamp(colour, 0.0F, 1.0F) * levels) * (255.0F / levels));
    return bytes.r << 16U | bytes.g << 8U | bytes.b;
}

/// The colour of each triangle; none if the colours are to stay on the vertices.
std::vector<std::uint32_t> plainColoursOf(const Mesh& mesh, Welded::Colouring colouring)
{
    const bool mayRefuse = colouring != Welded::Colouring::InMaterials;
    std::vector<std::uint32_t> colours(colouring == Welded::Colouring::OnVertices ? 0 : mesh.indices.size() / 3);
    for (const float levels : {255.0F, 15.0F}) {
        std::unordered_set<std::uint32_t> distinct;
        for (std::size_t i = 0; i < colours.size(); ++i) {
            const auto corner = [&](std::size_t which) { return mesh.colours[mesh.indices[3 * i + which]]; };
            if (mayRefuse && (corner(0) != corner(1) || corner(0) != corner(2)))
                return {};
            colours[i] = packedColour((corner(0) + corner(1) + corner(2)) / 3.0F, levels);
            if (i == 0 || colours[i] != colours[i - 1])
                distinct.insert(colours[i]);
        }
        if (distinct.size() <= mostPlainColours)
            break;
        if (mayRefuse)
            return {};
    }
    return colours;
}

void addParts(const Mesh& mesh, Welded::Colouring colouring, WeldedVertices& vertices, std::vector<Welded::Part>& parts)
{
    const std::vector<std::uint32_t> plain = plainColoursOf(mesh, colouring);
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
        const float length = glm::length(mesh.normals[i]);
        const glm::vec3 normal = std::isnormal(length) ? withYUp(mesh.normals[i] / length) : glm::vec3(0, 1, 0);
        vertices.push_back({withYUp(mesh.positions[i]) + 0.0F, mesh.isFaceted ? glm::vec3(0.0F) : normal + 0.0F,
                            mesh.texture ? mesh.texturePlaces[i] + 0.0F : glm::vec2(0.0F),
                            plain.empty() ? glm::clamp(mesh.colours[i], 0.0F, 1.0F) : Colour(1.0F)});
    }
    std::unordered_map<std::uint32_t, std::size_t> byColour;
    for (std::size_t i = 0; i < mesh.indices.size() / 3; ++i) {
        const auto [known, isNew] = byColour.try_emplace(plain.empty() ? 0xffffffU : plain[i], parts.size());
        if (isNew)
            parts.push_back({{rgb(known->first), plain.empty(), mesh.finish, mesh.texture, mesh.isTwoSided}});
        for (const std::uint32_t index : std::span(mesh.indices).subspan(3 * i, 3))
            parts[known->second].indices.push_back(first + index);
    }
}

/// Gives each corner the vertex at its place whose normal suits its triangle best.
void chooseNormals(std::span<std::uint32_t> indices, const WeldedVertices& vertices,
                   const std::unordered_map<std::uint32_t, std::vector<std::uint32_t>>& atPlace)
{
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const std::span corners = indices.subspan(first, 3);
        const glm::vec3 origin = vertices[corners[0]].position;
        const glm::vec3 facing =
            glm::cross(vertices[corners[1]].position - origin, vertices[corners[2]].position - origin);
        for (std::uint32_t& corner : corners)
            corner = std::ranges::max(atPlace.at(corner), {},
                                      [&](std::uint32_t each) { return glm::dot(vertices[each].normal, facing); });
    }
}

void simplifyPart(Welded::Part& part, const WeldedVertices& vertices, double tolerance)
{
    std::vector<std::uint32_t>& indices = part.indices;
    const float* positions = &vertices.front().position.x;
    constexpr std::size_t stride = sizeof(WeldedVertex);
    // No crease would ever be removed, because the vertices on its two sides differ. A texture's seams must stay.
    std::vector<std::uint32_t> simple = indices;
    if (!part.material.texture)
        meshopt_generateShadowIndexBuffer(simple.data(), indices.data(), indices.size(), positions, vertices.size(),
                                          sizeof(glm::vec3), stride);
    std::unordered_map<std::uint32_t, std::vector<std::uint32_t>> atPlace;
    for (std::size_t i = 0; i < indices.size(); ++i)
        atPlace[simple[i]].push_back(indices[i]);
    const double size = std::max(meshopt_simplifyScale(positions, vertices.size(), stride), 1e-6F);
    indices.resize(meshopt_simplify(indices.data(), simple.data(), simple.size(), positions, vertices.size(), stride, 0,
                                    static_cast<float>(tolerance / size), 0, nullptr));
    chooseNormals(indices, vertices, atPlace);
}

/// Whether each part has a vertex in common with another.
std::vector<bool> sharersAmong(const std::vector<Welded::Part>& parts, std::size_t vertexCount)
{
    std::vector<bool> shares(parts.size());
    std::vector<std::uint32_t> users(vertexCount, unplaced);
    for (std::uint32_t part = 0; part < parts.size(); ++part) {
        for (const std::uint32_t index : parts[part].indices) {
            if (const std::uint32_t other = std::exchange(users[index], part); other != unplaced && other != part)
                shares[part] = shares[other] = true;
        }
    }
    return shares;
}

/// Drops the lists that none of a pool's parts needs.
void trimPool(Welded::Vertices& pool, bool hasColours, bool hasTexture)
{
    const auto isMissing = [](const glm::vec3& normal) { return normal == glm::vec3(0.0F); };
    if (std::ranges::any_of(pool.normals, isMissing))
        pool.normals = {};
    if (!hasColours)
        pool.colours = {};
    if (!hasTexture)
        pool.texturePlaces = {};
}

} // namespace

Welded::Welded(const Model::Meshes& meshes, Colouring colouring, double tolerance)
{
    WeldedVertices vertices;
    for (const Mesh& mesh : meshes)
        addParts(mesh, colouring, vertices, parts);
    if (parts.empty())
        return;

    std::vector<std::uint32_t> same(vertices.size());
    const std::size_t distinct = meshopt_generateVertexRemap(same.data(), nullptr, vertices.size(), vertices.data(),
                                                             vertices.size(), sizeof(WeldedVertex));
    meshopt_remapVertexBuffer(vertices.data(), vertices.data(), vertices.size(), sizeof(WeldedVertex), same.data());
    vertices.resize(distinct);
    std::vector<bool> isUsed(distinct);
    for (Part& part : parts) {
        for (std::uint32_t& index : part.indices)
            isUsed[index = same[index]] = true;
        unsimplified.triangles += part.indices.size() / 3;
        if (tolerance > 0.0)
            simplifyPart(part, vertices, tolerance);
    }
    unsimplified.vertices = std::ranges::count(isUsed, true);
    std::erase_if(parts, [](const Part& part) { return part.indices.empty(); });

    const std::vector<bool> shares = sharersAmong(parts, distinct);
    pools.resize(std::ranges::count(shares, true) > 0 ? 1 : 0);
    std::vector<std::uint32_t> placed(distinct, unplaced);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        parts[i].pool = shares[i] ? 0 : pools.size();
        Vertices& pool = shares[i] ? pools.front() : pools.emplace_back();
        for (std::uint32_t& index : parts[i].indices) {
            if (placed[index] == unplaced) {
                placed[index] = static_cast<std::uint32_t>(pool.positions.size());
                pool.positions.push_back(vertices[index].position);
                pool.normals.push_back(vertices[index].normal);
                pool.colours.push_back(vertices[index].colour);
                pool.texturePlaces.push_back(vertices[index].texturePlace);
            }
            index = placed[index];
        }
    }
    std::vector<std::array<bool, 2>> needs(pools.size());
    for (const Part& part : parts) {
        needs[part.pool][0] |= part.material.hasVertexColours;
        needs[part.pool][1] |= part.material.texture != nullptr;
    }
    for (std::size_t i = 0; i < pools.size(); ++i)
        trimPool(pools[i], needs[i][0], needs[i][1]);
}

Welded::Counts Welded::counts() const
{
    Counts sum;
    for (const Vertices& pool : pools)
        sum.vertices += pool.positions.size();
    for (const Part& part : parts)
        sum.triangles += part.indices.size() / 3;
    return sum;
}

} // namespace ww
