#include "render/Offscreen.h"

#include "render/Graphics.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>

namespace ww {

struct Offscreen::Parts {
    QOffscreenSurface surface;
    QOpenGLContext context;
    std::optional<QOpenGLFramebufferObject> buffer;
    std::optional<Renderer> renderer;
};

Offscreen::Offscreen(const QSize& size) : m_parts(std::make_unique<Parts>())
{
    m_parts->surface.setFormat(rendererFormat());
    m_parts->surface.create();
    m_parts->context.setFormat(rendererFormat());
    if (m_parts->context.create() && m_parts->context.makeCurrent(&m_parts->surface)
        && m_parts->buffer.emplace(size, QOpenGLFramebufferObject::CombinedDepthStencil).isValid())
        m_parts->renderer.emplace();
}

Offscreen::~Offscreen() = default;

bool Offscreen::isValid() const
{
    return m_parts->renderer.has_value();
}

FrameCost Offscreen::draw(const Frame& frame)
{
    m_parts->renderer.value().draw(frame, m_parts->buffer.value().handle(), m_parts->buffer.value().size());
    m_parts->context.functions()->glFinish();
    return m_parts->renderer.value().lastCost();
}

QImage Offscreen::picture() const
{
    return m_parts->buffer.value().toImage().convertToFormat(QImage::Format_RGB32);
}

} // namespace ww
