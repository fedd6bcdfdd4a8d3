#include "simulators/opends/Models.h"

#include "core/XmlWriter.h"
#include "formats/MeshExporter.h"
#include "formats/Ogre.h"
#include "road/models/CarModels.h"
#include "road/models/SignModels.h"

#include <set>

namespace ww::simulators::opends {
namespace {

using road::Bodywork;

QString folderOf(const QString& key)
{
    return "assets/" + key.left(key.lastIndexOf('/') + 1);
}

/// OpenDS finds a car's parts by these names, and wants each wheel to be one geometry.
formats::Item partOf(const QString& node, const QString& mesh, const ModelPtr& model, const Vec3& place = Vec3(0.0))
{
    return {node,
            {},
            {{std::make_shared<formats::Shape>(mesh, model, formats::Recipe{Welded::Colouring::OnVertices}), {place}}}};
}

JavaProperties propertiesOf(road::Body body, Hand traffic)
{
    constexpr double spring = 0.2;
    const Bodywork& size = Bodywork::of(body);
    const Vec3 toOrigin(0.0, size.wheelbase / 2.0, -centreOfMass);
    JavaProperties entries;
    const auto add = [&](const QString& key, double value) { entries.insert(key, exactText(roundTo(value, 0.001))); };
    const auto addPlace = [&](const QString& key, const Vec3& onCar) {
        for (int axis = 0; axis < 3; ++axis)
            add(key + '.' + char('x' + axis), withYUp(onCar + toOrigin)[axis]);
    };
    for (const auto& [key, value] : {std::pair("wheelFrictionSlip", 50.0),
                                     {"suspensionStiffness", 120.0},
                                     {"suspensionCompression", 0.2},
                                     {"suspensionDamping", 0.3},
                                     {"suspensionLenght", spring},
                                     {"centerOfMass.y", centreOfMass},
                                     {"frontAxlePos", -size.wheelbase / 2.0},
                                     {"backAxlePos", size.wheelbase / 2.0},
                                     {"leftWheelsPos", -road::halfTrack},
                                     {"rightWheelsPos", road::halfTrack},
                                     {"frontAxleHeight", road::wheelRadius + spring},
                                     {"backAxleHeight", road::wheelRadius + spring}})
        add(key, value);
    addPlace("egoCamPos", road::eyeOf(body, traffic));
    addPlace("staticBackCamPos", {0.0, -9.0, 3.2});
    for (const auto& [name, side] : {std::pair("left", -1.0), {"right", 1.0}}) {
        const Vec3 lamp = road::headLampOf(body) * Vec3(side, 1.0, 1.0);
        addPlace(QString(name) + "HeadlightPos", lamp);
        addPlace(QString(name) + "HeadlightTarget", lamp + Vec3(0.0, 10.0, -0.3));
    }
    return entries;
}

Status writeCar(const Cast& cast, const Cast::Driver& driver)
{
    const Export& out = cast.out;
    const QString folder = folderOf(carKey(out, driver));
    // OpenDS puts the node “chassis” where it wants it, so the shift is in the mesh.
    const glm::dmat4 shift(glm::dvec4(1, 0, 0, 0), {0, 1, 0, 0}, {0, 0, 1, 0},
                           {0.0, Bodywork::of(driver.body).wheelbase / 2.0, 0.0, 1.0});
    formats::Batch car{
        "car", {partOf("chassis", "Chassis", transformed(*road::carShellModel(driver.body, driver.paint), shift))}};
    for (const QString end : {"Front", "Back"}) {
        car.items.push_back(partOf("wheel" + end + "Left", "Wheel" + end + "Left", road::wheelModel(-1.0)));
        car.items.push_back(partOf("wheel" + end + "Right", "Wheel" + end + "Right", road::wheelModel(1.0)));
    }
    for (const Status& written :
         {formats::writeOgre(out, car, folder, {}),
          writeJavaProperties(out, folder + "car.properties", propertiesOf(driver.body, cast.network.town.traffic)),
          out.files.write(folder + "lightTextures.xml",
                          "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<lightTextures/>\n")}) {
        if (!written)
            return written;
    }
    return {};
}

} // namespace

QString projectKey(const Export& out)
{
    return "DrivingTasks/Projects/" + portableName(out.document.scenario().title()) + '/';
}

QString carKey(const Export& out, const Cast::Driver& driver)
{
    const road::CarType& type = road::types().car;
    return projectKey(out)
           + QString("cars/%1_%2/car.scene")
                 .arg(type.property(type.body.index).choices.at(int(driver.body)).key,
                      type.property(type.paint.index).choices.at(int(driver.paint)).key);
}

QString personKey(const Export& out)
{
    return projectKey(out) + "person/person.scene";
}

Status writeJavaProperties(const Export& out, const QString& fileName, const JavaProperties& entries)
{
    return out.files.write(fileName, [&](QIODevice& file) {
        XmlWriter xml(file, R"(<!DOCTYPE properties SYSTEM "http://java.sun.com/dtd/properties.dtd">)");
        const auto root = xml.open(u"properties");
        for (const auto& [key, value] : entries.asKeyValueRange())
            xml.addText(u"entry", value, {{"key", key}});
    });
}

Result<Scenery> writeScenery(const Export& out, bool hasPlants)
{
    constexpr double margin = 300.0;
    std::array<formats::Batch, 2> batches{{{"world"}, {"plants"}}};
    Status done = out.step(Tr::tr("Gathering the objects"), [&]() -> Status {
        Result<formats::Items> items = formats::gatherItems(out, {.terrainMargin = margin, .hasPlants = hasPlants});
        if (!items)
            return items.problem();
        for (formats::Item& item : *items) {
            std::erase_if(item.placements, [](const formats::Placement& each) {
                return each.shape->model == road::trafficLightModel();
            });
            // A marker's flag may stand in a lane, and would be solid.
            if (!item.placements.empty() && !out.find(item.id).typeAs<MarkerType>())
                batches.at(item.id == "plants" ? 1 : 0).items.push_back(std::move(item));
        }
        return {};
    });
    const QString key = projectKey(out) + "world/";
    if (done)
        done = out.step(Tr::tr("Writing the meshes"), [&] {
            const Status solid = formats::writeOgre(out, batches[0], folderOf(key), out.progress);
            return !solid || batches[1].items.empty() ? solid : formats::writeOgre(out, batches[1], folderOf(key), {});
        });
    if (!done)
        return done.problem();
    formats::countMeshes(out, batches, true);
    return Scenery{key + "world.scene", batches[1].items.empty() ? QString() : key + "plants.scene"};
}

Status writeCastModels(const Cast& cast)
{
    std::set<QString> written;
    for (const Cast::Driver& driver : cast.drivers) {
        if (Status done = written.insert(carKey(cast.out, driver)).second ? writeCar(cast, driver) : Status(); !done)
            return done;
    }
    if (cast.walkers.empty())
        return {};
    // OpenDS's people face the other way from its cars.
    formats::Batch person{"person", {partOf("person", "Person", road::personModel(0, 0))}};
    person.items.front().placements.front().pose = Pose().turned(pi);
    return formats::writeOgre(cast.out, person, folderOf(personKey(cast.out)), {});
}

} // namespace ww::simulators::opends
