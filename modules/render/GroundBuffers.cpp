#include "render/GroundBuffers.h"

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

} // namespace ww
