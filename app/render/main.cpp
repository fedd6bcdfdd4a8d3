// The half of `waywright render` that needs a display. The command line has checked the arguments, which are
// SCENARIO OUTPUT VIEW WxH SECONDS QUALITY.

#include "core/Program.h"
#include "render/Graphics.h"
#include "render/Picture.h"
#include "world/Builtins.h"
#include "world/Scenarios.h"
#include "world/Views.h"
#include "world/runs/Summary.h"

#include <QGuiApplication>

namespace ww {
namespace {

Status render(const QStringList& arguments)
{
    if (Status usable = checkGraphics(); !usable)
        return usable;
    const Registry registry = standardRegistry();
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
    if (argc != 7)
        return ww::ExitWrongCall;
    ww::prepareGraphics();
    const QGuiApplication application(argc, argv);
    std::ignore = ww::useLanguage({});
    const ww::Status rendered = ww::render(QGuiApplication::arguments());
    if (!rendered)
        ww::printMessage(rendered.problem().toString());
    return rendered ? ww::ExitDone : ww::ExitProblem;
}
