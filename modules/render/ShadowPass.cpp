#include "render/ShadowPass.h"

#include "core/Hash.h"
#include "render/Shading.h"

#include <osg/PolygonOffset>

namespace ww {

ShadowPass::ShadowPass(Spec spec, osg::Group& root, osg::Node& casters, osg::StateSet& state)
    : m_spec(std::move(spec))
    , m_state(state)
{
    m_camera->setReferenceFrame(osg::Transform::ABSOLUTE_RF);
    m_camera->setRenderOrder(osg::Camera::PRE_RENDER);
    m_camera->setRenderTargetImplementation(osg::Camera::FRAME_BUFFER_OBJECT);
    m_camera->setImplicitBufferAttachmentMask(0, 0);
    m_camera->setDrawBuffer(GL_NONE);
    m_camera->setReadBuffer(GL_NONE);
    m_camera->setClearMask(GL_DEPTH_BUFFER_BIT);
    m_camera->setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);
    m_camera->addChild(&casters);
    osg::StateSet& own = *m_camera->getOrCreateStateSet();
    shading::useProgram(own, "depth");
    own.setAttributeAndModes(new osg::PolygonOffset(2.0F, 4.0F));
    root.addChild(m_camera);
    state.addUniform(new osg::Uniform((m_spec.name + "Map").c_str(), m_spec.textureUnit));
    resize(16);
}

void ShadowPass::resize(int size)
{
    if (std::exchange(m_size, size) == size)
        return;
    const osg::ref_ptr texture = shading::makeShadowTexture(size);
    m_camera->setViewport(0, 0, size, size);
    m_camera->attach(osg::Camera::DEPTH_BUFFER, texture);
    m_camera->dirtyAttachmentMap();
    m_state.setTextureAttribute(m_spec.textureUnit, texture);
}

void ShadowPass::update(const Camera& camera, const Ground& ground, const Vec3& sun, int size,
                        std::optional<std::uint64_t> signature)
{
    m_camera->setNodeMask(size > 0 ? ~0U : 0U);
    if (size == 0)
        return;
    resize(size);

    // The reach changes in steps and the middle by whole texels, so that shadows do not crawl as the camera moves.
    const Vec3& eye = camera.pose.position;
    const double altitude = std::max(ground.altitudeOf(eye), 1.0);
    const double reach =
        std::exp2(std::ceil(std::log2(std::max(m_spec.reachPerAltitude * altitude, m_spec.leastReach))));
    const double texelMetres = 2.0 * reach / size;
    const Vec3 middle = ground.pointAt(ground.surface().toMap(eye + camera.pose.forward() * 0.8 * reach).xy);
    // On a planet, the sun can be straight overhead.
    const Vec3 up = ground.surface().upAt(eye);
    Pose light =
        Pose::facing(Vec3(0.0), -sun, std::abs(glm::dot(up, sun)) > 1.0 - 1e-12 ? up + Vec3(1e-3, 2e-3, 0.0) : up);
    light.position = light.toWorld(glm::round(light.toLocal(middle) / (reach / 32.0)) * (reach / 32.0));
    if (signature)
        signature =
            hashOf(*signature, size, reach, light.position.x, light.position.y, light.position.z, sun.x, sun.y, sun.z);
    if (std::exchange(m_drawn, signature) == signature && signature)
        m_camera->setNodeMask(0U);

    const auto vector = [](const Vec3& v) { return osg::Vec3d(v.x, v.y, v.z); };
    m_camera->setViewMatrixAsLookAt(vector(light.position), vector(light.position - sun), vector(light.up()));
    m_camera->setProjectionMatrixAsOrtho(-reach, reach, -reach, reach, -3.0 * reach, 3.0 * reach);
    const osg::Matrixd eyeToMap =
        osg::Matrixd::translate(vector(eye)) * m_camera->getViewMatrix() * m_camera->getProjectionMatrix();
    m_state.getOrCreateUniform(m_spec.name + "Matrix", osg::Uniform::FLOAT_MAT4)->set(osg::Matrixf(eyeToMap));
    m_state.getOrCreateUniform(m_spec.name + "Texel", osg::Uniform::FLOAT)->set(static_cast<float>(texelMetres));
}

} // namespace ww
