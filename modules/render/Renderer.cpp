#include "render/Renderer.h"

#include "core/Hash.h"
#include "render/Drawables.h"
#include "render/Glimpse.h"
#include "render/GroundPass.h"
#include "render/Heavens.h"
#include "render/Lighting.h"
#include "render/Mirrors.h"
#include "render/Shading.h"
#include "render/ShadowPass.h"

#include <osg/BlendFunc>
#include <osg/Depth>
#include <osg/MatrixTransform>
#include <osg/VertexAttribDivisor>
#include <osgViewer/Renderer>
#include <osgViewer/Viewer>

#include <QElapsedTimer>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>

namespace ww {
namespace {

using drawables::toOsg;

/// Nearer things are drawn first, so that the shading of what they hide is skipped.
enum Bin {
    ModelBin = 1,
    GroundBin,
    ScatterBin,
    SkyBin,
    HeavensBin,
    LampBin = HeavensBin + Heavens::binCount,
    FallingBin
};

osg::Group* addPass(osg::Group& parent, const QString& program, Bin bin)
{
    return shading::addPass(parent, program, bin, bin <= ScatterBin ? "SORT_FRONT_TO_BACK" : "RenderBin");
}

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
    void castShadows(const Frame& frame, const Vec3& sun);
    void fillGround(const Frame& frame);
    void fillScene(const Frame& frame);

    template <typename T>
    void setUniform(const char* name, const T& value)
    {
        shading::setUniform(*m_root->getStateSet(), name, value);
    }

    osg::ref_ptr<osgViewer::Viewer> m_viewer = new osgViewer::Viewer;
    osgViewer::GraphicsWindowEmbedded* m_window = m_viewer->setUpViewerAsEmbeddedInWindow(0, 0, 16, 16);
    osg::ref_ptr<osg::Group> m_root = new osg::Group;
    osg::ref_ptr<osg::Group> m_view = new osg::Group;
    osg::ref_ptr<osg::Group> m_casters = new osg::Group;
    osg::ref_ptr<osg::Group> m_placed = new osg::Group;
    GroundPass m_tiles;
    osg::StateSet* m_state = m_view->getOrCreateStateSet();
    osg::ref_ptr<osg::StateSet> m_highlight = new osg::StateSet;
    osg::Group* m_models = addPass(*m_view, "model", ModelBin);
    osg::Group* m_ground = addPass(*m_view, "ground", GroundBin);
    osg::Group* m_sky = addPass(*m_view, "sky", SkyBin);
    osg::Group* m_lamps = addPass(*m_view, "lamp", LampBin);
    osg::Group* m_falling = addPass(*m_view, "falling", FallingBin);
    ShadowPass m_nearShadows{{"nearShadow", drawables::NearShadowUnit, 128.0, 2.0}, *m_root, *m_casters, *m_state};
    ShadowPass m_farShadows{{"farShadow", drawables::FarShadowUnit, 8192.0, 4.0}, *m_root, *m_tiles.tiles, *m_state};
    drawables::Models m_modelNodes;
    Heavens m_heavens{*m_view, HeavensBin};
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
    const osg::ref_ptr noise = shading::makeNoiseTexture();
    m_state->setTextureAttribute(drawables::NoiseUnit, noise);
    m_state->addUniform(new osg::Uniform("noiseMap", drawables::NoiseUnit));
    // Clouds need no smaller copies, and without them a software renderer reads a texture much faster.
    const osg::ref_ptr clouds = new osg::Texture2D(*noise);
    clouds->setFilter(osg::Texture::MIN_FILTER, osg::Texture::LINEAR);
    m_sky->getStateSet()->setTextureAttribute(drawables::NoiseUnit, clouds);
    m_root->getStateSet()->addUniform(new osg::Uniform("picture", drawables::PictureUnit));
    m_state->addUniform(new osg::Uniform("highlight", 0.0F));
    m_highlight->addUniform(new osg::Uniform("highlight", 1.0F));
    m_models->addChild(m_placed);
    addPass(*m_view, "model", ScatterBin)->addChild(m_tiles.scattered);
    m_casters->addChild(m_placed);
    m_casters->addChild(m_tiles.scattered);
    m_ground->addChild(m_tiles.tiles);
    shading::useTextures(*m_ground->getStateSet(), m_textures);
    m_tiles.scattered->getOrCreateStateSet()->setDefine("INSTANCED");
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
    // That would compile every program, and with none of its defines.
    static_cast<osgViewer::Renderer*>(camera.getRenderer())->setCompileOnNextDraw(false);
}

void Renderer::Graph::show(const Frame& frame)
{
    QElapsedTimer timer;
    timer.start();
    aim(frame);
    const Lighting lighting = light(frame, *m_root->getStateSet(), *m_state);
    m_falling->setNodeMask(lighting.isFalling ? ~0U : 0U);
    castShadows(frame, lighting.sun);
    fillGround(frame);
    fillScene(frame);
    m_modelNodes.endFrame();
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
    const double altitude = frame.altitude();
    double room = (altitude - 25.0) / 20.0;
    // What moves may be up here too.
    for (const Instance& instance : frame.moving.instances)
        room = std::min(room, glm::distance(instance.pose.position, pose.position) / 12.0);
    const Sphere* sphere = frame.surface->sphere();
    const double nearest = altitude > 0.0 && altitude < 0.7 ? std::max(altitude / 2.0, 0.05) : 0.35;
    const double nearPlane = std::clamp(room, nearest, sphere ? 1e7 : 200.0);
    const double farPlane = sphere ? glm::distance(pose.position, sphere->body().position) + 400e3 : 400e3;
    const Rotation toGl = pose.rotation * glm::angleAxis(pi / 2.0, Vec3(1, 0, 0));
    m_viewer->getCamera()->setViewMatrix(osg::Matrixd::inverse(toOsg(Pose{pose.position, toGl})));
    m_viewer->getCamera()->setProjectionMatrixAsPerspective(
        glm::degrees(camera.fieldOfView), camera.size.x / camera.size.y, nearPlane, std::min(farPlane, frame.reach));
    m_viewer->getCamera()->setSmallFeatureCullingPixelSize(frame.effort.leastPixels);

    const Pose level = frame.surface->poseAt(frame.surface->toMap(pose.position));
    setUniform("viewToWorld", toGl);
    setUniform("worldToLevel", glm::conjugate(level.rotation));
    setUniform("up", level.up());
    setUniform("focalLength", camera.focalLength());

    m_sky->setNodeMask(m_heavens.show(frame) || frame.telltale ? 0U : ~0U);
    m_viewer->getCamera()->setClearMask(GL_DEPTH_BUFFER_BIT | (frame.telltale ? GL_COLOR_BUFFER_BIT : 0));
    m_viewer->getCamera()->setClearColor(toOsg(glm::vec4(frame.telltale.value_or(Colour(0.0F)), 1.0F)));
}

void Renderer::Graph::castShadows(const Frame& frame, const Vec3& sun)
{
    m_state->setDefine("SHADOWS", frame.effort.shadowSize > 0 ? osg::StateAttribute::ON : osg::StateAttribute::OFF);
    // From space, nothing casts a shadow that is large enough to see.
    const double strength = frame.surface->sphere() ? ease((60e3 - frame.altitude()) / 40e3) : 1.0;
    const int size = frame.ground && strength > 0.0 ? frame.effort.shadowSize : 0;
    const Ground& ground = frame.ground ? *frame.ground : *frame.world.ground();
    setUniform("shadowStrength", size > 0 ? strength : 0.0);
    m_nearShadows.update(frame.camera, ground, sun, size);
    // The smallest tiles come and go all the time, and change nothing at the far map's scale.
    Hash large;
    for (const TilePtr& tile : frame.tiles) {
        if (const TileKey& key = tile->key; key.level >= 4)
            large << tile->signature << key.level << key.x << key.y;
    }
    m_farShadows.update(frame.camera, ground, sun, size, large.value());
}

void Renderer::Graph::fillGround(const Frame& frame)
{
    if (const GroundPictures::Textures textures = frame.ground ? frame.ground->pictures().textures() : m_textures;
        std::exchange(m_textures, textures) != textures)
        shading::useTextures(*m_ground->getStateSet(), textures);
    const bool hasContours = frame.hasContours && contourStep(frame.altitude()) > 0.0;
    m_state->setDefine("CONTOURS", hasContours ? osg::StateAttribute::ON : osg::StateAttribute::OFF);
    if (hasContours) {
        const Sphere* sphere = frame.surface->sphere();
        setUniform("contourStep", contourStep(frame.altitude()));
        const double height = frame.surface->toMap(frame.camera.pose.position).height;
        setUniform("eyeHeight", height);
        setUniform("curvature", sphere ? 1.0 / (sphere->radius() + height) : 0.0);
    }
    cost.scattered = m_tiles.fill(frame, Glimpse(frame), m_modelNodes);
    cost.isBlending = m_tiles.isBlending();
}

void Renderer::Graph::fillScene(const Frame& frame)
{
    clear(*m_placed);
    clear(*m_lamps);
    const Vec3& eye = frame.camera.pose.position;
    const Glimpse glimpse(frame);
    // All that has been built is on the scenario's own planet.
    if (!frame.camera.body.isHome())
        return;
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
