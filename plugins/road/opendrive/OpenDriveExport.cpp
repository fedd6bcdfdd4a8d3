#include "road/opendrive/OpenDriveExport.h"

#include "road/RoadLayer.h"
#include "road/opendrive/RoadsideWriter.h"
#include "sim/exercise/ExerciseTypes.h"
#include "terrain/NodeType.h"

namespace ww::road {
namespace {

void writeHeader(XmlWriter& xml, const Document& document, const Town& town, const Coordinates& coordinates,
                 bool isOnMap)
{
    Box extent;
    for (const Road& road : town.roads) {
        for (int i = 0, steps = 1 + static_cast<int>(road.length() / 20.0); i <= steps; ++i)
            extent.include(Vec3(coordinates.of(road.line.at(road.length() * i / steps)).xy, 0.0));
    }
    const auto header = xml.open(u"header", {{"revMajor", 1},
                                             {"revMinor", 7},
                                             {"name", document.scenario().title()},
                                             {"vendor", "Waywright"},
                                             {"north", std::ceil(extent.high.y)},
                                             {"south", std::floor(extent.low.y)},
                                             {"east", std::ceil(extent.high.x)},
                                             {"west", std::floor(extent.low.x)}});
    const RoadSourceType& type = types().source;
    const Object source = firstRoadSource(document);
    // The header's offset leads from the file's coordinates to those of its projection.
    glm::dvec4 offset(-turnedClockwise(coordinates.frame.shift, coordinates.frame.turn), 0.0, -coordinates.frame.turn);
    if (source && !source.get(type.geoReference).isEmpty() && (!isOnMap || Frame::of(source).isMaps())) {
        xml.addLiteral(u"geoReference", source.get(type.geoReference));
        offset = {source.get(type.offset[0]), source.get(type.offset[1]), source.get(type.offset[2]),
                  source.get(type.offset[3])};
    } else {
        xml.addLiteral(u"geoReference",
                       mapCrs(mapOrigin(document).value_or(LonLat())).replace("+type=crs", "+k=1 +x_0=0 +y_0=0"));
    }
    offset -= glm::dvec4(turnedClockwise(Vec2(coordinates.offset), -offset.w), coordinates.offset.z, 0.0);
    if (offset != glm::dvec4(0.0))
        xml.add(u"offset", {{"x", offset.x}, {"y", offset.y}, {"z", offset.z}, {"hdg", offset.w}});
}

void writeJunction(XmlWriter& xml, const Town& town, int index, const SignalWriter& lights)
{
    const Junction& junction = town.junctions[index];
    const auto element = xml.open(
        u"junction",
        {{"id", junction.number}, {"name", junction.title}, {"type", junction.isDirect ? "direct" : "default"}});
    Numbering ids;
    for (int number = 0; const Junction::Connection& connection : junction.connections) {
        if (connection.isImplied)
            continue;
        const QString own = QString::number(number++);
        const auto each =
            xml.open(u"connection",
                     {{"id", ids.idFor(connection.id.isEmpty() ? own : connection.id, own)},
                      {"incomingRoad", town.roads[connection.incoming].number},
                      {junction.isDirect ? "linkedRoad" : "connectingRoad", town.roads[connection.connecting].number},
                      {"contactPoint", connection.end == End::Start ? "start" : "end"}});
        for (const auto& [from, to] : connection.lanes)
            xml.add(u"laneLink", {{"from", from}, {"to", to}});
    }
    lights.writeControllersOf(xml, index);
}

void writeRoundabouts(XmlWriter& xml, const Town& town)
{
    for (const Apron& apron : town.aprons) {
        if (apron.node.form != Node::Form::Roundabout)
            continue;
        const Junction& first = town.junctions[apron.junction];
        const auto group =
            xml.open(u"junctionGroup", {{"id", first.number}, {"name", first.title}, {"type", "roundabout"}});
        for (const Junction& part : std::span(town.junctions).subspan(apron.junction, apron.node.arms.size()))
            xml.add(u"junctionReference", {{"junction", part.number}});
    }
}

void writeNetwork(XmlWriter& xml, const Export& out, const RoadLayer& layer, const Coordinates& coordinates,
                  bool isOnMap)
{
    const Town& town = layer.network().town;
    const SignalWriter lights(out.document, layer.network(), coordinates);
    const ObjectWriter objects(out, layer, town);
    const auto root = xml.open(u"OpenDRIVE");
    writeHeader(xml, out.document, town, coordinates, isOnMap);
    for (int index = 0; index < std::ssize(town.roads) && !out.progress.isCancelled(); ++index) {
        const Road& road = town.roads[index];
        const auto element =
            xml.open(u"road", {{"name", road.name},
                               {"length", road.length()},
                               {"id", road.number},
                               {"junction", road.junction == none ? "-1" : town.junctions[road.junction].number},
                               {"rule", road.traffic == Hand::Right ? "RHT" : "LHT"}});
        writeRoadBody(xml, town, road, coordinates);
        objects.writeObjectsOf(xml, index);
        lights.writeSignalsOf(xml, index);
        if (!road.streetId.isEmpty())
            xml.add(u"userData", {{"code", "street"}, {"value", road.streetId}});
        out.progress.report(double(index) / double(town.roads.size()));
    }
    lights.writeControllers(xml);
    for (int index = 0; index < std::ssize(town.junctions); ++index) {
        if (!town.junctions[index].connections.empty())
            writeJunction(xml, town, index, lights);
    }
    writeRoundabouts(xml, town);
    out.count("roads", Tr::tr("Roads"), town.roads.size());
    out.count("junctions", Tr::tr("Junctions"),
              std::ranges::count_if(town.junctions, [](const Junction& each) { return !each.connections.empty(); }));
    out.count("signals", Tr::tr("Signs and lights"), lights.count());
    out.count("buildings", Tr::tr("Buildings"), objects.buildingCount());
    if (!town.things.empty())
        out.count("roadside_objects", Tr::tr("Roadside objects"), town.things.size());
}

void listOmissions(const Export& out, const Town& town)
{
    for (const LaneGap& gap : laneGapsIn(town)) {
        const Object street = out.document.find(gap.road->streetId);
        out.omit(street ? street : out.document.scenario(),
                 Tr::tr("A lane of “%1” ends %2 from the one that it is linked to.")
                     .arg("%1", displayText(gap.width, Unit::Metre, 2)),
                 Tr::tr("Give both the same width and height there."));
        out.summary.omissions.last().spot = gap.xy;
    }
    for (const Object& line : out.document.ofClass<PathType>()) {
        if (!line.typeAs<StreetType>() && !line.typeAs<PathType>()->isOutline())
            out.omit(line, Tr::tr("“%1” is not a street, so it is not in the OpenDRIVE file."),
                     Tr::tr("The meshes have it."));
    }
}

struct OpenDriveExporter final : Exporter {
    enum class System { File, Map };

    OpenDriveExporter()
        : Exporter(
              {"opendrive",
               "OpenDRIVE",
               Tr::tr(
                   "The streets lane by lane, with their junctions, signs and lights, and each building with its outline and its reported values. For SUMO, esmini, CARLA and the like."),
               Tr::tr("Other simulators"),
               {},
               {},
               "street"},
              {.suffix = "xodr"})
    {}

    Field<System> system = choice<System>(
        {.key = "coordinates",
         .label = Tr::tr("Coordinates"),
         .help =
             Tr::tr("They differ only if an imported file had to be moved onto the map. Meshes always have the map’s."),
         .choices = {{"file", Tr::tr("The imported file’s, if there is one")},
                     {"map", Tr::tr("The map’s, as meshes have")}}});
    std::array<Field<double>, 3> offset = offsetOptions();

    Status write(const Export& out) const override
    {
        for (const Object& exercise : exercisesIn(out.document))
            out.omit(
                exercise,
                Tr::tr("OpenDRIVE holds only the roads, so “%1” and its cars, pedestrians and triggers are not in it."),
                Tr::tr("Export those as OpenSCENARIO."));
        return writeOpenDrive(out, out.name(), out.options.get(system) == System::Map, out.chosen(offset));
    }
};

} // namespace

Status writeOpenDrive(const Export& out, const QString& fileName, bool isOnMap, const Vec3& offset)
{
    const auto* layer = out.layer<RoadLayer>();
    if (!layer || layer->network().town.roads.empty())
        return Problem{Tr::tr("The scenario has no streets."),
                       Tr::tr("Draw or import some, or choose a format for meshes.")};
    const Object source = isOnMap ? Object() : firstRoadSource(out.document);
    const Coordinates coordinates{Frame::of(source), offset};
    if (!coordinates.frame.isMaps())
        out.omit(source, Tr::tr("The roads have the coordinates of “%1”, which exported meshes do not."),
                 Tr::tr("To line the two up, export with the map’s coordinates."));
    return out.step(Tr::tr("Writing the roads"), [&] {
        listOmissions(out, layer->network().town);
        return out.files.write(fileName, [&](QIODevice& file) {
            XmlWriter xml(file);
            writeNetwork(xml, out, *layer, coordinates, isOnMap);
        });
    });
}

const Exporter& openDriveExporter()
{
    static const OpenDriveExporter exporter;
    return exporter;
}

} // namespace ww::road
