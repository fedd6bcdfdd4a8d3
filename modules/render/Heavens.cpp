#include "render/Heavens.h"

#include "render/Shading.h"
#include "terrain/GroundColour.h"

#include <osg/BlendFunc>
#include <osg/Depth>

namespace ww {
namespace {

using drawables::toOsg;
using shading::setUniform;

/// In heights of the air.
constexpr double cloudHeight = 0.5;

void define(osg::StateSet& state, const char* name, bool isOn)
{
    state.setDefine(name, isOn ? osg::StateAttribute::ON : osg::StateAttribute::OFF);
}

/// Where each planet reads the noise of its clouds, bands and rings.
Vec3 noiseShift(const Aspect& aspect)
{
    return glm::fract(Vec3(0.618, 0.414, 0.732) * double(aspect.seed % 1000));
}

double seaRadius(const Frame& frame)
{
    const double level = frame.ground ? frame.ground->waters().seaLevel() : 0.0;
    return frame.surface->sphere()->radius() + (std::isfinite(level) ? level : 0.0);
}

} // namespace

Heavens::Heavens(osg::Group& view, int firstBin)
    : m_state(*view.getOrCreateStateSet())
    , m_firstBin(firstBin)
    , m_space(shading::addPass(view, "space", firstBin))
    , m_orbs(shading::addPass(view, "orb", firstBin + 1))
    , m_rings(shading::addPass(view, "rings", firstBin + 2))
    , m_clouds(shading::addPass(view, "clouds", firstBin + 3))
{
    for (osg::Group* pass : {m_space, m_orbs, m_rings, m_clouds}) {
        pass->getStateSet()->setAttribute(new osg::Depth(osg::Depth::LEQUAL, 0.0, 1.0, false));
        if (pass != m_orbs)
            pass->addChild(m_backdrop);
        if (pass != m_space)
            pass->getStateSet()->setAttributeAndModes(new osg::BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA));
    }
    m_orbs->getStateSet()->setRenderBinDetails(firstBin + 1, "TraversalOrderBin");
    m_state.addUniform(new osg::Uniform("volumeMap", drawables::VolumeUnit));
}

Vec3 Heavens::sunIn(const Frame& frame)
{
    const Pose toSystem = frame.world.cosmos()->frameOf(frame.camera.body, frame.hour());
    return glm::normalize(toSystem.toLocal(Vec3(0.0)) - frame.camera.pose.position);
}

bool Heavens::isUnderWeather(const Frame& frame)
{
    constexpr double cloudBase = 2500.0;
    return frame.camera.body.isHome() && frame.weather() != Weather::Clear && frame.altitude() < cloudBase;
}

bool Heavens::show(const Frame& frame)
{
    const Cosmos* cosmos = frame.world.cosmos();
    const bool isShown = cosmos && !isUnderWeather(frame);
    for (osg::Group* pass : {m_space, m_orbs, m_rings, m_clouds})
        pass->setNodeMask(isShown && !frame.telltale ? ~0U : 0U);
    define(m_state, "PLANET", isShown);
    setUniform(m_state, "soil", cosmos ? cosmos->body(frame.camera.body).aspect.soil : usualSoil);
    if (!isShown)
        return false;
    if (!m_state.getTextureAttribute(drawables::VolumeUnit, osg::StateAttribute::TEXTURE))
        m_state.setTextureAttribute(drawables::VolumeUnit, shading::makeNoiseVolume());

    const auto system = cosmos->system(frame.camera.body.system);
    const Pose toSystem = cosmos->frameOf(frame.camera.body, frame.hour());
    const double toSun = glm::length(toSystem.toWorld(frame.camera.pose.position));
    setUniform(m_state, "worldToSystem", toSystem.rotation);
    setUniform(m_state, "starLight", system->light);
    setUniform(m_state, "starSeed", frame.camera.body.system % 97);
    setUniform(m_state, "sunSize", std::max(system->sunRadius / toSun, 2.0 / frame.camera.focalLength()));
    showAir(frame, system->bodies.at(frame.camera.body.index));
    showOrbs(frame, *system, toSystem.inverse());
    return true;
}

void Heavens::showAir(const Frame& frame, const Body& body)
{
    const Aspect& aspect = body.aspect;
    const Pose& axes = frame.surface->sphere()->body();
    const double radius = seaRadius(frame);
    // From further off it is an orb, and floats would not reach.
    const Vec3 eye = frame.ground ? (frame.camera.pose.position - axes.position) / radius : Vec3(0.0, 0.0, 100.0);
    const bool hasClouds = frame.ground && aspect.clouds > 0.0;
    const bool hasRings = frame.ground && aspect.rings > 0.0;
    const double cloudRadius = 1.0 + cloudHeight * aspect.airHeight;
    setUniform(m_state, "eyeOnPlanet", eye);
    setUniform(m_state, "planetRadius", radius);
    setUniform(m_state, "worldToBody", glm::conjugate(axes.rotation));
    setUniform(m_state, "airDepth", frame.ground ? aspect.airDepth : Colour(0.0F));
    setUniform(m_state, "airHeight", aspect.airHeight);
    setUniform(m_state, "cloudRadius", cloudRadius);
    setUniform(m_state, "cloudCover",
               frame.camera.body.isHome() && frame.weather() != Weather::Clear ? 0.9 : aspect.clouds);
    setUniform(m_state, "ringCover", aspect.rings);
    setUniform(m_state, "noiseShift", noiseShift(aspect));
    define(m_state, "CLOUDS", hasClouds);
    define(m_state, "RINGS", hasRings);
    define(m_state, "GAS", aspect.isGas);
    m_clouds->setNodeMask(hasClouds ? m_space->getNodeMask() : 0U);
    m_rings->setNodeMask(hasRings ? m_space->getNodeMask() : 0U);
    const int ringsLast = glm::length(eye) > cloudRadius ? 1 : 0;
    m_rings->getStateSet()->setBinNumber(m_firstBin + 2 + ringsLast);
    m_clouds->getStateSet()->setBinNumber(m_firstBin + 3 - ringsLast);
}

void Heavens::showOrbs(const Frame& frame, const StarSystem& system, const Pose& toWorld)
{
    const Cosmos& cosmos = *frame.world.cosmos();
    const Camera& camera = frame.camera;
    const auto wayTo = [&](int index) {
        return toWorld.toWorld(system.bodies[index].pose.position) - camera.pose.position;
    };
    std::vector<int> order(system.bodies.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, std::greater(), [&](int index) { return glm::length(wayTo(index)); });
    m_orbs->removeChildren(0, m_orbs->getNumChildren());
    for (const int index : order) {
        const Body& body = system.bodies[index];
        const Vec3 way = wayTo(index);
        const double pixels = body.radius / glm::length(way) * camera.focalLength();
        if ((index == camera.body.index && frame.ground) || glm::dot(way, camera.pose.forward()) <= 0.0
            || (body.parent >= 0 && pixels < 0.05))
            continue;
        const BodyId id{camera.body.system, index};
        auto* orb = new osg::Group;
        orb->addChild(m_backdrop);
        osg::StateSet& state = *orb->getOrCreateStateSet();
        setUniform(state, "orbWay", glm::normalize(way));
        setUniform(state, "orbPixels", std::max(pixels, 1.3));
        setUniform(state, "orbReach", body.aspect.rings > 0.0 ? Aspect::ringsTo : 1.1);
        setUniform(state, "orbSun", toWorld.rotation * -glm::normalize(body.pose.position));
        setUniform(state, "orbAir", body.aspect.airDepth);
        setUniform(state, "worldToBody", glm::conjugate(toWorld.rotation * cosmos.spinOf(id, frame.hour()).rotation));
        setUniform(state, "soil", body.aspect.soil);
        setUniform(state, "ringCover", pixels > 1.0 ? body.aspect.rings : 0.0);
        setUniform(state, "cloudCover", body.aspect.clouds);
        setUniform(state, "noiseShift", noiseShift(body.aspect));
        define(state, "GAS", body.aspect.isGas);
        if (constexpr double leastForPortrait = 4.0; pixels > leastForPortrait && !body.aspect.isGas) {
            const std::shared_ptr<const QImage> portrait = cosmos.portrait(id);
            state.setDefine("TEXTURED");
            state.setTextureAttribute(drawables::PictureUnit,
                                      m_portraits.get(portrait, [&] { return drawables::clampedTexture(*portrait); }));
        }
        m_orbs->addChild(orb);
    }
    m_portraits.endFrame();
}

} // namespace ww
