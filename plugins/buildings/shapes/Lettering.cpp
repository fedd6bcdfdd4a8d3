#include "buildings/shapes/Lettering.h"

#include "scene/Lettering.h"

#include <algorithm>

namespace ww::buildings {

Patches letteringOf(const QString& text, const Scope& scope)
{
    constexpr float relief = 0.012F;
    QString letters = text.toUpper().normalized(QString::NormalizationForm_D);
    letters.removeIf([](QChar letter) { return letter.isMark(); });
    ModelBuilder builder;
    addLettering(builder, letters.toLatin1().toStdString(), Vec3(0.0), 1.0);
    const ModelPtr model = builder.build();
    if (model->bounds().isEmpty())
        return {};

    const glm::vec3 extent = model->bounds().high - model->bounds().low;
    const glm::vec3 centre = model->bounds().centre();
    const float scale = std::min(scope.size.x / extent.x, scope.size.y / extent.z);
    const Point middle = scope.at({0.5F, 0.5F, 1.0F});
    const Mesh& mesh = model->meshes().front();
    Patches patches(mesh.indices.size() / 3);
    for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const glm::vec3 corner = (mesh.positions[mesh.indices[i]] - centre) * scale;
        patches[i / 3].corners << middle + scope.axes * Point(corner.x, corner.z, relief);
    }
    return patches;
}

} // namespace ww::buildings
