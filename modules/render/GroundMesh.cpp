#include "render/GroundMesh.h"

#include "render/Drawables.h"

#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>

namespace ww {
namespace {

QOpenGLExtraFunctions& currentGl()
{
    return *QOpenGLContext::currentContext()->extraFunctions();
}

void release(const GroundBuffers::Set& set)
{
    // Without its context, it has gone already.
    if (!QOpenGLContext::currentContext())
        return;
    currentGl().glDeleteVertexArrays(1, &set.layout);
    currentGl().glDeleteBuffers(2, std::array{set.vertices, set.triangles}.data());
}

/// The tile's own vertices come first, and then the parent's. It is left bound.
GroundBuffers::Set makeSet(std::size_t count)
{
    using namespace drawables;
    QOpenGLExtraFunctions& gl = currentGl();
    GroundBuffers::Set set{.count = count};
    gl.glGenVertexArrays(1, &set.layout);
    gl.glGenBuffers(1, &set.vertices);
    gl.glGenBuffers(1, &set.triangles);
    gl.glBindVertexArray(set.layout);
    gl.glBindBuffer(GL_ARRAY_BUFFER, set.vertices);
    gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, set.triangles);
    gl.glBufferData(GL_ARRAY_BUFFER, GLsizeiptr(2 * count * sizeof(GroundVertex)), nullptr, GL_STATIC_DRAW);
    for (const auto& [own, parent, size, offset] : std::to_array<std::tuple<int, int, int, std::size_t>>(
             {{0, ParentPosition, 3, offsetof(GroundVertex, position)},
              {OwnNormal, ParentNormal, 3, offsetof(GroundVertex, normal)},
              {First, ParentFirst, 4, offsetof(GroundVertex, place)},
              {Second, ParentSecond, 3, offsetof(GroundVertex, cover)},
              {Third, ParentThird, 4, offsetof(GroundVertex, makeup)}})) {
        for (const auto& [attribute, start] :
             {std::pair(own, offset), {parent, offset + count * sizeof(GroundVertex)}}) {
            gl.glEnableVertexAttribArray(attribute);
            gl.glVertexAttribPointer(attribute, size, offset < offsetof(GroundVertex, cover) ? GL_FLOAT : GL_BYTE,
                                     GL_TRUE, sizeof(GroundVertex), std::bit_cast<const void*>(start));
        }
    }
    return set;
}

} // namespace

GroundBuffers::~GroundBuffers()
{
    std::ranges::for_each(m_spare, release);
}

GroundBuffers::Set GroundBuffers::filledWith(const Tile& tile)
{
    QOpenGLExtraFunctions& gl = currentGl();
    const auto spare = std::ranges::find(m_spare, tile.vertices.size(), &Set::count);
    const Set set = spare == m_spare.end() ? makeSet(tile.vertices.size()) : *spare;
    if (spare != m_spare.end())
        m_spare.erase(spare);
    const auto bytes = GLsizeiptr(std::span(tile.vertices).size_bytes());
    gl.glBindVertexArray(set.layout);
    gl.glBindBuffer(GL_ARRAY_BUFFER, set.vertices);
    gl.glBufferSubData(GL_ARRAY_BUFFER, 0, bytes, tile.vertices.data());
    gl.glBufferSubData(GL_ARRAY_BUFFER, bytes, bytes, tile.parents.data());
    gl.glBufferData(GL_ELEMENT_ARRAY_BUFFER, GLsizeiptr(std::span(*tile.triangles).size_bytes()),
                    tile.triangles->data(), GL_STATIC_DRAW);
    gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
    return set;
}

void GroundBuffers::giveBack(const Set& set)
{
    constexpr std::size_t mostKept = 16;
    if (m_spare.size() == mostKept) {
        release(m_spare.front());
        m_spare.erase(m_spare.begin());
    }
    m_spare.push_back(set);
}

GroundMesh::GroundMesh(const Tile& tile, std::shared_ptr<GroundBuffers> buffers)
    : m_tile(tile)
    , m_buffers(std::move(buffers))
{
    setSupportsDisplayList(false);
    setInitialBound({drawables::toOsg(tile.bounds.low), drawables::toOsg(tile.bounds.high)});
}

GroundMesh::~GroundMesh()
{
    if (m_set.count > 0)
        m_buffers->giveBack(m_set);
}

void GroundMesh::drawImplementation(osg::RenderInfo& info) const
{
    QOpenGLExtraFunctions& gl = currentGl();
    if (m_set.count == 0) {
        // OpenSceneGraph remembers which buffer it has bound.
        info.getState()->unbindVertexBufferObject();
        m_set = m_buffers->filledWith(m_tile);
    }
    gl.glBindVertexArray(m_set.layout);
    gl.glDrawElements(GL_TRIANGLES, GLsizei(m_tile.triangles->size()), GL_UNSIGNED_SHORT, nullptr);
    gl.glBindVertexArray(0);
    // A software renderer prepares triangles on one core, and starts on their pixels only when it is told to.
    if (m_tile.detail.cells <= TileDetail().cells && (m_tile.key.x + 2 * m_tile.key.y) % 8 == 0)
        gl.glFlush();
}

} // namespace ww
