#include "render/Renderer.h"

#include "core/Hash.h"
#include "render/Daylight.h"
#include "render/Drawables.h"
#include "render/Mirrors.h"
#include "render/Shading.h"
#include "render/ShadowPass.h"
#include "render/TileNode.h"

#include <osg/BlendFunc>
#include <osg/Depth>
#include <osg/MatrixTransform>
#include <osg/VertexAttribDivisor>
#include <osgViewer/Viewer>

#include <QElapsedTimer>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>

namespace ww {
namespace {

using drawables::toOsg;

/// Nearer things are drawn first, so that the shading of what they hide is skipped.
enum Bin { ModelBin = 1, GroundBin, ScatterBin, SkyBin, LampBin, FallingBin };

osg::Group* addPass(osg::Group& parent, const QString& program, Bin bin)
{
    auto* group = new osg::Group;
    shading::useProgram(*group->getOrCreateStateSet(), program);
    group->getStateSet()->setRenderBinDetails(bin, bin <= ScatterBin ? "SORT_FRONT_TO_BACK" : "RenderBin");
    parent.addChild(group);
    return group;
}

/// A quick test that spares OpenSceneGraph most of the world. What is near enough to cast a shadow always passes.
class Glimpse
{
public:
    explicit Glimpse(const Frame& frame)
        : m_eye(frame.camera.pose.position)
        , m_ahead(frame.camera.pose.forward())
        , m_spread(glm::length(frame.camera.size) / 2.0 / frame.camera.focalLength())
        , m_shadowReach(frame.effort.shadowSize > 0 ? std::max(10.0 * frame.ground().altitudeOf(m_eye), 500.0) : 0.0)
    {}

    [[nodiscard]] bool mayShow(const Vec3& centre, double radius) const
    {
        const Vec3 way = centre - m_eye;
        const double ahead = glm::dot(way, m_ahead);
        return glm::length(way) < m_shadowReach + radius
               || glm::length(way - ahead * m_ahead) < ahead * m_spread + radius * (1.0 + m_spread);
    }

private:
    Vec3 m_eye;
    Vec3 m_ahead;
    double m_spread;
    double m_shadowReach;
};

void clear(osg::Group& group)
{
    group.removeChildren(0, group.getNumChildren());
}

osg::MatrixTransform* place(osg::Group& parent, osg::Node* node, const Pose& pose, double scale = 1.0)
{
    auto* transform = new osg::MatrixTransform(osg::Matrixd::scale(scale, scale, scale) * toOsg(pose));
    transform->addChild(node);
    parent.addChild(transform);
    return transform;
}

} // namespace

/// The scene graph is flat, and is filled afresh for each frame from nodes that are kept. OpenSceneGraph multiplies
/// the matrices in doubles, so only positions relative to the camera ever become floats.
class Renderer::Graph
{
public:
    Graph();

    void show(const Frame& frame);
    /// Another view of the frame that was last shown, from the same place. It keeps that one's light and shadows.
    void showAgain(const Frame& frame);
    void render(unsigned framebuffer, const QSize& pixels);

    std::unique_ptr<QOpenGLFramebufferObject> multisampled;
    std::unique_ptr<QOpenGLFramebufferObject> behind;
    int requestedSamples = 0;
    FrameCost cost;

private:
    void aim(const Frame& frame);
    void light(const Frame& frame);
    void fillGround(const Frame& frame);
    void fillScene(const Frame& frame);

    template <typename T>
    void setUniform(const char* name, osg::Uniform::Type type, const T& value)
    {
        m_root->getStateSet()->getOrCreateUniform(name, type)->set(value);
    }

    osg::ref_ptr<osgViewer::Viewer> m_viewer = new osgViewer::Viewer;
    osgViewer::GraphicsWindowEmbedded* m_window = m_viewer->setUpViewerAsEmbeddedInWindow(0, 0, 16, 16);
    osg::ref_ptr<osg::Group> m_root = new osg::Group;
    osg::ref_ptr<osg::Group> m_view = new osg::Group;
    osg::ref_ptr<osg::Group> m_casters = new osg::Group;
    osg::ref_ptr<osg::Group> m_placed = new osg::Group;
    osg::ref_ptr<osg::Group> m_scattered = new osg::Group;
    osg::ref_ptr<osg::Group> m_tiles = new osg::Group;
    osg::StateSet* m_state = m_view->getOrCreateStateSet();
    osg::ref_ptr<osg::StateSet> m_highlight = new osg::StateSet;
    osg::Group* m_models = addPass(*m_view, "model", ModelBin);
    osg::Group* m_ground = addPass(*m_view, "ground", GroundBin);
    osg::Group* m_sky = addPass(*m_view, "sky", SkyBin);
    osg::Group* m_lamps = addPass(*m_view, "lamp", LampBin);
    osg::Group* m_falling = addPass(*m_view, "falling", FallingBin);
    ShadowPass m_nearShadows{{"nearShadow", drawables::NearShadowUnit, 128.0, 2.0}, *m_root, *m_casters, *m_state};
    ShadowPass m_farShadows{{"farShadow", drawables::FarShadowUnit, 8192.0, 4.0}, *m_root, *m_tiles, *m_state};
    drawables::Models m_modelNodes;
    drawables::Cache<Tile, TileNode> m_tileNodes;
    GroundPictures::Textures m_textures;
};

Renderer::Graph::Graph()
{
    m_viewer->setThreadingModel(osgViewer::Viewer::SingleThreaded);
    // Otherwise it pins this thread, and every thread that is started later, to one core.
    m_viewer->setUseConfigureAffinity(false);
    m_viewer->setReleaseContextAtEndOfFrameHint(false);
    m_viewer->setKeyEventSetsDone(0);
    m_viewer->setLightingMode(osg::View::NO_LIGHT);
    osg::Camera& camera = *m_viewer->getCamera();
    camera.setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);
    camera.setProjectionResizePolicy(osg::Camera::FIXED);
    // The sky fills whatever nothing else does.
    camera.setClearMask(GL_DEPTH_BUFFER_BIT);

    // The shadow pass turns these off before it binds its own framebuffer.
    camera.setDrawBuffer(GL_COLOR_ATTACHMENT0);
    camera.setReadBuffer(GL_COLOR_ATTACHMENT0);

    m_root->getOrCreateStateSet()->setMode(GL_DEPTH_TEST, osg::StateAttribute::ON);
    m_root->getStateSet()->setMode(GL_CULL_FACE, osg::StateAttribute::ON);
    m_root->addChild(m_view);
    camera.getStats()->collectStats("rendering", true);
    m_state->setTextureAttribute(drawables::NoiseUnit, shading::makeNoiseTexture());
    m_state->addUniform(new osg::Uniform("noiseMap", drawables::NoiseUnit));
    // Clouds need no smaller copies, and without them a software renderer reads a texture much faster.
    const osg::ref_ptr clouds = shading::makeNoiseTexture();
    clouds->setFilter(osg::Texture::MIN_FILTER, osg::Texture::LINEAR);
    m_sky->getStateSet()->setTextureAttribute(drawables::NoiseUnit, clouds);
    m_root->getStateSet()->addUniform(new osg::Uniform("picture", drawables::PictureUnit));
    m_state->addUniform(new osg::Uniform("highlight", 0.0F));
    m_highlight->addUniform(new osg::Uniform("highlight", 1.0F));
    m_models->addChild(m_placed);
    addPass(*m_view, "model", ScatterBin)->addChild(m_scattered);
    m_casters->addChild(m_placed);
    m_casters->addChild(m_scattered);
    m_ground->addChild(m_tiles);
    shading::useTextures(*m_ground->getStateSet(), m_textures);
    m_scattered->getOrCreateStateSet()->setDefine("INSTANCED");
    // No other shader uses these attributes.
    for (const drawables::Attribute attribute : {drawables::Foot, drawables::Shift, drawables::Turn})
        m_root->getStateSet()->setAttribute(new osg::VertexAttribDivisor(attribute, 1));
    for (osg::Group* pass : {m_sky, m_falling})
        pass->addChild(drawables::makeBackdrop());
    for (osg::Group* pass : {m_sky, m_lamps, m_falling})
        pass->getStateSet()->setAttribute(new osg::Depth(osg::Depth::LEQUAL, 0.0, 1.0, false));
    for (osg::Group* pass : {m_lamps, m_falling})
        pass->getStateSet()->setAttributeAndModes(new osg::BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA));
    m_viewer->setSceneData(m_root);
}

void Renderer::Graph::show(const Frame& frame)
{
    QElapsedTimer timer;
    timer.start();
    aim(frame);
    light(frame);
    fillGround(frame);
    fillScene(frame);
    m_modelNodes.endFrame();
    m_tileNodes.endFrame();
    cost.updateAndCullMs = static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void Renderer::Graph::showAgain(const Frame& frame)
{
    m_nearShadows.keep();
    m_farShadows.keep();
    aim(frame);
    fillScene(frame);
}

void Renderer::Graph::aim(const Frame& frame)
{
    const Camera& camera = frame.camera;
    const Pose& pose = camera.pose;
    // Depth is only as precise as the near plane is far, so that keeps its distance when the camera is high up.
    double room = (frame.ground().altitudeOf(pose.position) - 25.0) / 20.0;
    // What moves may be up here too.
    for (const Instance& instance : frame.moving.instances)
        room = std::min(room, glm::distance(instance.pose.position, pose.position) / 12.0);
    const double nearPlane = std::clamp(room, 0.35, 200.0);
    const Rotation toGl = pose.rotation * glm::angleAxis(pi / 2.0, Vec3(1, 0, 0));
    m_viewer->getCamera()->setViewMatrix(osg::Matrixd::inverse(toOsg(Pose{pose.position, toGl})));
    m_viewer->getCamera()->setProjectionMatrixAsPerspective(glm::degrees(camera.fieldOfView),
                                                            camera.size.x / camera.size.y, nearPlane, frame.reach);

    m_viewer->getCamera()->setSmallFeatureCullingPixelSize(frame.effort.leastPixels);

    const MapPoint eye = frame.ground().surface().toMap(pose.position);
    const Pose level = frame.ground().surface().poseAt(eye);

    setUniform("viewToWorld", osg::Uniform::FLOAT_MAT4, osg::Matrixf(toOsg(Pose{Vec3(0.0), toGl})));
    setUniform("worldToLevel", osg::Uniform::FLOAT_MAT4,
               osg::Matrixf(toOsg(Pose{Vec3(0.0), glm::conjugate(level.rotation)})));
    setUniform("up", osg::Uniform::FLOAT_VEC3, toOsg(level.up()));

    setUniform("focalLength", osg::Uniform::FLOAT, static_cast<float>(camera.focalLength()));
    setUniform("treeLine", osg::Uniform::FLOAT, static_cast<float>(frame.ground().cover().treeLine));
}

void Renderer::Graph::light(const Frame& frame)
{
    const Ground& ground = frame.ground();
    const Vec3& eye = frame.camera.pose.position;
    const Daylight day = Daylight::of(frame.world.document().scenario(), frame.moving.weather);
    const Vec3 sun = ground.surface().poseAt(ground.surface().toMap(eye)).turned(day.heading, day.elevation).forward();
    const auto altitude = static_cast<float>(ground.altitudeOf(eye));
    const bool isSnowing = day.weather == Weather::Snow;
    for (const auto& [name, vector] :
         {std::pair("sun", glm::vec3(sun)), {"sunLight", day.sun}, {"zenith", day.zenith}, {"horizon", day.horizon}})
        setUniform(name, osg::Uniform::FLOAT_VEC3, toOsg(vector));
    for (const auto& [name, value] :
         {std::pair("skyLight", day.skyLight),
          {"clouds", day.clouds},
          {"darkness", day.darkness},
          {"hazeDepth", std::max(day.hazeDepth, frame.seesThroughFog ? std::min(5.0F * altitude, 30e3F) : 0.0F)},
          {"snowLine", isSnowing ? -1e5F : static_cast<float>(ground.cover().snowLine)},
          {"flakiness", isSnowing ? 1.0F : 0.0F},
          {"seconds", static_cast<float>(std::fmod(frame.moving.seconds, 600.0))}})
        setUniform(name, osg::Uniform::FLOAT, value);
    m_state->setDefine("STARS", day.darkness > 0.0F ? osg::StateAttribute::ON : osg::StateAttribute::OFF);
    // Nothing falls in a tunnel.
    m_falling->setNodeMask((isSnowing || day.weather == Weather::Rain) && altitude > 0.0F ? ~0U : 0U);

    const std::vector<Pose>& headlights = frame.moving.headlights;
    const auto nearest =
        std::ranges::min_element(headlights, {}, [&](const Pose& pose) { return glm::distance(pose.position, eye); });
    const bool hasBeam = nearest != headlights.end() && day.darkness > 0.0F;
    m_state->setDefine("HEADLIGHT", hasBeam ? osg::StateAttribute::ON : osg::StateAttribute::OFF);
    if (hasBeam) {
        setUniform("headlight", osg::Uniform::FLOAT_VEC3, toOsg(nearest->position - eye));
        setUniform("beam", osg::Uniform::FLOAT_VEC3, toOsg(nearest->forward()));
    }
    m_state->setDefine("SHADOWS", frame.effort.shadowSize > 0 ? osg::StateAttribute::ON : osg::StateAttribute::OFF);
    m_nearShadows.update(frame.camera, ground, sun, frame.effort.shadowSize);
    // The smallest tiles come and go all the time, and change nothing at the far map's scale.
    Hash large;
    for (const TilePtr& tile : frame.tiles) {
        if (const TileKey& key = tile->key; key.level >= 4)
            large << tile->signature << key.level << key.x << key.y;
    }
    m_farShadows.update(frame.camera, ground, sun, frame.effort.shadowSize, large.value());
}

void Renderer::Graph::fillGround(const Frame& frame)
{
    if (const GroundPictures::Textures& textures = frame.ground().pictures().textures();
        std::exchange(m_textures, textures) != textures)
        shading::useTextures(*m_ground->getStateSet(), textures);
    const Vec3& eye = frame.camera.pose.position;
    const double altitude = std::abs(frame.ground().altitudeOf(eye));
    setUniform("altitude", osg::Uniform::FLOAT, static_cast<float>(altitude));
    clear(*m_tiles);
    clear(*m_scattered);
    cost.scattered = 0;
    const Glimpse glimpse(frame);
    for (const TilePtr& tile : frame.tiles) {
        TileNode& node = m_tileNodes.get(tile, [&] { return TileNode(*tile); });
        const int inRange = node.update(*tile, eye, altitude, m_modelNodes);
        m_tiles->addChild(node.ground());
        if (const osg::BoundingSphere& bound = node.scatter()->getBound();
            inRange > 0
            && glimpse.mayShow(tile->origin, bound.radius() + (bound.center() - toOsg(tile->origin)).length()))
            m_scattered->addChild(node.scatter());
        cost.scattered += inRange;
    }
}

void Renderer::Graph::fillScene(const Frame& frame)
{
    clear(*m_placed);
    clear(*m_lamps);
    const Vec3& eye = frame.camera.pose.position;
    const Glimpse glimpse(frame);
    for (const Scene* scene : frame.world.scenes() + QList{&frame.moving}) {
        for (const Instance& instance : scene->instances) {
            if (!instance.isSeenFrom(eye) || (!frame.hidden.isEmpty() && instance.objectId == frame.hidden)
                || !glimpse.mayShow(instance.centre(), instance.model->bounds().radius() * instance.scale))
                continue;
            osg::MatrixTransform* placed =
                place(*m_placed, &m_modelNodes.nodeOf(instance.model), instance.pose, instance.scale);
            if (frame.highlighted.contains(instance.objectId))
                placed->setStateSet(m_highlight);
        }
        if (!scene->lamps.empty())
            place(*m_lamps, drawables::makeLamps(scene->lamps, eye), {eye});
    }
}

void Renderer::Graph::render(unsigned framebuffer, const QSize& pixels)
{
    m_window->setDefaultFboId(framebuffer);
    m_window->resized(0, 0, pixels.width(), pixels.height());
    m_viewer->getCamera()->setViewport(0, 0, pixels.width(), pixels.height());
    // Between frames Qt binds textures, drops the program and turns blending on.
    osg::State& state = *m_window->getState();
    state.dirtyAllAttributes();
    state.setLastAppliedProgramObject(nullptr);
    state.haveAppliedMode(GL_BLEND, osg::StateAttribute::OFF);
    QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
    gl.glDisable(GL_BLEND);
    gl.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    m_viewer->frame();
    if (double seconds = 0.0; m_viewer->getCamera()->getStats()->getAttribute(
            m_viewer->getFrameStamp()->getFrameNumber(), "Cull traversal time taken", seconds))
        cost.updateAndCullMs += 1e3 * seconds;
}

Renderer::Renderer() : m_graph(std::make_unique<Graph>()) {}

Renderer::~Renderer() = default;

FrameCost Renderer::lastCost() const
{
    return m_graph->cost;
}

void Renderer::drawMirrors(const Frame& frame, const RearView& rear, unsigned target, const QSize& pixels)
{
    constexpr double reach = 220.0;
    if (rear.mirrors.empty())
        return;
    const MirrorLayout layout(rear.mirrors, pixels);
    std::unique_ptr<QOpenGLFramebufferObject>& buffer = m_graph->behind;
    if (!buffer || buffer->size() != layout.picture)
        buffer =
            std::make_unique<QOpenGLFramebufferObject>(layout.picture, QOpenGLFramebufferObject::CombinedDepthStencil);
    Frame back = frame;
    back.camera = {rear.pose, Vec2(layout.picture.width(), layout.picture.height()), layout.fieldOfView};
    back.reach = reach;
    back.hidden = rear.vehicleId;
    back.effort.leastPixels = std::min(back.effort.leastPixels, 4.0F);
    m_graph->showAgain(back);
    m_graph->render(buffer->handle(), layout.picture);
    layout.show(buffer->handle(), target);
}

void Renderer::drawSplit(const Frame& frame, const std::vector<Pose>& partners, unsigned target, const QSize& pixels)
{
    constexpr int gap = 2;
    const QSize part((pixels.width() - gap) / 2, partners.size() > 1 ? (pixels.height() - gap) / 2 : pixels.height());
    std::unique_ptr<QOpenGLFramebufferObject>& buffer = m_graph->behind;
    if (!buffer || buffer->size() != part)
        buffer = std::make_unique<QOpenGLFramebufferObject>(part, QOpenGLFramebufferObject::CombinedDepthStencil);
    QOpenGLExtraFunctions& gl = *QOpenGLContext::currentContext()->extraFunctions();
    gl.glBindFramebuffer(GL_FRAMEBUFFER, target);
    gl.glClearBufferfv(GL_COLOR, 0, std::array{0.05F, 0.06F, 0.07F, 1.0F}.data());
    Frame own = frame;
    own.camera.size = {part.width(), part.height()};
    for (int view = 0; view <= std::ssize(partners); ++view) {
        if (view == 0) {
            m_graph->show(own);
        } else {
            own.camera.pose = partners[view - 1];
            m_graph->showAgain(own);
        }
        m_graph->render(buffer->handle(), part);
        const QPoint corner(view % 2 * (pixels.width() - part.width()), view < 2 ? pixels.height() - part.height() : 0);
        gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, buffer->handle());
        gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
        gl.glBlitFramebuffer(0, 0, part.width(), part.height(), corner.x(), corner.y(), corner.x() + part.width(),
                             corner.y() + part.height(), GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    gl.glBindFramebuffer(GL_FRAMEBUFFER, target);
}

void Renderer::draw(const Frame& frame, unsigned target, const QSize& pixels)
{
    m_graph->show(frame);
    QOpenGLExtraFunctions& gl = *QOpenGLContext::currentContext()->extraFunctions();
    std::unique_ptr<QOpenGLFramebufferObject>& buffer = m_graph->multisampled;
    if (frame.effort.samples > 0
        && (!buffer || buffer->size() != pixels || m_graph->requestedSamples != frame.effort.samples)) {
        QOpenGLFramebufferObjectFormat format;
        format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
        format.setSamples(frame.effort.samples);
        buffer = std::make_unique<QOpenGLFramebufferObject>(pixels, format);
        m_graph->requestedSamples = frame.effort.samples;
    }
    if (frame.effort.samples == 0 || !buffer->isValid()) {
        m_graph->render(target, pixels);
        return;
    }
    m_graph->render(buffer->handle(), pixels);
    gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, buffer->handle());
    gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target);
    gl.glBlitFramebuffer(0, 0, pixels.width(), pixels.height(), 0, 0, pixels.width(), pixels.height(),
                         GL_COLOR_BUFFER_BIT, GL_NEAREST);
    gl.glBindFramebuffer(GL_FRAMEBUFFER, target);
}

} // namespace ww
