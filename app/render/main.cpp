// The half of the command line that needs a display. For `render`, the checked arguments are SCENARIO OUTPUT VIEW WxH
// SECONDS QUALITY. For `diff`, there is one: a folder with the scenarios `before` and `after`, and `places.json`.

#include "core/Files.h"
#include "core/Program.h"
#include "render/Graphics.h"
#include "render/Picture.h"
#include "world/Builtins.h"
#include "world/Scenarios.h"
#include "world/Views.h"
#include "world/runs/Summary.h"

#include <QDir>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>

namespace ww {
namespace {

/// Each spot is where something was and where it is, or null for either. The ring of the other `side` is dashed.
void markSpots(QImage& picture, const Ground& ground, const Camera& camera, const QJsonArray& spots, int side)
{
    constexpr double radius = 15.0;
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QJsonValue spot : spots) {
        const auto pixelOf = [&](const QJsonValue& xy) {
            return xy.isObject() ? camera.project(ground.pointAt({xy["x"].toDouble(), xy["y"].toDouble()}))
                                 : std::nullopt;
        };
        for (const int ring : {1 - side, side}) {
            const std::optional<Vec2> at = pixelOf(spot[ring]);
            if (!at)
                continue;
            painter.setPen(QPen(QColor(0, 0, 0, ring == side ? 150 : 70), ring == side ? 6.0 : 4.0));
            painter.drawEllipse(QPointF(at->x, at->y), radius, radius);
            painter.setPen(ring == side ? QPen(QColor(0xffe14d), 3.0) : QPen(Qt::white, 2.0, Qt::DashLine));
            painter.drawEllipse(QPointF(at->x, at->y), radius, radius);
        }
    }
}

/// Both pictures of a place are from one camera, which is clear of both grounds.
Status renderPlaces(const Registry& registry, const QDir& folder)
{
    QList<WorldPtr> worlds;
    const QStringList sides{"before", "after"};
    for (const QString& side : sides) {
        const Result<Document> document = openScenario(registry, folder.filePath(side));
        if (!document)
            return document.problem();
        worlds << std::make_shared<World>(registry, *document, worlds.value(0).get());
    }
    const Result<QByteArray> job = readFile(folder.filePath("places.json"), 64 << 20);
    if (!job)
        return job.problem();
    for (int number = 0; const QJsonValue place : QJsonDocument::fromJson(*job).array()) {
        const World& now = *worlds.last();
        Camera camera{.size = Vec2(640.0, 400.0)};
        const double radius = place["radius"].toDouble();
        const Orbit around{now.ground()->pointAt({place["x"].toDouble(), place["y"].toDouble()}), 2.4 * radius, 0.5,
                           -0.8};
        camera.pose = (radius == 0.0 ? overview(now, camera) : around).pose(now.surface());
        for (const WorldPtr& world : std::as_const(worlds))
            camera.pose.position = world->ground()->keptAbove(camera.pose.position, 20.0);
        const QStringList ids = place["ids"].toVariant().toStringList();
        for (int side = 0; side < sides.size(); ++side) {
            Result<QImage> picture = drawPicture(*worlds[side], worlds[side]->startingScene(), camera, Quality::Medium,
                                                 {ids.begin(), ids.end()});
            if (picture)
                markSpots(*picture, *worlds[side]->ground(), camera, place["spots"].toArray(), side);
            if (Status written =
                    picture ? writePicture(folder.filePath(QString("%1-%2.jpg").arg(sides[side]).arg(number)), *picture)
                            : picture.problem();
                !written)
                return written;
        }
        ++number;
    }
    return {};
}

Status render(const QStringList& arguments)
{
    if (Status usable = checkGraphics(); !usable)
        return usable;
    const Registry registry = standardRegistry();
    if (arguments.size() == 2)
        return renderPlaces(registry, arguments[1]);
    const Result<WorldPtr> world = openWorld(registry, arguments[1]);
    if (!world)
        return world.problem();
    const std::unique_ptr<Simulation> simulation = (*world)->simulate();
    runFor(*simulation, arguments[5].toDouble());

    const Vec2 size(arguments[4].section('x', 0, 0).toInt(), arguments[4].section('x', 1).toInt());
    const Result<Camera> camera = namedView(**world, *simulation, arguments[3], size);
    if (!camera)
        return camera.problem();
    const Result<QImage> picture = drawPicture(**world, simulation->describe(), *camera, qualityFromKey(arguments[6]));
    return picture ? writePicture(arguments[2], *picture) : picture.problem();
}

} // namespace
} // namespace ww

int main(int argc, char** argv)
{
    if (argc != 7 && argc != 2)
        return ww::ExitWrongCall;
    ww::prepareGraphics();
    const QGuiApplication application(argc, argv);
    std::ignore = ww::useLanguage({});
    const ww::Status rendered = ww::render(QGuiApplication::arguments());
    if (!rendered)
        ww::printMessage(rendered.problem().toString());
    return rendered ? ww::ExitDone : ww::ExitProblem;
}
