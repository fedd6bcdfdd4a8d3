#include "editor/panels/ModelPreview.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DExtras/QForwardRenderer>
#include <Qt3DExtras/QPerVertexColorMaterial>
#include <Qt3DExtras/Qt3DWindow>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QDirectionalLight>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QRenderSettings>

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
                                     isIndex ? 1 : 3, static_cast<uint>(values.size()));
    attribute->setAttributeType(isIndex ? QAttribute::IndexAttribute : QAttribute::VertexAttribute);
    geometry.addAttribute(attribute);
    return attribute;
}

void addMesh(QEntity& parent, const Mesh& mesh)
{
    auto* entity = new QEntity(&parent);
    auto* geometry = new Qt3DCore::QGeometry(entity);
    addAttribute(*geometry, QAttribute::defaultPositionAttributeName(), mesh.positions);
    addAttribute(*geometry, QAttribute::defaultNormalAttributeName(), mesh.normals);
    addAttribute(*geometry, QAttribute::defaultColorAttributeName(), mesh.colours);
    addAttribute(*geometry, {}, mesh.indices);
    auto* renderer = new Qt3DRender::QGeometryRenderer(entity);
    renderer->setGeometry(geometry);
    entity->addComponent(renderer);
    entity->addComponent(new Qt3DExtras::QPerVertexColorMaterial(entity));
}

void addLight(QEntity& parent, const QVector3D& direction, float intensity)
{
    auto* entity = new QEntity(&parent);
    auto* light = new Qt3DRender::QDirectionalLight(entity);
    light->setWorldDirection(direction.normalized());
    light->setIntensity(intensity);
    entity->addComponent(light);
}

Qt3DExtras::Qt3DWindow* makeWindow()
{
    // The other renderer, on Qt's RHI, writes to the terminal.
    qputenv("QT3D_RENDERER", "opengl");
    // The constructor changes the default format for the whole program, and Qt warns of each change.
    const QSurfaceFormat programFormat = QSurfaceFormat::defaultFormat();
    const QtMessageHandler handler =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    auto* window = new Qt3DExtras::Qt3DWindow(nullptr, Qt3DRender::API::OpenGL);
    QSurfaceFormat::setDefaultFormat(programFormat);
    QSurfaceFormat smooth = programFormat;
    smooth.setSamples(4);
    window->setFormat(smooth);
    qInstallMessageHandler(handler);
    return window;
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
    m_model = std::move(model);
    m_heading = -2.2;
    if (m_window)
        showModel();
}

/// Qt 3D starts threads and takes a moment, so it waits until it is needed.
void ModelPreview::showEvent(QShowEvent* /*event*/)
{
    if (m_window)
        return;
    m_window = makeWindow();
    m_window->renderSettings()->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
    m_window->defaultFrameGraph()->setClearColor(QColor(0x5b6672));
    m_window->defaultFrameGraph()->setFrustumCullingEnabled(false);
    m_window->setFlag(Qt::WindowDoesNotAcceptFocus);
    m_window->installEventFilter(this);
    m_root = new QEntity;
    addLight(*m_root, {-0.5F, 0.6F, -0.9F}, 0.4F);
    addLight(*m_root, {-0.6F, -0.7F, -0.3F}, 0.25F);
    addLight(*m_root, {0.9F, 0.1F, -0.2F}, 0.2F);
    m_window->setRootEntity(m_root);
    showModel();
    layout()->addWidget(createWindowContainer(m_window, this));
}

void ModelPreview::showModel()
{
    delete std::exchange(m_shown, new QEntity(m_root));
    if (!m_model)
        return;
    for (const Mesh& mesh : m_model->meshes())
        addMesh(*m_shown, mesh);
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
    Qt3DRender::QCamera& camera = *m_window->camera();
    camera.lens()->setPerspectiveProjection(fieldOfView, static_cast<float>(aspect), 2.0F, 200.0F);
    camera.setPosition(toQt(eye.position));
    camera.setViewCenter(toQt(bounds.centre()));
    camera.setUpVector({0, 0, 1});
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
