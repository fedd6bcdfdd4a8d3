#include "editor/EditorPlugin.h"
#include "path/PathEdits.h"
#include "play/Drive.h"
#include "rail/editor/AspectChart.h"
#include "rail/editor/Schematic.h"
#include "rail/layout/Building.h"
#include "rail/models/LinesideModels.h"
#include "rail/models/SignalModel.h"
#include "rail/models/TrackModel.h"
#include "rail/models/VehicleModels.h"
#include "world/Copies.h"

#include <QScrollArea>

namespace ww::rail {
namespace {

using Complete = LibraryItem::Completion;

Complete asKind(const QString& kind)
{
    return [kind](Document& document, const QString& id) {
        document.put(document.find(id).set(types().signal.kind, kind));
    };
}

Complete asWagons()
{
    return [](Document& document, const QString& id) {
        const TrainType& type = types().train;
        document.put(document.find(id).set(
            type.vehicles, {Object(type.entry, "v_1").set(type.entry.vehicle, "wagon").set(type.entry.count, 3)}));
    };
}

Complete startingFrom(const QString& standard)
{
    return [standard](Document& document, const QString& id) {
        const Object blank = document.find(id);
        document.put(copyOf(standardStock().find(standard), id).set(blank.type().name, blank.title()));
    };
}

/// The switch that has been placed only says where.
void buildLoop(Document& document, const QString& id)
{
    const Object place = document.find(id);
    const double distance = distanceAlong(document, place).value_or(0.0);
    document.remove({id});
    std::ignore = addPassingLoop(document, place.get(types().junction.path), distance, place.title());
}

std::optional<SignalKind> signalKindOf(const Document& document, const Shelf& shelf, const Object& object)
{
    Problems reported;
    const Object kind = object.typeAs<SignalType>()
                            ? findStock(document, stockTypes().signalKind, object.get(types().signal.kind))
                            : object;
    return kind.typeAs<SignalKindType>() ? std::optional(SignalKind(kind, shelf, reported)) : std::nullopt;
}

/// With all of its lamps lit, so that they can be put in their places.
ModelPtr litSignal(const SignalKind& kind)
{
    ModelBuilder lamps;
    for (const SignalKind::Light& lamp : kind.lamps)
        lamps.paint(colourOf(lamp.colour)).cylinder(lamp.place, lamp.place - Vec3(0.0, 0.03, 0.0), 0.11, 0.11);
    Model::Meshes meshes = lamps.takeMeshes();
    const ModelPtr mast = signalModel(kind);
    meshes.insert(meshes.end(), mast->meshes().begin(), mast->meshes().end());
    return std::make_shared<Model>(std::move(meshes));
}

} // namespace

class RailEditorPlugin final : public QObject, public EditorPlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID WAYWRIGHT_EDITOR_PLUGIN_IID FILE "plugin.json")
    Q_INTERFACES(ww::EditorPlugin)

public:
    [[nodiscard]] QString theme() const override { return tr("Railway"); }

    [[nodiscard]] QList<LibraryItem> libraryItems() const override
    {
        const Types& rail = types();
        const Shelf shelf(standardStock());
        Problems none;
        const auto signal = [&](const QString& kind) {
            return signalModel(SignalKind(standardStock().find(kind), shelf, none));
        };
        const auto vehicle = [&](const QString& kind) {
            return vehicleSample(Vehicle(standardStock().find(kind), shelf));
        };
        return {
            {"track", rail.track.label(),
             tr("A railway line. Click its points on the ground. Start or end on another track to make a switch."),
             "track", Qt::Key_T, &rail.track, trackSample(),
             [](Document& document, const QString& /*id*/) { addMissingSwitches(document); }},
            {"signal", rail.signal.label(), tr("A main signal. Its distant signal comes too, where there is room."),
             "signal", Qt::Key_G, &rail.signal, signal("no.main"), addDistant},
            {"train", rail.train.label(),
             tr("A five-car electric train, until you give it other vehicles. Click where its front is to stand."),
             "train", Qt::Key_N, &rail.train, vehicle("type75"),
             [](Document& document, const QString& id) {
                 if (markedVehicles(document).isEmpty() && document.ofType(types().train).size() == 1)
                     document.put(document.find(id).set(types().train.isStudents, true));
             }},
            {"loop",
             tr("Passing loop"),
             tr("A second track of 600 m where trains can cross, with its switches and signals. Entry signals need 220 m of line beyond each end, and their distant signals 820 m more."),
             "loop",
             {},
             &rail.junction,
             trackSample(true),
             buildLoop,
             620.0},
            LibraryItem::of(rail.platform, platformSample()),
            LibraryItem::of(rail.limit, speedBoardSample()),
            {"distant",
             tr("Distant signal"),
             tr("Warns of what the next main signal shows."),
             "distant",
             {},
             &rail.signal,
             signal("no.distant"),
             asKind("no.distant")},
            {"dwarf",
             tr("Dwarf signal"),
             tr("Guards shunting routes."),
             "dwarf",
             {},
             &rail.signal,
             signal("no.dwarf"),
             asKind("no.dwarf")},
            {"wagons",
             tr("Wagons"),
             tr("Parked goods wagons, to be coupled to."),
             "train",
             {},
             &rail.train,
             vehicle("wagon"),
             asWagons()},
            LibraryItem::of(rail.stopPoint, stopBoardModel()),
            LibraryItem::of(rail.junction, trackSample(true)),
            {"vehicle",
             tr("Own vehicle"),
             tr("A vehicle with your own figures and, if you have imported one, your own model."),
             "train",
             {},
             &stockTypes().vehicle,
             vehicle("locomotive"),
             startingFrom("locomotive")},
            {"signal_kind",
             tr("Own kind of signal"),
             tr("A signal with your own lamps, aspects and model."),
             "signal",
             {},
             &stockTypes().signalKind,
             signal("de.main"),
             startingFrom("no.main")},
        };
    }

    [[nodiscard]] ModelPtr previewOf(const World& world, const Object& object) const override
    {
        if (object.typeAs<VehicleType>())
            return vehicleSample(Vehicle(object, world.shelf()), true);
        const std::optional<SignalKind> kind = signalKindOf(world.document(), world.shelf(), object);
        return kind ? litSignal(*kind) : nullptr;
    }

    [[nodiscard]] QImage pictureOf(const World& world, const Object& object, double pixelRatio) const override
    {
        const std::optional<SignalKind> kind = signalKindOf(world.document(), world.shelf(), object);
        return kind ? aspectChart(*kind, pixelRatio) : QImage();
    }

    [[nodiscard]] QWidget* makeDrivePanel(Drive& drive) const override
    {
        const auto* system = drive.simulation().system<RailSystem>();
        if (!system)
            return nullptr;
        auto* area = new QScrollArea;
        area->setWindowTitle(tr("Schematic: click a signal or a switch"));
        area->setProperty("startsShown", std::ranges::any_of(system->traffic().network.nodes(), &Node::isSwitch));
        area->setFrameShape(QFrame::NoFrame);
        area->setFocusPolicy(Qt::NoFocus);
        area->setWidgetResizable(true);
        area->setWidget(new Schematic(drive, system->traffic()));
        area->setMinimumHeight(std::clamp(area->widget()->minimumHeight() + 16, 110, 200));
        return area;
    }
};

} // namespace ww::rail

#include "RailEditorPlugin.moc"
