#include "render/Viewport.h"

#include "render/Graphics.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace ww {

Viewport::Viewport(QWidget* parent) : QOpenGLWidget(parent)
{
    setObjectName("viewport");
    setAccessibleName(tr("View of the world"));
    setFormat(rendererFormat());
    // Qt also asks for a frame when something over the viewport changes. The last one is kept for that.
    setUpdateBehavior(PartialUpdate);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 200);

    // A slow machine gets a quick picture while things change, and one better picture once they rest.
    m_rest.setSingleShot(true);
    m_rest.setInterval(350);
    connect(&m_rest, &QTimer::timeout, this, [this] {
        if (!m_tiles.isSettled() || QGuiApplication::mouseButtons() != Qt::NoButton) {
            m_rest.start();
            return;
        }
        m_isStill = true;
        m_isDrawn = false;
        update();
    });
    connect(&m_tiles, &TileStreamer::tilesChanged, this, &Viewport::invalidate);
    connect(&m_tiles, &TileStreamer::settled, this, [this] { m_hasDrawnGround = m_hasDrawnGround || m_isDrawn; });
}

Viewport::~Viewport()
{
    if (context())
        context()->disconnect(this);
    releaseRenderer();
}

void Viewport::setWorld(WorldPtr world)
{
    m_hasDrawnGround = m_hasDrawnGround && world == m_world;
    m_world = std::move(world);
    setMoving(m_world ? m_world->startingScene() : Scene());
    streamTiles();
}

void Viewport::setMoving(Scene scene)
{
    m_moving = std::move(scene);
    invalidate();
}

void Viewport::setHighlighted(const QSet<QString>& ids)
{
    if (std::exchange(m_highlighted, ids) != ids)
        invalidate();
}

void Viewport::setPose(const Pose& pose)
{
    if (pose.position == m_pose.position && pose.rotation == m_pose.rotation)
        return;
    m_pose = pose;
    streamTiles();
    invalidate();
    Q_EMIT cameraChanged();
}

void Viewport::setQuality(Quality quality)
{
    m_quality = quality;
    streamTiles();
    invalidate();
}

Camera Viewport::camera() const
{
    return {m_pose, Vec2(width(), height())};
}

QualityPreset Viewport::preset() const
{
    return QualityPreset::of(m_quality, isSoftwareRenderer());
}

void Viewport::streamTiles()
{
    if (m_world)
        m_tiles.update(m_world->ground(), m_pose.position, preset().detail);
}

void Viewport::invalidate()
{
    m_isDrawn = false;
    m_isStill = false;
    m_isFinished = false;
    m_rest.stop();
    update();
}

void Viewport::initializeGL()
{
    m_renderer = std::make_unique<Renderer>();
    m_isDrawn = false;
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseRenderer);
}

void Viewport::releaseRenderer()
{
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

void Viewport::resizeGL(int /*width*/, int /*height*/)
{
    invalidate();
    Q_EMIT cameraChanged();
}

void Viewport::paintGL()
{
    if (!m_world || !m_renderer) {
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
        return;
    }
    const QSize pixels = size() * devicePixelRatioF();
    const std::pair target(defaultFramebufferObject(), pixels);
    const bool isSameTarget = std::exchange(m_target, target) == target;
    if (std::exchange(m_isDrawn, true) && isSameTarget)
        return;
    const QualityPreset quality = preset();
    const Frame frame{camera(),
                      *m_world->ground(),
                      m_tiles.tiles(),
                      {&m_world->scene(), &m_moving},
                      m_highlighted,
                      m_isStill ? quality.stillSamples : quality.samples,
                      m_isStill ? quality.stillShadowSize : quality.shadowSize};
    m_renderer->draw(frame, defaultFramebufferObject(), pixels);
    ++m_framesDrawn;
    m_drawnGround = m_tiles.tiles().empty() ? 0 : m_tiles.tiles().front()->signature;
    m_hasDrawnGround = m_hasDrawnGround || m_tiles.isSettled();
    m_isFinished = frame.samples == quality.stillSamples && frame.shadowSize == quality.stillShadowSize;
    if (!m_isFinished)
        m_rest.start();
}

} // namespace ww
