#include "render/GroundMesh.h"

#include "render/Drawables.h"

#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>

namespace ww {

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
    QOpenGLExtraFunctions& gl = *QOpenGLContext::currentContext()->extraFunctions();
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
