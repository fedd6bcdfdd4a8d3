#include "editor/panels/PreviewWindow.h"

#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DExtras/QForwardRenderer>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderSettings>

namespace ww {

PreviewWindow::PreviewWindow(const QColor& background)
    : m_engine(std::make_unique<Qt3DCore::QAspectEngine>())
    , m_root(new Qt3DCore::QEntity)
    , m_camera(new Qt3DRender::QCamera(m_root))
{
    // The other renderer, on Qt's RHI, writes to the terminal.
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat smooth = QSurfaceFormat::defaultFormat();
    smooth.setSamples(4);
    setFormat(smooth);
    setSurfaceType(QSurface::OpenGLSurface);
    setFlag(Qt::WindowDoesNotAcceptFocus);

    auto* renderer = new Qt3DExtras::QForwardRenderer;
    renderer->setSurface(this);
    renderer->setCamera(m_camera);
    renderer->setClearColor(background);
    renderer->setFrustumCullingEnabled(false);
    auto* settings = new Qt3DRender::QRenderSettings;
    settings->setActiveFrameGraph(renderer);
    m_root->addComponent(settings);

    m_engine->registerAspect(new Qt3DCore::QCoreAspect);
    m_engine->registerAspect(new Qt3DRender::QRenderAspect);
    m_engine->setRunMode(Qt3DCore::QAspectEngine::Manual);
    m_engine->setRootEntity(Qt3DCore::QEntityPtr(m_root));

    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, &PreviewWindow::runFrame);
}

PreviewWindow::~PreviewWindow() = default;

void PreviewWindow::wake()
{
    // Shaders, buffers and textures each take a frame or two to arrive.
    m_framesLeft = 8;
    if (isExposed() && !m_timer.isActive())
        m_timer.start();
}

void PreviewWindow::exposeEvent(QExposeEvent* /*event*/)
{
    wake();
}

void PreviewWindow::resizeEvent(QResizeEvent* /*event*/)
{
    wake();
}

void PreviewWindow::runFrame()
{
    if (!isExposed() || m_framesLeft-- == 0)
        m_timer.stop();
    else
        m_engine->processFrame();
}

} // namespace ww
