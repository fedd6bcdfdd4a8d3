#include "simulators/opends/Task.h"

#include "core/XmlWriter.h"
#include "road/layout/Bodywork.h"
#include "road/models/CarModels.h"
#include "road/opendrive/OpenDriveExport.h"
#include "scene/Sky.h"
#include "scene/Welded.h"
#include "simulators/opends/Interaction.h"
#include "simulators/opends/Models.h"

namespace ww::simulators::opends {
namespace {

using road::none;

constexpr auto driverCar = "driverCar";

/// OpenDS takes a way point's first three children for its entries, even if they are only spaces.
void addVector(XmlWriter& xml, const QString& name, std::vector<double> entries)
{
    const auto vector =
        xml.open(QString(name + "/vector"), {{"jtype", "java_lang_Float"}, {"size", int(entries.size())}});
    for (double& entry : entries)
        entry = roundTo(entry, 0.001);
    xml.addRow(u"entry", entries);
}

void addPoint(XmlWriter& xml, const QString& name, const Vec3& inWorld)
{
    const Vec3 point = withYUp(inWorld);
    addVector(xml, name, {point.x, point.y, point.z});
}

void addValues(XmlWriter& xml, QStringView parent, std::initializer_list<std::pair<QStringView, double>> values)
{
    const auto element = xml.open(parent);
    for (const auto& [name, value] : values)
        xml.addNumber(name, value);
}

class TaskWriter
{
public:
    TaskWriter(const Cast& cast, Scenery scenery)
        : m_cast(cast)
        , m_ways(cast.network.ways)
        , m_surface(cast.out.ground.surface())
        , m_scenery(std::move(scenery))
        , m_wires(tripwiresOf(cast))
        , m_lights(lightsOf(cast))
    {}

    void writeScene(XmlWriter& xml) const
    {
        writeModels(xml);
        writeGeometries(xml);
        const double hour = m_cast.out.document.scenario().get(scenarioType().hour);
        const double day = glm::smoothstep(-9.0, 7.0, sunElevationAt(hour));
        const Pose sun =
            Pose().turned(glm::radians(sunHeadingAt(hour)), glm::radians(std::max(sunElevationAt(hour), 10.0)));
        const auto lights = xml.open(u"lights");
        const auto addLight = [&](QStringView kind, double strength, std::optional<Vec3> direction) {
            const auto light = xml.open(kind);
            if (direction)
                addPoint(xml, "direction", *direction);
            addVector(xml, "color", {strength, strength, strength, 1.0});
        };
        addLight(u"directionalLight", 0.6 * day, -sun.forward());
        addLight(u"ambientLight", 0.15 + 0.55 * day, {});
    }

    void writeScenario(XmlWriter& xml) const
    {
        const Weather weather = m_cast.out.document.scenario().get(scenarioType().weather);
        const double haze = hazeDepthIn(weather);
        constexpr double off = -1.0;
        addValues(xml, u"environment/weather",
                  {{u"snowingPercentage", weather == Weather::Snow ? 50.0 : off},
                   {u"rainingPercentage", weather == Weather::Rain ? 50.0 : off},
                   {u"fogPercentage", haze < 2000.0 ? std::round(8000.0 / haze) : off}});
        writeDriver(xml);
        writeTraffic(xml);
        const auto element = xml.open(u"road");
        for (int junction = 0; junction < std::ssize(m_cast.network.town.junctions); ++junction) {
            if (std::ranges::count(m_lights, junction, &road::Furniture::Light::junction) > 0)
                writeIntersection(xml, junction);
        }
    }

    void writeInteraction(XmlWriter& xml) const
    {
        const auto list = xml.open(u"triggers");
        for (const Tripwire& wire : m_wires) {
            const auto trigger = xml.open(u"trigger", {{"id", wire.id}, {"priority", 1}});
            writeActivity(xml, wire);
            xml.addText(u"condition", "collideWith:" + wire.id);
        }
    }

    void writeSettings(XmlWriter& xml) const
    {
        const auto general = xml.open(u"general");
        xml.addText(u"driverName", m_cast.drivers.front().id);
        xml.addText(u"mirrorMode", "back_only");
        xml.addText(u"showHood", "false");
    }

    [[nodiscard]] std::size_t triggerCount() const
    {
        return std::ranges::count_if(m_wires, [](const Tripwire& wire) { return wire.id.startsWith("trigger_"); });
    }

private:
    [[nodiscard]] Pose startPose() const
    {
        const Cast::Driver& driver = m_cast.drivers.front();
        const road::Way& lane = m_ways[driver.journey.legs.front().lane];
        const double s = driver.journey.from - road::Bodywork::of(driver.body).wheelbase / 2.0;
        return m_surface.poseAt(lane.pointAt(s))
            .turned(std::atan2(lane.directionAt(s).x, lane.directionAt(s).y))
            .moved({0.0, 0.0, centreOfMass + 0.1});
    }

    void writeModels(XmlWriter& xml) const
    {
        const auto list = xml.open(u"models");
        // A model without a key is the unseen box.
        const auto add = [&](const QString& id, const QString& key, const Pose& pose, const char* collision,
                             const Vec3& scale = Vec3(1.0), double mass = 0.0) {
            const auto model = xml.open(u"model", {{"id", id}, {"key", key}, {"ref", key.isEmpty() ? "box" : ""}});
            xml.addNumber(u"mass", mass);
            if (key.isEmpty())
                addVector(xml, "material/color", {1.0, 0.0, 0.0, 1.0});
            xml.addText(u"visible", key.isEmpty() ? "false" : "true");
            xml.addText(u"collisionShape", collision);
            addVector(xml, "scale", {scale.x, scale.z, scale.y});
            // OpenDS turns the driver's car clockwise, and all else anticlockwise.
            const double heading = glm::degrees(std::atan2(pose.forward().x, pose.forward().y));
            addVector(xml, "rotation", {0.0, id == driverCar ? heading : -heading, 0.0});
            addPoint(xml, "translation", pose.position);
        };
        add("world", m_scenery.solidKey, {}, "meshShape");
        if (!m_scenery.plantsKey.isEmpty())
            add("plants", m_scenery.plantsKey, {}, "none");
        add(driverCar, carKey(m_cast.out, m_cast.drivers.front()), startPose(), "meshShape", Vec3(1.0),
            m_cast.drivers.front().mass);
        for (std::size_t i = 0; i < m_lights.size(); ++i)
            add(lightId(i), "Models/TrafficLight/trafficlight.scene", m_lights[i].pose, "none", Vec3(0.9));
        for (const Tripwire& wire : m_wires)
            add(wire.id, {}, m_surface.poseAt(wire.middle), "none",
                {wire.halfSide, wire.halfSide, std::max(wire.halfSide, 3.0)});
    }

    static void writeGeometries(XmlWriter& xml)
    {
        // These are measured from its middle.
        const auto box = xml.open(u"geometries/box", {{"id", "box"}});
        for (const QStringView side : {u"width", u"depth", u"height"})
            xml.addNumber(side, 1.0);
    }

    void writeDriver(XmlWriter& xml) const
    {
        const road::CarType& type = road::types().car;
        const Object& own = m_cast.drivers.front().object;
        const auto car = xml.open(u"driver/car", {{"ref", driverCar}});
        const auto writeEngine = [&] {
            const auto engine = xml.open(u"engine");
            xml.addText(u"engineOn", "true");
            xml.addNumber(u"maxSpeed", 180.0);
        };
        writeEngine();
        xml.addText(u"transmission/automatic", own.get(type.isManual) ? "false" : "true");
        addValues(xml, u"brake",
                  {{u"decelerationFreeWheel", 2.0}, {u"decelerationBrake", roundTo(9.81 * own.get(type.grip), 0.1)}});
    }

    /// OpenDS sends a path's end back to its start, so one that is to stop ends with a point that is never reached.
    void writePath(XmlWriter& xml, std::vector<Journey::Milestone> points, bool isLoop, bool waits, double leash) const
    {
        if (!isLoop) {
            const Vec2 ahead = points.size() > 1
                                   ? directionOr(points.back().point.xy - points[points.size() - 2].point.xy, {1, 0})
                                   : Vec2(1, 0);
            points.emplace_back(Journey::Milestone(points.back())).point.xy += ahead * 4.0 * leash;
        }
        const auto isClear = [&](const Journey::Milestone& each) { return each.distance > leash + 0.3; };
        if (waits) {
            points.erase(points.begin() + 1, std::find_if(points.begin() + 1, points.end() - 1, isClear));
            points.front().speed = 0.0;
        }
        xml.addNumber(u"maxDistanceFromPath", leash);
        xml.addNumber(u"curveTension", 0.05);
        xml.addText(u"pathIsCycle", isLoop ? "true" : "false");
        xml.addText(u"pathIsVisible", "false");
        xml.addText(u"startWayPoint", "point_1");
        const auto list = xml.open(u"wayPoints");
        for (std::size_t i = 0; i < points.size(); ++i) {
            const auto point =
                xml.open(u"wayPoint", {{"id", waits && i == 1 ? goPoint : QString("point_%1").arg(i + 1)}});
            addPoint(xml, "translation",
                     m_surface.toWorld({points[i].point.xy, points[i].point.height + centreOfMass}));
            xml.addNumber(u"speed", roundTo(fromSi(points[i].speed, Unit::KmPerHour), 0.1));
            const road::Way* lane = points[i].stopLineOf == none ? nullptr : &m_ways[points[i].stopLineOf];
            const auto light = std::ranges::find_if(m_lights, [&](const road::Furniture::Light& each) {
                return lane && each.junction == lane->junction && each.phases == lane->approach.phases;
            });
            if (light != m_lights.end())
                xml.addText(u"trafficLight", lightId(light - m_lights.begin()));
        }
    }

    void writeTraffic(XmlWriter& xml) const
    {
        const auto traffic = xml.open(u"traffic");
        for (const Cast::Driver& driver : std::span(m_cast.drivers).subspan(1)) {
            const auto vehicle = xml.open(u"vehicle", {{"id", driver.id}});
            xml.addText(u"modelPath", carKey(m_cast.out, driver));
            for (const auto& [name, value] : {std::pair(u"mass", driver.mass),
                                              {u"acceleration", 3.3},
                                              {u"decelerationBrake", 8.7},
                                              {u"decelerationFreeWheel", 2.0}})
                xml.addNumber(name, value);
            xml.addText(u"engineOn", "true");
            writePath(xml, driver.journey.milestones(m_ways), driver.journey.isLoop, driver.waits, 3.0);
        }
        for (const Cast::Walker& walker : m_cast.walkers) {
            constexpr double runUp = 1.5;
            const Vec2 back = directionOr(walker.from.xy - walker.to.xy, {1, 0}) * runUp;
            const auto pedestrian = xml.open(u"pedestrian", {{"id", walker.object.id()}});
            xml.addText(u"modelPath", personKey(m_cast.out));
            xml.addNumber(u"mass", 5.0);
            xml.addText(u"animationStand", "Stand");
            xml.addText(u"animationWalk", "Walk");
            xml.addNumber(u"scale", roundTo(walker.height / road::personModel(0, 0)->bounds().high.z, 0.01));
            writePath(xml,
                      {{{walker.from.xy + back, walker.from.height}},
                       {walker.from, walker.pace, 0.0, runUp},
                       {{walker.to.xy - back, walker.to.height}, 0.0, 0.0, infinity}},
                      false, true, 1.1);
        }
    }

    void writeIntersection(XmlWriter& xml, int index) const
    {
        const road::Junction& junction = m_cast.network.town.junctions[index];
        std::vector<std::size_t> own;
        for (std::size_t i = 0; i < m_lights.size(); ++i) {
            if (m_lights[i].junction == index)
                own.push_back(i);
        }
        const auto element = xml.open(u"intersection", {{"id", junction.number}, {"mode", "program"}});
        const auto writePhases = [&] {
            const auto list = xml.open(u"phases");
            for (int number = 0; const road::Lights& lights : programOf(junction)) {
                QString state;
                // In the order of road::Colours.
                for (const std::size_t i : own)
                    state += QLatin1Char(std::string_view("goyrx").at(std::size_t(lights.shownTo(m_lights[i].phases))));
                xml.add(u"phase", {{"id", ++number}, {"duration", qRound(1000.0 * lights.left)}, {"state", state}});
            }
        };
        writePhases();
        const auto list = xml.open(u"trafficLights");
        for (int position = 0; const std::size_t i : own) {
            const auto light = xml.open(u"trafficLight", {{"id", lightId(i)}, {"phasePosition", ++position}});
            xml.addText(u"initialState", "red");
            xml.addText(u"direction", "none");
            QStringList conflicting;
            for (const std::size_t other : own) {
                if ((m_lights[other].phases & m_lights[i].phases) == 0)
                    conflicting << lightId(other);
            }
            xml.addText(u"requiresRed", conflicting.join(','));
        }
    }

    static void writeActivity(XmlWriter& xml, const Tripwire& wire)
    {
        const auto activity = xml.open(u"activities/activity", {{"id", wire.id}});
        for (const Tripwire::Action& action : wire.actions) {
            const auto element =
                xml.open(u"action", {{"id", action.name}, {"delay", action.delay}, {"repeat", wire.repeats ? 0 : 1}});
            for (const auto& [name, value] : action.parameters)
                xml.add(u"parameter", {{"name", name}, {"value", value}});
        }
    }

    const Cast& m_cast;
    const road::Ways& m_ways;
    const Surface& m_surface;
    Scenery m_scenery;
    std::vector<Tripwire> m_wires;
    std::vector<road::Furniture::Light> m_lights;
};

Status writeLayers(const Export& out, const QString& folder, const TaskWriter& writer)
{
    const std::array layers{
        std::pair("scene", &TaskWriter::writeScene), std::pair("scenario", &TaskWriter::writeScenario),
        std::pair("interaction", &TaskWriter::writeInteraction), std::pair("settings", &TaskWriter::writeSettings)};
    for (const auto& layer : layers) {
        const QString name = layer.first;
        Status written = out.files.write(folder + name + ".xml", [&](QIODevice& file) {
            XmlWriter xml(file);
            const auto root = xml.open(name, {{"xmlns", "http://opends.eu/drivingtask/" + name}});
            (writer.*layer.second)(xml);
        });
        if (!written)
            return written;
    }
    JavaProperties task{{"verbose", "false"}};
    for (const auto& layer : layers)
        task.insert(layer.first, QString(layer.first) + ".xml");
    return writeJavaProperties(out, folder + "task.xml", task);
}

void listLimits(const Cast& cast)
{
    Problems& omissions = cast.out.summary.omissions;
    if (cast.drivers.size() > 1)
        omissions << asWarning({Tr::tr(
            "OpenDS’s traffic keeps to fixed paths. It stops for red lights and for what is ahead, but does not give way.")});
    for (const Cast::Walker& walker : cast.walkers)
        cast.out.omit(walker.object, Tr::tr("“%1” crosses without moving arms and legs."));
    for (const road::Apron& apron : cast.network.town.aprons) {
        if (const road::Junction* junction =
                apron.junction == none ? nullptr : &cast.network.town.junctions[apron.junction];
            junction && !junction->phases.empty() && junction->offset > 0.0)
            cast.out.omit(apron.node.object, Tr::tr("The lights of “%1” do not start late."));
    }
    if (!lightsOf(cast).empty())
        omissions << asWarning({Tr::tr("OpenDS 3 starts with lights that turn green only for its driver."),
                                Tr::tr("Press A there to run their phases.")});
    if (std::ranges::any_of(cast.network.furniture.lights, &road::Furniture::Light::isForWalkers))
        omissions << asWarning({Tr::tr("The lights for pedestrians are dark.")});
}

struct TaskExporter final : ScenarioExporter {
    TaskExporter()
        : ScenarioExporter(
              "opends", "OpenDS",
              Tr::tr(
                  "A driving task with the town’s meshes and roads, the car, traffic, weather and triggers. Copy its folder “assets” over OpenDS’s own."),
              {})
    {}

    Field<bool> hasPlants = flag({.key = "plants",
                                  .label = Tr::tr("Scattered plants"),
                                  .help = Tr::tr("The trees, bushes and rocks on the terrain near what is placed.")});

    Status write(const Export& out) const override
    {
        const QString folder = "assets/" + projectKey(out);
        if (Status roads = road::writeOpenDrive(out, folder + "roads.xodr"); !roads)
            return roads;
        const Cast cast(out);
        if (cast.drivers.empty() || !cast.drivers.front().object.typeAs<road::CarType>())
            return Problem{Tr::tr("OpenDS needs a car for its driver."),
                           Tr::tr("Place a car from the library on a street.")};
        if (!cast.student)
            out.omit(cast.drivers.front().object, Tr::tr("The student has no car, so OpenDS’s driver gets “%1”."));
        const Result<Scenery> scenery = writeScenery(out, out.options.get(hasPlants));
        if (!scenery)
            return scenery.problem();
        return out.step(Tr::tr("Writing the driving task"), [&] {
            const TaskWriter writer(cast, *scenery);
            listLimits(cast);
            out.count("road_users", Tr::tr("Road users"), cast.drivers.size() + cast.walkers.size());
            out.count("triggers", Tr::tr("Triggers"), writer.triggerCount());
            const Status models = writeCastModels(cast);
            return models ? writeLayers(out, folder, writer) : models;
        });
    }
};

} // namespace

const Exporter& taskExporter()
{
    static const TaskExporter exporter;
    return exporter;
}

} // namespace ww::simulators::opends
