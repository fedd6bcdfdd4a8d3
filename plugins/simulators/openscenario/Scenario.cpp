#include "simulators/openscenario/Scenario.h"

#include "road/models/CarModels.h"
#include "road/opendrive/OpenDriveExport.h"
#include "road/opendrive/RoadsideWriter.h"
#include "road/running/Chassis.h"
#include "simulators/openscenario/Story.h"

#include <QDateTime>

namespace ww::simulators::openscenario {
namespace {

using road::Bodywork;

void writeVariables(XmlWriter& xml, const Document& document)
{
    const VariableType& type = exerciseTypes().variable;
    if (document.ofType(type).isEmpty())
        return;
    const auto list = xml.open(u"VariableDeclarations");
    for (const Object& variable : document.ofType(type))
        xml.add(u"VariableDeclaration",
                {{"name", variable.id()}, {"variableType", "double"}, {"value", variable.get(type.start)}});
}

/// Its lamps from the top.
QString stateOf(const road::Lights& lights, const road::Furniture::Light& light)
{
    // In the order of road::Colours.
    constexpr std::array states{"off;off;on", "off;flashing;off", "off;on;off", "on;off;off", "on;on;off"};
    if (light.isForWalkers)
        return lights.letsWalk(light.phases) ? "off;on" : "on;off";
    return states.at(std::size_t(lights.shownTo(light.phases)));
}

void writeRoadNetwork(XmlWriter& xml, const Cast& cast, const QString& roadsFile)
{
    const road::Network& network = cast.network;
    const auto element = xml.open(u"RoadNetwork");
    xml.add(u"LogicFile", {{"filepath", roadsFile}});
    std::map<int, std::vector<const road::Furniture::Light*>> lit;
    for (const road::Furniture::Light& light : network.furniture.lights)
        lit[light.junction].push_back(&light);
    if (lit.empty())
        return;
    const road::SignalWriter ids(cast.out.document, network, {});
    const auto list = xml.open(u"TrafficSignals");
    for (const auto& [index, own] : lit) {
        const road::Junction& junction = network.town.junctions[index];
        const auto controller = xml.open(u"TrafficSignalController", {{"name", junction.number}});
        for (const road::Lights& lights : programOf(junction)) {
            const auto phase = xml.open(u"Phase", {{"name", phaseName(lights)}, {"duration", lights.left}});
            for (const road::Furniture::Light* light : own)
                xml.add(u"TrafficSignalState",
                        {{"trafficSignalId", light->signId.isEmpty() ? ids.idOf(light->post) : ids.idOf(light->signId)},
                         {"state", stateOf(lights, *light)}});
        }
    }
}

/// Its middle is `ahead` of its reference point.
void writeBox(XmlWriter& xml, const Vec3& size, double ahead)
{
    const auto box = xml.open(u"BoundingBox");
    xml.add(u"Center", {{"x", ahead}, {"y", 0}, {"z", size.z / 2.0}});
    xml.add(u"Dimensions", {{"width", size.x}, {"length", size.y}, {"height", size.z}});
}

void writeProperties(XmlWriter& xml, const Object& object, bool isStudents = false)
{
    const auto list = xml.open(u"Properties");
    xml.add(u"Property", {{"name", "name"}, {"value", literal(object.title())}});
    if (isStudents)
        xml.add(u"Property", {{"name", "type"}, {"value", "ego_vehicle"}});
}

/// A vehicle's reference point is under its rear axle.
void writeEntities(XmlWriter& xml, const Cast& cast)
{
    const auto list = xml.open(u"Entities");
    for (const Cast::Driver& driver : cast.drivers) {
        const Bodywork& size = Bodywork::of(driver.body);
        const auto object = xml.open(u"ScenarioObject", {{"name", driver.id}});
        const auto vehicle = xml.open(u"Vehicle", {{"name", driver.id},
                                                   {"vehicleCategory", driver.body == road::Body::Van ? "van" : "car"},
                                                   {"mass", driver.mass}});
        writeBox(xml, {Bodywork::width, size.length, size.height}, size.wheelbase + Bodywork::nose - size.length / 2.0);
        xml.add(u"Performance", {{"maxSpeed", 50}, {"maxAcceleration", 4}, {"maxDeceleration", 9}});
        writeProperties(xml, driver.object, &driver == cast.driver({}));
        const auto axles = xml.open(u"Axles");
        for (const bool isFront : {true, false})
            xml.add(isFront ? u"FrontAxle" : u"RearAxle", {{"maxSteering", isFront ? road::Chassis::fullLock : 0.0},
                                                           {"wheelDiameter", 2.0 * road::wheelRadius},
                                                           {"trackWidth", 2.0 * road::halfTrack},
                                                           {"positionX", isFront ? size.wheelbase : 0.0},
                                                           {"positionZ", road::wheelRadius}});
    }
    for (const Cast::Walker& walker : cast.walkers) {
        const auto object = xml.open(u"ScenarioObject", {{"name", walker.object.id()}});
        const auto pedestrian = xml.open(u"Pedestrian", {{"name", walker.object.id()},
                                                         {"pedestrianCategory", "pedestrian"},
                                                         {"mass", std::round(23.0 * walker.height * walker.height)}});
        writeBox(xml, {0.5, 0.4, walker.height}, 0.0);
        writeProperties(xml, walker.object);
    }
}

void writeLanePlace(XmlWriter& xml, const road::Network& network, int index, double along)
{
    const road::Way& way = network.ways[index];
    const road::Road& road = network.town.roads[way.strand.road];
    const bool isForward = road.isForward(way.strand.lane);
    const double share = std::clamp(along / way.length, 0.01, 0.99);
    const Range extent = road.extentOf(way.strand.section);
    const auto place =
        xml.open(u"Position/LanePosition",
                 {{"roadId", road.number},
                  {"laneId", way.strand.lane},
                  {"offset", 0},
                  {"s", roundTo(glm::mix(extent.low, extent.high, isForward ? share : 1.0 - share), 0.001)}});
    xml.add(u"Orientation", {{"type", "relative"}, {"h", isForward ? 0.0 : pi}});
}

void writeRoute(XmlWriter& xml, const Cast& cast, const Cast::Driver& driver, double start)
{
    const Journey& journey = driver.journey;
    const auto route = xml.open(u"PrivateAction/RoutingAction/AssignRouteAction/Route",
                                {{"name", driver.id + ".route"}, {"closed", journey.isLoop}});
    const auto add = [&](int lane, double along) {
        const auto waypoint = xml.open(u"Waypoint", {{"routeStrategy", "shortest"}});
        writeLanePlace(xml, cast.network, lane, along);
    };
    add(journey.legs.front().lane, start);
    for (std::size_t i = 1; i + 1 < journey.legs.size(); ++i)
        add(journey.legs[i].lane, cast.network.ways[journey.legs[i].lane].length / 2.0);
    add(journey.legs.back().lane, journey.isLoop ? start / 2.0 : cast.network.ways[journey.legs.back().lane].length);
}

void writeInit(XmlWriter& xml, const Cast& cast)
{
    const auto actions = xml.open(u"Init/Actions");
    writeEnvironmentAction(xml, cast.out.document, cast.out.document.scenario().get(scenarioType().weather));
    const auto teleport = [&](const std::function<void()>& writeWhere) {
        const auto action = xml.open(u"PrivateAction/TeleportAction");
        writeWhere();
    };
    for (const Cast::Driver& driver : cast.drivers) {
        const auto own = xml.open(u"Private", {{"entityRef", driver.id}});
        const double start = driver.journey.from - Bodywork::of(driver.body).wheelbase;
        teleport([&] { writeLanePlace(xml, cast.network, driver.journey.legs.front().lane, start); });
        writeRoute(xml, cast, driver, start);
        const bool isStudents = &driver == cast.driver({});
        writeSpeedAction(xml, driver.waits && !isStudents ? 0.0 : cruisingSpeedOf(cast, driver), 2.0);
    }
    for (const Cast::Walker& walker : cast.walkers) {
        const auto own = xml.open(u"Private", {{"entityRef", walker.object.id()}});
        teleport([&] {
            writePlace(xml, walker.from,
                       std::atan2(walker.to.xy.y - walker.from.xy.y, walker.to.xy.x - walker.from.xy.x));
        });
    }
}

struct StoryboardExporter final : ScenarioExporter {
    StoryboardExporter()
        : ScenarioExporter(
              "openscenario", "OpenSCENARIO",
              Tr::tr(
                  "The road users with their routes, the lights, the weather and an exercise’s triggers, with an OpenDRIVE file beside it. For esmini and the like."),
              "xosc")
    {}

    Status write(const Export& out) const override
    {
        const QString roadsFile = out.stem() + (out.name() == out.stem() + ".xodr" ? "_roads.xodr" : ".xodr");
        if (Status roads = road::writeOpenDrive(out, roadsFile); !roads)
            return roads;
        return out.step(Tr::tr("Writing the road users and the triggers"), [&] {
            const Cast cast(out);
            const Story story(cast);
            if (!cast.drivers.empty())
                out.summary.omissions << asWarning({Tr::tr(
                    "Each car has a route and a speed. Whether it heeds lights, signs and other cars is up to the simulator.")});
            if (cast.drivers.empty() && cast.walkers.empty())
                out.summary.omissions << asWarning({Tr::tr("It has no road users, so nothing will move in it."),
                                                    Tr::tr("Place a car, or traffic, from the library.")});
            for (const Cast::Driver& driver : cast.drivers) {
                if (driver.object.typeAs<road::CarType>() && driver.journey.turnsRound(cast.network.ways))
                    out.omit(driver.object,
                             Tr::tr("The route of “%1” turns back onto the same road, which esmini cannot follow."),
                             Tr::tr("Lead it round a block."));
            }
            out.count("road_users", Tr::tr("Road users"), cast.drivers.size() + cast.walkers.size());
            out.count("triggers", Tr::tr("Triggers"), story.triggerCount());
            return out.files.write(out.name(), [&](QIODevice& file) {
                XmlWriter xml(file);
                const auto root = xml.open(u"OpenSCENARIO");
                xml.add(u"FileHeader", {{"revMajor", 1},
                                        {"revMinor", 2},
                                        {"date", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                                        {"description", literal(out.document.scenario().title())},
                                        {"author", "Waywright"}});
                writeVariables(xml, out.document);
                xml.add(u"CatalogLocations");
                writeRoadNetwork(xml, cast, roadsFile);
                writeEntities(xml, cast);
                const auto storyboard = xml.open(u"Storyboard");
                writeInit(xml, cast);
                story.write(xml);
            });
        });
    }
};

} // namespace

const Exporter& scenarioExporter()
{
    static const StoryboardExporter exporter;
    return exporter;
}

} // namespace ww::simulators::openscenario
