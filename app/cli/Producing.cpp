#include "cli/Call.h"
#include "cli/Json.h"
#include "core/Platform.h"
#include "document/CoreTypes.h"
#include "world/Scenarios.h"

#include <QProcess>
#include <QRegularExpression>

namespace ww::cli {
namespace {

Result<Vec2> parsePair(const QString& text)
{
    const QStringList parts = text.split(text.contains(';') ? ';' : ',');
    if (parts.size() != 2)
        return Problem{Tr::tr("“%1” is not two numbers.").arg(text),
                       Tr::tr("Write them with decimal points and a comma between, as in 7.5,60.25.")};
    const Result<double> first = parseQuantity(parts[0], Unit::None);
    const Result<double> second = parseQuantity(parts[1], Unit::None);
    if (!first || !second)
        return (first ? second : first).problem();
    return Vec2(*first, *second);
}

Status checkPair(const QString& text)
{
    const Result<Vec2> pair = parsePair(text);
    return pair ? Status() : pair.problem();
}

Status checkSize(const QString& text)
{
    static const QRegularExpression form("^(\\d{1,5})[xX](\\d{1,5})$");
    const QRegularExpressionMatch match = form.match(text);
    const auto fits = [&](int side) {
        return match.captured(side).toInt() >= 16 && match.captured(side).toInt() <= 8192;
    };
    return fits(1) && fits(2) ? Status()
                              : Problem{Tr::tr("Write the size as in 1280x720, with each side from 16 to 8192.")};
}

Result<Vec2> mapPlaceOf(const Vec2& lonLat, const World& world)
{
    const std::optional<LonLat> origin = mapOrigin(world.document());
    const Sphere* sphere = world.surface().sphere();
    if (!origin && !sphere)
        return Problem{Tr::tr("The scenario has no place on Earth."), Tr::tr("Use --xy, or import an elevation file.")};
    if (std::abs(lonLat.x) > 180.0 || std::abs(lonLat.y) > 90.0)
        return Problem{Tr::tr("There is no such place on Earth."),
                       Tr::tr("Give the longitude first, from -180 to 180, and then the latitude, from -90 to 90.")};
    if (sphere)
        return sphere->mapAt(Sphere::directionOf({lonLat.x, lonLat.y}));
    const Result<Projection> projection = Projection::between(lonLatCrs, mapCrs(*origin));
    if (!projection)
        return projection.problem();
    return projection->forward(lonLat).value_or(Vec2(infinity));
}

ExitStatus probe(const Call& call)
{
    if (call.has("--xy") == call.has("--lonlat")) {
        printMessage(Tr::tr("Give either --xy or --lonlat."));
        return ExitWrongCall;
    }
    const Result<WorldPtr> world = openWorld(call.registry, call.scenario());
    if (!world)
        return call.fail(world.problem());
    const Result<Vec2> xy =
        call.has("--xy") ? parsePair(call.value("--xy")) : mapPlaceOf(*parsePair(call.value("--lonlat")), **world);
    if (!xy)
        return call.fail(xy.problem());
    if (!(*world)->cosmos() && std::max(std::abs(xy->x), std::abs(xy->y)) > mapRange.high)
        return call.fail({Tr::tr("That place is off the map, which ends 1000 km from its middle."),
                          Tr::tr("Check the order of the two numbers.")});

    const Ground& ground = *(*world)->ground();
    if (const Box extent = ground.graph().extent();
        !extent.isEmpty() && glm::clamp(*xy, Vec2(extent.low), Vec2(extent.high)) != *xy)
        printMessage(
            asWarning({Tr::tr("That place is outside the elevation file, so its height is made up.")}).toString());
    const double height = ground.heightAt(*xy);
    return call.answer(QJsonObject{{"height_m", height}, {"x", xy->x}, {"y", xy->y}},
                       {displayText(height, Unit::Metre)});
}

/// Another program draws, so that this one starts without a display, OpenGL or the renderer's libraries.
ExitStatus render(const Call& call)
{
    QProcess renderer;
    renderer.start(platform::helperProgram("waywright-render"),
                   {call.scenario(), call.value("--output"), call.value("--view", "overview"),
                    call.value("--size", "1280x720").toLower(),
                    exactText(call.has("--at") ? secondsOf(call, "--at") : 0.0), call.value("--quality", "high")});
    if (!renderer.waitForFinished(-1) || renderer.exitStatus() != QProcess::NormalExit)
        return call.fail({Tr::tr("The renderer failed: %1.").arg(renderer.errorString()),
                          Tr::tr("Check the installation and the graphics driver."),
                          {renderer.program()}});
    const QString message = QString::fromUtf8(renderer.readAllStandardError()).trimmed();
    if (!message.isEmpty())
        printMessage(message);
    if (renderer.exitCode() == ExitDone)
        return call.answer(QJsonObject{{"path", call.value("--output")}}, {});
    return call.answer(QJsonObject{{"error", toJson(Problem{message})}}, {}, ExitProblem);
}

} // namespace

QList<Command> producingCommands()
{
    using enum Parameter::Count;
    const Parameter output{"-o,--output", Tr::tr("The file to write"), Required};
    return {
        {"probe",
         Tr::tr("Print the height of the ground at a place"),
         {scenarioOrPackageParameter(),
          {.name = "--xy", .help = Tr::tr("X,Y: metres east and north of the middle of the map"), .check = checkPair},
          {.name = "--lonlat", .help = Tr::tr("LON,LAT: degrees on WGS 84"), .check = checkPair}},
         probe},
        {"render",
         Tr::tr("Draw a picture of a scenario"),
         {scenarioOrPackageParameter(),
          output,
          {"--view",
           Tr::tr("overview (the default), top, cab, outside, planet, or the name of a marker or a saved view")},
          {.name = "--size", .help = Tr::tr("WxH in pixels; 1280x720 by default"), .check = checkSize},
          secondsParameter("--at", Tr::tr("Run for this many seconds first")),
          {"--quality", Tr::tr("“high” by default"), Optional, {"low", "medium", "high"}}},
         render},
    };
}

} // namespace ww::cli
