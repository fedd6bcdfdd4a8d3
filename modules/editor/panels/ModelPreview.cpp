#include "editor/panels/ModelPreview.h"

#include "editor/panels/PreviewWindow.h"
#include "scene/Texture.h"

#include <QPainter>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>

#include <QBoxLayout>
#include <QMouseEvent>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QGeometryRenderer>

namespace ww {
namespace {

using Qt3DCore::QAttribute;
using Qt3DCore::QEntity;

QVector3D toQt(const Vec3& v)
{
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

template <typename T>
QAttribute* addAttribute(Qt3DCore::QGeometry& geometry, const QString& name, const std::vector<T>& values)
{
    auto* buffer = new Qt3DCore::QBuffer(&geometry);
    buffer->setData(
        QByteArray(reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(values.size() * sizeof(T))));
    constexpr bool isIndex = std::is_integral_v<T>;
    auto* attribute = new QAttribute(buffer, name, isIndex ? QAttribute::UnsignedInt : QAttribute::Float,
                                     sizeof(T) / sizeof(float), static_cast<uint>(values.size()));
    attribute->setAttributeType(isIndex ? QAttribute::IndexAttribute : QAttribute::VertexAttribute);
    geometry.addAttribute(attribute);
    return attribute;
}

class TextureImage final : public Qt3DRender::QPaintedTextureImage
{
public:
    explicit TextureImage(const QImage& picture)
        : m_picture(picture.scaled(128, 128, Qt::IgnoreAspectRatio, Qt::SmoothTransformation))
    {
        setSize(m_picture.size());
    }

protected:
    void paint(QPainter* painter) override
    {
        painter->setCompositionMode(QPainter::CompositionMode_Source);
        painter->drawImage(0, 0, m_picture);
    }

private:
    QImage m_picture;
};

/// Qt 3D's own textured materials need a core profile, which the viewport's context rules out.
Qt3DRender::QEffect* makeEffect(QEntity& owner)
{
    using namespace Qt3DRender;
    auto* program = new QShaderProgram;
    program->setVertexShaderCode(QShaderProgram::loadSource(QUrl("qrc:/shaders/preview.vert")));
    program->setFragmentShaderCode(QShaderProgram::loadSource(QUrl("qrc:/shaders/preview.frag")));
    auto* bothSides = new QCullFace;
    bothSides->setMode(QCullFace::NoCulling);
    auto* depth = new QDepthTest;
    depth->setDepthFunction(QDepthTest::Less);
    auto* pass = new QRenderPass;
    pass->setShaderProgram(program);
    pass->addRenderState(bothSides);
    pass->addRenderState(depth);
    auto* forward = new QFilterKey;
    forward->setName("renderingStyle");
    forward->setValue("forward");
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setMajorVersion(2);
    technique->addFilterKey(forward);
    technique->addRenderPass(pass);
    auto* effect = new QEffect(&owner);
    effect->addTechnique(technique);
    return effect;
}

Qt3DRender::QMaterial* materialOf(const Mesh& mesh, Qt3DRender::QEffect* effect)
{
    using namespace Qt3DRender;
    auto* material = new QMaterial;
    material->setEffect(effect);
    material->addParameter(new QParameter("isTextured", mesh.texture ? 1.0F : 0.0F));
    if (mesh.texture) {
        auto* texture = new QTexture2D;
        texture->setWrapMode(QTextureWrapMode(QTextureWrapMode::Repeat));
        texture->setMagnificationFilter(QTexture2D::Linear);
        texture->setMinificationFilter(QTexture2D::LinearMipMapLinear);
        texture->setGenerateMipMaps(true);
        texture->addTextureImage(new TextureImage(mesh.texture->image));
        material->addParameter(new QParameter("picture", texture));
    }
    return material;
}

void addMesh(QEntity& parent, const Mesh& mesh, Qt3DRender::QEffect* effect)
{
    auto* entity = new QEntity(&parent);
    auto* geometry = new Qt3DCore::QGeometry(entity);
    addAttribute(*geometry, QAttribute::defaultPositionAttributeName(), mesh.positions);
    addAttribute(*geometry, QAttribute::defaultNormalAttributeName(), mesh.normals);
    addAttribute(*geometry, QAttribute::defaultColorAttributeName(), mesh.colours);
    addAttribute(*geometry, QAttribute::defaultTextureCoordinateAttributeName(),
                 mesh.texture ? mesh.texturePlaces : std::vector<glm::vec2>(mesh.positions.size()));
    addAttribute(*geometry, {}, mesh.indices);
    auto* renderer = new Qt3DRender::QGeometryRenderer(entity);
    renderer->setGeometry(geometry);
    entity->addComponent(renderer);
    entity->addComponent(materialOf(mesh, effect));
}

} // namespace

ModelPreview::ModelPreview(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Preview"));
    setMinimumSize(120, 20);
    (new QVBoxLayout(this))->setContentsMargins({});
}

void ModelPreview::setModel(ModelPtr model)
{
    m_heading = usualHeading;
    replaceModel(std::move(model));
}

void ModelPreview::replaceModel(ModelPtr model)
{
    m_model = std::move(model);
    if (m_window)
        showModel();
}

/// Qt 3D starts threads and takes a moment, so it waits until it is needed.
void ModelPreview::showEvent(QShowEvent* /*event*/)
{
    if (m_window)
        return;
    m_window = new PreviewWindow(QColor(0x5b6672));
    m_window->installEventFilter(this);
    m_effect = makeEffect(m_window->root());
    showModel();
    layout()->addWidget(createWindowContainer(m_window, this));
}

void ModelPreview::showModel()
{
    delete std::exchange(m_shown, new QEntity(&m_window->root()));
    m_window->wake();
    if (!m_model)
        return;
    for (const Mesh& mesh : m_model->meshes())
        addMesh(*m_shown, mesh, m_effect);
    aim();
}

void ModelPreview::aim()
{
    constexpr float fieldOfView = 28.0F;
    const Box& bounds = m_model->bounds();
    const Vec3 size = bounds.high - bounds.low;
    // The view is wider than it is high, so only a tall model needs the whole of its sphere to fit.
    const double aspect = double(width()) / std::max(height(), 1);
    const double radius = std::max({size.z * 0.58, bounds.radius() * 0.55, bounds.radius() * 1.1 / aspect});
    const Pose eye = Pose{bounds.centre()}
                         .turned(m_heading + (size.z > size.y ? 1.8 : 0.0), -0.4)
                         .moved({0.0, -radius / std::tan(glm::radians(fieldOfView / 2.0)), 0.0});
    Qt3DRender::QCamera& camera = m_window->camera();
    camera.lens()->setPerspectiveProjection(fieldOfView, static_cast<float>(aspect), static_cast<float>(radius / 2.0),
                                            static_cast<float>(radius * 20.0));
    camera.setPosition(toQt(eye.position));
    camera.setViewCenter(toQt(bounds.centre()));
    camera.setUpVector({0, 0, 1});
    m_window->wake();
}

bool ModelPreview::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize && m_model)
        aim();
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse || !m_model)
        return false;
    const QPointF moved = mouse->position() - std::exchange(m_lastMouse, mouse->position());
    if (event->type() == QEvent::MouseMove && mouse->buttons() != Qt::NoButton) {
        m_heading += moved.x() * 0.015;
        aim();
    }
    return true;
}

} // namespace ww
