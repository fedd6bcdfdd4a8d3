#include "editor/graph/Thumbnails.h"

#include <QBuffer>
#include <QImage>

namespace ww {
namespace {

/// A strip of the map, lit from the north-west, and coloured from its own lowest to its own highest.
QUrl drawThumbnail(const HeightGraph& graph)
{
    constexpr int columns = 120;
    constexpr int rows = 28;
    const Sphere* sphere = graph.surface().sphere();
    const double reach = graph.isGlobal() ? 2.0 * (sphere ? sphere->radius() : ScenarioType::earthRadius) : 6000.0;
    const Box extent = graph.extent().isEmpty() ? Box{Vec3(-reach), Vec3(reach)} : graph.extent();
    const double step = (extent.high.x - extent.low.x) / columns;
    std::vector<Vec2> places;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column)
            places.push_back(Vec2(extent.centre()) + Vec2(column - columns / 2.0, rows / 2.0 - row) * step);
    }
    std::vector<double> values(places.size());
    graph.sample(places, values, step);
    const auto [low, high] = std::ranges::minmax(values);

    QImage image(columns, rows, QImage::Format_RGB32);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const auto share = [&](int across, int down) {
                return high > low ? (values[(row + down) * (columns + 1) + column + across] - low) / (high - low) : 0.5;
            };
            const Vec3 tint = share(0, 0) < 0.5
                                  ? glm::mix(Vec3(24, 52, 70), Vec3(86, 128, 70), 2.0 * share(0, 0))
                                  : glm::mix(Vec3(86, 128, 70), Vec3(214, 204, 176), 2.0 * share(0, 0) - 1.0);
            const glm::ivec3 lit =
                glm::min(tint * std::clamp(1.0 + 2.5 * (share(1, 1) - share(0, 0)), 0.55, 1.4), 255.0);
            image.setPixel(column, row, qRgb(lit.r, lit.g, lit.b));
        }
    }
    QBuffer bytes;
    image.save(&bytes, "PNG");
    return QUrl("data:image/png;base64," + bytes.data().toBase64());
}

} // namespace

Thumbnails::Thumbnails(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace, &Workspace::worldChanged, this, &Thumbnails::update);
}

void Thumbnails::update()
{
    m_worker.submit([this, world = m_workspace.world()](const Job& job) {
        QHash<QString, QUrl> pictures;
        for (const Object& node : world->document().ofFamily(NodeType::nodeFamily)) {
            if (job.isSuperseded())
                return;
            Drawn& drawn = m_drawn[node.id()];
            const auto graph =
                std::make_shared<HeightGraph>(world->document(), world->ground()->sharedSurface(),
                                              std::array{&world->ground()->graph(), drawn.graph.get()}, node.id());
            if (!drawn.graph || drawn.graph->signature() != graph->signature())
                drawn = {graph, drawThumbnail(*graph)};
            pictures.insert(node.id(), drawn.picture);
        }
        m_drawn.removeIf([&](const auto& entry) { return !pictures.contains(entry.key()); });
        job.deliver([this, pictures] {
            if (std::exchange(m_pictures, pictures) != pictures)
                Q_EMIT changed();
        });
    });
}

} // namespace ww
