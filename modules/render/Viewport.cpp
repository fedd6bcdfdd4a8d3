#include "render/Viewport.h"

#include "render/Graphics.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace ww {

Viewport::Viewport(QWidget* parent) : QOpenGLWidget(parent), m_credits(new QLabel)
{
    m_credits->setObjectName("credits");
    m_credits->setTextFormat(Qt::PlainText);
    m_credits->setWordWrap(true);
    m_credits->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_credits->hide();
    auto* corner = new QVBoxLayout(this);
    corner->setContentsMargins({});
    corner->addWidget(m_credits, 0, Qt::AlignRight | Qt::AlignBottom);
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
    m_clock.start();

    connect(&m_rest, &QTimer::timeout, this, &Viewport::refine);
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
    m_body = {};
    m_credits->setText(m_world ? m_world->ground()->credits().join("; ") : QString());
    m_credits->setVisible(!m_credits->text().isEmpty());
    setMoving(m_world ? m_world->startingScene() : Scene());
    setLens({}, {});
    m_showsStart = true;
    streamTiles();
}

void Viewport::setMoving(Scene scene, RearView rear)
{
    m_rear = std::move(rear);
    m_showsStart = false;
    m_moving = std::move(scene);
    invalidate();
}

void Viewport::setHighlighted(const QSet<QString>& ids)
{
    if (std::exchange(m_highlighted, ids) != ids)
        invalidate();
}

void Viewport::setPose(const Pose& pose, const BodyId& body)
{
    if (pose.position == m_pose.position && pose.rotation == m_pose.rotation && body == m_body)
        return;
    m_pose = pose;
    m_body = body;
    streamTiles();
    invalidate();
    Q_EMIT cameraChanged();
}

void Viewport::setLens(std::optional<double> fieldOfView, std::vector<Pose> partners)
{
    m_fieldOfView = fieldOfView;
    m_partners = std::move(partners);
    invalidate();
}

void Viewport::setContours(bool hasContours)
{
    if (std::exchange(m_hasContours, hasContours) != hasContours)
        invalidate();
}

void Viewport::setQuality(Quality quality)
{
    m_quality = quality;
    streamTiles();
    invalidate();
}

Camera Viewport::camera() const
{
    return {m_pose, Vec2(width(), height()), m_fieldOfView.value_or(Camera().fieldOfView), m_body};
}

QualityPreset Viewport::preset() const
{
    return QualityPreset::of(m_quality, isSoftwareRenderer());
}

void Viewport::refine()
{
    const bool isResting = m_world && m_tiles.isSettled() && QGuiApplication::mouseButtons() == Qt::NoButton;
    if (isResting)
        m_stillTiles.update(groundUnder(*m_world, camera()), m_pose.position, preset().still.detail);
    if (!isResting || !m_stillTiles.isSettled()) {
        m_rest.start(40);
        return;
    }
    m_isStill = true;
    m_isDrawn = false;
    update();
}

void Viewport::streamTiles()
{
    if (m_world)
        m_tiles.update(groundUnder(*m_world, camera()), m_pose.position, preset().moving.detail);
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
    const TileStreamer& streamer = m_isStill ? m_stillTiles : m_tiles;
    Frame frame{camera(),    *m_world,      streamer.tiles(),
                m_moving,    m_highlighted, m_isStill ? quality.still : quality.moving,
                m_showsStart};
    frame.hasContours = m_hasContours && m_showsStart;
    if (!m_isStill)
        frame.clock = static_cast<double>(m_clock.elapsed()) / 1000.0;
    // Until its own tiles have come, a planet that has just been reached or resized is drawn as from afar.
    if (m_world->cosmos()
        && (!streamer.ground() || !streamer.ground()->surface().sphere()
            || (frame.ground
                && streamer.ground()->surface().sphere()->radius() != frame.ground->surface().sphere()->radius())))
        frame.ground = nullptr;
    if (m_partners.empty())
        m_renderer->draw(frame, defaultFramebufferObject(), pixels);
    else
        m_renderer->drawSplit(frame, m_partners, defaultFramebufferObject(), pixels);
    m_renderer->drawMirrors(frame, m_rear, defaultFramebufferObject(), pixels);
    ++m_framesDrawn;

    m_hasDrawnGround = m_hasDrawnGround || m_tiles.isSettled();
    m_isFinished = frame.effort == quality.still && !m_renderer->lastCost().isBlending;
    if (m_renderer->lastCost().isBlending)
        QMetaObject::invokeMethod(this, &Viewport::invalidate, Qt::QueuedConnection);
    else if (!m_isFinished)
        m_rest.start(300);
}

} // namespace ww
